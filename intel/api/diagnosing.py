"""Diagnosing: one check after another, with the graph saved at each."""

from pathlib import Path

from intel.api.graphs import StrPath, load
from intel.api.model import Model
from intel.api.parsing import parse_one
from intel.api.refining import refine
from intel.errors import IntelError
from intel.progress import Listener, Relay
from intel.reports.explain.explainer import Explainer
from intel.reports.explain.model import Ranking
from intel.runs.further import FurtherQuestions
from intel.runs.refining import Refinement

TURN_BUDGET = 200
"""A turn asks only what is due, which is far less unless many findings are new."""
SHOWN = 5
_VERDICTS = {
    **dict.fromkeys(("y", "yes"), "confirmed"),
    **dict.fromkeys(("n", "no"), "refuted"),
    **dict.fromkeys(("u", "unknown", "?"), "inconclusive"),
}


class Diagnosis:
    """Of a graph file, or of a scene file, which is parsed first."""

    def __init__(self, file: StrPath, model: Model, progress: Listener | None = None) -> None:
        self.path, self._progress = Path(file), progress
        if self.path.suffix.lower() == ".json":
            self.graph = load(self.path)
        else:
            self.graph, self.path = parse_one(file, {"model": model}, progress, saves=True)
        if self.graph.scene.direction != "causes":
            raise IntelError(f'{self.path}: A diagnosis needs a goal that asks "Why ...?".')
        if not self.graph.alphabet.evidence:
            raise IntelError(
                f"{self.path}: Its alphabet has no `evidence`. Move it to one that has, with "
                f"`intel parse --from {self.path} --alphabet physical --force`."
            )
        self._further = FurtherQuestions(
            TURN_BUDGET, {}, model.options, model.connection, model.is_named, is_a_turn=True
        )

    @property
    def standing(self) -> Ranking:
        """The leading causes, and the next check."""
        return Explainer(self.graph).ranking(SHOWN)

    def answer(self, text: str) -> None:
        """Yes, no or unknown to the next check, or else a finding. It is saved at once."""
        verdict, check = _VERDICTS.get(text.strip(" .!").casefold()), self.standing.next_check
        if not verdict:
            said = {"fact": text}
        elif check:
            said = {"target": check.sign.id, "verdict": verdict}
        else:
            raise IntelError("There is no check to answer. Say what you found in your own words.")
        self.graph = refine(self.path, said, output=self.path)
        self.follow_up()

    def follow_up(self) -> None:
        """Weigh the findings that are new, and find checks for the causes that now lead."""
        turn = Refinement(graph=self.path, observations=(), further=self._further, output=self.path)
        with Relay(self._progress) as relay:
            self.graph = turn.run(relay).new
