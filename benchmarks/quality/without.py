"""python -m benchmarks.quality.without MECHANISM ARGUMENT...: `intel` with one switched off."""

import sys
from typing import Any
from unittest.mock import patch

from intel.cli.main import main
from intel.interrogation.offers import Offers
from intel.interrogation.prompts import Prompts


def _never_queued(kind: str) -> Any:
    applies = Offers.applies
    return patch.object(
        Offers,
        "applies",
        lambda offers, operator, node: operator.kind != kind and applies(offers, operator, node),
    )


SWITCHES = {
    "completeness": patch.object(Prompts, "completeness", return_value=""),
    "lift": _never_queued("lift"),
    "interaction": _never_queued("interact"),
    "gradient": patch(
        "intel.interrogation.offers.pulls",
        lambda _, __, paths, *___: dict.fromkeys(paths.support, 1),
    ),
}

if __name__ == "__main__":
    with SWITCHES[sys.argv.pop(1)]:
        main()
