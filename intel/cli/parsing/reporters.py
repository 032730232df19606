"""Telling the user about each scene as it ends, and about the run when it does."""

import json
from dataclasses import asdict
from typing import Any, Protocol

from rich.text import Text

from intel.cli.parsing.status import State, Status, Tally
from intel.cli.terminal import emit, say, show
from intel.graph.file import load_graph
from intel.models.chat import Cost
from intel.reports.conclusions import conclusion_lines, stop_line
from intel.reports.problems import problem_lines
from intel.text import without_controls

FORMAT = 1
SHOWN = 10


class Reporter(Protocol):
    def scene(self, status: Status) -> None: ...

    def summary(self, tally: Tally, seconds: float) -> None: ...


class SceneReporter:
    """A lone scene: its conclusions, once the progress bar is gone."""

    def __init__(self) -> None:
        self._status: Status | None = None

    def scene(self, status: Status) -> None:
        self._status = status

    def summary(self, tally: Tally, seconds: float) -> None:
        status = self._status
        if status is None:
            return
        if status.state is State.PLANNED:
            _show(
                f"Would ask at most {status.budget:,} questions and write {status.output}.",
                _tokens_line(tally),
            )
        elif status.output and status.state in (State.WRITTEN, State.UP_TO_DATE):
            graph = status.graph or load_graph(status.output)
            show([*conclusion_lines(graph, SHOWN), Text(stop_line(graph))])
            if status.state is State.WRITTEN:
                _show(cost_line(status.cost, seconds), f"Wrote {status.output}.")
            else:
                _show(f"{status.output} is up to date.")
        _say_problems(status)


class BatchReporter:
    """A line a scene."""

    def scene(self, status: Status) -> None:
        _say_problems(status)
        line = f"{status.state:<10} {status.place}"
        if graph := status.graph:
            errors = f", {len(graph.errors)} errors" if graph.errors else ""
            line += f" -> {status.output} ({len(graph.conclusions)} conclusions{errors})"
        elif status.state is State.PLANNED:
            line += f" -> {status.output} (at most {status.budget:,} questions)"
        _show(line)

    def summary(self, tally: Tally, seconds: float) -> None:
        counts = [f"{tally.states[state]:,} {state}" for state in State if tally.states[state]]
        if tally.unfinished:
            counts.append(f"{tally.unfinished:,} unfinished")
        _show(f"Scenes: {', '.join(counts)}.")
        if tally.budget:
            _show(f"Would ask at most {tally.budget:,} questions.", _tokens_line(tally))
        else:
            _show(cost_line(tally.cost, seconds))
        if tally.interrupted:
            _show("Scenes that were cut short are not counted; their replies are in the cache.")


class JsonReporter:
    """JSON Lines: an object a scene, then one for the run."""

    def scene(self, status: Status) -> None:
        _say_problems(status)
        graph = status.graph
        _write_line(
            type="scene",
            scene=status.place,
            status=status.state,
            output=status.output and str(status.output),
            exit_code=status.exit_code,
            message=status.message,
            conclusions=graph and len(graph.conclusions),
            errors=graph and len(graph.errors),
            would_ask=status.budget,
            most_reply_tokens=status.reply_tokens,
            cost=asdict(status.cost),
        )

    def summary(self, tally: Tally, seconds: float) -> None:
        counts = {str(state): tally.states[state] for state in State}
        _write_line(
            type="summary",
            scenes=counts | {"unfinished": tally.unfinished},
            exit_code=tally.exit_code,
            would_ask=tally.budget,
            most_reply_tokens=tally.reply_tokens,
            cost=asdict(tally.cost),
            seconds=round(seconds, 1),
        )


def _write_line(**record: Any) -> None:
    emit(f"{json.dumps({'format': FORMAT} | record)}\n".encode())


def _show(*lines: str) -> None:
    show(Text(without_controls(line).replace("\n", " ")) for line in lines)


def _tokens_line(tally: Tally) -> str:
    return f"The replies would have at most {tally.reply_tokens:,} tokens, without any reasoning."


def cost_line(cost: Cost, seconds: float) -> str:
    return (
        f"Cost: {cost.asked + cost.cached:,} questions ({cost.cached:,} from the cache), "
        f"{cost.prompt_tokens:,} prompt tokens ({cost.reused_tokens:,} reused), "
        f"{cost.reply_tokens:,} reply tokens, {seconds:.1f} s."
    )


def _say_problems(status: Status) -> None:
    if message := status.message:
        is_placed = message.startswith(status.place) or status.place == "--scene"
        say(message if is_placed else f"{status.place}: {message}")
    for line in problem_lines(status.graph) if status.graph else ():
        say(f"{status.output}: {line}")
