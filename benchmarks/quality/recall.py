"""Recall on gold sets, by `intel` and by the baselines."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from benchmarks.quality import peer, without
from benchmarks.quality.baselines import ask_once, resample
from benchmarks.quality.bench import Bench, Labels, Row, write_rows

RANKS = (10, 30, 100)


def measure(
    bench: Bench,
    scorer: Path,
    sets: dict[str, list[Row]],
    switches: Sequence[str],
    *,
    alone: bool,
    with_peer: bool,
) -> None:
    cases = [case for its in sets.values() for case in its]
    answers = without.each(bench, cases, switches)
    if not alone:
        answers["ask-once"] = ask_once(bench, cases)
        answers |= resample(bench, cases, bench.spent("intel").seconds)
    if with_peer:
        answers["langchain"] = peer.transform_all(bench, cases)
    _report(bench, scorer, sets, answers)


def _report(
    bench: Bench, scorer: Path, sets: dict[str, list[Row]], answers: dict[str, Labels]
) -> None:
    cases = [case for its in sets.values() for case in its]
    predictions = [_saved(bench, method, labels) for method, labels in answers.items()]

    for name, its in (sets | {"together": cases} if len(sets) > 1 else sets).items():
        print(f"\n{name}, {len(its)} cases: all items / specific items")
        print(" " * 16, *(f"at {ranks}".ljust(30) for ranks in RANKS))
        gold = write_rows(bench.folder / f"gold-{name}.jsonl", its)
        scores = [_scored(scorer, gold, predictions, ranks) for ranks in RANKS]
        for method in answers:
            print(method.ljust(16), *(_cell(score[method]).ljust(30) for score in scores))
    print()
    for method in (method for method in answers if bench.spent(method).finished):
        print(f"{method:16} a case: {bench.spent(method).a_case(len(cases))}", flush=True)


def _saved(bench: Bench, method: str, labels: Labels) -> Path:
    rows = [{"id": case, "labels": its} for case, its in labels.items()]
    return write_rows(bench.folder / f"{method}.jsonl", rows)


def _scored(scorer: Path, gold: Path, predictions: list[Path], ranks: int) -> dict[str, Row]:
    """For each method and kind of item: the recall, and its 95% interval."""
    command = [sys.executable, scorer, gold, *predictions, "--ranks", str(ranks)]
    scores: dict[str, Row] = defaultdict(dict)
    for line in subprocess.check_output(command, text=True).splitlines():
        file, kind, _, recall, interval, _ = line.split("\t")
        scores[Path(file).stem][kind] = float(recall), interval
    return scores


def _cell(score: Row) -> str:
    recall, interval = score["all"]
    specific = f"{score['specific'][0]:.2f}" if "specific" in score else "-"
    return f"{recall:.2f} {interval} / {specific}"
