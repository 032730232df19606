"""Which tokens each block of the model's memory holds, so that none is computed twice.

The blocks form a tree. A text is a path from the root, and texts that begin alike share blocks.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

BLOCK = 32
"""The tokens in a block. OpenVINO fixes it."""
KEPT = 48
"""Past so many unused blocks, an old one is taken before one that costs more memory."""


def shared_length(one: Sequence[int], other: Sequence[int]) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


@dataclass(eq=False)
class Block:
    number: int
    tokens: list[int] = field(default_factory=list)
    parent: Block | None = None
    children: list[Block] = field(default_factory=list)
    users: int = 0


@dataclass
class Place:
    """The blocks that are set aside for one text, and how many of its tokens they hold so far."""

    blocks: list[Block]
    filled: int

    def note(self, tokens: Sequence[int]) -> None:
        for token in tokens:
            self.blocks[self.filled // BLOCK].tokens.append(token)
            self.filled += 1


class Memory:
    def __init__(self, blocks: int, copy: Callable[[int, int], None]) -> None:
        """`copy` fills the second block with the contents of the first."""
        self._copy = copy
        self._root = Block(-1)
        self._unused = OrderedDict[Block, None]()  # the next to go is first
        self._untouched = list(range(blocks))

    def known(self, tokens: Sequence[int]) -> int:
        return self._find(tokens)[1]

    def claim(self, tokens: Sequence[int], length: int) -> Place | None:
        """A place for a text of this length, with what is known of `tokens`, if one is free."""
        path, known = self._find(tokens)
        shared = path[: known // BLOCK]
        lacking = math.ceil(length / BLOCK) - len(shared)
        if lacking + sum(not block.users for block in shared) > len(self._unused) + len(
            self._untouched
        ):
            return None
        for block in shared:
            self._use(block)
        place = Place(shared, len(shared) * BLOCK)
        for _ in range(lacking):
            place.blocks.append(self._fresh(place.blocks[-1] if place.blocks else self._root))
        if known > place.filled:  # a block that is only partly the same cannot be shared
            self._copy(path[-1].number, place.blocks[known // BLOCK].number)
            place.note(tokens[place.filled : known])
        return place

    def release(self, place: Place) -> None:
        """Its tokens stay until their blocks are needed. Later blocks go before earlier ones."""
        for block in reversed(place.blocks):
            block.users -= 1
            if not block.users:
                self._unused[block] = None
        for block in place.blocks:
            if not block.tokens:
                self._unused.move_to_end(block, last=False)

    def _find(self, tokens: Sequence[int]) -> tuple[list[Block], int]:
        path: list[Block] = []
        block, known = self._root, 0
        while block.children and known == len(path) * BLOCK:
            wanted = tokens[known : known + BLOCK]
            matches = {child: shared_length(child.tokens, wanted) for child in block.children}
            block = max(matches, key=matches.__getitem__)
            path.append(block)
            known += matches[block]
        return path, known

    def _use(self, block: Block) -> None:
        block.users += 1
        self._unused.pop(block, None)

    def _fresh(self, parent: Block) -> Block:
        if self._untouched and len(self._unused) <= KEPT:
            old = Block(self._untouched.pop())
        else:
            old, _ = self._unused.popitem(last=False)
        if old.parent:
            old.parent.children.remove(old)
        block = Block(old.number, parent=parent, users=1)
        parent.children.append(block)
        return block
