"""Each job that needs no model: as a command, as a library call and as an MCP tool."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

import intel
from benchmarks.shapes import grown
from intel.files.json_file import canonical_json
from intel.graph.file import canonical, load_graph

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "samples" / "air-conditioner.graph.json"
EDGES_A_ROW = 4
FORMATS = ("csv", "xlsx", "markdown", "dot", "mermaid", "svg", "html")


class Work(NamedTuple):
    command: str
    call: Callable[[], object] | None = None
    tool: tuple[str, dict[str, object]] | None = None
    reset: Callable[[], object] = lambda: None
    """Puts back an input that the job writes over."""


def on_a_graph(node: str) -> dict[str, Work]:
    """They run in the folder of `write_files`."""
    old, refuted = {"graph": "old.json"}, [{"target": node, "verdict": "refuted"}]
    out = {"output": "out.json", "force": True}
    return {
        "validate": Work(
            "intel validate old.json",
            lambda: intel.validate("old.json"),
            ("validate", {"path": "old.json"}),
        ),
        "validate, one fault": Work(
            "intel validate bad.json",
            lambda: intel.validate("bad.json"),
            ("validate", {"path": "bad.json"}),
        ),
        "explain": Work(
            "intel explain old.json", lambda: intel.explain("old.json", top=10), ("explain", old)
        ),
        "explain NODE": Work(
            f"intel explain old.json {node}",
            lambda: intel.explain("old.json", node),
            ("explain", old | {"node": node}),
        ),
        "diff": Work(
            "intel diff old.json new.json",
            lambda: intel.diff("old.json", "new.json"),
            ("diff", {"old": "old.json", "new": "new.json"}),
        ),
        "refine": Work(
            "intel refine old.json --observe seen.json -o out.json --force",
            lambda: intel.refine("old.json", refuted, **out),
            ("refine", old | out | {"observations": refuted}),
        ),
        "merge": Work(
            "intel merge old.json out.json new.json",
            reset=lambda: Path("ours.json").copy("out.json"),
        ),
        **{
            f"export {form}": Work(
                f"intel export old.json --format {form} -o out.{form} --force",
                lambda form=form: intel.export("old.json", format=form),
            )
            for form in FORMATS
        },
    }


ON_A_SHEET = {
    "import": Work(
        "intel import sheet.csv -o out.json --force", lambda: intel.import_sheet("sheet.csv")
    ),
    "refine, a sheet": Work(
        "intel refine sheet.json --observe sheet.xlsx --dry-run",
        lambda: intel.refine("sheet.json", "sheet.xlsx"),
    ),
    "load and save": Work("", lambda: intel.save(intel.load("old.json"), "out.json", force=True)),
}
OF_ONE_SIZE = {
    name: Work(f"intel {name}")
    for name in ("--help", "schema graph", "alphabet show physical", "cache")
}


def write_files(shape: str, size: int) -> tuple[int, str]:
    """The graph, a copy with ten edges regraded, and one with a faulty key in its last edge."""
    graph = grown(load_graph(SAMPLE), shape, size)
    weakest = min(graph.alphabet.modalities, key=graph.alphabet.weight)
    chosen = set(Random(0).sample([edge.id for edge in graph.edges if edge.modality], 10))
    regraded = (replace(e, modality=weakest) if e.id in chosen else e for e in graph.edges)
    Path("old.json").write_bytes(text := canonical_json(graph))
    Path("new.json").write_bytes(canonical_json(canonical(replace(graph, edges=tuple(regraded)))))
    before, _, after = text.rpartition(b'"modality"')
    Path("bad.json").write_bytes(before + b'"modalty"' + after)
    node = graph.conclusions[-1].node
    Path("seen.json").write_bytes(canonical_json([{"target": node, "verdict": "refuted"}]))
    intel.refine(graph, "seen.json", output="ours.json")
    return len(graph.edges), node


def write_sheets(edges: int) -> None:
    rows = (
        f"R-{n},part {n // 20},piece {n} breaks,load {n} is high,unit {n // 5} stops,{n % 9 + 1}"
        for n in range(edges // EDGES_A_ROW)
    )
    Path("sheet.csv").write_text("\n".join(["ID,Item,Failure mode,Cause,Effect,Severity", *rows]))
    intel.export(intel.import_sheet("sheet.csv", output="sheet.json"), "sheet.xlsx")
