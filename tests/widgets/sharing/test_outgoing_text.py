"""What leaves for a chat app or a file, and what a player is told."""

import json

import pytest

import woundlib
from site_assets.widgets.page.device import media_type
from site_assets.widgets.page.host import Tap
from site_assets.widgets.sharing.share_panel import Sharing
from tests.own.making import document, row, table
from tests.support.screen import Screen, parsed, words
from woundlib import WoundError
from woundlib.core.defusing import defused, defused_json
from woundlib.links.documents import file_text
from woundlib.party import Party, as_text, recap

LOUD = "@everyone **ouch**"
ADDRESSES = ["https://a.org/b_c_d#e~f", "(http://a.org/@me)", "www.a.org", "a.org/b_c", "me@a.org."]
SAMPLES = [
    LOUD,
    "1. a\n- b\n# c",
    "a@everyone :x: [a](https://b.c)",
    "https://a.org/@here*",
    "3.5%",
]


def is_quiet(text):
    return "ouch" in text and "@everyone" not in text and "**" not in text


def loud_rules():
    effects = [{"kind": "penalty", "amount": -1, "to": LOUD}, {"kind": "condition", "name": LOUD}]
    loud = table(row(1, *effects, name=LOUD, text=LOUD), title=LOUD)
    return woundlib.rule_set(document(loud) | {"name": LOUD})


def loud_party(note=LOUD):
    party = Party(LOUD)
    party.add(LOUD, loud_rules(), max_hp=6)
    party.set(party.members[0].id, note=note)
    party.act(party.members[0].id, "hit", damage=6)
    return party


def panel(link="https://a.org/#wb", text=""):
    screen = Screen("roller grot wound")
    widget = type("Holder", (), {"page": screen.page, "id": "w"})
    return screen, Sharing(widget, "Title", link, text)


def copied(text):
    screen, sharing = panel(text=text)
    sharing.handle(Tap("w", "share", "text"))
    return screen.clipboard


def test_nothing_that_a_group_wrote_leaves_live():
    party = loud_party()
    assert party.members[0].character.wounds
    for text in (as_text(party), recap(party), copied(str(party.last_result()))):
        assert is_quiet(text), text


def test_rules_copied_as_text_are_quiet_and_read_back_whole():
    text = file_text(loud_rules())
    assert is_quiet(copied(text))
    assert json.loads(copied(text)) == json.loads(text)


@pytest.mark.parametrize("address", ADDRESSES)
def test_an_address_works_in_a_note_and_not_in_a_name(address):
    party = loud_party(f"See {address} or {LOUD}")
    party.set(party.members[0].id, name=address)
    text = as_text(party)
    assert text.count(address) == 1
    assert f"Note: See {address} or" in text
    assert is_quiet(text)
    assert copied(text) == text


def test_an_address_hides_no_mention():
    assert copied("https://a.org/@everyone/**") == "https://a.org/%40everyone/%2A%2A"


def test_micropython_defuses_the_same(micropython):
    micropython.run(
        "from woundlib.core.defusing import defused, defused_json\n"
        "def in_a_note(text): return defused(text, keep_addresses=True)"
    )
    for text in SAMPLES + ADDRESSES:
        assert micropython.agree(defused, text) == defused(defused(text))
        assert micropython.call("in_a_note", text) == defused(text, keep_addresses=True)
        assert json.loads(micropython.agree(defused_json, json.dumps(text))) == text


@pytest.mark.parametrize(("length", "is_told"), [(1000, False), (1001, True), (2001, False)])
def test_a_link_that_signal_would_cut_comes_with_a_word(length, is_told):
    _, sharing = panel(link="x" * length)
    assert ("tap Read more" in words(parsed(sharing.view().text))) == is_told


def test_a_file_has_the_type_of_its_ending():
    names = ["a.md", "a.csv", "a.woundbook.json", "a.json.txt"]
    types = ["text/markdown", "text/csv", "application/json", "text/plain"]
    assert list(map(media_type, names)) == types


def test_a_face_that_a_die_lacks_is_refused_in_a_players_words():
    rules = document({"title": "Hurts", "dice": "1d100", "rows": [row(1, high=100)]})
    result = woundlib.begin(woundlib.character(rules, max_hp=1), "hit", damage=1, real_dice=True)
    with pytest.raises(WoundError) as refusal:
        result.answer("101")
    assert refusal.value.for_players() == "A d100 has no face “101”; use 1 to 100."


@pytest.mark.parametrize("key", ["tolerance", "discrete", "grot"])
def test_no_field_refuses_in_a_programs_words(key):
    rules = woundlib.rule_set(key)
    forms = [rules.fields, rules.choices] + [it.fields for it in [*rules.actions, *rules.rollers]]
    told = []
    for field in [field for form in forms for field in form]:
        for typed in ("zz", "left ar", "99999999"):
            try:
                field.read(typed)
            except WoundError as error:
                told.append(error.for_players())
    assert len(told) > 50
    assert [message for message in told if "_" in message or "`" in message] == []
