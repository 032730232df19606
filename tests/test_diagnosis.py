"""Findings move causes by a rule, and the next check is the one that tells most."""

import json
import sys
from pathlib import Path

import pytest
import yaml

import intel
from tests.diagnosis import (
    BELT,
    FUSE,
    HUMS,
    JAM,
    REWORDED,
    SCENE,
    SIGNS,
    TOGETHER,
    model,
    parse,
    ranked,
)


def test_without_findings_the_votes_decide():
    assert list(ranked(parse()).items()) == [(FUSE, 0.4), (JAM, 0.4), (BELT, 0.15)]


def test_support_raises_a_cause_and_a_contradiction_sinks_one(intel):
    graph = parse([HUMS], supports=[(HUMS, BELT)], contradicts=[(HUMS, FUSE)])
    assert list(ranked(graph).items()) == [(BELT, 0.7), (JAM, 0.4), (FUSE, 0.15)]
    said = intel("explain", "mill.graph.json").out
    assert f'{BELT} [likely 0.7, by evidence; its votes give possible]\n    For: "{HUMS}"' in said
    assert (
        f'{FUSE} [rare 0.15, by evidence; its votes give possible]\n    Against: "{HUMS}"' in said
    )


@pytest.mark.parametrize(
    ("clash", "with_opposite", "with_finding", "confidence"),
    [
        (0.4, 0.9, 0.001, 0.15),
        (0.9, 0.01, 0.01, 0.4),
        (0.99, 0.01, 0.99, 0.4),
        (0.01, 0.999, 0.001, 0.4),
    ],
)
def test_a_cause_sinks_if_it_agrees_with_the_opposite_of_a_finding(
    clash, with_opposite, with_finding, confidence
):
    def agreement(request):
        return with_finding if HUMS in request.messages[-1].content else with_opposite

    scripted = model()
    scripted.script |= {
        HUMS: ["the motor is dead"],
        "Do they say opposite things?": clash,
        "Does 1 mention the same thing as 2?": agreement,
    }
    graph = intel.parse(**SCENE, facts=[HUMS], model=scripted)
    assert (ranked(graph)[FUSE], intel.validate(graph)) == (confidence, [])


def test_a_finding_does_not_support_what_it_contradicts():
    assert ranked(parse([HUMS], supports=[(HUMS, FUSE)], contradicts=[(HUMS, FUSE)]))[FUSE] == 0.15


def test_a_finding_is_shown_with_the_statements_that_it_touches():
    told = "A mill grinds corn. A hopper feeds it. A motor drives it. The mill has stopped turning."
    intel.parse(**SCENE | {"scene": told}, facts=[HUMS], model=(scripted := model()))
    asked = next(one for one in scripted.questions if "I noticed" in one)
    assert asked.startswith("A mill grinds corn. A motor drives it. The problem:")


def test_a_finding_supports_nothing_that_it_does_not_suggest():
    assert ranked(parse([HUMS], suggested=[], supports=[(HUMS, BELT)])) == ranked(parse())


def test_a_finding_supports_what_it_alone_suggests_whatever_the_closed_question_says():
    scripted = model(supports=[(HUMS, BELT)])
    scripted.script = {"*a typical sign*": 0.01} | scripted.script
    graph = intel.parse(**SCENE, facts=[HUMS], model=scripted)
    assert intel.explain(graph, BELT).node.evidence[0].finding.title.startswith(HUMS)


def test_a_finding_that_suggests_something_else_each_time_supports_nothing():
    causes = [*SIGNS, "wet corn clogs its chute"]
    scripted = model(supports=[(HUMS, one) for one in causes])
    scripted.script["*I noticed that *"] = tuple([one] for one in causes)
    graph = intel.parse(**SCENE, facts=[HUMS], model=scripted)
    assert "supports" not in {edge.type for edge in graph.edges}


