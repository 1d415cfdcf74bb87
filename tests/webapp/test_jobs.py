"""The routes for related pages and vectors, and who may read them."""

import msgspec
import pytest

from relatedness import InputError
from webapp import create_app

WIKI = "https://wiki.example.org"
ALLOW = "Access-Control-Allow-Origin"


def test_related_pages_are_the_librarys(client, model):
    found = client.get("/api/v1/concepts/House_cat/related?k=3&unlinked=true").json["related"]
    assert found == msgspec.to_builtins(model.related_pages("Cat", 3, unlinked=True))
    pages = client.get("/api/v1/related-pages?category=Mammals&k=2&limit=2&offset=1").json["pages"]
    assert pages == msgspec.to_builtins(list(model.all_related_pages(2, category="Mammals"))[1:3])
    assert client.get("/api/v1/concepts/Qzxv/related").status_code == 404


def test_titles_with_slashes_keep_their_addresses(build_wiki):
    pages = {"Help": "Apples grow.", "Help/related": "Apples grow.", "AC/DC": "A band."}
    client = create_app(build_wiki(pages)).test_client()
    assert client.get("/api/v1/concepts/Help%2Frelated").json["title"] == "Help/related"
    assert client.get("/api/v1/concepts/Help/related?k=1").json["related"][0]["title"] == "Help/related"
    assert len(client.get("/api/v1/concepts/AC%2FDC/related").json["related"]) == 2
    assert client.get("/api/v1/duplicates").json["duplicates"] == [
        {"a": "Help", "b": "Help/related", "likeness": 1}
    ]


def test_vectors_are_the_librarys(client, model):
    dense = client.post("/api/v1/embed", json={"texts": ["tiger", "qzxv"]}).json
    [tiger] = model.embed(["tiger"])
    assert dense == {"dimensions": len(tiger), "vectors": [pytest.approx(tiger.tolist(), abs=1e-7), None]}
    asked = {"texts": ["tiger", ""], "method": "esa", "settings": {"top": 3}}
    sparse, unknown = client.post("/api/v1/embed", json=asked).json["vectors"]
    row = model.embed(["tiger"], "esa", top=3)
    assert (sparse["indices"], sparse["titles"], unknown) == (
        row.indices.tolist(),
        model.titles(row.indices),
        None,
    )
    assert sparse["values"] == pytest.approx(row.data.tolist(), abs=1e-7)


def test_too_many_numbers_are_refused(client, monkeypatch):
    monkeypatch.setattr("webapp.limits.CELLS", 10)
    assert client.post("/api/v1/embed", json={"texts": ["cat"] * 10}).status_code == 413


def test_a_signal_is_a_method_of_the_api_and_no_fault_on_a_page(client):
    assert client.get("/api/v1/compare?a=cat&b=dog&method=vectors").json["score"] > 0.5
    assert client.get("/?a=cat&b=dog&method=vectors").status_code == 400


def test_no_other_site_may_read_by_default(client):
    assert ALLOW not in client.get("/api/v1/info", headers={"Origin": WIKI}).headers


def test_only_named_sites_may_read_and_only_the_api(sample_folder, monkeypatch):
    monkeypatch.setenv("WIKIWALK_ORIGINS", "HTTPS://Wiki.example.org:443/, http://localhost:8080")
    client = create_app(sample_folder).test_client()
    for path in "/api/v1/concepts/Tiger/related", "/api/v1/concepts/Qzxv":
        response = client.get(path, headers={"Origin": WIKI})
        assert response.headers[ALLOW] == WIKI and "Origin" in response.vary
    preflight = client.options("/api/v1/embed", headers={"Origin": "http://localhost:8080"})
    assert preflight.status_code == 200 and "Content-Type" in preflight.access_control_allow_headers
    assert "Access-Control-Allow-Credentials" not in preflight.headers
    for origin in f"{WIKI}.example.com", "http://wiki.example.org", "http://localhost", "null":
        assert ALLOW not in client.get("/api/v1/info", headers={"Origin": origin}).headers
    assert ALLOW not in client.get("/concepts/Tiger", headers={"Origin": WIKI}).headers


@pytest.mark.parametrize("listed", ["*", "null", "wiki.example.org", f"{WIKI}/wiki", "https://*.example.org"])
def test_what_is_no_origin_stops_the_server(sample_folder, monkeypatch, listed):
    monkeypatch.setenv("WIKIWALK_ORIGINS", listed)
    with pytest.raises(InputError, match="WIKIWALK_ORIGINS"):
        create_app(sample_folder)
