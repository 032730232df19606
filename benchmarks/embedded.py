"""python -m benchmarks.embedded [EVERY]: a default parse, beside the same requests with no reuse.

Sending all of them again takes a quarter of an hour. With EVERY, only one in so many is sent, and
the time is scaled by the tokens of the prompts.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from openai import OpenAI

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.graph.model import Settings
from intel.graph.scene import DEFAULT_ALPHABET, Scene
from intel.interrogation.loop import Interrogation
from intel.models.chat import Reply, Request
from intel.models.client import Client
from intel.models.dialect import Dialect
from intel.models.endpoint import Endpoint
from intel.models.pace import Pace
from intel.models.provider import EMBEDDED_CONCURRENCY, EMBEDDED_LIMITS
from intel.models.runtime import Runtime
from intel.models.storage import default_cache_dir
from intel.models.weights import DEFAULT_MODEL, model_file

DIALECT = Dialect(DEFAULT_MODEL, EMBEDDED_LIMITS)
SCENE = Scene(
    scene="A boiler's relief valve is painted over. The boiler stands in a school basement.",
    goal="What can go wrong?",
    direction="effects",
)


class Recorder:
    """The embedded model, with no reply cache before it."""

    def __init__(self, runtime: Runtime) -> None:
        self._client = Client(Endpoint(runtime.url, runtime.key), DIALECT, 600, print)
        self.exchanges: list[tuple[Request, Reply]] = []

    def ask(self, request: Request) -> Reply:
        reply = self._client.send(request, Pace(None))
        self.exchanges.append((request, reply))
        return reply


def main(every: int) -> None:
    alphabet = load_alphabet(find_alphabet(DEFAULT_ALPHABET, Path()))
    weights = model_file(DEFAULT_MODEL, default_cache_dir(), lambda *_: None, offline=False)
    started = time.perf_counter()
    runtime = Runtime(weights, EMBEDDED_CONCURRENCY)
    model = Recorder(runtime)
    with ThreadPoolExecutor(EMBEDDED_CONCURRENCY) as pool:
        Interrogation(SCENE, alphabet, Settings(model=DEFAULT_MODEL), model, pool).run()
    ours = time.perf_counter() - started
    tokens = sum(reply.prompt_tokens for _, reply in model.exchanges)
    reused = sum(reply.reused_tokens for _, reply in model.exchanges) / tokens
    print(f"{len(model.exchanges)} requests in {ours:.0f} s; {reused:.0%} of prompt tokens reused")

    sample = model.exchanges[every // 2 :: every]
    plain = OpenAI(base_url=runtime.url, api_key=runtime.key)
    started = time.perf_counter()
    for request, _ in sample:
        plain.chat.completions.create(**DIALECT.body(request), extra_body={"cache_prompt": False})
    theirs = (time.perf_counter() - started) * tokens / sum(r.prompt_tokens for _, r in sample)
    print(
        f"With no reuse, from {len(sample)} of them: {theirs:.0f} s, {theirs / ours:.1f}x as long"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
