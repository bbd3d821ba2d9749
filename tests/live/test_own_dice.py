"""The GM's blow asks a player's own phone for its dice, while the GM goes on."""

import pytest

from tests.live.evening import fight, up
from tests.live.long_evenings import finish_tasks


@pytest.fixture
def brin(world):
    brin = world.join("Brin", real_dice=True)
    world.wyn = world.join("Wyn")
    fight(world)
    world.gm.tap(lambda party: party.hit(brin.session.member, 9, cause="Ogre"))
    world.run(10)
    return brin


def test_her_phone_asks_and_the_wound_appears_on_every_phone(world, brin):
    id_ = brin.session.member
    assert (brin.party.task_of(id_).question.name, brin.named("Brin").character.hp) == (
        "location",
        8,
    )
    world.gm.tap(lambda party: party.next_turn())
    world.gm.tap(lambda party: party.hit(world.wyn.session.member, 3))
    brin.tap(lambda party: party.answer(1, id_))
    world.run(10)
    brin.reload()
    assert brin.party.task_of(id_).question.name == "severity"
    brin.tap(lambda party: finish_tasks(world, party))
    world.run(10)
    for phone in world.phones:
        (wound,) = phone.named("Brin").character.wounds
        assert phone.named("Brin").history[0].cause == "Ogre"
        assert (wound.location, up(phone)) == ("left_arm", ["Brin"])
        assert not phone.party.tasks
    world.must_agree()


def test_a_second_blow_and_a_round_wait_behind_the_question(world, brin):
    world.gm.tap(lambda party: party.hit([it.id for it in party.members[1:4]], "1d2"))
    world.gm.tap(lambda party: party.move("round"))
    world.run(10)
    assert world.wyn.named("Wyn").character.hp < 30
    assert (brin.named("Brin").character.hp, brin.session.view().round) == (8, 2)
    brin.tap(lambda party: finish_tasks(world, party))
    world.run(10)
    assert world.gm.named("Brin").character.hp <= -2
    world.must_agree()


def test_the_gm_can_answer_for_her_or_take_the_blow_back(world, brin):
    world.gm.tap(lambda party: party.carry_on(brin.session.member, phone_dice=True))
    world.run(10)
    assert brin.named("Brin").character.wounds
    assert not brin.party.tasks
    world.gm.tap(lambda party: party.undo())
    world.run(10)
    assert brin.party.task.question.name == "location"
    world.gm.tap(lambda party: party.undo())
    world.run(10)
    assert (brin.party.tasks, brin.named("Brin").character.hp) == ([], 8)
    world.must_agree()


def test_a_blow_that_needs_no_die_asks_nothing_and_phone_dice_are_rolled_at_once(world):
    brin = world.join("Brin", real_dice=True)
    world.gm.tap(lambda party: party.hit(brin.session.member, 1))
    assert (world.gm.named("Brin").character.hp, world.gm.party.tasks) == (7, [])
    brin.tap(lambda _: brin.session.sit(brin.session.member, real_dice=False))
    world.run(10)
    world.gm.tap(lambda party: party.hit(brin.session.member, 8))
    assert world.gm.named("Brin").character.wounds


def test_no_blow_waits_for_a_player_who_has_not_come_this_evening(world):
    brin = world.join("Brin", real_dice=True)
    world.phones.remove(brin)
    world.now += 14 * 86_400
    world.gm.reload()
    world.run(10)
    world.gm.tap(lambda party: party.hit(brin.session.member, 9))
    assert world.gm.named("Brin").character.wounds
