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


def measure(bench: Bench, gold: Path, skipped: int, most: int | None) -> None:
    cases = read_rows(gold)[skipped:][:most]
    answers: defaultdict[str, list[Answer]] = defaultdict(list)
    for case in cases:
        answers["intel"].append(ours := bench.parse(case))
        rivals = {
            "ask-once": partial(ask_once, bench, case),
            "resample": partial(resample, bench, case, ours.seconds),
        }
        if peer.is_available():
            rivals["langchain"] = partial(peer.transform, case)
        for method, run in rivals.items():
            answers[method].append(bench.kept(method, case, run))

    print(f"\n{gold.stem}, {len(cases)} cases", flush=True)
    chosen = bench.folder / f"gold-{gold.name}"
    chosen.write_text("".join(f"{json.dumps(case)}\n" for case in cases), encoding="utf-8")
    predictions = [bench.folder / f"{method}.jsonl" for method in answers]
    subprocess.run([sys.executable, gold.with_name("score.py"), chosen, *predictions], check=True)
    for method, its in answers.items():
        print(f"{method}\ta case: {mean_cost(its)}", flush=True)
