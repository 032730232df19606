"""The statements of a scene: each sentence, list item or table row, without its markup."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from intel.graph.scene import Scene
from intel.labels.words import FUNCTION_WORDS, words
from intel.text import one_line

# Not before a small letter ("max. speed"), after a title ("Dr. Lee"), in "On 3. March",
# or within brackets.
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|No|vs)\.)(?<!\b(?:Mrs|Fig|e\.g|i\.e)\.)"
    r"(?<!\b[Oo]n \d\.)(?<!\b[Oo]n \d\d\.)"
    r"(?![^()]{0,200}\))"
    r"(?:(?<=[.!?]) (?![a-z])(?!(?<=[a-z]\. )\d+ [a-z\u00b0%]{1,3}\b)|(?<=[\u3002\uff01\uff1f]))"
)


def statements(scene: Scene) -> list[str]:
    blocks = _blocks(scene.layout) if scene.layout else [scene.scene]
    sentences = (one for block in blocks for one in _SENTENCE_END.split(one_line(block)))
    return list(dict.fromkeys(sentence.strip() for sentence in sentences if words(sentence)))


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
