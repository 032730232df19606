"""The tree of parts that a scene may give."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta

from intel.files.schema import Record
from intel.findings import Finding, Pointer, Rule
from intel.labels.sameness import wording
from intel.labels.words import words
from intel.text import one_line

MAX_PARTS = 1000

PartName = Annotated[str, Meta(min_length=1, max_length=60)]


class Part(Record, frozen=True, kw_only=True, omit_defaults=True):
    """A part of a system. One with nothing but a name may be written as that name."""

    name: PartName
    """One that stands twice gets that of its assembly, as in "bearing (motor)"."""
    tag: Annotated[str, Meta(max_length=30)] = ""
    function: Annotated[str, Meta(max_length=400)] = ""
    parts: tuple[Part | PartName, ...] = ()


Parts = tuple[Part | PartName, ...]


class Named(NamedTuple):
    name: str
    within: str
    """The name of its assembly. Empty for a part of the whole."""
    function: str


class _Placed(NamedTuple):
    part: Part
    pointer: Pointer

    @property
    def name(self) -> str:
        name, tag = one_line(self.part.name), one_line(self.part.tag)
        return name if tag in name.split() else f"{name} {tag}".rstrip()


def named_parts(tree: Parts) -> list[Named]:
    """Each before its own parts. A name that stands twice gets that of its assembly in brackets."""
    placed = list(_descend(tree, ("parts",)))
    uses = Counter(wording(one.name) for one in placed)
    names: dict[Pointer, str] = {}
    for one in placed:
        within = names.get(one.pointer[:-2])
        is_shared = within and uses[wording(one.name)] > 1
        names[one.pointer] = f"{one.name} ({within})" if is_shared else one.name
    return [
        Named(names[pointer], names.get(pointer[:-2], ""), one_line(part.function))
        for part, pointer in placed
    ]


def tree_findings(tree: Parts) -> Iterator[Finding]:
    placed, seen = list(_descend(tree, ("parts",))), set()
    if len(placed) > MAX_PARTS:
        yield Finding(Rule.SCHEMA, f"There may be at most {MAX_PARTS:,} parts.", pointer=("parts",))
    for one, named in zip(placed, named_parts(tree), strict=True):
        if not words(one.part.name):
            yield Finding(Rule.SCHEMA, "A part's name has no word in it.", pointer=one.pointer)
        elif wording(named.name) in seen or len(named.name) > 200:
            message = f"`{one.name}` cannot be told from another part. Give it a `tag`."
            yield Finding(Rule.SCHEMA, message, pointer=one.pointer)
        seen.add(wording(named.name))


def _descend(tree: Parts, pointer: Pointer) -> Iterator[_Placed]:
    for place, written in enumerate(tree):
        part = written if isinstance(written, Part) else Part(name=written)
        yield _Placed(part, (*pointer, place))
        yield from _descend(part.parts, (*pointer, place, "parts"))
