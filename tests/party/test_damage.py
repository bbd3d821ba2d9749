"""Damaged links, backups and saves are treated alike on both interpreters, and never crash."""

import json
import random
from pathlib import Path

import pytest

from tests.party import damaged
from tests.party.test_backup import places
from woundlib import InputError, act
from woundlib.links import envelope, link_to
from woundlib.party import Shelf, read_backup, write_backup

JUNK = (None, True, -1, 999_999_999, 10**30, "", "x", [], [[]], {}, {"a": 1})


@pytest.fixture
def on_both(micropython):
    micropython.run(Path(damaged.__file__))

    def on_both(function, *arguments):
        expected = getattr(damaged, function)(*arguments)
        assert micropython.call(function, *arguments) == expected
        assert False in expected
        return expected

    return on_both


def mangled(text, letters, rng):
    at = rng.randrange(len(text))
    return text[:at] + rng.choice(("", rng.choice(letters))) + text[at + rng.choice((0, 1, 999)) :]


def with_junk(text, rng):
    saved = json.loads(text)
    parent, key = rng.choice(list(places(saved)))
    parent[key] = rng.choice(JUNK)
    return json.dumps(saved)


def test_links_that_are_damaged_under_a_sound_checksum(on_both, party):
    rng, roll = random.Random(1), act(party.members[1].character, "hit", damage=17, seed=1)
    links = ["#wb1mQlVvU3gMcwUgD42"]
    for thing in (party, party.members[0], roll):
        signed = envelope.find(link_to(thing))[:-6]
        bodies = [signed[:4] + mangled(signed[4:], "AZaz09", rng) for _ in range(80)]
        links += ["#" + body + envelope._checksum(body) for body in bodies]
    assert not on_both("links_open", links)[0]


def test_backups_and_saves_with_junk_in_them(on_both, party, brin):
    rng, store = random.Random(2), {}
    party.act(brin, "hit", damage=17)
    Shelf(store).save(party)
    ((key, save),) = store.items()
    on_both("backups_open", [with_junk(write_backup([party]), rng) for _ in range(60)])
    on_both("saves_open", key, [with_junk(save, rng) for _ in range(100)])


@pytest.mark.parametrize(
    "message", ["```JSON\n%s\n```", "Here {it} is:\n%s\nEnjoy :}", "Zoë said\n```\n%s```\nok"]
)
@pytest.mark.parametrize("form", [str, str.encode])
def test_a_backup_is_read_whatever_surrounds_it(party, message, form):
    assert read_backup(form(message % write_backup([party]))) == [party]


def test_broken_json_is_placed():
    with pytest.raises(InputError, match="line 2 column 8"):
        read_backup('Here:\n{"format": "woundbook",\n  "é": oops}')


def test_a_list_of_faults_is_cut_short(party):
    saved = json.loads(write_backup([party]))
    saved["parties"][0]["log"] = [{str(n): n for n in range(99)}] * 999
    with pytest.raises(InputError) as caught:
        read_backup(json.dumps(saved))
    assert len("".join(caught.value.faults)) < 3000


@pytest.mark.parametrize(
    ("key", "junk", "why"), [("done", 999_999_999, "out of range"), ("kind", "\ud800", "broken")]
)
def test_an_absurd_event_in_a_save_is_refused(party, brin, key, junk, why):
    store = {}
    party.act(brin, "hit", damage=17)
    Shelf(store).save(party)
    saved = json.loads(store[f"party.{party.id}"])
    saved["parties"][0]["tasks"][0][key] = junk
    assert why in Shelf({f"party.{party.id}": json.dumps(saved)}).unreadable[0].why


def test_a_wound_of_absurd_length_is_refused(party):
    saved = json.loads(write_backup([party]))
    wound = {"location": "head", "severity": "severe", "days_left": 999_999_999}
    saved["parties"][0]["members"][1]["character"]["wounds"] = [wound]
    with pytest.raises(InputError, match=r"Days left.*out of range"):
        read_backup(json.dumps(saved))
