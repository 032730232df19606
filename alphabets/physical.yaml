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
  cutoffs: {likely: 0.75, possible: 0.55, rare: 0.4}
  borderline: {low: 0.72, high: 0.75, modality: conditional}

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
    grade: If the {node} is in use, is it more likely that it gives off {answer}?
  trace:
    kind: expand
    asked_of: [substance]
    directions: [effects]
    question: The {about} gives off {node}. Where does the {node} go?
    completeness: Where else, if something goes wrong?
    edge: leads_to
    answers: event
    grade: If the {about} gives off {node}, is it more likely that {answer}?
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
    grade: If the {title} is faulty, is it more likely that {answer}?
    cutoffs: {possible: 0.7, rare: 0.4}
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.8
    question: Suppose {title}. What does this lead to?
    completeness: What else, in time?
    edge: causes
    answers: event
    grade: If {title}, is it more likely that {answer}?
  affect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    aimed: true
    question: Suppose {title}. What does this do to the {partner}?
    completeness: What else, in time?
    edge: causes
    answers: event
    grade: If {title}, is it more likely that {answer}?
  cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    question: Suppose {title}. What can cause this?
    completeness: What else?
    edge: caused_by
    answers: event
    grade: If {answer}, is it more likely that {title}?
  abstract:
    kind: lift
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    general: true
    question: Put "{title}" in more general words.
    completeness: What else?
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does {node} tend to lead to?
      completeness: What else?
      edge: tends_to
      answers: event
      grade: If there is {node}, is it more likely that {answer}?
  interaction:
    kind: interact
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    question: Suppose {title} and {partner}. What follows only from both together?
    completeness: What else?
    edge: jointly_cause
    answers: event
    grade: If {title} and {partner}, is it more likely that {answer}?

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
    instruction: You are an expert. Answer with a list of short facts.
    examples:
      - ask: |-
          Scene: A goat lives in a pen beside a garden.
          Which things or people does the scene name?
        reply: |-
          - goat
          - pen
          - garden
      - ask: What commonly goes wrong with the pen?
        reply: |-
          - the gate latch works loose
          - a fence post leans
          - the mesh sags
      - ask: Suppose the gate latch works loose. What does this lead to?
        reply: |-
          - the pen gate swings open
          - the goat escapes
      - ask: What else, in time?
        reply: |-
          - the goat eats the seedlings
          - hooves trample the beds
      - ask: Put "the goat eats the seedlings" in more general words.
        reply: |-
          - animal grazing
  verdicts:
    instruction: Answer Yes or No.
    examples:
      - ask: If the goat digs under the fence, is it more likely that the goat escapes?
        reply: "Yes"
      - ask: If the gate squeaks, is it more likely that the goat escapes?
        reply: "No"
      - ask: If the eggs are brown, is it more likely that the eggs go off?
        reply: "No"
      - ask: If the strap goes slack, is it more likely that the crates slide?
        reply: "Yes"
