import pytest
from numpy.testing import assert_allclose

TEXTS = ["tiger", "The Who", "computer mouse", "qzxv", "The band played jazz."]


def test_both_stores_relate_pages_alike(model, elastic_model):
    ours, theirs = (one.all_related_pages(3, category="Mammals") for one in (model, elastic_model))
    for own, other in zip(ours, theirs, strict=True):
        assert [one.score for one in other.related] == pytest.approx(
            [one.score for one in own.related], abs=1e-3
        )
    [best] = elastic_model.related_pages("Tiger", 1)
    assert best.title == model.related_pages("Tiger", 1)[0].title
    assert elastic_model.compare("Tiger", best.title, "pages").score == best.score
    assert elastic_model.duplicates(0.5) == model.duplicates(0.5)


def test_both_stores_give_the_same_vectors(model, elastic_model):
    assert_allclose(elastic_model.embed(TEXTS), model.embed(TEXTS), atol=1e-5)
    assert_allclose(*(one.embed(TEXTS, "esa").toarray() for one in (model, elastic_model)), atol=1e-5)
