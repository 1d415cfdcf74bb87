import re
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from relatedness import InputError, cost
from relatedness.results import Grouped
from tests.wikis import model_of

FILLER = "Walkers carry bread, water and a map along the northern coast."
PAGES = {
    "Car": "A '''car''' or '''automobile''' has wheels.",
    "Automobile": "#REDIRECT [[Car]]",
    "Dog": "A '''dog''' barks.",
    "Puppy": "#REDIRECT [[Dog]]",
    "Terrorism": "'''Terrorism''', or '''terrorist''' acts, spread fear.",
    "Terrorist": "#REDIRECT [[Terrorism]]",
    "Sport": "In '''sport''', players score.",
    "Match": "A '''match''' has [[Sport|goals]]. [[Robin Williams]] saw one.",
    "Robin Williams": "'''Robin Williams''' (1951–2014) was an actor. Later, Williams sang.",
    "Babe Ruth": "'''Babe Ruth''' or '''Babe''' played ball.",
    "Blue": "'''Blue''' is a colour.",
    "Blues": "'''Blues''' is music.",
    "Ram": "A '''ram''' is a sheep.",
    "Random access memory": "'''Random access memory''' ('''RAM''') holds data.",
    "RAM": "#REDIRECT [[Random access memory]]",
    "Timber": "'''Timber''' is wood.",
    "Timbre": "'''Timbre''' is the quality of a sound.",
    "Gray": "'''Gray''' is a colour.",
    "Grey": "#REDIRECT [[Gray]]",
    "World War II": "'''World War II''' was a war.",
    "WWII": "#REDIRECT [[World War II]]",
    "Apollo 11": "'''Apollo 11''', or '''Apollo 12''', flew.",
    "Apollo 12": "#REDIRECT [[Apollo 11]]",
    "Hepatitis": "'''Hepatitis''', such as '''hepatitis A''', harms the liver.",
    "Hepatitis A": "#REDIRECT [[Hepatitis]]",
    "Greek language": "Many speak [[Greek language|Greek]], and some write Greek.",
    "Athens": "In Athens they speak [[Greek language|Greek]].",
    "Window": "A [[window]] lets in light.",
    "Microsoft Windows": "Many run [[Microsoft Windows|Windows]].",
    "AIDS": "'''AIDS''' is a disease.",
    "102": "'''102''' was a year.",
    **{f"Walk {number}": FILLER for number in range(25)},
}


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    return model_of(tmp_path_factory.mktemp("grouping"), PAGES)


def groups(model, terms):
    found = defaultdict(set)
    for one in model.group(terms):
        found[one.label].add(one.name)
    return sorted(map(sorted, found.values()))


@pytest.mark.parametrize(
    ("name", "label", "match"),
    [
        ("Science_Fiction-", "science fiction", "spelling"),
        ("nonfiction", "non-fiction", "spelling"),
        ("#ebook", "e-book", "spelling"),
        ("Ｍａｎｇａ", "manga", "spelling"),
        ("cafe", "café", "spelling"),
        ("tumor markers", "tumour markers", "spelling"),
        ("grey", "gray", "spelling"),
        ("R&D", "R and D", "spelling"),
        ("Henry 8", "Henry VIII", "spelling"),
        ("nothern coast", "northern coast", "spelling"),
        ("zorblaxes", "zorblax", "inflection"),
        ("bookshelves", "bookshelf", "inflection"),
        ("audiobooks", "audio-book", "inflection"),
        ("CPUs", "CPU", "inflection"),
        ("NLP", "natural language processing", "abbreviation"),
        ("Young adult (YA)", "young adult", "abbreviation"),
        ("sci-fi", "science fiction", "abbreviation"),
        ("wwii", "world-war-2", "abbreviation"),
        ("automobiles", "car", "synonym"),
    ],
)
def test_what_is_the_same(wiki, name, label, match):
    assert wiki.group([name, label]) == [Grouped(name, label, match), Grouped(label, label, "self")]


@pytest.mark.parametrize(
    "terms",
    [
        "goals|sport",  # a lone anchor
        "puppy|dog",  # a lone redirect
        "hepatitis|hepatitis A",
        "babes|babe-ruth",
        "terrorist|terrorism",
        "blue|blues",
        "william|williams",
        "greek|greeks",
        "Jack Ryan|Jack Ryan Jr.",
        "window|windows",
        "SARS|sar",
        "aids|aid",
        "DOG|digital onscreen graphic",
        "RAM|ram",
        "IT|it",
        "mW|MW",
        "timber|timbre",
        "new|news",
        "physic|physics",
        "car|cares",
        "barn|barnes",
        "leaf|leave|leaves",
        "read|reading|reader",
        "four|for|filling|filing|mourning|morning",
        "desert|dessert|causal|casual|complement|compliment",
        "C|C++|C#|.NET|net|A|A+|A-",
        "1.5|15|1-5|1/5|-15|10²|102|1990|1990s",
        "Apollo 11|Apollo 12|Henry VII|Henry VIII",
        "NLP|natural language processing|neuro-linguistic programming",
        "map|mobile access point",
        "|-|--|?| ",
    ],
)
def test_what_is_not(wiki, terms):
    assert {one.match for one in wiki.group(terms.split("|"))} == {"self"}


