"""What people type, and the concept that it means."""

import unicodedata

import pytest

from relatedness import InputError, NotFoundError
from relatedness.settings import METHODS
from tests.wikis import model_of

PAGES = {
    "Mercury": "'''Mercury''' may be:\n* [[Mercury (planet)]]\n* [[Mercury (metal)]]\n{{disambiguation}}",
    "Mercury (planet)": "The planet closest to the sun has a short orbit and no moon.",
    "Mercury (metal)": "This liquid metal fills a thermometer and is a poison.",
    "Crane": "'''Crane''' may be:\n* [[Wading bird]]\n* [[Hoist]]\n{{disambiguation}}",
    "Hoist": "A machine that lifts steel.",
    "Wading bird": "A bird of marshes.",
    "Thermometer": "It holds [[Mercury (metal)|mercury]], and the [[Mercury (metal)|mercury]] rises.",
    "Sun": "A star that warms [[Mercury (planet)|Mercury]].\n== See also ==\n* [[Mercury (planet)]]",
    "Ram": "A male sheep.",
    "RAM": "Computer memory.",
    "...": "An ellipsis.",
    "1984": "A leap year.",
    "314": "A year of the fourth century.",
    "1939–45": "Years of war.",
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return model_of(tmp_path_factory.mktemp("names"), PAGES)


@pytest.mark.parametrize(
    ("title", "names"),
    [
        ("Tiger", ["tiger", "TIGER", "tIgEr", "  tiger\t", "tigers", "TIGERS", "ｔｉｇｅｒ", "ti\u00adger"]),
        ("New York City", ["new  york\u00a0city", "New_York_City", "newyorkcity", "NYC", "nyc", "N.Y.C."]),
        ("São Paulo", ["SÃO PAULO", unicodedata.normalize("NFD", "são paulo"), "sao paulo", "São-Paulo"]),
        ("Mouse", ["mice", "Mice"]),
        ("Country", ["countries"]),
        ("Olympic Games", ["olympic game"]),
        ("C++", ["C++", "c++"]),
        ("AT&T", ["AT&T", "at&t"]),
        ("The Who", ["The Who", "the who", "THE WHO"]),
        ("United States", ["US", "U.S.", "usa"]),
        (None, ["us", "the", "of the", "", " ", "...", "tigger", "tiger " * 500]),
    ],
)
def test_spellings_of_a_name(model, title, names):
    assert model.resolve(names) == [title] * len(names)


def test_capitals_tell_two_titles_apart(wiki):
    assert wiki.resolve(["RAM", "ram", "Ram"]) == ["RAM", "Ram", "Ram"]


def test_punctuation_inside_a_number_matters(wiki):
    assert wiki.resolve(["1984", "3.14", "19-84", "1939-45"]) == ["1984", None, None, "1939–45"]
    assert wiki.compare("1984", "leap year", "esa").score > 0


def test_one_mark_does_not_stand_for_another(wiki):
    assert wiki.resolve(["...", "…", "-"]) == ["...", "...", None]


def test_the_common_sense_has_most_anchors_or_else_is_listed_first(wiki):
    assert [(s.title, s.links) for s in wiki.senses("mercury")] == [
        ("Mercury (metal)", 2),
        ("Mercury (planet)", 1),
    ]
    assert [sense.title for sense in wiki.senses("cranes")] == ["Wading bird", "Hoist"]


@pytest.mark.parametrize(
    ("choice", "sense", "rule"),
    [
        ({}, "Mercury (metal)", None),
        ({"context_a": "its orbit has no moon"}, "Mercury (planet)", "see_also"),
        ({"context_a": "a liquid poison"}, "Mercury (metal)", None),
        ({"context_a": "zzz mercury"}, "Mercury (metal)", None),
        ({"sense_a": "mercury (PLANET)"}, "Mercury (planet)", "see_also"),
        ({"senses": "best", "sense_a": "Mercury (metal)"}, "Mercury (metal)", None),
    ],
)
def test_choosing_a_sense(wiki, choice, sense, rule):
    result = wiki.compare("mercury", "sun", "cascade", **choice)
    assert (result.senses.a, result.senses.b, result.rule) == (sense, "Sun", rule)


@pytest.mark.parametrize("method", ["wlm", "path"])
def test_the_best_senses_are_those_that_score_highest(model, method):
    scores = {
        sense.title: model.compare("mouse", "computer keyboard", method, sense_a=sense.title).score
        for sense in model.senses("mouse")
    }
    best = model.compare("mouse", "computer keyboard", method, senses="best")
    assert best.senses.a == max(scores, key=scores.get) == "Computer mouse"
    assert best.score > model.compare("mouse", "computer keyboard", method).score


@pytest.mark.parametrize("method", ["blend", "cascade"])
def test_the_best_senses_never_score_below_the_common_ones(model, method):
    names = ["mouse", "jaguar", "pitch", "bank", "virus", "cloud", "river", "software", "engine", "football"]
    gain = model.matrix(names, method=method, senses="best") - model.matrix(names, method=method)
    assert gain.min() == 0 < gain.max()


@pytest.mark.parametrize("method", METHODS)
def test_two_senses_of_one_name_differ(wiki, method):
    same, other = (
        wiki.compare("crane", "crane", method, sense_a="Hoist", sense_b=sense).score
        for sense in ("Hoist", "Wading bird")
    )
    assert other < same == 1


def test_a_sense_that_does_not_exist_lists_those_that_do(wiki):
    with pytest.raises(NotFoundError, match=r"Mercury \(planet\)"):
        wiki.compare("mercury", "sun", sense_a="Mercury (god)")


@pytest.mark.parametrize("method", METHODS)
def test_awkward_names_are_known(model, method):
    names = ["C++", "AT&T", "The Who", "US", "TCP/IP"]
    assert model.matrix(names, method=method).diagonal().tolist() == [1] * len(names)


@pytest.mark.parametrize(
    ("method", "settings"), [*((method, {}) for method in METHODS), ("walk", {"preset": "dictionary"})]
)
def test_case_spacing_and_unicode_form_leave_the_score_alone(model, method, settings):
    for forms in (
        ["tiger", " TIGER ", "Tiger"],
        ["NYC", "nyc"],
        ["São Paulo", "SÃO  PAULO", unicodedata.normalize("NFD", "são paulo")],
    ):
        first, *others = model.matrix(forms, ["lion", "Brazil", "city"], method, **settings).tolist()
        assert others == [first] * len(others)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("text", ["", " \n", "us", "of the and", "?!", "qzxv", "\ud800\0"])
def test_an_unknown_side_is_named_and_has_no_score(model, method, text):
    result = model.compare("tiger", text, method, explain=True)
    assert (result.score, result.rule, result.unknown) == (None, None, ["b"])
    assert model.compare(text, text, method).unknown == ["a", "b"]


def test_a_misspelling_gets_suggestions_and_no_substitute(model):
    result = model.compare("elefant tigr", "guitarr")
    assert (result.score, result.senses.b, result.suggestions.b[0]) == (None, None, "Guitar")
    assert model.compare("loud guitarr", "music").suggestions.a == ["loud Guitar"]


@pytest.mark.parametrize("filler", ["The tiger hunts deer. ", "x", "虎は", "\u0301\u0316"])
def test_a_text_of_a_megabyte(model, filler):
    text = "tiger " + filler * (2**20 // len(filler.encode()))
    near, far = model.score_pairs([(text, "lion"), (text, "inflation")])
    assert near > far


@pytest.mark.parametrize(
    ("text", "reason"), [pytest.param("a " * 10**6, "shorten", id="long"), (None, "string"), (1984, "string")]
)
def test_what_is_not_a_usable_text_is_refused(model, text, reason):
    with pytest.raises(InputError, match=reason):
        model.compare(text, "tiger")


STATES = ["Avalon", "Brigadoon", "Camelot", "Dorado", "Erewhon", "Freedonia", "Gondal", "Hyboria"]
CAPITALS = " ".join(f"[[{state} City|{state}]]" for state in STATES)
CROWDED = {
    **{f"{state} City": f"The capital. {CAPITALS}" for state in STATES},
    **{f"Road {number}": f"It leads to [[Gondal City]]. {CAPITALS}" for number in range(30)},
    "Dorado": "A state of gold.",
    "Kiss": "A touch of the lips.",
    "Kiss (band)": "Four loud men.",
    "Love": "It shows in [[kiss|a peck]], and [[Kiss|kissing]] is no [[Glam|war]].",
    "Glam": "[[Kiss (band)|Kiss]] played it, as did [[Love]], after [[Kiss (band)|Kiss]].",
    "Safe": "* In the old game of [[glam]], a player is safe\n* [[Strongbox]], for money\n{{disambiguation}}",
    "Strongbox": "It has a lock.",
    "Ada Quill": "'''Ada Quill''' (4 May 1901 – 9 June 1980) wrote. [[Category:Poets]]",
    "Ben Quill": "'''Ben Quill''' (1850–1912) wrote too. [[Category:Poets]]",
    "Cy Marrow": "'''Cy Marrow''' writes like [[Ben Quill]]. [[Category:Poets]]",
    "Di Lock": "'''Di Lock''' (born May 2, 1950) sings of a lock.",
    "Eve of Tarn": "'''Eve of Tarn''' (1100–1160) ruled.",
    "Fort Ravel": "'''Fort Ravel''' (built 1850) is a ruin.",
    "Иванова, Анна": "'''Анна Иванова''' (5 мая 1901 — 1980) — поэт.",
    "安娜·伊万诺娃": "'''安娜·伊万诺娃'''（1901年5月5日－1980年）是诗人。",
}


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    return model_of(tmp_path_factory.mktemp("crowded"), CROWDED)


def test_a_block_of_links_on_many_pages_counts_once(crowded):
    assert [(s.title, s.links) for s in crowded.senses("Dorado")] == [("Dorado", 0), ("Dorado City", 1)]


def test_a_title_beats_a_few_anchors(crowded):
    assert [(s.title, s.links) for s in crowded.senses("kiss")] == [("Kiss", 0), ("Kiss (band)", 2)]


def test_a_stray_anchor_or_mention_is_no_sense(crowded):
    assert crowded.resolve(["war", "a peck", "kissing"]) == [None, None, "Kiss"]
    assert [sense.title for sense in crowded.senses("safe")] == ["Strongbox"]


def test_the_paper_s_dictionary_keeps_every_anchor(crowded):
    assert crowded.compare("war", "glam", "walk", preset="dictionary").score == 1


def test_a_surname_finds_its_people_the_best_known_first(crowded):
    assert [sense.title for sense in crowded.senses("Quill")] == ["Ben Quill", "Ada Quill"]
    names = ["marrow", "Иванова", "伊万诺娃"]
    assert crowded.resolve(names) == ["Cy Marrow", "Иванова, Анна", "安娜·伊万诺娃"]


@pytest.mark.parametrize("word", ["Lock", "Tarn", "Ravel", "Quills", "Ada", "City"])
def test_other_words_of_a_title_are_no_surnames(crowded, word):
    assert crowded.resolve([word]) == [None]


def test_punctuation_has_no_plural_and_a_stop_word_is_no_typo(tmp_path):
    model = model_of(tmp_path, {"Spain": "'''Spain''' or '''ES''' is a land.", "Toe": "A toe is on a foot."})
    assert model.resolve(["ES", "...", "e..", "---"]) == ["Spain", None, None, None]
    assert (model.suggest("the"), model.suggest("tze")) == ([], ["Toe"])
