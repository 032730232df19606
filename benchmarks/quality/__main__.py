"""python -m benchmarks.quality GOLD. docs/benchmarks.md gives the method.

The model is the one that the INTEL_* variables name.
"""

import argparse
from pathlib import Path

from benchmarks.quality import contradictions, diagnosis, links, recall, scenes, systems, without
from benchmarks.quality.bench import Bench, read_rows

GOLD_SETS = {
    "headline": ("equipment", "incidents", "cpsc-chains"),
    "everyday": ("cpsc-open", "protoqa"),
}
PARTS = [*GOLD_SETS, *scenes.SETS, "grading", "merging", "pairs", "checks"]
PARTS += ["contradictions", "systems", "tables", "gaps"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, help="the folder of gold sets, with its score.py")
    parser.add_argument("--only", nargs="+", default=["headline"], choices=PARTS)
    parser.add_argument("--every", type=int, default=1, help="take one case in so many")
    parser.add_argument("--skip", type=int, default=0, help="after leaving out the first so many")
    parser.add_argument("--budget", help="in place of the default")
    parser.add_argument(
        "--offline", action="store_true", help="use only the replies that were kept"
    )
    parser.add_argument(
        "--without", nargs="+", default=[], choices=without.SWITCHES, help="each in turn, as well"
    )
    parser.add_argument("--alone", action="store_true", help="leave the baselines out")
    parser.add_argument("--peer", action="store_true", help="also run LangChain on the server")
    parser.add_argument("--results", type=Path, default=Path("build/quality"))
    args = parser.parse_args()

    chosen = slice(args.skip, None, args.every)
    for part in args.only:
        data = "headline" if part == "checks" else part  # it goes on from those graphs
        name = f"{data}-every-{args.every}-skip-{args.skip}-budget-{args.budget or 'default'}"
        with Bench(args.results / name, args.budget, offline=args.offline) as bench:
            _measure(part, bench, args, chosen)


def _measure(part: str, bench: Bench, args: argparse.Namespace, chosen: slice) -> None:
    gold, scorer, folder = args.gold, args.gold / "score.py", args.gold.parent / "scenes"
    names = GOLD_SETS.get(part, GOLD_SETS["headline"])
    sets = {name: read_rows(gold / f"{name}.jsonl")[chosen] for name in names}
    parts = {
        **dict.fromkeys(
            GOLD_SETS,
            lambda: recall.measure(
                bench, scorer, sets, args.without, alone=args.alone, with_peer=args.peer
            ),
        ),
        **dict.fromkeys(scenes.SETS, lambda: scenes.measure(bench, part, chosen, args.without)),
        "grading": lambda: links.grading(bench, gold / "links-copa.jsonl"),
        "merging": lambda: links.merging(gold / "dedup-patent.jsonl"),
        "pairs": lambda: diagnosis.pairs(bench, chosen),
        "checks": lambda: diagnosis.checks(bench, [case for its in sets.values() for case in its]),
        "contradictions": lambda: contradictions.measure(bench),
        "systems": lambda: systems.worksheets(bench, folder, chosen),
        "tables": lambda: systems.asked_for_tables(bench, folder),
        "gaps": lambda: systems.gaps(bench, folder, gold.parent / "worksheets"),
    }
    parts[part]()


if __name__ == "__main__":
    main()
