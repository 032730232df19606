"""The closed lists: node types, edge types, modalities, rules and operators."""
