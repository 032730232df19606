"""The model is asked about leading conclusions whose words leave open whether they are the same."""

import pytest

import intel
from tests.alphabet import change_operator, change_section, switch_off
from tests.loop import run

CRACKS, SPLITS, HUMS = "the tank seam cracks", "the tank seam splits", "a pump hums"
SAME = f"same {CRACKS} / {SPLITS}"
DUPLICATE = {"instruction": "Yes or no.", "question": "same {node} / {partner}", "budget": 3}
FOUND = {"faults tank": ([CRACKS, SPLITS, HUMS], [CRACKS, SPLITS], [CRACKS])}


@pytest.fixture(autouse=True)
def asking():
    votes = {"likely": 3, "possible": 2, "rare": 1}
    change_operator("faults", samples=3, items=20, votes=votes, grade=None)
    change_section("wording", duplicate=DUPLICATE)


def asked(result):
    return [question for question in result.questions if question.startswith("same")]


@pytest.mark.parametrize(("odds", "shown"), [(0.8, [CRACKS, HUMS]), (0.6, [CRACKS, SPLITS, HUMS])])
def test_only_a_clear_yes_folds_a_conclusion(odds, shown):
    result = run(FOUND | {SAME: odds})
    assert (list(result.conclusions), asked(result)) == (shown, [SAME])


def test_a_duplicate_takes_its_own_wordings_along():
    change_section("grading", folding=0.9)
    script = {
        "faults tank": (
            [CRACKS, f"{SPLITS} wide", "it splits wide"],
            [CRACKS, f"{SPLITS} wide"],
            [CRACKS],
        )
    }
    result = run(script)
    assert list(result.conclusions) == [CRACKS]
    assert result.node("it splits wide").folded_under == result.node(CRACKS).id


def test_a_duplicate_stays_folded_in_later_work_until_the_other_is_refuted():
    result = run(FOUND)
    splits, cracks = result.node(SPLITS).id, result.node(CRACKS).id
    model = intel.ScriptedModel({SAME: 0.1})
    further = intel.refine(result.graph, budget=20, model=model)
    assert splits not in [one.node for one in further.conclusions]
    assert SAME not in model.questions
    refuted = intel.refine(further, {"target": cracks, "verdict": "refuted"})
    assert refuted.conclusions[0].node == splits


def test_causes_are_not_compared():
    result = run({"why *": [CRACKS, SPLITS]}, scene="The desk is wet.", goal="Why is that?")
    assert ({CRACKS, SPLITS} <= {*result.conclusions}, asked(result)) == (True, [])
    assert result.graph.settings.budget == 60


def test_the_question_has_a_budget_of_its_own():
    result = run({"faults tank": [f"the red tank seam {n}" for n in range(20)]})
    assert (len(asked(result)), result.graph.settings.budget) == (3, 63)


def test_a_graph_stays_valid_if_a_compared_conclusion_is_dropped_later():
    change_operator("faults", grade="grade {answer}")
    change_operator("next", kind="measure", question="mend {node}", priority=None)
    switch_off("lift")
    switch_off("meet")
    change_section("wording", duplicate=DUPLICATE | {"budget": 8})
    seams = [f"the red tank seam {n}" for n in range(6)]
    script = {"faults tank": (seams, seams[:5], seams[:5]), "same * 1": 0.9, "same *": 0.1}
    result = run(script | {"grade * 5": 0.1})
    (last,) = (one for one in result.graph.questions if one.question.endswith(f"/ {seams[5]}"))
    assert (last.partner, seams[5] in result.found) == (None, False)
