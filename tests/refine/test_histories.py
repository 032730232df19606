"""Whatever commands follow, all that a person has entered stays, on the event that they meant."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from tests.conftest import write_scene
from tests.refine.conftest import GRAPH, write_observations
from tests.refine.test_keeping import TWO_EVENTS

EVENTS = [label for pair in TWO_EVENTS[:4] for label in pair]


class History:
    """Each entry has a token of its own, so it can be looked for later."""

    def __init__(self, seed, intel, server, served):
        self.random, self.intel, self.server, self.served = Random(seed), intel, server, served
        self.count = 0
        self.notes, self.nodes, self.files = {}, {}, {}

    def token(self):
        self.count += 1
        return f"entry {self.count}"

    def run(self, *arguments, codes=(0,)):
        result = self.intel(*arguments)
        assert result.code in codes, result.err + result.out

    def events(self):
        nodes = json.loads(GRAPH.read_bytes())["nodes"]
        return [node for node in nodes if node["label"] in EVENTS]

    def parse(self, *flags):
        """The model finds other events each time, some of them lookalikes of the earlier ones."""
        self.server.script = {"faults tank": self.random.sample(EVENTS, 4)}
        write_scene(facts=[f"it is day {self.count}"])
        fresh = ["--cache-dir", self.token()]
        self.run(
            "parse", "scene.yaml", *self.served, *fresh, *flags, codes=(0,) if flags else (0, 2)
        )
        write_scene(facts=json.loads(GRAPH.read_bytes())["scene"]["facts"])

    def force(self):
        self.parse("--force")

    def take_over(self):
        self.parse("--from", GRAPH)

    def refine(self):
        node, note = self.random.choice(self.events()), self.token()
        self.notes[note] = node["label"]
        self.run(
            "refine", GRAPH, "--observe", write_observations([{"target": node["id"], "note": note}])
        )

    def edit(self):
        data, label = json.loads(GRAPH.read_bytes()), self.token()
        source = self.random.choice(self.events())
        link = {"type": "then", "from": [source["id"]], "to": label, "modality": "rare"}
        data["nodes"].append({"id": label, "type": "happening", "label": label})
        data["edges"].append(link | {"id": f"to {label}"})
        self.nodes[label] = source["label"]
        GRAPH.write_text(json.dumps(data))

    def fix(self):
        self.run("validate", GRAPH, "--fix")

    def export(self):
        sheet = Path(self.random.choice(["a.csv", "b.csv"]))
        self.run("export", GRAPH, "-o", sheet, codes=(2,) if sheet in self.files else (0,))
        self.files[sheet] = sheet.read_bytes() + self.token().encode()
        sheet.write_bytes(self.files[sheet])

    def merge(self):
        shutil.copy(GRAPH, "base")
        self.random.choice([self.refine, self.edit, self.force])()
        shutil.copy(GRAPH, "theirs")
        shutil.copy("base", GRAPH)
        self.random.choice([self.refine, self.edit])()
        self.run("merge", "base", GRAPH, "theirs")

    def check(self):
        data = json.loads(GRAPH.read_bytes())
        labels = {node["id"]: node["label"] for node in data["nodes"]}
        notes = [one for one in data["observations"] if "note" in one]
        assert {
            one["note"]: labels.get(one["target"], one["node"]["label"]) for one in notes
        } == self.notes
        links = {(labels[e["to"]], labels[e["from"][0]]) for e in data["edges"]}
        sketches = [one["edge"] for one in data["observations"] if "edge" in one]
        links |= {(one["to"]["label"], one["from"][0]["label"]) for one in sketches}
        assert {link for link in links if link[0] in self.nodes} == self.nodes.items()
        assert all(path.read_bytes() == content for path, content in self.files.items())


@pytest.mark.parametrize("seed", range(12))
def test_any_run_of_commands_keeps_what_people_entered(intel, server, served, seed):
    history = History(seed, intel, server, served)
    history.force()
    steps = ["parse", "force", "take_over", "refine", "edit", "fix", "export", "merge"]
    for step in history.random.choices(steps, k=10):
        getattr(history, step)()
        history.check()
