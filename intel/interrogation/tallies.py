"""Sharing out the samples' votes among the links that answer the same thing."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from intel.graph.index import Index
from intel.graph.model import Edge, Question
from intel.interrogation.task import Task
from intel.labels.likeness import shared_out

SECOND_ROUND = 0.2
"""The worth of a vote in a completeness round. Its answers widen the search, but are less sure."""


class Poll(NamedTuple):
    """Answers that speak for each other."""

    premises: tuple[str, ...]
    node_type: str
    of_later_steps: bool
    """Those of chains from the premises, in place of what follows from them at once."""

    @property
    def twin(self) -> Poll:
        return self._replace(of_later_steps=not self.of_later_steps)


class _Votes(NamedTuple):
    """Those that the samples of one question gave to one edge."""

    poll: Poll
    worth: float
    is_aimed: bool
    """The question asks how the scene leads to something, in a chain or in one jump."""


class Polls:
    def __init__(self, index: Index, questions: Mapping[str, Question]) -> None:
        self._index = index
        self._questions = questions
        self._counted: dict[Poll, object] = {}
        self._shares: dict[Poll, dict[str, float]] = {}

    def shares(self, denied: Container[str]) -> dict[str, float]:
        """That of each edge that has a tally. The `denied` leave their votes to others."""
        index, shares = self._index, defaultdict[str, float](float)
        votes = defaultdict[Poll, defaultdict[str, float]](lambda: defaultdict(float))
        standing = defaultdict[Poll, dict[Edge, str]](dict)
        for edge in index.edges.values():
            for poll, worth, is_aimed in self._votes_for(edge):
                answer, shares[edge.id] = index.nodes[edge.to], 0.0
                if is_aimed and not answer.answers_goal:
                    continue  # a step on the way has only the share of where it leads
                votes[poll][answer.label] += worth
                if poll.of_later_steps or is_aimed:  # a jump and a chain speak for each other
                    votes[poll.twin][answer.label] += worth
                if edge.id not in denied:
                    standing[poll][edge] = answer.label
        won = {p: self._shared_out(p, votes[p], set(standing[p].values())) for p in standing}
        for poll, labels in standing.items():
            in_one_jump = won.get(poll.twin, {}) if poll.of_later_steps else {}
            for edge, label in labels.items():
                share = max(won[poll][label], in_one_jump.get(label, 0))
                for step in self._steps_to(edge) if poll.of_later_steps else [edge]:
                    shares[step.id] = max(shares[step.id], share)
        return shares

    def _shared_out(
        self, poll: Poll, votes: dict[str, float], labels: set[str]
    ) -> dict[str, float]:
        if self._counted.get(poll) != (votes, labels):
            self._counted[poll] = votes, labels
            self._shares[poll] = shared_out(votes, labels, self._index.alphabet.grading.likeness)
        return self._shares[poll]

    def _votes_for(self, edge: Edge) -> Iterator[_Votes]:
        index = self._index
        for name, samples in edge.tally.items():
            asked = self._questions.get(name)
            if not (
                asked and asked.operator in index.alphabet.operators and asked.node in index.nodes
            ):
                continue
            task = Task.of(asked)
            operator, is_later = task.declared(index), set(task.sources(index)) != set(edge.sources)
            if task.step(index).votes or operator.then:
                premises = tuple(map(self._whole, task.premises(index)))
                yield _Votes(
                    Poll(premises, index.nodes[edge.to].type, is_later),
                    samples * (SECOND_ROUND if asked.round == 2 else 1),
                    operator.aimed in ("victim", "answer") and index.nodes[task.node].given,
                )

    def _whole(self, name: str) -> str:
        """The failures of a part that the model named are counted with those of the whole."""
        index = self._index
        node = index.nodes.get(name)
        is_thing = node and node.type == index.alphabet.roles.participant and node.origin == "model"
        wholes = (into.sources[0] for into in index.incoming[name] if is_thing)
        return min(wholes, default=name)

    def _steps_to(self, last: Edge) -> list[Edge]:
        """A step has at least the share of those that the same reply goes on to."""
        steps = [last]
        for step in steps:
            before = self._index.incoming[step.sources[0]]
            steps += [e for e in before if e not in steps and e.tally.keys() & last.tally.keys()]
        return steps
