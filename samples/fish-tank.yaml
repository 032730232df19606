scene: A fish tank with a heater stands on a shelf above a power strip.
goal: What can happen to the power strip?
