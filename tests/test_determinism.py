"""The same replies give the same bytes, and the same graph the same context block."""

import os
import random
import subprocess
import sys
import time
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from intel.alphabet.load import load_alphabet
from intel.graph.confidence import BestPaths
from intel.graph.index import Index
from intel.graph.model import Edge, Node
from intel.graph.scene import Scene
from intel.interrogation.asking.context import Context
from intel.models.chat import Message, Reply, Request
from tests.checks.graphs import graph_of
from tests.conftest import TERSE, write_scene
from tests.server import choice, question_in
from tests.test_limits import erratic

ALPHABET = load_alphabet(TERSE)
SCENE = Scene(scene="A tank stands.", goal="What next?", direction="effects")
TANK = Node(id="tank", type="thing", label="tank", given=True)


def test_concurrency_arrival_order_and_hash_seed_change_no_byte(server, served):
    model = erratic(1)

    def out_of_order(body):
        time.sleep(random.random() / 200)
        said = (Message("user", question_in(body)),)
        reply = model(Request(said, 0, body["seed"], closed="logprobs" in body))
        return choice(reply.text, "length") if isinstance(reply, Reply) else reply

    server.otherwise = out_of_order
    graphs = set()
    for run in (1, 8):
        command = ["parse", write_scene(), *served, "-o", f"{run}.json", "--cache-dir", str(run)]
        subprocess.run(
            [sys.executable, "-m", "intel", *command, "--concurrency", str(run)],
            env=os.environ | {"PYTHONHASHSEED": str(run)},
            capture_output=True,
        )
        graphs.add(Path(f"{run}.json").read_bytes())
    assert len(graphs) == 1


def happenings(count):
    return [
        Node(id=f"{n:04}", type="happening", label=f"{n:04}", given=not n) for n in range(count)
    ]


def link(sources, to, modality="likely"):
    ends = tuple(f"{source:04}" for source in sorted(sources))
    kind = "together" if len(ends) == 2 else "then"
    return Edge(id=f"{ends}{to}", type=kind, sources=ends, to=f"{to:04}", modality=modality)


def blocks(nodes, edges):
    """Every node's block, from a graph that took its edges in one at a time."""
    index = Index(ALPHABET, nodes)
    paths = BestPaths(index)
    for edge in edges:
        index.add_edge(edge)
        paths.extend([edge])
    context = Context(replace(graph_of([]), scene=SCENE), paths)
    return {node.id: context.block(node.id) for node in nodes}


any_node = st.integers(0, 6)
any_link = st.builds(
    link,
    st.sets(any_node, min_size=1, max_size=2),
    any_node,
    st.sampled_from(["certain", "likely", "possible"]),
)


@given(st.lists(any_link, min_size=8, max_size=25, unique_by=lambda edge: edge.id), st.randoms())
def test_the_context_block_ignores_the_order_of_insertion(edges, rng):
    nodes = [TANK, *happenings(7)]
    shuffled = (rng.sample(items, len(items)) for items in (nodes, edges))
    assert blocks(*shuffled) == blocks(nodes, edges)


def test_the_context_block_has_its_six_parts():
    edges = [link([0], 1), link([1], 2), link([1], 3), link([2], 4)]
    assert blocks([TANK, *happenings(5)], edges)["0002"] == (
        "Goal: What next?\nScene: A tank stands.\nParticipants: tank\n"
        "Path: 0000 > 0001\nKnown: 0004\nNearby: 0003\n"
    )


def test_the_context_block_does_not_grow_with_the_graph():
    def largest(size):
        chain = [link([n], n + 1) for n in range(size)]
        fan = [link([n], size + 1 + k) for n in (size - 1, size) for k in range(size)]
        return max(map(len, blocks(happenings(2 * size + 1), chain + fan).values()))

    assert largest(200) == largest(10)
