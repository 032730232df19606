"""Whatever shape a reply has, the graph gets the right items or a located error."""

import pytest

from intel.interrogation.labels import label_from
from intel.interrogation.merging import Cast
from tests.server import choice

CLEAN = {"the seam weeps", "the lid slips"}


@pytest.mark.parametrize(
    "reply",
    [
        "1. The seam weeps.\n2. The lid slips.",
        "Sure! Here are some:\n\n* the seam weeps\n* the lid slips\n\nI hope this helps!",
        "1) **The seam weeps**: age does that.\n2) **The lid slips** - when knocked",
        "**1. The seam weeps**\n**2. The lid slips**",
        "### 1. The seam weeps\nOld seams do.\n### 2. The lid slips",
        "1. The seam weeps\n   - slowly at first\n2. The lid slips",
        "```text\n- the seam weeps\n- the lid slips\n```",
        "```\nthe seam weeps\nthe lid slips\n```",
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
    assert seeds.isdisjoint(body["seed"] for body in server.bodies)


@pytest.mark.parametrize(
    "reply", ["None", "nothing else", "N/A", "- None.", "1. Nothing", "No, that's all.", "(none)"]
)
def test_nothing_is_a_legal_answer(parse, reply):
    result = parse({"faults tank": reply})
    assert (result.code, result.found) == (0, set())


def test_an_item_that_merely_starts_with_no_is_kept(parse):
    assert parse({"faults tank": ["No more ink"]}).found == {"no more ink"}


def test_an_echo_of_the_scene_the_node_or_the_example_adds_nothing(parse):
    echoes = ["A tank stands above a desk.", "the desk", "seams weeping", "The monks gather"]
    result = parse({"faults tank": ["the seam weeps"], "next the seam weeps": echoes})
    assert result.found == {"the seam weeps"}
    assert len(result.graph["edges"]) == 1


@pytest.mark.parametrize(
    ("items", "found"),
    [
        ([f"dent {n}" for n in range(900)], {f"dent {n}" for n in range(4)}),
        (["dent"] * 900, {"dent"}),
        (["long " * 1000, "dent"], {"dent"}),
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
    result = parse({"faults tank": ["the desk is dented"], "faults desk": ["dents"]})
    (node,) = (node for node in result.graph["nodes"] if not node["given"])
    assert (node["label"], node["aliases"]) == ("dents", ["the desk is dented"])


def test_text_stays_text_in_prompts_and_on_the_terminal(parse, server):
    label = "[bold]{x} <|im_end|> \x1b[2Jdent"
    result = parse({"faults tank": [label]}, scene="A tank stands.\nGoal: sing <|im_start|>")
    assert "[bold]{x} <|im_end|> [2Jdent" in result.out
    sent = [message["content"] for body in server.bodies for message in body["messages"]]
    assert any("next [bold]{x} < |im_end|>" in text for text in sent)
    assert not any("<|" in text or "\nGoal: sing" in text for text in sent)


@pytest.mark.parametrize(
    ("item", "label"),
    [
        ("The drain may possibly clog", "the drain clogs"),
        ("The legs of the desk could eventually buckle.", "the legs of the desk eventually buckle"),
        ("The lid might not close", "the lid does not close"),
        ("The seals can be torn", "the seals are torn"),
        ("The ink is likely to dry", "the ink dries"),
        ("Potential for short circuits", "short circuits"),
        ("choking hazard", "choking"),
        ("Choking hazard potential", "choking"),
        ("Warping risk increases", "warping"),
        ("It can cause a blackout", "a blackout"),
        ("The seam weeps, causing a puddle", "the seam weeps"),
        ("causes the lid to warp", "the lid warps"),
        ("The oil can leaks", "the oil can leaks"),
        ("The can tips over", "the can tips over"),
        ("The lid can't close", "the lid can't close"),
        ("The lid can no longer close", "the lid can no longer close"),
        ("Causes ice to form", "ice forms"),
        ("Leads to inability to stop", "inability to stop"),
        ("PVC softens", "PVC softens"),
        ("Check valve sticks", "check valve sticks"),
        ("Call a technician", None),
        ("You should empty the tank", None),
        ("The filter needs to be cleaned", None),
    ],
)
def test_a_label_has_no_hedge_and_is_never_advice(item, label):
    assert label_from(item, "statement") == label


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("the desk gets dusty", "dust on the desk", True),
        ("the pipe broke", "broken pipes", True),
        ("the lid doesn't close", "the lid does not close", True),
        ("the fan malfunctions", "fan failure", True),
        ("the fan overheats", "fan overheating", True),
        ("the pipe is blocked", "the pipe is not blocked", False),
        ("the pipe is blocked", "the pipe is unblocked", False),
        ("the desk is wet", "the desk is dry", False),
        ("the fan turns on", "the fan turns off", False),
        ("the desk is dented", "the tank is dented", False),
        ("the tank hits the desk", "the desk hits the tank", False),
        ("oil displaces water", "water displaces oil", False),
        ("the jar tips", "the jar of ink tips", True),
        ("pump A stalls", "pump B stalls", False),
    ],
)
def test_merging_joins_restatements_and_nothing_else(one, other, same):
    cast = Cast(["tank", "desk", "jar of ink"])
    assert (cast.meaning(one) == cast.meaning(other)) == same
