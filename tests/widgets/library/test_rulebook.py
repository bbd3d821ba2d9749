"""The documents that a device keeps."""

import subprocess
import sys

import pytest

import woundlib
from site_assets.widgets.library.rulebook import Rulebook
from site_assets.widgets.own.received_rules import accept, received_view
from tests.own.making import document, row, table
from tests.support.device import FakeDevice
from tests.support.screen import parsed, words
from woundlib import own


def rules(name, **credit):
    return woundlib.rule_set(document(table(row(1))) | {"name": name} | credit)


def test_two_tabs_keep_side_by_side():
    device = FakeDevice()
    one, other = Rulebook(device), Rulebook(FakeDevice(device.store))
    house = woundlib.rule_set(own.house_rules("grot", name="Grim"))
    accept(rules("Falls"), one)
    accept(house, other)
    other.keep(rules("Burns"))
    assert [one.name(key) for key in one.keys("own")] == ["Burns", "Falls"]
    assert [one.in_use(base) for base in ("own", "grot", "discrete")] == [
        rules("Falls").key,
        house.key,
        "",
    ]
    assert one.open(house.key).document == house.document


def test_an_edit_takes_the_place_of_its_document():
    book = Rulebook(FakeDevice())
    accept(rules("First"), book)
    book.keep_own(rules("Second"), rules("First").key)
    book.keep_own(rules("Third"), rules("Second").key)
    assert book.keys() == [book.in_use("own")] == [rules("Third").key]
    assert book.label(rules("Third").key).earlier == [rules("Second").key, rules("First").key]


def test_a_full_store_loses_nothing():
    device = FakeDevice()
    book = Rulebook(device)
    accept(rules("First"), book)
    before, device.store.full = dict(device.store), True
    for name in ("First", "Second"):
        with pytest.raises(woundlib.RefusedError, match="storage is full"):
            book.keep_own(rules(name), rules("First").key)
    assert device.store == before


def test_asking_what_is_in_use_loads_no_document_code():
    program = (
        "import sys, types; from site_assets.widgets.library.rulebook import Rulebook; "
        "Rulebook(types.SimpleNamespace(store={})).in_use('grot'); "
        "sys.exit('woundlib.own' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize(
    ("source", "links"), [("https://example.org/a", 1), ("javascript:alert(1)", 0), ("A book", 0)]
)
def test_an_offer_shows_credit_as_text(source, links):
    book = Rulebook(FakeDevice())
    accept(rules("Mine"), book)
    offer = parsed(received_view(rules("<i>Theirs</i>", source=source), book).whole())
    assert len(offer.select("a")) == links
    for part in ("<i>Theirs</i>", source, "Your own, Mine"):
        assert part in words(offer)
