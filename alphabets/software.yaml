format: 1
name: software
version: 1
description: Services, what they depend on and use up, and the incidents that follow.

node_types:
  service: {description: A running system or something that it calls.}
  resource: {description: Something limited that a service uses.}
  incident: {description: A fault or a symptom; a change or a state., form: statement}
  category: {description: A general kind of incident.}
  safeguard: {description: Something that stops or reveals an incident., form: action}

roles:
  participant: service
  fact: incident
  conclusions: [incident]
  prevention: mitigated_by
  detection: alerted_by

edge_types:
  depends_on:
    connects: [{from: [service], to: [service]}]
  consumes:
    connects: [{from: [service], to: [resource]}]
  fails_with:
    connects: [{from: [service], to: [incident]}]
  runs_out_with:
    connects: [{from: [resource], to: [incident]}]
  triggers:
    connects: [{from: [incident], to: [incident]}]
  triggered_by:
    connects: [{from: [incident], to: [incident]}]
  jointly_trigger:
    connects: [{from: [incident], to: [incident]}]
    premises: 2
  instance_of:
    connects: [{from: [incident], to: [category]}]
    acyclic: true
    carries_confidence: false
  often_triggers:
    connects: [{from: [category], to: [incident]}]
    carries_confidence: false
  often_triggered_by:
    connects: [{from: [category], to: [incident]}]
    carries_confidence: false
  mitigated_by:
    connects: [{from: [incident], to: [safeguard]}]
    carries_confidence: false
  alerted_by:
    connects: [{from: [incident], to: [safeguard]}]
    carries_confidence: false

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}

grading:
  cutoffs: {likely: 0.77, possible: 0.7, rare: 0.58}
  borderline: {low: 0.76, high: 0.77, modality: conditional}
  # Normal operation makes no incident likely.
  setting_cutoffs: {possible: 0.72, rare: 0.6}
  vote_odds: 1.2

compositions:
  - {first: instance_of, second: often_triggers, gives: triggers}
  - {first: instance_of, second: often_triggered_by, gives: triggered_by}

operators:
  dependencies:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: given
    priority: 0.45
    general: true
    question: Which other systems does any {node} call?
    completeness: What else?
    edge: depends_on
    answers: service
    grade: Does a {node} usually depend on {answer}?
    cutoffs: &usual {likely: 0.5, possible: 0.35, rare: 0.25}
  resources:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: given
    priority: 0.5
    general: true
    question: Which limited computing resources does any {node} use?
    completeness: What else?
    edge: consumes
    answers: resource
    grade: Does a running {node} usually use {answer}?
    cutoffs: *usual
  exhaust:
    kind: expand
    asked_of: [resource]
    directions: [effects]
    question: What happens when the {about} runs out of {node}?
    completeness: What else?
    edge: runs_out_with
    answers: incident
    grade: Is "{answer}" a typical result of "running out of {node}"?
    # Nothing is likely to run out or to fail, however well known the outcome.
    cutoffs: &faults {possible: 0.6, rare: 0.35}
  fail:
    kind: expand
    asked_of: [service]
    directions: [effects]
    priority: 0.9
    general: true
    question: What commonly goes wrong with the {title} in production?
    completeness: What else?
    edge: fails_with
    answers: incident
    grade: Is "{answer}" a common fault of the {title}?
    cutoffs: *faults
  cascade:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    question: What does "{node}" lead to in production?
    completeness: What else, in time?
    edge: triggers
    answers: incident
    grade: &follows Is "{answer}" a typical result of "{node}"?
  spread:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    priority: 0.7
    aimed: true
    question: What does "{node}" do to the {partner}?
    completeness: What else, under load?
    edge: triggers
    answers: incident
    grade: *follows
  root_cause:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    question: What are common technical causes of "{node}"?
    completeness: What else?
    edge: triggered_by
    answers: incident
    grade: &precedes Is "{node}" a typical result of "{answer}"?
  change:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: given
    priority: 0.9
    question: Which changes or operator mistakes can bring about "{node}"?
    completeness: What else?
    edge: triggered_by
    answers: incident
    grade: *precedes
  generalise:
    kind: lift
    asked_of: [incident]
    directions: [effects]
    priority: 0.5
    general: true
    question: &category What is "{title}" in general terms?
    completeness: What else?
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      # Without the first sentence, a small model stays on the topic of the examples.
      question: Now an unrelated system. What does "{node}" tend to lead to?
      completeness: What else, in time?
      edge: often_triggers
      answers: incident
      grade: *follows
  generalise_cause:
    kind: lift
    asked_of: [incident]
    directions: [causes]
    priority: 0.5
    general: true
    question: *category
    completeness: What else?
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: Now an unrelated system. What does "{node}" tend to come from?
      completeness: What else?
      edge: often_triggered_by
      answers: incident
      grade: *precedes
  coincide:
    kind: interact
    asked_of: [incident]
    directions: [effects]
    priority: 0.5
    question: What do "{node}" and "{partner}" together lead to?
    completeness: What else?
    edge: jointly_trigger
    answers: incident
    grade: Is "{answer}" a typical result of "{node}" with "{partner}"?
  mitigate:
    kind: measure
    asked_of: [incident]
    directions: [effects, causes]
    question: What is the best way to prevent "{node}"?
    completeness: What else?
    edge: mitigated_by
    answers: safeguard
    modality: possible
  monitor:
    kind: measure
    asked_of: [incident]
    directions: [effects, causes]
    general: true
    question: Now an unrelated system. Which metric or alert detects "{title}"?
    completeness: What else?
    edge: alerted_by
    answers: safeguard
    modality: possible

wording:
  headings:
    goal: Goal
    scene: System
    participants: Involved
    path: So far
    known: Known
    nearby: Also
    ruled_out: Ruled out
  causes_cues: [why, caused, cause of, causes of, root cause, cause this, cause it, triggered, led to, how did, how come, reason, reasons, explain, explains]
  participants: Which services or systems does the text name?
  more_participants: What else does it name?
  condition: "{link} Only sometimes. What does it depend on?"
  temperature: 0
  completeness_temperature: 0
  lists:
    instruction: You are an expert site reliability engineer. Answer with a list of short, specific terms.
    telltales: [subtitle, caption, glyph, font, dialogue]
    examples:
      - ask: |-
          System: A subtitle renderer reads from a font store.
          Which services or systems does the text name?
        reply: |-
          - subtitle renderer
          - font store
      - ask: What is "garbled captions" in general terms?
        reply: |-
          - text encoding mismatch
      - ask: What commonly goes wrong with the subtitle renderer in production?
        reply: |-
          - garbled captions
          - missing glyphs
          - subtitles out of step
      - ask: What does "missing glyphs" lead to in production?
        reply: |-
          - fallback font loading
          - clipped caption lines
          - unreadable dialogue
      - ask: What else, in time?
        reply: |-
          - captions switched off
          - subtitle rework
  verdicts:
    instruction: You check claims about cause and effect in software. Answer Yes or No.
    examples:
      - ask: Is "garbled captions" a typical result of "wrong text encoding"?
        reply: "Yes"
      - ask: Is "subtitles out of step" a typical result of "new logo"?
        reply: "No"
      - ask: Is "missing glyphs" a typical result of "unreadable dialogue"?
        reply: "No"
      - ask: Is "subtitles out of step" a typical result of "changed frame rate"?
        reply: "Yes"
      - ask: Is "missing glyphs" a typical result of "incomplete font"?
        reply: "Yes"
      - ask: Is "wrong text encoding" a typical result of "captions switched off"?
        reply: "No"
