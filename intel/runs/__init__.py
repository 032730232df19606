"""Parses and refinements from end to end: planning, batches, the cluster, and their files."""
