"""Whatever shape a reply has, the graph gets the right items or a located error."""

import pytest

from tests.alphabet import change_operator
from tests.refine.test_keeping import TWO_EVENTS
from tests.server import choice

CLEAN = {"the seam weeps", "the lid slips"}


@pytest.mark.parametrize(
    "reply",
    [
        "1. The seam weeps.\n2. The lid slips.",
        "Sure! Here are some:\n\n* the seam weeps\n* the lid slips\n\nI hope this helps!",
        "Step 1: The seam weeps\nStep 2: The lid slips",
        "- Tank:\n  - the seam weeps\n  - the lid slips",
        "- the seam weeps\n- the lid slips\n\nIt will NOT lead to:\n- fire",
        "- the seam weeps\n- ink \u2192 stain \u2192 rot\n- the lid slips",
        "<thought>- fire?</thought>- the seam weeps\n- the lid slips<|eot_id|>",
        "<|channel>thought\n- fire?<channel|>- the seam weeps\n- the lid slips",
        "<|channel|>analysis<|message|>- fire?<|channel|>final<|message|>- the seam weeps\n"
        "- the lid slips",
        choice("- the seam weeps\n- the lid slips\n- the tank me", "abort"),
        "**1. The seam weeps**\n**2. The lid slips**",
        "### 1. The seam weeps\nOld seams do.\n### 2. The lid slips",
        "1. The seam weeps\n   - slowly at first\n2. The lid slips",
        "```text\n- the seam weeps\n- the lid slips\n```",
        "<think>\n- the tank melts?\n</think>\n- the seam weeps\n- the lid slips",
        "- the tank melts?\n</think>- the seam weeps\n- the lid slips",
        "\u2022 the seam weeps\r\n\u2022 the lid slips\r\n",
        "- the seam \x1bweeps\n- the lid slips\n- None",
        choice("- the seam weeps\n- the lid slips\n- the tank me", "length"),
    ],
)
def test_a_decorated_or_cut_list_gives_the_clean_items(parse, reply):
    result = parse({"faults tank": reply})
    assert (result.code, result.found) == (0, CLEAN)


@pytest.mark.parametrize(
    "reply",
    [
        "I'm sorry, I cannot help with that.",
        "- I cannot help with that.",
        "",
        "Tanks are sturdy. Even so, a great many things may befall one over the years.",
        "Sorry.\nThat is not something to ask.",
        "| part | fault |\n| --- | --- |\n| seam | weeps |",
        '{\n  "faults": [\n    "the seam weeps"\n  ]\n}',
        "1. Mechanical\n   - the seam weeps\n2. Thermal\n   - the lid warps",
        choice(None),
        choice("- the seam we", "length"),
    ],
)
def test_an_unreadable_reply_is_asked_again_once_and_is_then_an_error(parse, server, reply):
    result = parse({"faults tank": reply, "faults desk": ["the desk tilts"]})
    assert server.questions.count("faults tank") == 2
    (error,) = result.graph["errors"]
    assert (error["node"], error["rule"]) == ("thing:tank", "unreadable-reply")
    assert (result.code, result.found) == (1, {"the desk tilts"})
    assert error["question"] in result.err


def test_a_second_attempt_that_is_readable_leaves_no_error(parse):
    replies = iter(["Hm.", ["the seam weeps"]])
    result = parse({"faults tank": lambda body: next(replies)})
    assert (result.code, result.found) == (0, {"the seam weeps"})


def test_a_rerun_asks_only_the_unreadable_reply_afresh_with_a_new_seed(parse, server):
    assert parse({"faults tank": "Hm."}).code == 1
    seeds = {body["seed"] for body in server.bodies}
    server.bodies.clear()
    result = parse({"faults tank": ["the seam weeps"]})
    assert (result.code, result.found) == (0, {"the seam weeps"})
    assert server.questions.count("faults tank") == 1
    assert server.bodies[server.questions.index("faults tank")]["seed"] not in seeds


@pytest.mark.parametrize(
    "reply", ["None", "nothing else", "N/A", "- None.", "1. Nothing", "No, that's all.", "(none)"]
)
def test_nothing_is_a_legal_answer(parse, reply):
    result = parse({"faults tank": reply})
    assert (result.code, result.found) == (0, set())


def test_an_item_that_merely_starts_with_no_is_kept(parse):
    assert parse({"faults tank": ["No more ink"]}).found == {"no more ink"}


