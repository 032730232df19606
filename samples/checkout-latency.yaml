scene: >-
  A checkout service keeps its orders in a database. Traffic doubled during a sale.
  Checkout requests began to time out.
goal: Why did checkout requests time out?
participants: [checkout service, database]
ruled_out: [network outage]
alphabet: software
