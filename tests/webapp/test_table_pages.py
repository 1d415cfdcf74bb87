"""Typed and uploaded lists on /pairs and /matrix, in a browser."""

import io
import random
import re

import pytest
from playwright.sync_api import expect

from tests.spreadsheets import values_in, xlsx_of
from webapp import limits

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1366, "height": 768}
WESTERN = "a;b\ncafé;tea\n".encode("cp1252")


def choose(page, data, name="mine.csv", label="Pairs"):
    data = data.encode() if isinstance(data, str) else data
    page.get_by_label(f"{label}, from a file", exact=True).set_input_files(
        {"name": name, "mimeType": "", "buffer": data}
    )


def send(page):
    with page.expect_navigation():
        page.locator("button.primary").click()


def scored(page, column=1):
    return page.locator(f".scored td:nth-child({column})")


def saved(page, label):
    with page.expect_download() as download:
        page.get_by_text(label, exact=True).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def bulky(pair, size):
    """One pair with a note that cannot be compressed much."""
    return f"a,b,note\n{pair},x{random.Random(0).randbytes(size // 2).hex()}\n"


@pytest.fixture(params=[True, False], ids=["scripts", "no scripts"])
def any_page(request, browser, server):
    with browser.new_context(base_url=server, java_script_enabled=request.param) as context:
        yield context.new_page()


def test_unclear_columns_are_picked_from_the_first_rows(page):
    page.set_viewport_size(PHONE)
    page.goto("/pairs")
    choose(page, "Shop,Term,Partner\nnorth,car,bus\nsouth,cat,dog\n")
    send(page)
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    expect(page.locator(".preview")).to_contain_text("south")
    page.get_by_label("First term").select_option(label="2: Term")
    page.get_by_label("Second term").select_option(label="3: Partner")
    send(page)
    expect(scored(page)).to_have_text(["car", "cat"])
    expect(page.locator("section[data-outcome]")).to_be_focused()
    expect(scored(page).first).to_be_in_viewport()


def test_lines_that_could_be_rows_offer_their_columns(page):
    page.goto("/matrix?rows=1,cat%0A2,dog")
    page.get_by_label("Terms are in").select_option(label="2: cat")
    send(page)
    expect(page.locator(".heatmap tbody th")).to_have_text(["cat", "dog"])


def test_a_finger_reads_a_cell_before_it_opens_it(browser, server):
    with browser.new_context(base_url=server, has_touch=True, viewport=PHONE) as context:
        page = context.new_page()
        page.goto("/matrix?rows=cat%0Adog")
        page.locator(".heatmap tbody td").nth(1).tap()
        expect(page.locator(".readout")).to_contain_text("cat and dog: 0.")
        page.locator(".heatmap tbody td").nth(1).tap()
        expect(page.locator(".names")).to_contain_text("cat and dog")


def test_one_detected_column_can_be_changed(page):
    page.goto("/pairs?pairs=a,b,other%0Acar,bus,train")
    page.get_by_label("Second term").select_option("3")
    send(page)
    expect(scored(page, 2)).to_have_text(["train"])


def test_a_workbooks_sheet_is_chosen_and_comes_back_as_a_workbook(page, model):
    page.goto("/pairs")
    choose(page, xlsx_of(Notes=[["By", "me"]], Data=[["id", "a", "b"], [7, "cat", "dog"]]), "mine.xlsx")
    send(page)
    page.get_by_role("combobox", name="Sheet").select_option("Data")
    send(page)
    name, data = saved(page, "Download XLSX")
    assert name.endswith(".xlsx")
    assert values_in(data)[1] == [7, "cat", "dog", round(model.compare("cat", "dog").score, 4)]


def test_decimal_commas_sort_as_numbers(page):
    prices = ["-10,1", "-2,5", "0,125", "0,5", "7,35", "1.234,5", "n/a"]
    page.goto("/pairs")
    choose(page, "a;b;Preis\n" + "".join(f"cat;dog;{prices[at]}\n" for at in (3, 6, 0, 5, 2, 4, 1)), "p.csv")
    send(page)
    page.get_by_role("button", name="Preis").click()
    expect(scored(page, 3)).to_have_text(prices)


def test_a_refused_file_leaves_the_typed_list(any_page):
    page = any_page
    page.goto("/pairs")
    page.get_by_label("Pairs", exact=True).fill("cat,dog")
    for data, cause in [(b"%PDF-1.7", "is a PDF"), (b"x" * (limits.BODY_BYTES + 1), "is over 8 MiB")]:
        choose(page, data)
        page.locator("button.primary").click()
        expect(page.get_by_role("alert")).to_contain_text(f"mine.csv {cause}")
        expect(page.get_by_label("Pairs", exact=True)).to_have_value("cat,dog")
    page.get_by_label("the text above").check()
    send(page)
    expect(scored(page)).to_have_text(["cat"])


