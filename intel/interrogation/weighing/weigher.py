"""Weighing the links of a parse as their evidence comes in, and dropping those that have none."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set

from msgspec.structs import replace

from intel.alphabet.model import CONDITION, GRADE, Step
from intel.graph.confidence import BestPaths
from intel.graph.goal import Goal
from intel.graph.index import Index
from intel.graph.model import Edge, Graph
from intel.graph.observed import Observed
from intel.graph.weighing import earned, is_borderline, regraded_by_hand, step_of
from intel.interrogation.admitting.admission import Vote
from intel.interrogation.asking.examiner import Examiner
from intel.interrogation.asking.prompts import Prompt, Prompts
from intel.interrogation.asking.replies import read_list
from intel.interrogation.asking.task import Task
from intel.interrogation.weighing.tallies import Polls
from intel.labels.words import content

LEADERS = 5
"""The links on the way to so many conclusions get their closed question."""


class Weigher:
    def __init__(
        self,
        graph: Graph,
        index: Index,
        examiner: Examiner,
        proposers: Mapping[str, Sequence[Vote]],
    ) -> None:
        self._index = index
        self._examiner = examiner
        self._proposers = proposers
        self._observed = Observed(graph.observations)
        self._polls = Polls(index, examiner.questions, Goal(graph.frame, index).involved)
        self._lasting = set(index.nodes)
        self._old_edges = set(index.edges)
        self._settled = {edge.id for edge in regraded_by_hand(graph, index)}
        self._settled |= {edge.id for edge in graph.edges if not edge.tally}
        self._settled |= {
            said.target for said in graph.observations if said.modality
        } & self._old_edges
        self._unweighed: dict[str, None] = {}
        self._checks: dict[str, str] = {}
        """The closed question of each edge. It still holds if a dropped one is proposed again."""
        self.borderline: dict[str, Prompt] = {}
        """The edges that may depend on something, each with the question for that."""

    def count(self) -> None:
        """Enter the new votes in the tallies, and share all of them out afresh."""
        index, before = self._index, dict(self._index.edges)
        for edge in (e for e in before.values() if e.id in self._proposers):
            samples = {vote[:2] for vote in self._proposers[edge.id]}
            tally = edge.tally | Counter(question for question, _ in samples)
            if edge.id not in self._settled and tally != edge.tally:
                grade = edge.grade or self._checks.get(edge.id)
                index.replace_edge(replace(edge, tally=tally, grade=grade))
        shares = self._polls.shares(
            {edge.id for edge in index.edges.values() if self._is_denied(edge)}
        )
        for name, old in before.items():
            edge = index.edges[name]
            if name in shares and shares[name] != edge.share:
                edge = replace(edge, share=shares[name])
            if edge is old or name in self._settled:
                continue
            # Later questions may rest on a link, so a share that shrinks never drops it.
            if not old.tally or self._earned(edge):
                self._update(edge)

    def check(self, paths: BestPaths, prompts: Prompts) -> None:
        """Closed questions, for links that no tally weighs and for those that reach the top."""
        questions = self._examiner.questions
        due = {
            edge: prompts.grade(edge, step, Task.of(questions[str(edge.question)]))
            for edge, step in self._in_doubt(paths)
        }
        fresh = {edge.id for edge, prompt in due.items() if prompt.id() not in questions}
        for edge, check in self._examiner.settled(due).items():
            self._checks[edge.id] = check.id
            self._update(replace(edge, grade=check.id))
            if edge.id in fresh and self._may_depend(edge, check.score):
                self.borderline[edge.id] = prompts.condition(due[edge])

    def move(self, causes: Set[str]) -> None:
        """Weigh the links to these nodes anew, since the evidence on them has changed."""
        self._lasting |= causes
        for edge in [edge for cause in causes for edge in self._index.incoming[cause]]:
            if edge.tally and edge.id not in self._settled and self._earned(edge):
                self._update(edge)

    def find_conditions(self) -> None:
        """All at once, since a model is slow with one reply at a time."""
        waiting = {edge: one for edge, one in self.borderline.items() if edge in self._index.edges}
        edges = {prompt.id(): edge for edge, prompt in waiting.items()}.values()
        answers = self._examiner.ask_each([waiting[edge] for edge in edges], read_list)
        for edge, answer in zip(edges, answers, strict=False):
            asked = content(answer.question.question)
            start = answer.request.start.lstrip("- ")
            named = (item.removeprefix(f"{start} ") for items in answer.values for item in items)
            condition = next((item for item in named if not content(item) <= asked), None)
            self._update(replace(self._index.edges[edge], condition=condition))

    def drop_failed(self) -> None:
        """Take out the links that earned no modality."""
        edges = map(self._index.edges.__getitem__, self._unweighed)
        denied, unweighed = "The model said No to it.", "It could not be weighed."
        self.drop({edge.id: denied if edge.grade else unweighed for edge in edges})

    def drop(self, reasons: Mapping[str, str]) -> None:
        """Take out these links, and the nodes that hung on them alone."""
        index = self._index
        for edge in map(index.edges.__getitem__, reasons):
            derived = (one for one in index.incoming[edge.to] if edge.id in (one.via or ()))
            self._remove([edge, *derived], reasons[edge.id])
        if reasons:
            for node in sorted(index.nodes.keys() - index.downstream(self._lasting_nodes())):
                self._remove([*index.outgoing[node]], "It hung on a step that was dropped.")
                del index.nodes[node]
            self._forget_lost_nodes()

    def _forget_lost_nodes(self) -> None:
        """A later step of a chain may have had its closed question before the chain broke."""
        questions, known = self._examiner.questions, self._index.nodes.keys() | {None}
        for asked in [one for one in questions.values() if one.node not in known]:
            if asked.operator in (GRADE, CONDITION):
                questions[asked.id] = replace(asked, node=None)

    def _lasting_nodes(self) -> set[str]:
        """Those from before this run, and those that evidence or a question rests on."""
        operators = self._index.alphabet.operators
        asked = (one for one in self._examiner.questions.values() if one.operator in operators)
        return self._lasting | {name for q in asked for name in (q.node, q.partner) if name}

    def _in_doubt(self, paths: BestPaths) -> Iterable[tuple[Edge, Step]]:
        """Not one that later questions rest on, since it could no longer be dropped."""
        index, lasting = self._index, self._lasting_nodes()
        on_top = (edge for node in paths.answers()[:LEADERS] for edge in paths.path(node))
        loose = (edge for edge in on_top if edge.to not in lasting or self._has_other_way(edge))
        leading = [part.id for edge in loose for part in index.parts(edge)]
        for name in dict.fromkeys([*self._unweighed, *leading]):
            edge = index.edges[name]
            step = step_of(edge, index.alphabet, self._examiner.questions)
            if step and step.grade and not edge.grade and name not in self._old_edges:
                yield edge, step

    def _has_other_way(self, edge: Edge) -> bool:
        """Whether its target also follows straight from the scene, by a link that will stay."""
        index, questions = self._index, self._examiner.questions
        return any(
            all(index.nodes[source].given for source in other.sources)
            and (step := step_of(other, index.alphabet, questions))
            and not step.grade
            for other in index.incoming[edge.to]
            if other.id != edge.id
        )

    def _is_denied(self, edge: Edge) -> bool:
        check = self._examiner.questions.get(edge.grade or "")
        least = min(self._index.alphabet.grading.cutoffs.values())
        return bool(check and check.score is not None and check.score < least)

    def _may_depend(self, edge: Edge, score: float | None) -> bool:
        alphabet = self._index.alphabet
        step = step_of(edge, alphabet, self._examiner.questions)
        return bool(step and score is not None and is_borderline(alphabet, step, score))

    def _earned(self, edge: Edge) -> str | None:
        return earned(edge, self._index, self._examiner.questions, self._observed)

    def _update(self, edge: Edge) -> None:
        modality = self._earned(edge)
        self._unweighed.pop(edge.id, None)
        if modality is None:
            self._unweighed[edge.id] = None
        self._index.replace_edge(replace(edge, modality=modality or edge.modality))

    def _remove(self, edges: Iterable[Edge], why: str) -> None:
        questions = self._examiner.questions
        for edge in edges:
            self._index.remove_edge(edge)
            self._unweighed.pop(edge.id, None)
            for vote in self._proposers.get(edge.id, ()):
                asked = questions[vote.question]
                answers = {label: to for label, to in asked.answers.items() if label != vote.label}
                refused = asked.refused | {vote.label: why}
                questions[asked.id] = replace(asked, answers=answers, refused=refused)
