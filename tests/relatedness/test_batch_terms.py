"""A large batch takes another road from strings to terms, and must arrive at the same ones."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from relatedness.text import batches
from relatedness.text.folding import digest
from relatedness.text.language import load_language
from relatedness.text.terms import Analyser

WORDS = [
    "The",
    "US",
    "us",
    "IS IT",
    "running",
    "Animals",
    "C++",
    "AT&T",
    "Straße",
    "Mueller",
    "猫が",
    "한국어는",
    "é",
]
TEXTS = st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=6).map(" ".join)


@pytest.mark.parametrize("language", ["en", "de", "tr", "ar", "ko", "xx"])
@settings(max_examples=25)
@given(texts=st.lists(TEXTS, max_size=8))
@example(
    texts=[
        "a" * 10_001 + "-cats " + "猫" * 4000,
        "\ud800\0\xff",
        "",
        " ".join(map("w{}".format, range(3000))),
    ]
)
def test_a_batch_has_each_texts_own_terms(language, texts):
    analyser = Analyser(load_language(language).words, {digest("animals"): 7})
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "_FEW_CHARACTERS", 0)
        terms, ends = batches.batch_terms(analyser, texts)
    assert [part.tolist() for part in np.split(terms, ends)[:-1]] == list(map(analyser.terms, texts))
