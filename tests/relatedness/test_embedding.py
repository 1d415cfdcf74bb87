import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal

from relatedness import InputError
from relatedness.operations import embed

WORDS = ["tiger", "lion", "The Who", "New York City", "computer mouse", "US", "qzxv", "the", "", "São Paulo"]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=4).map(" ".join) | st.text(max_size=6)


@settings(max_examples=25)
@given(texts=st.lists(TEXTS, min_size=1, max_size=8))
def test_a_row_is_a_unit_vector_or_unknown_and_does_not_depend_on_the_batch(model, texts):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(embed, "_BATCH", 5)
        patch.setattr(embed, "_ROWS", 2)
        patch.setattr("relatedness.text.batches._FEW_CHARACTERS", 0)
        vectors = model.embed(texts)
    assert vectors.dtype == np.float32
    assert_array_equal(vectors, np.vstack([model.embed([text]) for text in texts]))
    known = ~np.isnan(vectors).all(axis=1)
    assert_allclose(np.linalg.norm(vectors[known], axis=1), 1, atol=1e-5)


def test_it_knows_what_blend_knows(model):
    assert_array_equal(np.isnan(model.embed(WORDS)[:, 0]), np.isnan(model.matrix(WORDS).diagonal()))


def test_a_name_is_more_than_its_words(model):
    name, upper, words, keyboard = model.embed(
        ["computer mouse", "COMPUTER  MOUSE", "mouse computer", "keyboard"]
    )
    assert_array_equal(name, upper)
    assert name @ keyboard > words @ keyboard


def test_esa_vectors_give_the_methods_scores(model):
    vectors = model.embed(WORDS, method="esa", top=20)
    assert vectors.format == "csr" and vectors.shape == (len(WORDS), len(model.titles()))
    assert vectors.indices.dtype == np.int32
    scores = np.nan_to_num(model.matrix(WORDS, method="esa", top=20))
    assert_allclose((vectors @ vectors.T).toarray(), scores, atol=1e-5)
    assert model.titles([vectors[[0]].argmax()]) == ["Tiger"]


def test_no_texts_give_no_rows(model):
    assert model.embed([]).shape == (0, model.embed(["cat"]).shape[1])
    assert model.embed([], "esa").shape == (0, model.wiki.articles)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda model: model.embed("tiger"), "put it in a list"),
        (lambda model: model.embed([None]), "Expected text"),
        (lambda model: model.embed(["cat"], "walk"), "choose vectors or esa"),
        (lambda model: model.embed(["cat"], top=3), "no setting 'top'"),
        (lambda model: model.titles([-1]), "from 0 to"),
    ],
)
def test_bad_input_says_what_would_do(model, call, words):
    with pytest.raises(InputError, match=words):
        call(model)
