import csv
import html
import io
import re

import pytest

from webapp import create_app
from webapp.pages.credit import credit
from webapp.pages.wording import METHOD_WORDS, reading

PAGES = ["/", "/?a=tiger&b=cat", "/concepts", "/concepts?q=cat", "/concepts/Cat", "/concepts/Category:Cats"]
PAGES += ["/pairs?pairs=cat,dog", "/matrix?rows=cat%0Adog", "/api"]
PAGES += ["/annotate", "/annotate?text=The+cat+caught+a+mouse"]


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", response.text)).split())


def addresses(response):
    return [
        html.unescape(found)
        for found in re.findall(r'(?:href|src|action|-url)="([^"#][^"]*)"', response.text)
    ]


def downloaded(response, delimiter=","):
    return list(csv.reader(io.StringIO(response.data.decode("utf-8-sig")), delimiter=delimiter))


def upload(client, page, field, data, **fields):
    return client.post(page, data={field: (io.BytesIO(data), "mine.csv"), **fields}, follow_redirects=True)


@pytest.mark.parametrize("page", PAGES)
def test_every_link_works_and_keeps_the_proxys_prefix(client, page):
    response = client.get(page, headers={"X-Forwarded-Prefix": "/tools/walk/"})
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert "/tools/walk/api/v1/complete" in addresses(response)
    for address in set(addresses(response)) - {"/tools/walk/api/v1/complete"}:
        assert address.startswith("/tools/walk/")
        with client.get(address.removeprefix("/tools/walk")) as followed:
            assert followed.status_code == 200, address


def test_redirects_and_openapi_keep_the_prefix(client):
    proxied = {"X-Forwarded-Prefix": "/walk"}
    assert client.post("/", data={"a": "cat", "b": "dog"}, headers=proxied).location == "/walk/?a=cat&b=dog"
    assert client.get("/concepts/Kitten", headers=proxied).location == "/walk/concepts/Cat?via=Kitten"
    assert client.get("/api/v1/openapi.json", headers=proxied).json["servers"] == [{"url": "/walk"}]


@pytest.mark.parametrize("prefix", ["//other.example", "https://other.example", "/\\other", '/"><b>', "/.."])
def test_a_prefix_that_is_not_a_plain_path_is_ignored(client, prefix):
    assert client.get("/concepts/Kitten", headers={"X-Forwarded-Prefix": prefix}).location.startswith(
        "/concepts"
    )


def test_a_form_leads_to_an_address_with_only_what_matters(client):
    sent = {"a": "cat", "b": "dog", "sense_a": "", "method": "esa", "esa.top": "5", "walk.top": "9"}
    response = client.post("/", data=sent)
    assert (response.status_code, response.location) == (303, "/?a=cat&b=dog&method=esa&esa.top=5")


def test_a_text_too_long_for_an_address_is_answered_in_place(client):
    response = client.post("/", data={"a": "The tiger hunts deer. " * 48_000, "b": "lion"})
    assert response.status_code == 200
    assert 'id="score"' in response.text


@pytest.mark.parametrize("method", METHOD_WORDS)
def test_each_method_shows_the_librarys_score(client, model, method):
    response = client.get(f"/?a=tiger&b=lion&method={method}")
    assert f'value="{model.compare("tiger", "lion", method).score}"' in response.text
    assert ("a scale of its own" in words(response)) == (method not in ("blend", "cascade", "pages"))


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("/?a=qzxv+tiger&b=lion", "This wiki lacks 1 word of"),
        ("/pairs?pairs=qzxv+tiger,lion", "1 text was read in part"),
        ("/matrix?rows=qzxv+tiger%0Aqzxv+lion", "2 texts were read in part"),
    ],
)
def test_pages_say_what_was_read_in_part(client, address, said):
    assert said in words(client.get(address))
    assert said not in words(client.get(address.replace("qzxv", "wild")))


