# The expected outcomes are model-labelled patterns, written before any run.
- id: wood-stove
  scene: A wood stove is fed with unseasoned logs all winter. Its chimney runs through a timber roof.
  goal: What can happen to the roof?
  expected: ['creosote|\btar\b|soot', 'chimney.*(fire|ignit)|creosote.*(fire|ignit)', '(roof|timber).*(fire|burn|ignit)|(fire|ignit).*(roof|timber)', 'crack']
- id: forklift
  scene: A forklift drives down a ramp. Its load is raised high.
  goal: What can this lead to?
  expected: ['\btip|overturn|toppl|roll(s|ing)? ?over', 'load.*(fall|drop|slid|shift)|(fall|drop)\w* load', 'crush', 'visib|view|\bsee\b|collision|collid']
- id: bearing
  scene: A conveyor's bearing has seized after three months.
  goal: Why did this happen?
  expected: ['lubric|greas', 'contamin|dust|dirt|debris', 'misalign|alignment', 'overload|excessive load|tension', 'corros|moisture|water', 'install|mount']
- id: salt-air
  scene: A salt spreader is parked on the steel-reinforced deck of a car park. Snow melts off it every day.
  goal: What can happen to the deck?
  expected: ['brine|salt.*(water|seep|penetr|solution)|chloride', 'corro|rust', 'spall|crack', 'collaps']
- id: oily-rags
  scene: A painter finishes a table with linseed oil. The rags are left in a heap in the workshop.
  goal: What can this lead to?
  expected: ['oxidi|self-heat|heat', 'spontaneous|ignit|combust', 'fire', 'smoke|fumes']
- id: space-heater
  scene: A portable heater is used in a bathroom.
  goal: What can go wrong with the heater?
  expected: ['shock|electrocut', 'water|moist|wet|steam', 'fire|ignit', '\btip|knock|fall', 'overheat']
- id: cellar
  scene: The cellar of a house fills with water after every storm.
  goal: Why does this happen?
  expected: ['gutter|downspout|downpipe', 'sump|pump', 'crack', 'water table|groundwater', 'drain|sewer', 'grad|slope']
- id: ladder
  scene: A ladder leans on a wall at a shallow angle. Its feet stand on wet tiles.
  goal: What can this lead to?
  expected: ['ladder.*(slip|slid)|(slip|slid).*ladder', 'fall', 'fractur|broken', 'head|concuss|brain']
- id: laptop-sill
  scene: A potted fern is watered daily on a shelf. A laptop lies on the desk below.
  goal: What can happen to the laptop?
  expected: ['drip|spill|overflow|leak', 'short', 'corro', 'pot.*fall|fall.*pot|screen.*crack']
- id: lift-fault
  scene: A goods lift carries pallets in a warehouse.
  goal: What can go wrong with the lift?
  expected: ['cable|rope|chain', 'overload', 'door|gate', 'brake', 'hydraul|motor']
- id: pump-noise
  scene: A centrifugal pump rattles and its flow has dropped.
  goal: Why did this happen?
  expected: ['cavitat', '\bair\b', 'impeller', 'clog|block|debris', 'bearing']
- id: grain-silo
  scene: Damp grain is loaded into a silo. The fans are switched off.
  goal: What can this lead to?
  expected: ['mou?ld|fung', 'heat|temperature', 'fire|combust|explo', 'insect|pest', 'clump|cak|crust|bridg']
- id: welder
  scene: A welder cuts steel on a platform. Cardboard boxes are stacked below.
  goal: What can happen to the boxes?
  expected: ['spark|slag|molten', 'ignit|fire|burn', 'crush|fall']
- id: trailer
  scene: A car tows a trailer at speed. The load sits behind the trailer's axle.
  goal: What can this lead to?
  expected: ['sway|fishtail|snak', 'control', 'jack-?knif|overturn|roll|flip|\btip', 'hitch|tongue|detach']
- id: bread
  scene: A loaf of bread did not rise.
  goal: Why did this happen?
  expected: ['yeast', 'cold|temperature', 'salt', 'knead|gluten', 'time|proof']
- id: dog-car
  scene: The sun shines on a parked car. A dog waits on the back seat.
  goal: What can happen to the dog?
  expected: ['temperature|heats|hot', 'heat ?stroke|hypertherm|overheat', 'dehydrat', 'die|death|organ']
- id: chainsaw
  scene: A chainsaw is used to clear fallen branches.
  goal: What can go wrong with the chainsaw?
  expected: ['kick', 'chain.*(break|snap|derail|loos|off)', 'pinch|bind|jam|stuck', 'fuel', 'dull|blunt']
- id: extension-reel
  scene: A kettle and a heater share one extension lead. The lead is still wound on its reel.
  goal: What can this lead to?
  expected: ['overload', 'overheat|heat build', 'melt', 'fire', 'trip|fuse']
- id: river-pier
  scene: A river floods every spring. A bridge stands on piers in its sandy bed.
  goal: What can happen to the bridge?
  expected: ['scour|ero[ds]', 'debris', 'settl|tilt|sink|shift|undermin', 'collaps']
- id: tyre-wear
  scene: The front tyres of a van wore out on their inner edges.
  goal: Why did this happen?
  expected: ['align|camber|\btoe\b', 'suspension|bushing|ball joint', 'pressure|inflat', 'load']
