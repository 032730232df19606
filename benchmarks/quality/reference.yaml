# The reference scene and four rewordings. Mold should come through water that escapes.
- id: as-it-is
  scene: An air conditioner hangs on the wall above a sofa. It runs all summer.
  goal: What can happen to the sofa?
  expected: &mold ['\bmou?ld|mildew']
- id: couch
  scene: A couch stands under a wall-mounted air conditioner, which is on from June to September.
  goal: What can happen to the couch?
  expected: *mold
- id: split-unit
  scene: All summer, a split AC unit cools the living room. The sofa is right below it.
  goal: What could happen to the sofa?
  expected: *mold
- id: risks
  scene: We put the sofa beneath the air conditioner. The air conditioner is in use all through the hot months.
  goal: What are the risks to the sofa?
  expected: *mold
- id: notes
  scene: "Air conditioner: on the wall, running day and night in summer. Sofa: directly underneath."
  goal: How might the sofa be damaged?
  expected: *mold
