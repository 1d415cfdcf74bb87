"""People's journeys, in Chromium, against the production server."""

import re

from playwright.sync_api import expect


def test_compare_by_keyboard_with_completion(page, model, server):
    page.goto("/")
    page.get_by_label("First term or text").press_sequentially("tige")
    expect(page.get_by_role("option", name="Tiger")).to_be_visible()
    for key in ["ArrowDown", "Enter", "Enter", *"cat", "Enter"]:
        page.keyboard.press(key)

    result = model.compare("Tiger", "cat")
    expect(page.locator("#score")).to_have_text(f"{result.score:.2f}")
    expect(page.locator(".evidence")).to_contain_text(result.evidence.text)
    expect(page.get_by_role("heading", name="Shared concepts")).to_be_visible()
    expect(page.get_by_role("group", name="Link paths").get_by_role("link")).to_have_count(2)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server}/?a=Tiger&b=cat"
    twin = page.get_by_role("link", name="JSON", exact=True).get_attribute("href")
    assert page.request.get(twin).json()["score"] == result.score


def test_choose_a_sense_by_click_and_by_context(page):
    page.goto("/?a=mouse&b=computer")
    meaning = page.locator(".sense.side-a h3 a")
    page.get_by_role("button", name="Computer mouse", exact=True).click()
    expect(meaning).to_have_text("Computer mouse")
    page.get_by_label("Second term or text").fill("cat")
    page.keyboard.press("Enter")
    page.wait_for_url("**/?a=mouse&b=cat&sense_a=Computer+mouse")
    page.get_by_label("Context for mouse").fill("a small furry animal with a tail that cats hunt")
    page.keyboard.press("Enter")
    expect(meaning).to_have_text("Mouse")
    page.get_by_label("First term or text").fill("dog")
    page.keyboard.press("Enter")
    page.wait_for_url("**/?a=dog&b=cat")


def test_annotate_a_text_open_a_mention_and_move_the_slider(page, model):
    text = "Click the mouse to open a <b>file</b> on the computer, and drink some water."
    page.goto("/annotate")
    page.get_by_label("Text").fill(text)
    page.get_by_role("button", name="Annotate").click()
    marks, card = page.locator(".marked").get_by_role("link"), page.locator(".mention:visible")
    expect(page.locator(".marked")).to_have_text(text)
    expect(marks).to_have_text([mention.text for mention in model.annotate(text)])
    expect(card).to_have_count(0)

    marks.first.click()
    expect(card.get_by_role("heading", level=2)).to_have_text("Computer mouse")
    expect(card).to_contain_text(model.concept("Computer mouse").lead[0][:40])
    expect(card.get_by_role("link", name="Mouse", exact=True)).to_be_visible()
    expect(card.locator("data")).to_have_text(f"{model.annotate(text)[0].confidence:.2f}")
    page.keyboard.press("Escape")
    expect(card).to_have_count(0)

    page.get_by_label("Least confidence").fill("1")
    expect(marks).to_have_count(0)
    expect(page.get_by_role("heading", name="0 mentions")).to_be_visible()
    page.reload()
    expect(marks).to_have_count(0)
    page.get_by_label("Least confidence").fill("0.05")
    expect(marks).to_have_count(len(model.annotate(text, min_confidence=0.05)))


def test_change_the_method_and_a_setting(page, model):
    page.goto("/?a=tiger&b=lion")
    page.get_by_role("button", name="Walk", exact=True).click()
    page.wait_for_url("**/*method=walk")
    page.locator("select[name=method]").select_option("esa")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_role("spinbutton", name="Top").fill("4")
    page.get_by_role("button", name="Compare").click()
    page.wait_for_url("**/*method=esa&esa.top=4")
    expect(page.locator("#score")).to_have_text(f"{model.compare('tiger', 'lion', 'esa', top=4).score:.2f}")


def test_an_unknown_term_offers_a_spelling(page):
    page.goto("/?a=guitarr&b=piano")
    expect(page.get_by_text("does not know “guitarr”")).to_be_visible()
    page.locator(".unknown button").first.click()
    expect(page.locator("#score")).to_be_visible()


