"""How well grading tells true links from false ones, and merging synonyms from opposites."""

from collections import Counter
from pathlib import Path

from benchmarks.quality.baselines import built_in
from benchmarks.quality.bench import Bench, read_rows
from intel.interrogation.asking.prompts import Prompt
from intel.interrogation.asking.replies import read_score
from intel.labels.sameness import wording
from intel.models.chat import Request


def grading(bench: Bench, gold: Path) -> None:
    alphabet = built_in()
    template = str(alphabet.operators["consequence"].grade)
    scores: dict[bool, list[float]] = {True: [], False: []}
    for row in read_rows(gold):
        question = template.format(node=row["cause"].rstrip("."), answer=row["effect"].rstrip("."))
        prompt = Prompt(operator="", manner=alphabet.wording.verdicts, context="", turns=[question])
        if (score := _score(bench, prompt)) is not None:
            scores[row["holds"]].append(score)
    wins = sum(
        (true > false) + (true == false) / 2 for true in scores[True] for false in scores[False]
    )
    print(f"grading: AUC {wins / (len(scores[True]) * len(scores[False])):.3f}")
    least = min(alphabet.grading.cutoffs.values())
    for holds, its in scores.items():
        refused = sum(score < least for score in its)
        print(f"  No to {refused} of {len(its)} {'true' if holds else 'false'} links")


def merging(gold: Path) -> None:
    rows = read_rows(gold)
    pairs = Counter(row["relation"] for row in rows)
    merged = Counter(row["relation"] for row in rows if wording(row["a"]) == wording(row["b"]))
    print("merged:", ", ".join(f"{merged[kind]}/{pairs[kind]} {kind}" for kind in sorted(pairs)))


def _score(bench: Bench, prompt: Prompt) -> float | None:
    (reply,) = bench.provider.model().ask(Request(prompt.messages(), 0, 0, closed=True)).replies
    return read_score(reply)
