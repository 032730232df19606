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
  # A small model says Yes to most links, so it takes votes to reach the upper bands.
  cutoffs: {likely: 0.9995, possible: 0.97, rare: 0.05}
  borderline: {low: 0.99945, high: 0.9995, modality: conditional}
  # An ordinary situation makes no mishap likely.
  setting_cutoffs: {possible: 0.98, rare: 0.3}
  vote_odds: 10

compositions:
  - {first: is_a, second: tends_to, gives: causes}
  - {first: is_a, second: tends_to_come_from, gives: caused_by}

operators:
  decompose:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: given
    priority: 0.25
    onward: 0.4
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
    priority: 0.3
    onward: 0.4
    general: true
    question: Which unwanted by-products does any working {node} give off?
    completeness: What else?
    edge: produces
    answers: substance
    # A model names by-products and faults far better than it grades them.
    votes: &foremost {likely: 2, possible: 1, rare: 0}
  trace:
    kind: expand
    asked_of: [substance]
    directions: [effects]
    question: How can the {node} from the {about} end up where it should not?
    completeness: Another way, step by step.
    if_participant: "{node} reaching the {answer}"
    edge: leads_to
    answers: event
    grade: Can "{node} from the {about}" lead to "{answer}"?
    cutoffs: {possible: 0.9, rare: 0.3}
  fail:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    priority: 0.9
    onward: 0.6
    general: true
    question: Which faults does the {title} commonly develop?
    completeness: What else?
    edge: fails_by
    answers: event
    votes: &recalled {likely: 3, possible: 1, rare: 0}
  weak_part:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    general: true
    question: Which parts of any {node} can be dangerously defective, and how?
    completeness: Which other parts?
    edge: fails_by
    answers: event
    votes: *foremost
  mishap:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    question: What accident can happen with the {node} here?
    completeness: What else?
    edge: fails_by
    answers: event
    votes: *foremost
  misuse:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    priority: 0.85
    general: true
    question: Which dangerous mistakes do people make with any {node}?
    completeness: What else?
    edge: fails_by
    answers: event
    votes: *foremost
  threaten:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: given
    aimed: true
    question: How can the {node} harm the {partner}? One way, step by step.
    completeness: Another way, step by step.
    then: consequence
    edge: fails_by
    answers: event
    votes: *recalled
  wear:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: given
    priority: 0.5
    aimed: true
    question: How can the {node} slowly harm the {partner}? Step by step, from the first cause.
    completeness: Another way, step by step.
    then: consequence
    edge: fails_by
    answers: event
    votes: *recalled
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    question: What can "{node}" lead to?
    completeness: What else, physically?
    edge: causes
    answers: event
    grade: &follows Can "{node}" lead to "{answer}"?
  unfold:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: open_goal
    priority: 0.8
    question: How can "{node}" end in an accident? One way, step by step.
    completeness: Another way, step by step.
    then: consequence
    edge: causes
    answers: event
    grade: *follows
  mechanism:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: open_goal
    priority: 0.85
    question: What happens physically, right after "{node}"?
    completeness: What else?
    edge: causes
    answers: event
    grade: *follows
  spread:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: open_goal
    priority: 0.72
    question: What can "{node}" do to the parts and contents next to it?
    completeness: What else?
    edge: causes
    answers: event
    grade: *follows
  harm:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: open_goal
    priority: 0.78
    onward: 0.25
    question: Which bodily injuries can a person get from "{node}"?
    completeness: What else?
    edge: causes
    answers: event
    # An injury lies several steps on, and a model grades such a link as false.
    votes: *recalled
  affect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.6
    aimed: true
    question: What does "{node}" do to the {partner}?
    completeness: What else, in time?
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
    grade: &precedes Can "{node}" be caused by "{answer}"?
    # Nearly any cause gets a Yes, so only votes make one likely.
    cutoffs: &causes {likely: 0.9999, possible: 0.98, rare: 0.05}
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
    cutoffs: *causes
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
    cutoffs: *causes
  overlooked:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: given
    priority: 0.8
    question: What are less obvious causes of "{node}"?
    completeness: What else?
    edge: caused_by
    answers: event
    grade: *precedes
    cutoffs: *causes
  abstract:
    kind: lift
    asked_of: [event]
    directions: [effects]
    only: conclusion
    priority: 0.7
    general: true
    question: &class Restate "{title}" in two general words.
    completeness: In two others?
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to cause, physically?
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
    completeness: In two others?
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to come from?
      completeness: What else?
      edge: tends_to_come_from
      answers: event
      grade: *precedes
      cutoffs: *causes
  interaction:
    kind: interact
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    question: What can "{node}" and "{partner}" together lead to?
    completeness: What else, physically?
    edge: jointly_cause
    answers: event
    grade: Can "{node}" with "{partner}" lead to "{answer}"?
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
    question: Which test or inspection detects "{title}"?
    completeness: What else?
    edge: detected_by
    answers: measure
    modality: possible

wording:
  headings:
    # Under a plainer heading, a small model answers the goal in place of the question.
    goal: For later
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
    instruction: You are a failure analyst. Answer with a list of concrete items, each under eight words.
    telltales: [rail, railway, track, train, derail, derailment, ballast]
    examples:
      - ask: |-
          Scene: A railway track runs past a signal box.
          Which things or people does the scene name?
        reply: |-
          - railway track
          - signal box
      - ask: What can "hot sun" lead to?
        reply: |-
          - rails buckle sideways
          - points jam half open
          - wooden sleepers split
          - overhead wire sags onto a train
      - ask: How can "points jam" end in an accident? Step by step.
        reply: |-
          - train takes the wrong track
          - trains collide
          - passengers are trapped
      - ask: Restate "rails buckle" in two general words.
        reply: |-
          - bent metal
  verdicts:
    instruction: You check claims about cause and effect. Answer Yes or No.
    examples:
      - {ask: 'Can "rails buckle" lead to "train derails"?', reply: "Yes"}
      - {ask: 'Can "driver brakes" lead to "signal turns red"?', reply: "No"}
      - {ask: 'Can "rain falls on a wagon" lead to "its floor rots"?', reply: "Yes"}
      - {ask: 'Can "rails get hot" lead to "rails melt"?', reply: "No"}
      - ask: |-
          Scene: A railway track runs past a signal box.
          Can "points jam" lead to "signal box is rammed"?
        reply: "Yes"
  same:
    question: "A: {node}\nB: {answer}"
    cutoff: 0.9
    instruction: Do A and B describe roughly the same thing? Answer Yes or No.
    examples:
      - {ask: "A: rails buckle\nB: track warps out of line", reply: "Yes"}
      - {ask: "A: signal turns red\nB: signal turns green", reply: "No"}
      - {ask: "A: wagon derails\nB: derailment of a freight wagon", reply: "Yes"}
      - {ask: "A: points jam\nB: points rust", reply: "No"}
      - {ask: "A: train is late\nB: delays", reply: "Yes"}
