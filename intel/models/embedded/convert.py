"""Turn a Granite or SmolLM2 checkpoint into a 4-bit GGUF, without torch."""

import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  # teaches numpy the checkpoint's bfloat16
import numpy as np
import orjson
from numpy.typing import NDArray
from safetensors import safe_open

Weights = NDArray[np.float32]

# Quantizing a slice at a time keeps the first run within the memory of any other.
ROWS_AT_ONCE = 4096

_PRE_TOKENIZERS = {"llama": "smollm", "granite": "refact"}


def convert(checkpoint: Path, target: Path, report: Callable[[int, int], None]) -> None:
    """Write `target`, telling `report` how many tensors of how many are done."""
    config = orjson.loads((checkpoint / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_architecture(writer, config)
    _describe_tokenizer(writer, checkpoint, config)
    gguf_names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = list(_tensors(checkpoint))
    # With the index first, each tensor goes straight to the file, and none to a temporary one.
    for name, shard in tensors:
        gguf_name = str(gguf_names.get_name(name, try_suffixes=[".weight"]))
        shape = shard.get_slice(name).get_shape()
        kind = _kind_of(name, shape)
        size = math.prod(gguf.quant_shape_to_byte_shape(shape, kind))
        writer.add_tensor_info(gguf_name, shape, np.dtype(np.float32), size, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for done, (name, shard) in enumerate(tensors, 1):
        weights = shard.get_tensor(name)
        if "q_proj" in name:
            weights = _interleave(weights, config["num_attention_heads"])
        elif "k_proj" in name:
            weights = _interleave(weights, config["num_key_value_heads"])
        writer.write_tensor_data(_quantized(weights, _kind_of(name, weights.shape)))
        report(done, len(tensors))
    writer.close()


def _tensors(checkpoint: Path) -> Iterator[tuple[str, Any]]:
    """Each tensor's name, and the file to read it from."""
    for path in sorted(checkpoint.glob("*.safetensors")):
        shard: Any = safe_open(path, "numpy", backend="pread")
        yield from ((name, shard) for name in sorted(shard.keys()))


def _describe_architecture(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _describe_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    tokenizer = orjson.loads((checkpoint / "tokenizer.json").read_bytes())
    chat = orjson.loads((checkpoint / "tokenizer_config.json").read_bytes())
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    vocabulary = tokenizer["model"]["vocab"] | added
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[config["model_type"]])
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens]
    )
    merges = tokenizer["model"]["merges"]  # each is one string or a pair, by the file's age
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(chat["chat_template"])


def _interleave(weights: Weights, heads: int) -> Weights:
    """The checkpoint rotates the two halves of a head; llama.cpp rotates adjacent rows."""
    rows, columns = weights.shape
    return weights.reshape(heads, 2, -1, columns).swapaxes(1, 2).reshape(rows, columns)


def _kind_of(name: str, shape: Sequence[int]) -> gguf.GGMLQuantizationType:
    kinds = gguf.GGMLQuantizationType
    if len(shape) == 1:
        return kinds.F32
    return kinds.Q8_0 if "embed_tokens" in name else kinds.Q4_0


def _quantized(weights: Weights, kind: gguf.GGMLQuantizationType) -> NDArray[Any]:
    slices = np.split(weights, range(ROWS_AT_ONCE, len(weights), ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(rows.astype(np.float32), kind) for rows in slices])
