"""Graphs put together by hand, in an alphabet that shares no name with a built-in one."""

from functools import cache
from pathlib import Path

import msgspec
import yaml

from intel.alphabet.model import Alphabet
from intel.files.json_file import canonical_json
from intel.graph.file import canonical
from intel.graph.model import Edge, Graph, Node, Observation, Question, Settings, Stop
from intel.graph.scene import Scene
from tests.conftest import TERSE

AWKWARD = [
    "[bold]loud[/bold] \x1b[31mred\x07 \u202eturned",
    "</script><script>window.ran = 1</script> <!-- <img src=x>",
    'say "no" \\N \\G \\l \\n &amp; &#65; #quot; end\\',
    "a | b ::error {x} {{y}} %%{init}%% $$z$$ fa:fa-car",
    "=1+1",
    "@home; =2+2, -3",
    "`code` *star* __under__ ~~gone~~ [link](x) ![i](y) <b>b</b><br> ```",
    "1. first # second direction TB",
    "end",
    "12) see www.example.test style a:#b;",
    "caf\u00e9 \u6f0f\u6c34 \U0001f525 line\nbreak",
]


@cache
def alphabet():
    declared = yaml.safe_load(TERSE.read_text(encoding="utf-8"))
    to_remedy = {"connects": [{"from": ["happening"], "to": ["remedy"]}]}
    declared["node_types"]["remedy"] = {"form": "action"}
    for role, name in (("prevention", "stopped_by"), ("detection", "seen_by")):
        declared["roles"][role] = name
        declared["edge_types"][name] = to_remedy | {"carries_confidence": False}
    return msgspec.convert(declared, Alphabet)


class Draft:
    """Nodes are named by their labels, and made when a link first leads to them."""

    def __init__(self, goal="What can go wrong?", direction="effects", scene="A tank on a shelf."):
        self.scene = Scene(scene=scene, goal=goal, direction=direction)
        self.nodes, self.edges, self.questions, self.observations = {}, {}, [], []

    def node(self, label, kind="happening", **fields):
        if label not in self.nodes:
            answers = kind == "happening" and not fields.get("given")
            fields = {"id": f"n:{label.replace(' ', '-')}", "answers_goal": answers} | fields
            self.nodes[label] = Node(type=kind, label=label, **fields)
        return self.nodes[label].id

    def link(self, source, kind, to, modality="likely", **fields):
        sources = tuple(map(self.node, [source] if isinstance(source, str) else source))
        target = self.node(to, alphabet().edge_types[kind].connects[0].to[0])
        name = fields.pop("id", f"{kind}:{'.'.join(sources)}.{target}")
        edge = Edge(id=name, type=kind, sources=sources, to=target, modality=modality, **fields)
        self.edges[name] = edge
        return name

    def lift(self, member, kind, to):
        up = self.link(member, "of_kind", kind, "certain")
        down = self.link(kind, "usually", to, question=self.ask(f"usually {kind}", f"- {to}"))
        return self.link(member, "then", to, None, via=(up, down))

    def ask(self, question, reply, operator="next", **fields):
        name = f"q:{len(self.questions)}"
        fields = {"round": 1, "node": None, "context": "0"} | fields
        self.questions.append(
            Question(id=name, operator=operator, question=question, reply=reply, **fields)
        )
        return name

    def observe(self, target, **said):
        name = self.nodes[target].id if target in self.nodes else target
        self.observations.append(Observation(target=name, **said))

    def write(self, name="test.graph.json"):
        graph = Graph(
            format=1,
            scene=self.scene,
            alphabet=alphabet(),
            settings=Settings(model="scripted"),
            nodes=tuple(self.nodes.values()),
            edges=tuple(self.edges.values()),
            questions=tuple(self.questions),
            observations=tuple(self.observations),
            stop=Stop("exhausted"),
        )
        Path(name).write_bytes(canonical_json(canonical(graph)))
        return name


def workshop():
    """One of everything: each modality, a lift, an interaction, measures, ratings, verdicts."""
    draft = Draft()
    draft.node("tank", "thing", given=True, about=("tank",), quote="A tank on a shelf.")
    draft.node("the lamp is on", given=True, about=("lamp",))
    draft.node("the seal cracks", answers_goal=False, about=("seal",))
    draft.node("the desk is wet", about=("desk",), aliases=("the d\u00e9sk is soaked",))
    draft.link("tank", "contains", "seal", "certain")
    draft.link("seal", "suffers", "the seal cracks")
    draft.ask("What does a cracked seal lead to?", "- a hiss", node="n:the-seal-cracks")
    found = draft.ask("What else?", "- the desk is wet", node="n:the-seal-cracks", round=2)
    grade = draft.ask("Is a wet desk more likely?", "Yes", "grade", score=0.91)
    draft.link("the seal cracks", "then", "the desk is wet", question=found, grade=grade)
    draft.lift("the desk is wet", "damp wood", "mould grows")
    draft.link("the lamp is on", "then", "the cable is live", "certain")
    draft.link(("the desk is wet", "the cable is live"), "together", "a short circuit", "possible")
    draft.link("the desk is wet", "then", "ink runs", "conditional", condition="papers lie there")
    draft.link("tank", "suffers", "the tank tips", "rare")
    draft.link("the tank tips", "then", "the desk is wet")
    draft.link("tank", "suffers", "the tank freezes", "possible")
    draft.link("the tank freezes", "then", "the tank bursts")
    draft.link("the seal cracks", "stopped_by", "renew the seal", "certain")
    draft.link("the desk is wet", "seen_by", "fit a leak sensor", "certain")
    draft.observe("the tank freezes", verdict="refuted", note="The room is heated.", author="Ana")
    draft.observe(draft.link("the lamp is on", "then", "ink runs"), verdict="refuted")
    draft.observe("a short circuit", severity=9, owner="Electrics")
    draft.observe("the desk is wet", severity=4, occurrence=3, detection=2)
    return draft


def inquest():
    """A parse in the other direction: its edges run from an effect to its cause."""
    draft = Draft("Why did the pump stop?", "causes")
    draft.node("the pump stopped", given=True, about=("pump",))
    draft.link("the pump stopped", "because", "the bearing seized")
    draft.link("the bearing seized", "because", "the oil ran out", "possible")
    return draft


def awkward():
    """Text that some format could take for its own syntax, in every place that text can be."""
    draft = Draft(goal=" ".join(AWKWARD[:4]), scene=" ".join(AWKWARD))
    draft.node("start", given=True, quote=AWKWARD[1])
    for text in AWKWARD:
        draft.node(text, aliases=(text,))
        draft.link("start", "then", text, condition=text, question=draft.ask(text, text, text))
        draft.observe(text, owner=text, note=text, author=text)
    return draft


def chain(length, modality="likely"):
    """Only its last node answers the goal."""
    draft = Draft()
    draft.node("step 0", given=True)
    for n in range(1, length + 1):
        draft.node(f"step {n}", answers_goal=n == length)
        draft.link(f"step {n - 1}", "then", f"step {n}", modality)
    return draft


def workshop_revised():
    """The workshop with a conclusion gained, one lost, one moved, and a node reworded."""
    draft = workshop()
    del draft.nodes["the tank tips"]
    draft.edges = {name: edge for name, edge in draft.edges.items() if "tank-tips" not in name}
    draft.link("the desk is wet", "then", "ink runs", "rare")
    draft.link("a short circuit", "then", "the desk burns", "possible")
    return draft