def test_the_page_warns_of_a_word_that_one_article_uses(build_wiki):
    folder = build_wiki({"Cat": "A cat is a pet on a sofa.", "Dog": "A dog is a pet."})
    said = words(create_app(folder).test_client().get("/?a=sofa&b=pet"))
    assert "knows little of “sofa” (1 article)" in said
    assert "knows little of “pet”" not in said


@pytest.mark.parametrize(
    ("score", "expected"),
    [(0, "Unrelated"), (0.194, "Unrelated"), (0.197, "Loosely related"), (1, "Very closely related")],
)
def test_the_reading_agrees_with_the_score_as_shown(score, expected):
    assert reading(score) == expected


def test_a_bad_setting_is_explained_and_the_form_is_kept(client):
    response = client.get("/?a=tiger&b=cat&method=walk&walk.links=sideways")
    assert response.status_code == 400
    assert "cannot be 'sideways'" in words(response)
    assert ">tiger</textarea>" in response.text


def test_only_the_sample_says_how_to_get_wikipedia(client, odd_client):
    assert "wikiwalk serve simplewiki" in client.get("/").text
    assert "make serve SOURCE=simplewiki" in client.get("/").text
    assert "wikiwalk serve simplewiki" not in odd_client.get("/").text


def test_awkward_titles_can_be_reached_by_their_links(odd_client, odd_titles):
    hub = odd_client.get("/concepts/Hub").text
    links = {
        html.unescape(title): link for link, title in re.findall(r'href="([^"]+)" dir="auto">([^<]+)', hub)
    }
    for title in odd_titles:
        assert odd_client.get(f"/api/v1{links[title]}").json["title"] == title
        assert f">{title}</h1>" in html.unescape(odd_client.get(links[title]).text)


def test_a_title_with_a_section_leads_to_its_article(client):
    assert client.get("/concepts/Cat%23Food").location.startswith("/concepts/Cat?")


def test_text_from_users_and_from_the_wiki_stays_text(odd_client):
    markup = '"></textarea><script>alert(1)</script>'
    fields = {"a": markup, "b": "hub", "context_b": markup, "q": markup, "via": markup}
    fields |= {"pairs": f"x{markup}\thub", "rows": f"{markup}\nhub"}
    for page in [
        "/",
        "/concepts",
        "/concepts/Hub",
        "/concepts/100%25",
        "/concepts/<script>",
        "/pairs",
        "/matrix",
    ]:
        text = odd_client.get(page, query_string=fields).text
        assert "&lt;script&gt;" in text
        assert "<script>" not in text
        assert "javascript:" not in text


def test_long_lists_come_in_pages(odd_client):
    first, second = (
        odd_client.get(f"/concepts/Hub?page={page}").text.partition('id="lists"')[2] for page in "12"
    )
    spokes = [re.findall(r">(Spoke \d+)<", page) for page in (first, second)]
    assert len(spokes[0] + spokes[1]) == len({*spokes[0], *spokes[1]}) == 100
    assert ('rel="next"' in first, 'rel="next"' in second) == (True, False)
    assert [odd_client.get(f"/concepts/Hub?page={page}").status_code for page in "30x"] == [404, 400, 400]


def test_a_missing_concept_offers_others(client):
    response = client.get("/concepts/Tigerr")
    assert response.status_code == 404
    assert "/concepts/Tiger" in addresses(response)


def test_a_category_alone_leads_to_its_page(client):
    assert client.get("/concepts?q=&category=Cats").location == "/concepts/Category:Cats"


@pytest.mark.parametrize(
    ("base", "linked", "share_alike"),
    [
        ("https://simple.wikipedia.org/wiki/Main_Page", True, True),
        ("http://de.wiktionary.org/wiki/Start", True, True),
        ("https://wiki.example.com/wikipedia.org", True, False),
        ("https://notwikipedia.org/", True, False),
        ("https://en.wikipedia.org.example.com/", True, False),
        ("https://en.wikipedia.org@example.com/", False, False),
        ("javascript:alert(1)", False, False),
        ("", False, False),
    ],
)
def test_wikipedias_licence_is_claimed_only_for_wikimedia(model, base, linked, share_alike):
    source = credit(model.manifest, base)
    assert (source.url, source.share_alike) == (base if linked else None, share_alike)


