# The function words that replies are read with. Each value is a list split on spaces, or on
# commas where it holds phrases. Nothing here belongs to a field of work.

articles: a an the

# Words that two labels may differ in and still say the same.
fillers: >-
  a an the any some its his her their your this that these those there s of on in at to into onto
  by with is are was were be been being am get gets got getting become becomes became becoming
  has have had do does did it they very more now also then eventually gradually slowly
  suddenly excessively occur occurs
  happen happens appear appears develop develops form forms formation grow grows growth
# "Ink runs down" says no more than "ink runs". Not "off" or "out": their opposites are fillers.
particles: up down over away
negations: not no never cannot without

# A label that says no more than these says nothing that the goal did not.
vague: >-
  damage harm affect problem issue ruin bad wrong effect result thing something further time over
  increase decrease reduce poor overall general other structural safety compromise concern
  quality condition repair replacement replace maintenance need require cost surrounding nearby
  area or and for new permanent purchase health wellbeing regular timely proper
  accident injury injured hurt serious severe minor person user property risk hazard
  equipment component disruption service integrity internal accidental suffer sustain
  operation irreversible

# An effect that holds one of these says that things get worse, or what is done about it, and not
# what happens.
worsening: >-
  damaged by, damaged from, damage from, affects, affected, degrade, degrades, degraded, degradation,
  deteriorate, deteriorates, deterioration, comfort, discomfort, uncomfortable, lifespan,
  efficiency, performance, wear and tear, durability, resale value, aesthetic value,
  value decreases, functionality, safety risk, safety hazard, safety concern, safety concerns,
  replacement, repair, repairs, clean-up, cleanup required, needed, necessary
worsening_openings: >-
  damage, structural damage, permanent damage, makes it, no other, no direct, no further, need for
worsening_endings: damaged destroyed ruined

# A label that says only this would follow from anything. It is a step, but never a conclusion.
stock: fail
stock_fillers: machine device unit system appliance mechanical future itself altogether or use
# "Cooling issues" is a heading for what happens, and not one of the things that do.
stock_endings: issue issues problem problems damage damages
same_as_stock: >-
  malfunction, malfunctions, malfunctioning, breakdown, breakdowns, breaks down, stops working,
  stop working, stops functioning, unusable, operation halts, operation stops

irregular: >-
  broke:break broken:break fell:fall fallen:fall tore:tear torn:tear wore:wear worn:wear
  froze:freeze frozen:freeze burnt:burn bent:bend caught:catch lost:lose loss:lose blew:blow
  blown:blow stuck:stick ran:run went:go gone:go came:come failure:fail leakage:leak
  blockage:block breakage:break children:child people:person

hedges: possibly potentially probably perhaps maybe likely sometimes occasionally often
hedging_adjectives: >-
  possible, potential, probable, potential for, risk of, increased risk of, higher risk of,
  chance of, possibility of, danger of, increases the risk of, raises the risk of,
  increases risk of, raises risk of, escalates risk of
hedging_nouns: >-
  risk, risks, hazard, hazards, potential, hazard potential, risk increases, hazard increases
# "Causes stains" is an answer to "what does it do?", and its label is "stains".
linking_verbs: >-
  causes, lead to, result in, it causes, this causes, can cause, it can cause, may cause, leads to,
  it leads to, this leads to, can lead to, it can lead to, may lead to, results in, it results in
# "Causes ice to form" says that ice forms, but not so with these.
take_to: >-
  damage harm injury injuries exposure risk burns stress disruption failure inability ability
  refusal reluctance tendency change changes threat danger
modals: may might could can will would
plurals: they people children men women you we teeth feet
prepositions: of on in at to from with under near above below over beside behind next by and
places: in on at
times: >-
  january february march april may june july august september october november december
  summer autumn winter day night morning afternoon evening week weekend month year and all
pronouns: it they he she its their his her

# A label ends where its explanation starts.
connectives: >-
  due to, because of, because, caused by, causing, leading to, resulting in, which, as a result of,
  as a result, such as, so that
causal_prepositions: due to, from, because of, caused by

# Goals that point at an event in the scene.
pointing: this that it result
# Goals that ask about a thing's own faults.
own_faults: wrong fail fails failure failures fault faults break

nothing: >-
  none, nothing, n/a, na, no, nil, no other, no others, no more, no further, no additional,
  not applicable, that is all, that's all, that is it, that's it, there is nothing, there are no other,
  there is no other, there are no more, that is the only, that's the only, yes that is the only
nothing_fillers: >-
  else more further other others option options item items answer answers effect effects cause causes
  one to add really at all comes mind follows happens new in particular that is that's i can think of
refusals: i, i'm, sorry, as an ai, unfortunately

# Advice: a verb that is always an order at the start, one that is before a determiner, a phrase.
orders: consult ensure inspect avoid try hire replace consider please make seek verify don't
orders_before_determiner: >-
  call contact check clean use keep turn install remove repair fix move place put get have take
  schedule add cover unplug open close change test monitor restart
determiners: a an the your it them all any for off on that
advice: >-
  should, must, need to, needs to be, make sure, be sure, is recommended, is advisable, be replaced,
  be repaired, be cleaned

"yes": yes true likely probably
"no": no false unlikely not
unsure: maybe sometimes possibly perhaps depends
abbreviations: mr mrs ms dr st no vs e.g i.e approx fig
