"""The compare page in Chromium, as people use it."""

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
PARAGRAPH = "The tiger is a large cat that hunts deer in the forests of Asia. " * 8
# Whether no list of completions lies over a control.
ALL_REACHABLE = """() => {
  const boxes = (kind) => [...document.querySelectorAll(kind)].map((one) => one.getBoundingClientRect());
  const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
  const controls = boxes("main :is(a, button, select, textarea, input, summary, label)");
  return boxes("[role=listbox]:not([hidden])").every((list) => controls.every((one) => apart(list, one)));
}"""


@pytest.mark.parametrize("width", [360, 1366])
def test_completions_cover_no_control_and_move_none(page, width):
    page.set_viewport_size({"width": width, "height": 1400})
    for address, boxes in [
        ("/concepts?q=cat", ["#q", "#category"]),
        ("/concepts/Tiger", ["#b"]),
        ("/", ["#a", "#b"]),
    ]:
        page.goto(address)
        button = page.locator(".primary").bounding_box()
        for box in boxes:
            page.locator(box).fill("ca")
            expect(page.locator(f"{box}-titles li").first).to_be_visible()
            assert page.evaluate(ALL_REACHABLE), (address, box)
            assert page.locator(".primary").bounding_box() == button
    page.mouse.click(button["x"] + button["width"] / 2, button["y"] + button["height"] / 2)
    page.wait_for_url("**/?a=ca&b=ca")


def test_the_form_and_the_result_name_one_method(page):
    page.goto("/?a=tiger&b=lion&method=esa&esa.top=4")
    method, used = page.locator("select[name=method]"), page.locator(".method-used")
    with page.expect_navigation():
        page.get_by_role("button", name="ESA", exact=True).click()
    expect(used).to_have_text("Method: ESA, top 4")
    method.select_option("blend")
    page.get_by_role("button", name="Compare").click()
    expect(used).to_have_text("Method: Blend")
    page.go_back()
    expect(used).to_have_text("Method: ESA, top 4")
    expect(method).to_have_value("esa")

    method.select_option("walk")  # As when Back takes the page from the browser's memory:
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(method).to_have_value("esa")
    expect(page.get_by_role("spinbutton", name="Top")).to_have_value("4")


def test_a_phone_shows_the_score_or_the_error(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    for box in "#a", "#b":
        page.locator(box).fill(PARAGRAPH * 5)
    page.get_by_role("button", name="Compare").click()
    expect(page.locator("#score")).to_be_in_viewport(ratio=1)
    expect(page.locator(".verdict")).to_be_focused()
    expect(page.locator(".verdict")).to_contain_text("Too long for a link")
    page.goto(f"/?a={PARAGRAPH}&b=cat&method=walk&walk.links=sideways")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("alert")).to_be_focused()


def test_a_sense_can_be_cleared_and_an_unused_context_is_named(page):
    page.goto("/?a=mouse&b=tiger&sense_a=Computer+mouse&method=esa")
    expect(page.locator(".sense.side-b")).to_contain_text("ESA reads the words")
    expect(page.get_by_text("No one article has this name")).to_have_count(0)
    page.get_by_role("button", name="Clear choice").click()
    page.wait_for_url("**/?a=mouse&b=tiger&method=esa")
    page.get_by_label("Context for mouse").fill("the zzqxv")
    page.keyboard.press("Enter")
    expect(page.locator(".sense.side-a")).to_contain_text("The context was not used: it adds no word")
    page.get_by_role("button", name="Clear context").click()
    page.wait_for_url("**/?a=mouse&b=tiger&method=esa")


def test_settings_show_their_defaults_and_unfold_at_a_wrong_value(page):
    page.goto("/?a=tiger&b=lion&method=walk")
    page.get_by_text("Settings", exact=True).click()
    chance = page.get_by_role("spinbutton", name="Return probability")
    expect(chance).to_have_attribute("placeholder", "0.5 (default)")
    page.get_by_role("combobox", name="Preset").select_option("dictionary")
    expect(chance).to_have_attribute("placeholder", "0.15 (default)")
    expect(page.locator("[name='walk.start'] :checked")).to_have_text("dictionary (default)")
    chance.fill("7")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_role("button", name="Compare").click()
    expect(chance).to_be_focused()


def test_punctuation_and_stop_words_mean_nothing_and_are_no_typos(page):
    page.goto("/?a=...&b=the")
    expect(page.locator(".unknown")).to_contain_text(["only very common words or punctuation"] * 2)
    expect(page.locator(".unknown button")).to_have_count(0)


def test_no_line_of_a_label_is_clipped_or_painted_over(page):
    page.set_viewport_size(PHONE)
    page.goto("/?a=Internet+protocol+suite&b=Programming+language")
    graph, node = page.get_by_role("group", name="Link paths"), page.locator(".graph a.b")
    expect(node.locator(".label")).to_have_text(["Programming", "language"])
    strokes = node.locator("text").evaluate_all("all => all.map((text) => getComputedStyle(text).stroke)")
    assert [stroke == "none" for stroke in strokes] == [False, False, True, True]
    frame, label = graph.bounding_box(), node.bounding_box()
    assert label["y"] + label["height"] <= frame["y"] + frame["height"]
