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
  cutoffs: {likely: 0.77, possible: 0.7, rare: 0.58}
  borderline: {low: 0.76, high: 0.77, modality: conditional}
  # An ordinary situation makes no mishap likely.
  setting_cutoffs: {possible: 0.72, rare: 0.6}
  vote_odds: 1.2

compositions:
  - {first: is_a, second: tends_to, gives: causes}
  - {first: is_a, second: tends_to_come_from, gives: caused_by}

operators:
  decompose:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: given
    priority: 0.38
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
    only: given
    priority: 0.8
    general: true
    question: What gases, liquids or solids does any {node} produce?
    completeness: What else?
    edge: produces
    answers: substance
    grade: Does a working {node} usually produce {answer}?
    cutoffs: {likely: 0.5, possible: 0.32, rare: 0.25}
  trace:
    kind: expand
    asked_of: [substance]
    directions: [effects]
    question: How does the {node} from the {about} end up where it should not?
    completeness: Where else?
    if_participant: "{node} reaching the {answer}"
    edge: leads_to
    answers: event
    grade: Is "{answer}" a typical result of "{node} from the {about}"?
    cutoffs: {likely: 0.68, possible: 0.55, rare: 0.45}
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
    grade: Is "{answer}" a common fault of the {title}?
    # Nothing is likely to fail, however well known the fault.
    cutoffs: {possible: 0.6, rare: 0.35}
  mishap:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: given
    question: What accident can happen with the {node} here?
    completeness: What else?
    edge: fails_by
    answers: event
    grade: Could "{answer}" happen with the {node}?
    cutoffs: {possible: 0.65, rare: 0.45}
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    question: What does "{node}" lead to?
    completeness: What else, in time?
    edge: causes
    answers: event
    grade: &follows Is "{answer}" a typical result of "{node}"?
  affect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.7
    aimed: true
    question: What does "{node}" do to the {partner}?
    completeness: What else, in time?
    edge: causes
    answers: event
    grade: *follows
  linger:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: conclusion
    priority: 0.85
    general: true
    question: Now an unrelated topic, in daily life. What does "{title}" lead to over time?
    completeness: What else?
    edge: causes
    answers: event
    grade: *follows
  harm:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: open_goal
    priority: 0.75
    question: How can "{node}" hurt a person?
    completeness: How else?
    edge: causes
    answers: event
    grade: *follows
  cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    question: What are common causes of "{node}"?
    completeness: What else?
    edge: caused_by
    answers: event
    grade: &precedes Is "{node}" a typical result of "{answer}"?
  circumstance:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: given
    priority: 0.9
    question: Which outside conditions can bring about "{node}"?
    completeness: What else?
    edge: caused_by
    answers: event
    grade: *precedes
  action:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: given
    priority: 0.9
    question: Which everyday habits or mistakes can bring about "{node}"?
    completeness: What else?
    edge: caused_by
    answers: event
    grade: *precedes
  abstract:
    kind: lift
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    general: true
    question: &class What is "{title}" in general terms?
    completeness: What else?
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      # Without the first sentence, a small model stays on the topic of the examples.
      question: Now an unrelated topic, in daily life. What does "{node}" tend to lead to?
      completeness: What else, in time?
      edge: tends_to
      answers: event
      grade: *follows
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
      question: Now an unrelated topic, in daily life. What does "{node}" tend to come from?
      completeness: What else?
      edge: tends_to_come_from
      answers: event
      grade: *precedes
  interaction:
    kind: interact
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    question: What do "{node}" and "{partner}" together lead to?
    completeness: What else?
    edge: jointly_cause
    answers: event
    grade: Is "{answer}" a typical result of "{node}" with "{partner}"?
  prevent:
    kind: measure
    asked_of: [event]
    directions: [effects, causes]
    question: What is the best way to prevent "{node}"?
    completeness: What else?
    edge: prevented_by
    answers: measure
    modality: possible
  detect:
    kind: measure
    asked_of: [event]
    directions: [effects, causes]
    general: true
    question: Now an unrelated topic. Which test or inspection detects "{title}"?
    completeness: What else?
    edge: detected_by
    answers: measure
    modality: possible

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
  more_participants: What else does it name?
  condition: "{link} Only sometimes. What does it depend on?"
  temperature: 0
  completeness_temperature: 0
  lists:
    instruction: You are an expert engineer. Answer with a list of short, specific terms.
    telltales: [rail, railway, track, train, derail, derailment, ballast]
    examples:
      - ask: |-
          Scene: A railway track runs past a signal box.
          Which things or people does the scene name?
        reply: |-
          - railway track
          - signal box
      - ask: What is "buckled rails" in general terms?
        reply: |-
          - deformed steel
      - ask: What commonly goes wrong with the railway track?
        reply: |-
          - buckled rails
          - jammed points
          - sunken ballast
      - ask: What does "buckled rails" lead to?
        reply: |-
          - wheels climbing the rail
          - train derailment
          - crushed signal box
      - ask: What else, in time?
        reply: |-
          - line closure
          - stranded passengers
  verdicts:
    instruction: You check claims about cause and effect. Answer Yes or No.
    examples:
      - ask: Is "train derailment" a typical result of "buckled rails"?
        reply: "Yes"
      - ask: Is "jammed points" a typical result of "faded paint"?
        reply: "No"
      - ask: Is "sunken ballast" a typical result of "train derailment"?
        reply: "No"
      - ask: Is "wheel slip" a typical result of "fallen leaves"?
        reply: "Yes"
      - ask: Is "stranded passengers" a typical result of "line closure"?
        reply: "Yes"
      - ask: Is "signal failure" a typical result of "stranded passengers"?
        reply: "No"