@pytest.mark.parametrize(
    ("is_a_fact", "yes", "supports"), [(True, 0.99, 1), (True, 0.9, 0), (False, 0.99, 0)]
)
def test_what_the_symptom_suggests_anyway_needs_a_fact_and_a_sure_yes(is_a_fact, yes, supports):
    given = {"facts": [HUMS]} if is_a_fact else {"scene": f"{HUMS}. {SCENE['scene']}"}
    scripted = model(suggested=[BELT])
    scripted.script = {"*hums*normally works?": 0.1, "*a typical sign*": yes} | scripted.script
    graph = intel.parse(**SCENE | given, model=scripted)
    assert [edge.type for edge in graph.edges].count("supports") == supports


def test_of_the_causes_that_fit_a_finding_it_supports_the_one_that_it_suggests():
    graph = parse([HUMS], suggested=[BELT], supports=[(HUMS, one) for one in SIGNS])
    assert intel.explain(graph, BELT).node.evidence[0].finding.title.startswith(HUMS)
    assert [edge.type for edge in graph.edges].count("supports") == 1


def test_a_description_of_the_setting_suggests_nothing():
    assert "the corn is wet" not in ranked(parse(suggested=["the corn is wet"]))


def test_a_description_of_the_setting_contradicts_nothing():
    assert ranked(parse(contradicts=[("grinds corn", FUSE)]))[FUSE] == 0.4


def test_a_cause_that_support_has_raised_is_not_dropped_by_a_later_no():
    others = ["the corn is wet", "a rat gnawed the cable", "the chute is shut", "an axle is bent"]
    facts = [HUMS, "flour clumps", "droppings lie about", "nothing reaches the sack"]
    scripted = model(supports=list(zip(facts, [BELT, *others[:3]], strict=True)))
    scripted.script["Why has*fault."] = [FUSE, JAM, *others]
    scripted.script = {f'*be caused by "{BELT}"?': 0.01} | scripted.script
    assert ranked(intel.parse(**SCENE, facts=facts, model=scripted, depth=1))[BELT] == 0.7


def test_more_support_breaks_a_tie():
    facts = [HUMS, "rubber dust lies below"]
    supports = [(HUMS, JAM), (HUMS, BELT), (facts[1], BELT)]
    assert list(ranked(parse(facts, supports=supports)).items())[:2] == [(BELT, 0.7), (JAM, 0.7)]


def test_causes_that_explain_different_findings_are_one_explanation():
    facts = [HUMS, "grit lies in the hopper"]
    graph = parse(facts, supports=[(HUMS, BELT), (facts[1], JAM)])
    (link,) = intel.explain(graph, TOGETHER).node.paths[0].links[-1:]
    assert {source.title for source in link.sources} == {BELT, JAM}
    assert len(ranked(graph).keys() & {TOGETHER, REWORDED}) == 1


@pytest.mark.parametrize("answer", ["a flood soaked the corn", "the old belt was frayed"])
def test_a_joint_explanation_that_does_not_name_both_causes_is_refused(answer):
    facts = [HUMS, "grit lies in the hopper"]
    scripted = model(supports=[(HUMS, BELT), (facts[1], JAM)])
    scripted.script["How do *"] = [answer]
    graph = intel.parse(**SCENE, facts=facts, model=scripted)
    assert {answer: "It does not name both causes."} in [one.refused for one in graph.questions]
    assert answer not in ranked(graph)


def test_validate_reruns_the_rule_and_a_refuted_finding_moves_nothing():
    graph = parse([HUMS], supports=[(HUMS, BELT)])
    withdrawn = intel.refine(graph, {"target": HUMS, "verdict": "refuted"})
    assert (ranked(withdrawn), intel.validate(withdrawn)) == (ranked(parse()), [])
    parse([HUMS], supports=[(HUMS, BELT)])
    written = json.loads(Path("mill.graph.json").read_text())
    written["edges"] = [edge for edge in written["edges"] if edge["type"] != "supports"]
    Path("mill.graph.json").write_text(json.dumps(written))
    assert "stale-modality" in {one.rule.value for one in intel.validate("mill.graph.json")}


def test_a_cause_that_only_refuted_findings_suggested_sinks_until_one_is_confirmed():
    facts, cause = [HUMS, "flour clumps"], "wet corn clogs its chute"
    graph = parse(facts, supports=[(one, cause) for one in facts])
    verdicts = [(HUMS, "refuted", 0.7), (facts[1], "refuted", 0.15), (HUMS, "confirmed", 0.7)]
    for target, verdict, confidence in verdicts:
        graph = intel.refine(graph, {"target": target, "verdict": verdict})
        assert (ranked(graph)[cause], intel.validate(graph)) == (confidence, [])
        assert intel.explain(graph, cause).node.paths[0].links[0].moved_from == "possible"


