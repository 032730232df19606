"""From the items of an expansion's replies to the links that they propose."""

import re
from collections.abc import Iterable

from intel.graph.index import Index
from intel.graph.model import Node, Question
from intel.graph.scene import MAX_LABEL, Scene
from intel.interrogation.english import any_of, gist, stems_of
from intel.interrogation.examiner import Outcome
from intel.interrogation.labels import each_name, label_from
from intel.interrogation.merging import NOBODY, Cast, Meaning, Words
from intel.interrogation.task import MAX_ANSWERS, Link, Task

QUOTED_WORDS = 2
"""So many words, all from the sentence that was asked about, only quote it."""
_WORSENING = re.compile(
    rf"{any_of('worsening')}|^{any_of('worsening_openings')}|{any_of('worsening_endings')}$"
)
# Of "X causes Y", one half is what was asked about.
_LINKING = re.compile(rf" {any_of('linking_verbs')} ")


class Answers:
    def __init__(self, scene: Scene, index: Index, cast: Cast) -> None:
        self._index = index
        self._cast = cast
        self._looks_back = scene.direction == "causes"
        stated = [node for node in index.nodes.values() if node.given or node.origin == "scene"]
        texts = [scene.scene, scene.goal, *(node.label for node in stated)]
        self._stated = {cast.meaning(text) for text in texts}
        self._stated |= {cast.meaning(node.label, node.about) for node in stated}
        self._ruled_out = {cast.meaning(text) for text in scene.ruled_out}
        in_scene = {stem for text in texts for stem in gist(text)}
        manner = index.alphabet.wording.lists
        example_items = (gist(line) for one in manner.examples for line in one.reply.splitlines())
        self._examples = {item for item in example_items if in_scene.isdisjoint(item)}
        telltales = {stem for word in manner.telltales for stem in gist(word)}
        self._telltales = telltales if in_scene.isdisjoint(telltales) else set()

    def links(self, task: Task, rounds: Iterable[Outcome[list[str]]]) -> list[Link]:
        """One link for each distinct answer that adds something. A repeat is a vote."""
        links: dict[Meaning, Link] = {}
        for outcome in rounds:
            room = len(links) + MAX_ANSWERS
            for position, item in enumerate(self._items(task, outcome.value or ())):
                link = self.link(task, item, outcome.question, votes=position == 0)
                if link and link.meaning in links:
                    links[link.meaning].vote()
                elif link and len(links) < room:
                    links[link.meaning] = link
        return list(links.values())

    def link(
        self, task: Task, item: str, question: Question, votes: int, about: Words = ()
    ) -> Link | None:
        """It gains a vote for being in the first reply. If it names nobody, it is about `about`."""
        answer = self._read(task, item, about or self._implied(task))
        return Link(task, *answer, question.id, votes + (question.round == 1)) if answer else None

    def is_stated(self, meaning: Meaning) -> bool:
        return meaning in self._stated

    def is_ruled_out(self, item: str) -> bool:
        return self._cast.meaning(label_from(item, "statement") or item) in self._ruled_out

    def bearer(self, node: Node) -> tuple[str, ...]:
        """Whom a node's outcomes befall: a given one's subject, or whom a found one names last."""
        if self._looks_back:
            return ()  # a cause need not concern whom its effect does
        mentioned = self._cast.mentioned(node.label)
        return (mentioned[:1] if node.given else mentioned[-1:]) or node.about[:1]

    def _items(self, task: Task, lines: Iterable[str]) -> Iterable[str]:
        form = self._index.alphabet.node_types[task.step(self._index).answers].form
        return each_name(lines) if form == "name" else lines

    def _read(self, task: Task, item: str, implied: Words) -> tuple[str, Meaning] | None:
        index = self._index
        node, step = index.nodes[task.node], task.step(index)
        is_class = step.answers in index.alphabet.class_types
        names_a_thing = index.alphabet.node_types[node.type].form == "name"
        subject = node.label if names_a_thing and not task.comes_down(index) else None
        form = index.alphabet.node_types[step.answers].form
        if form == "statement" and (verb := _LINKING.search(item)):
            item = item[: verb.start()] if self._looks_back else item[verb.start() + 1 :]
        label = label_from(item, form, subject or next(iter(implied), None))
        if label is None or gist(label) in self._examples or self._telltales & set(gist(label)):
            return None
        if is_class:
            meaning = NOBODY.meaning(label)
            return None if meaning == NOBODY.meaning(node.label) else (label, meaning)
        if form == "statement" and not self._looks_back and _WORSENING.search(label):
            return None
        says, named = self._cast.meaning(label)
        if step.if_participant and not says and len(named) == 1 and named[0] not in node.about:
            label = task.fill(step.if_participant, index, named[0])[:MAX_LABEL]
        meaning = self._cast.meaning(label, implied)
        return None if self._adds_nothing(task, label, meaning) else (label, meaning)

    def _implied(self, task: Task) -> tuple[str, ...]:
        """Who an answer is about if it names nobody."""
        node = self._index.nodes[task.node]
        if not task.partner or task.declared(self._index).then:
            return self.bearer(node)
        partner = self._index.nodes[task.partner]
        if task.declared(self._index).aimed:
            return partner.about
        return tuple(name for name in node.about if name in partner.about)[:1]

    def _adds_nothing(self, task: Task, label: str, meaning: Meaning) -> bool:
        if stems_of("vague").issuperset(meaning.says):
            return True
        as_worded = self._cast.meaning(label)
        if {meaning, as_worded} & self._stated:
            return True
        return any(
            self._restates(node, label, as_worded)
            for source in task.sources(self._index)
            for node in self._with_namesakes(self._index.nodes[source])
        )

    def _restates(self, node: Node, label: str, as_worded: Meaning) -> bool:
        stems = gist(label)
        if node.given and len(stems) >= QUOTED_WORDS and set(stems) <= set(gist(node.label)):
            return "not" in stems or "not" not in gist(node.label)
        is_about_same = set(as_worded.about) <= set(node.about)
        return is_about_same and self._cast.meaning(node.label).says == as_worded.says

    def _with_namesakes(self, node: Node) -> list[Node]:
        """A node and, if it is a thing, the things listed with it, which a model tends to echo."""
        index = self._index
        if index.alphabet.node_types[node.type].form != "name" or not index.incoming[node.id]:
            return [node]
        found = index.incoming[node.id][0]
        beside = (edge for edge in index.outgoing[found.sources[0]] if edge.type == found.type)
        return [index.nodes[edge.to] for edge in beside]
