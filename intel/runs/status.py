"""What became of a scene, and of a whole run."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from intel.errors import IntelError
from intel.graph.model import Graph
from intel.models.chat import Cost


class State(StrEnum):
    WRITTEN = "written"
    UP_TO_DATE = "up-to-date"
    PLANNED = "planned"
    SKIPPED = "skipped"
    FAILED = "failed"
    STOPPED = "stopped"
    """Cut short by what stopped the whole run."""


@dataclass(frozen=True)
class Status:
    place: str
    state: State
    output: Path | None = None
    exit_code: int = 0
    message: str | None = None
    budget: int = 0
    """The most that a planned scene would ask."""
    reason: str | None = None
    """Why that is not the usual budget."""
    reply_tokens: int = 0
    """The most that it would be answered."""
    cost: Cost = field(default_factory=Cost)
    graph: Graph | None = None
    error: Exception | None = None

    @classmethod
    def failed(
        cls, place: str, error: IntelError, output: Path | None = None, cost: Cost | None = None
    ) -> Status:
        code, message = error.exit_code, str(error)
        return cls(place, State.FAILED, output, code, message, cost=cost or Cost(), error=error)


@dataclass
class Totals:
    scenes: int
    states: Counter[State] = field(default_factory=Counter)
    cost: Cost = field(default_factory=Cost)
    budget: int = 0
    reply_tokens: int = 0
    exit_code: int = 0
    ended: int = 0
    interrupted: bool = False

    def add(self, status: Status) -> None:
        self.ended += 1
        self.states[status.state] += 1
        self.cost += status.cost
        self.budget += status.budget
        self.reply_tokens += status.reply_tokens
        self.exit_code = max(self.exit_code, status.exit_code)

    @property
    def unfinished(self) -> int:
        return self.scenes - self.ended
