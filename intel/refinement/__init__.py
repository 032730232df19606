"""Observations: taking them into a graph, and carrying them over to another parse."""
