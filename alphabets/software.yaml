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
  sign: {description: What a check would show., form: action}

roles:
  participant: service
  fact: incident
  conclusions: [incident]
  prevention: mitigated_by
  detection: alerted_by
  cause: triggered_by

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
    connects: [{from: [service, incident], to: [incident]}]
    premises: 2
  involves:
    connects: [{from: [incident], to: [service]}]
    carries_confidence: false
  instance_of:
    connects: [{from: [service, incident], to: [category]}]
    acyclic: true
    carries_confidence: false
  often_triggers:
    connects: [{from: [category], to: [incident]}]
    carries_confidence: false
  often_triggered_by:
    connects: [{from: [category], to: [incident]}]
    carries_confidence: false
  often_fails_with:
    connects: [{from: [category], to: [incident]}]
    carries_confidence: false
  mitigated_by:
    connects: [{from: [incident], to: [safeguard]}]
    carries_confidence: false
  alerted_by:
    connects: [{from: [incident], to: [safeguard]}]
    carries_confidence: false
  supports:
    connects: [{from: [incident], to: [incident]}]
    carries_confidence: false
  contradicts:
    connects: [{from: [incident], to: [incident]}]
    carries_confidence: false
  shows_as:
    connects: [{from: [incident], to: [sign]}]
    carries_confidence: false
  together_explain:
    connects: [{from: [incident], to: [incident]}]
    premises: 2

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}

grading:
  cutoffs: {likely: 0.9, possible: 0.5}
  borderline: {low: 0.5, high: 0.9, modality: conditional}
  likeness: 0.05

compositions:
  - {first: instance_of, second: often_triggers, gives: triggers}
  - {first: instance_of, second: often_triggered_by, gives: triggered_by}
  - {first: instance_of, second: often_fails_with, gives: fails_with}

