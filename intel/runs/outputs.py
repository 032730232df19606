"""Where graphs go, and whether they may. All of it is settled before the first question."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from msgspec.structs import asdict

from intel.errors import IntelError
from intel.files.json_file import canonical_json
from intel.files.outputs import Destinations, Output
from intel.graph.file import load_graph
from intel.graph.model import Graph, Observation
from intel.refinement.carry import carried, combined, persons_work
from intel.runs.earlier import Earlier, Owners, Replaced
from intel.runs.job import Job

_FILE_NAME = re.compile(r'[^./\\<>:"|?*\x00-\x1f][^/\\<>:"|?*\x00-\x1f]*')
_LONGEST_NAME = 200


def id_problem(name: str) -> str | None:
    """An id becomes a file name, on any system that the graphs are copied to."""
    if _FILE_NAME.fullmatch(name) and len(name.encode()) <= _LONGEST_NAME:
        return None
    return (
        f"The id {name!r} cannot name a file. Give 1 to {_LONGEST_NAME} bytes, "
        'with none of /\\<>:"|?* and no dot at the start.'
    )


class Outputs:
    """Hands out each output path once."""

    def __init__(
        self, inputs: Iterable[Path], owners: Owners, model: tuple[str, str | None], force: bool
    ) -> None:
        self._owners = owners
        self._destinations = Destinations(inputs)
        self._model = model
        self._force = force
        self._claimed: dict[str, str] = {}

    def claim(self, job: Job, earlier: Earlier | None) -> Job | None:
        """The job, unless it is done already. Raises if it may not write its output.

        `earlier` is the graph that it was asked to take over from, and so may replace.
        """
        job = replace(job, found=self._destinations.output(job.output).found)
        self._check_unclaimed(job)
        is_asked_for = bool(job.found and earlier and earlier.path.samefile(job.output))
        if job.found and not self._force:
            try:
                if self._is_done(job):
                    return None
            except IntelError:
                if not is_asked_for:
                    raise
        self._destinations.check_writable(job.output)
        if job.found and not is_asked_for:
            old = Replaced.at(job.output)
            observations = tuple(combined(job.observations, self._handed_on(old.earlier, job)))
            copy = job.output.with_name(f"{job.output.name}.{job.found[:8]}.damaged")
            return replace(
                job, observations=observations, copy=copy if old.is_damaged_graph else None
            )
        return job

    def _handed_on(self, earlier: Earlier | None, job: Job) -> list[Observation]:
        """What people put into the graph at the output. It passes only to its own scene."""
        if not (earlier and earlier.observations):
            return []
        if not self._owners.is_an_edit(earlier.scene, job.scene):
            raise IntelError(
                f"{job.output}: It holds people's work on another scene, which --force does not "
                "drop or hand on. Move the file to another folder; --from FOLDER then gives that "
                "work to its own scene. If the scene was only rewritten, name the file with --from."
            )
        return earlier.observations

    def _is_done(self, job: Job) -> bool:
        graph = self._earlier_graph(job)
        held = persons_work(graph) if job.observations else []
        lacks_some = combined(held, job.observations) != held
        if not graph.settings.first_parse:
            return not (graph.errors or lacks_some)
        # To parse again would drop the questions that `intel refine` has added.
        if lacks_some:
            raise _other_work(job, "a graph that was refined, and lacks those observations")
        return True

    def _check_unclaimed(self, job: Job) -> None:
        # Names that differ only in case are one file on macOS and Windows.
        key = unicodedata.normalize("NFC", os.path.realpath(job.output)).casefold()
        if key in self._claimed:
            raise IntelError(
                f"{job.place}: It would be written to {job.output}, as {self._claimed[key]} is. "
                "Give one of them another file name or id."
            )
        self._claimed[key] = job.place

    def _earlier_graph(self, job: Job) -> Graph:
        """The graph of this very job. Anything else at its output is other work."""
        try:
            graph = load_graph(job.output)
        except IntelError as error:
            raise _other_work(job, "something that is not a valid graph") from error
        (name, digest), settings = self._model, graph.settings.parsed
        if graph.scene != job.scene.as_settled_in(graph.scene):
            raise _other_work(job, "the graph of another scene")
        if graph.alphabet != job.alphabet:
            raise _other_work(job, "a graph made with another alphabet")
        if settings.model != name or digest not in (None, settings.model_digest):
            raise _other_work(job, "a graph made with another model")
        if not asdict(job.limits).items() <= asdict(settings).items():
            raise _other_work(job, "a graph made with other limits")
        return graph


def save(job: Job, graph: Graph) -> Graph:
    graph = carried(graph, job.observations)
    if job.copy and job.output.is_file():
        Output(job.copy, None).write(job.output.read_bytes())
    if job.is_saved:
        Output(job.output, job.found).write_with_folders(canonical_json(graph))
    return graph


def _other_work(job: Job, what: str) -> IntelError:
    return IntelError(f"{job.output}: The file holds {what}. Replace it with --force, or use -o.")