def test_a_refuted_finding_is_not_asked_about_in_a_new_parse():
    intel.refine(parse([HUMS]), {"target": HUMS, "verdict": "refuted"}, output="old.json")
    intel.parse(from_="old.json", model=(scripted := model()))
    assert not [one for one in scripted.questions if "I noticed" in one]


def test_one_finding_raises_a_link_by_two_steps():
    scripted = model(supports=[(HUMS, BELT)])
    scripted.script = {f'*be caused by "{BELT}"?': 0.01} | scripted.script
    scripted.script["Why has*fault."] = [BELT]
    graph = intel.parse(**SCENE, facts=[HUMS], model=scripted)
    (link,) = intel.explain(graph, BELT).node.paths[0].links
    assert (link.moved_from, link.modality) == ("rare", "likely")


def test_a_turn_does_not_bring_back_support_that_someone_deleted():
    parse([HUMS], supports=[(HUMS, FUSE)])
    written = json.loads(Path("mill.graph.json").read_text())
    written["edges"] = [edge for edge in written["edges"] if edge["type"] != "supports"]
    Path("mill.graph.json").write_text(json.dumps(written))
    with intel.Model(model(supports=[(HUMS, FUSE)])) as loaded:
        (diagnosis := intel.Diagnosis("mill.graph.json", loaded)).follow_up()
    assert "supports" not in {edge.type for edge in diagnosis.graph.edges}


def test_a_modality_that_a_person_gave_is_not_moved():
    link = {"from": "the mill has stopped turning", "to": FUSE, "modality": "conditional"}
    graph = intel.refine(intel.refine(parse(), link), {"target": SIGNS[FUSE], "verdict": "refuted"})
    assert ranked(graph)[FUSE] == 0.5


def test_the_next_check_splits_the_weight_most_evenly():
    def check(**pairs):
        found = intel.explain(parse(**pairs)).next_check
        return found.sign.title, [cause.title for cause in found.causes], found.otherwise.title

    assert check() == (SIGNS[FUSE], [FUSE], JAM)
    shown_by_all = [(SIGNS[FUSE], JAM), (SIGNS[FUSE], BELT)]
    assert check(supports=shown_by_all) == (SIGNS[JAM], [JAM], FUSE)


@pytest.mark.parametrize(
    ("verdict", "confidence"), [("confirmed", 0.7), ("refuted", 0.15), ("inconclusive", 0.4)]
)
def test_a_result_moves_its_cause_with_no_model(verdict, confidence):
    graph = intel.refine(first := parse(), {"target": SIGNS[FUSE], "verdict": verdict})
    assert (ranked(graph)[FUSE], intel.validate(graph)) == (confidence, [])
    assert intel.explain(graph).next_check.sign.title == SIGNS[JAM]
    if verdict != "inconclusive":
        assert ranked(first, assume={SIGNS[FUSE]: verdict == "confirmed"}) == ranked(graph)


def test_every_report_leads_with_the_check(intel):
    parse()
    assert intel("explain", "mill.graph.json").out.split("\n")[2].startswith("Next check: ")
    report = intel("export", "mill.graph.json", "--format", "markdown").out
    assert (
        report.index("## Next check") < report.index(SIGNS[FUSE]) < report.index("## Conclusions")
    )


def test_a_retelling_of_the_scene_is_no_cause():
    scripted = model()
    scripted.script["Why has*fault."] = ["the motor hums loudly and its lamp is lit", BELT]
    assert list(ranked(intel.parse(**SCENE, facts=[HUMS], model=scripted))) == [BELT]


