format: 1
name: physical
version: 1
description: Things, what they give off, and what happens to them.

node_types:
  entity: {description: A participant or a part of one.}
  substance: {description: Matter or energy that a thing gives off.}
  event: {description: A happening or a state., form: statement}
  class: {description: A general kind of event.}
  measure: {description: Something to do about an event., form: action}

roles:
  participant: entity
  fact: event
  conclusions: [event]
  prevention: prevented_by
  detection: detected_by

edge_types:
  has_part:
    connects: [{from: [entity], to: [entity]}]
    acyclic: true
  produces:
    connects: [{from: [entity], to: [substance]}]
  leads_to:
    connects: [{from: [substance], to: [event]}]
  fails_by:
    connects: [{from: [entity, substance], to: [event]}]
  causes:
    connects: [{from: [event], to: [event]}]
  caused_by:
    connects: [{from: [event], to: [event]}]
  jointly_cause:
    connects: [{from: [event], to: [event]}]
    premises: 2
  is_a:
    connects: [{from: [event], to: [class]}]
    acyclic: true
    carries_confidence: false
  tends_to:
    connects: [{from: [class], to: [event]}]
    carries_confidence: false
  tends_to_come_from:
    connects: [{from: [class], to: [event]}]
    carries_confidence: false
  prevented_by:
    connects: [{from: [event], to: [measure]}]
    carries_confidence: false
  detected_by:
    connects: [{from: [event], to: [measure]}]
    carries_confidence: false

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}

grading:
  cutoffs: {likely: 0.74, possible: 0.62, rare: 0.52}
  borderline: {low: 0.72, high: 0.74, modality: conditional}
  vote_odds: 1.25

compositions:
  - {first: is_a, second: tends_to, gives: causes}
  - {first: is_a, second: tends_to_come_from, gives: caused_by}

operators:
  decompose:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    priority: 0.3
    general: true
    question: What are the parts of any {node}?
    completeness: What else?
    edge: has_part
    answers: entity
    modality: certain
  produce:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    priority: 0.8
    general: true
    question: What gases, liquids or solids does any {node} produce?
    completeness: What else?
    edge: produces
    answers: substance
    grade: Does a working {node} usually produce {answer}?
    cutoffs: {likely: 0.5, possible: 0.35, rare: 0.25}
  trace:
    kind: expand
    asked_of: [substance]
    directions: [effects]
    question: The {about} gives off {node}. Where does the {node} end up?
    completeness: What else, if it builds up?
    edge: leads_to
    answers: event
    grade: When the {about} gives off {node}, is it common that {answer} as a result?
  fail:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    priority: 0.9
    general: true
    question: What commonly goes wrong with the {title}?
    completeness: What else?
    edge: fails_by
    answers: event
    grade: When the {title} is faulty, is it common that {answer}?
    # Nothing is likely to fail, however well known the fault.
    cutoffs: {possible: 0.55, rare: 0.3}
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    question: Suppose {title}. What does this lead to?
    completeness: What else, in time?
    edge: causes
    answers: event
    grade: &follows When {title}, is it common that {answer} as a result?
  affect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.7
    aimed: true
    question: Suppose {title}. What happens to the {partner}?
    completeness: What else, in time?
    edge: causes
    answers: event
    grade: *follows
  cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    question: Suppose {title}. What can cause this?
    completeness: What else?
    edge: caused_by
    answers: event
    grade: When {answer}, is it common that {title} as a result?
  abstract:
    kind: lift
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    general: true
    question: &class What general condition is it when {title}?
    completeness: What else?
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does {node} tend to lead to?
      completeness: What else, in time?
      edge: tends_to
      answers: event
      grade: When there is {node}, is it common that {answer} as a result?
      cutoffs: &class-cutoffs {likely: 0.85, possible: 0.68, rare: 0.55}
  abstract_cause:
    kind: lift
    asked_of: [event]
    directions: [causes]
    priority: 0.5
    general: true
    question: *class
    completeness: What else?
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does {node} tend to come from?
      completeness: What else?
      edge: tends_to_come_from
      answers: event
      grade: When {answer}, is it common that there is {node} as a result?
      cutoffs: *class-cutoffs
  interaction:
    kind: interact
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    question: Suppose {title} and {partner}. What do both together lead to?
    completeness: What else?
    edge: jointly_cause
    answers: event
    grade: When {title} and {partner}, is it common that {answer} as a result?

wording:
  headings:
    goal: Goal
    scene: Scene
    participants: Involved
    path: So far
    known: Known
    nearby: Also
    ruled_out: Ruled out
  causes_cues: [why, caused, cause of, causes of, cause this, cause it, led to, how did, how come, reason, reasons, explain, explains]
  participants: Which things or people does the scene name?
  condition: "{link} Name what that depends on."
  temperature: 0
  completeness_temperature: 0
  lists:
    instruction: You are an expert. Answer with a list of short, specific facts.
    examples:
      - ask: |-
          Scene: A goat lives in a pen beside a garden.
          Which things or people does the scene name?
        reply: |-
          - goat
          - pen
          - garden
      - ask: What general condition is it when the goat eats the seedlings?
        reply: |-
          - overgrazed vegetation
      - ask: Suppose the gate latch works loose. What does this lead to?
        reply: |-
          - the pen gate swings open
          - the goat escapes
          - the goat eats the seedlings
      - ask: What else, in time?
        reply: |-
          - the garden beds get trampled
          - weeds take over the beds
  verdicts:
    instruction: Answer Yes or No.
    examples:
      - ask: When the goat digs under the fence, is it common that the goat escapes as a result?
        reply: "Yes"
      - ask: When the gate squeaks, is it common that the fence gets damaged as a result?
        reply: "No"
      - ask: When the goat escapes, is it common that the mesh sags as a result?
        reply: "No"
      - ask: When frost comes early, is it common that the seedlings die as a result?
        reply: "Yes"
      - ask: When the goat eats the seedlings, is it common that the seedlings grow tall as a result?
        reply: "No"
      - ask: When the hay runs out, is it common that the goat goes hungry as a result?
        reply: "Yes"
