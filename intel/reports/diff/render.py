"""A diff for people: in the terminal, and as Markdown for a pull request."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import get_args

from intel.reports.chains import counted, shown
from intel.reports.diff.model import Change, Diff, Move, MoveKind
from intel.reports.lines import Line
from intel.reports.markdown import escaped

_SECTIONS = {
    "Observations": ("observations",),
    "Nodes": ("nodes",),
    "Edges": ("edges",),
    "Made from": ("scene", "alphabet", "settings"),
    "Record of the parse": ("stop", "errors", "conclusions", "questions"),
}
_COLOURS = {"gained": "green", "added": "green", "lost": "red", "removed": "red"}
_QUESTIONS_LISTED = 3
_CAUSES_IN_A_CELL = 3
_ROWS = 25
_LONGEST_COMMENT = 60_000  # GitHub takes 65,536 characters


def diff_lines(diff: Diff) -> Iterator[Line]:
    yield Line((summary(diff), "bold"))
    yield from move_lines(diff.conclusions)
    for heading, changes in _sections(diff):
        yield Line()
        yield Line((heading, "bold"))
        for change in changes:
            yield Line("  ", (change.text, _COLOURS.get(change.kind, "")))


def move_lines(moves: Sequence[Move], *, causes: bool = True) -> Iterator[Line]:
    for move in moves:
        yield Line(
            (f"  {move.kind:7}", _COLOURS.get(move.kind, "yellow")),
            (move.title, "bold"),
            (f"  {_number(move.old)} -> {_number(move.new)}", "cyan"),
        )
        for cause in _causes(move, len(move.because)) if causes else ():
            yield Line(("         because: ", "dim"), cause)


def summary(diff: Diff) -> str:
    if not diff:
        return "No changes."
    tally = Counter(move.kind for move in diff.conclusions)
    said = ", ".join(f"{tally[kind]} {kind}" for kind in get_args(MoveKind) if tally[kind])
    return f"Conclusions: {said or 'unchanged'}."


def diff_markdown(diff: Diff) -> str:
    """Long lists are cut, so that it fits in one comment."""
    rows = _ROWS
    while len(text := "\n".join(_markdown(diff, rows)) + "\n") > _LONGEST_COMMENT and rows:
        rows //= 2
    return text


def _markdown(diff: Diff, rows: int) -> Iterator[str]:
    yield f"### {summary(diff)}"
    if diff.conclusions:
        yield "\n| | Conclusion | Was | Now | Because |\n| --- | --- | ---: | ---: | --- |"
    for move in diff.conclusions[:rows]:
        because = "<br>".join(map(escaped, _causes(move, _CAUSES_IN_A_CELL)))
        cells = (move.kind, escaped(move.title), _number(move.old), _number(move.new), because)
        yield f"| {' | '.join(cells)} |"
    if len(diff.conclusions) > rows:
        yield f"\nAnd {counted(len(diff.conclusions) - rows, 'more conclusion')}."
    for heading, changes in _sections(diff):
        yield f"\n<details><summary>{heading} ({len(changes):,})</summary>\n"
        yield from (f"- {escaped(change.text)}" for change in changes[:rows])
        if len(changes) > rows:
            yield f"- and {len(changes) - rows:,} more"
        yield "\n</details>"


def _sections(diff: Diff) -> Iterator[tuple[str, list[Change]]]:
    for heading, parts in _SECTIONS.items():
        changes = [change for change in diff.changes if change.part in parts]
        questions = sum(change.part == "questions" for change in changes)
        if questions > _QUESTIONS_LISTED:
            text = f"{questions:,} questions differ; --format json lists them"
            changes = [change for change in changes if change.part != "questions"]
            changes.append(Change("record", "questions", None, text))
        if changes:
            yield heading, changes


def _causes(move: Move, most: int) -> Iterator[str]:
    yield from (change.text for change in move.because[:most])
    if more := len(move.because[most:]) + move.more_causes:
        yield f"and {counted(more, 'more change')}"


def _number(confidence: Decimal | None) -> str:
    return "none" if confidence is None else shown(confidence)
