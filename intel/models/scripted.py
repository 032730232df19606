"""A model that answers from a script, for tests."""

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase

from intel.models.chat import Reply, Request

Sample = list[str] | str | float | Reply
Samples = Sample | tuple[Sample, ...]
Answer = Samples | Callable[[Request], Samples]

LIKELY = 0.9


class ScriptedModel:
    """A script maps questions, in which `*` stands for any text, to their answers.

    A list is answered as a list, text as it is, and a number as the odds of Yes. A tuple holds one
    of those for each sample, and a function gives one for the request. A completeness round is
    looked up as "FIRST QUESTION | ITS OWN". Whatever the script lacks gets "None", or Yes.
    """

    name = "scripted"

    def __init__(self, script: Mapping[str, Answer] | None = None) -> None:
        self.script = dict(script or {})
        self.requests: list[Request] = []

    @property
    def questions(self) -> list[str]:
        """Those asked so far, as a script would name them."""
        return list(map(_key, self.requests))

    def __call__(self, request: Request) -> list[Reply]:
        self.requests.append(request)
        scripted = self._answer(request)
        answer = scripted(request) if callable(scripted) else scripted
        samples = answer if isinstance(answer, tuple) else (answer,) * request.samples
        return list(map(_reply, samples))

    def _answer(self, request: Request) -> Answer:
        question = _key(request)
        if question in self.script:
            return self.script[question]
        fitting = (
            answer
            for pattern, answer in self.script.items()
            if (callable(answer) or isinstance(answer, int | float) == request.closed)
            and fnmatchcase(question, pattern)
        )
        return next(fitting, LIKELY if request.closed else "None")


def _key(request: Request) -> str:
    return f"{request.follows} | {request.question}" if request.follows else request.question


def _reply(sample: Sample) -> Reply:
    match sample:
        case Reply():
            return sample
        case str():
            return Reply(sample)
        case list():
            return Reply("\n".join(f"- {item}" for item in sample) or "None")
    return Reply("Yes" if sample >= 0.5 else "No", odds={"Yes": sample, "No": 1 - sample})
