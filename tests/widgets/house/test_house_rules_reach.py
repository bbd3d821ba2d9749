"""House rules beyond their own page: the reader's character, a comparison, and a sheet."""

import json
import random

import pytest

from tests.support.screen import ROOT
from tests.widgets.comparison.test_comparing import odds_after
from tests.widgets.house.house_screen import HouseScreen
from woundlib.links import envelope, link_to, open_link
from woundlib.own import house_rules

DIE = "Severity die for most attacks"
GRIM = house_rules("discrete", name="Grim", numbers={"severity_die": 4, "severe_up_to": 3})
CHARTS = "#odds-compare-numbers"
# A sheet has a slot that holds only an address.
pytestmark = pytest.mark.filterwarnings("ignore::bs4.MarkupResemblesLocatorWarning")


def odds_page(**options):
    return HouseScreen("::: odds compare", "tolerance discrete grot", **options)


def under(document, screen):
    return screen.paste_address(link_to(document, ROOT)).tap("Keep and use")


def shared(screen):
    return "#" + envelope.find(screen.fill("Damage roll", "1d4").tap("Share").value("Link"))


def test_what_was_typed_under_house_rules_survives_switching_them_on_another_page():
    screen = HouseScreen().change(DIE, 12).fill("CON", 7).fill("Damage past 0 HP", 5)
    for switch in ("As written", "House rules on"):
        odds_page(store=screen.store).tap(switch)
        screen.reload()
        assert (screen.value("CON"), screen.value("Damage past 0 HP")) == ("7", "5")
    assert screen.tap("As written").reload().value("CON") == "7"


def test_what_was_typed_as_written_survives_house_rules_that_arrive_on_another_page():
    screen = HouseScreen().fill("CON", 7).fill("Severity die", 10)
    under(GRIM, odds_page(store=screen.store))
    assert (screen.reload().value("CON"), screen.value("Severity die")) == ("7", "4")
    assert "d4" in screen.tap("Roll a wound").text("#roller-discrete-wound-result")


def test_a_reset_character_stays_reset_under_other_rules():
    screen = HouseScreen().fill("CON", 7).change(DIE, 12).tap("Reset the sample character")
    odds_page(store=screen.store).tap("As written")
    assert screen.reload().value("CON") == "12"


@pytest.mark.parametrize("is_on", [True, False])
def test_a_character_that_release_1_1_kept_with_house_rules_is_found(is_on):
    screen = under(GRIM, HouseScreen())
    key = screen.in_use().key
    if not is_on:
        screen.tap("As written")
    screen.store.pop("typed.discrete")
    screen.store["page.discrete"] = json.dumps({"character": {"con": "12"}})
    screen.store[f"page.{key}"] = json.dumps({"character": {"con": "7"}})
    assert screen.reload().value("CON") == "7"


def test_a_shared_comparison_brings_its_house_rules_and_keeps_none():
    sender = under(GRIM, odds_page())
    other = odds_page(fragment=shared(sender))
    assert other.text(CHARTS) == sender.text(CHARTS)
    assert "Grim" in other.text(CHARTS)
    assert not other.page.house_rules()
    assert open_link(other.document.select_one("#odds-compare-linked a")["href"]).name == "Grim"
    assert "Grim" in odds_page(fragment=shared(other)).text(CHARTS)
    assert "Grim" not in other.tap("Leave out Grim").reload().text()


def test_the_senders_own_address_follows_their_switch():
    sender = under(GRIM, odds_page())
    shared(sender)
    assert "came with this link" not in sender.reload().text()
    assert "Grim" not in sender.tap("As written").reload().text(CHARTS)


def test_a_shared_comparison_stands_beside_the_readers_own_house_rules():
    mine = under(house_rules("discrete", name="Mine", numbers={"severity_die": 12}), odds_page())
    numbers = mine.paste_address(shared(under(GRIM, odds_page()))).text(CHARTS)
    assert numbers.index("Mine") < numbers.index("Grim") < numbers.index("GROT")
    assert mine.in_use().name == "Mine"


@pytest.mark.parametrize("rules", ["grot", [3], [{"format": "woundbook-rules"}]])
def test_a_comparison_with_damaged_rules_is_refused(rules):
    screen = odds_page(fragment="#" + envelope.write("c", {"rules": rules}))
    assert "link" in screen.text("#odds-compare-error")


class Sheet(HouseScreen):
    coded = None

    def __init__(self, **options):
        super().__init__("::: sheet grot\n\n{{ grot.wound_17 }}", "grot", **options)

    def qr_code(self, text, then):
        self.coded = text
        super().qr_code(text, then)


def wordy(letters):
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=letters)) for _ in range(4)]
    rows = {str(row): {"text": text} for row, text in enumerate(words, 1)}
    return house_rules("grot", rows={"wound": rows | {"17": {"name": "Gusher"}}})


@pytest.mark.parametrize(("letters", "size"), [(5, []), (90, ["wb-larger"]), (600, ["wb-largest"])])
def test_a_sheets_code_opens_its_house_rules(letters, size):
    sheet = under(wordy(letters), Sheet()).reload()
    assert open_link(sheet.coded) == sheet.in_use("grot")
    assert sheet.document.select_one("#sheet-grot [role=img]")["class"] == size
    assert sheet.prose() == "Gusher (was Wet Mess)"
    assert sheet.tap("As written").coded == f"{ROOT}grot/"


def test_a_sheet_whose_rules_no_code_can_hold_has_none_and_says_so():
    sheet = under(wordy(2000), Sheet())
    assert not sheet.document.select("#sheet-grot [role=img]")
    assert "too long for a QR code" in sheet.text()


def test_a_shared_comparison_brings_an_own_table_and_the_chance_of_its_save():
    sender = odds_after("Grave\n1-3 Bruised\n4-6 Save or die.")
    sender.fill("Chance to pass a save", 75)
    other = odds_page(fragment=shared(sender))
    assert other.value("Chance to pass a save") == "75"
    assert "Grave" in other.text(CHARTS)
    assert other.text(CHARTS) == sender.text(CHARTS)


def test_a_tab_that_slept_through_a_switch_does_not_put_its_sample_back():
    asleep = HouseScreen().change(DIE, 12)
    HouseScreen(store=asleep.store).fill("CON", 7).tap("As written")
    asleep.page.storage_changed()
    assert asleep.rest().reload().value("CON") == "7"
