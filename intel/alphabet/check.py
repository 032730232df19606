"""What a schema cannot say about an alphabet: its names resolve and its operators are legal."""

from collections.abc import Collection, Iterable, Iterator
from string import Formatter

from intel.alphabet import columns
from intel.alphabet.model import ENGINE_QUESTIONS, Alphabet, Evidence, Operator, Step, System
from intel.findings import Finding, Pointer, Rule, nearest, unknown_name

NODE_PLACEHOLDERS = frozenset({"goal", "node", "title", "about", "whole", "background"})


def check_alphabet(alphabet: Alphabet) -> list[Finding]:
    findings = [
        unknown_name(kind, name, known, pointer)
        for kind, known, uses in (
            ("node type", alphabet.node_types, _node_types_used(alphabet)),
            ("edge type", alphabet.edge_types, _edge_types_used(alphabet)),
            ("modality", alphabet.modalities, _modalities_used(alphabet)),
            ("operator", alphabet.operators, _operators_used(alphabet)),
        )
        for pointer, name in uses
        if name not in known
    ]
    wording = alphabet.wording
    for key in ("participants", "more_participants"):
        findings += _check_template(getattr(wording, key) or "", (), ("wording", key))
    findings += _check_template(wording.condition, ("link",), ("wording", "condition"))
    frame, place = wording.frame, ("wording", "frame")
    for key, known in (("looks_back", "goal"), ("from_outside", "goal"), ("event", "node")):
        question = getattr(frame, key).question
        findings += _check_template(question, (known,), (*place, key, "question"))
    for key in ("subject", "actor"):
        findings += _check_template(getattr(frame, key), ("goal", "subject"), (*place, key))
    for name, operator in alphabet.operators.items():
        findings += _check_operator(alphabet, name, operator)
    if alphabet.system:
        findings += _check_system(alphabet.system)
    if alphabet.evidence:
        findings += _check_evidence(alphabet, alphabet.evidence)
    return findings


def _check_system(system: System) -> Iterator[Finding]:
    pointer = ("system", "is_part", "question")
    yield from _check_template(system.is_part.question, ("node", "whole"), pointer)
    known = (*columns.STANDARD, columns.PROPERTY, columns.LINK)
    for place, column in enumerate(system.columns):
        if column.holds not in known:
            yield unknown_name("column", column.holds, known, ("system", "columns", place, "holds"))


def _check_evidence(alphabet: Alphabet, evidence: Evidence) -> Iterator[Finding]:
    fact, types = alphabet.roles.fact, alphabet.edge_types
    support, against = evidence.support, evidence.contradiction
    yield from _check_template(evidence.is_setting.question, ["node"], ("evidence", "is_setting"))
    questions: dict[Pointer, str] = {
        ("evidence", "support", "question"): support.question,
        ("evidence", "contradiction", "clash"): against.clash.question,
        ("evidence", "contradiction", "agree"): against.agree.question,
    }
    for pointer, question in questions.items():
        yield from _check_template(question, ("finding", "cause"), pointer)
    edges: dict[Pointer, str] = {
        ("evidence", "sign"): evidence.sign,
        ("evidence", "support", "edge"): support.edge,
        ("evidence", "contradiction", "edge"): against.edge,
    }
    for pointer, name in edges.items():
        if name not in types:
            yield unknown_name("edge type", name, types, pointer)
        elif types[name].carries_confidence or fact not in types[name].connects[0].sources:
            message = f"`{name}` must lead from `{fact}`, and carry no confidence."
            yield Finding(Rule.BAD_OPERATOR, message, pointer=pointer)
    for pointer, name in _each(("evidence", "ladder"), evidence.ladder):
        if name not in alphabet.modalities:
            yield unknown_name("modality", name, alphabet.modalities, pointer)


def _steps(name: str, operator: Operator) -> Iterator[tuple[Pointer, Step]]:
    yield ("operators", name), operator
    if operator.down:
        yield ("operators", name, "down"), operator.down


def _with_lines(name: str, operator: Operator) -> Iterator[tuple[Pointer, Step]]:
    yield from _steps(name, operator)
    for place, line in enumerate(operator.lines):
        yield ("operators", name, "fields", place), line


def _each(pointer: Pointer, names: Iterable[str]) -> Iterator[tuple[Pointer, str]]:
    return (((*pointer, index), name) for index, name in enumerate(names))


def _node_types_used(alphabet: Alphabet) -> Iterator[tuple[Pointer, str]]:
    yield ("roles", "participant"), alphabet.roles.participant
    yield ("roles", "fact"), alphabet.roles.fact
    yield from _each(("roles", "conclusions"), alphabet.roles.conclusions)
    for name, edge_type in alphabet.edge_types.items():
        for index, legal in enumerate(edge_type.connects):
            yield from _each(("edge_types", name, "connects", index, "from"), legal.sources)
            yield from _each(("edge_types", name, "connects", index, "to"), legal.to)
    for name, operator in alphabet.operators.items():
        yield from _each(("operators", name, "asked_of"), operator.asked_of)
        for pointer, step in _with_lines(name, operator):
            yield (*pointer, "answers"), step.answers


def _edge_types_used(alphabet: Alphabet) -> Iterator[tuple[Pointer, str]]:
    for role in ("prevention", "detection", "cause"):
        if edge_type := getattr(alphabet.roles, role):
            yield ("roles", role), edge_type
    for index, rule in enumerate(alphabet.compositions):
        for key in ("first", "second", "gives"):
            yield ("compositions", index, key), getattr(rule, key)
    for name, operator in alphabet.operators.items():
        for pointer, step in _with_lines(name, operator):
            yield (*pointer, "edge"), step.edge


