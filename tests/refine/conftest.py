from pathlib import Path

import pytest
import yaml

from tests.conftest import Parsed

GRAPH = Path("scene.graph.json")
CRACKS, RUSTS, INK, PEELS = (
    "the tank cracks",
    "the tank rusts",
    "ink runs over the desk",
    "the desk peels",
)
SCRIPT = {
    "faults tank": [CRACKS, RUSTS],
    f"grade {RUSTS}": 0.6,
    f"next {CRACKS}": [INK],
    f"kind {INK}": ["stained surface"],
    "usually stained surface": [PEELS],
}


def write_observations(entries, name="seen.yaml"):
    Path(name).write_text(yaml.safe_dump(list(entries), sort_keys=False), encoding="utf-8")
    return name


def node_of(result, label):
    (node,) = (node for node in result.graph["nodes"] if node["label"] == label)
    return node


def edges_into(result, label):
    return [edge for edge in result.graph["edges"] if edge["to"] == node_of(result, label)["id"]]


@pytest.fixture
def parsed(parse, server):
    """The graph of SCRIPT. The server forgets what it was asked for it."""
    result = parse(SCRIPT)
    server.bodies.clear()
    return result


@pytest.fixture
def refine(intel):
    """Refines GRAPH in place. Whatever is written must be valid, and a finding writes nothing."""

    def run(*entries, flags=()):
        before = GRAPH.read_bytes()
        observe = ["--observe", write_observations(entries)] if entries else []
        result = Parsed(**vars(intel("refine", GRAPH, *observe, *flags)), path=GRAPH)
        if "Wrote" not in result.err:
            assert GRAPH.read_bytes() == before
        checked = intel("validate", GRAPH)
        assert checked.code == 0, checked.out
        return result

    return run
