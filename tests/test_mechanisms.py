"""Each mechanism finds something that nothing else does."""

import pytest


def without(workspace, operator):
    """Keep an operator from being asked, by giving it to the other direction."""
    path = workspace / "terse.yaml"
    before, heading, after = path.read_text().partition(f"  {operator}:\n")
    path.write_text(before + heading + after.replace("[effects]", "[causes]", 1))


def test_a_chain_multiplies_its_weights(parse):
    result = parse(
        {
            "faults tank": ["the tank cracks"],
            "next the tank cracks": ["ink runs over the desk"],
            "grade ink runs over the desk": 0.6,
        }
    )
    assert result.code == 0
    assert result.conclusions == {"the tank cracks": 0.7, "ink runs over the desk": 0.28}
    assert "0.28 = 0.7 x 0.4" in result.out


LIFT = {
    "faults tank": ["the desk is sticky"],
    "kind the desk is sticky": ["sugary surface"],
    "usually sugary surface": ["ants arrive"],
}


@pytest.mark.parametrize("lifts", [True, False])
def test_a_conclusion_is_lost_without_the_lift(parse, workspace, lifts):
    if not lifts:
        without(workspace, "lift")
    assert parse(LIFT).conclusions.get("ants arrive") == (0.49 if lifts else None)
