"""Checking files and graphs."""

import os
from pathlib import Path

from intel.api.graphs import GraphOrPath, StrPath, as_path
from intel.findings import Finding
from intel.graph.model import Graph
from intel.progress import Listener, ignore
from intel.reports.validate.run import check_all, findings_in


def validate(
    *sources: GraphOrPath,
    fix: bool = False,
    scene: StrPath | None = None,
    alphabet: StrPath | None = None,
    progress: Listener | None = None,
) -> list[Finding]:
    """All that is wrong with these graphs, files and folders. Empty if nothing is."""
    if not sources:
        raise TypeError("validate() needs a graph or a path.")
    checked = check_all(
        [one if isinstance(one, Graph) else Path(one) for one in sources],
        fix=fix,
        scene=as_path(scene),
        alphabet=None if alphabet is None else os.fspath(alphabet),
        progress=progress or ignore,
    )
    return findings_in(checked)
