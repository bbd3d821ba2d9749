"""Adding a table's characters, and keeping their story."""

from playwright.sync_api import expect

from site_assets.widgets.library.rulebook import Rulebook
from tests.own.making import document, row, table
from tests.support.device import FakeDevice
from tests.support.parties import ox, party_of
from woundlib import rule_set


def test_a_character_is_added_under_a_document_that_the_device_keeps(tracker):
    device, rules = FakeDevice({}), rule_set(document(table(row(1), row(2))))
    Rulebook(device).keep(rules)
    tracker.open(stored=device.store).tap("Add character")
    tracker.fill(name="Ash", max_hp=5, rules=rules.key)
    expect(tracker.field("Level")).to_have_count(0)
    tracker.tap("Add to the party")
    tracker.hit("Ash", 5)
    tracker.reload().open_card("Ash")
    tracker.tap("History: Ash")
    expect(tracker.panel).to_contain_text("Day 1 Row")


def test_a_wound_in_the_gms_words_gets_its_cause_and_reaches_the_recap(tracker):
    tracker.open(party_of(Ox=ox())).menu("Ox", "Wound in your own words")
    tracker.fill(text="Cracked rib", length=1, unit="weeks")
    tracker.tap("Add it")
    tracker.open_card("Ox")
    tracker.tap("History: Ox", "Add a cause: Cracked rib")
    tracker.fill(cause="A mule")
    tracker.field("Cause").press("Enter")
    tracker.tap("Rest", "A week")
    tracker.reload().tap("Recap")
    told = tracker.field("The recap").input_value()
    assert told.endswith("• Day 1: Cracked rib (A mule)\n• Day 7: Healed: Cracked rib")
