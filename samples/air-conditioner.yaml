scene: An air conditioner hangs on the wall above a sofa. It runs all summer.
goal: What can happen to the sofa?