def test_a_long_list_must_use_an_abbreviation_as_it_uses_the_full_form(wiki):
    others = [f"{first}ish {second}ery" for first in "bcdfg" for second in "klmnp"]
    assert {one.match for one in wiki.group(["ya", "young adult", *others])} == {"self"}
    used = [f"{age} {genre}" for age in ("ya", "young adult") for genre in ("fantasy", "horror", "romance")]
    assert wiki.group(["ya", *used, "young adult", *others])[:2] == [
        Grouped("ya", "young adult", "abbreviation"),
        Grouped("ya fantasy", "young adult fantasy", "abbreviation"),
    ]


def test_a_list_can_show_a_slip_in_a_word_that_the_wiki_lacks(wiki):
    assert wiki.group(["dystopain", "dystopian"])[0].match == "self"
    many = [f"dystopian {number}" for number in range(20)]
    assert wiki.group(["dystopain", "dystopian", *many])[0] == Grouped("dystopain", "dystopian", "spelling")


def test_the_commonest_term_is_the_label(wiki):
    assert {one.label for one in wiki.group(["car", "Automobiles", "Automobiles"])} == {"Automobiles"}


@pytest.mark.parametrize(
    ("language", "same", "different"),
    [
        ("de", ["Müller|Mueller", "Hund|Hunde", "Straße|Strasse"], "Spiel|Spieler|schon|schön"),
        ("es", ["canción|cancion|canciones", "luz|luces"], "año|ano|campaña|campana"),
        ("fr", ["pomme de terre|pommes de terre", "cœur|coeur"], "pêche|péché|poisson|poison"),
        ("sv", ["Deckare|deckare", "katt|katter"], "har|hår|fisk|fiskare"),
    ],
)
def test_other_languages(tmp_path, language, same, different):
    pages = {"Katt": "En katt jamar.", "Mus": "Alla [[katt]]er jagar."}
    expected = [sorted(terms.split("|")) for terms in same] + [[term] for term in different.split("|")]
    terms = [term for group in expected for term in group]
    assert groups(model_of(tmp_path, pages, language=language), terms) == sorted(expected)


WORDS = [
    "car",
    "cars",
    "automobile",
    "Blue",
    "blues",
    "colour",
    "color",
    "ya",
    "young",
    "adult",
    "e",
    "book",
    "books",
    "nothern",
    "northern",
    "RAM",
    "s",
]
NUMBERS = ["1", "2", "12", "01", "1.2", "11"]
TERMS = st.builds(
    str.join,
    st.sampled_from(["", " ", "-", "_"]),
    st.lists(st.sampled_from([*WORDS, *NUMBERS, "apollo"]), min_size=1, max_size=3),
)
LISTS = st.lists(TERMS | st.text(max_size=4), max_size=40)


@settings(max_examples=60)
@given(terms=LISTS, data=st.data())
def test_the_order_does_not_matter(wiki, terms, data):
    order = data.draw(st.permutations(range(len(terms))))
    found = wiki.group(terms)
    assert [one.name for one in found] == terms
    assert wiki.group([terms[place] for place in order]) == [found[place] for place in order]


@settings(max_examples=60)
@given(terms=LISTS)
def test_a_label_is_a_term_of_the_list_and_its_own_label(wiki, terms):
    found = {one.name: one for one in wiki.group(terms)}
    for one in found.values():
        assert found[one.label] == Grouped(one.label, one.label, "self")
        assert (one.match == "self") == (one.name == one.label)


@settings(max_examples=60)
@given(terms=st.lists(TERMS, max_size=60))
def test_different_numbers_are_never_joined(wiki, terms):
    for one in wiki.group(terms):
        assert re.findall(r"[\d.]+", one.name) == re.findall(r"[\d.]+", one.label)


@settings(max_examples=40)
@given(places=st.lists(st.integers(1, 6), min_size=2, max_size=5))
def test_slips_do_not_chain(wiki, places):
    steps = ["northern"]
    for place in places:
        steps.append(steps[-1][: place + 1] + steps[-1][place:])  # one more doubled letter
    assert groups(wiki, steps) == sorted([sorted(steps[:2]), *([step] for step in steps[2:])])


def test_a_long_list_is_metered(wiki):
    heard = []
    with cost.metered(heard.append):
        wiki.group([f"tag {number}" for number in range(4100)])
    assert len(heard) > 3 and max(heard) > cost.STEP


def test_a_string_is_no_list(wiki):
    with pytest.raises(InputError, match="list of texts"):
        wiki.group("cars")


def test_resolving_says_how_each_name_matched(wiki):
    expected = {
        "car": ("Car", "title", "exact"),
        "world-war-ii": ("World War II", "title", "spelling"),
        "automobiles": ("Car", "redirect", "inflection"),
        "Babe": ("Babe Ruth", "bold", "exact"),
        "Williams": ("Robin Williams", "surname", "exact"),
        "zorblax": (None, None, None),
    }
    found = wiki.resolutions(expected)
    assert {one.name: (one.concept, one.match, one.form) for one in found} == expected
    assert [one.concept for one in found] == wiki.resolve(expected)
