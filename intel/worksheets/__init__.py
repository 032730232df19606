"""A team's own sheet as a graph, and what was typed into an exported one."""
