"""Files of format 1, as those of format 2. No other code knows the old format.

The data is not checked yet, so whatever is malformed is passed on for the schema to report.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

Data = dict[str, Any]

_MALFORMED = (AttributeError, LookupError, TypeError, ValueError)
_RETIRED = {
    "grading": ("setting_cutoffs", "vote_odds"),
    "wording": ("same", "temperature", "completeness_temperature"),
}
_SAMPLES_FOR_VOTES = 4


def is_old(data: object) -> bool:
    return isinstance(data, dict) and data.get("format") == 1


def released_version(built_in: Path) -> Path:
    """An old extension may refer to anything that its built-in alphabet had at the time."""
    return built_in.parent / "format-1" / built_in.name


def upgrade_graph(graph: Data) -> None:
    graph["format"] = 2
    if is_old(graph.get("alphabet")):
        upgrade_alphabet(graph["alphabet"])
    with suppress(*_MALFORMED):
        graph["frame"] = _frame(graph)


def upgrade_alphabet(alphabet: Data) -> None:
    alphabet["format"] = 2
    for section, keys in _RETIRED.items():
        for key in keys:
            with suppress(*_MALFORMED):
                del alphabet[section][key]
    for manner in ("lists", "verdicts"):
        with suppress(*_MALFORMED):
            del alphabet["wording"][manner]["telltales"]
    with suppress(*_MALFORMED):
        for operator in alphabet["operators"].values():
            _upgrade_operator(operator)
    if "extends" in alphabet:
        with suppress(*_MALFORMED):
            wording = alphabet["wording"]
            wording["frame"] = {"cues": {"causes": wording.pop("causes_cues")}}
    else:
        with suppress(*_MALFORMED):
            wording, frame = alphabet["wording"], _frame_questions()
            cues = frame["cues"] | {"causes": wording.pop("causes_cues")}
            wording["frame"] = frame | {"cues": cues}
            alphabet["operators"] = dict(_goal_operators(alphabet)) | alphabet["operators"]


def _upgrade_operator(operator: Data) -> None:
    if str(operator.pop("aimed", "")).casefold() in ("true", "1"):
        operator["aimed"] = "victim"
    for step in filter(None, (operator, operator.get("down"))):
        step.pop("if_participant", None)
        if step.get("votes"):
            step["samples"] = _SAMPLES_FOR_VOTES


def _goal_operators(alphabet: Data) -> Iterator[tuple[str, Data]]:
    """The goal itself, asked as the alphabet's foremost question for each kind of start is."""
    roles, operators = alphabet["roles"], alphabet["operators"]
    plain = [
        operators[name]
        for name in sorted(operators, key=lambda name: (-operators[name].get("priority", 1), name))
        if operators[name]["kind"] == "expand"
        and operators[name]["answers"] in roles["conclusions"]
        and not (operators[name].get("aimed") or operators[name].get("then"))
    ]
    starts = {"faults": "participant", "effects": "fact", "causes": "fact"}
    for kind, role in starts.items():
        direction = "causes" if kind == "causes" else "effects"
        fitting = [
            o for o in plain if roles[role] in o["asked_of"] and direction in o["directions"]
        ]
        own = {"asked_of": [roles[role]], "directions": [direction], "only": "subject"}
        for model in fitting[:1]:
            yield (
                f"goal-{kind}",
                model | own | {"question": "{goal}", "general": False, "priority": 1},
            )


@cache
def _frame_questions() -> Any:
    import yaml  # slow to import, and only old files need it

    text = files("intel.alphabets").joinpath("physical.yaml").read_text(encoding="utf-8")
    return yaml.safe_load(text[text.index("\nwording:") :])["wording"]["frame"]


def _frame(graph: Data) -> Data:
    """The participants that the goal names, and the other given nodes that were asked about."""
    from intel.labels.mentions import Participants

    given = {node["id"]: node for node in graph["nodes"] if node.get("given")}
    role = graph["alphabet"]["roles"]["participant"]
    names = Participants(node["label"] for node in given.values() if node["type"] == role)
    scene = graph["scene"]
    subject = names.mentioned(scene["goal"]) if scene["direction"] == "effects" else ()
    asked = sorted(given.keys() & {question["node"] for question in graph.get("questions", ())})
    others = [name for name in asked if given[name]["label"] not in subject]
    return {"subject": list(subject), "starts": others or asked}
