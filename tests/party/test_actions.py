"""One member's action: its questions, cancelling it, and undoing it."""

import pytest

import woundlib
from tests.party.playing import answer, last_lines, sheet
from woundlib import InputError, RefusedError


def test_nothing_changes_until_the_last_answer(party, brin):
    before = party.dump()
    party.act(brin, "hit", damage=19)
    answer(party, 1, 5)
    assert party.dump() == before
    party.answer(12)
    assert party.task is None
    assert last_lines(party) == [
        "HP 16 → −3.",
        "Location: d6 shows 1: Left arm.",
        "Severity: d10 shows 5: Damaged.",
        "Consciousness: d20 shows 12, needed 9 or less (CON 12, HP −3): out for 3 rounds.",
    ]


def test_cancelling_leaves_no_trace(party, brin):
    before, events = party.dump(), len(party.log)
    party.act(brin, "hit", damage=19)
    party.answer(6)
    party.cancel()
    assert (party.task, party.dump(), len(party.log)) == (None, before, events)


def test_the_damage_type_is_asked_only_once_there_is_a_wound(party, ox):
    party.act(ox, "hit", damage=19)
    assert party.task is None
    party.set(ox, hp=1)
    party.act(ox, "hit", damage=2)
    assert party.task.question.name == "type"


def test_a_bad_answer_keeps_the_question(party, brin):
    party.act(brin, "hit", damage=19)
    with pytest.raises(InputError, match="use 1 to 6"):
        party.answer(7)
    assert (party.task.question.name, party.task.answers) == ("location", [])


def test_a_real_die_can_be_taken_back_and_the_phones_cannot(party, brin, ox):
    party.act(brin, "hit", damage=19)
    party.answer(6)
    party.take_back()
    assert party.task.question.name == "location"
    party.cancel()
    party.real_dice = False
    party.act(ox, "hit", damage=60)
    with pytest.raises(RefusedError, match="no answer to take back"):
        party.take_back()


def test_a_question_holds_up_its_characters_and_nobody_else(party, brin, ox):
    party.set(brin, note="Limps")
    party.act(brin, "hit", damage=19)
    for event in (party.undo, lambda: party.move("round"), lambda: party.set(brin, hp=1)):
        with pytest.raises(RefusedError, match="Finish or cancel “Brin: Take damage”"):
            event()
    party.act(ox, "hit", damage=60)
    assert [task.question.name for task in party.tasks] == ["location", "type"]
    party.answer(1, brin)
    party.cancel(ox)
    assert (party.task.question.name, party.member(ox).character.hp) == ("severity", 56)


def test_undo_reverses_a_death_and_redo_repeats_it(party, zed):
    alive = party.dump()
    party.act(zed, "hit", damage=4, maxed=True)
    party.answer(20)
    dead = party.dump()
    party.undo()
    assert party.dump() == alive
    party.redo()
    assert party.dump() == dead
    assert sheet(party, zed)["dead"]
    assert [entry.title for entry in party.log[-2:]] == [
        "Undone: Zed: Take damage",
        "Redone: Zed: Take damage",
    ]


def test_fifty_events_can_be_undone(party, ox):
    for _ in range(55):
        party.act(ox, "hit", damage=1)
    for _ in range(50):
        party.undo()
    assert sheet(party, ox)["hp"] == 51
    with pytest.raises(RefusedError, match="nothing to undo"):
        party.undo()


def test_a_new_event_ends_redo(party, ox):
    party.undo()
    party.act(ox, "hit", damage=1)
    with pytest.raises(RefusedError, match="nothing to redo"):
        party.redo()


def test_undo_brings_back_a_member_with_their_note_and_place(party, brin):
    party.set(brin, note="Owes the ferryman.")
    before = party.dump()
    party.remove(brin)
    party.undo()
    assert party.dump() == before
    party.undo()
    assert party.member(brin).note == ""


def test_a_result_from_elsewhere_applies_only_to_the_character_it_was_rolled_on(party, zed):
    result = woundlib.act(
        party.member(zed).character, "hit", damage=4, maxed=True, dice={"wound": 7}
    )
    party.apply(zed, result)
    assert sheet(party, zed) == result.character.sheet()
    with pytest.raises(RefusedError, match="has changed since that roll"):
        party.apply(zed, result)
