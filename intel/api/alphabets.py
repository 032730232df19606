"""Finding the alphabet that a name, a file or a graph stands for."""

from pathlib import Path

from intel.alphabet.load import find_alphabet, load_alphabet
from intel.alphabet.model import Alphabet
from intel.errors import IntelError
from intel.graph.file import load_graph


def alphabet_in(name: str, *, needs_file: bool) -> tuple[Alphabet, Path]:
    path = find_alphabet(name, Path())
    if path.suffix.lower() != ".json":
        return load_alphabet(path), path
    if needs_file:
        raise IntelError(f"{path}: A graph does not hold its alphabet's file. Use --format json.")
    return load_graph(path).alphabet, path
