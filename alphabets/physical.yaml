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
  sign: {description: What a check would show., form: action}

roles:
  participant: entity
  fact: event
  conclusions: [event]
  prevention: prevented_by
  detection: detected_by
  cause: caused_by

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
    connects: [{from: [entity, event], to: [event]}]
    premises: 2
  involves:
    connects: [{from: [event], to: [entity]}]
    carries_confidence: false
  is_a:
    connects: [{from: [entity, event], to: [class]}]
    acyclic: true
    carries_confidence: false
  tends_to:
    connects: [{from: [class], to: [event]}]
    carries_confidence: false
  tends_to_come_from:
    connects: [{from: [class], to: [event]}]
    carries_confidence: false
  tends_to_fail_by:
    connects: [{from: [class], to: [event]}]
    carries_confidence: false
  prevented_by:
    connects: [{from: [event], to: [measure]}]
    carries_confidence: false
  detected_by:
    connects: [{from: [event], to: [measure]}]
    carries_confidence: false
  supports:
    connects: [{from: [event], to: [event]}]
    carries_confidence: false
  contradicts:
    connects: [{from: [event], to: [event]}]
    carries_confidence: false
  shows_as:
    connects: [{from: [event], to: [sign]}]
    carries_confidence: false
  together_explain:
    connects: [{from: [event], to: [event]}]
    premises: 2

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}

grading:
  cutoffs: {likely: 0.9, possible: 0.5}
  borderline: {low: 0.5, high: 0.9, modality: conditional}
  likeness: 0.05

compositions:
  - {first: is_a, second: tends_to, gives: causes}
  - {first: is_a, second: tends_to_come_from, gives: caused_by}
  - {first: is_a, second: tends_to_fail_by, gives: fails_by}

