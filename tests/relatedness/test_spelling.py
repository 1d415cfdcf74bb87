import random

import pytest

from relatedness.stores.matching import title_key
from relatedness.text.folding import digest
from relatedness.text.language import Words, load_language
from relatedness.text.name_keys import stored_keys
from relatedness.text.spelling import affix_variants, respelt
from relatedness.text.terms import Analyser


def terms(code: str, text: str) -> list[int]:
    return Analyser(load_language(code).words).terms(text)


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("az", "İşıq işıq İŞIQ"),
        ("ar", "وزير الوزير والوزير"),
        ("ar", "مستشفى مستشفي المستشفى"),
        ("ur", "کہانی كهاني"),
        ("yi", "ייִדיש יידיש"),
        ("hi", "लड़का लडका लड़के"),
        ("ko", "고양이 고양이는 고양이들에게는 고양이이다"),
        ("fi", "talo talossa"),
        ("pl", "kot kota"),
        ("nb", "bil bilene"),
    ],
)
def test_spellings_and_inflections_share_their_terms(code: str, spellings: str) -> None:
    first, *others = (terms(code, word) for word in spellings.split())
    assert first and others == [first] * len(others)


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("tr", "kır", "kir"),
        ("fi", "säde", "sade"),
        ("ur", "لڑکی", "لڑکے"),
        ("ko", "마을", "마"),
        ("ko", "국가", "국"),
    ],
)
def test_different_words_stay_apart(code: str, one: str, other: str) -> None:
    assert set(terms(code, one)).isdisjoint(terms(code, other))


def test_a_model_without_the_data_keeps_its_terms_and_keys() -> None:
    assert Analyser(Words()).terms("Işık أَسَد 생선을") == list(map(digest, ["işık", "أَسَد", "생선을"]))
    assert stored_keys("Işık", Words()) == ["işık", "\0isık"]
    assert title_key("أَسَد", Words()) == "أَسَد"


@pytest.mark.parametrize("code", ["tr", "ar", "fa", "ur", "ckb", "yi", "hi", "ru", "ko"])
def test_any_text_is_respelt_once_and_for_all(code: str) -> None:
    words, chance = load_language(code).words, random.Random(0)
    analyser = Analyser(words)
    parts = [*"".join(variants for variants, _ in words.letters), *words.prefixes, *"Iİıi' a1는이물ب"]
    for _ in range(300):
        text = "".join(chance.choices(parts, k=chance.randrange(7)))
        assert respelt(respelt(text, words), words) == respelt(text, words)
        assert digest("") not in analyser.terms(text)
        assert "" not in affix_variants(text, words) + stored_keys(text, words)