def test_a_wiki_of_one_article_has_every_page(build_wiki):
    folder = build_wiki({"Cat": "A cat purrs."}, base="https://en.wikipedia.org/wiki/Main_Page")
    client = create_app(folder).test_client()
    statuses = {page: client.get(page).status_code for page in PAGES if "Category" not in page}
    assert set(statuses.values()) == {200}, statuses
    page = client.get("/concepts/Cat")
    assert "CC BY-SA" in page.text
    assert "https://en.wikipedia.org/wiki/Cat" in addresses(page)


def test_an_upload_comes_back_in_its_own_dialect_with_every_column(client, model):
    data = "\ufeffMy pairs\r\n\r\nid;word 1;word 2\r\n7;tiger;cat\r\n8;=SUM(A1);zzqxv\r\n".encode()
    assert "'My pairs' is above the table" in words(upload(client, "/pairs", "pairs", data))
    assert downloaded(upload(client, "/pairs", "pairs", data, format="csv"), ";") == [
        ["id", "word 1", "word 2", "relatedness"],
        ["7", "tiger", "cat", f"{model.compare('tiger', 'cat').score:.4f}".replace(".", ",")],
        ["8", "'=SUM(A1)", "zzqxv", ""],
    ]


@pytest.mark.parametrize(
    ("data", "remedy", "fields"),
    [
        ("São Paulo,Paris\n".encode("cp1252"), "set “Encoding”", {"encoding": "cp1252"}),
        ("São Paulo;Paris;x,y\n".encode(), "set “Delimiter”", {"delimiter": "semicolon"}),
        ("1,cat,São Paulo,Paris\n".encode(), "set “Columns”", {"use": "3, 4"}),
    ],
)
def test_an_ambiguous_upload_names_the_field_that_mends_it(client, model, data, remedy, fields):
    refusal = upload(client, "/pairs", "pairs", data)
    assert refusal.status_code == 400
    assert "mine.csv, line 1" in words(refusal)
    assert remedy in words(refusal)
    scores = upload(client, "/pairs", "pairs", data, format="json", **fields).json["scores"]
    assert scores == [pytest.approx(model.compare("São Paulo", "Paris").score)]


def test_an_empty_form_says_so(client):
    assert "is empty" in words(client.post("/pairs", data={"pairs": " "}))


@pytest.mark.parametrize(("columns", "rows"), [(20_000, 1000), (2_000_000, 1), (0, 200_000)])
def test_a_vast_table_is_refused(client, columns, rows):
    response = client.post("/pairs", data={"pairs": "a,b" + "," * columns + "\ncat,dog" * rows})
    assert response.status_code == 413


def test_the_heat_map_is_clustered_and_its_downloads_keep_the_order_given(client):
    terms = ["tiger", "guitar", "zzqxv", "lion", "violin"]
    fields = {"rows": "\n".join(terms)}
    drawn = re.findall(r'scope="row" data-term="(\w+)"', client.get("/matrix", query_string=fields).text)
    assert {frozenset(drawn[:2]), frozenset(drawn[2:4])} == {frozenset(terms[::3]), frozenset(terms[1::3])}
    assert downloaded(client.get("/matrix", query_string=fields | {"format": "csv"}))[0] == ["", *terms]
    twin = client.get("/matrix", query_string=fields | {"format": "json"})
    assert twin.json == client.post("/api/v1/matrix", json={"rows": terms}).json


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"rows": "zzqxv"}, "No score for “zzqxv”"),
        ({"rows": "cat\ndog\ncow", "columns": "milk"}, "3 terms by 1"),
        ({"rows": "cat\n" * 151}, "too many to draw"),
    ],
)
def test_heat_maps_of_other_shapes(client, fields, expected):
    assert expected in words(client.get("/matrix", query_string=fields))
