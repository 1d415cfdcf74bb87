"""Models of release 0.1.0 keep working. That release wrote the archives, which must never be built again.

`format-1.zip` is `tests.wikis.ORCHARD`. `format-1-stores.zip` is `WIKI` without its secret, on each store,
with the index's definition and documents as they were sent to the server.
"""

import json
import secrets
import shutil
from math import nan
from pathlib import Path

import pytest
from numpy.testing import assert_allclose

import relatedness
from indexer.build import build
from indexer.options import BuildOptions
from relatedness.artefacts.manifest import FORMAT, MANIFEST, read_manifest
from relatedness.errors import InputError, ModelError
from relatedness.measures.blend.fitted import fitted
from relatedness.settings import METHODS
from relatedness.stores.elastic.cluster import Cluster
from relatedness.stores.elastic.reader import read_uuid
from tests.relatedness.stores.wikis import drop_indices
from tests.wikis import ORCHARD, dump_of, model_of
from webapp import create_app
from wikiwalk.cli import main

WIKI = ORCHARD | {"Plan": "Plant pears. [[Category:Secret]]"}
PAIRS = [("apple", "pear"), ("Apples", "fruit"), ("soft pips", "trees hold pips")]
# As release 0.1.0 scored them.
SCORES = {
    "esa": [0.34907, 0.81477, 0.3253],
    "walk": [0.93348, 0.97967, 0.93815],
    "wlm": [0.24738, 0.28466, nan],
    "path": [0.52288, 0, nan],
    "lsa": [0.32025, 0.77991, 0],
    "bow": [0, 0, 0.14907],
}


def restore_index(archive, url):
    """Under a name of its own. That and the UUID, which the server chooses, go into the manifest."""
    cluster, owner = Cluster(url), secrets.token_hex(8)
    name = f"wikiwalk-{owner}-0"
    definition = json.loads((archive / "index.json").read_bytes())
    definition["mappings"]["_meta"]["wikiwalk"] |= {"owner": owner, "index": name}
    documents = (archive / "documents.ndjson").read_bytes()
    cluster.ask(dict, lambda client: client.indices.create(index=name, **definition))
    assert not cluster.ask(dict, lambda client: client.bulk(index=name, body=documents))["errors"]
    cluster.ask(dict, lambda client: client.indices.refresh(index=name))
    path = archive / "elastic" / MANIFEST
    manifest = json.loads(path.read_bytes())
    manifest["index"] |= {"name": name, "owner": owner, "uuid": read_uuid(cluster, name)}
    path.write_text(json.dumps(manifest, indent=2))
    return owner


@pytest.fixture(scope="module", params=["embedded", "elastic"])
def place(request, tmp_path_factory):
    """A read-only folder, and the address of its cluster."""
    archive = tmp_path_factory.mktemp("format-1")
    shutil.unpack_archive(Path(__file__).with_name("format-1-stores.zip"), archive)
    url = request.getfixturevalue("es_url") if request.param == "elastic" else None
    owner = url and restore_index(archive, url)
    paths = [archive, *archive.rglob("*")]
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    written = [path.stat().st_mtime_ns for path in paths]
    yield archive / request.param, url
    if url:
        drop_indices(Cluster(url), owner)
    for path in paths:
        path.chmod(0o755)
    assert [path.stat().st_mtime_ns for path in paths] == written  # No mode stops root from writing.


@pytest.fixture(scope="module")
def released(place):
    return relatedness.load(*place)


@pytest.mark.parametrize("method", SCORES)
def test_the_scores_are_those_of_the_release(released, method):
    assert_allclose(released.score_pairs(PAIRS, method), SCORES[method], atol=1e-5)


def test_the_cascade_puts_the_same_walk_on_the_scale_of_this_release(released):
    first, _, last = fitted().fallbacks["walk"](SCORES["walk"])
    assert_allclose(released.score_pairs(PAIRS, "cascade"), [first, 0.83, last], atol=1e-5)
    assert_allclose([first, last], [0.9769, 0.97852], atol=0.01)


def test_the_default_score_is_close_to_that_of_a_new_build(released, tmp_path, monkeypatch):
    monkeypatch.setattr("indexer.stages.vectors.learning._SMOOTHING", 0)  # Format 1 had none.
    assert_allclose(released.score_pairs(PAIRS), model_of(tmp_path, ORCHARD).score_pairs(PAIRS), atol=0.01)


@pytest.mark.parametrize("method", METHODS)
def test_every_way_to_score_agrees(released, method):
    result = released.compare("apple", "pear", method, explain=True)
    score = pytest.approx(result.score, abs=1e-6)
    assert result.explanation
    assert released.matrix(["apple", "pear"], method=method).tolist() == [[1, score], [score, 1]]
    assert [match.score for match in released.best_matches(["apple"], ["pear"], method)] == [score]


