"""Reading YAML and JSON with line numbers, checking them, and writing safely."""
