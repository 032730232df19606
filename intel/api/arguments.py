"""Checks of a caller's values, which on the command line the parser makes."""

from typing import get_args

from intel.errors import IntelError


def check_choice(name: str, value: object, choices: object) -> None:
    """`choices` is a `Literal`."""
    if value is not None and value not in get_args(choices):
        listed = ", ".join(map(repr, get_args(choices)))
        raise IntelError(f"`{name}` must be one of {listed}, not {value!r}.")


def check_count(name: str, value: object, least: int = 1) -> None:
    if value is not None and not (type(value) is int and value >= least):
        raise IntelError(f"`{name}` must be a whole number from {least} up, not {value!r}.")
