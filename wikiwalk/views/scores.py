"""A comparison and a list of neighbours."""

from collections.abc import Iterator, Sequence

from relatedness.results import Explanation, Familiarity, Neighbour, Result
from wikiwalk.terminal import fields, heading, shortened, table, wrapped

_UNUSED = {
    "no_choice": "there are no senses to choose from",
    "no_known_word": "it adds no word that the wiki knows",
}


def with_suggestions(text: str, suggestions: Sequence[str]) -> str:
    """The end of a sentence about a text that was not found."""
    quoted = f'"{shortened(text)}"'
    return f"{quoted}; did you mean {' or '.join(suggestions)}?" if suggestions else f"{quoted}."


def comparison(result: Result) -> Iterator[str]:
    score = "unknown" if result.score is None else f"{result.score:.3f}"
    yield heading(f"{score}  {shortened(result.a)} ~ {shortened(result.b)}  ({result.method})")
    facts: list[tuple[str, str | None]] = []
    for side, text, sense, suggestions, known in [
        ("a", result.a, result.senses.a, result.suggestions.a, result.knowledge.a),
        ("b", result.b, result.senses.b, result.suggestions.b, result.knowledge.b),
    ]:
        if side in result.unknown and known.wordless:
            facts.append(("Unknown", f'"{shortened(text)}" has only stop words or punctuation.'))
        elif side in result.unknown:
            facts.append(("Unknown", f"The wiki does not know {with_suggestions(text, suggestions)}"))
        elif known.unknown_words and (known.thin or suggestions):
            facts.append(("Spelling", f"The wiki knows only part of {with_suggestions(text, suggestions)}"))
        elif suggestions:
            facts.append(("Spelling", f"There may be a typo in {with_suggestions(text, suggestions)}"))
        elif known.thin and result.score is not None:
            facts.append(("Warning", _little_known(text, known)))
        if why := result.unused_contexts.get(side):
            facts.append(("Warning", f'The context of "{shortened(text)}" was not used: {_UNUSED[why]}.'))
        if sense:
            facts.append((f"Sense of {side.upper()}", sense))
    facts.append(("Rule", result.rule))
    if found := result.evidence:
        facts += [("Evidence", found.text), ("Found in", f"{found.page} ({found.place})")]
    yield from fields(facts)
    if result.explanation:
        yield from _explanation(result.explanation)


def _little_known(text: str, known: Familiarity) -> str:
    articles = "1 article" if known.articles == 1 else f"{known.articles} articles"
    return f'The wiki knows little of "{shortened(text)}" ({articles}), so the score may be too low.'


def read_in_part(texts: Sequence[str]) -> str:
    some = "1 text was" if len(texts) == 1 else f"{len(texts):,} texts were"
    return f'{some} read in part, where the wiki lacks a word, such as "{shortened(texts[0])}".'


def _explanation(explanation: Explanation) -> Iterator[str]:
    if explanation.signals:
        yield ""
        rows = [(one.name, f"{one.value:.3f}", f"{one.share:.0%}") for one in explanation.signals]
        yield from table(["Signal", "Value", "Share"], rows, "<>>")
    if explanation.matched:
        yield ""
        rows = [(one.a, one.b, f"{one.likeness:.3f}") for one in explanation.matched]
        yield from table(["Concept in A", "Concept in B", "Likeness"], rows, "<<>")
    if explanation.shared:
        yield ""
        rows = [(one.title, f"{one.a:.3f}", f"{one.b:.3f}") for one in explanation.shared]
        yield from table(["Shared concept", "In A", "In B"], rows, "<>>")
    if explanation.paths:
        yield ""
        yield heading("Link paths")
        for path in explanation.paths:
            yield from wrapped(" – ".join(path))


def neighbours(found: Sequence[Neighbour]) -> Iterator[str]:
    rows = [(f"{one.score:.3f}", one.title, one.rule or "") for one in found]
    return table(["Score", "Concept", "Rule"], rows, "><<")
