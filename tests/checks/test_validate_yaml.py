"""Scenes and alphabets, as people type them."""

from pathlib import Path

import pytest

from intel.alphabet.load import load_alphabet
from intel.graph.scene import load_scene
from tests.checks.test_validate import edit, findings, line_with

SCENE = "scene: A tank stands above a desk.\ngoal: What can go wrong?\n"
EXTENSION = "format: 1\nname: more\nversion: 2\nextends: terse.yaml\n"


def write(text, name="file.yaml"):
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def test_words_stay_as_they_were_typed(intel):
    path = write(
        f"\ufeff{SCENE}participants: [no, on, 1.10, 2024-13-45, 010, été]\n".replace("\n", "\r\n")
    )
    assert intel("validate", path).code == 0
    assert load_scene(path).participants == ("no", "on", "1.10", "2024-13-45", "010", "été")


def test_all_of_a_scenes_findings_come_in_one_pass(intel):
    path = write(f"{SCENE}goal: Why?\nfcts: [a]\nsettings: {{budget: 0}}\nalphabet: phisical\n")
    found = findings(intel, path)
    assert [(one["line"], one["rule"]) for one in found] == [
        (3, "duplicate-key"),
        (4, "schema"),
        (5, "schema"),
        (6, "no-alphabet"),
    ]
    assert "Did you mean `facts`?" in found[1]["message"]
    assert "Did you mean `physical`?" in found[3]["message"]


def test_a_scene_with_both_its_keys_misspelt_is_still_a_scene(intel):
    assert "Did you mean `scene`?" in intel("validate", write("Scene: a\nGoal: b\n")).out


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("likely: 0.7", "likely: 1.5", "schema"),
        ("rare: 0.15", "rare: 0", "schema"),
        ("  kind: {}", "  kind: {}\n  two words: {}", "schema"),
        ("question: next {node}", "question: next {nod}", "bad-template"),
        ("question: next {node}", "question: next {node", "bad-template"),
        ("gives: then", "gives: than", "unknown-name"),
    ],
)
def test_a_fault_in_an_alphabet_is_found_on_its_line(intel, old, new, rule):
    edit("terse.yaml", old, new)
    found = [(one["rule"], one["line"]) for one in findings(intel, "terse.yaml")]
    assert found == [(rule, line_with("terse.yaml", new.splitlines()[-1]))]


def test_a_schema_fault_in_an_alphabet_hides_no_other(intel):
    edit("terse.yaml", "likely: 0.7", "likely: often")
    edit("terse.yaml", "edge: suffers", "edge: contains")
    found = [(one["rule"], one["line"]) for one in findings(intel, "terse.yaml")]
    assert found == [
        ("schema", line_with("terse.yaml", "often")),
        ("bad-operator", line_with("terse.yaml", "  faults:")),
    ]


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (EXTENSION.replace("terse", "file"), 4, "extends itself"),
        (f"{EXTENSION}modalities:\n  likely: 0.9\n", 6, "inherited as `0.7`"),
    ],
)
def test_an_extension_only_adds(intel, text, line, said):
    (found,) = findings(intel, write(text))
    assert (found["rule"], found["line"]) == ("bad-extension", line)
    assert said in found["message"]


def test_an_extension_may_fill_a_role_that_was_left_open():
    assert (
        load_alphabet(write(f"{EXTENSION}roles: {{prevention: then}}\n")).roles.prevention == "then"
    )


def test_an_alphabets_fault_is_told_once_however_many_scenes_use_it(intel):
    edit("terse.yaml", "likely: 0.7", "likely: 7")
    for name in ("a.yaml", "b.yaml"):
        write(f"{SCENE}alphabet: terse.yaml\n", name)
    assert [one["file"] for one in findings(intel, ".")] == ["terse.yaml"]


BOMB = "".join(f"k{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 9))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SCENE + "#" * 2**20, "1 MB"),
        (f"{SCENE}k0: &a0 word\n{BOMB}", "100,000 values"),
        (f"{SCENE}facts: {'[' * 65}{']' * 65}", "64 deep"),
        (f"{SCENE}facts: {'[' * 600}{']' * 600}", "64 deep"),
        (f"{SCENE}facts: &loop [*loop]", "alias loops"),
        (f"scene: {'a' * 20_001}\ngoal: Why?", "20,000 characters"),
        (f"{SCENE}facts: [{'a' * 201}]", "200 characters"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_a_file_past_a_limit_is_refused(intel, text, said):
    result = intel("validate", write(text))
    assert result.code in (1, 2)
    assert said in result.out


def test_each_row_of_a_table_is_a_scene(intel):
    rows = ["scene,goal,budget", "A tank.,Why?,20", "A desk.,Why?,lots", "A, B,Why?,20", "A pen.,,"]
    found = findings(intel, write("\n".join(rows), "scenes.csv"))
    assert [(one["line"], one["rule"]) for one in found] == [
        (3, "schema"),
        (4, "syntax"),
        (5, "schema"),
    ]


def test_a_scene_saved_as_utf_16_is_not_passed_over(intel):
    Path("scene.yaml").write_text(SCENE, encoding="utf-16")
    result = intel("validate", ".")
    assert result.code == 2
    assert "Save it as UTF-8" in result.out


def test_escaped_halves_of_a_character_are_joined_or_dropped(intel):
    assert load_scene(write(SCENE + r'facts: ["hot \ud83d\udd25"]')).facts == ("hot \U0001f525",)
    assert findings(intel, write(SCENE + r'"a\ud800": b'))[0]["pointer"] == ["a"]
