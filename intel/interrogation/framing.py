"""Settling what the goal asks, whom it is about, and where the parse starts."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from intel.alphabet.model import FRAME, PARTICIPANTS, Alphabet, ClosedQuestion
from intel.graph.model import Frame, Node
from intel.graph.parts import Named, named_parts
from intel.graph.scene import MAX_LABEL, MAX_PARTICIPANTS, Scene
from intel.interrogation.asking.context import setting
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompt, yes_or_no
from intel.interrogation.asking.replies import read_list, read_score
from intel.interrogation.asking.task import ROUNDS
from intel.interrogation.scene.cues import as_stated, cued_kind, expected_parts, goal_without_cues
from intel.interrogation.scene.naming import spans_in, standing_alone
from intel.interrogation.scene.seeding import WHOLE, frame_parts, scene_nodes
from intel.labels.mentions import Participants
from intel.labels.sameness import wording
from intel.labels.words import content

WORDS_THAT_QUOTE = 2
BUDGET_A_STATEMENT = 8
"""For so many requests of the budget, one statement is asked whether it reports the trouble."""


class Framed(NamedTuple):
    scene: Scene
    """With its direction."""
    nodes: list[Node]
    frame: Frame


class Framing:
    def __init__(self, scene: Scene, alphabet: Alphabet, examiner: Examiner) -> None:
        self._scene = scene
        self._roles = alphabet.roles
        self._wording = alphabet.wording
        is_large = expected_parts(scene, alphabet) is not None
        self._system = alphabet.system if is_large else None
        self._examiner = examiner

    def settle(self) -> Framed:
        scene, tree = self._scene, named_parts(self._scene.parts)
        names = list(scene.participants) or ([] if tree else self._participants())
        kind = self._kind(names)
        subject = scene.subject or (
            self._subject(names or [part.name for part in tree], kind)
            if kind in ("faults", "harm")
            else ()
        )
        known = Participants([*names, *(part.name for part in tree)])
        subject = tuple(known.named(name) or name for name in subject)
        if kind == "faults" and self._system and not scene.start:
            tree = self._tree(tree, names, subject)
            subject = (subject or (WHOLE,)) if tree else subject
        names = list(dict.fromkeys([*names, *subject, *(part.name for part in tree)]))
        nodes = scene_nodes(scene, self._roles, names)
        things = {node.label: node for node in nodes if node.type == self._roles.participant}
        in_order = [things[name] for name in names if name in things]
        stated = [node for node in nodes if node.given and node.type == self._roles.fact]
        if scene.start:
            starts = [_closest(text, [*in_order, *stated]) for text in scene.start]
        elif kind in ("causes", "effects") or not things:
            starts = [self._event(stated, is_symptom=kind == "causes")]
        else:
            starts = self._actors(in_order, subject, kind == "harm")
        direction = "causes" if kind == "causes" else "effects"
        has_parts = bool(self._system and (tree or not self._system.least_parts))
        is_system = has_parts and kind == "faults" and not (scene.start or starts[1:])
        frame = Frame(
            subject=subject,
            starts=tuple(node.id for node in starts),
            parts=frame_parts(scene, tree, starts[0], nodes) if is_system else (),
        )
        return Framed(replace(scene, direction=direction), nodes, frame)

    def _kind(self, names: Sequence[str]) -> str:
        """A small model misjudges even a plain "why", so it is asked only where no cue fits."""
        scene, frame = self._scene, self._wording.frame
        if kind := cued_kind(scene, frame.cues):
            return kind
        if not scene.direction and self._is_so(frame.looks_back):
            return "causes"
        if scene.parts or (self._system and not self._system.least_parts):
            return "faults"
        if not (scene.subject or Participants(names).mentioned(scene.goal)):
            return "effects"
        return "harm" if self._is_so(frame.from_outside) else "faults"

    def _tree(self, given: list[Named], names: list[str], subject: Sequence[str]) -> list[Named]:
        """The scene's own, or the participants that it lists, or those that pass for parts."""
        others = [name for name in names if name not in subject]
        system = self._system
        if given or not system or subject[1:] or len(others) < system.least_parts:
            return given
        asked = [] if self._scene.participants else others[: self._examiner.left // 2]
        questions = [
            system.is_part.question.format(node=one, whole=(*subject, WHOLE)[0]) for one in asked
        ]
        scores = self._scores(system.is_part, questions)
        denied = {name for name, score in zip(asked, scores, strict=False) if score < 0.5}
        parts = [Named(name, "", "") for name in others if name not in denied]
        return parts if len(parts) >= system.least_parts else []

    def _is_so(self, closed: ClosedQuestion) -> bool:
        return self._scores(closed, [closed.question.format(goal=self._scene.goal)])[0] > 0.5

    def _scores(self, closed: ClosedQuestion, questions: Sequence[str]) -> list[float]:
        prompts = [yes_or_no(FRAME, closed, question) for question in questions]
        return [sum(one.values) for one in self._examiner.ask_each(prompts, read_score)]

    def _participants(self) -> list[str]:
        """Asked without the goal: shown that, a model names only whom the goal does."""
        scene, again = self._scene, self._wording.more_participants
        prompt = self._prompt(PARTICIPANTS, self._wording.participants.format())
        (rounds,) = self._examiner.ask_twice([(prompt, again and again.format())], ROUNDS)
        text, names = " ".join((scene.scene, *scene.facts, scene.goal)), list[str]()
        for outcome in rounds:
            # A second round tends to name the same things again, in more or fewer words.
            earlier = list(map(content, names))
            names += [
                name
                for name in spans_in((item for items in outcome.values for item in items), text)
                if not any(content(name) <= one or one <= content(name) for one in earlier)
            ]
        return standing_alone(list(dict.fromkeys(names)), scene)[:MAX_PARTICIPANTS]

    def _subject(self, names: Sequence[str], kind: str) -> tuple[str, ...]:
        goal = self._scene.goal
        if mentioned := Participants(names).mentioned(goal):
            return mentioned
        name = goal_without_cues(self._scene, self._wording.frame.cues)
        if stated := as_stated(name, self._scene):
            return stated
        rest = content(name)
        said = self._ask(self._wording.frame.subject) if rest else []
        spans = [span for span in spans_in(said, goal) if content(span) <= rest]
        return tuple(spans or ([name[:MAX_LABEL]] if name and kind == "harm" else []))[:1]

    def _event(self, stated: list[Node], *, is_symptom: bool) -> Node:
        """The statement that the goal quotes, or the surest to report trouble, or else the last."""
        goal, closed = self._scene.goal, self._wording.frame.event
        named = _closest(goal, stated[::-1])
        if len(content(named.label) & content(goal)) >= WORDS_THAT_QUOTE:
            return named
        if is_symptom:  # the facts are findings about it
            stated = [node for node in stated if node.quote not in self._scene.facts] or stated
        latest = {node.label: node for node in stated[::-1]}
        labels = list(latest)[: self._examiner.left // BUDGET_A_STATEMENT]
        if len(labels) < 2:
            return stated[-1]
        questions = [closed.question.format(node=label) for label in labels]
        scores = dict(zip(labels, self._scores(closed, questions), strict=True))
        if is_symptom and max(scores.values()) > 0.5:
            # Without odds, each Yes ties. A report tells its setting, its symptom, then findings.
            labels = [node.label for node in (*stated[1:], stated[0]) if node.label in scores]
        return latest[max(labels, key=scores.__getitem__)]

    def _actors(self, things: list[Node], subject: Sequence[str], from_outside: bool) -> list[Node]:
        others = [node for node in things if node.label not in subject]
        if not subject:
            return others[:1]
        if not (from_outside and others):
            return [node for node in things if node.label in subject]
        said = self._ask(self._wording.frame.actor, subject[0]) if others[1:] else []
        names = Participants(node.label for node in others)
        named = (name for item in said for name in names.mentioned(item))
        # A scene tends to open with what matters, and the model's one pick can miss that.
        return list(dict.fromkeys([_closest(next(named, ""), others), others[0]]))

    def _ask(self, template: str, subject: str = "") -> list[str]:
        prompt = self._prompt(FRAME, template.format(goal=self._scene.goal, subject=subject))
        asked = self._examiner.ask_each([prompt], read_list)
        return [item for outcome in asked for items in outcome.values for item in items]

    def _prompt(self, operator: str, question: str) -> Prompt:
        context = setting(self._scene, self._wording.headings)
        return Prompt(
            operator=operator, manner=self._wording.lists, context=context, turns=[question]
        )


def _closest(text: str, nodes: Sequence[Node]) -> Node:
    """The first of the nodes that share most words with the text."""
    return max(
        nodes,
        key=lambda node: (
            wording(node.label) == wording(text),
            len(content(node.label) & content(text)),
        ),
    )
