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
  # A small model says Yes to most links, so it takes votes to reach the upper bands.
  cutoffs: {likely: 0.9995, possible: 0.97, rare: 0.05}
  borderline: {low: 0.99945, high: 0.9995, modality: conditional}
  # Normal operation makes no incident likely.
  setting_cutoffs: {possible: 0.98, rare: 0.3}
  vote_odds: 10

compositions:
  - {first: instance_of, second: often_triggers, gives: triggers}
  - {first: instance_of, second: often_triggered_by, gives: triggered_by}

operators:
  dependencies:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: given
    priority: 0.3
    onward: 0.6
    general: true
    question: Which other systems does any {node} call?
    completeness: What else?
    edge: depends_on
    answers: service
    grade: Does a {node} usually depend on {answer}?
    cutoffs: &usual {likely: 0.98, possible: 0.8, rare: 0.25}
  resources:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: given
    priority: 0.35
    onward: 0.6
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
    grade: Can "running out of {node}" lead to "{answer}"?
    # Nothing is likely to run out, however well known the outcome.
    cutoffs: {possible: 0.9, rare: 0.3}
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
    # A model names faults far better than it grades them.
    votes: &recalled {likely: 3, possible: 1, rare: 0}
  take_down:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: given
    aimed: true
    question: How can the {node} take down the {partner}? One way, step by step.
    completeness: Another way, step by step.
    then: cascade
    edge: fails_with
    answers: incident
    votes: *recalled
  cascade:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    question: What does "{node}" lead to in production?
    completeness: What else, technically?
    edge: triggers
    answers: incident
    grade: &follows Can "{node}" lead to "{answer}"?
  escalate:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: open_goal
    priority: 0.8
    question: How can "{node}" end in an outage? One way, step by step.
    completeness: Another way, step by step.
    then: cascade
    edge: triggers
    answers: incident
    grade: *follows
  spread:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    priority: 0.6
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
    grade: &precedes Can "{node}" be caused by "{answer}"?
    # Nearly any cause gets a Yes, so only votes make one likely.
    cutoffs: &causes {likely: 0.9999, possible: 0.98, rare: 0.05}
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
    cutoffs: *causes
  generalise:
    kind: lift
    asked_of: [incident]
    directions: [effects]
    only: conclusion
    priority: 0.7
    general: true
    question: &category Restate "{title}" in two general words.
    completeness: In two others?
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to lead to?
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
    completeness: In two others?
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to come from?
      completeness: What else?
      edge: often_triggered_by
      answers: incident
      grade: *precedes
      cutoffs: *causes
  coincide:
    kind: interact
    asked_of: [incident]
    directions: [effects]
    priority: 0.5
    question: What do "{node}" and "{partner}" together lead to?
    completeness: What else?
    edge: jointly_trigger
    answers: incident
    grade: Can "{node}" with "{partner}" lead to "{answer}"?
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
    question: Which metric or alert detects "{title}"?
    completeness: What else?
    edge: alerted_by
    answers: safeguard
    modality: possible

wording:
  headings:
    # Under a plainer heading, a small model answers the goal in place of the question.
    goal: For later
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
    instruction: You are an expert site reliability engineer. Answer with a list of concrete items, each under eight words.
    telltales: [subtitle, caption, glyph, font, dialogue]
    examples:
      - ask: |-
          System: A subtitle renderer reads from a font store.
          Which services or systems does the text name?
        reply: |-
          - subtitle renderer
          - font store
      - ask: Restate "garbled captions" in two general words.
        reply: |-
          - corrupted output
      - ask: What does "missing glyphs" lead to in production?
        reply: |-
          - fallback font is loaded
          - caption lines are clipped
          - dialogue is unreadable
      - ask: How can "corrupt font" end in an outage? Step by step.
        reply: |-
          - glyph lookup throws an error
          - subtitle job is retried endlessly
          - no captions are delivered
  verdicts:
    instruction: You check claims about cause and effect in software. Answer Yes or No.
    examples:
      - {ask: 'Can "wrong text encoding" lead to "garbled captions"?', reply: "Yes"}
      - {ask: 'Can "new logo" lead to "subtitles out of step"?', reply: "No"}
      - {ask: 'Can "unreadable dialogue" lead to "missing glyphs"?', reply: "No"}
      - ask: |-
          System: A subtitle renderer reads from a font store.
          Can "font store is down" lead to "renderer draws no captions"?
        reply: "Yes"
  same:
    question: "A: {node}\nB: {answer}"
    cutoff: 0.9
    instruction: Do A and B describe roughly the same thing? Answer Yes or No.
    examples:
      - {ask: "A: captions are garbled\nB: text on screen is scrambled", reply: "Yes"}
      - {ask: "A: subtitles come early\nB: subtitles come late", reply: "No"}
      - {ask: "A: font fails to load\nB: failed loading of a bold font", reply: "Yes"}
      - {ask: "A: missing font\nB: corrupt font", reply: "No"}
      - {ask: "A: subtitles come late\nB: lag", reply: "Yes"}
