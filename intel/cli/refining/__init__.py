"""What `intel refine` does."""
