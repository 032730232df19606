format: 2
name: process
version: 1
description: A HAZOP study of equipment, its parameters, and their deviations.

node_types:
  equipment: {description: A vessel or a line or a machine.}
  parameter: {description: A quantity that the design intends.}
  event: {description: A deviation or its cause or consequence., form: statement}
  safeguard: {description: What prevents or reveals a cause., form: action}

roles:
  participant: equipment
  fact: event
  conclusions: [event]
  prevention: guarded_by
  detection: indicated_by
  cause: caused_by

edge_types:
  has_part:
    connects: [{from: [equipment], to: [equipment]}]
    acyclic: true
  has_parameter:
    connects: [{from: [equipment], to: [parameter]}]
  deviates_by:
    connects: [{from: [equipment], to: [event]}]
  # The guide words.
  "no": &guide-word
    connects: [{from: [parameter], to: [event]}]
  more: *guide-word
  less: *guide-word
  reverse: *guide-word
  as_well_as: *guide-word
  part_of: *guide-word
  other_than: *guide-word
  causes:
    connects: [{from: [event], to: [event]}]
  caused_by:
    connects: [{from: [event], to: [event]}]
  guarded_by:
    connects: [{from: [event], to: [safeguard]}]
    carries_confidence: false
  indicated_by:
    connects: [{from: [event], to: [safeguard]}]
    carries_confidence: false

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}

grading:
  cutoffs: {likely: 0.9, possible: 0.5}
  borderline: {low: 0.5, high: 0.9, modality: conditional}
  likeness: 0.05

operators:
  parameters:
    kind: expand
    asked_of: [equipment]
    directions: [effects]
    scope: part
    question: >-
      Which three of flow, level, pressure, temperature and composition matter most for the {node}?
    completeness: One more, of any kind. One word.
    start: '-'
    items: 3
    edge: has_parameter
    answers: parameter
    modality: certain
  deviate:
    kind: expand
    asked_of: [parameter]
    directions: [effects]
    question: "Parameter: {node}"
    completeness: Another deviation?
    start: "- No:"
    start_again: "- Other than:"
    edge: "no"
    answers: event
    modality: possible
    fields:
      - {heading: "No"}
      - {heading: More, edge: more}
      - {heading: Less, edge: less}
      - {heading: Reverse, edge: reverse}
      - {heading: As well as, edge: as_well_as}
      - {heading: Part of, edge: part_of}
      - {heading: Other than, edge: other_than}
    manner:
      instruction: >-
        You lead a HAZOP study. Apply each guide word to the parameter, in under ten words.
        Write "none" only where a guide word has no meaning.
      examples:
        - ask: |-
            Scene: A dye works colours wool.
            Node: vat. It holds the wool at a simmer.
            Parameter: temperature
          reply: |-
            - No: the vat is not heated at all
            - More: the vat temperature is too high
            - Less: the vat temperature is too low
            - Reverse: none
            - As well as: none
            - Part of: none
            - Other than: none
        - ask: Another deviation?
          reply: |-
            - Other than: none
        - ask: |-
            Scene: A dye works colours wool.
            Node: dye line. It takes red dye to the vat.
            Parameter: flow
          reply: |-
            - No: no dye flows to the vat
            - More: too much dye flows to the vat
            - Less: too little dye flows to the vat
            - Reverse: vat liquor flows back into the dye line
            - As well as: lint flows in with the dye
            - Part of: the dye arrives without its mordant
            - Other than: blue dye flows in place of red
        - ask: Another deviation?
          reply: |-
            - Other than: the dye flows to the wrong vat
  whole_row:
    kind: expand
    asked_of: [event]
    directions: [effects]
    only: failure
    question: "Deviation: {node}"
    completeness: 'Another cause of "{node}"?'
    start: "- Consequence:"
    start_again: "- Cause:"
    edge: causes
    answers: event
    modality: possible
    fields:
      - {heading: Consequence}
      - {heading: Worst case, of: Consequence}
      - {heading: Cause, edge: caused_by}
      - heading: Safeguard
        of: Cause
        edge: guarded_by
        answers: safeguard
        veto:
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
      - {heading: Indication, of: Cause, edge: indicated_by, answers: safeguard}
    manner:
      instruction: >-
        You lead a HAZOP study. Fill in one row, in under ten words a line. Cause is the
        fault that comes before the deviation.
      examples:
        - ask: |-
            Scene: A dye works colours wool.
            Node: vat. It holds the wool at a simmer.
            Deviation: the vat temperature is too high
          reply: |-
            - Consequence: the liquor boils over
            - Worst case: a dyer is scalded
            - Cause: the burner's thermostat sticks
            - Safeguard: a separate cut-out on the burner
            - Indication: a high temperature alarm on the vat
        - ask: Another cause of "the vat temperature is too high"?
          reply: |-
            - Cause: the vat is heated half empty
            - Safeguard: interlock the burner with the level
            - Indication: a sight glass on the vat

  # For a goal that asks about one event.
  consequence:
    kind: expand
    asked_of: [event]
    directions: [effects]
    scope: scene
    question: What can "{node}" lead to? List 6.
    completeness: List 3 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 6
    edge: causes
    answers: event
    votes: &of-many {likely: 4, possible: 2, rare: 1}
    grade: Can "{node}" lead to "{answer}"?
  cause:
    kind: expand
    asked_of: [event]
    directions: [causes]
    question: What can cause "{node}"? List 6.
    completeness: List 3 more, of other kinds.
    start: 1. The
    examples: false
    samples: 2
    items: 6
    edge: caused_by
    answers: event
    votes: *of-many
    grade: Can "{node}" be caused by "{answer}"?

