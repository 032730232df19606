"""One thin module a command, each with a typer `app`. Only the one that is run gets loaded."""
