"""From the scores of all tokens to the next one."""

import numpy as np
from numpy.typing import NDArray

from intel.models.embedded.limits import TOP_K, TOP_P


def likeliest(logits: NDArray[np.float32]) -> dict[int, float]:
    """The likeliest tokens, best first, each with its probability."""
    best = np.argpartition(logits, -TOP_K)[-TOP_K:]
    best = best[np.argsort(-logits[best], kind="stable")]
    weights = np.exp(logits - logits[best[0]])
    return dict(zip(best.tolist(), (weights[best] / weights.sum()).tolist(), strict=True))


def draw(odds: dict[int, float], temperature: float, dice: np.random.Generator) -> int:
    """As llama.cpp does: the unlikely tail is cut before the temperature is applied."""
    tokens, chances = list(odds), np.array(list(odds.values()))
    if not temperature:
        return tokens[0]
    kept = np.searchsorted(np.cumsum(chances), TOP_P * chances.sum()) + 1
    weights = (chances[:kept] / chances[0]) ** (1 / temperature)
    return tokens[dice.choice(len(weights), p=weights / weights.sum())]
