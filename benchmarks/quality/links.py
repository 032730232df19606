"""How well grading tells true links from false ones, and merging synonyms from opposites."""

from collections import Counter
from pathlib import Path

from benchmarks.quality.baselines import built_in
from benchmarks.quality.bench import Bench, Row, read_rows
from intel.interrogation.grading import grade_of
from intel.interrogation.merging import NOBODY, likeness, may_merge, says_no_more
from intel.interrogation.prompts import Prompt, same_prompt
from intel.interrogation.replies import Verdict, read_verdict
from intel.models.chat import Request


def grading(bench: Bench, gold: Path) -> None:
    alphabet = built_in()
    template = str(alphabet.operators["consequence"].grade)
    scores: dict[bool, list[float]] = {True: [], False: []}
    modalities: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for row in read_rows(gold):
        question = template.format(node=row["cause"].rstrip("."), answer=row["effect"].rstrip("."))
        prompt = Prompt(operator="", manner=alphabet.wording.verdicts, context="", turns=[question])
        if verdict := _verdict(bench, prompt):
            by_word = float(verdict.word == "yes")
            scores[row["holds"]].append(by_word if verdict.score is None else verdict.score)
            modalities[row["holds"]][grade_of(verdict, alphabet.grading).modality or "dropped"] += 1
    wins = sum(
        (true > false) + (true == false) / 2 for true in scores[True] for false in scores[False]
    )
    print(f"grading: AUC {wins / (len(scores[True]) * len(scores[False])):.3f}")
    for holds, counts in modalities.items():
        print(f"  {counts.total()} {'true' if holds else 'false'} links: {dict(counts)}")


def merging(bench: Bench, gold: Path) -> None:
    rows = read_rows(gold)
    pairs = Counter(row["relation"] for row in rows)
    merged = Counter(row["relation"] for row in rows if _merges(bench, row))
    print("merged:", ", ".join(f"{merged[kind]}/{pairs[kind]} {kind}" for kind in sorted(pairs)))


def _merges(bench: Bench, row: Row) -> bool:
    """As if both were among the best conclusions."""
    one, other = NOBODY.meaning(row["a"]), NOBODY.meaning(row["b"])
    same = built_in().wording.same
    if one == other:
        return True
    if not (may_merge(one, other) and likeness(one, other)):
        return False
    if says_no_more(one, other):
        return True
    if not same:
        return False
    verdict = _verdict(bench, same_prompt(same, row["a"], row["b"]))
    return verdict is not None and verdict.reaches(same.cutoff)


def _verdict(bench: Bench, prompt: Prompt) -> Verdict | None:
    (reply,) = bench.provider.model().ask(Request(prompt.messages(), 0, 0, closed=True)).replies
    return read_verdict(reply)
