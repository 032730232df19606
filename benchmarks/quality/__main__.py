"""python -m benchmarks.quality GOLD. docs/benchmarks.md gives the method.

The model is the one that the INTEL_* variables name.
"""

import argparse
from pathlib import Path

from benchmarks.quality import links, recall, scenes, shares
from benchmarks.quality.bench import Bench, read_rows

GOLD_SETS = {
    "headline": ("equipment", "incidents", "cpsc-chains"),
    "everyday": ("cpsc-open", "protoqa"),
}
PARTS = [*GOLD_SETS, "scenes", "switches", "grading", "merging"]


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
        name = f"{part}-every-{args.every}-skip-{args.skip}-budget-{args.budget or 'default'}"
        with Bench(args.results / name, args.budget, offline=args.offline) as bench:
            if names := GOLD_SETS.get(part):
                sets = {one: read_rows(args.gold / f"{one}.jsonl")[chosen] for one in names}
                recall.measure(bench, args.gold / "score.py", sets, with_peer=args.peer)
            elif part == "scenes":
                scenes.print_chains(bench, chosen)
                shares.count(bench)
            elif part == "switches":
                scenes.switch_off(bench, chosen)
            elif part == "grading":
                links.grading(bench, args.gold / "links-copa.jsonl")
            else:
                links.merging(args.gold / "dedup-patent.jsonl")


if __name__ == "__main__":
    main()
