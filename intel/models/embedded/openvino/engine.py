"""One pass of the network over the next tokens of many texts."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from intel.models.embedded.openvino.library import ov, paged_attention_transformation
from intel.models.embedded.openvino.mapped import MappedWeights

NETWORK = "network.xml"
BLOCKS = 320
"""Enough for the longest text, and for the default model 0.8 GB when all are in use."""
PROPERTIES = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f16",
    "ENABLE_CPU_PINNING": False,  # two runs would pin themselves to the same cores
}
_FIRST_PASS = 2

Logits = NDArray[np.float32]


class Piece(NamedTuple):
    """Some more tokens of a text."""

    tokens: Sequence[int]
    past: int
    blocks: Sequence[int]
    """Those that hold the text's past, and will hold these tokens."""


class Engine:
    blocks = BLOCKS

    def __init__(self, folder: Path) -> None:
        core = ov.Core()
        self._weights = MappedWeights((folder / NETWORK).with_suffix(".bin"))
        network = core.read_model((folder / NETWORK).read_bytes(), self._weights.tensor)
        paged_attention_transformation(network)
        compiled = core.compile_model(network, "CPU", PROPERTIES)
        self._request = compiled.create_infer_request()
        self._stores = []
        for port in compiled.inputs:
            if port.any_name.startswith(("key_cache", "value_cache")):
                block = [size.get_length() for size in list(port.partial_shape)[1:]]
                self._stores.append(store := np.zeros([BLOCKS, *block], np.float16))
                self._request.set_tensor(port, ov.Tensor(store, shared_memory=True))
        with self._weights.being_packed():  # the first pass packs them
            self.run([Piece([0] * _FIRST_PASS, 0, [0])])

    def copy(self, source: int, target: int) -> None:
        for store in self._stores:
            store[target] = store[source]

    def run(self, pieces: Sequence[Piece]) -> Logits:
        """For each piece, the scores of the token after it. The next pass overwrites them."""
        bounds = [0, *accumulate(len(piece.tokens) for piece in pieces)]
        spans = [range(piece.past, piece.past + len(piece.tokens)) for piece in pieces]
        numbers = {
            "input_ids": [token for piece in pieces for token in piece.tokens],
            "position_ids": [position for span in spans for position in span],
            "past_lens": [piece.past for piece in pieces],
            "subsequence_begins": bounds,
            "block_indices": [block for piece in pieces for block in piece.blocks],
            "block_indices_begins": [0, *accumulate(len(piece.blocks) for piece in pieces)],
            "max_context_len": max(span.stop for span in spans),
            "scored": [end - 1 for end in bounds[1:]],
        }
        inputs = {name: np.array(values, np.int32) for name, values in numbers.items()}
        logits: Logits = self._request.infer(inputs, share_outputs=True)[0]
        return logits[:, 0]
