"""Words that the stemmer joins are parted where the wiki uses them differently."""

import itertools
import random

import pytest

from tests.wikis import model_of

# Each topic has its own made-up words, and one of these.
SUBJECTS = [["several"], ["severe"], ["animal"], ["animation"], ["animations"], ["cat"], ["cats"]]
SUBJECTS += [["elect", "election"], *[[]] * 12]


def wiki(words_an_article):
    chance = random.Random(1)
    made_up = map("".join, itertools.product("bdfgklmnprtvz", "aou", "bdfgkmpvz", "aou", "bkpx"))
    pages = {}
    for topic, subjects in enumerate(SUBJECTS):
        words = [*itertools.islice(made_up, 30), *subjects]
        for number in range(10):
            pages[f"Page {topic}x{number}"] = " ".join(chance.choices(words, k=words_an_article))
    return pages | {"Animator": "Animator is a record. Animator sold well.", "Vote": "Electing is electing."}


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return model_of(tmp_path_factory.mktemp("stems"), wiki(1100))


def are_one_term(model, a, b):
    return {0: False, 1: True}[round(model.compare(a, b, "bow").score, 4)]


@pytest.mark.parametrize(("a", "b"), [("severe", "several"), ("animal", "animation")])
def test_words_of_one_stem_part_if_their_contexts_differ(large, a, b):
    assert not are_one_term(large, a, b)
    assert large.compare(a, b, "esa").score == 0
    assert large.search(a).total == 10


def test_words_of_one_stem_stay_together_if_their_contexts_agree(large):
    assert are_one_term(large, "elect", "election")


@pytest.mark.parametrize("word", ["cat", "animation", "animal"])
def test_a_plural_stays_with_its_singular_whatever_its_contexts(large, word):
    assert are_one_term(large, word, f"{word}s")


def test_a_rare_form_keeps_its_stem_unless_it_is_a_name(large):
    assert are_one_term(large, "elect", "electing")
    assert not are_one_term(large, "animal", "Animator") and not are_one_term(large, "animation", "Animator")


def test_a_small_wiki_does_not_overrule_the_stemmer(tmp_path):
    assert are_one_term(model_of(tmp_path, wiki(100)), "severe", "several")
