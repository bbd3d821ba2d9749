"""Foes' numbers and notes, and hidden foes, never leave the GM's phone."""

import pytest

from tests.live.evening import fight, up
from woundlib import RefusedError
from woundlib.links import link_to, open_link
from woundlib.live import round_text as players_round_text
from woundlib.live import wire
from woundlib.party import write_backup
from woundlib.party.texts import round_text


def all_that_was_said(world):
    assembly = wire.Assembly()
    return repr([assembly.add(wire.Piece(text), 0) for _, _, text in world.relay.posted])


def test_no_message_and_no_players_phone_has_a_foes_hp_or_a_hidden_foe(world):
    wyn, gm = world.join("Wyn"), world.gm
    gm.tap(lambda party: party.add_foes("lurker, 7351 hp", hidden=True))
    fight(world, "ogre, 9473 hp")
    id_, ogre, lurker = wyn.session.member, gm.named("Ogre").id, gm.named("Lurker").id
    for change in (
        lambda party: party.set(ogre, note="fears fire"),
        lambda party: party.hit([ogre, id_], 2),
        lambda party: party.hit(ogre, 1234),
        lambda party: party.add_ailment(id_, "Webbed", until="start", turn_of=lurker),
        lambda party: party.give_turn(lurker),
        lambda party: party.hit(id_, 3),
        lambda party: party.add_ailment(id_, "Poisoned", days=2),
        lambda party: party.reorder(lurker, 0),
        lambda party: party.move("round"),
        lambda party: party.undo(),
    ):
        gm.tap(change)
        world.run(10)
    assert (up(wyn), gm.party.whose_turn.name) == ([], "Lurker")
    world.relay.kept = []
    late = world.join("Ox")
    world.must_agree()
    assert [(it.name, it.health) for it in late.session.view().rows if it.foe] == [("Ogre", "hurt")]
    shared = [all_that_was_said(world), repr(wyn.store), repr(late.store), round_text(gm.party)]
    shared.append(write_backup([open_link(link_to(gm.party))]))
    for text in shared:
        assert "Poisoned" in text
        for secret in ("9473", "9471", "8237", "7351", "fears", "Lurker"):
            assert secret not in text, text[text.find(secret) - 200 :][:300]


def test_a_foe_can_be_shown_and_hidden_again_and_that_can_be_undone(world):
    wyn, gm = world.join("Wyn"), world.gm
    fight(world)
    for change, foes in (
        (lambda party: party.hide(gm.named("Ogre").id), []),
        (lambda party: party.undo(), ["unhurt"]),
        (lambda party: party.hit(gm.named("Ogre").id, 59), ["down"]),
    ):
        gm.tap(change)
        gm.reload()
        world.run(10)
        assert [row.health for row in wyn.session.view().rows if row.foe] == foes
    assert "Hidden from the players." in str(gm.party.log[-3])
    with pytest.raises(RefusedError, match="Only a foe"):
        gm.party.hide(wyn.session.member)


def test_the_round_is_the_same_text_on_every_phone_and_pings_nobody(world):
    wyn, gm = world.join("Wyn"), world.gm
    fight(world)
    gm.tap(lambda party: party.hit([gm.named("Ogre").id, wyn.session.member], 4))
    gm.tap(lambda party: party.add_ailment(wyn.session.member, "Limp", days=2))
    world.run(10)
    assert round_text(gm.party).splitlines() == [
        "The Ashen Hand, round 1",
        "▶ Ox (up now): HP 30 of 30.",
        "• Brin: HP 8 of 8.",
        "• Ogre: hurt.",
        "• Zed: HP 20 of 20.",
        "• Wyn: HP 26 of 30. Limp (2 days left).",
    ]
    assert players_round_text(wyn.party, wyn.session.view()) == round_text(gm.party)
    gm.tap(lambda party: party.set(gm.named("Ogre").id, name="@everyone"))
    assert "@everyone" not in round_text(gm.party)
