"""Recall on one gold set, by `intel` and by the baselines."""

import json
import subprocess
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path

from benchmarks.quality import peer
from benchmarks.quality.baselines import ask_once, resample
from benchmarks.quality.bench import Answer, Bench, mean_cost, read_rows


def measure(bench: Bench, gold: Path, skipped: int, most: int | None, *, with_peer: bool) -> None:
    cases = read_rows(gold)[skipped:][:most]
    answers: defaultdict[str, list[Answer]] = defaultdict(list)
    for case in cases:
        answers["intel"].append(ours := bench.parse(case))
        for method, run in (
            ("ask-once", partial(ask_once, bench, case)),
            ("resample", partial(resample, bench, case, ours.seconds)),
        ):
            answers[method].append(bench.kept(method, case, run))
    # Last, since its long prompt would slow the server for the others.
    for case in cases if with_peer else ():
        answers["langchain"].append(bench.kept("langchain", case, partial(peer.transform, case)))

    print(f"\n{gold.stem}, {len(cases)} cases", flush=True)
    chosen = bench.folder / f"gold-{gold.name}"
    chosen.write_text("".join(f"{json.dumps(case)}\n" for case in cases), encoding="utf-8")
    predictions = [bench.folder / f"{method}.jsonl" for method in answers]
    subprocess.run([sys.executable, gold.with_name("score.py"), chosen, *predictions], check=True)
    for method, its in answers.items():
        print(f"{method}\ta case: {mean_cost(its)}", flush=True)
