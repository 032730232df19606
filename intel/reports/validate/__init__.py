"""Checking graphs, alphabets and scenes: every finding in one pass."""
