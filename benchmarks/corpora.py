"""The data folder's corpora and gold sets, and the work folder that keeps what is made from them."""

import argparse
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from filelock import FileLock

import relatedness
from indexer.extract import Line, extract
from indexer.options import Selection
from indexer.progress import Progress

if TYPE_CHECKING:
    from relatedness.model import Model

SIMPLE = "simple-2007"
ENGLISH = "en-text-2015"
MARKUP = "en-markup-2017"
MINILM = "Xenova/all-MiniLM-L6-v2"


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    """A parser that already takes the data folder, as `data`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER", help="holds corpora/ and gold/")
    return parser


def corpus_files(data: Path, corpus: str, folder: str = "corpora") -> list[Path]:
    files = sorted((data / folder).glob(f"{corpus}*.xml*"))
    if not files:
        raise SystemExit(f"There is no {corpus} in {data / folder}; give the folder that holds {folder}/.")
    return files


def gold_file(data: Path, name: str) -> Path:
    path = data / "gold" / f"{name}.tsv"
    if not path.is_file():
        raise SystemExit(f"There is no {path}; give the folder that holds gold/.")
    return path


def work_folder(*parts: str) -> Path:
    """A folder for what is slow to make and safe to delete."""
    folder = Path(os.environ.get("WIKIWALK_BENCH", ".cache/benchmarks"), *parts).absolute()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def making(path: Path) -> Iterator[Path | None]:
    """Yields where to write a file that is kept between runs, or None if it is already there."""
    with FileLock(f"{path}.lock"):
        if path.exists():
            yield None
        else:
            draft = path.with_name(f"draft-{path.name}")
            yield draft
            draft.replace(path)


def model_for(data: Path, corpus: str, encoder: str | None = None, es: str | None = None) -> Model:
    """The corpus's model, built unless the work folder has a current one."""
    from indexer.build import build
    from indexer.options import BuildOptions
    from indexer.refresh import is_current

    name = "-".join([corpus, *(["encoder"] if encoder else []), *(["es"] if es else [])])
    folder = work_folder("models") / name
    sources, options = corpus_files(data, corpus), BuildOptions(encoder=encoder, es=es)
    with FileLock(f"{folder}.waiting"):  # A second benchmark waits, where a second build would be refused.
        if not is_current(sources, folder, options):
            build(sources, folder, options)
    return relatedness.load(folder, es)


def articles(data: Path, corpus: str) -> Iterator[Line]:
    """The corpus as `wikiwalk extract` prints it."""
    path = work_folder("articles") / f"{corpus}.jsonl"
    with making(path) as draft:
        if draft:
            with draft.open("wb") as out:
                extract(corpus_files(data, corpus), out, Selection(), None, Progress())
    with path.open("rb") as lines:
        yield from (msgspec.json.decode(line, type=Line) for line in lines)
