"""The command that saves vectors."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from relatedness import tables
from relatedness.errors import InputError
from relatedness.settings import parse_embedding
from wikiwalk import files, terminal
from wikiwalk.opening import open_model
from wikiwalk.options import Assignments, Cluster, ModelFolder, assigned

_SUFFIXES = {"vectors": (".npy", ".txt", ".vec", ".bin"), "esa": (".npz",)}


def embed(
    terms: Annotated[
        str, Argument(metavar="TERMS", help="A file with one term or text a line; - is standard input.")
    ],
    output: Annotated[
        Path,
        Option(
            "--output", "-o", metavar="FILE", help="A .npy; for word2vec .txt, .vec or .bin; for esa .npz."
        ),
    ],
    method: Annotated[
        str, Option("--method", metavar="NAME", help="vectors, which are dense, or esa, which are sparse.")
    ] = "vectors",
    titles: Annotated[
        Path | None, Option(metavar="FILE", help="With esa, also save each column's title, one a line.")
    ] = None,
    assignments: Assignments = None,
    model: ModelFolder = None,
    es: Cluster = None,
    column: files.Column = None,
    header: files.Header = None,
    delimiter: files.Delimiter = None,
    quotes: files.Quotes = None,
    skip: files.Skip = 0,
    encoding: files.Encoding = "utf-8",
    sheet: files.Sheet = None,
) -> None:
    """Save a vector for each term or text in a file."""
    from wikiwalk import vector_files  # It needs numpy, which `--help` should not wait for.

    settings = assigned(assignments)
    parse_embedding(method, settings)
    _check_targets(method, output, titles, terms)
    layout = files.layout_of(delimiter, header, column, quotes, skip, encoding, sheet)
    texts = tables.read_table(*files.content(terms), layout, terminal.tell, terms=1, blanks=True).terms
    wiki = open_model(model, es)
    terminal.tell(vector_files.save(output, texts, wiki.embed(texts, method, **settings)))
    if titles:
        titles.write_text("".join(f"{title}\n" for title in wiki.titles()), encoding="utf-8")


def _check_targets(method: str, output: Path, titles: Path | None, source: str) -> None:
    if output.suffix.lower() not in _SUFFIXES[method]:
        endings = " or ".join(_SUFFIXES[method])
        raise InputError(f"--method {method} cannot be saved as {output}; end the name in {endings}.")
    files.check_target("--output", output, source)
    if titles:
        if method != "esa":
            raise InputError("Only ESA's columns have titles; add --method esa, or leave out --titles.")
        if titles.resolve() == output.resolve():
            raise InputError(f"--titles and --output are both {output}; name two files.")
        files.check_target("--titles", titles, source)
