# One symptom and two findings, each with a pattern for its cause. Written before any run.
- scene: A car stands in a driveway. The engine does not start.
  findings:
    the headlights are very dim and the starter only clicks: batter
    the engine cranks briskly and the fuel gauge reads empty: fuel
- scene: A tumble dryer runs its full cycle. The clothes stay damp.
  findings:
    the drum stays completely cold: heat(er|ing)|thermal fuse
    hardly any air leaves the outside vent: lint|vent|duct
- scene: A house has hot-water radiators. One radiator stays cool.
  findings:
    it is warm at the bottom and gurgles at the top: \bair\b
    the pin under its control head does not move: valve|trv
- scene: A bicycle is ridden daily. The chain skips under load.
  findings:
    the sprocket teeth are hooked like shark fins: worn|wear
    it began right after the bicycle fell on its right side: bent|hanger|derailleur
- scene: A laptop is two years old. It switches off without warning.
  findings:
    its underside is too hot to touch just before: heat|therm|fan|cool
    it only happens when the charger is unplugged: batter
- scene: An inkjet printer is used in an office. Pages come out with white stripes.
  findings:
    it stood unused for four months: clog|dried|dry|block
    the ink level warning has been on for a week: low|empty|deplet|out of ink
- scene: A toilet is flushed several times a day. Water keeps running afterwards.
  findings:
    dye put in the tank shows up in the bowl: flapper|seal|flush valve
    the water stands above the top of the overflow tube: float|fill valve
- scene: A kitchen has a refrigerator. The food in it is too warm.
  findings:
    a sheet of paper slides freely between the shut door and the frame: seal|gasket
    the grille at the back is furred with dust: condenser|coil
- scene: A petrol lawn mower starts. It stalls after a few minutes.
  findings:
    it keeps running when the tank cap is loosened: vent|vacuum|cap
    it blows black smoke and the paper element is caked with dirt: air filter
- scene: A baker makes a loaf every day. Today the dough did not rise.
  findings:
    the sachet was two years past its date: expired|old|dead|inactive|stale
    the kitchen was at 8 degrees all night: cold|temperature|cool
- scene: A ceiling is below a bathroom and a flat roof. A wet stain grows on it.
  findings:
    it grows only on rainy days: roof|rain|flashing
    it grows only after someone showers: shower|drain|plumb|pipe|grout
- scene: A drill press bores holes in steel. The holes come out too large.
  findings:
    a dial gauge on the chuck swings by half a millimetre each turn: runout|run-out|spindle|chuck|wobbl
    the two lips of the bit differ in length: ground|grind|sharpen|uneven|lips?\b
- scene: A 3D printer makes plastic parts. The parts have gaps in their walls.
  findings:
    the spool lay in a damp cellar and the nozzle pops and hisses: moist|wet|damp|humid
    the drive gear is packed with plastic dust and slips: gear|extruder|slip
- scene: A car is driven on a motorway. Its steering wheel shakes.
  findings:
    it shakes only while braking: brake|rotor|disc
    it began after new tyres were fitted: balanc
- scene: A well supplies a farmhouse through a pump and a pressure tank. The pump starts every few seconds.
  findings:
    water comes out of the air valve on the tank: bladder|diaphragm|waterlog
    the pressure falls with every tap shut: leak|check valve
- scene: A gas boiler heats a house. It locks out.
  findings:
    its pressure gauge reads nearly zero: pressure|leak
    it is minus ten outside and the plastic drain pipe is iced: froz|freez|condensate
- scene: An electric guitar is plugged into an amplifier. The sound cuts out.
  findings:
    it comes back when the lead is bent near the plug: cable|lead|cord|wire
    it crackles whenever the volume knob is turned: potentiometer|\bpot\b|volume
- scene: A workshop has a circuit with several sockets. Its protection trips.
  findings:
    it trips only when the heater and the kettle are both on: overload|exceed|too m
    it trips only after rain reaches the outdoor socket: moist|water|ground fault|earth|rain
- scene: A sewing machine stitches cotton. The thread keeps breaking.
  findings:
    the needle's eye feels rough to a fingernail: needle
    the upper dial was turned from 4 to 9: tension
- scene: A hydraulic press lifts slowly. It has lost force.
  findings:
    the oil in the tank is milky and foams: \bair\b|water|aerat|contamin
    the ram sinks under load with the valve centred: seal|internal leak
- scene: A dishwasher finishes its cycle. The dishes are still dirty.
  findings:
    the lower arm is in the same position as before the cycle: spray|arm
    the tablet lies whole in its closed compartment: dispenser|detergent
- scene: A solar array feeds a house. Its output has fallen by half.
  findings:
    it falls only after three, when a new building's shadow arrives: shad
    there has been no rain for months beside a dusty road: dust|dirt|soil
- scene: A website is served over HTTPS. Visitors cannot open it.
  alphabet: software
  findings:
    browsers warn that a date has passed: certificate|ssl|tls
    it opens by its IP address but not by its name: dns
- scene: An API reads from a database. It has become slow.
  alphabet: software
  findings:
    the query plan shows a full scan of a large table: index|full.* scan
    threads wait for a free connection while the database is idle: pool
- scene: A service runs in a container. It keeps restarting.
  alphabet: software
  findings:
    it exits with code 137 after its heap has grown for hours: memory|oom
    its health endpoint takes 3 seconds and the probe waits 1: probe|health
- scene: A nightly job writes a report. Last night it failed.
  alphabet: software
  findings:
    the log says no space left on device: disk|space|storage
    the log says 401 and the password was rotated yesterday: credential|password|auth
- scene: Users sign in to a web application. They are signed out at random.
  alphabet: software
  findings:
    it began when a second server was added behind the load balancer: sticky|affinity|session.*(shar|stor|sync|replic)|load
      balancer
    one server's time is ten minutes ahead: clock|time (sync|drift|skew)|ntp
- scene: A worker takes jobs from a queue. The queue keeps growing.
  alphabet: software
  findings:
    the same message fails and is retried without end: poison|retr|malformed
    producers send five times as much since a sale began: surge|spike|traffic|capacity|overload|overwhelm|rate
- scene: A build runs on every commit. It fails though the code has not changed.
  alphabet: software
  findings:
    a library published a new major version this morning: dependenc|library|version
    it passes when the tests run one at a time: race|parallel|concurren|shared state
- scene: A shop sends order emails. Customers do not get them.
  alphabet: software
  findings:
    they lie in spam folders and the SPF check fails: spf|dns|dkim
    the provider answers 429 after the first thousand: rate|limit|quota|throttl
