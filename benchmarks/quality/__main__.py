"""python -m benchmarks.quality GOLD [--quick]. docs/benchmarks.md gives the method.

The model is the one that the INTEL_* variables name. Finished cases are kept in --results and are
not run again, so use a new folder after changing the product.
"""

import argparse
from pathlib import Path

from benchmarks.quality import links, recall, scenes, shares
from benchmarks.quality.bench import Bench

QUICK = {"cpsc-chains": 6, "cpsc-open": 2, "protoqa": 2, "scenes": 6, "switches": 3}
TUNED_ON = {"cpsc-chains": 19, "cpsc-open": 4, "protoqa": 9}
"""So many cases at the head of each set were read while the questions were written."""
PARTS = [*QUICK, "shares", "grading", "merging"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, help="the folder of gold sets, with its score.py")
    parser.add_argument("--quick", action="store_true", help="only a few cases of each set")
    parser.add_argument("--first", type=int, help="only so many cases of each set")
    parser.add_argument("--tuned", action="store_true", help="include the cases tuned on")
    parser.add_argument("--peer", action="store_true", help="also run LangChain on the server")
    parser.add_argument("--budget", default="60")
    parser.add_argument("--results", type=Path, default=Path("build/quality"))
    parser.add_argument("--only", nargs="+", default=PARTS, choices=PARTS)
    args = parser.parse_args()

    for part in args.only:
        most = args.first or (QUICK.get(part) if args.quick else None)
        with Bench(args.results / f"budget-{args.budget}", args.budget) as bench:
            if part in TUNED_ON:
                skipped = 0 if args.tuned else TUNED_ON[part]
                recall.measure(
                    bench, args.gold / f"{part}.jsonl", skipped, most, with_peer=args.peer
                )
            elif part == "scenes":
                scenes.print_chains(bench, most)
            elif part == "switches":
                scenes.switch_off(bench, most)
            elif part == "shares":
                shares.count(bench)
            elif part == "grading":
                links.grading(bench, args.gold / "links-copa.jsonl")
            else:
                links.merging(bench, args.gold / "dedup-patent.jsonl")


if __name__ == "__main__":
    main()
