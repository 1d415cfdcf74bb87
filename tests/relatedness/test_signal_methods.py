import pytest
from numpy.testing import assert_array_equal

from relatedness import InputError
from relatedness.measures.blend.signals import SIGNALS
from relatedness.settings import METHODS, SIGNAL_METHODS

TEXTS = ["tiger", "lion", "computer mouse", "mouse", "The tiger hunts deer in the forest.", "qzxv"]


def test_every_signal_is_a_method():
    assert set(SIGNAL_METHODS) == {f"blend-{name}" if name in METHODS else name for name in SIGNALS}


@pytest.mark.parametrize("method", sorted(set(SIGNAL_METHODS) - {"encoder"}))
def test_a_signal_keeps_the_rules_of_a_score(model, method):
    matrix = model.matrix(TEXTS, method=method)
    assert_array_equal(matrix, matrix.T)
    assert_array_equal(matrix.diagonal(), [1, 1, 1, 1, 1, float("nan")])
    assert_array_equal(model.score_pairs([(a, b) for a in TEXTS for b in TEXTS], method), matrix.ravel())
    assert model.compare(*TEXTS[:2], method, explain=True).score == matrix[0, 1] <= 1


def test_its_score_is_the_value_in_blends_explanation(model):
    values = {one.name: one.value for one in model.compare("tiger", "lion", explain=True).explanation.signals}
    assert model.compare("tiger", "lion", "blend-walk").score == pytest.approx(values["walk"], abs=1e-6)
    assert model.compare("tiger", "lion", "vectors").score == pytest.approx(
        (1 + values["vectors"]) / 2, abs=1e-6
    )


def test_the_encoder_needs_a_model_that_has_one(model):
    with pytest.raises(InputError, match="--encoder"):
        model.compare("tiger", "lion", "encoder")
