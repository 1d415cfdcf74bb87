import random
import shutil
from pathlib import Path

import numpy as np
import pytest

import indexer.sources
import relatedness
from indexer.build import build
from relatedness import InputError, NotFoundError, cost
from relatedness.numeric.rows import Rows
from relatedness.numeric.sums import values_at, weighted_sum
from relatedness.operations import related_pages
from tests.indexer.dump_xml import page
from tests.wikis import ONE_JOB, model_of

FORM = "It has a mayor, a market, a school, a library, a harbour, a bridge, a mill and a railway station."
STORY = (
    "The keeper lit the lamp each evening and trimmed its wick at midnight. Ships from distant ports steered "
    "by the beam through fog and storm. In winter the waves broke over the gallery and froze on the glass."
)
TOWNS = ["Alder", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse", "Hazel"]


@pytest.fixture(scope="module")
def copied(tmp_path_factory):
    shuffled = " ".join(random.Random(0).sample(STORY.split(), len(STORY.split())))
    pages = {
        "Lighthouse": f"{STORY} [[Category:Coast]]",
        "Draft": STORY,
        "Old notes": STORY.replace("each evening", "evening"),
        "Word list": shuffled,
        "Ship": "A ship steers by a [[lighthouse]] through fog. [[Category:Coast]]",
        "Empty": "",
        "Void": "",
        **{town: f"{town} is a town.\n\n" + "\n\n".join([FORM] * 6) for town in TOWNS},
    }
    return model_of(tmp_path_factory.mktemp("copied"), pages)


def titles(found):
    return [one.title for one in found]


def test_a_page_is_near_its_subject_and_never_itself(model):
    assert {"Lion", "Cat"} <= set(titles(model.related_pages("Tiger")))
    for one in model.all_related_pages(5):
        assert one.page not in titles(one.related)
        assert [other.score for other in one.related] == sorted((o.score for o in one.related), reverse=True)


def test_each_sense_of_a_name_has_its_own_pages(model):
    animal, maker = (titles(model.related_pages(title, 3)) for title in ("Jaguar", "Jaguar Cars"))
    assert "Tiger" in set(animal) - set(maker) and "Car" in set(maker) - set(animal)


def test_a_word_of_the_title_counts_only_if_the_article_is_about_it(tmp_path, monkeypatch):
    text = "Jo Piano is a striker who plays [[football]]. Piano scored a goal in each match of the league."
    sources = shutil.copytree(Path(indexer.sources.__file__).with_name("sample"), tmp_path / "sample")
    sport = sources / "sport.xml"
    xml = sport.read_text(encoding="utf-8").replace("</mediawiki>", f"{page('Jo Piano', text)}</mediawiki>")
    sport.write_text(xml, encoding="utf-8")
    build(sorted(sources.glob("*.xml")), tmp_path / "model", ONE_JOB)
    wiki = relatedness.load(tmp_path / "model")
    assert "Piano" not in titles(wiki.related_pages("Jo Piano", 3))
    monkeypatch.setattr("relatedness.measures.pages.profile._AGREEMENT", (-2, -1))
    monkeypatch.setattr(
        "relatedness.measures.pages.profile.borrowed_words", lambda _, pages, *__: [[]] * len(pages)
    )
    assert "Piano" in titles(wiki.related_pages("Jo Piano", 3))


def test_a_title_may_be_a_redirect_or_in_any_case_but_no_other_name(model):
    assert model.related_pages("house_cat") == model.related_pages("CAT") == model.related_pages("Cat")
    with pytest.raises(NotFoundError, match="try 'Guitar'"):
        model.related_pages("guitars")
    assert model.related_pages("Category:Mammals") == []


def test_a_comparison_gives_each_rows_score_and_rule(model):
    for title in model.titles()[::25]:
        for row in model.related_pages(title, 4):
            result = model.compare(title, row.title, "pages", explain=True)
            assert (result.score, result.rule) == (row.score, row.rule)
            assert (result.senses.a, result.senses.b) == (title, row.title)
            assert sum(signal.share for signal in result.explanation.signals) == pytest.approx(1)


def test_linked_is_the_pages_own_link(model):
    links = set(model.concept("Tiger").links_out.titles)
    found, missing = model.related_pages("Tiger", 30), model.related_pages("Tiger", 30, unlinked=True)
    assert {one.title for one in found if one.linked} == links & set(titles(found)) != set()
    assert len(missing) == 30 and not links & set(titles(missing))


@pytest.mark.parametrize("unlinked", [False, True])
def test_all_pages_get_what_each_would_whatever_the_blocks(model, monkeypatch, unlinked):
    monkeypatch.setattr(related_pages, "BLOCK", 37)
    every = list(model.all_related_pages(4, unlinked=unlinked))
    assert {"Tiger", "Piano"} <= {one.page for one in every}
    for one in every[::20]:
        assert one.related == model.related_pages(one.page, 4, unlinked=unlinked)
    assert list(model.all_related_pages(4, unlinked=unlinked, limit=2, offset=5)) == every[5:7]


def test_a_category_chooses_the_pages(model):
    listed = [one.page for one in model.all_related_pages(1, category="Mammals")]
    assert set(listed) == set(model.concept("Category:Mammals").members.titles)
    with pytest.raises(NotFoundError):
        model.all_related_pages(category="Qzxv")


def test_a_meter_hears_of_the_work_and_changes_nothing(model):
    heard = []
    with cost.metered(heard.append):
        found = model.related_pages("Tiger")
    assert found == model.related_pages("Tiger") and max(heard) > 0


def test_a_wiki_of_one_page_has_no_neighbours(tmp_path):
    alone = model_of(tmp_path, {"The": "It is."})
    assert [(one.page, one.related) for one in alone.all_related_pages()] == [("The", [])]
    assert alone.related_pages("The") == alone.duplicates() == []
    assert alone.embed(["apple"]).shape[0] == 1


def test_a_copy_comes_first_and_empty_pages_are_no_copies(copied):
    first, second = copied.related_pages("Lighthouse", 2)
    assert (first.title, first.score) == ("Draft", 1) and second.score < 1
    assert copied.compare("Empty", "Void", "pages").score < 1


def test_duplicates_are_copies_and_not_siblings_or_the_same_words(copied):
    exact, *edited = copied.duplicates()
    assert ({exact.a, exact.b}, exact.likeness) == ({"Lighthouse", "Draft"}, 1)
    assert [{one.a, one.b} - {"Lighthouse", "Draft"} for one in edited] == [{"Old notes"}] * 2
    assert all(one.likeness < 1 for one in edited)
    assert copied.duplicates(0.5) == [exact, *edited]
    assert copied.duplicates(1) == [exact]


def test_duplicates_of_one_page_or_category(copied):
    own = [one for one in copied.duplicates() if "Lighthouse" in (one.a, one.b)]
    assert copied.duplicates(page="lighthouse") == copied.duplicates(category="Coast") == own != []
    with pytest.raises(InputError, match=r"from 0\.5 to 1"):
        copied.duplicates(0.1)


def test_sparse_sums_and_look_ups_agree_with_dense_ones():
    chance = np.random.default_rng(0)
    a, b = (chance.random((6, 9)) * (chance.random((6, 9)) < 0.3) for _ in range(2))
    left, right = (
        Rows.of([row.nonzero()[0][::-1] for row in one], [row[row > 0][::-1] for row in one])
        for one in (a, b)
    )
    total, dense = weighted_sum((2, left), (1, right)), np.zeros((6, 9))
    dense[total.owners, total.ids] = total.values
    np.testing.assert_allclose(dense, 2 * a + b, rtol=1e-6)
    np.testing.assert_allclose(values_at(left, right), a[right.owners, right.ids], rtol=1e-6)
