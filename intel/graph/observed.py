"""What has been reported about each node and edge."""

from collections.abc import Iterable

from msgspec.structs import asdict

from intel.graph.model import Observation


class Observed:
    def __init__(self, observations: Iterable[Observation]) -> None:
        self._about: dict[str, Observation] = {}
        for observation in observations:
            earlier = asdict(self.about(observation.target))
            stated = {key: value for key, value in asdict(observation).items() if value is not None}
            self._about[observation.target] = Observation(**earlier | stated)
        self.confirmed = self._with_verdict("confirmed")
        self.refuted = self._with_verdict("refuted")

    def about(self, target: str) -> Observation:
        """All that was reported about a node or an edge, the latest word on each point."""
        return self._about.get(target) or Observation(target=target)

    def _with_verdict(self, verdict: str) -> frozenset[str]:
        return frozenset(target for target, said in self._about.items() if said.verdict == verdict)
