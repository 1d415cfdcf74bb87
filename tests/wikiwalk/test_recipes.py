"""The recipes run as they are written, on the sample wiki."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest

from webapp import create_app

PAGE = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


COMMANDS = [line for block in blocks("sh") for line in block.splitlines()]
[SERVING] = [line for line in COMMANDS if line.endswith("wikiwalk serve")]


@pytest.mark.usefixtures("ask")
def test_the_python_examples_run_and_their_assertions_hold():
    names = {}
    for code in blocks("python"):
        exec(code, names)
    assert {"same", "found", "classifier", "topics"} <= names.keys()


def test_the_commands_run(ask):
    for line in COMMANDS:
        command, _, target = line.partition(" > ")
        program, *arguments = shlex.split(command)
        if program == "printf":
            Path(target).write_text(arguments[0].replace(r"\n", "\n"))
        elif line != SERVING:
            run = ask(*arguments)
            assert (program, run.status) == ("wikiwalk", 0), (line, run.err)
    assert "Dune,sci-fi,Science Fiction,abbreviation" in Path("merged.csv").read_text(encoding="utf-8-sig")
    assert "\nTiger," in Path("missing-links.csv").read_text(encoding="utf-8-sig")
    assert len(np.load("vectors.npy")) == 3


def test_the_wikis_script_may_read_what_it_asks_for(sample_folder, monkeypatch):
    name, origin = SERVING.split()[0].split("=")
    monkeypatch.setenv(name, origin)
    [script] = blocks("js")
    before, after = re.search(r'(/api/[^"]+)" \+ .* \+ "([^"]+)"', script).groups()
    answer = create_app(sample_folder).test_client().get(f"{before}Tiger{after}", headers={"Origin": origin})
    assert answer.access_control_allow_origin == origin
    assert [bool(page["title"]) for page in answer.json[re.search(r"answer\.(\w+)", script)[1]]] == [True] * 5
