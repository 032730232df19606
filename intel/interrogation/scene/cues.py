"""What can be told of a scene with no model: the kind of its goal, and its default budget."""

from typing import NamedTuple

from msgspec.structs import asdict

from intel.alphabet.model import Alphabet, Cues
from intel.graph.parts import named_parts
from intel.graph.scene import MAX_COUNT, MAX_PARTICIPANTS, Limits, Scene
from intel.interrogation.scene.naming import spans_in
from intel.interrogation.scene.statements import statements
from intel.labels.words import content, words

MOST_FINDINGS = 12
"""The default budget grows for no more than these."""


class Budget(NamedTuple):
    requests: int
    reason: str | None = None


def cued_kind(scene: Scene, cues: Cues) -> str | None:
    """The kind of goal that the scene's direction, or a phrase in the goal, settles."""
    if scene.direction == "causes":
        return "causes"
    goal = f" {' '.join(words(scene.goal))} "
    for kind, phrases in asdict(cues).items():
        is_open = not (scene.direction and kind == "causes")
        if is_open and any(f" {' '.join(words(phrase))} " in goal for phrase in phrases):
            return kind
    return None


def goal_without_cues(scene: Scene, cues: Cues) -> str:
    """Nor with the "what" or "how" that opens it. What is left may name its subject."""
    phrases = " ".join(phrase for its in asdict(cues).values() for phrase in its)
    rest = content(scene.goal.partition(" ")[2]) - content(phrases)
    return " ".join(word for word in scene.goal.rstrip("?.").split() if content(word) & rest)


def as_stated(name: str, scene: Scene) -> tuple[str, ...]:
    """The name as the scene writes it, if it does."""
    is_there = name and name.casefold() in scene.scene.casefold()
    return tuple(spans_in([name], scene.scene)) if is_there else ()


def expected_parts(scene: Scene, alphabet: Alphabet) -> int | None:
    """None for what is no system. A text that lists nothing counts as one part a statement."""
    kind = cued_kind(scene, alphabet.wording.frame.cues)
    if not alphabet.system or kind not in ("faults", None):
        return None
    if scene.parts:
        return len(named_parts(scene.parts))
    count = min(len(scene.participants or statements(scene)) - 1, MAX_PARTICIPANTS)
    least = alphabet.system.least_parts
    return max(count, 0) if count >= least and (kind or not least) else None


def default_budget(scene: Scene, alphabet: Alphabet) -> Budget:
    if (parts := expected_parts(scene, alphabet)) is not None:
        return budget_for_parts(parts, alphabet)
    usual, evidence = Limits().budget, alphabet.evidence
    if evidence and cued_kind(scene, alphabet.wording.frame.cues) == "causes":
        findings = min(len(statements(scene)) + len(scene.facts) - 1, MOST_FINDINGS)
        more = evidence.budget * (findings + 1)
        reason = f"That is {usual}, and {more} for the checks and for {findings} findings."
        return Budget(usual + more, reason)
    return Budget(usual)


def budget_for_parts(parts: int, alphabet: Alphabet) -> Budget:
    each = alphabet.system.budget if alphabet.system else Limits().budget
    reason = f"That is {each} for the whole, and as many for each of {parts:,} parts."
    return Budget(min(each * (parts + 1), MAX_COUNT), reason if parts else None)
