"""Imports point one way, and only the command line touches the process."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

import intel
from tests.conftest import ROOT

LAYERS = [
    {"text", "findings", "progress"},
    {"errors"},
    {"files", "labels"},
    {"migration"},
    {"alphabet"},
    {"graph", "models"},
    {"interrogation", "refinement"},
    {"reports"},
    {"worksheets"},
    {"runs"},
    {"api"},
    {"mcp"},
    {"cli"},
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names}
STAGES = ["scene", "asking", "framing", "admitting", "weighing", "evidence", "choosing", "loop"]
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "intel").rglob("*.py")
    if path.parent.name != "intel" or not path.name.startswith("__")
}


def imported_by(module):
    """Inside functions too, but not for types alone."""
    pending, names = [ast.parse(SOURCES[module].read_text(encoding="utf-8"))], set()
    while pending:
        match node := pending.pop():
            case ast.If(test=ast.Name("TYPE_CHECKING")):
                continue
            case ast.ImportFrom():
                inner = {f"{node.module}.{one.name}" for one in node.names}
                names |= inner & SOURCES.keys() or {node.module}
            case ast.Import():
                names |= {one.name for one in node.names}
        pending += ast.iter_child_nodes(node)
    return names & SOURCES.keys()


IMPORTS = {module: imported_by(module) for module in SOURCES}


def test_a_package_imports_only_those_below_it():
    upward = [
        (module, other)
        for module, others in IMPORTS.items()
        for other in others
        if (own := module.split(".")[1]) != (its := other.split(".")[1])
        and LEVELS[its] >= LEVELS[own]
    ]
    assert upward == []


def test_a_stage_of_the_parse_imports_no_later_one():
    stages = {
        module: STAGES.index(module.split(".")[2])
        for module in SOURCES
        if module.startswith("intel.interrogation.")
    }
    upward = [
        (module, other)
        for module, stage in stages.items()
        for other in IMPORTS[module] & stages.keys()
        if stages[other] > stage
    ]
    assert upward == []


def test_no_modules_import_each_other_in_a_circle():
    assert len(list(TopologicalSorter(IMPORTS).static_order())) == len(SOURCES)


def test_only_the_command_line_prints_exits_or_changes_the_process():
    forbidden = re.compile(
        r"\b(?:print\(|typer|sys\.exit|signal\.|os\.chdir|logging\.(?:disable|basicConfig)"
        r"|environ(?:\.pop|\.update|\.setdefault|\[.*\] =))"
    )
    below = (path for module, path in SOURCES.items() if not module.startswith("intel.cli"))
    assert [path for path in below if forbidden.search(path.read_text(encoding="utf-8"))] == []


def test_importing_the_package_loads_nothing_else():
    code = "import sys; had = set(sys.modules); import intel; print(*sys.modules.keys() - had)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"intel"}
    assert [name for name in loaded if name.startswith("intel.")] == []


@pytest.mark.parametrize("name", intel.__all__)
def test_each_public_name_is_there_and_in_the_manual(name):
    assert getattr(intel, name).__name__ == name
    assert re.search(rf"\b{name}\b", (ROOT / "docs/python.md").read_text(encoding="utf-8"))