def test_a_diagnosis_weighs_a_finding_and_digs_behind_what_was_seen():
    parse()
    scripted = model(supports=[(HUMS, BELT)])
    with intel.Model(scripted) as loaded:
        diagnosis = intel.Diagnosis("mill.graph.json", loaded)
        diagnosis.answer(HUMS)
        assert diagnosis.standing.next_check.sign.title == SIGNS[BELT]
        assert f'What can cause "{HUMS}"?' not in scripted.questions
        asked = len(scripted.requests)
        diagnosis.follow_up()
        assert len(scripted.requests) == asked
        diagnosis.answer("Yes.")
    assert intel.load("mill.graph.json") == diagnosis.graph
    assert intel.validate("mill.graph.json") == []
    assert next(iter(ranked(diagnosis.graph))) == BELT


def test_a_turn_hears_the_statements_that_a_small_budget_left():
    scene = SCENE | {"scene": f"{HUMS.capitalize()}. The mill has stopped turning."}
    scripted = model(supports=[(HUMS, BELT)])
    scripted.script = {"*hums*normally works?": 0.1} | scripted.script
    intel.parse(**scene, budget=6, model=scripted, output="mill.graph.json")
    with intel.Model(scripted) as loaded:
        diagnosis = intel.Diagnosis("mill.graph.json", loaded)
        diagnosis.follow_up()
    assert diagnosis.standing.conclusions[0].title == BELT


def test_an_interrupted_turn_loses_nothing():
    def interrupt(request):
        raise KeyboardInterrupt

    parse()
    with intel.Model(interrupt) as loaded, pytest.raises(KeyboardInterrupt):
        intel.Diagnosis("mill.graph.json", loaded).answer(HUMS)
    with intel.Model(model(supports=[(HUMS, BELT)])) as loaded:
        (diagnosis := intel.Diagnosis("mill.graph.json", loaded)).follow_up()
    assert next(iter(ranked(diagnosis.graph))) == BELT


def test_with_no_terminal_it_prints_the_next_check(intel, served):
    parse()
    before = Path("mill.graph.json").read_bytes()
    result = intel("diagnose", "mill.graph.json", *served)
    assert (result.code, f'Next check: Is it so that "{SIGNS[FUSE]}"?' in result.out) == (0, True)
    assert Path("mill.graph.json").read_bytes() == before


def test_in_a_terminal_it_goes_on_until_an_empty_line(intel, served, monkeypatch):
    parse()
    typed = iter(["no", "x" * 300, "u", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    monkeypatch.setenv("NO_COLOR", "1")
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    result = intel("diagnose", "mill.graph.json", *served)
    checks = [line for line in result.out.splitlines() if line.startswith("Next check")]
    assert checks == [f'Next check: Is it so that "{SIGNS[one]}"?' for one in (FUSE, JAM, BELT)]
    assert (result.code, "at most 200 characters" in result.err) == (0, True)


def test_a_scene_that_asks_for_effects_is_refused(intel, served):
    Path("mill.yaml").write_text(yaml.safe_dump(SCENE | {"goal": "What can go wrong?"}))
    result = intel("diagnose", "mill.yaml", *served)
    assert (result.code, 'asks "Why' in result.err) == (2, True)


def test_results_survive_a_new_parse_and_a_merge(request):
    base = parse([HUMS], supports=[(HUMS, JAM)])
    for name, cause, verdict in (("ours", BELT, "confirmed"), ("theirs", FUSE, "refuted")):
        intel.refine(base, {"target": SIGNS[cause], "verdict": verdict}, output=f"{name}.json")
    assert (
        request.getfixturevalue("intel")(
            "merge", "mill.graph.json", "ours.json", "theirs.json"
        ).code
        == 0
    )
    again = intel.parse(from_="ours.json", model=model(supports=[(HUMS, JAM)]))
    for graph in (intel.load("ours.json"), again):
        assert (ranked(graph), intel.validate(graph)) == ({JAM: 0.7, BELT: 0.7, FUSE: 0.15}, [])


@pytest.mark.parametrize("budget", [6, 11, 20, 35, 60])
def test_a_small_budget_is_kept_and_still_finds_causes(budget):
    scripted = model(supports=[(HUMS, BELT)])
    graph = intel.parse(**SCENE, facts=[HUMS], model=scripted, budget=budget)
    assert (len(scripted.requests) <= budget, intel.validate(graph)) == (True, [])
    assert FUSE in ranked(graph)
