# Each outcome lies three or more links from its scene. They are model-labelled, and were written
# before any run.
- id: gutter
  scene: An oak tree overhangs the gutter of a timber-framed house.
  goal: What can happen to the house?
  expected: ['\brot|decay']  # leaves > blocked gutter > overflow > wet timber
- id: dryer
  scene: A tumble dryer in a laundry room has not had its vent cleaned for years.
  goal: What can happen to the laundry room?
  expected: ['fire|ignit|flame']  # lint > no airflow > overheating > lint ignites
- id: fertiliser
  scene: A farmer spreads fertiliser on a slope above a lake. Fish live in the lake.
  goal: What can happen to the fish?
  expected: ['suffocat|\bdie|death|kill|mortality']  # runoff > algae > no oxygen
- id: frost-pipe
  scene: A water pipe runs through an unheated attic in winter. A ceiling lies below it.
  goal: What can happen to the ceiling?
  expected: ['collaps|\bsag|cave']  # frost > burst > soaked plaster
- id: nest
  scene: Birds nest on the flue of a gas boiler. A family sleeps in the house.
  goal: What can happen to the family?
  expected: ['monoxide|\bCO\b|poison']  # blocked flue > fumes come back > breathed in
- id: long-descent
  scene: A loaded lorry goes down a long mountain road. The driver keeps a foot on the brake.
  goal: What can this lead to?
  expected: ['crash|colli|runaway|off the road']  # heat > fade > speed
- id: mice
  scene: Mice live in a barn where a tractor is stored over winter.
  goal: What can happen to the tractor?
  expected: ['fire|ignit|(not|n.t|fail\w* to) start']  # gnawing > bare wire > short circuit
- id: server-dust
  scene: Builders sand plaster next to a running server.
  goal: What can happen to the server?
  expected: ['shut\w* ?down|shuts|crash|data (loss|corrupt)']  # dust > clogged fans > heat
- id: anode
  scene: The zinc anodes of a steel boat have worn away. It stays moored in the sea.
  goal: What can this lead to?
  expected: ['sink|flood']  # corrosion > holes > water comes in
- id: log-disk
  scene: Debug logging was left on for a service. Its logs share a disk with the orders database.
  goal: What can happen to the orders database?
  alphabet: software
  expected: ['crash|corrupt|writes? fail|fail\w* to write|unavailab|read-only']  # logs grow > disk full