operators:
  # What can go wrong with a thing.
  goal_faults:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: scene
    only: subject
    onward: 0.6
    question: "{goal} List 12, the most likely first. Each names a different part and how it fails."
    completeness: List 6 more, of other kinds.
    start: 1. The
    examples: false
    samples: 3
    items: 12
    edge: fails_by
    answers: event
    votes: &of-many {likely: 5, possible: 2, rare: 1}
  decompose:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: scene
    only: subject
    question: "Which parts does the {node} have? Names only."
    completeness: Which others? Names only.
    start: '-'
    items: 8
    edge: has_part
    answers: entity
    modality: certain
  fail:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: scene
    only: open_goal
    priority: 0.9
    onward: 0.6
    question: "How does the {node} most often fail? One item."
    completeness: What else?
    start: "- the {node}"
    samples: 2
    items: 1
    edge: fails_by
    answers: event
    votes: *of-many
  strain:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: subject
    priority: 0.9
    onward: 0.6
    question: "List 4 problems of the {node} that come from {angle}."
    completeness: List 2 more, of other kinds.
    start: 1. The
    examples: false
    items: 4
    edge: fails_by
    answers: event
    votes: *of-many
    angles: [operation or load, its surroundings, assembly or upkeep]

  # What a thing can do to another.
  goal_threats:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    question: "{goal} {angle}"
    completeness: List 3 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 6
    edge: fails_by
    answers: event
    votes: {rare: 1}
    aimed: victim
    angles:
      - List 6, the most likely first.
      - List the 6 worst final outcomes.
  threaten:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    question: "How can the {node} {angle} harm the {partner}? Three steps, from the first cause to the final damage."
    completeness: Another way, step by step.
    start: '-'
    samples: 4
    items: 3
    edge: fails_by
    answers: event
    votes: &of-chains {likely: 2, rare: 1}
    aimed: victim
    then: consequence
    angles: [suddenly, slowly]
  bridge:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    only: start
    priority: 0.9
    question: How can the {node} lead to "{partner}"? Three steps, ending with that.
    completeness: Another way, step by step.
    start: '-'
    items: 3
    edge: fails_by
    answers: event
    votes: *of-chains
    aimed: answer
    then: consequence
  affect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    priority: 0.8
    question: What does "{node}" do to the {partner} in time?
    completeness: What else?
    start: "- the {partner}"
    samples: 2
    items: 2
    edge: causes
    answers: event
    votes: &of-few {likely: 4, possible: 3, rare: 1}
    grade: &follows Can "{node}" lead to "{answer}"?
    aimed: victim

  # What an event leads to.
  goal_effects:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: subject
    question: "{goal} List 12, the most likely first. Name what physically happens next, and how people get hurt."
    completeness: List 6 more, of other kinds.
    start: 1. The
    examples: false
    samples: 6
    items: 12
    edge: causes
    answers: event
    votes: *of-many
    grade: *follows
  aspect:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: subject
    priority: 0.9
    question: '"{node}": {angle}'
    completeness: List 2 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 4
    edge: causes
    answers: event
    votes: *of-many
    grade: *follows
    angles:
      - List 4 things that physically happen right after.
      - List 4 things that this does to the parts and contents next to it.
      - List 4 different injuries that can follow, each with how it happens.
  unfold:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: subject
    question: How can "{node}" end in an accident? Step by step.
    completeness: Another way, step by step.
    start: '-'
    samples: 4
    items: 3
    edge: causes
    answers: event
    votes: *of-many
    grade: *follows
    then: consequence
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    scope: scene
    priority: 0.6
    question: What can "{node}" physically lead to?
    completeness: What else?
    start: '-'
    samples: 2
    items: 2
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
    question: "{goal} List 12, the most likely first. Each names a different part and its fault."
    completeness: List 6 more, of other kinds.
    start: 1. The
    examples: false
    samples: 3
    items: 12
    edge: caused_by
    answers: event
    votes: *of-many
    grade: &precedes Can "{node}" be caused by "{answer}"?
  suspects:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: start
    question: Which parts does this have, that could be at fault? Names only.
    completeness: Which others? Names only.
    start: '-'
    items: 8
    edge: involves
    answers: entity
    modality: certain
  part_cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: subject
    priority: 0.9
    question: "Which fault of the {partner} causes this? One item."
    completeness: What else?
    start: "- the {partner}"
    samples: 2
    items: 1
    edge: caused_by
    answers: event
    votes: *of-many
    grade: *precedes
    aimed: part
  circumstance:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: subject
    priority: 0.9
    question: "List 4 causes that lie in {angle}."
    completeness: List 2 more, of other kinds.
    start: 1. The
    examples: false
    items: 4
    edge: caused_by
    answers: event
    votes: *of-many
    grade: *precedes
    angles:
      - installation or adjustment
      - operation or load
      - dirt, water or heat
  suggest:
    kind: expand
    asked_of: [event]
    directions: [causes]
    only: start
    general: true
    question: "{background} The problem: {node}. I noticed that {partner}. What is the most likely fault?"
    completeness: What else?
    start: "The most likely fault is:\n-"
    manner: {instruction: You are an expert troubleshooter. Answer in under ten words.}
    samples: 4
    items: 1
    edge: caused_by
    answers: event
    votes: *of-many
    grade: *precedes
    aimed: finding
  conspire:
    kind: interact
    asked_of: [event]
    directions: [causes]
    question: How do "{node}" and "{partner}" together cause this? One item that names both.
    completeness: In other words?
    start: '-'
    items: 1
    edge: together_explain
    answers: event
    modality: certain
  reveal:
    kind: measure
    asked_of: [event]
    directions: [causes]
    general: true
    question: "{background} I suspect that {node}. Where do I look, and what will I find there if I am right?"
    completeness: Another sign of "{node}"?
    start: "- the"
    items: 1
    edge: shows_as
    answers: sign
    modality: likely
    manner:
      instruction: You are an expert troubleshooter. Answer in under twelve words.
      examples:
        - ask: A train runs to the coast. I suspect that the brakes drag. Where do I look, and what will I find there if I am right?
          reply: "- the brake blocks touch the wheels when released"
        - ask: A pipe organ stands in a church. I suspect that the bellows leak. Where do I look, and what will I find there if I am right?
          reply: "- the bellows hiss at a tear in their folds"
        - ask: A player shows subtitles. I suspect that the font store is down. Where do I look, and what will I find there if I am right?
          reply: "- the font store does not answer a test request"
  cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    priority: 0.6
    question: What can cause "{node}"?
    completeness: What else?
    start: '-'
    samples: 2
    items: 2
    edge: caused_by
    answers: event
    votes: *of-few
    grade: *precedes

  # Classes, meetings of branches, and measures.
  abstract_thing:
    kind: lift
    asked_of: [entity]
    directions: [effects]
    scope: scene
    only: subject
    priority: 0.9
    onward: 0.6
    question: "What exact type of equipment is the {node}? One name."
    completeness: In other words?
    start: '-'
    items: 1
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: "List 10 failure modes of the {node}."
      completeness: List 5 more, of other kinds.
      start: 1. The
      manner: &handbook
        instruction: >-
          You are a reliability engineer. List failure modes as an FMEA handbook does: the piece
          that fails and its failed state, in under seven words. No causes, no effects.
        examples:
          - ask: List 5 failure modes of the organ wind chest.
            reply: |-
              1. The pallet sticks open
              2. The seam splits
              3. The slider warps
              4. The pull-down wire unhooks
              5. The leather facing hardens
      items: 10
      edge: tends_to_fail_by
      answers: event
      votes: *of-many
  abstract:
    kind: lift
    asked_of: [event]
    directions: [effects]
    scope: scene
    priority: 0.4
    question: Restate "{title}" as a textbook topic.
    completeness: In other words?
    start: '-'
    items: 1
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to cause, physically? List 4.
      completeness: List 2 more, of other kinds.
      start: 1. The
      examples: false
      items: 4
      edge: tends_to
      answers: event
      votes: *of-many
      grade: *follows
  abstract_cause:
    kind: lift
    asked_of: [event]
    directions: [causes]
    priority: 0.9
    only: subject
    question: Restate "{title}" as a textbook topic, with the technology.
    completeness: In other words?
    start: '-'
    items: 1
    edge: is_a
    answers: class
    modality: certain
    down:
      general: true
      question: What are the usual causes of "{node}"? List 6.
      completeness: List 3 more, of other kinds.
      start: 1. The
      examples: false
      samples: 2
      items: 6
      edge: tends_to_come_from
      answers: event
      votes: *of-many
      grade: *precedes
  combine:
    kind: interact
    asked_of: [entity]
    directions: [effects]
    scope: scene
    only: involved
    onward: 0.6
    question: What accident can happen only because the {node} and the {partner} are together? Say how.
    completeness: What else?
    start: "- the"
    samples: 4
    items: 2
    edge: jointly_cause
    answers: event
    votes: *of-few
    grade: &together Can "{node}" with "{partner}" lead to "{answer}"?
  interaction:
    kind: interact
    asked_of: [event]
    directions: [effects]
    scope: scene
    priority: 0.6
    question: 'Both are so: "{node}", and "{partner}". What goes wrong only because of both?'
    completeness: What else?
    start: "- the"
    samples: 2
    items: 2
    edge: jointly_cause
    answers: event
    votes: *of-few
    grade: *together
  prevent:
    kind: measure
    asked_of: [event]
    directions: [effects, causes]
    scope: scene
    question: What is the best way to prevent "{node}"? One item.
    completeness: One more.
    start: '-'
    items: 1
    edge: prevented_by
    answers: measure
    modality: possible
    veto: &defeats-a-safeguard
      instruction: >-
        A protective device is meant to give way first. Making it bigger, stronger or less
        sensitive, or switching it off, defeats it. Answer Yes or No.
      question: '"{answer}" Does this defeat a protective device?'
      examples:
        - ask: '"fit an overspeed trip to the train" Does this defeat a protective device?'
          reply: "No"
        - ask: '"wedge the door interlock shut" Does this defeat a protective device?'
          reply: "Yes"
        - ask: '"use thicker rails" Does this defeat a protective device?'
          reply: "No"
        - ask: '"fit a stronger shear pin" Does this defeat a protective device?'
          reply: "Yes"
        - ask: '"test the overspeed trip weekly" Does this defeat a protective device?'
          reply: "No"
        - ask: '"set the boiler''s safety valve higher" Does this defeat a protective device?'
          reply: "Yes"
        - ask: '"use a bigger compressor" Does this defeat a protective device?'
          reply: "No"
        - ask: '"upsize the traction motor''s overload cut-out" Does this defeat a protective device?'
          reply: "Yes"
  detect:
    kind: measure
    asked_of: [event]
    directions: [effects, causes]
    scope: scene
    general: true
    question: Which test or inspection detects "{title}"? One item.
    completeness: One more.
    start: '-'
    items: 1
    edge: detected_by
    answers: measure
    modality: possible

  # A system, part by part.
  modes:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: part
    question: List 8 failure modes of the {node}.
    completeness: List 2 more, of other kinds.
    start: 1. The
    items: 8
    edge: fails_by
    answers: event
    votes: &of-parts {likely: 3, possible: 2, rare: 1}
    manner: *handbook
  goal_modes:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: system
    only: start
    question: "{goal} List 6 failure modes."
    completeness: List 2 more, of other kinds.
    start: 1. The
    items: 6
    edge: fails_by
    answers: event
    votes: *of-parts
    manner: *handbook
  known_modes:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: part
    priority: 0.9
    general: true
    question: List 6 failure modes of the {node}.
    completeness: List 2 more, of other kinds.
    start: 1. The
    items: 6
    edge: fails_by
    answers: event
    votes: *of-parts
    manner: *handbook
  lose_function:
    kind: expand
    asked_of: [entity]
    directions: [effects]
    scope: part
    priority: 0.8
    question: List 2 that make the {node} {angle}.
    completeness: List 1 more, of another kind.
    start: 1. The
    items: 2
    edge: fails_by
    answers: event
    votes: *of-parts
    angles: [work wrongly or by fits, act when it should not]
    manner: *handbook
  whole_row:
    kind: expand
    asked_of: [event]
    directions: [effects]
    scope: system
    only: failure
    question: "Failure: {node}"
    completeness: 'Another cause of "{node}"?'
    start: "- Effect:"
    start_again: "- Cause:"
    edge: causes
    answers: event
    modality: possible
    fields:
      - {heading: Effect}
      - {heading: End effect, of: Effect}
      - {heading: Cause, edge: caused_by}
      - {heading: Prevention, of: Cause, edge: prevented_by, answers: measure, veto: *defeats-a-safeguard}
      - {heading: Detection, of: Cause, edge: detected_by, answers: measure}
    manner:
      instruction: >-
        You are a failure analyst. Fill in one FMEA row, in under ten words a line. Effect is
        on the next part, and End effect on the whole. Cause is what comes before the failure.
      examples:
        - ask: |-
            Scene: A pipe organ stands in a cold church.
            Part: wind chest. It holds air under the pipes.
            Failure: the wind chest splits at its seams
          reply: |-
            - Effect: the pipes get too little air
            - End effect: the organ sounds flat and weak
            - Cause: dry heated air shrinks the wood
            - Prevention: humidify the church in winter
            - Detection: log the wood's moisture content
        - ask: Another cause of "the wind chest splits at its seams"?
          reply: |-
            - Cause: old hide glue turns brittle
            - Prevention: reglue the joints at each overhaul
            - Detection: probe the joints once a year
  coincide:
    kind: interact
    asked_of: [event]
    directions: [effects]
    scope: system
    question: What is the worst outcome if "{node}" and also "{partner}"? One item.
    completeness: What else?
    start: '-'
    items: 1
    edge: jointly_cause
    answers: event
    grade: "Parts: {both}.\nIs one of them a safeguard or a backup? Yes or No."
    verdicts:
      instruction: Answer Yes or No.
      examples:
        - ask: "Parts: traction motor; overspeed trip.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "Yes"
        - ask: "Parts: wheel; axle.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "No"
        - ask: "Parts: door interlock; door motor.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "Yes"
        - ask: "Parts: signal lamp; signal cable.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "No"
        - ask: "Parts: main compressor; reserve compressor.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "Yes"
        - ask: "Parts: speedometer; throttle.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "No"
    cutoffs: {likely: 0.5}

