"""Wikis of every size and script, and one model however the work is divided."""

import sqlite3
from contextlib import closing
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose

import relatedness
from indexer.build import build
from indexer.dump import Dump
from indexer.options import BuildOptions, Selection
from indexer.pipeline import external_sort
from indexer.refresh import is_current
from indexer.workers import Workers
from relatedness import BuildError
from relatedness.numeric.arrays import joined
from relatedness.settings import METHODS
from tests.indexer.dump_xml import dump_xml, page, write
from tests.wikis import HARBOUR, ONE_JOB, ORCHARD, dump_of, model_of

SMALL_WIKIS = {
    "one": {"Apple": "An apple is red."},
    "one blank": {"Apple": ""},
    "one of markup alone": {"Apple": "{{stub}}<!-- to do -->"},
    "two": HARBOUR,
    "two alike": {"Apple": "apple pear", "Pear": "apple pear"},
    "200 without links": {f"Tree{n}": f"It bears fruit{n % 7} in month{n % 12}." for n in range(200)},
    "200 in a ring": {f"Tree{n}": f"It shades [[tree{(n + 1) % 200}]]." for n in range(200)},
}


@pytest.mark.parametrize("name", SMALL_WIKIS)
def test_a_small_wiki_builds_and_scores(tmp_path, name):
    pages = SMALL_WIKIS[name]
    model, titles = model_of(tmp_path, pages), list(pages)[:3]
    assert model.manifest.counts.articles == len(pages)
    for method, settings in [*((method, {}) for method in METHODS), ("walk", {"preset": "paper"})]:
        scores = model.matrix(titles, method=method, **settings)
        assert not np.isnan(scores).any() and (scores.diagonal() == 1).all()
        assert model.compare(titles[0], titles[-1], method, explain=True, **settings).score == scores[0, -1]
    assert model.concept(titles[0]).title == titles[0]
    assert all(title in pages for pair in model.examples() for title in pair)


def test_a_small_wiki_ranks_what_it_joins_above_what_it_does_not(tmp_path):
    model = model_of(tmp_path, ORCHARD | HARBOUR)
    for method in ("blend", "cascade", "esa", "walk"):
        near, far = model.score_pairs([("boat", "harbour"), ("boat", "pear")], method)
        assert near > far


def test_a_wiki_without_a_single_term_builds(tmp_path):
    model = model_of(tmp_path, {"The": "It is."})
    assert model.manifest.counts.terms == 0
    assert {model.compare("apple", "the", method).score for method in METHODS} == {None}


@pytest.mark.parametrize(
    "pages", [{}, {"Pome": "#REDIRECT [[Apple]]"}, {"Category:Fruits": "Sweet ones."}], ids=str
)
def test_a_wiki_without_articles_is_an_error_and_leaves_no_model(tmp_path, pages):
    with pytest.raises(BuildError, match=r"dump\.xml has no article"):
        model_of(tmp_path, pages)
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []


