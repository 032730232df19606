"""The work on one scene. It is the same in this process and on a cluster, and touches no output."""

import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict

from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.graph.model import Graph, Observation, Settings
from intel.graph.scene import Limits, Scene
from intel.interrogation.asking.prompts import room_for
from intel.interrogation.loop import Interrogation, Parse
from intel.models.cache import CachedModel
from intel.models.chat import Cost, TokenLimits
from intel.models.pace import Pace
from intel.models.provider import Provider
from intel.progress import Listener, Progress, ignore
from intel.reports.framing import frame_line


@dataclass(frozen=True)
class Work:
    """All that goes to a cluster. It holds no path: a Linux worker cannot load a Windows one."""

    scene: Scene
    alphabet: Alphabet
    limits: Limits
    observations: tuple[Observation, ...]


@dataclass(frozen=True)
class Job:
    place: str
    scene: Scene
    alphabet: Alphabet
    limits: Limits
    output: Path
    observations: tuple[Observation, ...] = ()
    """Those of earlier graphs, to carry over."""
    found: str | None = None
    """The fingerprint of the file that it may replace."""
    copy: Path | None = None
    """Where that file is kept, if it is a damaged graph. Edits by hand look like damage."""
    is_saved: bool = True
    reason: str | None = None
    """Why its default budget is not the usual one."""

    def most_reply_tokens(self, limits: TokenLimits) -> int:
        """If every request were the largest, and every reply ran to its limit."""
        operators = self.alphabet.operators.values()
        steps = (step for one in operators for step in (one, one.down) if step)
        sizes = (step.samples * limits.for_list(room_for(step.items)) for step in steps)
        return self.limits.budget * max(sizes, default=limits.lists)

    @property
    def work(self) -> Work:
        return Work(self.scene, self.alphabet, self.limits, self.observations)


@dataclass(frozen=True)
class Attempt:
    result: Graph | IntelError
    cost: Cost = field(default_factory=Cost)


def attempt(
    work: Work,
    provider: Provider,
    requests: Executor,
    progress: Listener = ignore,
    pace: Pace | None = None,
) -> Attempt:
    settings = Settings(**asdict(work.limits), model=provider.name, model_digest=provider.digest)
    announce = announcer(progress, work.limits.budget)

    def begin(model: CachedModel) -> Interrogation:
        interrogation = Interrogation.begin(
            work.scene, work.alphabet, settings, model, requests, announce, work.observations
        )
        progress(Progress("frame", frame_line(interrogation.graph)))
        return interrogation

    return carried_out(provider.model(pace), begin)


def announcer(progress: Listener, budget: int) -> Callable[[str], None]:
    """It numbers the questions in the order in which the listener hears of them."""
    numbers, turn = itertools.count(1), threading.Lock()

    def announce(question: str) -> None:
        with turn:
            progress(Progress("question", question, next(numbers), budget))

    return announce


def carried_out(
    model: CachedModel,
    begin: Callable[[CachedModel], Interrogation],
    work: Callable[[Interrogation], Parse] = Interrogation.run,
) -> Attempt:
    try:
        parse = work(begin(model))
        for request in parse.unreadable:
            model.reject(request)
    except IntelError as error:
        return Attempt(error, model.settle())
    return Attempt(parse.graph, model.settle())
