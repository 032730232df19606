"""How well grading tells true links from false ones, and merging synonyms from opposites."""

from collections import Counter
from typing import Any

from intel.alphabet.model import Alphabet
from intel.interrogation.grading import grade_of
from intel.interrogation.merging import NOBODY
from intel.interrogation.prompts import Prompt
from intel.interrogation.replies import read_verdict
from intel.models.cache import CachedModel
from intel.models.chat import Request

Rows = list[dict[str, Any]]


def grading(rows: Rows, model: CachedModel, alphabet: Alphabet) -> str:
    step = alphabet.operators["consequence"]
    scores: dict[bool, list[float]] = {True: [], False: []}
    modalities: Counter[str] = Counter()
    for row in rows:
        cause, effect = (row[key].rstrip(".") for key in ("cause", "effect"))
        question = str(step.grade).format(node=cause, title=cause, answer=effect)
        prompt = Prompt(operator="", manner=alphabet.wording.verdicts, context="", turns=[question])
        if verdict := read_verdict(model.ask(Request(prompt.messages(), 0, 0, closed=True))):
            by_word = float(verdict.word == "yes")
            scores[row["holds"]].append(by_word if verdict.score is None else verdict.score)
            modalities[grade_of(verdict, alphabet.grading).modality or "dropped"] += 1
    wins = sum(
        (true > false) + (true == false) / 2 for true in scores[True] for false in scores[False]
    )
    auc = wins / (len(scores[True]) * len(scores[False]))
    return f"grading: AUC {auc:.2f} on {modalities.total()} links; {dict(modalities)}"


def merging(rows: Rows) -> str:
    pairs = Counter(row["relation"] for row in rows)
    merged = Counter(
        row["relation"] for row in rows if NOBODY.meaning(row["a"]) == NOBODY.meaning(row["b"])
    )
    return "merged: " + ", ".join(f"{merged[kind]}/{pairs[kind]} {kind}" for kind in sorted(pairs))
