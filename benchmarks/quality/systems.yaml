# Two systems beside the one in the outside data. Both are model-written.
- id: hoist
  scene: >-
    An electric chain hoist lifts castings of up to two tonnes in a foundry. It makes sixty lifts a
    shift, in hot and gritty air.
  goal: What can go wrong with the hoist?
  parts:
    - name: drive
      function: turns the lift wheel
      parts:
        - {name: motor brake, function: holds the load when the motor is off}
        - {name: slip clutch, function: slips at 125% of the rated load}
    - {name: load chain, function: carries the hook over the lift wheel}
    - {name: upper limit switch, function: stops the drive before the hook reaches the body}
    - {name: pendant, function: passes the operator's commands to the contactors}
- id: dosing
  alphabet: process
  scene: A water works doses sodium hypochlorite into filtered water before it goes to supply.
  goal: What can go wrong with the dosing plant?
  parts:
    - {name: day tank, tag: T-1, function: holds 500 litres of hypochlorite at ambient temperature}
    - {name: dosing line, function: takes 20 litres an hour from T-1 to the water main at 4 bar}
