"""python -m benchmarks.quality GOLD [--quick]. docs/benchmarks.md gives the method.

The model is the one that the INTEL_* variables name. Finished cases are kept in --results and are
not run again, so use a new folder after changing the product.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path

from benchmarks.quality import links
from benchmarks.quality.methods import Answer, Case, ask_once, interrogate, resample
from intel.alphabet.load import find_alphabet, load_alphabet
from intel.graph.scene import DEFAULT_ALPHABET
from intel.models.provider import ModelOptions, Provider
from intel.models.storage import default_cache_dir

QUICK = {"cpsc-chains": 8, "cpsc-open": 3, "protoqa": 4}
METHODS = ("intel", "ask-once", "resample")
LONG_LIST_TOKENS = 320


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold", type=Path, help="the folder of gold sets, with its score.py")
    parser.add_argument("--quick", action="store_true", help="only the first cases of each set")
    parser.add_argument("--first", type=int, help="only so many cases of each set")
    parser.add_argument("--budget", default="60")
    parser.add_argument("--results", type=Path, default=Path("build/quality"))
    parser.add_argument("--only", nargs="+", default=[*QUICK, "links"], choices=[*QUICK, "links"])
    args = parser.parse_args()

    alphabet = load_alphabet(find_alphabet(DEFAULT_ALPHABET, Path()))
    manner = alphabet.wording.lists
    options = partial(
        ModelOptions,
        default_cache_dir(),
        os.environ.get("INTEL_MODEL"),
        os.environ.get("INTEL_BASE_URL"),
    )
    provider = Provider(options(max_tokens=LONG_LIST_TOKENS), lambda *_: None)
    for name in (name for name in QUICK if name in args.only):
        gold = args.gold / f"{name}.jsonl"
        rows = read_lines(gold)[: QUICK[name] if args.quick else args.first]
        folder = args.results / f"{name}-{args.budget}"
        folder.mkdir(parents=True, exist_ok=True)
        for row in rows:
            case = Case(row["id"], row["scene"], row["goal"], row["direction"])
            keep = partial(kept, folder, case)
            ours = keep("intel", partial(interrogate, case, folder, ["--budget", args.budget]))
            keep("ask-once", partial(ask_once, case, provider.model(), manner))
            keep("resample", partial(resample, case, provider.model(), manner, ours.seconds))
        report(gold, folder, {row["id"] for row in rows})
    provider.close()
    if "links" in args.only:
        judge = Provider(options(), lambda *_: None)
        print(links.grading(read_lines(args.gold / "links-copa.jsonl"), judge.model(), alphabet))
        print(links.merging(read_lines(args.gold / "dedup-patent.jsonl")))
        judge.close()


def read_lines(path: Path) -> links.Rows:
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return [json.loads(line) for line in text.splitlines()]


def kept(folder: Path, case: Case, method: str, run: Callable[[], Answer]) -> Answer:
    """The method's answer to the case, from an earlier run if there is one."""
    path = folder / f"{method}.jsonl"
    for row in read_lines(path):
        if row["id"] == case.id:
            return Answer(**row)
    answer = run()
    with path.open("a", encoding="utf-8") as results:
        print(json.dumps(asdict(answer)), file=results)
    return answer


def report(gold: Path, folder: Path, ids: set[str]) -> None:
    print(f"\n{gold.stem}, {len(ids)} cases", flush=True)
    files = [folder / f"{method}.jsonl" for method in METHODS]
    scorer = [sys.executable, gold.with_name("score.py")]
    subprocess.run([*scorer, gold, *files, "--first", str(len(ids))], check=True)
    for path in files:
        rows = [row for row in read_lines(path) if row["id"] in ids]
        costs = (
            f"{sum(row[key] for row in rows) / len(rows):.0f} {key}"
            for key in ("requests", "tokens", "seconds")
        )
        print(f"{path.name}\ta case: {', '.join(costs)}")


if __name__ == "__main__":
    main()