def test_it_opens_whole(released):
    assert released.resolve(["APPLES", "pears", "plum", "plan"]) == ["Apple", "Pear", None, None]
    assert [sense.title for sense in released.senses("fruit")] == ["Fruit"]
    assert released.compare("pear", "fruit", "cascade").evidence.text == "Pear is in Category:Fruits."
    assert released.wiki.store.statement(0, 2).sentence == "An apple is a kind of fruit with pips."
    assert released.suggest("aple") == ["Apple"]
    assert released.complete("pe") == ["Pear"]
    assert {neighbour.title for neighbour in released.related("apple")} == {"Pear", "Fruit"}
    assert [hit.title for hit in released.search("soft").hits] == ["Pear"]
    assert {hit.title for hit in released.search("pips", category="Fruits").hits} == {"Apple"}
    assert [hit.title for hit in released.search('"is a soft"').hits] == ["Pear"]
    assert [hit.title for hit in released.search('"is a"').hits] == ["Apple", "Pear"]
    assert released.search('"fruit soft"').total == 0
    assert released.top_categories() == ["Category:Fruits"]
    apple = released.concept("Apples")
    assert (apple.redirects, apple.links_in.titles) == (["Apples"], ["Pear"])
    assert released.verify() == []


def test_finding_concepts_says_to_rebuild(released):
    for call in released.annotate, released.key_concepts:
        with pytest.raises(ModelError, match="rebuild"):
            call("An apple a day.")


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("compare apple pear --explain --context-a pips", "Pear"),
        ("related apple", "Pear"),
        ("search soft", "Pear"),
        ("concept apples", "kind of fruit"),
        ("info", "Secret"),
    ],
)
def test_the_commands_answer(place, capsys, command, shown):
    folder, url = place
    assert main([*command.split(), "--model", str(folder), *(["--es", url] if url else [])]) == 0
    assert shown in capsys.readouterr().out


def test_the_pages_and_the_api_answer(place):
    client = create_app(*place).test_client()
    pages = ["/?a=apple&b=pear", "/concepts?q=soft", "/concepts/Apple", "/concepts/Category:Fruits"]
    calls = ["compare?a=apple&b=pear&explain=true", "related?q=apple", "search?q=soft", "concepts/Apple"]
    for address in [*pages, *(f"/api/v1/{call}" for call in calls)]:
        reply = client.get(address)
        assert (reply.status_code, "Pear" in reply.text) == (200, True), address
    reply = client.post("/api/v1/pairs", json={"pairs": PAIRS, "method": "esa"})
    assert reply.json["scores"] == pytest.approx(SCORES["esa"], abs=1e-4)
    for address in "/", "/pairs", "/matrix", "/api", "/api/v1/info", "/api/v1/health":
        assert client.get(address).status_code == 200, address


@pytest.fixture
def writable(place, tmp_path):
    folder = shutil.copytree(place[0], tmp_path / "model")
    for path in folder, *folder.rglob("*"):
        path.chmod(0o755)
    return folder


def test_a_rebuild_keeps_the_exclusions(place, writable, tmp_path):
    url = place[1]
    manifest = build([dump_of(tmp_path / "dump.xml", WIKI)], writable, BuildOptions(jobs=1, es=url))
    assert (manifest.format, manifest.exclusions) == (FORMAT, ["Secret"])
    rebuilt = relatedness.load(writable, url)
    assert rebuilt.resolve(["plan", "apple"]) == [None, "Apple"]
    assert [mention.title for mention in rebuilt.annotate("a pear", [(2, 6)])] == ["Pear"]
    if url:
        drop_indices(Cluster(url), manifest.index.owner)


@pytest.mark.parametrize(
    ("pages", "name", "refusal"),
    [(WIKI, "Vineyard", "another wiki"), ({"Apple": WIKI["Apple"]}, "Orchard", "under half")],
    ids=["another wiki", "part of the wiki"],
)
def test_a_rebuild_does_not_lose_the_wiki(place, writable, tmp_path, pages, name, refusal):
    dump = dump_of(tmp_path / "dump.xml", pages)
    dump.write_text(dump.read_text().replace("Orchard", name))
    with pytest.raises(InputError, match=refusal):
        build([dump], writable, BuildOptions(jobs=1, es=place[1]))
    assert read_manifest(writable) == read_manifest(place[0])


def test_it_relates_pages_and_gives_vectors(released):
    assert {one.title for one in released.related_pages("Apple")} == {"Pear", "Fruit"}
    assert released.duplicates() == []
    [apple] = released.embed(["apple"])
    assert apple @ apple == pytest.approx(1, abs=1e-5)