system:
  budget: 70
  headings: {part: Part, within: Part of, neighbours: Next to, listed: Already listed}
  is_part:
    instruction: Answer Yes or No.
    question: 'Is "{node}" a made part, and not a person, a place or a substance?'
    examples:
      - {ask: 'Is "door latch" a made part, and not a person, a place or a substance?', reply: "Yes"}
      - {ask: 'Is "driver" a made part, and not a person, a place or a substance?', reply: "No"}
      - {ask: 'Is "snow" a made part, and not a person, a place or a substance?', reply: "No"}
      - {ask: 'Is "brake valve V-3" a made part, and not a person, a place or a substance?', reply: "Yes"}
      - {ask: 'Is "tunnel" a made part, and not a person, a place or a substance?', reply: "No"}

evidence:
  ladder: [rare, possible, likely]
  support:
    edge: supports
    question: "Finding: {finding}.\nCause: {cause}.\nIs the finding a typical sign of this cause?"
    instruction: Answer Yes or No.
    examples:
      - {finding: it only happens in the rain, cause: the wheels slip on wet rails, supports: true}
      - {finding: it only happens in the rain, cause: the brakes drag, supports: false}
      - {finding: the rails are dry, cause: the wheels slip on wet rails, supports: false}
      - {finding: a freight train runs to the coast, cause: the brakes drag, supports: false}
      - {finding: the wheel rims are hot and smell burnt, cause: the brakes drag, supports: true}
      - {finding: other trains pass the spot quietly, cause: the rail joint is broken, supports: false}
      - {finding: few trains ran that day, cause: too many trains overload the line, supports: false}
  contradiction:
    edge: contradicts
    clash:
      instruction: Answer Yes or No.
      question: "1. {cause}\n2. {finding}\nDo they say opposite things?"
      examples:
        - ask: "1. too many trains or a late crew overloaded the line\n2. few trains ran that day\nDo they say opposite things?"
          reply: "Yes"
        - ask: "1. a broken signal relay failed to turn it red\n2. the signal stayed green\nDo they say opposite things?"
          reply: "No"
        - ask: "1. wet rails, causing the wheels to slip\n2. the rails are dry\nDo they say opposite things?"
          reply: "Yes"
        - ask: "1. dragging brakes slowing the train\n2. the train's speed fell by half\nDo they say opposite things?"
          reply: "No"
        - ask: "1. the track couldn't cope with the excessive speed\n2. the train's speed fell by half\nDo they say opposite things?"
          reply: "Yes"
        - ask: "1. a cracked wheel\n2. the wheels were changed last week\nDo they say opposite things?"
          reply: "No"
    opposite:
      instruction: Say the opposite.
      examples:
        - {ask: the rails are dry, reply: "- the rails are wet"}
        - {ask: speed rose by half, reply: "- speed fell by half"}
        - {ask: no train came, reply: "- a train came"}
    agree:
      instruction: Answer Yes or No.
      question: "1. {cause}\n2. {finding}\nDoes 1 mention the same thing as 2?"
      examples:
        - ask: "1. too many trains or a late crew overloaded the line\n2. many trains ran that day\nDoes 1 mention the same thing as 2?"
          reply: "Yes"
        - ask: "1. a broken signal relay failed to turn it red\n2. the signal turned red\nDoes 1 mention the same thing as 2?"
          reply: "No"
        - ask: "1. wet rails, causing the wheels to slip\n2. the rails are wet\nDoes 1 mention the same thing as 2?"
          reply: "Yes"
        - ask: "1. a cracked wheel\n2. the wheels were not changed last week\nDoes 1 mention the same thing as 2?"
          reply: "No"
        - ask: "1. wet rails, causing the wheels to slip\n2. the rails are dry\nDoes 1 mention the same thing as 2?"
          reply: "No"
  sign: shows_as
  is_setting:
    instruction: Answer Yes or No.
    question: '"{node}" Does this just describe how the system normally works?'
    examples:
      - ask: '"a freight train runs to the coast" Does this just describe how the system normally works?'
        reply: "Yes"
      - ask: '"it only happens in the rain" Does this just describe how the system normally works?'
        reply: "No"
      - ask: '"a signal box should hold the points" Does this just describe how the system normally works?'
        reply: "Yes"
      - ask: '"the wheels were changed last week" Does this just describe how the system normally works?'
        reply: "No"
      - ask: '"speed fell by half" Does this just describe how the system normally works?'
        reply: "No"
      - ask: '"timetables are sent to all stations daily" Does this just describe how the system normally works?'
        reply: "Yes"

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
  condition: "{link} Only sometimes. Under which condition?"
  condition_start: "- if"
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
        Is the thing in this question a victim of outside harm?
      examples:
        - ask: |-
            Question: "What might go wrong with the signal?"
            Is the thing in this question a victim of outside harm?
          reply: "No"
        - ask: |-
            Question: "How may the bridge be affected?"
            Is the thing in this question a victim of outside harm?
          reply: "Yes"
        - ask: |-
            Question: "In which ways do brakes fail?"
            Is the thing in this question a victim of outside harm?
          reply: "No"
        - ask: |-
            Question: "What threatens the wagon?"
            Is the thing in this question a victim of outside harm?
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
      You are a failure analyst. Answer with a list of short sentences, each under ten
      words. No headings.
    examples:
      - ask: |-
          Scene: A railway track runs past a signal box.
          Which things or people does the scene name?
        reply: |-
          - railway track
          - signal box
      - ask: |-
          Scene: A pipe organ stands in a cold church.
          Which parts does the organ have? Names only.
        reply: |-
          - pipe
          - reed
          - bellows
          - blower
          - wind chest
          - key
          - tracker
          - stop slider
      - ask: How does the wind chest most often fail? One item.
        reply: |-
          - the wind chest splits at its seams
      - ask: >-
          How can the church slowly harm the organ? Three steps,
          from the first cause to the final damage.
        reply: |-
          - the bellows leather stiffens
          - wind escapes from the bellows
          - the organ sounds flat
      - ask: Restate "the organ sounds flat" as a textbook topic.
        reply: |-
          - pitch drift in wind instruments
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