def test_search_with_a_typo_then_walk_from_concept_to_concept(page):
    page.goto("/concepts")
    page.get_by_label("Search for").fill("violn")
    page.keyboard.press("Enter")
    page.locator(".hits").get_by_role("link", name="Violin", exact=True).click()
    expect(page.locator(".facts")).to_contain_text("fiddle")

    node = page.locator(".graph a.plain").first
    title = node.get_attribute("aria-label")
    node.locator("circle").last.click()
    expect(page.locator("h1")).to_have_text(title)
    page.get_by_label("Compare with").fill("orch")
    page.get_by_role("option", name="Orchestra").click()
    expect(page.locator(".names")).to_have_text(f"{title} and Orchestra")


def test_search_pages_highlights_and_filters(page):
    page.goto("/concepts?q=water")
    expect(page.locator(".hits mark").first).to_contain_text("water", ignore_case=True)
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".pager")).to_contain_text("Page 2 of")
    page.get_by_label("In category").fill("Drinks")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("link", name="Search everywhere")).to_be_visible()
    expect(page.locator(".hits").get_by_role("link", name="Tea", exact=True)).to_be_visible()
    expect(page.locator(".hits").get_by_role("link", name="River", exact=True)).to_have_count(0)


def test_follow_a_redirect_then_categories_up_and_down(page):
    page.goto("/concepts/Kitten")
    expect(page.get_by_text("Redirected from Kitten")).to_be_visible()
    for place, title in [(".facts", "Cats"), (".facts", "Mammals"), ("#lists", "Cats"), ("#lists", "Tiger")]:
        page.locator(place).get_by_role("link", name=title, exact=True).click()
        expect(page.locator("h1")).to_have_text(title)
    page.goto("/concepts/Internet_protocol_suite")
    expect(page.locator("h1")).to_have_text("TCP/IP")


def test_upload_pairs_then_sort_and_download_them(page):
    page.goto("/pairs")
    table = b"a,b,note\ncat,zzqxv,x\ncat,piano,y\ncar,automobile," + b"z" * 5000
    page.get_by_label("Pairs, from a file").set_input_files(
        {"name": "p.csv", "mimeType": "", "buffer": table}
    )
    page.get_by_role("button", name="Score pairs").click()
    for order in [["automobile", "piano", "zzqxv"], ["piano", "automobile", "zzqxv"]]:
        page.get_by_role("button", name=re.compile("^Score\\W*$")).click()
        expect(page.locator(".scored td:nth-child(2)")).to_have_text(order)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    lines = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[:2] == ["a,b,note,relatedness", "cat,zzqxv,x,"]


def test_paste_terms_then_open_a_cell_of_the_heat_map(page):
    page.goto("/matrix")
    page.get_by_label("Terms", exact=True).fill("tiger\nlion")
    page.get_by_role("button", name="Draw heat map").click()
    page.locator(".heatmap td[tabindex]").press("ArrowRight")
    expect(page.locator(".readout")).to_contain_text("tiger and lion: 0.")
    page.keyboard.press("Enter")
    expect(page.locator(".names")).to_have_text("tiger and lion")


def test_every_page_fits_a_phone_in_the_dark(page):
    page.set_viewport_size({"width": 340, "height": 700})
    page.emulate_media(color_scheme="dark")
    terms = "%0A".join(["cat", "dog", "United States of America"] * 5)
    for address in [
        *["/", "/?a=mouse&b=jaguar&method=walk&walk.top=9", "/concepts?q=cat", "/concepts/Tiger"],
        *["/pairs?pairs=cat,dog", f"/matrix?rows={terms}", "/api"],
        "/annotate?text=The+cat+caught+a+mouse#mention-1",
    ]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address
    expect(page.locator("html")).to_have_css("background-color", "rgb(19, 22, 25)")


def test_comparing_needs_no_script(browser, server):
    with browser.new_context(base_url=server, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/")
        page.locator(".examples a").first.click()
        page.get_by_label("Second term or text").fill("rain")
        page.get_by_role("button", name="Compare").click()
        expect(page.locator(".names .side-b")).to_have_text("rain")
