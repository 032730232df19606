# What this version adds. `intel alphabet show FILE` lists the whole alphabet.
format: 1
name: extended
version: 2
extends: physical
node_types:
  hazard:
    form: name
edge_types:
  poses:
    connects:
    - from:
      - event
      to:
      - hazard
