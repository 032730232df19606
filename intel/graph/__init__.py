"""Nodes and edges, the gate, confidence and the graph file."""