operators:
  # What can go wrong with a thing.
  goal_faults:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: scene
    only: subject
    onward: 0.6
    question: "{goal} List 12, the most likely first. Each names a different component and how it fails."
    completeness: List 6 more, of other kinds.
    start: 1. The
    examples: false
    samples: 3
    items: 12
    edge: fails_with
    answers: incident
    votes: &of-many {likely: 5, possible: 2, rare: 1}
  decompose:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: scene
    only: subject
    question: "Which components does the {node} rely on? Names only."
    completeness: Which others? Names only.
    start: '-'
    items: 8
    edge: depends_on
    answers: service
    modality: certain
  fail:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: scene
    only: open_goal
    priority: 0.9
    onward: 0.6
    question: "How does the {node} most often fail in production? One item."
    completeness: What else?
    start: "- the {node}"
    samples: 2
    items: 1
    edge: fails_with
    answers: incident
    votes: *of-many
  strain:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: subject
    priority: 0.9
    onward: 0.6
    question: "List 4 problems of the {node} that come from {angle}."
    completeness: List 2 more, of other kinds.
    start: 1. The
    examples: false
    items: 4
    edge: fails_with
    answers: incident
    votes: *of-many
    angles: [a change or automation, a limit or a queue, stored state or a dependency]

  # What a thing can do to another.
  goal_threats:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    question: "{goal} {angle}"
    completeness: List 3 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 6
    edge: fails_with
    answers: incident
    votes: {rare: 1}
    aimed: victim
    angles:
      - List 6, the most likely first.
      - List the 6 worst final outcomes.
  threaten:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    question: "How can the {node} {angle} take down the {partner}? Three steps, from the first cause to the final damage."
    completeness: Another way, step by step.
    start: '-'
    samples: 4
    items: 3
    edge: fails_with
    answers: incident
    votes: &of-chains {likely: 2, rare: 1}
    aimed: victim
    then: consequence
    angles: [suddenly, slowly]
  bridge:
    kind: expand
    asked_of: [service]
    directions: [effects]
    only: start
    priority: 0.9
    question: How can the {node} lead to "{partner}"? Three steps, ending with that.
    completeness: Another way, step by step.
    start: '-'
    items: 3
    edge: fails_with
    answers: incident
    votes: *of-chains
    aimed: answer
    then: consequence
  affect:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    priority: 0.8
    question: What does "{node}" do to the {partner} in time?
    completeness: What else?
    start: "- the {partner}"
    samples: 2
    items: 2
    edge: triggers
    answers: incident
    votes: &of-few {likely: 4, possible: 3, rare: 1}
    grade: &follows Can "{node}" lead to "{answer}"?
    aimed: victim

  # What an event leads to.
  goal_effects:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: subject
    question: "{goal} List 12, the most likely first. Each names a component and what happens to it."
    completeness: List 6 more, of other kinds.
    start: 1. The
    examples: false
    samples: 6
    items: 12
    edge: triggers
    answers: incident
    votes: *of-many
    grade: *follows
  aspect:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: subject
    priority: 0.9
    question: '"{node}": {angle}'
    completeness: List 2 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 4
    edge: triggers
    answers: incident
    votes: *of-many
    grade: *follows
    angles:
      - List 4 things that this does to other services.
      - List 4 things that this does to the data.
      - List 4 things that users see.
  unfold:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    only: subject
    question: How can "{node}" end in an outage? Step by step.
    completeness: Another way, step by step.
    start: '-'
    samples: 4
    items: 3
    edge: triggers
    answers: incident
    votes: *of-many
    grade: *follows
    then: consequence
  consequence:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    scope: scene
    priority: 0.6
    question: What can "{node}" lead to in production?
    completeness: What else?
    start: '-'
    samples: 2
    items: 2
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
    question: "{goal} List 12, the most likely first. Each names a component and what it did."
    completeness: List 6 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 12
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: &precedes Can "{node}" be caused by "{answer}"?
  story:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    question: What happened here? Step by step, from the first fault.
    completeness: What else could have happened? Step by step.
    start: '-'
    samples: 6
    items: 3
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
  suspects:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: start
    question: Which components are involved, named or not? Names only.
    completeness: Which others? Names only.
    start: '-'
    items: 8
    edge: involves
    answers: service
    modality: certain
  part_cause:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    priority: 0.9
    question: "Which fault of the {partner} could cause this? One item."
    completeness: What else?
    start: "- the {partner}"
    samples: 2
    items: 1
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
    aimed: part
  circumstance:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: subject
    priority: 0.9
    question: "How could {angle} have caused this?"
    completeness: What else?
    start: '-'
    samples: 2
    items: 2
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
    angles: [a change, a limit, stored state, automation, a lock or a queue, a dependency]
  suggest:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    only: start
    general: true
    question: "{background} The problem: {node}. I noticed that {partner}. What is the most likely fault?"
    completeness: What else?
    start: "The most likely fault is:\n-"
    manner: {instruction: You are an expert site reliability engineer. Answer in under ten words.}
    samples: 4
    items: 1
    edge: triggered_by
    answers: incident
    votes: *of-many
    grade: *precedes
    aimed: finding
  conspire:
    kind: interact
    asked_of: [incident]
    directions: [causes]
    question: How do "{node}" and "{partner}" together cause this? One item that names both.
    completeness: In other words?
    start: '-'
    items: 1
    edge: together_explain
    answers: incident
    modality: certain
  reveal:
    kind: measure
    asked_of: [incident]
    directions: [causes]
    general: true
    # Asked where to look, a model names just a log, and nobody can say yes or no to that.
    question: "{background} I suspect that {node}. What will a log, metric or setting show if I am right? One sentence."
    completeness: Another sign of "{node}"?
    start: "- the"
    items: 1
    edge: shows_as
    answers: sign
    modality: likely
    manner:
      instruction: You are an expert site reliability engineer. Answer in under twelve words.
      examples:
        - ask: A player shows subtitles. I suspect that the cue timer drifts. What will a log, metric or setting show if I am right? One sentence.
          reply: "- the cue timer's log shows an offset that grows every minute"
        - ask: A player shows subtitles. I suspect that the font store is down. What will a log, metric or setting show if I am right? One sentence.
          reply: "- the font store's status page shows no answer to test requests"
  cause:
    kind: expand
    asked_of: [incident]
    directions: [causes]
    priority: 0.6
    question: What can cause "{node}"?
    completeness: What else?
    start: '-'
    samples: 2
    items: 2
    edge: triggered_by
    answers: incident
    votes: *of-few
    grade: *precedes

  # Classes, meetings of branches, and measures.
  abstract_thing:
    kind: lift
    asked_of: [service]
    directions: [effects]
    scope: scene
    only: subject
    priority: 0.9
    onward: 0.6
    question: "What exact type of software is the {node}? One name."
    completeness: In other words?
    start: '-'
    items: 1
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: "List 10 failure modes of the {node}."
      completeness: List 5 more, of other kinds.
      start: 1. The
      manner: &handbook
        instruction: >-
          You are a site reliability engineer. List failure modes as an FMEA handbook does: the piece
          that fails and its failed state, in under seven words. No causes, no effects.
        examples:
          - ask: List 5 failure modes of the subtitle renderer.
            reply: |-
              1. The glyph atlas fills up
              2. The decoder misreads the encoding
              3. The cue timer drifts
              4. The layout pass never ends
              5. The fallback font is missing
      items: 10
      edge: often_fails_with
      answers: incident
      votes: *of-many
  abstract:
    kind: lift
    asked_of: [incident]
    directions: [effects]
    scope: scene
    priority: 0.4
    question: Restate "{title}" as a textbook topic.
    completeness: In other words?
    start: '-'
    items: 1
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: What does "{node}" tend to lead to? List 4.
      completeness: List 2 more, of other kinds.
      start: 1. The
      examples: false
      items: 4
      edge: often_triggers
      answers: incident
      votes: *of-many
      grade: *follows
  abstract_cause:
    kind: lift
    asked_of: [incident]
    directions: [causes]
    priority: 0.9
    only: subject
    question: Restate "{title}" as a textbook topic, with the technology.
    completeness: In other words?
    start: '-'
    items: 1
    edge: instance_of
    answers: category
    modality: certain
    down:
      general: true
      question: What are the usual causes of "{node}"? List 6.
      completeness: List 3 more, of other kinds.
      start: 1. The
      examples: false
      samples: 2
      items: 6
      edge: often_triggered_by
      answers: incident
      votes: *of-many
      grade: *precedes
  combine:
    kind: interact
    asked_of: [service]
    directions: [effects]
    scope: scene
    only: involved
    onward: 0.6
    question: What incident can happen only because the {node} and the {partner} are used together? Say how.
    completeness: What else?
    start: "- the"
    samples: 4
    items: 2
    edge: jointly_trigger
    answers: incident
    votes: *of-few
    grade: &together Can "{node}" with "{partner}" lead to "{answer}"?
  interaction:
    kind: interact
    asked_of: [incident]
    directions: [effects]
    scope: scene
    priority: 0.6
    question: 'Both are so: "{node}", and "{partner}". What goes wrong only because of both?'
    completeness: What else?
    start: "- the"
    samples: 2
    items: 2
    edge: jointly_trigger
    answers: incident
    votes: *of-few
    grade: *together
  prevent:
    kind: measure
    asked_of: [incident]
    directions: [effects, causes]
    scope: scene
    question: What is the best way to prevent "{node}"? One item.
    completeness: One more.
    start: '-'
    items: 1
    edge: mitigated_by
    answers: safeguard
    modality: possible
    veto: &defeats-a-safeguard
      instruction: >-
        A protective device is meant to give way first. Making it bigger, stronger or less
        sensitive, or switching it off, defeats it. Answer Yes or No.
      question: '"{answer}" Does this defeat a protective device?'
      examples:
        - ask: '"add a checksum test for fonts" Does this defeat a protective device?'
          reply: "No"
        - ask: '"skip the caption checks" Does this defeat a protective device?'
          reply: "Yes"
        - ask: '"add a second font store" Does this defeat a protective device?'
          reply: "No"
        - ask: '"mute the missing-glyph alert" Does this defeat a protective device?'
          reply: "Yes"
        - ask: '"test the caption linter weekly" Does this defeat a protective device?'
          reply: "No"
        - ask: '"raise the linter''s error allowance" Does this defeat a protective device?'
          reply: "Yes"
  detect:
    kind: measure
    asked_of: [incident]
    directions: [effects, causes]
    scope: scene
    general: true
    question: Which metric or alert detects "{title}"? One item.
    completeness: One more.
    start: '-'
    items: 1
    edge: alerted_by
    answers: safeguard
    modality: possible

  # A system, part by part.
  modes:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: part
    question: List 8 failure modes of the {node}.
    completeness: List 2 more, of other kinds.
    start: 1. The
    items: 8
    edge: fails_with
    answers: incident
    votes: &of-parts {likely: 3, possible: 2, rare: 1}
    manner: *handbook
  goal_modes:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: system
    only: start
    question: "{goal} List 6 failure modes."
    completeness: List 2 more, of other kinds.
    start: 1. The
    items: 6
    edge: fails_with
    answers: incident
    votes: *of-parts
    manner: *handbook
  known_modes:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: part
    priority: 0.9
    general: true
    question: List 6 failure modes of the {node}.
    completeness: List 2 more, of other kinds.
    start: 1. The
    items: 6
    edge: fails_with
    answers: incident
    votes: *of-parts
    manner: *handbook
  lose_function:
    kind: expand
    asked_of: [service]
    directions: [effects]
    scope: part
    priority: 0.8
    question: List 2 that make the {node} {angle}.
    completeness: List 1 more, of another kind.
    start: 1. The
    items: 2
    edge: fails_with
    answers: incident
    votes: *of-parts
    angles: [work wrongly or by fits, act when it should not]
    manner: *handbook
  whole_row:
    kind: expand
    asked_of: [incident]
    directions: [effects]
    scope: system
    only: failure
    question: "Failure: {node}"
    completeness: 'Another cause of "{node}"?'
    start: "- Effect:"
    start_again: "- Cause:"
    edge: triggers
    answers: incident
    modality: possible
    fields:
      - {heading: Effect}
      - {heading: End effect, of: Effect}
      - {heading: Cause, edge: triggered_by}
      - {heading: Prevention, of: Cause, edge: mitigated_by, answers: safeguard, veto: *defeats-a-safeguard}
      - {heading: Detection, of: Cause, edge: alerted_by, answers: safeguard}
    manner:
      instruction: >-
        You are an expert site reliability engineer. Fill in one FMEA row, in under ten words a line. Effect is
        on the next part, and End effect on the whole. Cause is what comes before the failure.
      examples:
        - ask: |-
            System: A subtitle renderer reads from a font store.
            Part: text decoder. It turns caption files into characters.
            Failure: the text decoder reads captions as Latin-1
          reply: |-
            - Effect: the renderer gets wrong characters
            - End effect: viewers see garbled captions
            - Cause: uploaded files declare no encoding
            - Prevention: refuse uploads that declare none
            - Detection: count undeclared files per upload
        - ask: Another cause of "the text decoder reads captions as Latin-1"?
          reply: |-
            - Cause: a new image changes the default locale
            - Prevention: set the locale in the image
            - Detection: decode a known caption at start-up
  coincide:
    kind: interact
    asked_of: [incident]
    directions: [effects]
    scope: system
    question: What is the worst outcome if "{node}" and also "{partner}"? One item.
    completeness: What else?
    start: '-'
    items: 1
    edge: jointly_trigger
    answers: incident
    grade: "Parts: {both}.\nIs one of them a safeguard or a backup? Yes or No."
    verdicts:
      instruction: Answer Yes or No.
      examples:
        - ask: "Parts: upload job; caption linter.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "Yes"
        - ask: "Parts: renderer; font store.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "No"
        - ask: "Parts: font store; standby font store.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "Yes"
        - ask: "Parts: decoder; player.\nIs one of them a safeguard or a backup? Yes or No."
          reply: "No"
    cutoffs: {likely: 0.5}

