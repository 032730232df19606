"""Between a conversation and its tokens."""

from collections.abc import Sequence
from pathlib import Path

import gguf
import msgspec
from jinja2.sandbox import SandboxedEnvironment
from tokenizers import Tokenizer

from intel.models.chat import Request

_TOKENIZER = "vocabulary.json"
_CHAT = "chat.json"


class _Chat(msgspec.Struct):
    template: str
    end_token: int


def save_vocabulary(file: gguf.GGUFReader, folder: Path) -> None:
    tokens, kinds, merges, end_token = (
        file.fields[f"tokenizer.ggml.{name}"].contents()
        for name in ("tokens", "token_type", "merges", "eos_token_id")
    )
    numbers = {token: number for number, token in enumerate(tokens)}
    as_bytes = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": False}
    digits = {"type": "Digits", "individual_digits": True}
    description = {
        "version": "1.0",
        "model": {"type": "BPE", "vocab": numbers, "merges": merges},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [digits, as_bytes]},
        "decoder": as_bytes,
    }
    tokenizer = Tokenizer.from_str(msgspec.json.encode(description).decode())
    tokenizer.add_special_tokens(
        [token for token, kind in zip(tokens, kinds, strict=True) if kind == gguf.TokenType.CONTROL]
    )
    tokenizer.save(folder / _TOKENIZER)
    chat = _Chat(file.fields["tokenizer.chat_template"].contents(), end_token)
    (folder / _CHAT).write_bytes(msgspec.json.encode(chat))


class Vocabulary:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(folder / _TOKENIZER).compile()
        chat = msgspec.json.decode((folder / _CHAT).read_bytes(), type=_Chat)
        templates = SandboxedEnvironment(trim_blocks=True, lstrip_blocks=True)
        self._template = templates.from_string(chat.template)
        self.end_token = chat.end_token

    def prompt(self, request: Request) -> list[int]:
        conversation = self._template.render(
            messages=msgspec.to_builtins(request.messages),
            add_generation_prompt=True,
            strftime_now=lambda _: "",  # today's date would change the replies from day to day
        )
        return list(self._tokenizer.encode(conversation + request.start).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return self._tokenizer.decode(tokens, skip_special_tokens=True)
