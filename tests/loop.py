"""Running the loop through the library, against a script for the questions of `terse.yaml`."""

from dataclasses import dataclass
from pathlib import Path

import intel
from intel.files.json_file import canonical_json
from tests.conftest import SCENE


@dataclass
class Run:
    graph: intel.Graph
    model: intel.ScriptedModel

    @property
    def found(self):
        """The labels of the nodes that were not given."""
        return {node.label for node in self.graph.nodes if not node.given}

    @property
    def conclusions(self):
        """Label to confidence, best first."""
        labels = {node.id: node.label for node in self.graph.nodes}
        return {labels[one.node]: one.confidence for one in self.graph.conclusions}

    @property
    def questions(self):
        return self.model.questions

    def request(self, question):
        return self.model.requests[self.questions.index(question)]

    def node(self, label):
        (node,) = (node for node in self.graph.nodes if node.label == label)
        return node

    def edges(self, edge_type):
        return [edge for edge in self.graph.edges if edge.type == edge_type]


def run(script, **keywords):
    """Parses SCENE, with any keys changed. Dry rounds stop nothing, and the graph must be valid."""
    model = intel.ScriptedModel(script)
    graph = intel.parse(**SCENE | {"dry_rounds": 100} | keywords, model=model)
    Path("run.json").write_bytes(canonical_json(graph))
    assert [str(one) for one in intel.validate("run.json") if one.severity == "error"] == []
    return Run(graph, model)