system:
  budget: 70
  headings: {part: Part, within: Part of, neighbours: Next to, listed: Already listed}
  is_part:
    instruction: Answer Yes or No.
    question: 'Is "{node}" a running component, and not a person, a team or data?'
    examples:
      - {ask: 'Is "font store" a running component, and not a person, a team or data?', reply: "Yes"}
      - {ask: 'Is "viewers" a running component, and not a person, a team or data?', reply: "No"}
      - {ask: 'Is "caption file" a running component, and not a person, a team or data?', reply: "No"}
      - {ask: 'Is "upload job" a running component, and not a person, a team or data?', reply: "Yes"}

evidence:
  ladder: [rare, possible, likely]
  support:
    edge: supports
    question: "Finding: {finding}.\nCause: {cause}.\nIs the finding a typical sign of this cause?"
    instruction: Answer Yes or No.
    examples:
      - {finding: only accented letters look wrong, cause: the captions are read as Latin-1, supports: true}
      - {finding: only accented letters look wrong, cause: the cue timer drifts, supports: false}
      - {finding: the decoder logs show UTF-8 throughout, cause: the captions are read as Latin-1, supports: false}
      - {finding: a subtitle renderer reads from a font store, cause: the cue timer drifts, supports: false}
      - {finding: captions lag more as the film goes on, cause: the cue timer drifts, supports: true}
      - {finding: the font store answers every request, cause: the font store is down, supports: false}
      - {finding: fewer fonts were uploaded that day, cause: too many fonts fill the atlas, supports: false}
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
      - ask: '"a subtitle renderer reads from a font store" Does this just describe how the system normally works?'
        reply: "Yes"
      - ask: '"only accented letters look wrong" Does this just describe how the system normally works?'
        reply: "No"
      - ask: '"a linter should reject broken captions" Does this just describe how the system normally works?'
        reply: "Yes"
      - ask: '"the decoder was replaced at noon" Does this just describe how the system normally works?'
        reply: "No"
      - ask: '"playback fell by half" Does this just describe how the system normally works?'
        reply: "No"
      - ask: '"fonts are sent to all players daily" Does this just describe how the system normally works?'
        reply: "Yes"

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
      You are an expert site reliability engineer. Answer with a list of short sentences,
      each under ten words. No headings.
    examples:
      - ask: |-
          System: A subtitle renderer reads from a font store.
          Which services or systems does the text name?
        reply: |-
          - subtitle renderer
          - font store
      - ask: Which components are involved, named or not? Names only.
        reply: |-
          - subtitle renderer
          - font store
          - glyph cache
          - text decoder
          - upload job
          - video player
      - ask: Which fault of the text decoder could cause empty boxes? One item.
        reply: |-
          - the text decoder read the captions as Latin-1
      - ask: How can "corrupt font" end in an outage? Step by step.
        reply: |-
          - glyph lookup throws an error
          - subtitle job waits for the glyph
          - no captions are delivered
      - ask: Restate "garbled captions" as a textbook topic.
        reply: |-
          - text encoding errors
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