def _modalities_used(alphabet: Alphabet) -> Iterator[tuple[Pointer, str]]:
    yield ("grading", "borderline", "modality"), alphabet.grading.borderline.modality
    yield from ((("grading", "cutoffs", name), name) for name in alphabet.grading.cutoffs)
    for name, operator in alphabet.operators.items():
        for pointer, step in _steps(name, operator):
            for key in ("cutoffs", "votes"):
                yield from (((*pointer, key, band), band) for band in getattr(step, key) or ())
            if step.modality:
                yield (*pointer, "modality"), step.modality


def _operators_used(alphabet: Alphabet) -> Iterator[tuple[Pointer, str]]:
    for name, operator in alphabet.operators.items():
        if operator.then:
            yield ("operators", name, "then"), operator.then


def _check_operator(alphabet: Alphabet, name: str, operator: Operator) -> Iterator[Finding]:
    for problem in _operator_problems(alphabet, name, operator):
        yield Finding(Rule.BAD_OPERATOR, problem, name, ("operators", name))
    paired = operator.aimed or operator.kind == "interact"
    for pointer, step in _steps(name, operator):
        allowed = NODE_PLACEHOLDERS | (
            {"partner", "both"} if paired and step is operator else set()
        )
        allowed |= {"angle"} if operator.angles and step is operator else set()
        yield from _check_template(step.question, allowed, (*pointer, "question"))
        yield from _check_template(step.completeness, allowed, (*pointer, "completeness"))
        yield from _check_template(step.grade or "", allowed | {"answer"}, (*pointer, "grade"))
        yield from _check_template(step.start or "", allowed, (*pointer, "start"))
        yield from _check_template(step.start_again or "", allowed, (*pointer, "start_again"))
    for pointer, step in _with_lines(name, operator):
        veto = step.veto.question if step.veto else ""
        yield from _check_template(veto, NODE_PLACEHOLDERS | {"answer"}, (*pointer, "veto"))


def _operator_problems(alphabet: Alphabet, name: str, operator: Operator) -> Iterator[str]:
    if name in ENGINE_QUESTIONS:
        yield "This name is reserved for the engine's own questions."
    if (operator.kind == "lift") != (operator.down is not None):
        yield "A lift needs a `down` step, and only a lift may have one."
    yield from _aim_problems(operator)
    yield from _form_problems(operator)
    if then := alphabet.operators.get(operator.then or ""):
        is_plain = operator.kind == then.kind == "expand" and not then.aimed
        if not is_plain or not {operator.answers, then.answers} <= set(then.asked_of):
            yield "`then` joins two `expand` operators; the second, not aimed, takes every step."
    if any(bool(one.modality) == bool(one.grade or one.votes) for _, one in _steps(name, operator)):
        yield "Each step needs either a fixed `modality`, or else `votes`, a `grade` or both."
    if operator.down and not alphabet.composed(operator.edge, operator.down.edge):
        yield f"No composition rule joins `{operator.edge}` and `{operator.down.edge}`."
    for edge, sources, target in _edges_built(alphabet, operator):
        declared = edge in alphabet.edge_types and {*sources, target} <= alphabet.node_types.keys()
        if declared and not alphabet.edge_types[edge].allows(sources, target):
            yield f"It would build an illegal edge: {' + '.join(sources)} `{edge}` {target}."


def _aim_problems(operator: Operator) -> Iterator[str]:
    if operator.aimed and operator.kind != "expand":
        yield "Only an `expand` operator can be aimed."
    if operator.aimed == "answer" and not operator.then:
        yield "An operator that is aimed at an answer finds the steps to it, and so needs `then`."


def _form_problems(operator: Operator) -> Iterator[str]:
    if operator.fields and (operator.kind != "expand" or operator.then or not operator.modality):
        yield "`fields` are for an `expand` operator with a fixed `modality` and no `then`."
    headings = [field.heading for field in operator.fields]
    for place, field in enumerate(operator.fields):
        if field.heading in headings[:place]:
            yield f"Two fields have the heading `{field.heading}`."
        if field.of and field.of not in headings[:place]:
            yield f"No field before `{field.heading}` has the heading `{field.of}`."


def _edges_built(alphabet: Alphabet, operator: Operator) -> Iterator[tuple[str, list[str], str]]:
    for source in operator.asked_of:
        if operator.kind == "interact":
            for partner in operator.asked_of:
                yield operator.edge, [source, partner], operator.answers
        else:
            yield operator.edge, [source], operator.answers
        if operator.down:
            for derived in alphabet.composed(operator.edge, operator.down.edge):
                yield derived, [source], operator.down.answers
    lines = {field.heading: operator.line(field) for field in operator.fields}
    for field, line in zip(operator.fields, operator.lines, strict=True):
        for source in [lines[field.of].answers] if field.of in lines else operator.asked_of:
            yield line.edge, [source], line.answers
    if operator.down:
        yield operator.down.edge, [operator.answers], operator.down.answers


def _check_template(template: str, allowed: Collection[str], pointer: Pointer) -> Iterator[Finding]:
    try:
        fields = [field[1:] for field in Formatter().parse(template) if field[1] is not None]
    except ValueError:
        yield Finding(Rule.BAD_TEMPLATE, "A brace has no partner.", pointer=pointer)
        return
    for name, format_spec, conversion in fields:
        if name not in allowed or format_spec or conversion:
            choices = ", ".join(f"{{{known}}}" for known in sorted(allowed)) or "none"
            offer = nearest(str(name), allowed)
            message = f"Unknown placeholder `{{{name}}}`; known here: {choices}.{offer}"
            yield Finding(Rule.BAD_TEMPLATE, message, pointer=pointer)
