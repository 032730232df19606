"""What reaches a terminal, a pipe, a code host and git."""

import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

from tests.checks.graphs import as_data, chain, edge, graph_of, node, saved, saved_data
from tests.conftest import ROOT

INTEL = [sys.executable, "-m", "intel"]
HOSTILE = [
    "[bold]loud[/b] :fire:",
    "</script><b>x</b> &amp;",
    r"""a "quoted" \N | pipe `tick` *star* [link](x) $1$""",
    "::error file=x::boo %0A",
    "{x} =1+1 @someone #12",
]


def run(*arguments, environment=(), **options):
    options = {"capture_output": "stdout" not in options} | options
    return subprocess.run([*INTEL, *arguments], env=os.environ | dict(environment), **options)


@pytest.mark.parametrize("label", HOSTILE)
def test_a_label_stays_text(intel, label):
    graph = graph_of([edge("start", "a"), edge("a", "b")], [node("a", label=label, given=True)])
    name, empty = saved(graph), saved(graph_of([]), "empty.graph.json")
    for arguments in (("explain", name), ("explain", name, "a"), ("diff", empty, name)):
        out = intel(*arguments).out
        assert label in out
        assert not re.search(r"(?m)^\s*::", out)
    markdown = intel("diff", empty, name, "--format", "markdown").out
    inline = [
        token.children for token in MarkdownIt().enable("table").parse(markdown) if token.children
    ]
    assert {child.type for children in inline for child in children} <= {"text", "html_inline"}
    assert label in [children[0].content.replace("\u2060", "") for children in inline]
    assert not re.search(r"[@#]\w", markdown)


def test_escape_codes_and_line_breaks_reach_no_output(intel):
    name = "a\x1b[2J\u202e\n::error::b"
    broken = saved_data(as_data(graph_of([], [node(name)])), "broken.graph.json")
    sound = saved(graph_of([edge("start", name)]))
    for arguments in (
        ("validate", broken),
        ("explain", sound),
        ("explain", sound, "--context", name),
        ("diff", "/dev/null", sound),
        ("diff", "/dev/null", sound, "--format", "markdown"),
        ("diff", "--textconv", sound),
    ):
        assert not re.search("\x1b|\u202e|\n::", intel(*arguments).out)
    assert len(intel("validate", broken, "--format", "github").out.splitlines()) == 1


def test_annotations_escape_the_file_and_the_message(intel):
    name = saved(graph_of([], [node("100%")]), "a,b: c.graph.json")
    out = intel("validate", Path(name).resolve(), "--format", "github").out
    assert re.fullmatch(
        r"::error file=a%2Cb%3A c.graph.json,line=\d+,title=unjoined-node::100%25: .*\n", out
    )


def test_sarif_has_what_code_scanning_needs(intel):
    name = saved(graph_of([], [node("[a]{0}")]), "my pump.graph.json")
    result = intel("validate", name, "absent.graph.json", "--format", "sarif")
    log = json.loads(result.out)
    (only,) = log["runs"]
    rules = {rule["id"]: rule for rule in only["tool"]["driver"]["rules"]}
    assert log["version"] == "2.1.0"
    assert '""' not in result.out
    for found in only["results"]:
        assert rules[found["ruleId"]].keys() >= {"shortDescription", "fullDescription", "help"}
        assert found["locations"][0]["physicalLocation"]["region"]["startLine"] >= 1
    first = only["results"][0]
    assert first["message"]["text"].startswith(r"\[a\]{{0}}: ")
    assert first["locations"][0]["physicalLocation"]["artifactLocation"] == {
        "uri": "my%20pump.graph.json"
    }


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["validate", "broken.graph.json"], 1),
        (["validate", "g.graph.json"], 0),
        (["explain", "g.graph.json", "--format", "json"], 0),
        (["diff", "/dev/null", "g.graph.json"], 0),
    ],
)
def test_a_closed_pipe_ends_quietly_with_the_commands_own_code(arguments, code):
    saved(chain(500))
    saved(graph_of([], [node("loner")]), "broken.graph.json")
    reading, writing = os.pipe()
    os.close(reading)
    result = run(*arguments, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (code, b"")


@pytest.mark.parametrize("no_color", ["", "1"])
def test_a_terminal_gets_styles_unless_it_asks_for_none(no_color):
    name = saved(graph_of([edge("start", HOSTILE[0])]))
    ours, theirs = pty.openpty()
    run("explain", name, stdout=theirs, environment={"NO_COLOR": no_color, "TERM": "xterm"})
    os.close(theirs)
    shown = os.read(ours, 4096).decode()
    os.close(ours)
    assert HOSTILE[0] in shown
    assert ("\x1b[" in shown) == (not no_color)


def test_a_locale_without_utf_8_changes_no_file_and_no_json():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    graph = graph_of([edge("start", "плесень")])
    name = saved_data(as_data(graph) | {"conclusions": []}, "é.graph.json")
    fixed = run("validate", name, "--fix", "--format", "json", environment=ascii_only)
    assert json.loads(fixed.stdout)["files"] == [{"file": name, "kind": "graph", "fixed": True}]
    assert Path(name).read_bytes() == Path(saved(graph)).read_bytes()
    assert rb"\u043f" in run("explain", name, environment=ascii_only).stdout
    assert (
        "плесень"
        in run("explain", name, "--format", "json", environment=ascii_only).stdout.decode()
    )


@pytest.mark.parametrize(
    "arguments", [["validate"], ["diff", "/dev/null"], ["explain"], ["explain", "--context", "a"]]
)
def test_checks_load_no_model_and_nothing_slow(arguments):
    name = saved(graph_of([edge("start", "a")]))
    result = run(*arguments, name, environment={"PYTHONPROFILEIMPORTTIME": "1"}, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert result.returncode == 0
    assert "msgspec" in loaded
    assert loaded.isdisjoint({"openai", "xllamacpp", "intel.models", "rich", "yaml", "jsonschema"})


def test_git_shows_a_graph_as_lines_and_survives_a_broken_one():
    def git(*arguments):
        settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}
        own = {key: value for key, value in os.environ.items() if not key.startswith("GIT_")}
        return subprocess.check_output(["git", *arguments], env=own | settings, text=True)

    git("init", "--quiet")
    git("config", "diff.intel.textconv", f"'{sys.executable}' -m intel diff --textconv")
    Path(".gitattributes").write_text("*.graph.json diff=intel\n")
    git("add", name := saved(graph_of([edge("start", "leak")])))
    saved(graph_of([edge("start", "leak", "rare")]))
    assert re.findall(r"(?m)^[+-]\w.*", git("diff")) == [
        '-conclusion "leak": 0.7',
        '+conclusion "leak": 0.15',
        '-link "start" then "leak" [likely]',
        '+link "start" then "leak" [rare]',
    ]
    Path(name).write_text("<<<<<<< HEAD\n")
    assert "+<<<<<<< HEAD" in git("diff")


def test_each_pre_commit_hook_runs_on_a_graph(intel):
    name = saved(graph_of([], [node("loner")]))
    for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text()):
        assert re.search(hook["files"], name)
        assert "[unjoined-node]" in intel(*hook["entry"].split()[1:], name).out
