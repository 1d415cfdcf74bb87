"""Searching and browsing in Chromium, on both stores."""

import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from webapp import create_app


@pytest.fixture(scope="module")
def server(towns_place):
    running = make_server("127.0.0.1", 0, create_app(*towns_place), threaded=True)
    threading.Thread(target=running.serve_forever).start()
    yield f"http://127.0.0.1:{running.port}"
    running.shutdown()


def hits(page):
    return page.locator(".hits > li > a")


def test_a_changed_query_is_named_and_the_exact_one_is_a_click_away(page):
    page.goto("/concepts?q=tiger+piano+volcano")
    expect(page.locator(".total")).to_have_text("1 article for tiger piano")
    expect(page.locator(".changed")).to_contain_text("volcano was left out")
    page.get_by_role("link", name="Search for exactly").click()
    expect(page.locator(".total")).to_have_text("No article for tiger piano volcano")

    page.goto("/concepts?q=Napolean&page=9")
    expect(page.locator(".changed")).to_contain_text("Napolean was read as Napoleon")
    expect(page.locator(".pager")).to_contain_text("Page 2 of 2")
    expect(hits(page)).to_have_count(5)
    page.get_by_role("link", name="Search for exactly").click()
    expect(hits(page)).to_have_text(["June 18"])


def test_phrases_and_reasons(page):
    page.goto("/concepts?q=no+land+of+forests")
    expect(hits(page)).to_have_count(3)
    page.get_by_role("link", name="Search for the whole phrase").click()
    expect(page.locator(".hits mark")).to_have_text(["no land of forests"])
    page.goto("/concepts?q=Munich")
    expect(page.locator(".reason")).to_have_text(["See also Munich"])


def test_a_mistyped_category_is_mended_and_then_kept(page):
    page.goto("/concepts?q=forrests&category=Europian+countries&exact=true")
    page.get_by_role("alert").get_by_role("link", name="European countries").click()
    page.locator(".results .chips").get_by_role("link", name="forests").click()
    expect(page.get_by_label("In category")).to_have_value("European countries")
    assert sorted(hits(page).all_inner_texts()) == ["Germany", "Malta"]


def test_completing_a_category_and_a_surname(page):
    page.goto("/concepts")
    expect(page.locator("main .chips a")).to_have_count(4)  # None is empty.
    page.get_by_label("In category").fill("cit")
    page.get_by_role("option", name="Cities in Germany").click()
    expect(page.get_by_label("In category")).to_have_value("Cities in Germany")
    page.get_by_label("In category").fill("")
    page.get_by_label("Search for").fill("Lincoln")
    page.get_by_role("option").first.click()
    expect(hits(page).first).to_have_text("Abraham Lincoln")


def test_why_gives_the_rows_own_articles_and_score(page):
    page.goto("/concepts/Kansas")
    rows = page.locator(".nearest tr")
    assert "Kansas" not in rows.locator("th a").all_inner_texts()
    expect(rows.filter(has=page.locator(".linked")).locator("th a")).to_have_text(["Topeka"])
    twin = page.locator("section:has(.nearest)").get_by_role("link", name="JSON").get_attribute("href")
    assert twin.startswith("/api/v1/concepts/Kansas/related")
    row = rows.filter(has_text="Nebraska")
    score = row.locator(".number").first.inner_text()
    row.get_by_role("link", name="Why").click()
    expect(page.locator("#score")).to_have_text(score)
    expect(page.locator(".sense h3 a")).to_have_text(["Kansas", "Nebraska"])
