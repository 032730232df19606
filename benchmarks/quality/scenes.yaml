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
