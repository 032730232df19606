"""A scene with findings, and a script for it in the built-in alphabet."""

import intel

BELT, FUSE, JAM = "the belt has snapped", "the fuse has blown", "a stone jams the roller"
HUMS = "the motor hums and its lamp is lit"
TOGETHER, REWORDED = "a stone snapped the belt", "a jammed roller tore the belt"
SCENE = {
    "scene": "A mill grinds corn. The mill has stopped turning.",
    "goal": "Why has the mill stopped turning?",
    "participants": ["mill"],
}
SIGNS = {BELT: "the belt hangs slack", FUSE: "the fuse wire is parted", JAM: "the roller is stiff"}


def closed(supports=(), contradicts=()):
    """Each holds pairs of a finding and a cause."""

    def answer(request):
        text = request.messages[-1].content
        if "normally works" in text:
            return 0.9
        is_against = "opposite things" in text
        pairs = contradicts if is_against else [*supports, *((s, c) for c, s in SIGNS.items())]
        if "Finding:" in text or is_against:
            return 0.999 if any(one in text and other in text for one, other in pairs) else 0.01
        return 0.1 if "protective" in text else 0.99

    return answer


def model(suggested=None, **pairs):
    """Unless `suggested` says otherwise, a finding suggests what it supports, half the time."""

    def suggestions(request):
        noticed = request.question.partition("I noticed that ")[2]
        fitting = [cause for finding, cause in pairs.get("supports", ()) if finding in noticed]
        named = fitting if suggested is None else suggested
        return [] if request.follows else (named, [])

    def signs(request):
        cause = request.question.partition("I suspect that ")[2].partition(".")[0]
        return [] if request.follows or cause not in SIGNS else [SIGNS[cause]]

    def otherwise(request):
        return closed(**pairs)(request) if request.closed else "None"

    return intel.ScriptedModel(
        {
            "Why has*fault.": ([FUSE, JAM, BELT], [FUSE, JAM], [FUSE]),
            "*I suspect that *": signs,
            "*I noticed that *": suggestions,
            "How do *In other words?": [REWORDED],
            "How do *": [TOGETHER],
            "*": otherwise,
        }
    )


def parse(facts=(), **pairs):
    graph = intel.parse(
        **SCENE, facts=facts, model=model(**pairs), output="mill.graph.json", force=True
    )
    assert intel.validate("mill.graph.json") == []
    return graph


def ranked(graph, **keywords):
    return {
        one.title: float(one.confidence) for one in intel.explain(graph, **keywords).conclusions
    }
