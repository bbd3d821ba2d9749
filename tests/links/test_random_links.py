"""Links round-trip, and spoilt ones give only clear errors, on both interpreters."""

import contextlib
import random
import string
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import woundlib
from tests.links import both_sides
from tests.support.evenings import random_event
from tests.support.fights import RULE_KEYS, random_fight, seeded
from woundlib.core.dice import dice_for
from woundlib.links import envelope, link_to, open_link
from woundlib.links.packing import pack, unpack
from woundlib.party import Party

JUNK = (None, True, -1, 10**12, "", "hit", "\x1b[2J", [], [[]], [None, None], {}, {"a": {}})


def random_things(rng):
    """Results of actions and rollers, a party and its members."""
    key = rng.choice(RULE_KEYS)
    things = woundlib.play(random_fight(key, rng, 6))
    for roller in rng.sample(woundlib.rule_set(key).rollers, 3):
        things.append(woundlib.roll(key, roller.name, seed=rng.randrange(1000)))
    party = Party(dice=dice_for(rng.random()))
    for _ in range(25):
        method, arguments, keywords = random_event(party, rng)
        with contextlib.suppress(woundlib.WoundError):
            getattr(party, method)(*arguments, **keywords)
    return [*things, party, *party.members]


def mistyped(link, rng):
    at = rng.randrange(link.index("#") + 1, len(link))
    other = rng.choice((string.ascii_letters + string.digits + "_ é").replace(link[at], ""))
    return rng.choice((link[:at], link[:at] + other + link[at + 1 :], link[:at] + link[at + 1 :]))


def forged(link, rng):
    """A link with a true checksum around a value with junk somewhere in it."""
    kind, value = envelope.read(link)
    parent, key = (whole := [value]), 0
    while isinstance(parent[key], list | dict) and parent[key] and rng.random() < 0.85:
        parent = parent[key]
        key = rng.choice(sorted(parent)) if isinstance(parent, dict) else rng.randrange(len(parent))
    parent[key] = rng.choice(JUNK)
    return envelope.write(kind, whole[0])


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**50), 2**50) | st.text(),
    lambda inner: st.lists(inner, max_size=20) | st.dictionaries(st.text(), inner, max_size=20),
    max_leaves=30,
)


@seeded(100)
@given(VALUES)
def test_any_json_value_packs_and_unpacks(value):
    assert unpack(pack(value)) == value


@seeded(300)
@given(st.binary(max_size=40))
def test_any_bytes_unpack_or_are_a_value_error(data):
    with contextlib.suppress(ValueError):
        value = unpack(data)
        assert unpack(pack(value)) == value


@seeded(30)
@given(st.randoms(use_true_random=True))
def test_links_round_trip(rng):
    for thing in random_things(rng):
        again = open_link(link_to(thing))
        if isinstance(thing, woundlib.Result):
            assert again.result.to_json() == thing.to_json()
        elif isinstance(thing, Party):
            assert (again.id, again.roster) == (thing.id, thing.roster.for_players())
        else:
            assert again.dump() == thing.dump()


@pytest.mark.parametrize("seed", range(3))
def test_both_interpreters_agree_on_good_mistyped_and_forged_links(micropython, seed):
    rng = random.Random(seed)
    micropython.run(Path(both_sides.__file__))
    for link in [link_to(thing) for _ in range(4) for thing in random_things(rng)]:
        spoilt = [mistyped(link, rng) for _ in range(4)]
        assert both_sides.opened(link)[1] == both_sides.without_recent_past(*envelope.read(link))
        assert {both_sides.opened(text)[0] for text in spoilt} == {"refused"}
        for text in [link, *spoilt, *(forged(link, rng) for _ in range(6))]:
            expected = both_sides.opened(text)
            assert "\x1b" not in str(expected[0])
            assert micropython.call("opened", text) == expected
