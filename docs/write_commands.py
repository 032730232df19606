"""Print the command reference, from the commands' own help."""

from collections.abc import Iterator

from typer.main import get_command
from typer.testing import CliRunner

from intel.cli.main import build_app

INTRODUCTION = """\
# Commands

```sh
intel parse samples/air-conditioner.yaml -o sofa.graph.json
intel explain sofa.graph.json
```

Results go to stdout, and progress and messages to stderr. `intel --install-completion` sets up the
shell. `make generated` writes this page from each command's `--help`.

| Exit code | Meaning |
| ---: | --- |
| 0 | done and clean |
| 1 | findings of `validate` or in observations, or a graph written with parse errors |
| 2 | could not run: usage, or a file that cannot be read or is invalid |
| 3 | the model could not be used |
| 130 | interrupted |
"""


def command_lines(command, words=()) -> Iterator[tuple[str, ...]]:
    yield words
    for name, subcommand in sorted(getattr(command, "commands", {}).items()):
        yield from command_lines(subcommand, (*words, name))


def helps() -> dict[str, str]:
    app = build_app()
    return {
        " ".join(["intel", *words]): CliRunner()
        .invoke(app, [*words, "--help"], prog_name="intel", terminal_width=100)
        .output
        for words in command_lines(get_command(app))
    }


def reference() -> str:
    sections = (f"\n## `{name}`\n\n```text\n{text}```\n" for name, text in helps().items())
    return INTRODUCTION + "".join(sections)


if __name__ == "__main__":
    print(reference(), end="")
