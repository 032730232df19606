"""The examples in the pages on refining and alphabets are what the commands do."""

import re
import shlex
from pathlib import Path

import pytest

from intel.alphabet.load import alphabet_schema
from intel.graph.entries import entries_schema
from tests.checks.test_docs import EXAMPLE, page, write_examples

FILE = re.compile(r"```yaml\n(# (\S+)\n(?s:.*?))```")


def write_files(name):
    write_examples()
    for text, file in FILE.findall(page(name)):
        Path(file).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("name", ["refining.md", "alphabets.md"])
def test_the_examples_are_true(intel, name):
    examples = EXAMPLE.findall(page(name))
    assert examples
    for command, output in examples:
        write_files(name)
        result = intel(*shlex.split(command))
        assert result.out + result.err == output


def test_the_alphabet_written_from_nothing_parses(parse, server):
    write_files("alphabets.md")
    server.otherwise = lambda body: (
        0.9 if "typical" in str(body["messages"][-1]) else ["late parts"]
    )
    assert "late parts" in parse({}, alphabet="projects.yaml").conclusions


@pytest.mark.parametrize(
    ("name", "schema"), [("refining.md", entries_schema), ("alphabets.md", alphabet_schema)]
)
def test_every_key_is_documented(name, schema):
    records = (schema(), *schema()["$defs"].values())
    keys = {key for record in records for key in record.get("properties", ())}
    assert [key for key in keys if not re.search(rf"[`.]{key}`|\b{key}:", page(name))] == []
