import re
from itertools import product
from string import ascii_lowercase

import msgspec
import pytest
import Stemmer

from relatedness.text.language import load_language

FULL = ["en", "de", "fr", "es", "it", "pt", "nl", "ru"]


@pytest.mark.parametrize("code", FULL)
def test_a_full_language_has_every_kind_of_data(code: str) -> None:
    language, neutral = load_language(code), load_language("xx").markup
    assert language.tiers_off == []
    assert language.words.stemmer in Stemmer.algorithms()
    assert len(language.words.stop) > 80 and language.words.plurals
    assert all(msgspec.structs.astuple(language.patterns))
    assert language.patterns.relations.keys() == load_language("en").patterns.relations.keys()
    for field in "references", "infoboxes", "disambiguation", "list_prefixes", "namespaces", "inline":
        assert len(getattr(language.markup, field)) > len(getattr(neutral, field))


@pytest.mark.parametrize("code", FULL)
def test_entries_are_in_lower_case(code: str) -> None:
    language = load_language(code)
    cues = [cue for cues in language.patterns.relations.values() for cue in cues]
    groups = *msgspec.structs.astuple(language.markup), *msgspec.structs.astuple(language.patterns)
    entries = [entry for group in (*groups, cues, language.words.stop) for entry in group]
    assert [entry for entry in entries if entry != entry.lower()] == []
    assert {acronym.lower() for acronym in language.words.acronyms} <= language.words.stop


@pytest.mark.parametrize("code", FULL)
def test_no_template_repeats_an_argument(code: str) -> None:
    """Nested in itself, it would double its text at each level."""
    for wording in load_language(code).markup.inline.values():
        placeholders = re.findall(r"\$(?:\{[^}]+\}|[0-9]|[a-z]+)", wording)
        assert len(placeholders) == len(set(placeholders))


@pytest.mark.parametrize(
    ("code", "plural", "singular"),
    [
        ("de", "katzen", "katze"),
        ("fr", "chevaux", "cheval"),
        ("es", "luces", "luz"),
        ("it", "laghi", "lago"),
        ("pt", "leões", "leão"),
        ("nl", "katten", "kat"),
        ("ru", "кошки", "кошка"),
    ],
)
def test_plurals(code: str, plural: str, singular: str) -> None:
    endings = load_language(code).words.plurals
    assert singular in [plural.removesuffix(many) + one for many, one in endings if plural.endswith(many)]


def test_every_stemmer_serves_a_language() -> None:
    codes = map("".join, product(ascii_lowercase, repeat=2))
    used = {load_language(code).words.stemmer for code in codes}
    assert used - {None} == set(Stemmer.algorithms()) - {"porter", "dutch_porter", "earlymodernenglish"}


def test_a_regional_code_finds_its_language() -> None:
    assert load_language("pt-BR").words == load_language("pt").words


@pytest.mark.parametrize("code", ["pap", "", "../en"])
def test_any_other_language_is_neutral(code: str) -> None:
    language = load_language(code)
    assert language.tiers_off == ["see_also", "pattern"]
    assert language.words.stemmer is None
    assert language.markup.namespaces["category"] == 14
