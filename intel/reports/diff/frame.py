"""The changes to what a graph was made from, and to its record of the parse."""

from collections import Counter
from collections.abc import Iterator

from msgspec import UNSET
from msgspec.structs import replace

from intel.graph.model import Graph
from intel.reports.diff.fields import differences, told
from intel.reports.diff.model import Change, ChangeKind


def source_changes(old: Graph, new: Graph) -> Iterator[Change]:
    yield from _by_key("scene", "scene", old, new)
    yield from _by_key("alphabet", "alphabet", old, new)
    yield from _by_key("settings", "settings", *map(_without_history, (old, new)))


def record_changes(old: Graph, new: Graph) -> Iterator[Change]:
    yield from _by_key("record", "frame", old, new)
    yield from _by_key("record", "stop", old, new)
    was, now = Counter(old.errors), Counter(new.errors)
    for verb, errors in (("added", now - was), ("removed", was - now)):
        for error in errors:
            text = f"{verb} parse error at {error.node or 'the scene'}: {error.message}"
            yield Change("record", "errors", error.question, text)
    before = {question.id: question for question in old.questions}
    for question in new.questions:
        asked = before.pop(question.id, None)
        if asked is None:
            yield Change("record", "questions", question.id, f'added "{question.question}"')
        elif asked != question:
            fields = differences(asked, question)
            text = f'edited "{question.question}": {told(fields)}'
            yield Change("record", "questions", question.id, text, fields)
    for question in before.values():
        yield Change("record", "questions", question.id, f'removed "{question.question}"')


def _without_history(graph: Graph) -> Graph:
    """The settings of the first parse only repeat what an earlier diff has shown."""
    return replace(graph, settings=replace(graph.settings, first_parse=UNSET))


def _by_key(kind: ChangeKind, part: str, old: Graph, new: Graph) -> Iterator[Change]:
    for key, values in differences({part: getattr(old, part)}, {part: getattr(new, part)}).items():
        fields = {key: values}
        is_model = key.startswith("settings.model")
        yield Change("model" if is_model else kind, part, key, told(fields), fields)
