"""Concept search and completion, on both stores."""

import pytest

import relatedness
from indexer.build import build
from indexer.options import BuildOptions
from relatedness.stores.elastic.cluster import Cluster
from tests.relatedness.stores.wikis import drop_indices, write_dump

FILLER = "Nothing much happens in this sentence, which only takes up room. "
ODD_PAGES = {
    "南昌市": "南昌市是江西省的省会，位于[[赣江]]下游。城里也有iPhone商店。",
    "赣江": "赣江是长江的支流，自南向北流过江西。",
    "北京": "北京是中国的首都。",
    "Zürich": "Zürich ist die größte Stadt der Schweiz. Viele alte Häuser stehen am See.",
    "Lang": f"Ein Anfang.\n\n{FILLER * 40}Die Nadel liegt hier. {FILLER * 40}",
    "100% (Lied)": "Ein Lied mit &lt;b&gt;spitzen&lt;/b&gt; Klammern.",
    "Leer": "[[Category:Nichts]]",
}


@pytest.fixture(scope="module", params=["embedded", "elastic"])
def odd(request, tmp_path_factory):
    """A German wiki with Chinese pages, a long page and an empty one."""
    url = request.getfixturevalue("es_url") if request.param == "elastic" else None
    folder = tmp_path_factory.mktemp("odd")
    dump = write_dump(folder / "odd.xml", ODD_PAGES, "de")
    manifest = build([dump], folder / "model", BuildOptions(es=url, jobs=1))
    yield relatedness.load(folder / "model", url)
    if url:
        drop_indices(Cluster(url), manifest.index.owner)


def titles(results):
    return [hit.title for hit in results.hits]


def marked(hit):
    return [fragment.text.lower() for fragment in hit.snippet if fragment.highlighted]


def plain(hit):
    return "".join(fragment.text for fragment in hit.snippet)


@pytest.mark.parametrize(
    ("query", "title"),
    [
        ("water", "Water"),
        ("  RIVER_bank ", "River bank"),
        ("nyc", "New York City"),
        ("guitars", "Guitar"),
        ("new yo", "New York City"),
        ("the who", "The Who"),
        ("sao paulo", "São Paulo"),
        ("C++", "C++"),
        ("AT&T", "AT&T"),
        ("orange stripes", "Tiger"),
        ("tigre", "Tiger"),
        ("orchestar", "Orchestra"),
        ("operatng sistem", "Operating system"),
        ("stripes tigr", "Tiger"),
        ("violin qwzxqwzx", "Violin"),
    ],
)
def test_the_first_hit(either, query, title):
    assert titles(either.search(query))[0] == title


def test_all_words_must_match_where_they_can(either):
    milk, both = (set(titles(either.search(query, limit=100))) for query in ["milk", "milk sheep"])
    assert "Cheese" in both
    assert both < milk


@pytest.mark.parametrize("query", ["", "  ", "qwzxqwzx", "\0", "\ud800", "*", '"(', "\U0010ffff"])
def test_nothing_to_find(either, query):
    results = either.search(query)
    assert (results.total, results.hits, either.complete(query)) == (0, [], [])


@pytest.mark.parametrize("padding", ["cot bat rat ", "江西省", "x", "a", "\ufdfa"])
def test_the_longest_query_passes_no_limit(either, padding):
    assert "Violin" in titles(either.search(f"violin {padding * 1000}"[:1000], limit=100))


def test_snippets_are_the_articles_own_words_with_the_query_marked(either):
    for query, word in [("stripe", "stripes"), ("tigre", "tiger"), ("new york", "new")]:
        hit = either.search(query).hits[0]
        [page] = either.wiki.store.pages([either.wiki.titles.find(hit.title)])
        assert word in marked(hit)
        assert plain(hit) in " ".join(page.paragraphs)


def test_a_hit_by_title_alone_shows_its_beginning(either):
    hit = either.search("the who").hits[0]
    assert plain(hit).startswith("The Who are")


def test_pages_of_results_fit_together(either):
    whole = either.search("water", limit=100)
    pages = [either.search("water", limit=7, offset=offset) for offset in range(0, whole.total + 7, 7)]
    assert whole.total == len(whole.hits) > 14
    assert [title for page in pages for title in titles(page)] == titles(whole)
    assert {page.total for page in pages} == {whole.total}
    assert either.search("water", limit=100, offset=9900).hits == []


def test_the_category_filter(either):
    members = set(either.concept("Category:Drinks").members.titles)
    expected = [title for title in titles(either.search("water", limit=100)) if title in members]
    within = either.search("water", category="Drinks")
    assert titles(within) == expected
    assert within.total == len(expected) > 1


def test_categories_are_not_hits(either):
    found = titles(either.search("animals", limit=100)) + either.complete("animal")
    assert "Animal" in found
    assert not any(title.startswith("Category:") for title in found)


def test_completion_puts_an_exact_match_before_the_most_linked(either):
    wiki = either.wiki
    links = [wiki.graph.in_links[wiki.titles.find(title)] for title in either.complete("b", 100)]
    assert len(links) > 10
    assert links == sorted(links, reverse=True)
    assert either.complete("us")[0] == "United States"
    assert either.complete("SÃO p") == ["São Paulo"]
    assert len(either.complete("c", 3)) == 3


def test_both_complete_alike(model, elastic_model):
    for prefix in ["a", "c", "ca", "car", "river", "river ", "united states o", "list of", "c+"]:
        assert elastic_model.complete(prefix, 20) == model.complete(prefix, 20) != []


@pytest.mark.parametrize(
    ("query", "found", "mark"),
    [
        ("省会", ["南昌市"], "省会"),
        ("长江的支流", ["赣江"], "长江的支流"),
        ("赣江", ["赣江", "南昌市"], "赣江"),
        ("都", ["北京"], "都"),
        ("iphone", ["南昌市"], "iphone"),
        ("zurich", ["Zürich"], "zürich"),
        ("Haus", ["Zürich"], "häuser"),
        ("nadel", ["Lang"], "nadel"),
    ],
)
def test_other_languages_and_scripts(odd, query, found, mark):
    results = odd.search(query)
    assert titles(results) == found
    assert marked(results.hits[0]) == [mark]
    assert len(plain(results.hits[0])) < 260


def test_text_without_spaces_is_cut_where_no_article_has_it_whole(odd):
    results = odd.search("长江支流熊猫")
    assert (titles(results), results.searched, results.dropped) == (["赣江"], "长江 支流", ["熊", "猫"])
    assert results.respelt == {"长江支流熊猫": "长江 支流 熊 猫"}
    assert marked(results.hits[0]) == ["长江", "支流"]


def test_odd_titles_and_texts(odd):
    assert odd.complete("南") == ["南昌市"]
    assert odd.complete("100%") == ["100% (Lied)"]
    assert "<b>spitzen</b>" in plain(odd.search("klammern").hits[0])
    assert [(hit.title, hit.snippet) for hit in odd.search("leer").hits] == [("Leer", [])]
