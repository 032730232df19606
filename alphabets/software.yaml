format: 2
name: software
version: 2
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
  involves:
    connects: [{from: [incident], to: [service]}]
    carries_confidence: false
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
  cutoffs: {likely: 0.9, possible: 0.5}
  borderline: {low: 0.5, high: 0.9, modality: conditional}

compositions:
  - {first: instance_of, second: often_triggers, gives: triggers}
  - {first: instance_of, second: often_triggered_by, gives: triggered_by}

operators:
  # What can go wrong with a thing.
  goal_faults:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: subject
    onward: 0.8
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: fails_with
    answers: incident
    votes: &of-many {likely: 5, possible: 2, rare: 1}
  all_faults:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: subject
    onward: 0.8
    question: "{goal} List 15 different, specific answers, each under eight words. Number them."
    completeness: Five more, of other kinds.
    samples: 1
    edge: fails_with
    answers: incident
    votes: *of-many
    examples: false
    items: 15
  decompose:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: subject
    question: Which components does the {node} rely on? Names only.
    completeness: Which other parts?
    samples: 2
    items: 6
    edge: depends_on
    answers: service
    modality: certain
  fail:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: open_goal
    priority: 0.9
    onward: 0.8
    question: How can the {title} fail in production?
    completeness: What else?
    samples: 2
    edge: fails_with
    answers: incident
    votes: *of-many
    start: "- The {node}"
  strain:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: subject
    priority: 0.9
    onward: 0.8
    question: What can {angle} do to the {node}?
    completeness: What else?
    samples: 2
    edge: fails_with
    answers: incident
    votes: *of-many
    angles: [a change, a limit, stored state, automation, a lock or a queue, a dependency]
  mishap:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: subject
    priority: 0.7
    onward: 0.8
    question: Which outage can happen with the {node} here?
    completeness: What else?
    samples: 3
    edge: fails_with
    answers: incident
    votes: *of-many

  # What a thing can do to another.
  goal_threats:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: fails_with
    answers: incident
    votes: {possible: 5, rare: 1}
    aimed: victim
  threaten:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    question: How can the {node} take down the {partner}? One way, step by step.
    completeness: Another way, step by step.
    samples: 4
    edge: fails_with
    answers: incident
    votes: *of-many
    aimed: victim
    then: consequence
    items: 4
  wear:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    priority: 0.9
    question: How can the {node} slowly degrade the {partner}? Step by step, from the first cause.
    completeness: Another way, step by step.
    samples: 4
    edge: fails_with
    answers: incident
    votes: *of-many
    aimed: victim
    then: consequence
    items: 4
  bridge:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    priority: 0.8
    question: How can the {node} lead to "{partner}"? Step by step.
    completeness: Another way, step by step.
    samples: 2
    edge: fails_with
    answers: incident
    votes: *of-many
    aimed: answer
    then: consequence
    items: 4
  affect:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    priority: 0.9
    question: What does "{node}" do to the {partner}?
    completeness: What else, in time?
    samples: 3
    edge: triggers
    answers: incident
    votes: &of-few {likely: 4, possible: 2, rare: 1}
    grade: &follows Can "{node}" lead to "{answer}"?
    aimed: victim
    start: "- The {partner}"

  # What an event leads to.
  goal_effects:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: subject
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: triggers
    answers: incident
    votes: *of-many
    grade: *follows
  unfold:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: subject
    question: How can "{node}" end in an outage? One way, step by step.
    completeness: Another way, step by step.
    samples: 4
    edge: triggers
    answers: incident
    votes: *of-many
    grade: *follows
    then: consequence
    items: 4
  aspect:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: subject
    priority: 0.9
    question: '"{node}": {angle}'
    completeness: What else?
    samples: 4
    edge: triggers
    answers: incident
    votes: *of-many
    grade: *follows
    angles: 
      - What happens in the system, right after?
      - What does it do to other services?
      - What does it do to the data?
      - What do users see?
  consequence:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    priority: 0.8
    question: What does "{node}" lead to in production?
    completeness: What else?
    samples: 2
    edge: triggers
    answers: incident
    votes: *of-few
    grade: *follows

  # Why an event happened.
  goal_causes:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: &precedes Can "{node}" be caused by "{answer}"?
  all_causes:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    question: "{goal} List 15 different, specific answers, each under eight words. Number them."
    completeness: Five more, of other kinds.
    samples: 1
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
    examples: false
    items: 15
  suspects:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: start
    question: Which components could be at fault, named or not? Names only.
    completeness: Which other parts?
    samples: 2
    items: 6
    edge: involves
    answers: service
    modality: certain
  part_cause:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    priority: 0.9
    question: What did the {partner} do to cause this?
    completeness: What else?
    samples: 2
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
    aimed: part
    start: "- The {partner}"
  circumstance:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    priority: 0.9
    question: How could {angle} have caused this? Name the component and what it did.
    completeness: What else?
    samples: 2
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
    angles: [a change, a limit, stored state, automation, a lock or a queue, a dependency]
  cause:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    priority: 0.7
    question: What are common technical causes of "{node}"?
    completeness: What else?
    samples: 2
    edge: triggered_by
    answers: incident
    votes: *of-few
    grade: *precedes

  # Classes, meetings of branches, and measures.
  abstract:
    kind: lift
    asked_of: [incident]
    directions: [effects]
    priority: 0.5
    general: true
    question: &class Restate "{title}" as a textbook topic.
    completeness: In other words?
    items: 1
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to lead to?
      completeness: What else?
      samples: 3
      edge: often_triggers
      answers: incident
      votes: *of-many
      grade: *follows
  abstract_cause:
    kind: lift
    asked_of: [incident]
    directions: [causes]
    priority: 0.55
    general: true
    question: *class
    completeness: In other words?
    items: 1
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: What are the usual technical causes of "{node}"?
      completeness: What else?
      samples: 3
      edge: often_triggered_by
      answers: incident
      votes: *of-many
      grade: *precedes
  interaction:
    kind: interact
    asked_of: [incident]
    directions: [effects]
    priority: 0.6
    question: What can "{node}" and "{partner}" together lead to?
    completeness: What else?
    samples: 2
    edge: jointly_trigger
    answers: incident
    votes: *of-few
    grade: Can "{node}" with "{partner}" lead to "{answer}"?
  prevent:
    kind: measure
    asked_of: [incident]
    directions: [effects, causes]
    question: What is the best way to prevent "{node}"?
    completeness: What else?
    items: 2
    edge: mitigated_by
    answers: safeguard
    modality: possible
  detect:
    kind: measure
    asked_of: [incident]
    directions: [effects, causes]
    general: true
    question: Which metric or alert detects "{title}"?
    completeness: What else?
    items: 2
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
  participants: Which services or systems does the text name?
  more_participants: What else does it name?
  condition: "{link} Only sometimes. What does it depend on?"
  frame:
    cues:
      causes: [why, root cause, cause of, causes of, can cause, what caused, what causes]
      effects: [lead to]
      harm: [happen to]
      faults: [go wrong, fail, failure modes]
    looks_back:
      instruction: Answer Yes or No.
      question: |-
        Question: "{goal}"
        Does it ask to explain something that has already happened?
      examples:
        - ask: |-
            Question: "How did the train come to derail?"
            Does it ask to explain something that has already happened?
          reply: "Yes"
        - ask: |-
            Question: "What may come of that?"
            Does it ask to explain something that has already happened?
          reply: "No"
        - ask: |-
            Question: "What makes the wagon sway?"
            Does it ask to explain something that has already happened?
          reply: "Yes"
        - ask: |-
            Question: "What trouble is caused by the late train?"
            Does it ask to explain something that has already happened?
          reply: "No"
        - ask: |-
            Question: "What happened here?"
            Does it ask to explain something that has already happened?
          reply: "Yes"
    from_outside:
      instruction: Answer Yes or No.
      question: |-
        Question: "{goal}"
        Does it ask what can happen TO something, rather than what can go wrong WITH it?
      examples:
        - ask: |-
            Question: "What might go wrong with the signal?"
            Does it ask what can happen TO something, rather than what can go wrong WITH it?
          reply: "No"
        - ask: |-
            Question: "How may the bridge be affected?"
            Does it ask what can happen TO something, rather than what can go wrong WITH it?
          reply: "Yes"
        - ask: |-
            Question: "In which ways do brakes fail?"
            Does it ask what can happen TO something, rather than what can go wrong WITH it?
          reply: "No"
        - ask: |-
            Question: "What threatens the wagon?"
            Does it ask what can happen TO something, rather than what can go wrong WITH it?
          reply: "Yes"
    subject: Which one thing does "{goal}" ask about?
    event:
      instruction: Answer Yes or No.
      question: '"{node}" Does this report a fault or a failure?'
      examples:
        - {ask: '"a train runs to the coast" Does this report a fault or a failure?', reply: "No"}
        - {ask: '"its doors can jam" Does this report a fault or a failure?', reply: "Yes"}
        - {ask: '"to do: list the causes" Does this report a fault or a failure?', reply: "No"}
    actor: Which one thing here could harm the {subject}?
  lists:
    instruction: >-
      You are an expert site reliability engineer. Answer with a list. Each item says in under
      twelve words which component does what.
    examples:
      - ask: |-
          System: A subtitle renderer reads from a font store.
          Which services or systems does the text name?
        reply: |-
          - subtitle renderer
          - font store
      - ask: Restate "garbled captions" as a textbook topic.
        reply: |-
          - text encoding errors
      - ask: |-
          System: A subtitle renderer reads from a font store. Captions show empty boxes.
          Why did this happen?
        reply: |-
          - the renderer picked a font without those glyphs
          - the caption file was decoded as Latin-1
          - a font upload was cut off halfway
      - ask: How can "corrupt font" end in an outage? Step by step.
        reply: |-
          - glyph lookup throws an error
          - subtitle job waits for the glyph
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
