"""Characters and parties as links, codes, text and paper, and on the rule pages."""

import io
import random

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.tracker import Tracker
from tests.support.parties import brin, hurt_brin, ox, party_of, zed
from woundlib.links import link_to
from woundlib.party import as_text, read_backup

NO_SHARING = "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
SHARING = """
navigator.share = async ({ url }) => { window.sent = url; };
navigator.clipboard.writeText = async (text) => { window.copied = text; };
"""


def fragment_of(link):
    return link[link.index("#") :]


def noise(letters):
    """Text that no compression shortens."""
    return random.Random(0).randbytes(letters // 2).hex()


def test_a_character_goes_by_qr_code_to_a_fresh_profile(tracker, new_page, site_url):
    tracker.open(party_of(Brin=hurt_brin())).menu("Brin", "Share this character")
    tracker.tap("QR code")
    code = tracker.root.get_by_role("img", name="QR code of the link")
    assert tracker.in_view(code)
    link = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text
    assert link.startswith(f"{site_url}party/#")

    other = Tracker(new_page(), site_url).open(fragment=fragment_of(link) + ").")
    expect(other.panel).to_contain_text("Severe injury, left arm (84 days left)")
    assert other.in_view(other.panel.get_by_role("heading").first)
    assert other.stored() == {}
    other.tap("Add to Our party")
    assert other.saved("Brin").dump() == hurt_brin().dump()
    assert "#" not in other.page.url


def test_a_party_link_is_added_and_later_updates_it(tracker):
    party = party_of("Reds", Brin=hurt_brin(), Ox=ox(), Zed=zed())
    tracker.open(fragment=fragment_of(link_to(party)))
    expect(tracker.panel).to_contain_text("Reds, 3 characters")
    assert tracker.stored() == {}
    tracker.tap("Add this party")
    assert tracker.names() == ["Brin", "Ox", "Zed"]

    party.remove(party.members[2].id)
    tracker.page.goto(link_to(party)[:-5])
    expect(tracker.error).to_contain_text("cut short")
    expect(tracker.panel).to_have_count(0)
    tracker.page.goto(link_to(party))
    expect(tracker.panel).to_contain_text("Zed: Is removed.")
    tracker.tap("Update my copy")
    assert [saved.dump() for saved in tracker.saved_parties()] == [party.dump()]


def test_the_share_sheet_and_the_clipboard_get_the_link_and_the_text(tracker, site_url):
    party = party_of(**{"@everyone **Brin**": hurt_brin()})
    tracker.page.add_init_script(SHARING)
    tracker.open(party).tap("Share", "Send…", "Copy link")
    sent, copied = tracker.page.evaluate("[sent, copied]")
    assert sent == copied == tracker.field("Link").input_value()
    assert sent.startswith(f"{site_url}party/#")
    tracker.tap("Copy as text")
    expect(tracker.panel).to_contain_text("Copied.")
    assert tracker.page.evaluate("copied") == as_text(party)


def test_with_no_clipboard_or_share_sheet_the_text_is_there_to_select(tracker):
    party = party_of(Brin=hurt_brin())
    tracker.page.add_init_script(NO_SHARING)
    tracker.open(party).tap("Share", "Copy as text")
    expect(tracker.button("Send…")).to_have_count(0)
    expect(tracker.panel).to_contain_text("will not copy it")
    expect(tracker.field("Text")).to_have_value(as_text(party))


def test_what_is_too_long_for_a_code_or_a_chat_is_offered_as_a_file(tracker):
    party = party_of(Brin=brin(), Ox=ox())
    notes = noise(4000)
    party.set(party.members[0].id, note=notes[:1200])
    party.set(party.members[1].id, note=notes[2000:])
    tracker.open(party).menu("Brin", "Share this character")
    tracker.tap("QR code")
    expect(tracker.panel).to_contain_text("too long for a QR code")
    (alone,) = read_backup(tracker.download("Save as a file"))
    assert [member.dump() for member in alone.members] == [party.members[0].dump()]

    tracker.tap("Share")
    expect(tracker.panel).to_contain_text("too long for a chat message")
    (whole,) = read_backup(tracker.download("Save as a file"))
    assert whole.dump() == party.dump()


def test_a_roll_in_the_party_opens_on_its_rule_page(tracker, visit, new_page):
    tracker.open(party_of(Brin=brin())).hit("Brin", 17)
    told = tracker.card("Brin").locator(".wb-result").text_content()
    tracker.tap("Share this roll")
    page = visit(tracker.field("Link").input_value(), new_page())
    expect(page.locator("article [role=status]").first).to_have_text("Brin" + told)


def test_a_rule_page_rolls_for_a_member_and_applies_the_result(tracker, visit):
    page = tracker.open(party_of(Ox=ox(), **{"<b>Brin": brin(hp=5)})).page
    visit("discrete/")
    roller = page.locator("#roller-discrete-hit")
    roller.locator("summary").first.click()
    expect(roller.get_by_label("Roll for").locator("option")).to_have_text(
        ["<b>Brin", "Hob, a sample"]
    )
    roller.get_by_label("Roll for").select_option(label="<b>Brin")
    roller.locator("[name=damage]").fill("6")
    roller.get_by_role("button", name="Take the blow").click()
    assert tracker.saved("<b>Brin").hp == 5
    headline = roller.locator(".wb-headline").inner_text()
    roller.get_by_role("button", name="Apply to <b>Brin").click()
    expect(roller.get_by_role("button", name="Apply to")).to_have_count(0)

    visit("party/")
    expect(tracker.news).to_contain_text(headline)
    expect(tracker.hp("<b>Brin")).to_have_text("−1")


def test_the_party_prints_as_sheets_with_no_controls(tracker):
    tracker.page.add_init_script("print = () => window.printed = true")
    tracker.open(party_of(Brin=hurt_brin(), Zed=zed())).tap("Next round")
    tracker.tap("Share", "Print the sheets")
    assert tracker.page.evaluate("window.printed")
    tracker.page.emulate_media(media="print")
    expect(tracker.root.locator("button:visible, input:visible")).to_have_text(
        ["Our party", "Brin", "Zed"]
    )
    sheet = tracker.card("Brin").inner_text()
    for part in ("−2 / 16", "Bleeding", "Severe injury, left arm", "84 days left", "CON 12"):
        assert part in sheet
    assert "→" not in sheet