@pytest.mark.parametrize(
    ("language", "pages", "word", "near", "far"),
    [
        ("zh", {"老虎": "老虎是森林里捕食的动物。", "银行": "银行办理存款和贷款。"}, "森林", "动物", "贷款"),
        (
            "ja",
            {"トラ": "トラはジャングルにすむ動物です。", "銀行": "預金とローンを扱う。"},
            "ジャングル",
            "動物",
            "ローン",
        ),
        ("th", {"เสือ": "เสือเป็นสัตว์ที่อยู่ในป่า", "ธนาคาร": "ธนาคารรับฝากเงิน"}, "สัตว์", "ป่า", "เงิน"),
        ("fi", {"Tiikeri": "Se elää metsässä.", "Pankki": "Se lainaa rahaa."}, "METSÄSSÄ", "elää", "rahaa"),
        ("de", {"Tiger": "Katzen auf Straßen.", "Bank": "Sie gibt Kredite."}, "Katze", "STRASSE", "Kredit"),
        ("fr", {"Tigre": "L’animal des forêts.", "Banque": "Des dépôts."}, "forêt", "animal", "depot"),
        ("es", {"Tigre": "Animales en selvas.", "Banco": "Da créditos."}, "selva", "animal", "crédito"),
        (
            "it",
            {"Tigre": "Animali nelle foreste.", "Banca": "Fa prestiti."},
            "foresta",
            "animale",
            "prestito",
        ),
        ("pt", {"Tigre": "Gatos nas florestas.", "Banco": "Dá créditos."}, "floresta", "gato", "crédito"),
        ("nl", {"Tijger": "Katten in bossen.", "Bank": "Geeft leningen."}, "kat", "bos", "lening"),
        ("ru", {"Тигр": "Ко\u0301шки в лесах.", "Банк": "Берёт вклады."}, "кошка", "ЛЕС", "вклад"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) == 2 and value.isascii() else "",
)
def test_words_are_found_in_any_script_and_inflection(tmp_path, language, pages, word, near, far):
    model = model_of(tmp_path, pages, language=language)
    assert model.score_pairs([(word, near), (word, far)], "esa").tolist() == [1, 0]
    assert model.compare(word, near).score > model.compare(word, far).score
    assert model.resolve(pages) == list(pages)
    neutral = language in ("zh", "ja", "th", "fi")
    assert model.info()["tiers_off"] == (["see_also", "pattern"] if neutral else [])


def test_the_newest_of_a_repeated_page_wins_and_the_rest_leave_no_trace(tmp_path):
    first = dump_xml(
        page("Apple", "An '''oldname''' is made of [[pear]]. [[Category:Old]]", year=2001),
        page("Pear", "Ripe and fresh.", year=2022),
        page("Pome", "Stale.", year=2001),
    )
    second = dump_xml(
        page("Apple", "Crisp.", year=2022),
        page("Pear", "#REDIRECT [[Apple]]", year=2001),
        page("Pome", "#REDIRECT [[Pear]]", year=2022),
    )
    parts = write(tmp_path, first, "1.xml"), write(tmp_path, second, "2.xml")
    for order in parts, parts[::-1]:
        manifest, model = build(order, tmp_path / "model", ONE_JOB), relatedness.load(tmp_path / "model")
        counts = manifest.counts
        assert (counts.articles, counts.redirects, counts.links, counts.categories) == (2, 1, 0, 0)
        assert [(skipped.reason, skipped.pages) for skipped in manifest.skipped] == [("repeated", 3)]
        assert model.resolve(["pear", "pome", "oldname"]) == ["Pear", "Pear", None]
        assert model.concept("Apple").lead == ["Crisp."]
        assert model.compare("stale", "crisp").unknown == ["a"]
        assert model.compare("apple", "pear", "cascade").rule is None


def test_redirect_chains_are_followed_and_loops_dropped(tmp_path):
    targets = {f"Step{n}": f"Step{n - 1}" for n in range(1, 9)} | {"Step0": "Apple"}
    targets |= {"Core": "Step1#Core", "Middle": "Core"}
    broken = {"Ping": "Pong", "Pong": "Ping", "Into": "Ping", "Self": "Self", "Lost": "Nowhere"}
    pages = {title: f"#REDIRECT [[{target}]]" for title, target in (targets | broken).items()}
    model = model_of(tmp_path, pages | {"Apple": "Red.", "Pear": "Like [[step8]] or [[ping]]."})
    assert model.resolve(targets) == ["Apple"] * len(targets)
    assert model.resolve(broken) == [None] * len(broken)
    assert model.concept("Pear").links_out.titles == ["Apple"]
    rules = [model.compare(name, "apple", "cascade").rule for name in ("step8", "middle")]
    assert rules == ["synonym", None]
    assert [(s.reason, s.pages) for s in model.manifest.skipped] == [("redirect to no page", len(broken))]


def tables(path):
    with closing(sqlite3.connect(path)) as database:
        return [
            sorted(database.execute(f"SELECT * FROM {t}"), key=repr)
            for t in ("pages", "labels", "statements")
        ]


@pytest.mark.parametrize(("jobs", "block_bytes", "range_records"), [(1, 30_000, 3000), (3, 1 << 22, 1 << 22)])
def test_the_model_is_the_same_however_the_work_is_divided(
    model, tmp_path, monkeypatch, jobs, block_bytes, range_records
):
    monkeypatch.setattr("indexer.build.Dump", partial(Dump, block_bytes=block_bytes))
    monkeypatch.setattr(external_sort, "RANGE_RECORDS", range_records)
    files = build(["sample"], tmp_path / "model", BuildOptions(jobs=jobs)).files
    differing = {name for name in files if files[name] != model.manifest.files[name]}
    # Learned vectors depend on the order of the sums in BLAS, and a database's bytes on that of insertion.
    assert {name for name in differing if "_vectors" not in name} <= {"store/pages.sqlite"}
    assert tables(tmp_path / "model/store/pages.sqlite") == tables(model.folder / "store/pages.sqlite")
    words = ["tiger", "cat", "milk", "loud guitar music", "rain"]
    assert_allclose(relatedness.load(tmp_path / "model").matrix(words), model.matrix(words), atol=0.01)


def test_a_model_is_current_until_its_source_or_settings_change(tmp_path):
    dump, folder = dump_of(tmp_path / "dump.xml", ORCHARD), tmp_path / "model"
    assert not is_current([dump], folder)
    build([dump], folder, ONE_JOB)
    assert is_current([dump], folder, BuildOptions(jobs=5))
    assert not is_current([dump], folder, BuildOptions(selection=Selection(language="de")))
    assert not is_current([dump_of(dump, HARBOUR)], folder)


def test_spilled_runs_merge_into_one_stable_order(tmp_path, monkeypatch):
    monkeypatch.setattr(external_sort, "RANGE_RECORDS", 500)
    chance = np.random.default_rng(0)
    keys = joined(chance.integers(0, 50, 6000) << 26, chance.integers(0, 3, 6000))
    parts = np.array_split(np.arange(len(keys)), [0, 10, 4000])
    runs = [external_sort.write_run(tmp_path, [keys[part]], [part]) for part in parts]
    ranges = list(external_sort.merge(runs, lambda _, places: places, Workers(1), lambda _: None, 1))
    assert len(ranges) > 5
    assert np.concatenate(ranges).tolist() == keys.argsort(kind="stable").tolist()
