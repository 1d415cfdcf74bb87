"""A cluster that is down, slow, busy, half there or not the model's. None of it may become a score."""

import json
import multiprocessing
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import replace

import msgspec
import numpy as np
import pytest

import relatedness
from relatedness import ModelError, StoreError
from relatedness.artefacts.manifest import read_manifest
from relatedness.numeric.rows import Rows
from relatedness.stores.elastic import ElasticStore, reader
from relatedness.stores.elastic.cluster import TransientError
from relatedness.stores.elastic.retries import QUERYING
from tests.relatedness.stores.proxy import Proxy
from webapp.app import create_app

PAIRS = [("tiger", "cat"), ("cup", "water"), ("bank", "money")]
QUERIES = Rows.of([[term] for term in range(8)], [[1]] * 8)
REJECTED = {"status": 429, "error": {"type": "rejected_execution_exception", "reason": "queue is full"}}


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(reader, "QUERYING", QUERYING._replace(pauses=(0, 0, 0)))


@pytest.fixture
def store(proxy, elastic_folder):
    manifest = read_manifest(elastic_folder)
    return ElasticStore(proxy.url, manifest.index)


def altering(endpoint, alter, times=1000):
    """A filter that changes the server's replies on one endpoint."""
    turns = iter(range(times))

    def relay(request, forward):
        status, body = forward(request)
        if endpoint not in request.path or next(turns, None) is None:
            return status, body
        alter(reply := json.loads(body))
        return status, json.dumps(reply).encode()

    return relay


def lists(rows):
    return [array.tolist() for array in rows]


def test_opening_a_model_makes_no_request(proxy, elastic_folder):
    relatedness.load(elastic_folder, proxy.url)
    assert proxy.requests == []


def test_service_resumes_after_an_outage(proxy, elastic_folder, model):
    web = create_app(elastic_folder, proxy.url).test_client()
    address = "/api/v1/compare?a=tiger&b=cat"
    assert web.get(address).status_code == 200
    proxy.stop()
    for path in [address, "/api/v1/health", "/api/v1/search?q=cat"]:
        refused = web.get(path)
        assert refused.status_code == 503
    with pytest.raises(StoreError, match=f"Cannot reach the search cluster at {proxy.url}"):
        relatedness.load(elastic_folder, proxy.url).compare("tiger", "cat")
    proxy.start()
    assert web.get(address).json["score"] == pytest.approx(model.compare("tiger", "cat").score, abs=1e-4)


def test_a_dead_node_is_passed_over(proxy, es_url, elastic_folder, model):
    dead = Proxy(es_url)
    dead.stop()
    remote = relatedness.load(elastic_folder, f"{dead.url}, {proxy.url}")
    np.testing.assert_allclose(remote.score_pairs(PAIRS), model.score_pairs(PAIRS), atol=1e-4)


def test_a_query_that_times_out_is_not_retried(proxy, elastic_folder, monkeypatch):
    monkeypatch.setenv("WIKIWALK_ES_TIMEOUT", "1")
    released = threading.Event()
    proxy.filter = lambda request, forward: released.wait() and None
    with pytest.raises(StoreError, match="did not answer in time"):
        relatedness.load(elastic_folder, proxy.url).check()
    released.set()
    assert len(proxy.requests) == 1


def test_a_cancelled_request_is_not_sent_again():
    stop, attempts = threading.Event(), []

    def attempt():
        attempts.append(stop.set())
        raise TransientError

    with pytest.raises(CancelledError):
        QUERYING._replace(stop=stop).run(attempt)
    assert len(attempts) == 1


SPOILT_SEARCHES = {
    "rejected": lambda reply: reply["responses"].__setitem__(-1, REJECTED),
    "timed out": lambda reply: reply["responses"][-1].update(timed_out=True),
    "ended early": lambda reply: reply["responses"][-1].update(terminated_early=True),
    "shard absent": lambda reply: reply["responses"][-1]["_shards"].update(successful=2),
    "shard failed": lambda reply: reply["responses"][-1]["_shards"].update(
        successful=2, failed=1, failures=[{"shard": 0, "reason": REJECTED["error"]}]
    ),
}


