"""Graphs in the terse alphabet: sketched in a line, or drawn at random."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
from hypothesis import strategies as st

from intel.alphabet.load import load_alphabet
from intel.files.json_file import canonical_json
from intel.graph.file import canonical
from intel.graph.ids import edge_id
from intel.graph.model import Edge, Graph, Node, Question, Settings, Stop
from intel.graph.scene import Scene
from tests.conftest import SCENE, TERSE

MODALITIES = ["certain", "likely", "conditional", "possible", "rare"]
seeds = st.integers(0, 2**32)


@cache
def terse():
    return load_alphabet(TERSE)


def node(name, **changes):
    fields = {"id": name, "type": "happening", "label": name, "answers_goal": True} | changes
    return Node(**fields)


def given(name, **changes):
    return node(name, given=True, origin="scene", answers_goal=False, **changes)


def edge(sources, to, modality="likely", **changes):
    """Two premises are written "a+b"."""
    sources = tuple(sources.split("+"))
    kind = changes.get("type", "together" if len(sources) == 2 else "then")
    name = edge_id(kind, sources, to, changes.get("via") or ())
    fields = {"id": name, "type": kind, "sources": sources, "to": to, "modality": modality}
    return Edge(**fields | changes)


def lift(member, kind, outcome, modality="likely"):
    up = edge(member, kind, "certain", type="of_kind")
    down = edge(kind, outcome, modality, type="usually")
    return [up, down, edge(member, outcome, None, via=(up.id, down.id))]


def graph_of(edges, nodes=(), **changes):
    """`start` is given. Any other node that an edge names, and `nodes` lacks, answers the goal."""
    ends = {end for one in edges for end in (*one.sources, one.to)}
    known = {name: node(name) for name in ends} | {"start": given("start")}
    known |= {one.id: one for one in nodes}
    fields = {
        "format": 2,
        "scene": Scene(scene=SCENE["scene"], goal=SCENE["goal"], direction="effects"),
        "alphabet": terse(),
        "settings": Settings(model="scripted"),
        "nodes": tuple(known.values()),
        "edges": tuple(edges),
        "stop": Stop("exhausted"),
    }
    return canonical(Graph(**fields | changes))


def saved(graph, name="g.graph.json"):
    Path(name).write_bytes(canonical_json(graph))
    return name


def as_data(graph):
    return msgspec.json.decode(msgspec.json.encode(graph))


def saved_data(data, name="g.graph.json"):
    """Laid out canonically, as an editor would leave it."""
    text = json.dumps(data, indent=2, sort_keys=True, ensure_ascii=False)
    Path(name).write_text(f"{text}\n", encoding="utf-8")
    return name


def tangle(random, size=6, most_edges=12):
    """Edges with one or two premises among a few nodes, with loops, twins and many ties."""
    names = ["start", *(f"n{number}" for number in range(size - 1))]
    return [
        edge(
            "+".join(sorted(random.sample(names, random.choice([1, 1, 2])))),
            random.choice(names),
            random.choice(["certain", *MODALITIES]),
            id=f"e{random.randrange(100):02}.{number}",
        )
        for number in range(random.randint(size, most_edges))
    ]


def both_rounds(name):
    asked = {"operator": "next", "node": name, "context": "0", "reply": "- something"}
    return [
        Question(id=f"q:{name}.1", round=1, question=f"next {name}", **asked),
        Question(id=f"q:{name}.2", round=2, question="more", **asked),
    ]


def grown(random):
    """A valid graph with parts, chains, a lift, an interaction and the questions behind them."""
    names, edges = ["start"], []
    for number in range(random.randint(3, 8)):
        source = random.choice(names)
        names.append(f"n{number}")
        asked = f"q:{source}.{random.choice([1, 2])}"
        edges.append(edge(source, names[-1], random.choice(MODALITIES), question=asked))
    edges += lift(random.choice(names), "class", "lifted", random.choice(MODALITIES))
    edges.append(edge("+".join(random.sample(names, 2)), "joint", random.choice(MODALITIES)))
    edges.append(edge("whole", "part", "certain", type="contains"))
    others = [
        given("whole", type="thing"),
        node("part", type="thing", answers_goal=False),
        node("class", type="kind", answers_goal=False),
    ]
    return graph_of(edges, others, questions=tuple(q for name in names for q in both_rounds(name)))


def chain(length):
    names = ["start", *(f"n{number}" for number in range(length))]
    last = node(names[-1])
    inner = [node(name, answers_goal=False) for name in names[1:-1]]
    return graph_of([edge(a, b, "rare") for a, b in pairwise(names)], [*inner, last])


def diamonds(count):
    tops = ["start", *(f"n{number}" for number in range(count))]
    return graph_of(
        [
            one
            for top, bottom in pairwise(tops)
            for side in ("left", "right")
            for one in (edge(top, f"{side} {bottom}"), edge(f"{side} {bottom}", bottom))
        ]
    )


def clique(size):
    names = [f"n{number}" for number in range(size)]
    pairs = [(a, b) for a in names for b in names if a != b]
    return graph_of([edge("start", "n0"), *(edge(a, b, "certain") for a, b in pairs)])
