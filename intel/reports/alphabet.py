"""An alphabet as tables."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from intel.alphabet.model import Alphabet, EdgeType, Step
from intel.reports.lines import Line, inert

Row = Sequence[str]


def catalogue(alphabets: Mapping[str, Alphabet]) -> dict[str, object]:
    listed = [
        {"name": name, "version": one.version, "description": one.description}
        for name, one in alphabets.items()
    ]
    return {"alphabets": listed}


def catalogue_lines(alphabets: Mapping[str, Alphabet]) -> Iterator[Line]:
    rows = ([name, str(one.version), one.description] for name, one in alphabets.items())
    return _table(("Alphabet", "Version", "For"), rows)


def alphabet_lines(alphabet: Alphabet) -> Iterator[Line]:
    yield Line((f"{alphabet.name}, version {alphabet.version}", "bold"))
    if alphabet.description:
        yield Line(alphabet.description)
    yield from _tables_lines(_tables(alphabet))


def addition_lines(old: Alphabet, new: Alphabet) -> Iterator[Line]:
    """The rows that only the new version has."""
    had = {header: set(map(tuple, rows)) for header, rows in _tables(old).items()}
    return _tables_lines(
        {
            header: [row for row in rows if tuple(row) not in had[header]]
            for header, rows in _tables(new).items()
        }
    )


def _tables(alphabet: Alphabet) -> dict[Row, list[Row]]:
    return {
        ("Node type", "Form", "Role", "Meaning"): [
            [name, kind.form, _roles(alphabet, name), kind.description]
            for name, kind in sorted(alphabet.node_types.items())
        ],
        ("Edge type", "From", "To", "Notes"): [
            [name, ", ".join(legal.sources), ", ".join(legal.to), _notes(alphabet, name, kind)]
            for name, kind in sorted(alphabet.edge_types.items())
            for legal in kind.connects
        ],
        ("Modality", "Weight", "From a score of"): [
            [name, f"{weight:g}", _cutoff(alphabet, name)]
            for name, weight in sorted(alphabet.modalities.items(), key=lambda item: -item[1])
        ],
        ("Rule: first", "Then", "Gives"): [
            [rule.first, rule.second, rule.gives] for rule in alphabet.compositions
        ],
        ("Operator", "Kind", "Direction", "Builds"): [
            [name, operator.kind, ", ".join(operator.directions), _built(sources, step)]
            for name, operator in sorted(alphabet.operators.items())
            for sources, step in (
                (operator.asked_of, operator),
                ([operator.answers], operator.down),
                *(
                    (operator.asked_of, line)
                    for line in operator.lines
                    if line.edge != operator.edge
                ),
            )
            if step
        ],
        ("Operator", "Asks"): [
            [name, f"{step.question} ... {step.completeness}"]
            for name, operator in sorted(alphabet.operators.items())
            for step in filter(None, (operator, operator.down))
        ],
    }


def _roles(alphabet: Alphabet, node_type: str) -> str:
    roles = alphabet.roles
    has = {
        "participant": node_type == roles.participant,
        "fact": node_type == roles.fact,
        "conclusion": node_type in roles.conclusions,
    }
    return ", ".join(role for role in has if has[role])


def _notes(alphabet: Alphabet, name: str, kind: EdgeType) -> str:
    has = {
        "two premises": kind.premises == 2,
        "acyclic": kind.acyclic,
        "no confidence": not kind.carries_confidence,
        "prevention": name == alphabet.roles.prevention,
        "detection": name == alphabet.roles.detection,
        kind.description: bool(kind.description),
    }
    return ", ".join(note for note in has if has[note])


def _cutoff(alphabet: Alphabet, modality: str) -> str:
    cutoffs, borderline = alphabet.grading.cutoffs, alphabet.grading.borderline
    if modality in cutoffs:
        return f"{cutoffs[modality]:g}"
    is_borderline = modality == borderline.modality
    return f"{borderline.low:g} to {borderline.high:g}, with a condition" if is_borderline else ""


def _built(sources: Iterable[str], step: Step) -> str:
    ways = ["by votes"] * bool(step.votes) + ["graded"] * bool(step.grade)
    weighed = step.modality or " and ".join(ways)
    return f"{', '.join(sources)} -{step.edge}-> {step.answers} ({weighed})"


def _tables_lines(tables: Mapping[Row, list[Row]]) -> Iterator[Line]:
    for header, rows in tables.items():
        if rows:
            yield Line()
            yield from _table(header, rows)


def _table(header: Row, rows: Iterable[Row]) -> Iterator[Line]:
    cells = [list(map(inert, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for number, row in enumerate(cells):
        text = "  ".join(map(str.ljust, row, widths, strict=True)).rstrip()
        yield Line((text, "" if number else "bold"))
