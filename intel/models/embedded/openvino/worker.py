"""python -m intel.models.embedded.openvino.worker [GGUF]: serve orders until stdin closes.

With no GGUF, it only shows that the runtime can be loaded.
"""

import os
import re
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

import msgspec

from intel.errors import IntelError
from intel.models.chat import Completion, Cost, Reply, Request
from intel.models.embedded.limits import WINDOW
from intel.models.embedded.openvino.engine import Engine
from intel.models.embedded.openvino.folder import prepared
from intel.models.embedded.openvino.messages import Done, Failed, Notice, Order, Progress, Refused
from intel.models.embedded.openvino.scheduler import Generation, Scheduler
from intel.models.embedded.openvino.vocabulary import Vocabulary
from intel.models.faults import TOO_LONG_ADVICE, too_long

ALTERNATIVES = 10
# The questions of a wave come from several threads, moments apart.
SECONDS_BETWEEN_ORDERS = 0.003


class Worker:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self._vocabulary = Vocabulary(folder)
        self._scheduler = Scheduler(Engine(folder), self._vocabulary.end_token)
        self._tell = tell

    def serve(self, orders: SimpleQueue[Order]) -> None:
        while True:
            with suppress(Empty):
                while True:
                    patience = None if self._scheduler.is_idle else SECONDS_BETWEEN_ORDERS
                    self._take(orders.get(timeout=patience))
            self._scheduler.step()

    def _take(self, order: Order) -> None:
        request = order.request
        prompt = self._vocabulary.prompt(request)
        if len(prompt) >= WINDOW:
            self._tell(Refused(order.id, f"{too_long(len(prompt), WINDOW)}. {TOO_LONG_ADVICE}"))
            return

        def when_done(generation: Generation) -> None:
            self._tell(Done(order.id, self._completion(request, generation)))

        def is_enough(reply: list[int]) -> bool:
            text = self._vocabulary.text
            if not (request.lines and "\n" in text(reply[-1:])):
                return False
            return len(re.findall(r"\S.*\n", request.start + text(reply))) >= request.lines

        limit = min(order.limit, WINDOW - len(prompt))
        seeds = range(request.seed, request.seed + request.samples)
        generation = Generation(prompt, limit, request.temperature, seeds, when_done, is_enough)
        self._scheduler.add(generation)

    def _completion(self, request: Request, generation: Generation) -> Completion:
        text, end = self._vocabulary.text, self._vocabulary.end_token
        likeliest = list(generation.odds.items())[: ALTERNATIVES if request.closed else 0]
        odds = {text([token]): chance for token, chance in reversed(likeliest)}
        written = [generation.replies[seed] for seed in generation.seeds]
        replies = (Reply(request.start + text(one), one[-1] != end, odds) for one in written)
        cost = Cost(
            prompt_tokens=len(generation.prompt),
            reused_tokens=max(len(generation.prompt) - generation.computed, 0),
            reply_tokens=sum(map(len, written)),
        )
        return Completion(tuple(replies), cost)


def _receive(orders: SimpleQueue[Order]) -> None:
    """Stdin closes however the caller ends, so this process never outlives it for long."""
    try:
        for line in sys.stdin.buffer:
            orders.put(msgspec.json.decode(line, type=Order))
    finally:
        os._exit(0)


def main(weights: Path) -> None:
    notices = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a library prints must not pass for a notice

    def tell(notice: Notice) -> None:
        notices.write(msgspec.json.encode(notice) + b"\n")
        notices.flush()

    orders: SimpleQueue[Order] = SimpleQueue()
    threading.Thread(target=_receive, args=(orders,), daemon=True).start()
    try:
        folder = prepared(weights, lambda *progress: tell(Progress(*progress)))
        Worker(folder, tell).serve(orders)
    except IntelError as error:
        tell(Failed(str(error)))
    except Exception as error:  # OpenVINO, gguf and tokenizers each have errors of their own
        cause = str(error).strip().rpartition("\n")[2].rstrip(".") or type(error).__name__
        tell(
            Failed(
                f"OpenVINO could not run the model: {cause}. If its files are damaged, delete "
                f"the openvino folder in {weights.parent}. Else try --runtime llama.cpp."
            )
        )


if __name__ == "__main__" and sys.argv[1:]:
    main(Path(sys.argv[1]))
