# An alphabet whose questions a script can look up. No name in it is one of `physical`'s.
format: 2
name: terse
version: 1

node_types:
  thing: {}
  happening: {form: statement}
  kind: {}

roles: {participant: thing, fact: happening, conclusions: [happening]}

edge_types:
  contains: {connects: [{from: [thing], to: [thing]}], acyclic: true}
  suffers: {connects: [{from: [thing], to: [happening]}]}
  then: {connects: [{from: [happening], to: [happening]}]}
  because: {connects: [{from: [happening], to: [happening]}]}
  together: {connects: [{from: [happening], to: [happening]}], premises: 2}
  of_kind: {connects: [{from: [happening], to: [kind]}], acyclic: true, carries_confidence: false}
  usually: {connects: [{from: [kind], to: [happening]}], carries_confidence: false}

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}

grading:
  cutoffs: {likely: 0.8, possible: 0.5, rare: 0.3}
  borderline: {low: 0.7, high: 0.8, modality: conditional}
  likeness: 1
  folding: 1

compositions:
  - {first: of_kind, second: usually, gives: then}

operators:
  parts:
    kind: expand
    asked_of: [thing]
    directions: [effects]
    priority: 0.5
    question: parts {node}
    completeness: more
    edge: contains
    answers: thing
    modality: certain
  faults:
    kind: expand
    asked_of: [thing]
    directions: [effects]
    question: faults {node}
    completeness: more
    edge: suffers
    answers: happening
    grade: grade {answer}
  next:
    kind: expand
    asked_of: [happening]
    directions: [effects]
    question: next {node}
    completeness: more
    edge: then
    answers: happening
    grade: grade {answer}
  why:
    kind: expand
    asked_of: [happening]
    directions: [causes]
    question: why {node}
    completeness: more
    edge: because
    answers: happening
    grade: grade {answer}
  lift:
    kind: lift
    asked_of: [happening]
    directions: [effects]
    priority: 0.5
    question: kind {node}
    completeness: more
    edge: of_kind
    answers: kind
    modality: certain
    down:
      general: true
      question: usually {node}
      completeness: more
      edge: usually
      answers: happening
      grade: grade {answer}
  meet:
    kind: interact
    asked_of: [happening]
    directions: [effects]
    priority: 0.5
    question: meet {node} + {partner}
    completeness: more
    edge: together
    answers: happening
    grade: grade {answer}

wording:
  headings:
    goal: Goal
    scene: Scene
    participants: Participants
    path: Path
    known: Known
    nearby: Nearby
    ruled_out: Ruled out
  frame:
    cues: {causes: [why], effects: [lead to], harm: [happen to], faults: [go wrong]}
    looks_back: {instruction: Yes or no., question: "past {goal}"}
    from_outside: {instruction: Yes or no., question: "outside {goal}"}
    subject: subject
    event: {instruction: Yes or no., question: "trouble {node}"}
    actor: actor
  participants: participants
  condition: condition {link}
  lists:
    instruction: List.
    examples: [{ask: next a bell rings, reply: "- the monks gather"}]
  verdicts:
    instruction: Yes or no.
