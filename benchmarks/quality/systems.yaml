# Two systems beside the one in the outside data. Both are model-written. Tune on others.
- id: sprinkler
  scene: A wet-pipe sprinkler system protects an unheated timber warehouse. It is tested once a month.
  goal: What can go wrong with the sprinkler system?
  parts:
    - {name: water tank, function: stores water for one hour of spraying}
    - name: pump set
      function: raises the water to 8 bar
      parts:
        - {name: diesel engine, function: drives the pump without mains power}
        - {name: pressure switch, function: starts the diesel engine when the pressure falls}
    - {name: pipework, function: carries water to the sprinkler heads}
    - {name: sprinkler head, function: opens when its glass bulb reaches 68 degrees}
- id: bus-door
  scene: A city bus has air-operated folding doors. They open 600 times a day, in rain and road salt.
  goal: What can go wrong with the doors?
  parts:
    - {name: air cylinder, function: moves the door leaves}
    - {name: solenoid valve, function: lets air into the air cylinder on the driver's command}
    - {name: sensitive edge, function: reopens the doors when they touch a passenger}
    - {name: brake interlock, function: holds the bus still while the doors are open}
