"""Asking whether a leading conclusion repeats a better one, where their words leave that open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec import UnsetType

from intel.alphabet.model import SAME, Duplicate
from intel.graph.confidence import BestPaths
from intel.graph.model import Question
from intel.interrogation.asking.prompts import Prompt, yes_or_no
from intel.labels.likeness import Holders

LEADERS = 10
LEAST_HELD = 0.25
"""Of a label, by a better one. With fewer words in common, two are seldom the same."""


def in_doubt(paths: BestPaths, rules: Duplicate) -> Iterator[Prompt]:
    """For each leading conclusion, the question about the better one that is most like it."""
    labels = {name: paths.index.nodes[name].label for name in paths.answers(with_folded=True)}
    better = Holders(labels.values())
    for name in paths.answers()[:LEADERS]:
        if alike := better.of(labels[name], LEAST_HELD):
            closest = max(sorted(alike), key=alike.__getitem__)
            question = rules.question.format(node=labels[closest], partner=labels[name])
            yield yes_or_no(SAME, rules, question, closest, name)
        better.add(name, labels[name])


def duplicates(questions: Iterable[Question], rules: Duplicate | UnsetType) -> dict[str, list[str]]:
    """For each node, those that the model took for the same."""
    same = defaultdict[str, list[str]](list)
    for asked in questions:
        is_yes = rules and asked.operator == SAME and (asked.score or 0) >= rules.cutoff
        if is_yes and asked.node and asked.partner:
            same[asked.node].append(asked.partner)
            same[asked.partner].append(asked.node)
    return same
