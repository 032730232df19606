"""Worksheets of whole systems, for a reader to judge and to match with their authors' sheets."""

import csv
import io
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

import intel
from benchmarks.quality.bench import Bench
from intel.alphabet import columns
from intel.graph.rows import headings_of
from intel.models.chat import Message, Request

SAMPLE = 40
GAPS_BUDGET = 700
INSTRUCTION = Message("system", "You are a reliability engineer. Keep each cell under ten words.")
TABLE = "{scene}\nWrite an FMEA table of {what}, in {rows} rows: item, failure mode, cause, effect."
TOKENS_A_ROW = 35


def worksheets(bench: Bench, scenes: Path, chosen: slice) -> None:
    cases = [{"id": "ecvt"} | yaml.safe_load((scenes / "ecvt.yaml").read_bytes())]
    cases += yaml.safe_load(Path(__file__).with_name("systems.yaml").read_bytes())
    for case in cases[chosen]:
        bench.parse([case], case["id"])
        rows = _rows(intel.load(bench.graph(case, case["id"])))
        whole = [row for row in rows if all(row[1:])]
        cost = bench.spent(case["id"]).a_case(1)
        print(f"\n{case['id']}: {len(whole)} of {len(rows)} rows whole; {cost}")
        print(dict(Counter(row[0] for row in whole)))
        print(*dict.fromkeys(" | ".join(row[:2]) for row in rows), sep="\n")
        print("\nA random sample:")
        print(*map(" | ".join, random.Random(0).sample(rows, min(SAMPLE, len(rows)))), sep="\n")


def asked_for_tables(bench: Bench, scenes: Path) -> None:
    """The baselines: one request for the whole table, and one for each part."""
    scene = yaml.safe_load((scenes / "ecvt.yaml").read_bytes())
    whole, *parts = scene["participants"]
    wanted = [(whole, 40), *((part, 8) for part in parts)]
    model = bench.provider.model()

    def ask(what: str, rows: int) -> str:
        question = Message(
            "user", TABLE.format(scene=scene["scene"], what=f"the {what}", rows=rows)
        )
        request = Request((INSTRUCTION, question), 0.3, 0, False, room=rows * TOKENS_A_ROW)
        return f"\n{what}\n{model.ask(request, 1).replies[0].text}"

    with ThreadPoolExecutor(len(wanted)) as pool:
        print(*pool.map(ask, *zip(*wanted, strict=True)), sep="\n")


def gaps(bench: Bench, scenes: Path, sheets: Path) -> None:
    """What `refine` adds to the authors' sheet without its every third row."""
    header, *lines = (sheets / "ecvt.csv").read_text(encoding="utf-8").splitlines()
    kept = [line for number, line in enumerate(lines, 1) if number % 3]
    (sheet := bench.folder / "thinned.csv").write_text("\n".join([header, *kept]), encoding="utf-8")
    started = time.monotonic()
    graph = intel.refine(
        intel.import_sheet(sheet, scene=scenes / "ecvt.yaml"),
        budget=GAPS_BUDGET,
        cache_dir=bench.cache,
    )
    intel.save(graph, bench.folder / "thinned.graph.json", force=True)
    print(f"Added in {time.monotonic() - started:.0f} s:")
    print(*dict.fromkeys(" | ".join(row[:2]) for row in _rows(graph)[len(kept) :]), sep="\n")


def _rows(graph: intel.Graph) -> list[list[str]]:
    """The item, the failure, its cause and its effect."""
    headings = [headings_of(graph.alphabet)[name] for name in (columns.ITEM, *columns.EVENTS)]
    sheet = csv.DictReader(io.StringIO(str(intel.export(graph, format="csv"))[1:]))
    return [[row[heading] for heading in headings] for row in sheet]
