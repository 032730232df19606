"""Which participants a label names."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from intel.labels.sameness import Wording, wording
from intel.labels.words import content


class Participants:
    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(names)
        short = {(form, name) for name in self.names for form in _short_forms(name)}
        uses = Counter(form for form, _ in short)
        self._whole = {wording(name): name for name in self.names}
        self._forms = {form: name for form, name in short if uses[form] == 1} | self._whole
        self._lengths = sorted(set(map(len, self._forms)), reverse=True)

    def named(self, text: str) -> str | None:
        """The participant, if the text is nothing but its name."""
        return self._forms.get(wording(text))

    def mentioned(self, label: str) -> tuple[str, ...]:
        """In the order of mention."""
        rest, found = wording(label), []
        while rest:
            form = next((rest[:n] for n in self._lengths if self._starts(rest, n)), None)
            found += [self._forms[form]] if form else []
            rest = rest[len(form) if form else 1 :]
        return tuple(dict.fromkeys(found))

    def _starts(self, text: Wording, length: int) -> bool:
        form, is_numbered = text[:length], "".join(text[length : length + 1]).isdigit()
        return form in self._whole or (form in self._forms and not is_numbered)


def _short_forms(name: str) -> Iterator[Wording]:
    """ "The valve" is the relief valve, "the jar" the jar of ink, and "T-101" the tank T-101."""
    parts = re.split(r" of | \(", name)[0].split()
    nouns = [part for part in parts if part.isalpha() and len(part) > 1 and content(part)]
    tags = [part for part in parts if re.search(r"[^\W\d]", part) and re.search(r"\d", part)]
    return map(wording, nouns[-1:] + tags)
