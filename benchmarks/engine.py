"""python -m benchmarks.engine: the engine's own time a question, and its longest context block.

The model answers at once, with ever new statements about the scene's participants.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.graph.model import Settings
from intel.graph.scene import DEFAULT_ALPHABET, Scene
from intel.interrogation.loop import Interrogation
from intel.models.chat import Reply, Request, Samples

BUDGETS = (500, 5_000)
PARTICIPANTS = ("pump", "tank", "desk")
SCENE = Scene(
    scene="A pump fills a tank above a desk.",
    goal="What can go wrong?",
    participants=PARTICIPANTS,
    direction="effects",
)


class Inventor:
    def __init__(self, context_starts: str) -> None:
        self._context_starts = context_starts
        self.longest_block = 0

    def ask(self, request: Request, budget: int = 1) -> Samples:
        return Samples((self._invent(request),), 1)

    def _invent(self, request: Request) -> Reply:
        dice = Random(request.seed)
        if request.closed:
            yes = dice.choice([0.99, 0.99, 0.7, 0.2, 0.001])
            return Reply("Yes", odds={"Yes": yes, "No": 1 - yes})
        for message in request.messages:
            if message.content.startswith(self._context_starts):
                block = message.content.rpartition("\n")[0]
                self.longest_block = max(self.longest_block, len(block))

        def word() -> str:
            return "".join(dice.choice("bdfgklmnprtv") + dice.choice("aeiou") for _ in range(3))

        items = (f"- the {dice.choice(PARTICIPANTS)} {word()} {word()}s" for _ in range(3))
        return Reply("\n".join(items))


def measure(budget: int) -> None:
    alphabet = load_alphabet(find_alphabet(DEFAULT_ALPHABET, Path()))
    model = Inventor(alphabet.wording.headings.goal)
    settings = Settings(model="invented", budget=budget, depth=50, threshold=0, dry_rounds=1000)
    with ThreadPoolExecutor(1) as pool:
        started = time.perf_counter()
        graph = Interrogation.begin(SCENE, alphabet, settings, model, pool).run().graph
        each = (time.perf_counter() - started) / len(graph.questions)
    print(
        f"{len(graph.questions):5,} questions, {len(graph.nodes):5,} nodes: {each * 1000:.2f} ms a "
        f"question; the longest context block has {model.longest_block} characters"
    )


if __name__ == "__main__":
    for budget in BUDGETS:
        measure(budget)