def test_a_file_waits_for_its_encoding_which_the_next_does_not_get(any_page):
    page = any_page
    page.goto("/pairs?pairs=old,list")
    choose(page, WESTERN)
    send(page)
    expect(page.get_by_role("alert")).to_contain_text("set “Encoding”")
    page.get_by_label("Encoding").select_option("cp1252")
    page.get_by_label("Delimiter").select_option("semicolon")
    send(page)
    expect(scored(page)).to_have_text(["café"])

    choose(page, "a,b\nZürich,city\n", "next.csv")
    send(page)
    expect(scored(page)).to_have_text(["Zürich"])
    expect(page.locator("#outcome")).to_contain_text("From next.csv")

    page.get_by_label("Pairs", exact=True).fill("new;list")
    send(page)
    expect(scored(page)).to_have_text(["new"])
    expect(page.locator("#outcome")).not_to_contain_text("next.csv")


def test_a_setting_chosen_ahead_of_its_file_holds(page):
    page.goto("/pairs")
    page.get_by_text("How the list is laid out").click()
    page.get_by_label("Encoding").select_option("cp1252")
    choose(page, WESTERN)
    send(page)
    expect(scored(page)).to_have_text(["café"])


def test_two_lists_have_their_own_layouts(page):
    page.goto("/matrix")
    choose(page, "Tier\ncat\ndog\n", label="Terms")
    page.get_by_text("How the list is laid out").first.click()
    page.get_by_label("Header").first.select_option("yes")
    page.get_by_label("Against other terms", exact=True).fill("milk\nbread")
    send(page)
    expect(page.get_by_role("heading", name="2 terms by 2")).to_be_visible()


def test_one_large_file_can_follow_another(page):
    page.goto("/pairs")
    for pair in ("cat,dog", "car,bus"):
        choose(page, f"a,b,note\n{pair},{'x' * 4_700_000}")
        send(page)
        expect(scored(page)).to_have_text([pair[:3]])


@pytest.mark.parametrize("size", [10, 10_000], ids=["in the address", "too long for it"])
def test_the_download_is_the_table_on_screen(page, model, size):
    page.goto("/pairs")
    page.get_by_label("Pairs", exact=True).fill(bulky("cat,dog", size))
    send(page)
    page.get_by_label("Pairs", exact=True).fill("car,bus")
    page.locator("select[name=method]").select_option("esa")
    choose(page, "fig,oak")
    row = saved(page, "Download CSV")[1].decode().splitlines()[1]
    assert re.fullmatch(rf"cat,dog,\w+,{model.compare('cat', 'dog').score:.4f}", row)


def test_sixty_terms_fit_a_laptop_with_their_readout(page):
    page.set_viewport_size(LAPTOP)
    page.goto("/matrix")
    page.get_by_label("Terms", exact=True).fill("\n".join(f"wild animal number {n}" for n in range(60)))
    send(page)
    corner = page.locator(".heatmap tbody tr:first-child td:last-child")
    expect(corner).to_be_in_viewport(ratio=1)
    corner.hover()
    expect(page.locator(".readout")).to_contain_text(" and ")
    expect(page.locator(".readout")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_text("the best 25 of 1,770 pairs")).to_be_visible()
    expect(page.get_by_text("Scroll sideways")).to_be_hidden()
    page.set_viewport_size(PHONE)
    expect(page.get_by_text("Scroll sideways for all 60 columns")).to_be_visible()


def test_terms_on_one_line_can_be_split(page):
    page.goto("/matrix?rows=cat,+dog,+ice+cream")
    expect(page.get_by_text("one line, and so one term")).to_be_visible()
    page.get_by_role("link", name="Split it into 3 terms").click()
    expect(page.get_by_role("heading", name="3 terms by 3")).to_be_visible()


def test_the_score_stays_in_sight_on_a_phone(page):
    page.set_viewport_size(PHONE)
    page.goto("/pairs?pairs=a,b" + ",Remarks" * 5 + "%0Acat,dog" + ",unbreakable" * 5)
    expect(page.locator("td.score")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_bad_setting_comes_into_view(page):
    page.set_viewport_size(PHONE)
    page.goto("/matrix?rows=cat%0Adog&method=walk&walk.links=sideways")
    expect(page.get_by_role("alert")).to_be_focused()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.9)


def test_a_form_past_its_limit_is_still_a_form(client):
    response = client.post("/pairs", data={"pairs": (io.BytesIO(bytes(limits.FORM_BYTES)), "vast.csv")})
    assert response.status_code == 413
    assert "<textarea" in response.text


@pytest.mark.parametrize(
    "fields", [{"pairs_file": "eJw"}, {"pairs_file": "é"}, {"pairs": "x", "pairs_state": "[1"}]
)
def test_a_mangled_address_is_refused(client, fields):
    assert client.get("/pairs", query_string=fields).status_code == 400