system:
  least_parts: 0
  budget: 100
  headings: {part: Node, within: Part of, neighbours: Next to, listed: Already listed}
  is_part:
    instruction: Answer Yes or No.
    question: Is "{node}" a vessel, a line or a machine that process fluid passes through?
  columns:
    - {heading: ID, holds: ID}
    - {heading: Node, holds: Item}
    - {heading: Design intent, holds: Function}
    - {heading: Parameter, holds: property}
    - {heading: Guide word, holds: link}
    - {heading: Deviation, holds: Failure mode}
    - {heading: Cause, holds: Cause}
    - {heading: Consequence, holds: Effect}
    - {heading: Worst case, holds: End effect}
    - {heading: Safeguard, holds: Prevention}
    - {heading: Indication, holds: Detection}
    - {heading: Severity, holds: Severity}
    - {heading: Likelihood, holds: Occurrence}
    - {heading: Recommendation, holds: Action}
    - {heading: Owner, holds: Owner}
    - {heading: Status, holds: Status}
    - {heading: Due date, holds: Due date}
    - {heading: Confidence, holds: Confidence}
    - {heading: Path, holds: Path}

wording:
  headings:
    goal: For later
    scene: Scene
    participants: Involved
    path: So far
    known: Known
    nearby: Also
    ruled_out: Ruled out
  participants: Which equipment does the scene name?
  more_participants: What else does it name?
  condition: "{link} Only sometimes. Under which condition?"
  condition_start: "- if"
  frame:
    cues:
      causes: [why, root cause, cause of, causes of, can cause, what caused, what causes]
      effects: [lead to]
      faults: [go wrong, fail, deviate, deviations, hazop, hazards]
    looks_back:
      instruction: Answer Yes or No.
      question: Does "{goal}" ask to explain something that has already happened?
    from_outside:
      instruction: Answer Yes or No.
      question: Does "{goal}" ask about threats from outside?
    subject: Which one thing does "{goal}" ask about?
    event:
      instruction: Answer Yes or No.
      question: '"{node}" Does this report a fault or a failure?'
    actor: Which one thing here could harm the {subject}?
  lists:
    instruction: >-
      You are a process safety engineer. Answer with a list of short sentences, each under ten
      words. No headings.
    examples:
      - ask: |-
          Scene: A dye line fills a vat, and the wool goes on to a dryer.
          Which equipment does the scene name?
        reply: |-
          - dye line
          - vat
          - dryer
  verdicts:
    instruction: You check claims about cause and effect. Answer Yes or No.
    examples:
      - {ask: 'Can "the vat boils" lead to "the wool felts"?', reply: "Yes"}
      - {ask: 'Can "the wool felts" lead to "the dye runs out"?', reply: "No"}
