"""What became of a scene, and of a run, in words."""

from collections.abc import Iterator

from intel.graph.file import load_graph
from intel.reports.explain.explainer import Explainer
from intel.reports.explain.text import conclusions_in
from intel.reports.lines import Line
from intel.reports.problems import problem_lines
from intel.reports.stopping import stop_line
from intel.runs.status import State, Status, Totals

SHOWN = 10


def lone_scene_lines(status: Status, totals: Totals, seconds: float) -> Iterator[Line]:
    if status.state is State.PLANNED:
        yield Line(f"Would ask at most {status.budget:,} questions and write {status.output}.")
        yield from map(Line, filter(None, [status.reason]))
        yield _tokens_line(totals)
    elif status.output and status.state in (State.WRITTEN, State.UP_TO_DATE):
        graph = status.graph or load_graph(status.output)
        yield from conclusions_in(Explainer(graph).ranking(SHOWN))
        yield Line(stop_line(graph))
        if status.state is State.WRITTEN:
            yield Line(status.cost.line(seconds))
            yield Line(f"Wrote {status.output}.")
            if graph.frame.parts:
                yield Line("`intel export` writes its worksheet, to a name that ends in .xlsx.")
        else:
            yield Line(f"{status.output} is up to date.")


def batch_scene_line(status: Status) -> Line:
    line = f"{status.state:<10} {status.place}"
    if graph := status.graph:
        errors = f", {len(graph.errors)} errors" if graph.errors else ""
        line += f" -> {status.output} ({len(graph.conclusions)} conclusions{errors})"
    elif status.state is State.PLANNED:
        line += f" -> {status.output} (at most {status.budget:,} questions)"
    return Line(line)


def batch_lines(totals: Totals, seconds: float) -> Iterator[Line]:
    counts = [f"{totals.states[state]:,} {state}" for state in State if totals.states[state]]
    if totals.unfinished:
        counts.append(f"{totals.unfinished:,} unfinished")
    yield Line(f"Scenes: {', '.join(counts)}.")
    if totals.budget:
        yield Line(f"Would ask at most {totals.budget:,} questions.")
        yield _tokens_line(totals)
    else:
        yield Line(totals.cost.line(seconds))
    if totals.interrupted:
        yield Line("Scenes that were cut short are not counted; their replies are in the cache.")


def problems(status: Status) -> Iterator[str]:
    if message := status.message:
        is_placed = message.startswith(status.place) or status.place == "--scene"
        yield message if is_placed else f"{status.place}: {message}"
    for line in problem_lines(status.graph) if status.graph else ():
        yield f"{status.output}: {line}"


def _tokens_line(totals: Totals) -> Line:
    most = f"{totals.reply_tokens:,}"
    return Line(f"The replies would have at most {most} tokens, without any reasoning.")