@pytest.mark.parametrize("fault", SPOILT_SEARCHES)
def test_a_partial_search_is_an_error_and_is_not_cached(proxy, store, elastic_model, fault):
    proxy.filter = altering("_msearch", SPOILT_SEARCHES[fault])
    with pytest.raises(StoreError, match=proxy.url):
        store.top_articles(QUERIES, 5)
    proxy.requests.clear()
    proxy.filter = altering("_msearch", SPOILT_SEARCHES[fault], times=1)
    assert lists(store.top_articles(QUERIES, 5)) == lists(elastic_model.wiki.store.top_articles(QUERIES, 5))
    assert [request.body.count(b"rank_feature") for request in proxy.sent("_msearch")] == [8, 1]


def test_a_failed_get_is_not_an_unknown_name(proxy, store):
    lost = {"error": {"type": "no_shard_available_action_exception", "reason": None}}
    proxy.filter = altering("_mget", lambda reply: reply["docs"].__setitem__(-1, lost))
    with pytest.raises(StoreError, match="no_shard_available"):
        store.senses([1, 2])


def test_a_reply_with_too_few_items_is_an_error(proxy, store):
    proxy.filter = altering("_msearch", lambda reply: reply["responses"].pop())
    with pytest.raises(StoreError, match="does not answer like"):
        store.top_articles(QUERIES, 5)


@pytest.mark.parametrize(
    "reply", [(429, json.dumps(REJECTED).encode()), (502, b"<h1>Bad gateway</h1>"), None]
)
def test_a_transient_refusal_is_retried(proxy, store, reply):
    proxy.filter = lambda request, forward: reply if len(proxy.requests) < 3 else forward(request)
    assert store.pages([0])[0].title
    assert len(proxy.requests) == 4


@pytest.mark.parametrize("reply", [(200, b"<h1>Welcome</h1>"), (200, b'{"a": 1}'), (404, b"Not found")])
def test_another_kind_of_server(proxy, store, reply):
    proxy.filter = lambda request, forward: reply
    with pytest.raises(StoreError, match="does not answer like Elasticsearch"):
        store.check()


def test_a_request_that_is_too_large_is_split(proxy, store, elastic_model):
    proxy.filter = lambda request, forward: (413, b"") if len(request.body) > 500 else forward(request)
    assert lists(store.top_articles(QUERIES, 5)) == lists(elastic_model.wiki.store.top_articles(QUERIES, 5))
    with pytest.raises(StoreError, match="too large"):
        store.top_articles(Rows.of([range(50)], [[1] * 50]), 5)


def test_the_servers_own_refusal_is_reported(store):
    with pytest.raises(StoreError, match="Result window is too large"):
        store.top_articles(QUERIES, 20_000)


def test_an_index_that_vanishes_under_a_running_store(proxy, store):
    store.check()
    proxy.filter = lambda request, forward: forward(
        replace(request, path=request.path.replace("wikiwalk-", "wikiwalk-gone-"))
    )
    for question in [lambda: store.senses([1]), lambda: store.top_articles(QUERIES, 5), store.check]:
        with pytest.raises(ModelError, match="is gone"):
            question()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"uuid": "other"}, "was replaced"),
        ({"documents": 1}, "instead of 1;"),
        ({"name": "*"}, "not WikiWalk's"),
    ],
)
def test_an_index_that_is_not_the_models(es_url, elastic_folder, change, message):
    manifest = read_manifest(elastic_folder)
    manifest.index = msgspec.structs.replace(manifest.index, **change)
    with pytest.raises(ModelError, match=message):
        ElasticStore(es_url, manifest.index).check()


def test_a_missing_page_is_an_error(store):
    with pytest.raises(ModelError, match="has lost documents"):
        store.facts(np.array([10**6]))


def test_a_batch_takes_few_requests_and_a_repeat_takes_none(proxy, store):
    queries = Rows.of([[term] for term in range(250)], [[1]] * 250)
    first = lists(store.top_articles(queries, 625))
    assert lists(store.top_articles(queries, 625)) == first
    assert len(proxy.sent("_msearch")) == 3
    store.top_articles(queries, 624)
    assert len(proxy.sent("_msearch")) == 6


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_threads_and_a_forked_child_share_a_store(elastic_model):
    store, concepts = elastic_model.wiki.store, range(60)
    expected = [[page] for page in store.pages(concepts)]

    def read():
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(lambda concept: store.pages([concept]), concepts)) == expected

    child = multiprocessing.get_context("fork").Process(target=read)
    child.start()
    read()
    child.join()
    assert child.exitcode == 0
