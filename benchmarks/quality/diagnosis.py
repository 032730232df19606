"""Whether a finding leads to its cause, and how many checks it takes to reach a true one."""

import math
import re
import shutil
import statistics
import time
from collections.abc import Iterable, Sequence
from pathlib import Path

import yaml

import intel
from benchmarks.quality import without
from benchmarks.quality.baselines import ask_once
from benchmarks.quality.bench import Bench, Row

FIRST = 3
MOST_CHECKS = 10


def pairs(bench: Bench, chosen: slice) -> None:
    written = yaml.safe_load(Path(__file__).with_name("pairs.yaml").read_bytes())
    cases = [
        {key: pair[key] for key in ("scene", "alphabet") if key in pair}
        | {"id": f"pair-{number}-{side}", "goal": "Why does this happen?", "direction": "causes"}
        | {"facts": [finding], "own": own, "rival": list(pair["findings"].values())[1 - side]}
        for number, pair in list(enumerate(written))[chosen]
        for side, (finding, own) in enumerate(pair["findings"].items())
    ]
    told = [case | {"scene": f"{case['scene']} Also, {case['facts'][0]}."} for case in cases]
    for method, labels in (("intel", bench.parse(cases)), ("ask-once", ask_once(bench, told))):
        right = 0
        for case in cases:
            own, rival = (_place(labels[case["id"]], [case[key]]) for key in ("own", "rival"))
            right += own <= FIRST and own < rival
            print(f"  {case['facts'][0]}: {own}, its rival {rival}. {labels[case['id']][:1]}")
        print(f"{method}: {right} of {len(cases)}; {bench.spent(method).a_case(len(cases))}")


def checks(bench: Bench, cases: Sequence[Row]) -> None:
    """The responder says Yes if the sign was named for a true cause, and No otherwise.

    The baseline goes down the ranking that the same replies give without the evidence.
    """
    cases = [case for case in cases if case["direction"] == "causes"]
    bench.parse(cases)
    listed = without.parse(bench, cases, "evidence")
    bench.provider.close()
    taken, turns = dict[str, list[float]](diagnose=[], ranking=[]), list[float]()
    with intel.Model(cache_dir=bench.cache) as model:
        for case in cases:
            truths = [item["accept"] for item in case["gold"]]
            copy = shutil.copy(bench.graph(case), bench.folder / "diagnosed.graph.json")
            taken["diagnose"].append(_checks_taken(intel.Diagnosis(copy, model), truths, turns))
            taken["ranking"].append(_place(listed[case["id"]], truths))
            so_far = ", ".join(f"{method} {counts[-1]}" for method, counts in taken.items())
            print(f"  {case['id']}: {so_far}", flush=True)
    for method, counts in taken.items():
        reached = [count for count in counts if count <= MOST_CHECKS]
        mean = statistics.fmean(reached or [math.nan])
        print(f"{method}: {len(reached)} of {len(cases)}, in {mean:.1f} checks")
    if turns:
        print(f"a turn: median {statistics.median(turns):.0f} s, longest {max(turns):.0f} s")


def _checks_taken(diagnosis: intel.Diagnosis, truths: Sequence[str], turns: list[float]) -> float:
    for number in range(1, MOST_CHECKS + 1):
        if not (check := diagnosis.standing.next_check):
            break
        asked = (one for one in diagnosis.graph.questions if check.sign.id in one.answers.values())
        named_for = {question.node for question in asked}
        titles = [node.title for node in diagnosis.graph.nodes if node.id in named_for]
        if _place(titles, truths) <= len(titles):
            return number
        started = time.monotonic()
        diagnosis.answer("no")
        turns.append(time.monotonic() - started)
    return float("inf")


def _place(labels: Iterable[str], patterns: Sequence[str]) -> float:
    fitting = (
        n for n, text in enumerate(labels, 1) if any(re.search(p, text, re.I) for p in patterns)
    )
    return next(fitting, float("inf"))
