"""Evidence and the next check, in the words that every report uses."""

from collections.abc import Iterable

from intel.reports.explain.model import Named, NextCheck, Weighed


def check_question(check: NextCheck) -> str:
    return f'Is it so that "{check.sign.title}"?'


def check_outcomes(check: NextCheck) -> list[str]:
    then = f'. The next best is "{check.otherwise.title}"' if check.otherwise else ""
    return [
        f"Yes speaks for {_quoted(check.causes)}.",
        f"No speaks against {'those' if check.causes[1:] else 'that'}{then}.",
    ]


def evidence_text(one: Weighed) -> str:
    said = one.finding.observed
    if one.says == "contradiction" and said and said.verdict == "refuted":
        return f'Against: it is not so that "{one.finding.title}"'
    return f'{"For" if one.says == "support" else "Against"}: "{one.finding.title}"'


def _quoted(nodes: Iterable[Named]) -> str:
    return " and ".join(f'"{node.title}"' for node in nodes)
