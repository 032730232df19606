"""What one server and model accept, learned from their answers and never from their names."""

import re
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from intel.models.chat import Request, TokenLimits

REASONING_TOKENS = 8192
_ALTERNATIVES = 10
_FEWER_ALTERNATIVES = 5
_REQUIRED = ("model", "messages")
_NO_SYSTEM_ROLE = r"system role|role\W.*'system'|developer instruction"
_ABOUT_REASONING = r"reasoning|thinking"
_BEGIN_WITH = "Begin your reply with these words: {start}"
_AT_MOST_LINES = r'root ::= [^\n]+ ("\n"+ [^\n]+){{0,{more}}} "\n"?'


@dataclass(frozen=True)
class Dialect:
    model: str
    limits: TokenLimits
    refused: frozenset[str] = frozenset()
    alternatives: int = _ALTERNATIVES
    reasoning_off: bool = False
    continues_replies: bool = False
    """It is known to go on from a last message in the model's name. Most servers start afresh."""
    takes_a_grammar: bool = False

    def body(self, request: Request) -> dict[str, Any]:
        # Ollama knows only the old name and ignores the new one, so the old one goes first.
        limit_field = "max_completion_tokens" if "max_tokens" in self.refused else "max_tokens"
        fields = {
            "model": self.model,
            "messages": self._messages(request),
            "temperature": request.temperature,
            "seed": request.seed,
            limit_field: self.limits.of(request),
            "stream": False,
        }
        if request.samples > 1:  # some models refuse the field even as 1
            fields["n"] = request.samples
        if request.closed and "logprobs" not in self.refused:
            fields |= {"logprobs": True, "top_logprobs": self.alternatives}
        if request.lines and self.takes_a_grammar:
            fields["grammar"] = _AT_MOST_LINES.format(more=request.lines - 1)
        if self.reasoning_off:
            fields["reasoning_effort"] = "none"
        return {name: value for name, value in fields.items() if name not in self.refused}

    def without_rejected(self, request: Request, complaint: str) -> Dialect | None:
        """This dialect without the first field that the complaint names, if it names one."""
        complaint = complaint.lower()
        optional = [name for name in self.body(request) if name not in _REQUIRED]
        if named := [word for word in re.findall(r"\w+", complaint) if word in optional]:
            rejected = named[0]
        elif "reasoning_effort" in optional and re.search(_ABOUT_REASONING, complaint):
            rejected = "reasoning_effort"
        elif "system" not in self.refused and re.search(_NO_SYSTEM_ROLE, complaint):
            rejected = "system"
        elif "n" in optional:  # it goes by many names: choices, candidates, slots
            rejected = "n"
        else:
            return None
        if rejected == "top_logprobs":
            if self.alternatives > _FEWER_ALTERNATIVES:
                return replace(self, alternatives=_FEWER_ALTERNATIVES)
            rejected = "logprobs"
        return replace(self, refused=self.refused | {rejected})

    def for_reasoning(self) -> Dialect | None:
        """The next thing to try when reasoning eats the limit: turn it off, else make room."""
        if self.limits.chosen or self.limits.closed >= REASONING_TOKENS:
            return None
        if not self.reasoning_off:
            return replace(self, reasoning_off=True)
        return replace(self, limits=TokenLimits(REASONING_TOKENS, REASONING_TOKENS, chosen=False))

    def _messages(self, request: Request) -> list[dict[str, str]]:
        messages: list[dict[str, str]] = list(msgspec.to_builtins(request.messages))
        if "system" in self.refused and messages[0]["role"] == "system":
            instruction = messages.pop(0)["content"]
            messages[0]["content"] = f"{instruction}\n\n{messages[0]['content']}"
        if request.start and self.continues_replies:
            messages.append({"role": "assistant", "content": request.start})
        elif request.start:
            messages[-1]["content"] += "\n" + _BEGIN_WITH.format(start=request.start)
        return messages
