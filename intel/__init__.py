"""Interrogate a language model into a cause-and-effect graph that can be checked."""

__version__ = "0.1.0"
