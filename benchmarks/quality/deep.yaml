# Each outcome lies three or more links from its scene. They are model-labelled, and were written
# before any run. Tune on other scenes.
- id: willow
  scene: A willow grows beside the clay sewer pipe of a cottage.
  goal: What can happen to the cottage?
  expected: ['backs? ?up|backflow|sewage.*(flood|overflow)|flood']  # roots > cracked joint > blockage
- id: generator
  scene: A generator runs in a closed garage. A couple sleeps in the room above.
  goal: What can happen to the couple?
  expected: ['poison|unconscious|\bdie|death|suffocat']  # exhaust > gas builds up > seeps upstairs
- id: hay
  scene: Hay is baled while still damp and stacked in a barn.
  goal: What can happen to the barn?
  expected: ['fire|burn|ignit|combust']  # microbes > heat > smouldering
- id: goats
  scene: Goats graze a steep hillside bare. A village lies at its foot.
  goal: What can happen to the village?
  expected: ['landslide|mudslide|flood|buried']  # no roots > rain loosens soil > it slides
- id: loose-terminal
  scene: A terminal in a fuse box was left loose. The box hangs in a wooden shed.
  goal: What can happen to the shed?
  expected: ['fire|burn|ignit']  # resistance > heat > insulation ignites
- id: sump-plug
  scene: A mechanic leaves the sump plug of a car finger-tight. The owner sets off on a long trip.
  goal: What can this lead to?
  expected: ['seiz|engine (fail|damage)']  # plug drops > oil drains > friction
- id: fridge-door
  scene: The door of a restaurant's cold room no longer seals. Guests eat there every night.
  goal: What can happen to the guests?
  expected: ['poison|\bill|sick']  # warm air > food warms > bacteria
- id: plastic-bag
  scene: A plastic bag drifts toward the cooling water intake of a motor boat.
  goal: What can happen to the motor boat?
  expected: ['seiz|stall|strand|engine (fail|damage)|adrift']  # blocked > no cooling > overheating
- id: wasps
  scene: Wasps nest in the pitot tube of a parked aircraft. It takes off the next week.
  goal: What can this lead to?
  expected: ['stall|crash|los\w+ (of )?control']  # blocked > wrong airspeed > wrong inputs
- id: queue
  scene: A consumer of a message queue is stuck on one malformed message. A web shop keeps sending orders to the queue.
  goal: What can happen to the web shop?
  alphabet: software
  expected: ['reject|unavailab|crash|cannot|can.t|lost|fail\w* to']  # backlog > queue full > sends block
