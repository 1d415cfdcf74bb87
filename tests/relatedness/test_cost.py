"""Work comes in bounded steps, and a small input cannot ask for a vast amount of it."""

import tracemalloc

import numpy as np
import pytest

from relatedness import InputError, cost
from relatedness.limits import MAX_TEXT
from relatedness.numeric import steps
from relatedness.settings import METHODS
from relatedness.tables import csv_lines, read_table
from relatedness.text.folding import digest
from tests.wikis import model_of

TERMS = ["tiger", "mouse", "zzqxv", "", "The jaguar hunts deer.", "Tiger", "The Who", "bank", "guitar"]
PAIRS = [(a, b) for a in TERMS for b in TERMS]
WAYS = [
    *((method, {}) for method in METHODS),
    ("blend", {"senses": "best"}),
    ("wlm", {"senses": "best"}),
    ("walk", {"preset": "paper"}),
    ("walk", {"preset": "dictionary"}),
]


def peak_bytes(job):
    tracemalloc.start()
    try:
        job()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def steps_of(job):
    heard = []
    with cost.metered(heard.append):
        job()
    return len(heard)


def test_steps_cover_every_item_and_announce_what_is_left(monkeypatch):
    monkeypatch.setattr(steps, "STEP", 10)
    heard = []
    with cost.metered(heard.append):
        taken = list(steps.steps(lambda: np.array([4, 4, 4, 50, 0, 1])))
    assert (taken, heard) == ([slice(0, 3), slice(3, 4), slice(4, 6)], [63, 51, 1])


@pytest.mark.parametrize(("method", "settings"), WAYS)
def test_scores_do_not_depend_on_the_steps(model, monkeypatch, method, settings):
    singly = [model.compare(a, b, method, **settings).score for a, b in PAIRS]
    expected = np.array(singly, float).reshape(len(TERMS), -1)
    monkeypatch.setattr(steps, "STEP", 1)
    with cost.metered(lambda ahead: None):
        np.testing.assert_array_equal(model.score_pairs(PAIRS, method, **settings), expected.ravel())
        np.testing.assert_array_equal(model.matrix(TERMS, None, method, **settings), expected)
        np.testing.assert_array_equal(model.matrix(TERMS[:3], TERMS, method, **settings), expected[:3])


@pytest.mark.parametrize(
    ("text", "method", "settings"),
    [
        pytest.param("cat " * 25_000, "bow", {}, id="long"),
        pytest.param("a " * 50_000, "walk", {"start": "dictionary"}, id="long, by dictionary"),
        ("cat", "walk", {"return_probability": 0.01}),
        ("cat", "walk", {"preset": "dictionary", "return_probability": 0.01, "tolerance": 1e-6}),
    ],
)
def test_each_costly_text_of_a_block_is_at_least_a_step(model, text, method, settings):
    assert steps_of(lambda: model.matrix(["cat"] * 30, None, method)) < 30
    assert steps_of(lambda: model.matrix([text] * 30, None, method, **settings)) >= 30


def test_many_pairs_of_few_texts_take_more_steps(model):
    cheap = steps_of(lambda: model.score_pairs([("cat", "dog")]))
    assert steps_of(lambda: model.score_pairs([("cat", "dog")] * 50_000)) > cheap + 9


def test_a_hub_is_held_once_however_many_texts_name_it(tmp_path):
    spokes = {f"Spoke {number}": "A spoke of the [[hub]]." for number in range(2000)}
    model = model_of(tmp_path, {"Hub": " ".join(f"[[{title}]]" for title in spokes), **spokes})
    model.matrix(["hub"], ["Spoke 1"], "wlm")  # compiles
    texts = ["hub" + " " * number for number in range(500)]
    assert peak_bytes(lambda: model.matrix(texts, ["Spoke 1"], "wlm")) < len(texts) * len(spokes)


def test_a_text_is_limited_by_its_normalised_size(model):
    with pytest.raises(InputError, match="ligatures"):
        model.compare("mouse", "cat", context_a="\ufdfa" * 140_000)
    assert model.compare("ﬁsh ".ljust(MAX_TEXT), "fish", "bow").score == 1


def test_a_vast_word_never_reaches_the_stemmer(model):
    terms = model.wiki.analyser.terms
    assert terms(f"tiger。{'ä' * 20_000}。cats") == terms("tiger cats")


def test_a_long_run_without_spaces_keeps_its_terms(model):
    expected = ["猫", "猫の", "の目", "目", "目猫"] * 10_000
    assert model.wiki.analyser.terms("猫の目" * 10_000) == list(map(digest, expected[:-1]))


@pytest.mark.parametrize(("terms", "names"), [(2, "a,b"), (1, "term,id")])
def test_rows_are_not_padded_to_a_wide_header(terms, names):
    text = names + ",extra" * 5000 + "\ncat,dog" * 2000
    assert peak_bytes(lambda: read_table(text, "wide.csv", terms=terms)) < 50 * len(text) + 1_000_000


def test_short_rows_are_written_at_the_full_width():
    table = read_table("a,b,c,d\ncat,dog\nfig,oak,,x", "f", terms=2)
    assert list(csv_lines(table.with_columns({"score": [0.5, None]})))[1:] == [
        "cat,dog,,,0.5000\n",
        "fig,oak,,x,\n",
    ]
