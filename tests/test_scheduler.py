"""Many texts sharing one memory, on a network whose scores depend on every token that it reads."""

from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from intel.models.embedded.openvino.memory import BLOCK
from intel.models.embedded.openvino.sampling import draw, likeliest

scheduler = pytest.importorskip("intel.models.embedded.openvino.scheduler")

END = 0
FRAME = list(range(100, 700))


def scores_after(tokens):
    return np.random.default_rng(abs(hash(tuple(tokens)))).normal(0, 4, 50).astype(np.float32)


class Engine:
    """Like the real one, it writes all new tokens to their blocks and then reads each text back."""

    def __init__(self, blocks):
        self.blocks = blocks
        self.cells = np.full((blocks, BLOCK), -1)
        self.passes = []

    def copy(self, source, target):
        self.cells[target] = self.cells[source]

    def run(self, pieces):
        self.passes.append(sum(len(piece.tokens) for piece in pieces))
        for piece in pieces:
            for position, token in enumerate(piece.tokens, piece.past):
                self.cells[piece.blocks[position // BLOCK], position % BLOCK] = token
        texts = (self.cells[one.blocks].ravel()[: one.past + len(one.tokens)] for one in pieces)
        return [scores_after(text.tolist()) for text in texts]


def written_alone(generation, seed):
    reply, dice = [], np.random.default_rng(seed)
    while len(reply) < generation.limit and END not in reply:
        odds = likeliest(scores_after(generation.prompt + reply))
        reply.append(draw(odds, generation.temperature, dice))
    return reply


def carry_out(engine, orders):
    """Each order arrives so many passes after the one before. Gives them in the order they end."""
    done, work = [], scheduler.Scheduler(engine, END)
    for order in orders:
        seeds = range(order.samples)
        work.add(scheduler.Generation(order.prompt, order.limit, 0.9, seeds, done.append))
        for _ in range(order.passes):
            if not work.is_idle:
                work.step()
    while not work.is_idle:
        work.step()
    return done


ORDERS = st.builds(
    SimpleNamespace,
    prompt=st.builds(
        lambda shared, own: FRAME[:shared] + own,
        st.sampled_from([0, 1, 31, 32, 33, 50, 64, 90, 300]),
        st.lists(st.integers(1, 2), min_size=1, max_size=40),
    ),
    limit=st.integers(1, 40),
    samples=st.integers(1, 4),
    passes=st.sampled_from([0, 0, 1, 3, 50]),
)


@given(orders=st.lists(ORDERS, min_size=1, max_size=10), blocks=st.sampled_from([12, 16, 200]))
def test_each_reply_is_what_it_would_be_alone_however_tight_the_memory(orders, blocks):
    done = carry_out(Engine(blocks), orders)
    assert len(done) == len(orders)
    for one in done:
        assert one.replies == {seed: written_alone(one, seed) for seed in one.seeds}


@pytest.mark.parametrize("passes", [0, 1, 100], ids=["together", "meanwhile", "in turn"])
def test_a_shared_beginning_is_computed_once(passes):
    prompts = [FRAME[:555] + [question] * 20 for question in range(1, 13)]
    orders = [SimpleNamespace(prompt=one, limit=1, samples=4, passes=passes) for one in prompts]
    done = carry_out(engine := Engine(200), orders)
    assert sum(engine.passes) == sum(one.computed for one in done) == 555 + 12 * 20


def test_a_wave_is_written_side_by_side():
    orders = [SimpleNamespace(prompt=[n], limit=10, samples=4, passes=0) for n in range(1, 13)]
    carry_out(engine := Engine(200), orders)
    assert len(engine.passes) == 10


def test_samples_follow_the_odds_and_never_the_tail():
    odds, dice = {1: 0.6, 2: 0.39, 3: 0.01}, np.random.default_rng(0)
    drawn = [draw(odds, 1, dice) for _ in range(2000)]
    assert (drawn.count(1) / 2000, drawn.count(3)) == (pytest.approx(0.6, abs=0.04), 0)
