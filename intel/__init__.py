"""Interrogate a language model into a cause-and-effect graph that can be checked.

docs/python.md is the guide. Each name is loaded when it is first used.
"""

from importlib import import_module

__version__ = "0.1.0"

TYPE_CHECKING = False  # to import it from `typing` would take ten times as long as the rest
if TYPE_CHECKING:
    from intel.api.checking import validate
    from intel.api.comparing import diff
    from intel.api.diagnosing import Diagnosis
    from intel.api.explaining import explain
    from intel.api.exporting import export
    from intel.api.graphs import load, save
    from intel.api.importing import import_sheet
    from intel.api.model import Model
    from intel.api.parsing import parse, parse_all
    from intel.api.refining import refine
    from intel.errors import IntelError, InvalidFileError, ModelError
    from intel.findings import Finding
    from intel.graph.entries import Entry
    from intel.graph.model import Graph, Observation
    from intel.models.chat import Reply, Request
    from intel.models.scripted import ScriptedModel
    from intel.progress import Progress

_HOMES = {
    "parse": "api.parsing",
    "parse_all": "api.parsing",
    "validate": "api.checking",
    "export": "api.exporting",
    "import_sheet": "api.importing",
    "load": "api.graphs",
    "save": "api.graphs",
    "Model": "api.model",
    "Diagnosis": "api.diagnosing",
    "diff": "api.comparing",
    "explain": "api.explaining",
    "refine": "api.refining",
    "IntelError": "errors",
    "InvalidFileError": "errors",
    "ModelError": "errors",
    "Finding": "findings",
    "Entry": "graph.entries",
    "Graph": "graph.model",
    "Observation": "graph.model",
    "Reply": "models.chat",
    "Request": "models.chat",
    "ScriptedModel": "models.scripted",
    "Progress": "progress",
}
__all__ = [
    "Diagnosis", "Entry", "Finding", "Graph", "IntelError", "InvalidFileError", "Model",
    "ModelError", "Observation", "Progress", "Reply", "Request", "ScriptedModel", "diff", "explain",
    "export", "import_sheet", "load", "parse", "parse_all", "refine", "save", "validate",
]  # fmt: skip


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
