"""Each sample graph is what today's engine makes of the questions and replies that it records."""

import pytest
from msgspec.structs import replace

import intel
from intel.interrogation.asking.examiner import seed_of
from intel.interrogation.asking.replies import replies_of
from tests.conftest import ROOT

SAMPLES = sorted((ROOT / "samples").glob("*.graph.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_a_sample_replays_under_the_alphabet_that_it_holds(path):
    sample = intel.load(path)
    recorded = {seed_of(question.id): replies_of(question) for question in sample.questions}

    replay = intel.parse(from_=path, model=lambda asked: recorded.get(asked.seed, "Never asked."))

    assert replace(replay, settings=sample.settings) == sample, "Run `make samples`."
