"""How a search reads its query, and what it says of that, on both stores."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import relatedness
from relatedness.errors import NotFoundError
from relatedness.stores.verbatim import Phrase, folded, passages, wording
from relatedness.text.language import Words


@pytest.fixture(scope="module")
def towns(towns_place):
    return relatedness.load(*towns_place)


def titles(results):
    return [hit.title for hit in results.hits]


def marked(fragments):
    return [fragment.text for fragment in fragments if fragment.highlighted]


@pytest.mark.parametrize(
    ("query", "searched", "respelt", "dropped", "first"),
    [
        ("tiger piano", "tiger piano", {}, [], "Tiger"),
        ("tiger piano volcano", "tiger piano", {}, ["volcano"], "Tiger"),
        ("lava, qwzxq and mountain", "lava mountain", {}, ["qwzxq"], "Volcano"),
        ("elefant", "elephant", {"elefant": "elephant"}, [], "Elephant"),
        ("Elefant's trunk lava", "Elephant trunk", {"Elefant": "Elephant"}, ["lava"], "Elephant"),
        ("Napolean", "Napoleon", {"Napolean": "Napoleon"}, [], "Napoleon"),
        (
            "abraham lincobbb",
            "Abraham Lincoln",
            {"abraham lincobbb": "Abraham Lincoln"},
            [],
            "Abraham Lincoln",
        ),
        ("3.14", "3.14159", {"3.14": "3.14159"}, [], "Pi"),
        ('"large animal" lava', '"large animal"', {}, ["lava"], "Elephant"),
    ],
)
def test_results_are_those_of_the_query_that_they_name(towns, query, searched, respelt, dropped, first):
    results, again = towns.search(query), towns.search(searched, exact=True)
    assert (results.searched, results.respelt, results.dropped) == (searched, respelt, dropped)
    assert titles(results)[0] == first
    assert (results.total, results.hits) == (again.total, again.hits)


def test_a_respelt_word_stands_for_one_word_and_the_others_are_offered(towns):
    results = towns.search("elefant")
    assert (titles(results), results.suggestions) == (["Elephant"], ["elegant"])


@pytest.mark.parametrize(
    ("query", "found", "offered"),
    [("Napolean", ["June 18"], ["Napoleon"]), ("tiger piano volcano", [], []), ("3.14", [], [])],
)
def test_an_exact_search_changes_nothing(towns, query, found, offered):
    results = towns.search(query, exact=True)
    assert (results.searched, titles(results), results.suggestions) == (query, found, offered)


@pytest.mark.parametrize(
    ("query", "title", "mark"),
    [
        ('"to be or not to be"', "Hamlet", "To be, or not to be"),
        ("to be or not to be", "Hamlet", "To be, or not to be"),
        ("“land of forests” island", "Malta", "island"),
        ("2.50", "Cake", "2.50"),
        ('"cafe noir"', "Cake", "Café Noir"),
        ('12" keys"', "Piano", "keys"),
    ],
)
def test_phrases(towns, query, title, mark):
    [hit] = towns.search(query).hits
    assert (hit.title, marked(hit.snippet)[0]) == (title, mark)


@pytest.mark.parametrize("phrase", ["animal large", "land in forests", "large animals", "large animl"])
def test_a_phrase_is_never_loosened_unasked(towns, phrase):
    results = towns.search(f'"{phrase}"')
    assert (results.total, results.partial) == (0, False)
    assert towns.search(results.suggestions[0], exact=True).total


def test_stop_words_outside_a_phrase_are_named(towns):
    assert towns.search('the land of "a land"').ignored == ["the", "of"]


def test_a_search_that_cannot_read_every_candidate_says_so(model, monkeypatch):
    whole = model.search('"of the"')
    monkeypatch.setattr("relatedness.operations.search.finder._MOST_WORDS_READ", 3000)
    part = model.search('"of the"')
    assert (whole.partial, part.partial) == (False, True)
    assert 0 < part.total < whole.total


@pytest.mark.parametrize(
    "category", ["European countries", "Category:Cities in Germany", "european COUNTRIES"]
)
def test_a_category_takes_in_all_under_it_though_they_form_a_cycle(towns, category):
    results = towns.search("forests", category=category)
    assert (sorted(titles(results)), results.partial) == (["Germany", "Malta"], False)


@pytest.mark.parametrize("typed", ["Europian countries", "european countrys", "countries"])
def test_a_mistyped_category_gets_suggestions(towns, typed):
    for call in lambda: towns.search("x", category=typed), lambda: towns.concept(f"Category:{typed}"):
        with pytest.raises(NotFoundError, match="try 'Category:European countries'"):
            call()


def test_the_largest_categories_have_articles(towns):
    names = ["Animals", "Cities in Germany", "European countries", "Germany"]
    assert sorted(towns.top_categories()) == [f"Category:{name}" for name in names]
    assert sorted(towns.top_categories(2)) == [f"Category:{name}" for name in names[:2]]


@pytest.mark.parametrize(
    ("query", "title", "place", "mark"),
    [
        ("Munich", "Hamburg", "see_also", "Munich"),
        ("docks", "Hamburg", "heading", "Docks"),
        ("ships cities", "Hamburg", "category", "Cities"),
        ("hamburg port", "Hamburg", "title", "Hamburg"),
        ("deutschl", "Germany", "redirect", "Deutschl"),
    ],
)
def test_a_hit_says_where_it_has_what_its_snippet_lacks(towns, query, title, place, mark):
    [hit] = [hit for hit in towns.search(query).hits if hit.title == title]
    assert [(reason.place, marked(reason.text)) for reason in hit.reasons] == [(place, [mark])]


def test_completion_finds_a_person_by_surname_and_a_category_by_any_word(towns):
    assert towns.complete("Lincoln") == towns.complete("linc") == ["Abraham Lincoln", "Lincolnshire"]
    assert towns.complete("category:germ") == ["Category:Germany", "Category:Cities in Germany"]


@settings(max_examples=25)
@given(data=st.data())
def test_both_stores_answer_alike_and_every_hit_shows_why(model, elastic_model, data):
    [page] = model.wiki.store.pages([data.draw(st.integers(0, model.wiki.articles - 1))])
    words = re.findall(r"\w+", page.text) or [page.title]
    start = data.draw(st.integers(0, len(words) - 1))
    taken = " ".join(words[start : start + data.draw(st.integers(1, 3))])
    query = data.draw(st.sampled_from(["{}", '"{}"', "{}q", "{} violin", '"{}" water'])).format(taken)
    category = data.draw(st.sampled_from([None, None, "Animals"]))
    results = model.search(query, category=category)
    assert results == elastic_model.search(query, category=category)
    assert all(marked(hit.snippet) or marked(hit.reasons[0].text) for hit in results.hits)


@pytest.mark.parametrize("phrase", ["of the", "is a large", "in which", "new york"])
def test_a_phrase_finds_all_that_have_it(either, phrase):
    pages = either.wiki.store.pages(range(either.wiki.articles))
    written = re.compile(r"\b" + phrase.replace(" ", r"\W+") + r"\b", re.IGNORECASE)
    assert (
        either.search(f'"{phrase}"').total
        == sum(any(map(written.search, passages(page))) for page in pages)
        > 0
    )


_PIECES = st.lists(st.sampled_from([*"ab3 .,+#éÉß猫", "\u0301", "ﬁ", "Ａ"]), max_size=12).map("".join)


@given(text=_PIECES, sought=_PIECES.map(lambda text: text[:3]))
def test_reading_a_text_finds_what_an_index_of_its_wording_would(text, sought):
    phrase = Phrase(sought, Words())
    if phrase.wording:
        indexed = f" {phrase.wording} " in f" {wording(text, Words())} "
        assert phrase.is_in(folded(text, Words())) == indexed == any(phrase.spans(text))
