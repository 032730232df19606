"""Sharing out the samples' votes among the links that answer the same thing."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Set
from itertools import pairwise
from typing import NamedTuple

from intel.alphabet.model import Operator
from intel.graph.index import Index
from intel.graph.model import Edge, Question
from intel.interrogation.asking.replies import read_list, replies_of, steps_of
from intel.interrogation.asking.task import Task
from intel.interrogation.weighing.corroboration import Corroboration
from intel.labels.likeness import shared_out

type Link = tuple[str, str]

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
    def __init__(self, index: Index, questions: Mapping[str, Question], involved: Set[str]) -> None:
        """Whatever is said of the `involved`, alone or in pairs, answers one question."""
        self._index = index
        self._involved = involved
        self._questions = questions
        self._counted: dict[Poll, object] = {}
        self._told = defaultdict[str, list[set[Link]]](list)
        self._shares: dict[Poll, dict[str, float]] = {}

    def shares(self, denied: Container[str]) -> dict[str, float]:
        """That of each edge that has a tally. The `denied` leave their votes to others."""
        index, shares = self._index, defaultdict[str, float](float)
        corroboration = Corroboration(index, self._questions.values())
        votes = defaultdict[Poll, defaultdict[str, float]](lambda: defaultdict(float))
        standing = defaultdict[Poll, dict[Edge, float]](dict)
        for edge in index.edges.values():
            for poll, worth, is_aimed in self._votes_for(edge):
                answer, shares[edge.id] = index.nodes[edge.to], 0.0
                if is_aimed and not answer.answers_goal:
                    continue  # a step on the way has only the share of where it leads
                votes[poll][answer.label] += worth
                if poll.of_later_steps or is_aimed:  # a jump and a chain speak for each other
                    votes[poll.twin][answer.label] += worth
                if edge.id not in denied:
                    trust = corroboration.of(self._steps_to(edge, poll)) if is_aimed else 1
                    standing[poll][edge] = trust
        for edge, poll, share in self._won(votes, standing):
            for step in self._steps_to(edge, poll):
                shares[step.id] = max(shares[step.id], share)
        return shares

    def _won(
        self, votes: Mapping[Poll, dict[str, float]], standing: Mapping[Poll, dict[Edge, float]]
    ) -> Iterator[tuple[Edge, Poll, float]]:
        """A label's share goes to the ways to it that are most trusted, as far as they are."""
        nodes = self._index.nodes
        best = {
            poll: {nodes[edge.to].label: its[edge] for edge in sorted(its, key=its.__getitem__)}
            for poll, its in standing.items()
        }
        won = {poll: self._shared_out(poll, votes[poll], best[poll]) for poll in standing}
        for poll, trusts in standing.items():
            in_one_jump = won.get(poll.twin, {}) if poll.of_later_steps else {}
            most = max(trusts.values())
            for edge, trust in trusts.items():
                if trust == best[poll][label := nodes[edge.to].label]:
                    share = max(won[poll][label], in_one_jump.get(label, 0))
                    yield edge, poll, round(share * trust / most, 2)

    def _shared_out(
        self, poll: Poll, votes: dict[str, float], trust: dict[str, float]
    ) -> dict[str, float]:
        if self._counted.get(poll) != (votes, trust):
            self._counted[poll] = votes, trust
            likeness = self._index.alphabet.grading.likeness
            self._shares[poll] = shared_out(votes, trust.keys(), likeness, trust)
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
                if {*premises} <= self._involved:
                    premises = ()
                yield _Votes(
                    Poll(premises, index.nodes[edge.to].type, is_later),
                    samples * _worth(asked, operator),
                    operator.aimed in ("victim", "answer") and index.nodes[task.node].given,
                )

    def _whole(self, name: str) -> str:
        """The failures of a part that the model named are counted with those of the whole."""
        index = self._index
        node = index.nodes.get(name)
        is_thing = node and node.type == index.alphabet.roles.participant and node.origin == "model"
        wholes = (into.sources[0] for into in index.incoming[name] if is_thing)
        return min(wholes, default=name)

    def _steps_to(self, last: Edge, poll: Poll) -> list[Edge]:
        """A step has at least the share of those that the same reply goes on to."""
        steps = [last]
        if poll.of_later_steps:
            chains = [one for name in last.tally for one in self._chains(name) if _is_in(last, one)]
            for step in steps:
                before = (e for e in self._index.incoming[step.sources[0]] if e not in steps)
                steps += [e for e in before if any(_is_in(e, one) for one in chains)]
        return steps

    def _chains(self, question: str) -> list[set[Link]]:
        """The links of each of its replies."""
        if question not in self._told and (asked := self._questions.get(question)):
            for items in map(read_list, replies_of(asked)):
                labels = steps_of(items or ())
                nodes = [str(asked.node), *filter(None, map(asked.answers.get, labels))]
                self._told[question].append(set(pairwise(nodes)))
        return self._told[question]


def _is_in(edge: Edge, chain: set[Link]) -> bool:
    return (edge.sources[0], edge.to) in chain


def _worth(asked: Question, operator: Operator) -> float:
    if operator.aimed == "answer":
        return 0  # it was told where to end, so that is no vote
    return SECOND_ROUND if asked.round == 2 else 1
