"""What the findings of a diagnosis say for and against its causes."""
