scene: Tomato plants grow in pots on a south-facing balcony. One afternoon in July their leaves wilt.
goal: Why did this happen?
