import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from wikiwalk.cli import app

PAGE = (Path(__file__).parents[2] / "docs" / "cli.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#+ |\Z)", PAGE, re.MULTILINE | re.DOTALL))
COMMANDS = get_command(app).commands


def flags(text):
    return set(re.findall(r"`(--?[a-z][a-z-]*)", text))


def options(command):
    names = (name for parameter in command.params for name in [*parameter.opts, *parameter.secondary_opts])
    return {name for name in names if name.startswith("-")}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    places = [name, "Common options", "File options", *["Build options"] * (name in ("build", "serve"))]
    assert options(COMMANDS[name]) <= flags("".join(SECTIONS[place] for place in places))
    assert all(parameter.help for parameter in COMMANDS[name].params)


def test_every_documented_option_exists():
    assert flags(PAGE) <= set().union(*map(options, COMMANDS.values()))


def test_the_examples_run(ask):
    ran = set()
    for line in re.findall(r"^(?:printf|wikiwalk) .*", PAGE, re.MULTILINE):
        command, _, target = line.partition(" > ")
        program, *arguments = shlex.split(command)
        if program == "printf":
            Path(target).write_text(arguments[0].replace(r"\n", "\n"))
        elif arguments[0] not in ("build", "serve", "extract"):
            run = ask(*arguments)
            assert run.status == 0 and (run.out or "--output" in arguments), (line, run.err)
            ran.add(arguments[0])
    assert ran == set(COMMANDS) - {"build", "serve", "extract"}
