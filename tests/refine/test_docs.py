"""The examples in the pages on reviewing and alphabets are what the commands do."""

import re
import shlex
from pathlib import Path

import pytest

from tests.checks.test_docs import EXAMPLE, page, write_examples
from tests.conftest import ROOT

FILE = re.compile(r"```yaml\n(# (\S+)\n(?s:.*?))```")


def write_files(name):
    write_examples()
    for text, file in FILE.findall(page(name)):
        Path(file).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("name", ["reviewing.md", "alphabets.md"])
def test_the_examples_are_true(intel, name):
    examples = EXAMPLE.findall(page(name))
    assert examples
    for command, output in examples:
        write_files(name)
        result = intel(*shlex.split(command))
        assert (result.out + result.err).startswith(output.removesuffix("...\n"))


def test_the_alphabet_written_from_nothing_parses(parse, server):
    server.otherwise = lambda body: (
        0.9 if "typical" in str(body["messages"][-1]) else ["late parts"]
    )
    assert "late parts" in parse({}, alphabet=str(ROOT / "docs/projects.yaml")).conclusions
