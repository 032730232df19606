"""Which column each heading of a sheet stands for."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import chain

import yaml

from intel.alphabet import columns
from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.findings import nearest
from intel.graph import rows
from intel.text import one_line

KEEP = "keep"
"""In place of a column: the cells come back in the export, under their own heading."""
_LONGEST_HEADING = 60
_DETECTION_RATING = "Detection rating"
_MARK_AN_EXPORT = {columns.ID, columns.ITEM, columns.FAILURE, columns.DETECTION, _DETECTION_RATING}


class Headings:
    def __init__(self, mapped: Mapping[str, str], alphabet: Alphabet) -> None:
        """`mapped` is what the user says of some headings."""
        self._own = {heading: name for name, heading in rows.headings_of(alphabet).items()}
        names = {_plain(name): name for name in (*columns.STANDARD, KEEP)}
        self._mapped = {}
        for heading, name in mapped.items():
            if _plain(name) not in names:
                known = ", ".join(names.values())
                raise IntelError(f"--column: `{name}` is none of {known}.{nearest(name, names)}")
            self._mapped[one_line(heading).casefold()] = names[_plain(name)]
        self.unused = dict(zip(self._mapped, mapped, strict=False))

    def are_ours(self, header: Sequence[str]) -> bool:
        """Then the columns that `intel` wrote mean what they say, and no other is guessed at."""
        names = {self._own.get(heading) for heading in header}
        return _MARK_AN_EXPORT & {*self._own.values()} <= names

    def known_in(self, cells: Sequence[str]) -> set[str]:
        """The columns that a row would name, if it were a header."""
        names = (self._chosen(cell) or _guess(cell) or self._own.get(cell) for cell in cells)
        return set(filter(None, names)) - {KEEP}

    def columns(self, place: str, header: Sequence[str], body: Sequence[list[str]]) -> list[str]:
        """A name for each column. One that is none of ours keeps its heading."""
        rivals, is_ours = defaultdict(list), self.are_ours(header)
        for position, heading in enumerate(header):
            self.unused.pop(one_line(heading).casefold(), None)
            cells = [row[position] for row in body if row[position:] and row[position]]
            if is_ours:
                meant = self._own.get(heading, heading if heading in columns.STANDARD else None)
            else:
                meant = _as_filled(_guess(heading), cells)
            if name := self._chosen(heading) or meant:
                rivals[name].append(position)
        rivals.pop(KEEP, None)
        ours = {self._winner(place, name, its, header): name for name, its in rivals.items()}
        names, uses = [], Counter(columns.STANDARD)
        for position, heading in enumerate(header):
            own = one_line(heading) or f"Column {position + 1}"
            uses[own] += position not in ours
            names.append(ours.get(position) or (f"{own} ({uses[own]})" if uses[own] > 1 else own))
        return names

    def _chosen(self, heading: str) -> str | None:
        return self._mapped.get(one_line(heading).casefold())

    def _winner(self, place: str, name: str, rivals: list[int], header: Sequence[str]) -> int:
        """Of two ratings, the later is after the action. Of two items, the later is the finer."""
        chosen = [n for n in rivals if self._chosen(header[n])]
        exact = [
            n for n in rivals if header[n] == name and name not in (columns.ITEM, columns.DETECTION)
        ]
        rivals = chosen or exact or rivals
        if rivals[1:] and name in columns.EVENTS:
            first, second = (one_line(header[n]) for n in rivals[:2])
            raise IntelError(
                f"{place}: Both `{first}` and `{second}` could be the {name.lower()}. "
                + (
                    f'Say which with --column "{first}={name}".'
                    if first != second
                    else "Rename one."
                )
            )
        return rivals[-1] if name == columns.ITEM else rivals[0]


def assembly_in(cells: Mapping[str, str]) -> str:
    """What the coarser column says, in a sheet that has two for its items."""
    coarser = (name for name in cells if name != columns.ITEM and _guess(name) == columns.ITEM)
    return cells.get(next(coarser, ""), "")


@lru_cache(maxsize=1024)
def _guess(heading: str) -> str | None:
    if heading in columns.STANDARD:
        return _DETECTION_RATING if heading == columns.DETECTION else heading
    plain = _plain(heading)
    fitting = (name for name, pattern in _patterns().items() if re.fullmatch(pattern, plain))
    run_together = (
        name
        for name, pattern in _patterns().items()
        if " " not in plain
        and re.fullmatch(re.sub(r" \??", "", pattern).replace(r"*\b", "*"), plain)
    )
    return next(chain(fitting, run_together), None) if len(plain) <= _LONGEST_HEADING else None


def _as_filled(name: str | None, cells: Sequence[str]) -> str | None:
    """Under "Detection" stands a rating or a method, and under "S" perhaps another scale."""
    has_numbers = any(rows.whole_number(cell) is not None for cell in cells)
    if name not in columns.RATINGS or has_numbers or not cells:
        return name
    return columns.DETECTION if name == _DETECTION_RATING else None


def _plain(heading: str) -> str:
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\(.*?\)|\[.*?\]", "", heading))
    return " ".join(re.findall(r"[^\W\d_]+|#", apart.casefold()))


@cache
def _patterns() -> dict[str, str]:
    return dict(yaml.safe_load(files(__package__).joinpath("headings.yaml").read_bytes()))
