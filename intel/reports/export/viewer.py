"""One self-contained page: the ranked conclusions beside the graph, and the reasons for each."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from intel.alphabet import columns
from intel.graph.model import NO_MODEL, Graph
from intel.reports.diff.render import summary
from intel.reports.explain.evidence import check_outcomes, check_question
from intel.reports.explain.explainer import Explainer
from intel.reports.export.comparison import Comparison
from intel.reports.export.layout import Layout, lay_out
from intel.reports.export.page_data import PageData
from intel.reports.export.picture import Painter, name_of
from intel.reports.export.selection import MAX_NODES, Selection
from intel.reports.export.subject import Subject
from intel.reports.export.svg import drawing
from intel.reports.export.templates import assets, render
from intel.reports.export.worksheet import table
from intel.reports.framing import frame_line
from intel.reports.stopping import stop_line
from intel.text import digest, one_line

_STYLES = (
    "colours.css",
    "picture.css",
    "page.css",
    "stage.css",
    "details.css",
    "review.css",
    "media.css",
)
_SCRIPTS = (
    "graph.js",
    "arithmetic.js",
    "camera.js",
    "details.js",
    "review.js",
    "viewer.js",
    "controls.js",
)


_WORKSHEET_COLUMNS = (
    *columns.EVENTS,
    columns.END_EFFECT,
    columns.PREVENTION,
    columns.DETECTION,
    columns.RPN,
)
MAX_ROWS = 5000
CHECKED_AMONG = 10


class Check(NamedTuple):
    kind: str
    id: str
    question: str
    outcomes: list[str]


@dataclass(frozen=True)
class View:
    """One drawing. The page holds a few, from the paths that matter to the whole graph."""

    label: str
    note: str
    layout: Layout
    drawing: str


def viewer(graph: Graph, top: int, older: Graph | None) -> str:
    comparison = Comparison(older, graph) if older else None
    subject = comparison.subject if comparison else Subject(graph)
    painter = Painter(subject, comparison.marks if comparison else None)
    script = assets(*_SCRIPTS)
    data = msgspec.json.encode(PageData(subject, painter, comparison).collect()).decode()
    return render(
        "viewer.html",
        subject=subject,
        diff=comparison.diff if comparison else None,
        most=MAX_NODES,
        frame=frame_line(graph),
        is_drafted=graph.settings.model != NO_MODEL,
        checks=_checks(graph),
        worksheet=_by_part(subject) if subject.structure.parts else {},
        review_key=digest(graph.scene),
        views=list(_views(painter, _selections(subject, top, comparison))),
        style=assets(*_STYLES),
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        data=data.replace("<", "\\u003c"),  # so that no text can end the element that holds it
        name_of=name_of,
        one_line=one_line,
        stop_line=stop_line,
        summary=summary,
    )


def _checks(graph: Graph) -> list[Check]:
    """For a diagnosis: the next check, or else the link that the most rests on."""
    if graph.scene.direction != "causes":
        return []
    ranking = Explainer(graph).ranking(CHECKED_AMONG)
    if check := ranking.next_check:
        return [Check("node", check.sign.id, check_question(check), check_outcomes(check))]
    links = (doubt.link for doubt in ranking.check_first[:1])
    return [Check("edge", link.id, f'Is it so that "{link.to.title}"?', []) for link in links]


def _by_part(subject: Subject) -> dict[str, list[dict[str, str]]]:
    """The rows of the worksheet under their headings, without the columns that are for typing."""
    sheet, parts = table(subject, None, "confidence"), defaultdict(list)
    shown = [name for name in _WORKSHEET_COLUMNS if name in sheet.headings]
    for cells in sheet.rows[:MAX_ROWS]:
        row = {sheet.headings[name]: cells.get(name, "") for name in shown}
        parts[cells.get(columns.ITEM, "")].append(row)
    return parts


def _selections(subject: Subject, top: int, comparison: Comparison | None) -> dict[str, Selection]:
    best, answers, whole = (Selection(subject.paths) for _ in range(3))
    best.add_paths(subject.conclusions[:top])
    answers.add_paths(subject.conclusions)
    whole.add_paths(subject.conclusions)
    whole.add_rest()
    offered = {
        "Changes": _changed(comparison, top) if comparison else None,
        f"Best {min(top, len(subject.conclusions))}": best,
        "Conclusions": answers,
    }
    filled = {label: found for label, found in offered.items() if found and found.nodes}
    return filled | {"Whole graph": whole}


def _changed(comparison: Comparison, top: int) -> Selection:
    """The old and new paths of the conclusions that moved most, or else what was edited."""
    paths = comparison.subject.paths
    selection = Selection(paths)
    for move in sorted(comparison.diff.conclusions, key=lambda move: -move.size)[:top]:
        selection.add_path(comparison.former_path(move.node), move.node)
        selection.add_paths(paths.ranked([move.node]))
    for item in () if selection.nodes else list(comparison.marks)[:top]:
        edge = paths.index.edges.get(item)
        selection.add_path([edge] if edge else [], edge.to if edge else item)
    return selection


def _views(painter: Painter, selections: dict[str, Selection]) -> Iterator[View]:
    drawn = []
    for label, selection in selections.items():
        if (items := (selection.nodes.keys(), selection.edges.keys())) not in drawn:
            drawn.append(items)
            picture = painter.paint(selection)
            layout = lay_out(picture)
            yield View(label, picture.note, layout, drawing(layout))
