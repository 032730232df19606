"""The loop that grows a graph by questioning a model."""
