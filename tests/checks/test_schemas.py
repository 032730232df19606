"""The published JSON Schemas."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.checks.graphs import as_data, grown
from tests.conftest import ROOT, SCENE, TERSE


def published(kind):
    return (ROOT / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8")


def accepts(kind, data):
    return Draft202012Validator(json.loads(published(kind))).is_valid(data)


@pytest.mark.parametrize("kind", ["graph", "alphabet", "scene", "observations"])
def test_the_published_copy_is_current(intel, kind):
    Draft202012Validator.check_schema(json.loads(published(kind)))
    assert published(kind) == intel("schema", kind).out, "Run `make generated`."


def test_they_accept_our_files_and_refuse_an_unknown_key():
    files = {
        "graph": as_data(grown(Random(0))),
        "alphabet": yaml.safe_load(TERSE.read_text()),
        "scene": SCENE,
    }
    for kind, data in files.items():
        assert accepts(kind, data)
        assert not accepts(kind, data | {"colour": "red"})


@pytest.mark.parametrize(
    ("entry", "is_valid"),
    [
        ({"target": "a", "verdict": "refuted", "note": None}, True),
        ({"from": ["a", "b"], "type": "t", "to": "c", "modality": "rare"}, True),
        ({"verdict": "refuted"}, False),
        ({"fact": "a", "same_as": "b"}, False),
        ({"target": "a", "colour": "red"}, False),
    ],
)
def test_observations_get_the_same_answer_from_the_schema_and_validate(intel, entry, is_valid):
    Path("seen.jsonl").write_text(json.dumps(entry))
    assert accepts("observations", [entry]) == is_valid
    assert intel("validate", "seen.jsonl").code == (not is_valid)


def test_only_an_extension_may_leave_out_what_it_inherits():
    partial = {"format": 2, "name": "more", "version": 2, "roles": {"conclusions": ["thing"]}}
    assert accepts("alphabet", partial | {"extends": "terse.yaml"})
    assert not accepts("alphabet", yaml.safe_load(TERSE.read_text()) | partial)
