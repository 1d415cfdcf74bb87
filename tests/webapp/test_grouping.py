import msgspec
import pytest
from playwright.sync_api import expect

from webapp import limits
from webapp.pages import grouping

TAGS = ["car", "automobile", "", "<b>Manga</b>", "<b>manga</b>", "cars", "tiger"]


def test_the_api_answers_as_the_library_does(client, model):
    grouped = client.post("/api/v1/group", json={"terms": TAGS}).json
    assert grouped == {"terms": msgspec.to_builtins(model.group(TAGS))}
    resolved = client.post("/api/v1/resolve", json={"names": TAGS}).json
    assert resolved == {"names": msgspec.to_builtins(model.resolutions(TAGS))}


@pytest.mark.parametrize(("route", "field"), [("group", "terms"), ("resolve", "names")])
def test_too_many_terms_are_refused(client, route, field):
    assert client.post(f"/api/v1/{route}", json={field: ["a"] * (limits.NAMES + 1)}).status_code == 413


def test_the_page_shows_only_so_many_merges_and_the_doubtful_first(client, monkeypatch):
    monkeypatch.setattr(grouping, "SHOWN_MERGES", 1)
    page = client.get("/group", query_string={"terms": "\n".join(TAGS)}).text
    assert page.count('type="checkbox"') == 1 and "<bdi>automobile</bdi>" in page
    assert "3 merges among 6 tags" in page and "the download has all" in page


def test_the_example_has_merges(page):
    page.goto("/group")
    page.get_by_role("link", name="Try an example").click()
    expect(page.get_by_role("checkbox").first).to_be_checked()


def downloaded(page, role):
    with page.expect_download() as download:
        page.get_by_role(role, name="Download CSV").click()
    return download.value.path().read_text(encoding="utf-8-sig").splitlines()


def test_review_the_groups_and_download_them(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto("/group")
    page.get_by_label("Tags", exact=True).fill("\n".join(TAGS))
    page.get_by_role("button", name="Find the same tags").click()
    expect(page.get_by_role("heading", name="3 merges among 6 tags")).to_be_in_viewport()
    expect(page.locator(".groups h3")).to_have_text(["car", "<b>Manga</b>"])
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_role("checkbox", name="automobile").uncheck()
    page.reload()
    expect(page.get_by_role("checkbox", name="automobile")).not_to_be_checked()
    page.get_by_role("checkbox", name="automobile").check()
    page.get_by_role("checkbox", name="cars").uncheck()
    assert downloaded(page, "link")[:7] == [
        "term,label,match",
        "car,car,self",
        "automobile,car,synonym",
        ",,",
        "<b>Manga</b>,<b>Manga</b>,self",
        "<b>manga</b>,<b>Manga</b>,spelling",
        "cars,cars,self",
    ]


def test_review_a_file_too_long_for_an_address(page):
    rows = ["id,tag", "1,car", "2,cars", "3,automobile", *(f"{n},shelf {n**5}" for n in range(4, 900))]
    page.goto("/group")
    file = {"name": "tags.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
    page.get_by_label("Tags, from a file").set_input_files(file)
    page.get_by_role("button", name="Find the same tags").click()
    page.get_by_role("checkbox", name="automobile").uncheck()
    lines = downloaded(page, "button")
    assert lines[2:4] == ["2,cars,car,inflection", "3,automobile,automobile,self"] and len(lines) == len(rows)
