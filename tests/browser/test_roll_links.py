"""Links to a roll: making them, sharing them and opening them."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import woundlib
from tests.browser.rolling import roll_button
from tests.browser.rule_page import RulePage, in_view, words_of
from tests.support.parties import party_of
from woundlib.links import envelope, link_to
from woundlib.links.rolls import roll_fragment

LONGEST_FRAGMENT = 120
# For each rule set: a changed blow and character, and a switch with its other setting.
CHANGES = {
    "tolerance": (
        {"overflow": "3d8+2", "type": "piercing", "who_con": 18, "who_base_fort": 9}
        | {"who_racial_hd": 3, "who_fort": 13, "who_ferocity": True},
        {"racial_dice_add_tolerance": False, "stabilise": "fort"},
    ),
    "discrete": (
        {"overflow": 5, "die": 6, "who_con": 17, "who_max_hp": 48},
        {"natural_20_injures": False, "torso_hinders_recovery": False},
    ),
    "grot": (
        {"damage": 14, "critical": True, "who_hp": 9, "who_max_hp": 41, "who_hit_dice": 7}
        | {"who_str": 15, "who_dex": 8, "who_con": 16, "who_cha": 13},
        {"doomed_pool": "extra_die"},
    ),
}
FORM_VALUES = """(root) => [...root.querySelectorAll("form [name]")].map(
  (control) => [control.name, control.type === "checkbox" ? control.checked : control.value])"""


def inputs_shown(book):
    return book.main.root.evaluate(FORM_VALUES) + book.settings.evaluate(FORM_VALUES)


@pytest.mark.parametrize("rules", CHANGES)
def test_a_link_shows_the_same_roll_in_a_fresh_profile(new_page, rules):
    inputs, switches = CHANGES[rules]
    sender = RulePage(new_page(), rules).open()
    entries = sender.page.evaluate("history.length")
    for name, value in switches.items():
        control = sender.settings.locator(f"[name={name}]")
        control.select_option(value) if value else control.uncheck()
    sender.main.fill(**inputs)
    for _ in range(5):
        words = sender.main.roll()
        assert len(sender.fragment()) <= LONGEST_FRAGMENT
    assert sender.linked().character.switches == switches
    assert sender.page.evaluate("history.length") == entries

    reader = RulePage(new_page(), rules, seed=2).open(sender.address())
    assert reader.main.words() == words
    assert inputs_shown(reader) == inputs_shown(sender)
    assert reader.marked_rows() == sender.marked_rows()
    assert in_view(reader.main.status.locator(".wb-headline"))
    assert sender.stored()
    assert reader.stored() == {}


def test_an_anchor_followed_just_after_a_roll_keeps_the_address(page):
    book = RulePage(page, "grot").open()
    roll_button(page).evaluate("(button) => { button.click(); location.hash = 'deathclock'; }")
    assert book.fragment() == "deathclock"


def test_an_edit_just_after_a_roll_takes_its_link_out_of_the_address(page):
    book = RulePage(page, "grot").open()
    roll_button(page).evaluate(
        """(button) => {
          button.click();
          button.form.damage.value = 7;
          button.form.damage.dispatchEvent(new Event("change", { bubbles: true }));
        }"""
    )
    assert book.main.words()
    assert book.fragment() == ""


def test_reload_and_back_show_the_same_dice_and_keep_the_readers_place(page):
    book = RulePage(page, "grot").open()
    words = book.main.roll()
    assert book.reload().main.words() == words
    assert not page.get_by_role("button", name="Use my own").count()

    link = page.locator("article li a[href='#deathclock']").last
    link.tap()
    assert in_view(page.locator("#deathclock"))
    page.evaluate("void (window.back = new Promise((done) => (onhashchange = () => done())))")
    page.go_back()
    page.evaluate("back")
    assert book.main.words() == words
    expect(link).to_be_in_viewport()

    page.get_by_role("link", name="one sheet to print").tap()
    page.wait_for_url("**/grot/sheet/")
    page.go_back()
    assert book.ready().main.words() == words

    page.goto("grot/#row-wound-12")
    expect(page.locator("#row-wound-12")).to_be_in_viewport(ratio=0.9)
    expect(book.main.error).to_be_empty()


def test_a_link_finds_its_roller_from_the_wrong_page_and_through_chat(page, site_url):
    result = woundlib.roll("grot", "sleep", seed=1, unsafe=True)
    fragment = roll_fragment(result)
    book = RulePage(page, "grot")
    page.goto(f"tolerance/?utm_source=chat#{fragment}).")
    page.wait_for_url(f"{site_url}grot/#{fragment}")
    sleep = book.ready().roller("sleep")
    assert sleep.words() == words_of(result)
    expect(sleep.field("unsafe")).to_be_checked()
    expect(sleep.root.locator(".wb-stake")).to_be_visible()  # The odds arrive late, and take room.
    assert in_view(sleep.status)

    for seed, tail in enumerate([".", ")", "?fbclid=x_1", "&utm_medium=social", "%29"]):
        result = woundlib.roll("grot", seed=seed)
        book.follow(roll_fragment(result) + tail)
        assert book.main.words() == words_of(result)
        assert book.fragment() == roll_fragment(result)

    result = woundlib.act(result.call.who, "hit", seed=1, roll="2d6")
    book.follow(roll_fragment(result))
    assert book.main.words() == words_of(result)
    expect(book.main.root.get_by_text("Take damage, at HP 15 of 15.")).to_be_visible()

    (mungo,) = party_of(Mungo=result.character).members
    fragment = link_to(mungo).partition("#")[2]
    book.follow_away(fragment, f"{site_url}party/#{fragment}")
    expect(page.locator("#tracker-panel")).to_contain_text("Mungo")


def test_a_link_that_cannot_be_trusted_says_why_and_shows_no_result(page):
    book = RulePage(page, "grot").open()
    fragment = roll_fragment(woundlib.roll("grot", seed=1))
    for damaged, complaint in [
        (fragment[:-7], "cut short or altered"),
        (fragment[:20] + fragment[20:].swapcase(), "cut short or altered"),
        (fragment.replace("wb3", "wb4"), "newer version"),
        (envelope.write("r", ["grot"]), "cut short or altered"),
        (envelope.write("z", []), "this copy of Woundbook lacks"),
    ]:
        book.follow(fragment)
        book.follow(damaged)
        expect(book.main.error).to_contain_text(complaint)
        assert in_view(book.main.error)
        assert (book.main.words(), book.marked_rows()) == ([], set())

    # The last item is a fingerprint of the outcome, which a corrected rule would change.
    *roll, fingerprint = envelope.read(fragment)[1]
    book.follow(envelope.write("r", [*roll, fingerprint + 1]))
    expect(book.main.error).to_be_empty()
    for part in ("rule has changed", "damage 6", "wound: d20 shows"):
        expect(book.main.status).to_contain_text(part)


def test_a_roll_is_shared_by_sheet_clipboard_or_qr_code(new_page):
    page = new_page(color_scheme="dark", permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async (data) => { window.sent = data; }")
    book = RulePage(page, "grot").open()
    main, requested = book.main, []
    page.on("request", lambda request: requested.append(request.url))
    words = main.roll()
    main.tap("Share")
    assert main.words() == words

    main.tap("Send…")
    assert page.evaluate("sent") == {"title": words[0], "url": book.address()}
    for button, copied in [("Copy link", book.address()), ("Copy as text", "\n".join(words))]:
        main.tap(button)
        expect(main.root.get_by_text("Copied.")).to_be_in_viewport()
        assert page.evaluate("navigator.clipboard.readText()") == copied

    assert not [url for url in requested if "/qr." in url]
    main.tap("QR code")
    expect(main.root.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    screen = Image.open(io.BytesIO(page.screenshot()))
    assert zxingcpp.read_barcode(screen).text == book.address()

    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject(new Error()))")
    main.tap("Copy link")
    expect(main.root.get_by_text("Select it below")).to_be_visible()
    expect(main.root.get_by_label("Link", exact=True)).to_have_value(book.address())
