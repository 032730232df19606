"""Two digests of an alphabet, so that a reworded question invalidates no graph."""

from typing import Any

import msgspec

from intel.alphabet.model import Alphabet, Step
from intel.text import digest


def rules_digest(alphabet: Alphabet) -> str:
    """Changes when a graph that was legal may no longer be, or its arithmetic differs."""
    return digest(
        {
            "node_types": sorted(alphabet.node_types),
            "roles": alphabet.roles,
            "edge_types": {
                name: msgspec.structs.replace(edge_type, description="")
                for name, edge_type in alphabet.edge_types.items()
            },
            "modalities": alphabet.modalities,
            "compositions": alphabet.compositions,
            "operators": {
                name: [op.kind, op.asked_of, op.directions, *map(_built, (op, op.down, *op.lines))]
                for name, op in alphabet.operators.items()
            },
        }
    )


def wording_digest(alphabet: Alphabet) -> str:
    """Changes when the model would be asked in other words, or its replies read otherwise."""
    return digest(
        [
            alphabet.wording,
            alphabet.grading,
            alphabet.operators,
            alphabet.node_types,
            alphabet.system,
            alphabet.evidence,
        ]
    )


def _built(step: Step | None) -> Any:
    return step and [step.edge, step.answers, step.modality]
