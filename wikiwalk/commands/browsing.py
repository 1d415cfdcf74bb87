"""The commands that look inside a model."""

from typing import Annotated

from typer import Argument, Option

from wikiwalk import terminal
from wikiwalk.opening import open_model
from wikiwalk.options import Cluster, Json, ModelFolder
from wikiwalk.views import models, pages

Offset = Annotated[int, Option(metavar="N", min=0, help="How many to pass over first.")]


def search(
    query: Annotated[list[str], Argument(metavar="QUERY", help='Words, and "phrases in quotes".')],
    category: Annotated[str | None, Option(metavar="NAME", help="Only in this category or under it.")] = None,
    exact: Annotated[bool, Option("--exact", help="Respell and drop no word.")] = False,
    limit: Annotated[int, Option(metavar="N", min=1, help="How many articles.")] = 10,
    offset: Offset = 0,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
) -> None:
    """Find articles by title and text."""
    wiki = open_model(model, es)
    results = wiki.search(" ".join(query), category=category, exact=exact, limit=limit, offset=offset)
    if as_json:
        terminal.show_json(results)
        return
    if results.hits:
        terminal.show(pages.hits(results, offset))
    for remark in pages.search_remarks(results):
        terminal.tell(remark)


def concept(
    title: Annotated[list[str], Argument(metavar="TITLE", help="A title, redirect, name or Category:Name.")],
    limit: Annotated[int, Option(metavar="N", min=1, help="How many titles of each long list.")] = 20,
    offset: Offset = 0,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
) -> None:
    """Show what the wiki says of an article or category."""
    found = open_model(model, es).concept(" ".join(title), limit=limit, offset=offset)
    if as_json:
        terminal.show_json(found)
    else:
        terminal.show(pages.concept(found))


def info(
    verify: Annotated[bool, Option("--verify", help="Read every byte, and fail if any is damaged.")] = False,
    model: ModelFolder = None,
    es: Cluster = None,
    as_json: Json = False,
) -> None:
    """Describe the model: its source, size and settings."""
    wiki = open_model(model, es)
    sampled = wiki.verify() if verify else []
    facts = wiki.info()
    if as_json:
        terminal.show_json({"model": str(wiki.folder), **facts})
    else:
        terminal.show(models.description(wiki.manifest, wiki.folder, facts))
    if verify:
        terminal.tell(models.verdict(wiki.manifest, sampled))
