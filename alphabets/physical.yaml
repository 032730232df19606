format: 2
name: physical
version: 2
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
  involves:
    connects: [{from: [event], to: [entity]}]
    carries_confidence: false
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
  cutoffs: {likely: 0.9, possible: 0.5}
  borderline: {low: 0.5, high: 0.9, modality: conditional}

compositions:
  - {first: is_a, second: tends_to, gives: causes}
  - {first: is_a, second: tends_to_come_from, gives: caused_by}

operators:
  # What can go wrong with a thing.
  goal_faults:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    onward: 0.8
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: fails_by
    answers: event
    votes: &of-many {likely: 5, possible: 2, rare: 1}
  all_faults:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    onward: 0.8
    question: "{goal} List 15 different, specific answers, each under eight words. Number them."
    completeness: Five more, of other kinds.
    samples: 1
    edge: fails_by
    answers: event
    votes: *of-many
    examples: false
    items: 15
  decompose:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    question: Which parts does the {node} have? Names only.
    completeness: Which other parts?
    samples: 2
    items: 6
    edge: has_part
    answers: entity
    modality: certain
  fail:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: open_goal
    priority: 0.9
    onward: 0.8
    question: How can the {title} fail?
    completeness: What else?
    samples: 2
    edge: fails_by
    answers: event
    votes: *of-many
    start: "- The {node}"
  strain:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    priority: 0.9
    onward: 0.8
    question: What can {angle} do to the parts of the {node}?
    completeness: What else?
    samples: 2
    edge: fails_by
    answers: event
    votes: *of-many
    angles: [wear, dirt, heat or age, bad assembly, a poor supply, wrong use]
  mishap:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    priority: 0.7
    onward: 0.8
    question: What accident can happen with the {node} here?
    completeness: What else?
    samples: 3
    edge: fails_by
    answers: event
    votes: *of-many

  # What a thing can do to another.
  goal_threats:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: fails_by
    answers: event
    votes: {possible: 5, rare: 1}
    aimed: victim
  threaten:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    question: How can the {node} harm the {partner}? One way, step by step.
    completeness: Another way, step by step.
    samples: 4
    edge: fails_by
    answers: event
    votes: *of-many
    aimed: victim
    then: consequence
    items: 4
  wear:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    priority: 0.9
    question: How can the {node} slowly harm the {partner}? Step by step, from the first cause.
    completeness: Another way, step by step.
    samples: 4
    edge: fails_by
    answers: event
    votes: *of-many
    aimed: victim
    then: consequence
    items: 4
  bridge:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    priority: 0.8
    question: How can the {node} lead to "{partner}"? Step by step.
    completeness: Another way, step by step.
    samples: 2
    edge: fails_by
    answers: event
    votes: *of-many
    aimed: answer
    then: consequence
    items: 4
  affect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.9
    question: What does "{node}" do to the {partner}?
    completeness: What else, in time?
    samples: 3
    edge: causes
    answers: event
    votes: &of-few {likely: 4, possible: 2, rare: 1}
    grade: &follows Can "{node}" lead to "{answer}"?
    aimed: victim
    start: "- The {partner}"

  # What an event leads to.
  goal_effects:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: subject
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: causes
    answers: event
    votes: *of-many
    grade: *follows
  unfold:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: subject
    question: How can "{node}" end in an accident? One way, step by step.
    completeness: Another way, step by step.
    samples: 4
    edge: causes
    answers: event
    votes: *of-many
    grade: *follows
    then: consequence
    items: 4
  aspect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: subject
    priority: 0.9
    question: '"{node}": {angle}'
    completeness: What else?
    samples: 4
    edge: causes
    answers: event
    votes: *of-many
    grade: *follows
    angles: 
      - What happens physically, right after?
      - What does it do to the parts and contents next to it?
      - What happens to the user?
      - Which injuries can a person get?
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.8
    question: What can "{node}" lead to?
    completeness: What else?
    samples: 2
    edge: causes
    answers: event
    votes: *of-few
    grade: *follows

  # Why an event happened.
  goal_causes:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: subject
    question: "{goal}"
    completeness: What else?
    samples: 6
    edge: caused_by
    answers: event
    votes: *of-many
    grade: &precedes Can "{node}" be caused by "{answer}"?
  all_causes:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: subject
    question: "{goal} List 15 different, specific answers, each under eight words. Number them."
    completeness: Five more, of other kinds.
    samples: 1
    edge: caused_by
    answers: event
    votes: *of-many
    grade: *precedes
    examples: false
    items: 15
  suspects:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: start
    question: Which parts could be at fault? Names only.
    completeness: Which other parts?
    samples: 2
    items: 6
    edge: involves
    answers: entity
    modality: certain
  part_cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: subject
    priority: 0.9
    question: Which faults of the {partner} can cause "{node}"?
    completeness: What else?
    samples: 2
    edge: caused_by
    answers: event
    votes: *of-many
    grade: *precedes
    aimed: part
    start: "- The {partner}"
  circumstance:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: subject
    priority: 0.9
    question: How can {angle} cause "{node}"? Name the part and its fault.
    completeness: What else?
    samples: 2
    edge: caused_by
    answers: event
    votes: *of-many
    grade: *precedes
    angles: [wear, dirt, heat or age, bad assembly, a poor supply, wrong use]
  cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    priority: 0.7
    question: What are common causes of "{node}"?
    completeness: What else?
    samples: 2
    edge: caused_by
    answers: event
    votes: *of-few
    grade: *precedes

  # Classes, meetings of branches, and measures.
  abstract:
    kind: lift
    asked_of: [event]
    directions: [effects]
    priority: 0.5
    general: true
    question: &class Restate "{title}" as a textbook topic.
    completeness: In other words?
    items: 1
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to cause, physically?
      completeness: What else?
      samples: 3
      edge: tends_to
      answers: event
      votes: *of-many
      grade: *follows
  abstract_cause:
    kind: lift
    asked_of: [event]
    directions: [causes]
    priority: 0.55
    general: true
    question: *class
    completeness: In other words?
    items: 1
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What are the usual causes of "{node}"?
      completeness: What else?
      samples: 3
      edge: tends_to_come_from
      answers: event
      votes: *of-many
      grade: *precedes
  interaction:
    kind: interact
    asked_of: [event]
    directions: [effects]
    priority: 0.6
    question: What can "{node}" and "{partner}" together lead to?
    completeness: What else?
    samples: 2
    edge: jointly_cause
    answers: event
    votes: *of-few
    grade: Can "{node}" with "{partner}" lead to "{answer}"?
  prevent:
    kind: measure
    asked_of: [event]
    directions: [effects, causes]
    question: What is the best way to prevent "{node}"?
    completeness: What else?
    items: 2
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
    items: 2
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
  participants: Which things or people does the scene name?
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
    instruction: You are a failure analyst. Answer with a list of concrete items, each under eight words.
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
          - overhead wire sags onto a train
      - ask: How can "points jam" end in an accident? Step by step.
        reply: |-
          - train takes the wrong track
          - trains collide
          - passengers are trapped
      - ask: Restate "rails buckle" as a textbook topic.
        reply: |-
          - overheated steel beams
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
