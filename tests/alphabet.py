"""Changing the test's own copy of `terse.yaml`."""

from pathlib import Path

import yaml


def change_operator(name, like=None, **keys):
    """A key that is given as None is taken out. `like` names the operator to start from."""
    path = Path("terse.yaml")
    alphabet = yaml.safe_load(path.read_text())
    operator = alphabet["operators"][like or name] | keys
    alphabet["operators"][name] = {key: value for key, value in operator.items() if value}
    path.write_text(yaml.safe_dump(alphabet))


def change_section(name, **keys):
    path = Path("terse.yaml")
    alphabet = yaml.safe_load(path.read_text())
    alphabet[name] |= keys
    path.write_text(yaml.safe_dump(alphabet))


def switch_off(operator):
    """Keep an operator from being asked, by giving it to the other direction."""
    change_operator(operator, directions=["causes"])
