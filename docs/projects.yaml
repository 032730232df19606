# A small, complete alphabet to start your own from.
format: 2
name: projects
version: 1
description: Teams and what sets their work back.

node_types:
  party: {description: A team or a supplier.}
  setback: {form: statement}
roles: {participant: party, fact: setback, conclusions: [setback]}
edge_types:
  runs_into: {connects: [{from: [party], to: [setback]}]}
  leads_to: {connects: [{from: [setback], to: [setback]}]}

modalities: {certain: 1.0, likely: 0.7, conditional: 0.5, possible: 0.4, rare: 0.15}
grading:
  cutoffs: {likely: 0.9, possible: 0.5}
  borderline: {low: 0.5, high: 0.9, modality: conditional}

operators:
  stumble:
    kind: expand
    asked_of: [party]
    directions: [effects]
    question: What commonly holds up the {node}?
    completeness: What else?
    edge: runs_into
    answers: setback
    samples: 6
    votes: {likely: 4, possible: 2, rare: 1}
  knock_on:
    kind: expand
    asked_of: [setback]
    directions: [effects]
    question: What does "{node}" lead to?
    completeness: What else, in time?
    edge: leads_to
    answers: setback
    samples: 4
    votes: {likely: 4, possible: 2, rare: 1}
    grade: Can "{node}" lead to "{answer}"?

wording:
  headings:
    {goal: Goal, scene: Project, participants: Involved, path: So far, known: Known, nearby: Also,
     ruled_out: Ruled out}
  frame:
    cues: {effects: [lead to], faults: [go wrong]}
    looks_back: {instruction: Answer Yes or No., question: 'Does "{goal}" ask about the past?'}
    from_outside: {instruction: Answer Yes or No., question: 'Does "{goal}" ask about threats?'}
    subject: Which one team does "{goal}" ask about?
    event: {instruction: Answer Yes or No., question: 'Does "{node}" report a setback?'}
    actor: Which one party here could hold up the {subject}?
  participants: Which teams or suppliers does the text name?
  condition: "{link} Only sometimes. What does it depend on?"
  lists:
    instruction: You are an expert project manager. Answer with a list of short, specific terms.
    examples:
      - ask: What commonly holds up the choir?
        reply: "- missed rehearsals\n- hoarse soloist"
  verdicts:
    instruction: You check claims about cause and effect. Answer Yes or No.
    examples:
      - ask: Can "hoarse soloist" lead to "postponed concert"?
        reply: "Yes"
      - ask: Can "sold-out concert" lead to "hoarse soloist"?
        reply: "No"
