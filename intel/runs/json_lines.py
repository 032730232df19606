"""What `intel parse --format json` prints: a line for each scene, then one for the run."""

from msgspec import Struct

from intel.errors import InvalidFileError
from intel.models.chat import Cost
from intel.reports.validate.model import ReportedFinding, file_name
from intel.runs.status import State, Status, Totals
from intel.text import without_controls


class SceneLine(Struct, frozen=True, kw_only=True, tag="scene"):
    """Printed as a scene ends."""

    scene: str
    """Its file, or for a row `FILE:LINE`."""
    status: State
    """`planned` is for a dry run. `skipped` did not fit the total budget (exit 1). `failed` failed
    alone (2, or 3 if the server refused it). `stopped` was running when a fault ended the batch (3,
    or 2 for the cache or the scheduler). A graph with parse errors exits 1."""
    output: str | None
    exit_code: int
    message: str | None
    """Why it failed or was skipped."""
    findings: list[ReportedFinding]
    conclusions: int | None
    """How many a written graph has."""
    errors: int | None
    would_ask: int
    """In a dry run, the most questions."""
    most_reply_tokens: int
    cost: Cost


class SummaryLine(Struct, frozen=True, kw_only=True, tag="summary"):
    """Printed last."""

    scenes: dict[str, int]
    """The count for each status, and `unfinished`."""
    exit_code: int
    """The highest of the scenes'."""
    would_ask: int
    most_reply_tokens: int
    cost: Cost
    """Without scenes that an interrupt cut short."""
    seconds: float


def scene_line(status: Status) -> SceneLine:
    graph, error = status.graph, status.error
    findings = error.findings if isinstance(error, InvalidFileError) else []
    return SceneLine(
        scene=file_name(status.place),
        status=status.state,
        output=file_name(status.output) if status.output else None,
        exit_code=status.exit_code,
        message=status.message and without_controls(status.message),
        findings=list(map(ReportedFinding.of, findings)),
        conclusions=len(graph.conclusions) if graph else None,
        errors=len(graph.errors) if graph else None,
        would_ask=status.budget,
        most_reply_tokens=status.reply_tokens,
        cost=status.cost,
    )


def summary_line(totals: Totals, seconds: float) -> SummaryLine:
    counts = {str(state): totals.states[state] for state in State}
    return SummaryLine(
        scenes=counts | {"unfinished": totals.unfinished},
        exit_code=totals.exit_code,
        would_ask=totals.budget,
        most_reply_tokens=totals.reply_tokens,
        cost=totals.cost,
        seconds=round(seconds, 1),
    )
