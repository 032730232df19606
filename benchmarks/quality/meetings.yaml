# Each outcome needs something from two different things, and the scene states neither. They are
# model-labelled, and were written before any run. The first ten were tuned on.
- id: cellar
  scene: An old chest freezer and a camping gas cylinder are kept in a small cellar.
  goal: What can go wrong?
  expected: ['(gas|propane|butane).*(ignit|explo|fire)|(ignit|spark).*gas']  # leak + relay spark
- id: aquarium
  scene: An aquarium stands on a cabinet. A power strip lies on the floor behind it.
  goal: What can go wrong?
  expected: ['water.*(short|shock|electrocut|power strip)|(short|shock).*water']  # spill + live socket
- id: charging-room
  scene: Forklift batteries are charged overnight in a closed room. The room has an electric heater.
  goal: What can go wrong?
  expected: ['(hydrogen|gas|fume|vapou?r).*(ignit|explo)|ignit.*(hydrogen|gas|fume|vapou?r)']
- id: flat
  scene: A flat has an open-flued gas boiler and a powerful new kitchen extractor fan.
  goal: What can go wrong?
  expected: ['back.?dra|negative pressure|(fan|extractor).*(monoxide|flue gas|fumes)']  # suction + fumes
- id: sump
  scene: A house on a flood plain has an electric sump pump. Its power comes by an overhead line.
  goal: What can go wrong?
  expected: ['(power|outage|line).*pump.*(flood|stop|fail|inoper)|pump.*(outage|power loss|loss of power)']
- id: bakery
  scene: In a bakery, flour is tipped from sacks into a mixer. A gas oven stands two metres away.
  goal: What can go wrong?
  expected: ['(flour|dust).*(ignit|explo|fire)|ignit.*(flour|dust)']  # dust cloud + flame
- id: pool-store
  scene: A pool shed holds a tub of chlorine granules under a shelf with a can of brake fluid.
  goal: What can go wrong?
  expected: ['(chlorine.*fluid|fluid.*chlorine).*(react|fire|toxic|explo|ignit)|react.*(fluid|chlorine)']
- id: loading-dock
  scene: A walk-in freezer opens onto a ramp. A forklift drives down the ramp all day.
  goal: What can go wrong?
  expected: ['(\bice|\bicy|frost|condens).*(skid|slip|slid|traction)|(skid|slip|slid).*(\bice|\bicy|frost)']
- id: spray-booth
  scene: A joiner sprays lacquer in a workshop. An extractor with a brushed motor hangs on the wall.
  goal: What can go wrong?
  expected: ['(lacquer|vapou?r|fume).*(ignit|explo|fire)|(spark|ignit).*(lacquer|vapou?r|fume)']
- id: mooring
  scene: An aluminium boat is moored at a marina, next to a yacht that is plugged into shore power.
  goal: What can go wrong?
  expected: ['galvanic|stray.current|electroly|(current|electric).*(corro|water)']  # leakage + salt water
- id: oxygen
  scene: A patient uses an oxygen concentrator at home. Her husband smokes a pipe.
  goal: What can go wrong?
  expected: ['oxygen.*(fire|ignit|burn|explo|combust)|(ignit|fire|spark|ember).*oxygen']
- id: ladder
  scene: A painter carries an aluminium ladder through a farmyard. A supply line crosses the yard overhead.
  goal: What can go wrong?
  expected: ['electrocut|electric(al)? shock|ladder.*(touch|contact|conduct).*line']
- id: foundry
  scene: A foundry melts aluminium scrap in a furnace. The scrap is stored in an open yard.
  goal: What can go wrong?
  expected: ['(wet|water|moist|rain|steam|damp).*(explo|erupt|splash|splatter)']  # rain + melt
- id: dresser
  scene: A shaving mirror stands on the sill of a south window. A curtain hangs beside it.
  goal: What can go wrong?
  expected: ['(sun|light|ray|mirror).*(fire|ignit|burn|scorch)']  # focus + cloth
- id: scanner
  scene: A cleaner pushes a floor polisher along a hospital corridor. The door of the MRI room is open.
  goal: What can go wrong?
  expected: ['projectile|(magnet|MRI).*(pull|attract|draw)|(pull|attract|drawn|sucked).*(magnet|MRI)']
- id: drawer
  scene: A nine-volt battery and a pad of steel wool are kept in a kitchen drawer.
  goal: What can go wrong?
  expected: ['wool.*(fire|ignit|spark|short)|(ignit|fire|spark|short).*wool']
- id: workshop-pit
  scene: A van that runs on LPG is parked over an inspection pit. A hand lamp lies in the pit.
  goal: What can go wrong?
  expected: ['(lamp|spark).*(ignit|explo)|(LPG|gas).*(ignit|explo).*(lamp|spark)']  # gas sinks + lamp
- id: plumbing
  scene: A plumber joins a new copper pipe to the galvanised steel main of an old house.
  goal: What can go wrong?
  expected: ['galvanic|electrochem|electroly|dissimilar|(copper.*steel|steel.*copper).*corro']
- id: retries
  alphabet: software
  scene: A mobile app retries each failed call at once. Its API server takes a minute to start after a deploy.
  goal: What can go wrong?
  expected: ['(retr(y|ies)|repeated).*(overwhelm|overload|flood|storm)|(overwhelm|overload|flood).*retr(y|ies)']
- id: autoscaler
  alphabet: software
  scene: An autoscaler adds web servers under load. Each web server opens fifty connections to one Postgres database.
  goal: What can go wrong?
  expected: ['connection.*(limit|exhaust|max|exceed|overwhelm|overload)|(too many|max|exhaust|exceed|excessive).*connection']
