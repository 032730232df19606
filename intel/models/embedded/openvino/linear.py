"""Multiplying by a weight matrix in 8-bit integers, which is nearly all of the model's work.

OpenVINO's own way with 4-bit weights needs VNNI instructions, and falls back to floats without
them. This one uses integers on every x86-64 processor.
"""

from functools import reduce
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from intel.models.embedded.openvino.library import op, ov

Node = Any
Matrix = NDArray[np.float32]
Kernel = Literal["matmul", "convolution"]

# Without VNNI, two products of a weight and an input must add up within 16 bits.
_LARGEST_WEIGHT = 63
_INPUT_ZERO = 128
_BLOCK = 64


def constant(value: object) -> Node:
    return op.constant(np.asarray(value, np.float32))


def quantized(weights: Matrix, largest: int) -> tuple[NDArray[np.int8], Matrix]:
    """Integers, and for each row the scale that gives the weights back."""
    scales = np.maximum(np.abs(weights).max(axis=1, keepdims=True), 1e-12) / largest
    return np.rint(weights / scales).astype(np.int8), scales.astype(np.float32)


def scaled(integers: Node, scales: Matrix) -> Node:
    """The form in which OpenVINO recognises quantized weights, and leaves them so."""
    return op.multiply(op.convert(integers, ov.Type.f32), constant(scales))


class Linear:
    """Makes the layers of one network. They take and give [tokens, 1, channels]."""

    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._rotation = _hadamard()
        self._rotation_node = constant(self._rotation)
        unit = _INPUT_ZERO - 1
        self._ranges = [constant(end) for end in (-_INPUT_ZERO / unit, 1, 0, 255)]
        self._tiny, self._unit = constant(1e-12), unit

    def __call__(self, x: Node, weights: Matrix) -> Node:
        # A few channels are far larger than the rest, and would leave them no precision. Turning
        # both sides alike spreads those over a block, and changes no product.
        channels = weights.shape[1]
        weights = (weights.reshape(-1, _BLOCK) @ self._rotation).reshape(-1, channels)
        x = op.matmul(op.reshape(x, [-1, _BLOCK], False), self._rotation_node, False, False)
        x = op.reshape(x, [-1, 1, channels], False)

        size = op.maximum(op.reduce_max(op.absolute(x), [-1], True), self._tiny)
        unsigned = op.fake_quantize(op.divide(x, size), *self._ranges, 256)
        integers, scales = quantized(weights, _LARGEST_WEIGHT)
        scales /= self._unit
        # Given signed inputs, OpenVINO would work this out itself, for ten seconds at each start.
        bias = -_INPUT_ZERO * integers.sum(axis=1) * scales[:, 0]
        product = _matmul if self._kernel == "matmul" else _convolution
        return op.multiply(product(unsigned, integers, scales, bias), size)


def fastest_kernel() -> Kernel:
    """Without VNNI, OpenVINO packs the weights of a matrix product anew for each use.

    It packs those of a convolution once, so a 1x1 convolution is then up to three times as fast.
    """
    x = op.parameter([-1, 1, _BLOCK], ov.Type.f32)
    probe = ov.Model([Linear("matmul")(x, np.eye(_BLOCK, dtype=np.float32))], [x])
    compiled = ov.Core().compile_model(probe, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    compiled(np.ones((1, 1, _BLOCK), np.float32))
    steps = compiled.get_runtime_model().get_ops()
    kinds = [step.get_rt_info()["primitiveType"].astype(str).lower() for step in steps]
    return "matmul" if any("brg" in kind and "i8" in kind for kind in kinds) else "convolution"


def _matmul(x: Node, integers: NDArray[np.int8], scales: Matrix, bias: Matrix) -> Node:
    product = op.matmul(x, scaled(op.constant(integers), scales), False, True)
    return op.add(product, constant(bias[None, None]))


def _convolution(x: Node, integers: NDArray[np.int8], scales: Matrix, bias: Matrix) -> Node:
    """The tokens are one row of pixels."""
    rows, channels = integers.shape
    image = op.transpose(op.reshape(x, [1, 1, -1, channels], False), [0, 3, 1, 2])
    filters = scaled(op.constant(integers[..., None, None]), scales[..., None, None])
    image = op.convolution(image, filters, [1, 1], [0, 0], [0, 0], [1, 1])
    image = op.add(image, constant(bias[None, :, None, None]))
    return op.reshape(op.transpose(image, [0, 2, 3, 1]), [-1, 1, rows], False)


def _hadamard() -> Matrix:
    """An orthogonal matrix whose entries all have the same size, with fixed, mixed signs."""
    pair = np.array([[1, 1], [1, -1]])
    plain = reduce(np.kron, [pair] * (_BLOCK.bit_length() - 1)) / np.sqrt(_BLOCK)
    signs = np.random.RandomState(0).choice([-1, 1], (_BLOCK, 1))
    return np.asarray(plain * signs, np.float32)
