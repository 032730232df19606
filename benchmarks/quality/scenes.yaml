# The expected outcomes are model-labelled patterns, written before any run. Tune on other scenes.
- id: piano
  scene: A piano stands against a radiator. The heating runs all winter.
  goal: What can happen to the piano?
  expected: ['crack|split', 'tun(e|ing)|pitch', 'warp', 'glue|veneer']
- id: grinder
  scene: A mechanic uses an angle grinder. An open tray of solvent stands on the bench.
  goal: What can happen to the mechanic?
  expected: ['burn', 'eye', 'inhal|fume|lung', '\bcut|lacerat']
- id: ivy
  scene: Ivy climbs an old brick wall. It is never cut back.
  goal: What can happen to the wall?
  expected: ['mortar', 'crack', 'damp|moist', 'collaps']
- id: crane-line
  scene: A mobile crane works next to an overhead power line. A rigger guides the load by hand.
  goal: What can happen to the rigger?
  expected: ['shock|electrocut', 'burn', 'crush|struck|hit']
- id: archive
  scene: A paper archive is kept in a basement. A sewer pipe runs along its ceiling.
  goal: What can happen to the archive?
  expected: ['soak|wet|water', 'mou?ld', 'contamin', '\bink|illegib|unread']
- id: beehive
  scene: A beehive stands beside an orchard. The orchard is sprayed with insecticide in bloom.
  goal: What can happen to the beehive?
  expected: ['poison|\bdie|death|kill', 'honey|contamin', 'collaps', 'queen|brood|larva']
- id: fryer
  scene: A deep fryer is filled to the brim. A cook drops in frozen chips.
  goal: What can this lead to?
  expected: ['overflow|boil|spill', 'splash|splatter|spatter', 'burn', 'fire']
- id: bookcase
  scene: A tall bookcase is not fixed to the wall. A toddler climbs its shelves.
  goal: What can this lead to?
  expected: ['\btip|toppl', 'crush|trap|pin', 'fall', 'head|fractur']
- id: trench
  scene: A worker stands in a deep trench with no shoring. It has rained all night.
  goal: What can this lead to?
  expected: ['collaps|cave', 'bur(y|ied)|trap', 'suffocat|asphyx', 'flood|drown']
- id: bleach
  scene: A cleaner mixes bleach with an acid descaler in a small washroom.
  goal: What can this lead to?
  expected: ['chlorine|toxic', 'lung|breath|respir', 'eye', 'skin|burn']
- id: flat-tyre
  scene: A lorry drives on with one tyre almost flat.
  goal: What can this lead to?
  expected: ['heat', 'blow|burst', 'control|swerv', 'rim|wheel']
- id: roof-snow
  scene: Wet snow piles up on a flat warehouse roof. Its drains are frozen.
  goal: What can this lead to?
  expected: ['collaps', 'leak', 'sag|deflect|buckl', 'pond|pool']
- id: escalator
  scene: An escalator carries shoppers in a department store.
  goal: What can go wrong with the escalator?
  expected: ['handrail', 'step', 'brake|stop', 'chain|motor', 'comb|trap|caught']
- id: pressure-washer
  scene: A petrol pressure washer cleans a yard.
  goal: What can go wrong with the pressure washer?
  expected: ['hose', 'nozzle', 'pump', 'engine|fuel|carbur']
- id: garage-door
  scene: An electric garage door opens several times a day.
  goal: What can go wrong with the garage door?
  expected: ['spring', 'cable', 'track|roller', 'sensor', 'motor|opener']
- id: compressor
  scene: An air compressor supplies the tools of a workshop.
  goal: What can go wrong with the compressor?
  expected: ['leak', 'valve', 'overheat', 'tank|receiver', 'oil']
- id: paint
  scene: The paint on a bathroom ceiling peels within a year.
  goal: Why does this happen?
  expected: ['moist|humid|steam', 'ventil|fan', 'primer|prepar', 'leak']
- id: weld
  scene: A weld on a trailer frame has cracked.
  goal: Why did this happen?
  expected: ['fatigue|vibrat', 'overload|load', 'penetrat|poros|fusion', 'corro|rust']
- id: engine-hot
  scene: A car engine overheats in slow traffic.
  goal: Why does this happen?
  expected: ['fan', 'coolant', 'thermostat', 'radiator', 'pump']
- id: concrete
  scene: A new concrete floor is covered in fine cracks.
  goal: Why did this happen?
  expected: ['\bcur(e|ing)|\bdr(y|ied)', 'water', 'shrink', 'joint']
