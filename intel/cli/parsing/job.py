"""The work on one scene. It is the same in this process and on a cluster, and touches no output."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import asdict

from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.graph.model import Graph, Observation, Settings
from intel.graph.scene import Limits, Scene
from intel.interrogation.loop import Interrogation
from intel.models.cache import CachedModel
from intel.models.chat import Cost
from intel.models.pace import Pace
from intel.models.provider import Provider


@dataclass(frozen=True)
class Work:
    """All that goes to a cluster. It holds no path: a Linux worker cannot load a Windows one."""

    scene: Scene
    alphabet: Alphabet
    limits: Limits
    observations: tuple[Observation, ...]


@dataclass(frozen=True)
class Job:
    place: str
    scene: Scene
    alphabet: Alphabet
    limits: Limits
    output: Path
    observations: tuple[Observation, ...] = ()
    """Those of earlier graphs, to carry over."""

    @property
    def work(self) -> Work:
        return Work(self.scene, self.alphabet, self.limits, self.observations)


@dataclass(frozen=True)
class Attempt:
    result: Graph | IntelError
    cost: Cost = field(default_factory=Cost)


def attempt(
    work: Work,
    provider: Provider,
    requests: Executor,
    announce: Callable[[str], None] = lambda question: None,
    pace: Pace | None = None,
) -> Attempt:
    settings = Settings(**asdict(work.limits), model=provider.name, model_digest=provider.digest)
    return carried_out(
        provider.model(pace),
        lambda model: Interrogation(
            work.scene, work.alphabet, settings, model, requests, announce, work.observations
        ),
    )


def carried_out(model: CachedModel, begin: Callable[[CachedModel], Interrogation]) -> Attempt:
    try:
        parse = begin(model).run()
        for request in parse.unreadable:
            model.reject(request)
    except IntelError as error:
        return Attempt(error, model.settle())
    return Attempt(parse.graph, model.settle())
