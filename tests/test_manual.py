"""The manual says what the product does."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

from docs import write_commands, write_formats
from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
GENERATED = {"commands.md": write_commands, "formats.md": write_formats}


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", GENERATED)
def test_the_generated_reference_is_current(page):
    assert text_of(f"docs/{page}") == GENERATED[page].reference(), "Run `make generated`."


def test_the_written_manual_is_short():
    written = (page for page in PAGES if page.name not in GENERATED)
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in written) <= 12_000


def test_a_schema_explains_its_keys_to_an_editor(intel):
    keys = json.loads(intel("schema", "scene").out)["properties"]
    assert [name for name, key in keys.items() if "description" not in key] == []


@pytest.mark.parametrize("group", [[], ["alphabet"]])
def test_no_summary_of_a_command_is_cut_short(intel, group):
    _, listed = intel(*group, "--help").out.split("Commands:")
    assert "..." not in listed


def test_every_help_has_an_example():
    assert [name for name, text in write_commands.helps().items() if "Example" not in text] == []


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of("README.md")
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize("page", ["README.md", "docs/parsing.md"])
def test_output_shown_for_the_samples_is_true(intel, page):
    shutil.copytree(ROOT / "samples", "samples")
    examples = re.findall(r"```console\n\$ intel (.*)\n((?s:.*?))```", text_of(page))
    assert examples
    for command, shown in examples:
        assert intel(*shlex.split(command)).out.startswith(shown.removesuffix("...\n"))


def test_the_example_scene_is_valid(intel):
    scene = re.search(r"(?s)```yaml\n(.*?)```", text_of("docs/scenes.md"))[1]
    Path("cellar.yaml").write_text(scene, encoding="utf-8")
    assert intel("validate", "cellar.yaml").code == 0
