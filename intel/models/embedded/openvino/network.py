"""A Granite or SmolLM2 GGUF as an OpenVINO network. OpenVINO's own reader knows no Granite."""

from collections.abc import Callable

import gguf
import numpy as np

from intel.models.embedded.openvino.library import op, ov
from intel.models.embedded.openvino.linear import (
    Kernel,
    Linear,
    Matrix,
    Node,
    constant,
    quantized,
    scaled,
)

_TOKENS_AND_HEADS = [0, 2, 1, 3]


class Network:
    """Laid out as OpenVINO expects a language model, so that it can put paged attention in."""

    def __init__(self, file: gguf.GGUFReader, kernel: Kernel) -> None:
        prefix = f"{file.fields['general.architecture'].contents()}."
        self._settings = {
            name.removeprefix(prefix): field.contents()
            for name, field in file.fields.items()
            if name.startswith(prefix)
        }
        self._tensors = {tensor.name.removesuffix(".weight"): tensor for tensor in file.tensors}
        self._heads = self._settings["attention.head_count"]
        self._cached_heads = self._settings["attention.head_count_kv"]
        self._head_size = self._settings["rope.dimension_count"]
        self._linear = Linear(kernel)
        self._inputs = {
            "input_ids": op.parameter([-1, -1], ov.Type.i64),
            "attention_mask": op.parameter([-1, -1], ov.Type.i64),
            "position_ids": op.parameter([-1, -1], ov.Type.i64),
            "beam_idx": op.parameter([-1], ov.Type.i32),
            "scored": op.parameter([-1], ov.Type.i32),  # the tokens whose successors are wanted
        }
        self._cos, self._sin = self._angles()
        shape = [
            op.shape_of(self._inputs["beam_idx"]),
            op.constant([self._cached_heads, 0, self._head_size]),
        ]
        self._no_past = op.broadcast(constant(0), op.concat(shape, 0))
        self._stores: list[Node] = []

    def build(self, report: Callable[[int, int], None]) -> ov.Model:
        """Tells `report` how many layers of how many are done."""
        integers, scales = quantized(self._weights("token_embd"), 127)
        table, tokens = op.constant(integers), self._inputs["input_ids"]
        row_scales = constant(scales * self._settings.get("embedding_scale", 1))
        x = op.convert(op.gather(table, tokens, 0), ov.Type.f32)
        x = op.multiply(x, op.gather(row_scales, tokens, 0))
        layers = self._settings["block_count"]
        for layer in range(layers):
            x = op.add(x, self._attention(x, f"blk.{layer}"))
            x = op.add(x, self._feed_forward(x, f"blk.{layer}"))
            report(layer + 1, layers)
        x = op.gather(x, self._inputs["scored"], 0)
        output = scaled(table, scales / self._settings.get("logit_scale", 1))
        logits = op.matmul(self._normed(x, "output_norm"), output, False, True)
        for name, node in (self._inputs | {"logits": logits}).items():
            node.set_friendly_name(name)
            node.output(0).set_names({name})
        return ov.Model([op.result(logits)], self._stores, list(self._inputs.values()))

    def _attention(self, x: Node, layer: str) -> Node:
        rotated = (self._in_halves(self._weights(f"{layer}.attn_{part}")) for part in "qk")
        weights = np.vstack([*rotated, self._weights(f"{layer}.attn_v")])
        heads = self._linear(self._normed(x, f"{layer}.attn_norm"), weights)
        counts = [self._heads, self._cached_heads, self._cached_heads]
        heads = op.reshape(heads, [0, 0, sum(counts), self._head_size], True)
        query, key, value = (
            op.transpose(part, _TOKENS_AND_HEADS)
            for part in op.variadic_split(heads, 2, counts).outputs()
        )
        attended = op.scaled_dot_product_attention(
            self._placed(query),
            self._with_past(self._placed(key), f"{layer}.key"),
            self._with_past(value, f"{layer}.value"),
            constant(0),
            constant(self._settings.get("attention.scale", self._head_size**-0.5)),
            causal=True,
        )
        return self._residual(op.transpose(attended, _TOKENS_AND_HEADS), f"{layer}.attn_output")

    def _feed_forward(self, x: Node, layer: str) -> Node:
        weights = np.vstack([self._weights(f"{layer}.ffn_{part}") for part in ("gate", "up")])
        both = self._linear(self._normed(x, f"{layer}.ffn_norm"), weights)
        gate, up = op.split(both, -1, 2).outputs()
        return self._residual(op.multiply(op.swish(gate), up), f"{layer}.ffn_down")

    def _residual(self, x: Node, name: str) -> Node:
        return self._linear(x, self._weights(name) * self._settings.get("residual_scale", 1))

    def _normed(self, x: Node, name: str) -> Node:
        """Spelt in the one way that OpenVINO fuses into a single step."""
        square = op.reduce_mean(op.power(x, constant(2)), [-1], True)
        size = op.sqrt(op.add(square, constant(self._settings["attention.layer_norm_rms_epsilon"])))
        unit = op.multiply(x, op.power(size, constant(-1)))
        return op.multiply(constant(self._weights(name)[None, None]), unit)

    def _angles(self) -> tuple[Node, Node]:
        exponents = np.arange(0, self._head_size, 2) / self._head_size
        speeds = constant(np.tile(self._settings["rope.freq_base"] ** -exponents, 2))
        positions = op.unsqueeze(op.convert(self._inputs["position_ids"], ov.Type.f32), [1, 3])
        angles = op.multiply(positions, speeds)
        return op.cos(angles), op.sin(angles)

    def _placed(self, x: Node) -> Node:
        """Turned by its position in the text."""
        first, second = op.split(x, -1, 2).outputs()
        across = op.concat([op.multiply(second, constant(-1)), first], -1)
        return op.add(op.multiply(x, self._cos), op.multiply(across, self._sin))

    def _in_halves(self, weights: Matrix) -> Matrix:
        """A GGUF pairs adjacent rows of a head for turning; OpenVINO pairs its two halves."""
        pairs = weights.reshape(-1, self._head_size // 2, 2, weights.shape[1])
        return pairs.swapaxes(1, 2).reshape(weights.shape)

    def _with_past(self, x: Node, name: str) -> Node:
        """After the keys or values of the earlier tokens, and repeated for each query head."""
        about = ov.op.util.VariableInfo()
        about.variable_id, about.data_type = name, ov.Type.f32
        about.data_shape = ov.PartialShape([-1, self._cached_heads, -1, self._head_size])
        store, beams = ov.op.util.Variable(about), self._inputs["beam_idx"]
        whole = op.concat([op.gather(op.read_value(self._no_past, store), beams, 0), x], 2)
        self._stores.append(op.assign(whole, store))
        copies = [1, 1, self._heads // self._cached_heads, 1, 1]
        repeated = op.broadcast(op.unsqueeze(whole, 2), copies, broadcast_spec="BIDIRECTIONAL")
        return op.reshape(repeated, [0, self._heads, -1, self._head_size], True)

    def _weights(self, name: str) -> Matrix:
        tensor = self._tensors[name]
        return gguf.dequantize(tensor.data, tensor.tensor_type)
