"""python -m benchmarks.quality GOLD. docs/benchmarks.md gives the method.

The model is the one that the INTEL_* variables name.
"""

import argparse
from pathlib import Path

from benchmarks.quality import diagnosis, links, recall, scenes, systems
from benchmarks.quality.bench import Bench, read_rows

GOLD_SETS = {
    "headline": ("equipment", "incidents", "cpsc-chains"),
    "everyday": ("cpsc-open", "protoqa"),
}
PARTS = [*GOLD_SETS, *scenes.SETS, "switches", "grading", "merging", "pairs", "checks"]
PARTS += ["systems", "tables", "gaps"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, help="the folder of gold sets, with its score.py")
    parser.add_argument("--only", nargs="+", default=["headline"], choices=PARTS)
    parser.add_argument("--every", type=int, default=1, help="take one case in so many")
    parser.add_argument("--skip", type=int, default=0, help="after leaving out the first so many")
    parser.add_argument("--budget", help="in place of the default")
    parser.add_argument("--offline", action="store_true", help="fail if a reply was not kept")
    parser.add_argument("--peer", action="store_true", help="also run LangChain on the server")
    parser.add_argument("--results", type=Path, default=Path("build/quality"))
    args = parser.parse_args()

    chosen = slice(args.skip, None, args.every)
    for part in args.only:
        data = (
            "headline" if part in ("switches", "checks") else part
        )  # so that they share their replies
        name = f"{data}-every-{args.every}-skip-{args.skip}-budget-{args.budget or 'default'}"
        scorer = args.gold / "score.py"
        sets = {
            one: read_rows(args.gold / f"{one}.jsonl")[chosen] for one in GOLD_SETS.get(data, ())
        }
        with Bench(args.results / name, args.budget, offline=args.offline) as bench:
            if part == "switches":
                recall.switch_off(bench, scorer, sets)
            elif part == "checks":
                diagnosis.checks(bench, [case for its in sets.values() for case in its])
            elif part == "pairs":
                diagnosis.pairs(bench, chosen)
            elif part == "systems":
                systems.worksheets(bench, args.gold.parent / "scenes", chosen)
            elif part == "tables":
                systems.asked_for_tables(bench, args.gold.parent / "scenes")
            elif part == "gaps":
                systems.gaps(bench, args.gold.parent / "scenes", args.gold.parent / "worksheets")
            elif sets:
                recall.measure(bench, scorer, sets, with_peer=args.peer)
            elif part in scenes.SETS:
                scenes.print_chains(bench, part, chosen)
            elif part == "grading":
                links.grading(bench, args.gold / "links-copa.jsonl")
            else:
                links.merging(args.gold / "dedup-patent.jsonl")


if __name__ == "__main__":
    main()
