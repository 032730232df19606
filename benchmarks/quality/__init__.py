"""What `intel` finds, beside simpler ways of asking the same model."""
