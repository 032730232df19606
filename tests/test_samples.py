"""Each sample graph is what today's engine makes of the replies that it records."""

import json
from pathlib import Path

import pytest

from intel.interrogation.examiner import seed_of
from tests.conftest import ROOT
from tests.server import choice, odds_of_yes

SAMPLES = sorted((ROOT / "samples").glob("*.yaml"))


def recorded(question):
    odds = {"logprobs": odds_of_yes(question["score"])["logprobs"]} if "score" in question else {}
    replies = [question["reply"], *question.get("other_replies", ())]
    cut = question.get("cut_replies", ())
    return tuple(
        choice(text, "length" if n in cut else "stop", **odds) for n, text in enumerate(replies)
    )


@pytest.mark.parametrize("scene", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_replays_from_its_recorded_replies(intel, server, served, scene):
    sample = json.loads(scene.with_suffix(".graph.json").read_text(encoding="utf-8"))
    replies = {seed_of(question["id"]): recorded(question) for question in sample["questions"]}
    server.otherwise = lambda body: replies.get(body["seed"], "This was never asked.")

    result = intel("parse", scene, "-o", "replay.json", *served)

    replay = json.loads(Path("replay.json").read_text(encoding="utf-8"))
    replay["settings"] |= {key: sample["settings"][key] for key in ("model", "model_digest")}
    assert (result.code, replay) == (0, sample), "After a change of behaviour, run `make samples`."
