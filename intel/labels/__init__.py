"""What labels say: the same, much the same, and of whom."""
