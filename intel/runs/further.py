"""Asking more questions of a graph: of the model that made it, unless another is named."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from dataclasses import replace as changed
from typing import Any

from msgspec.structs import replace

from intel.errors import IntelError
from intel.graph.model import NO_MODEL, Graph, Settings
from intel.graph.scene import MAX_COUNT
from intel.interrogation.loop import LEAST_BUDGET, Interrogation
from intel.models.connection import Connection
from intel.models.options import ModelOptions
from intel.models.provider import Provider
from intel.progress import Listener, Progress
from intel.reports.stopping import stop_line
from intel.runs.job import announcer, carried_out
from intel.runs.workers import threads


@dataclass(frozen=True)
class FurtherQuestions:
    budget: int | None
    limits: dict[str, Any]
    options: ModelOptions
    kept: Connection | None
    any_model: bool
    """Whether the model was named for this call, and not just by the environment."""
    is_a_turn: bool = False
    """Of a diagnosis: it asks only what the latest observations call for."""

    def __call__(self, graph: Graph, first: Iterable[str], progress: Listener) -> Graph:
        budget, options, started = self._budget(graph), self.options, time.monotonic()
        if options.base_url and not options.model and graph.settings.model != NO_MODEL:
            options = changed(options, model=graph.settings.model)
        # Checked twice, since a model's digest is known only once it has been downloaded.
        self._check_model(graph.settings, options.identify()[0], graph.settings.model_digest)
        provider = Provider(options, progress, self.kept)
        self._check_model(graph.settings, provider.name, provider.digest)
        resumed = replace(graph, settings=self._settings(graph, budget, provider))
        announce = announcer(progress, 0 if self.is_a_turn else budget)  # a turn needs far less
        with threads(provider) as (_, requests):
            attempt = carried_out(
                provider.model(),
                lambda model: Interrogation.resume(resumed, model, requests, announce, first),
                Interrogation.follow_up if self.is_a_turn else Interrogation.run,
            )
        if isinstance(attempt.result, IntelError):
            raise attempt.result
        told = stop_line(attempt.result), attempt.cost.line(time.monotonic() - started)
        for line in () if self.is_a_turn else told:
            progress(Progress("notice", line))
        # A run that had nothing to ask leaves no trace, least of all another model's name.
        return attempt.result if len(attempt.result.questions) > len(graph.questions) else graph

    def _budget(self, graph: Graph) -> int:
        budget = min(self.budget or graph.settings.parsed.budget, MAX_COUNT - graph.requests)
        if budget < LEAST_BUDGET:
            raise IntelError(
                f"--budget: {budget} is too small for one expansion. "
                f"Give at least {LEAST_BUDGET}, or 0 to ask nothing."
            )
        return budget

    def _settings(self, graph: Graph, budget: int, provider: Provider) -> Settings:
        return replace(
            graph.settings,
            **self.limits,
            budget=graph.requests + budget,
            model=provider.name,
            model_digest=provider.digest,
            first_parse=graph.settings.parsed,
        )

    def _check_model(self, recorded: Settings, name: str, digest: str | None) -> None:
        if (
            not self.any_model
            and recorded.model != NO_MODEL
            and (name, digest) != (recorded.model, recorded.model_digest)
        ):
            other = "another model of that name" if name == recorded.model else f"`{name}`"
            raise IntelError(
                f"The graph was made with `{recorded.model}`, and this run would ask {other}. "
                "Name the model to go on with by --model, and its server by --base-url."
            )
