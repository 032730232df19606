"""Writing many replies at once: each pass of the network takes the next tokens of all of them.

OpenVINO GenAI has such a scheduler too. In version 2026.4 it lets two prompts that begin alike
write to one block of memory, which spoils both replies, and it shares only whole blocks.
"""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from intel.models.embedded.openvino.engine import Engine, Piece
from intel.models.embedded.openvino.memory import BLOCK, Memory, Place, shared_length
from intel.models.embedded.openvino.sampling import draw, likeliest

TOKENS_A_PASS = 256
WORTH_WAITING_FOR = 4
"""A pass costs about as much as this many more tokens in it, however few it has."""


@dataclass(eq=False)
class Generation:
    """The samples of one prompt."""

    prompt: Sequence[int]
    limit: int
    temperature: float
    seeds: Sequence[int]
    when_done: Callable[[Generation], None]
    is_enough: Callable[[list[int]], bool] = lambda reply: False
    replies: dict[int, list[int]] = field(default_factory=dict)
    """By seed. One that was not cut short ends with the end token."""
    odds: dict[int, float] = field(default_factory=dict)
    """Those of the first token."""
    computed: int = 0
    """How many tokens of the prompt were not in memory."""


@dataclass(eq=False)
class _Text:
    """A prompt and the beginning of a reply, with the samples that have all begun so."""

    generation: Generation
    tokens: list[int]
    samples: dict[int, np.random.Generator]


class Scheduler:
    def __init__(self, engine: Engine, end_token: int) -> None:
        self._engine = engine
        self._end_token = end_token
        self._memory = Memory(engine.blocks, engine.copy)
        self._waiting: deque[_Text] = deque()
        self._running: dict[_Text, Place] = {}

    @property
    def is_idle(self) -> bool:
        return not (self._waiting or self._running)

    def add(self, generation: Generation) -> None:
        samples = {seed: np.random.default_rng(seed) for seed in generation.seeds}
        self._waiting.append(_Text(generation, list(generation.prompt), samples))

    def step(self) -> None:
        self._launch()
        pieces = self._next_pieces()
        scores = self._engine.run(list(pieces.values()))
        for (text, piece), logits in zip(pieces.items(), scores, strict=True):
            place = self._running[text]
            place.note(piece.tokens)
            if place.filled == len(text.tokens):
                self._extend(text, likeliest(logits))

    def _launch(self) -> None:
        """Give the waiting texts their places, in order, while memory lasts."""
        passed_over = []
        while self._waiting:
            text = self._waiting[0]
            generation = text.generation
            reusable = text.tokens[:-1]  # the last token is always computed, for its scores
            if self._gains_by_waiting(reusable):
                passed_over.append(self._waiting.popleft())
            elif place := self._memory.claim(reusable, len(generation.prompt) + generation.limit):
                self._running[self._waiting.popleft()] = place
                generation.computed += max(len(generation.prompt) - place.filled, 0)
            else:
                break
        self._waiting.extendleft(reversed(passed_over))

    def _gains_by_waiting(self, tokens: list[int]) -> bool:
        """Whether a prompt that is being read begins as these tokens do."""
        enough = self._memory.known(tokens) + WORTH_WAITING_FOR
        return any(
            len(other.tokens) - place.filled > 1 and shared_length(tokens, other.tokens) >= enough
            for other, place in self._running.items()
        )

    def _next_pieces(self) -> dict[_Text, Piece]:
        """The oldest texts first. A long prompt takes several passes."""
        pieces, room = {}, TOKENS_A_PASS
        for text, place in self._running.items():
            if tokens := text.tokens[place.filled : place.filled + room]:
                blocks = place.blocks[: math.ceil((place.filled + len(tokens)) / BLOCK)]
                pieces[text] = Piece(tokens, place.filled, [block.number for block in blocks])
                room -= len(tokens)
        return pieces

    def _extend(self, text: _Text, odds: dict[int, float]) -> None:
        """Each sample draws its next token. Those that differ go on as texts of their own."""
        generation = text.generation
        generation.odds = generation.odds or odds
        so_far = text.tokens[len(generation.prompt) :]
        going_on: dict[int, dict[int, np.random.Generator]] = defaultdict(dict)
        for seed, dice in text.samples.items():
            token = draw(odds, generation.temperature, dice)
            reply = [*so_far, token]
            if token == self._end_token or len(reply) >= generation.limit:
                generation.replies[seed] = reply
            elif generation.is_enough(reply):
                generation.replies[seed] = [*reply, self._end_token]
            else:
                going_on[token][seed] = dice
        if going_on:
            (token, text.samples), *others = going_on.items()
            self._waiting.extendleft(
                _Text(generation, [*text.tokens, other], samples) for other, samples in others
            )
            text.tokens.append(token)
        else:
            self._memory.release(self._running.pop(text))
        if len(generation.replies) == len(generation.seeds):
            generation.when_done(generation)
