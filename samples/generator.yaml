scene: A petrol generator runs in a garage under a bedroom. A child sleeps in the bedroom.
goal: What can happen to the child?
