"""One graph from two that people changed apart. The result does not depend on their order."""
