"""`intel mcp`: the library as tools for an agent."""
