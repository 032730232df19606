"""The statements of a scene: each sentence, list item or table row, without its markup."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from intel.graph.scene import Scene
from intel.interrogation.scene.sentences import sentences
from intel.labels.words import FUNCTION_WORDS, words
from intel.text import one_line


@lru_cache(maxsize=64)  # each wave of a parse asks again
def statements(scene: Scene) -> tuple[str, ...]:
    blocks = _blocks(scene.layout) if scene.layout else [scene.scene]
    found = (sentence for block in blocks for sentence in sentences(one_line(block)))
    return tuple(dict.fromkeys(filter(words, found)))


def _blocks(text: str) -> Iterator[str]:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("code")
    for block in SyntaxTreeNode(parser.parse(text)).walk():
        if block.type == "table":
            heading, *rows = (
                [_plain(cell) for cell in row.children] for row in block.walk() if row.type == "tr"
            )
            for row in rows:
                cells = zip(heading, row, strict=True)
                yield ", ".join(f"{name}: {cell}" for name, cell in cells if cell)
        elif block.type in ("paragraph", "heading"):
            yield from _unwrapped(_plain(block).split("\n"))
        elif block.type == "fence":
            yield from block.content.splitlines()


def _plain(block: SyntaxTreeNode) -> str:
    leaves = (node for node in block.walk() if not node.children)
    return "".join("\n" if leaf.type.endswith("break") else leaf.content for leaf in leaves)


def _unwrapped(lines: list[str]) -> list[str]:
    """A line that starts with a capital is a new statement, unless the last one is unfinished."""
    joined = lines[:1]
    for before, line in pairwise(lines):
        is_open = before.endswith(",") or not FUNCTION_WORDS.isdisjoint(words(before)[-1:])
        if line[:1].isupper() and not is_open:
            joined.append(line)
        else:
            joined[-1] += f" {line}"
    return joined
