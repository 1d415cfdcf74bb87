"""Search hits and a concept's page."""

from collections.abc import Iterator

from relatedness.results import Concept, Fragment, SearchResults, Titled
from wikiwalk.terminal import emphasised, fields, heading, wrapped
from wikiwalk.views.scores import with_suggestions

_BETWEEN = "; "  # titles hold commas


def hits(results: SearchResults, offset: int) -> Iterator[str]:
    for rank, hit in enumerate(results.hits, offset + 1):
        yield heading(f"{rank}. {hit.title}")
        if hit.snippet:
            yield _marked("   ", hit.snippet)
        for reason in hit.reasons:
            yield _marked(f"   {reason.place.replace('_', ' ').capitalize()}: ", reason.text)
        yield ""
    yield f"Shown: {len(results.hits)} of {'at least ' * results.partial}{results.total:,}."


def search_remarks(results: SearchResults) -> Iterator[str]:
    if not results.total:
        yield f"No article matches {with_suggestions(results.query, results.suggestions)}"
    elif not results.hits:
        yield f"The results end at number {results.total:,}; give a lower --offset."
    if results.searched != results.query:
        changes = [f"{typed} read as {meant}" for typed, meant in results.respelt.items()]
        changes += [f"without {', '.join(results.dropped)}"] if results.dropped else []
        yield f"Searched for {results.searched} ({'; '.join(changes)}). --exact searches as typed."
    if results.total and results.suggestions:
        yield f"Did you mean {' or '.join(results.suggestions)}?"
    if results.total and results.ignored:
        yield f"Ignored outside quotation marks: {', '.join(results.ignored)}."
    if results.partial:
        yield "The search met a limit, so more articles may match; add a rarer word or a narrower category."


def _marked(opening: str, text: list[Fragment]) -> str:
    return emphasised([(opening, False), *((piece.text, piece.highlighted) for piece in text)])


def concept(page: Concept) -> Iterator[str]:
    yield heading(page.title if page.kind in ("article", "category") else f"{page.title} ({page.kind})")
    for paragraph in page.lead:
        yield ""
        yield from wrapped(paragraph)
    for box in page.infoboxes:
        yield ""
        yield heading(box.name)
        yield from fields((field.name, field.text) for field in box.fields)
    yield ""
    yield from fields(
        [
            ("Synonyms", _BETWEEN.join(page.synonyms)),
            ("Redirects", _BETWEEN.join(page.redirects)),
            ("Senses", _BETWEEN.join(page.senses)),
            ("See also", _BETWEEN.join(page.see_also)),
            ("Categories", _BETWEEN.join(page.categories)),
            ("Subcategories", _part(page.subcategories)),
            ("Members", _part(page.members)),
            ("Links to", _part(page.links_out)),
            ("Linked from", _part(page.links_in)),
            ("Address", page.url),
        ]
    )


def _part(listed: Titled) -> str:
    shown = len(listed.titles)
    return _BETWEEN.join(listed.titles) + (f" ({shown} of {listed.total:,})" if shown < listed.total else "")
