"""What both runtimes keep to, so that a model answers alike on either."""

WINDOW = 8192
TOP_K = 40
TOP_P = 0.95
