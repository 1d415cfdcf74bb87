"""Models of simple-2007 with a change to its dump."""

from collections.abc import Callable
from pathlib import Path

from xopen import xopen

import relatedness
from benchmarks.corpora import SIMPLE, corpus_files, making, work_folder
from indexer.build import build
from indexer.options import BuildOptions
from indexer.refresh import is_current
from relatedness.model import Model


def edited_model(data: Path, name: str, edit: Callable[[str], str]) -> Model:
    [dump] = corpus_files(data, SIMPLE)
    edited, folder = (work_folder("related") / f"{SIMPLE}-{name}{end}" for end in (".xml", ""))
    with making(edited) as draft:
        if draft:
            with xopen(dump, "rt", encoding="utf-8") as file:
                draft.write_text(edit(file.read()), encoding="utf-8")
    if not is_current([edited], folder, BuildOptions()):
        build([edited], folder, BuildOptions())
    return relatedness.load(folder)
