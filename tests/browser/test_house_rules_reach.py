"""House rules leave the phone in a real browser: on paper, and in a comparison's link."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_house_rules import GRIM, keep, tap
from tests.widgets.house.test_house_rules_reach import wordy
from woundlib.links import open_link

A4 = {"width": 794, "height": 1123}


@pytest.mark.parametrize("letters", [90, 450])
def test_a_printed_code_opens_the_sheets_house_rules(new_page, letters):
    page, document = new_page(device_scale_factor=3, is_mobile=False), wordy(letters)
    keep(page, document)
    page.goto("grot/sheet/")
    code = page.get_by_role("img", name="QR code of these house rules")
    expect(code).to_be_visible()
    expect(page.locator("article")).to_contain_text("Each Gusher (was Wet Mess) takes")
    page.set_viewport_size(A4)
    page.emulate_media(media="print")
    scanned = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text
    assert open_link(scanned).document["rows"] == document["rows"]


def test_a_character_and_a_comparison_go_through_the_odds_page(page, new_page, visit):
    keep(page, GRIM)
    con = page.locator("#roller-discrete-wound").get_by_label("CON", exact=True)
    if not con.is_visible():
        page.locator("#roller-discrete-wound summary").first.tap()
    con.fill("7")
    con.blur()
    visit("odds/")
    tap(page, "Share")
    link = page.get_by_label("Link", exact=True).input_value(timeout=60_000)
    tap(page, "As written")
    expect(page.locator(".wb-house-on")).to_have_count(0)
    visit("discrete/")
    expect(con).to_have_value("7")
    fresh = new_page(color_scheme="dark")
    fresh.goto(link)
    expect(fresh.locator("#odds-compare-numbers")).to_contain_text("Grim", timeout=60_000)
    fresh.get_by_role("link", name="Read or keep these rules").tap()
    expect(fresh.get_by_role("button", name="Keep and use")).to_be_visible()


def test_a_sheet_says_when_no_code_can_hold_its_house_rules(page):
    keep(page, wordy(600))
    page.goto("grot/sheet/")
    expect(page.locator(".wb-sheet")).to_contain_text("too long for a QR code")