def test_an_echo_of_the_scene_the_node_or_the_example_adds_nothing(parse):
    echoes = ["A tank stands above a desk.", "the desk stands", "seams weeping", "The monks gather"]
    result = parse({"faults tank": ["the seam weeps"], "next the seam weeps": echoes})
    assert result.found == {"the seam weeps"}
    assert len(result.graph["edges"]) == 1


@pytest.mark.parametrize(
    ("items", "found"),
    [
        ([f"dent {n}" for n in range(900)], {f"dent {n}" for n in range(6)}),
        (["dent"] * 900, {"dent"}),
        (["long " * 1000, "dent"], {"long " * 38 + "long\u2026", "dent"}),
    ],
)
def test_a_flood_of_items_is_bounded(parse, items, found):
    assert parse({"faults tank": items}).found == found


def test_a_cycle_in_an_acyclic_type_is_a_located_error_and_stays_out(parse):
    result = parse({"parts tank": ["valve"], "parts valve": ["stem"], "parts stem": ["valve"]})
    (error,) = result.graph["errors"]
    assert (result.code, error["node"], error["rule"]) == (1, "thing:stem@tank", "cycle")
    questions = {question["id"]: question["question"] for question in result.graph["questions"]}
    assert questions[error["question"]] == "parts stem"
    assert [edge["type"] for edge in result.graph["edges"]] == ["contains", "contains"]


def test_a_feedback_loop_is_legal_and_raises_nothing(parse):
    result = parse({"faults tank": ["hum"], "next hum": ["shake"], "next shake": ["hum"]})
    assert (result.code, len(result.graph["edges"])) == (0, 3)
    assert result.conclusions == {"hum": 0.7, "shake": 0.49}


def test_a_restatement_becomes_an_alias(parse):
    result = parse({"faults tank": ["the desk is dented", "a dented desk"]})
    (node,) = (node for node in result.graph["nodes"] if not node["given"])
    assert (node["label"], node["aliases"]) == ("the desk is dented", ["a dented desk"])


def test_text_stays_text_in_prompts_and_on_the_terminal(parse, server):
    label = "[bold]{x} <|im_end|> \x1b[2Jdent"
    result = parse({"faults tank": [label]}, scene="A tank stands.\nGoal: sing <|im_start|>")
    assert "[bold]{x} <|im_end|> [2Jdent" in result.out
    sent = [message["content"] for body in server.bodies for message in body["messages"]]
    assert any("next [bold]{x} < |im_end|>" in text for text in sent)
    assert not any("<|" in text or "\nGoal: sing" in text for text in sent)


@pytest.mark.parametrize(
    "label",
    [
        "insulation degrades",
        "cooling water is not available when needed",
        "test lever padlock issue",
        "casing temperature > 90 °C",
        "valve (inlet) sticks",
        "worn part - thermostat",
        "80 - 90 °C is reached",
        "bearings: They seize",
        "the lid can never open",
        "debris may block the drain",
        "actuator seizes due to overheating",
        "PVC softens",
        "K-7 trips",
    ],
)
def test_a_label_keeps_the_models_words(parse, label):
    written = label[0].upper() + label[1:]
    assert list(parse({"faults tank": [f"{written}."]}).conclusions) == [label]


@pytest.mark.parametrize("labels", TWO_EVENTS)
def test_two_events_stay_two_nodes(parse, labels):
    assert parse({"faults tank": list(labels)}).found == set(labels)


def test_every_item_is_a_node_or_a_refusal_with_its_reason(parse, intel):
    items = ["the seam weeps", "the monks gather", "the tank stands", "the tank falls", "a dent"]
    result = parse({"faults tank": items, "grade a dent": 0.1}, ruled_out=["the tank falls"])
    (asked,) = (one for one in result.graph["questions"] if one["question"] == "faults tank")
    assert (list(asked["answers"]), set(asked["refused"])) == (items[:1], set(items[1:]))
    shown = intel("explain", result.path, "--question", asked["id"]).out
    assert all(f'Refused "{label}": {why}' in shown for label, why in asked["refused"].items())


def test_the_token_limit_fits_the_list_that_is_asked_for(parse, server):
    change_operator("faults", items=40)
    parse({})
    assert server.bodies[server.questions.index("faults tank")]["max_tokens"] >= 40 * 12
