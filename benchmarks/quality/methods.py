"""Three ways to answer a case. Each gives its labels, best first, and what they cost."""

import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from intel.alphabet.model import Manner
from intel.graph.confidence import BestPaths
from intel.graph.file import load_graph
from intel.interrogation.labels import label_from
from intel.interrogation.merging import NOBODY
from intel.interrogation.prompts import Prompt
from intel.interrogation.replies import read_list
from intel.models.cache import CachedModel
from intel.models.chat import Message, Request

RESAMPLING_TEMPERATURE = 0.9
LONG_LIST = (
    "{scene} {goal} List 30 different answers, each a specific term of a few words. "
    "Number them from 1 to 30."
)


@dataclass
class Case:
    id: str
    scene: str
    goal: str
    direction: str


@dataclass
class Answer:
    id: str
    labels: list[str]
    requests: int
    tokens: int
    """Those the server had to compute: new prompt tokens, and reply tokens."""
    seconds: float


def interrogate(case: Case, folder: Path, flags: Sequence[str]) -> Answer:
    """Run the installed command, as a user would."""
    output = folder / f"{case.id}.graph.json"
    command = [str(Path(sys.executable).with_name("intel")), "parse", "--format", "json"]
    command += ["--scene", case.scene, "--goal", case.goal, "--direction", case.direction]
    started = time.monotonic()
    run = subprocess.run([*command, "-o", output, "--force", *flags], capture_output=True)
    seconds = time.monotonic() - started
    if run.returncode > 1:
        sys.exit(run.stderr.decode())
    cost = json.loads(run.stdout.splitlines()[-1])["cost"]
    graph = load_graph(output)
    paths = BestPaths.of(graph)
    outcomes = graph.alphabet.roles.conclusions
    found = paths.ranked(n.id for n in graph.nodes if n.type in outcomes and not n.given)
    tokens = cost["prompt_tokens"] - cost["reused_tokens"] + cost["reply_tokens"]
    labels = [paths.index.nodes[node].label for node in found]
    return Answer(case.id, labels, len(graph.questions), tokens, seconds)


def ask_once(case: Case, model: CachedModel, manner: Manner) -> Answer:
    """No examples: after short ones, a model will not write a long list."""
    started = time.monotonic()
    question = LONG_LIST.format(scene=case.scene, goal=case.goal)
    messages = (Message("system", manner.instruction), Message("user", question))
    items = read_list(model.ask(Request(messages, temperature=0.3, seed=0))) or []
    return _answer(case, _by_votes(items), model, started)


def resample(case: Case, model: CachedModel, manner: Manner, seconds: float) -> Answer:
    """Ask the goal again and again, with the instruction and examples that `intel` has."""
    started = time.monotonic()
    prompt = Prompt(operator="", manner=manner, context=f"Scene: {case.scene}\n", turns=[case.goal])
    items: list[str] = []
    seed = 0
    while time.monotonic() - started < seconds:
        items += (
            read_list(model.ask(Request(prompt.messages(), RESAMPLING_TEMPERATURE, seed))) or []
        )
        seed += 1
    return _answer(case, _by_votes(items), model, started)


def _by_votes(items: list[str]) -> list[str]:
    """The baselines get the same tidying and merging of labels as `intel`."""
    labels = list(filter(None, (label_from(item, "statement") for item in items)))
    wording = {NOBODY.meaning(label): label for label in reversed(labels)}
    return [wording[meaning] for meaning, _ in Counter(map(NOBODY.meaning, labels)).most_common()]


def _answer(case: Case, labels: list[str], model: CachedModel, started: float) -> Answer:
    cost = model.settle()
    tokens = cost.prompt_tokens - cost.reused_tokens + cost.reply_tokens
    return Answer(case.id, labels, cost.asked + cost.cached, tokens, time.monotonic() - started)
