"""The day count, history, the recap, and what Rest says before and after."""

import pytest

from tests.party.playing import saved_and_opened
from tests.support.parties import brin, hurt_brin, ox, party_of, saves_of, zed
from tests.support.screen import Screen
from woundlib.party import Shelf, as_text, recap


def play(party, event, *answers):
    party.real_dice = True
    event(party)
    for answer in answers:
        party.answer(answer)
    assert party.task is None


def history(party):
    return [str(line) for line in party.members[0].history]


def wounded(location=1, severity=5):
    party = party_of(Brin=brin())
    party.set_day(3)
    id_ = party.members[0].id
    play(party, lambda it: it.hit(id_, 17, cause="An ogre"), location, severity, "pass")
    return party, id_


def tracker(party):
    return Screen("tracker", store=saves_of(party))


def saved(screen):
    return Shelf(screen.store).parties[0]


def test_history_has_the_day_within_a_skip_on_which_a_wound_healed():
    party, id_ = wounded()
    party.act(id_, "bandage")
    (wound,) = party.member(id_).character.wounds
    party.move("day", days=35)
    while party.task:
        party = saved_and_opened(party)
        party.answer("pass")
    assert party.day == 38
    assert history(party) == [
        f"Day 3: {wound.title()} (An ogre)",
        f"Day {2 + wound.days_left}: Healed: {wound.title()}",
    ]
    party.undo()
    assert (party.day, len(history(party))) == (3, 1)


def test_a_wound_that_the_gm_moves_or_corrects_stays_one_line_with_its_cause():
    party, id_ = wounded()
    party.replace_roll(0, "right_leg")
    assert history(party) == ["Day 3: Right leg damaged (An ogre)"]
    party.edit(id_, "change_wound", wound=0, fields={"location": "left_leg"})
    assert history(party) == ["Day 3: Left leg damaged (An ogre)"]


def test_history_tells_of_a_scar_a_death_and_a_return():
    party, id_ = wounded(severity=1)
    party.edit(id_, "close_wound", wound=0)
    party.edit(id_, "mark_dead")
    party.edit(id_, "revive")
    assert [line.kind for line in party.member(id_).history] == ["wound", "scar", "died", "revived"]


def test_the_recap_has_only_what_is_new_and_no_markup_or_foes_hp():
    party, id_ = wounded()
    party.add_foes("rat 1")
    party.correct_history(id_, 1, cause="@everyone *x*")
    assert "Day 3: Left arm damaged" in recap(party)
    assert not [it for it in ("HP 1 of 1", "@everyone", "*") if it in recap(party)]
    party.mark_recapped()
    party.forget(id_, 1)
    party.add_ailment(id_, "Cursed", "−1 to all")
    assert recap(party).split("\n")[2:] == [
        "Brin: HP −1 of 16; Left arm damaged; Cursed: −1 to all.",
        "• Day 3: Cursed",
    ]
    assert "Cursed: −1 to all." in as_text(party)


def test_a_rest_stops_once_for_somebody_who_cannot_heal():
    party = party_of(Zed=zed(hp=3, conditions=["diseased"]))
    party.move("day", days=21)
    told = "Cannot heal while diseased, which only treatment ends."
    assert (party.task.days_done, party.task.alerts) == (1, [f"Zed: {told}"])
    party = saved_and_opened(party)
    party.carry_on()
    assert (party.task, party.day, party.log[-1].reports[0].details) == (None, 22, [told])


def test_a_rest_does_not_stop_for_an_illness_that_blocks_no_healing():
    party = party_of(Zed=zed(conditions=["diseased"]))
    party.move("day", days=21)
    assert (party.task, party.cautions()) == (None, [])


def test_wounds_that_only_care_can_close_are_warned_of_until_it_is_given():
    party = party_of(Zed=zed(hp=3, max_hp=25))
    party.edit(party.members[0].id, "add_wound", fields={"row": 1, "trigger": 3})
    assert "need food and care" in party.cautions()[0][1].text
    party.camp = {"grot": {"care": True}}
    assert party.cautions() == []


def test_rest_warns_first_and_tends_in_one_tap():
    party = party_of(Brin=hurt_brin(5), Zed=zed(hp=3, conditions=["diseased"]), Ox=ox())
    screen = tracker(party).tap("Rest")
    assert "Brin : Left untended today, the left arm costs 4 CON." in screen.text(".wb-notice")
    screen.tap("Bandage now: Brin").tap("Treat (diseased) now: Zed")
    assert not screen.text("#tracker-panel-warnings")
    assert saved(screen.tap("A night")).day == 2


def test_rest_has_a_line_for_each_character_and_one_chart_on_request():
    party = party_of(Brin=hurt_brin(5, bandaged=True), Ash=hurt_brin(2, bandaged=True), Ox=ox())
    party.add_foes("rat 1")
    screen = tracker(party).tap("Rest")
    lines = screen.document.select("#tracker-panel-live li")
    assert ["ealed within" in line.get_text() for line in lines] == [True, True, False]
    assert not screen.document.select(".wb-prognosis")
    assert len(screen.tap("Chart: Brin").tap("Chart: Ash").document.select(".wb-prognosis")) == 1
    assert not screen.tap("Hide chart: Ash").document.select(".wb-prognosis")


@pytest.mark.parametrize("rules", ["discrete", "grot"])
def test_a_round_says_what_bleeding_costs(rules):
    who = hurt_brin() if rules == "discrete" else zed()
    party = party_of(Brin=who)
    if rules == "grot":
        party.edit(party.members[0].id, "set_condition", condition="bleeding", on=True)
    party.move("round")
    lost = who.hp - party.members[0].character.hp
    assert lost > 0
    assert party.log[-1].reports[0].headline.count(f"{lost} HP") == 1


def test_a_round_says_what_dying_costs():
    party = party_of(Ox=ox(hp=-2))
    party.edit(party.members[0].id, "set_condition", condition="dying", on=True)
    play(party, lambda it: it.move("round"), 99)
    assert "1 HP" in party.log[-1].reports[0].headline


def test_a_wound_in_the_gms_words_is_added_counted_changed_and_ended():
    screen = tracker(party_of(Ox=ox())).tap("Ox").tap("More: Ox").tap("Wound in your own words")
    screen.fill("Wound or condition", "<b>Rib").fill("Lasts", 2).fill("Counted in", "Weeks")
    screen.fill("Penalty", "−2 to climb").tap("Add it").tap("Rest").tap("A night").tap("Ox")
    assert "<b>Rib 13 days left −2 to climb" in screen.text(".wb-hurt")
    screen.tap("Edit <b>Rib")
    assert (screen.value("Lasts"), screen.value("Counted in")) == ("13", "days")
    screen.fill("Lasts", 1).fill("Counted in", "Rounds").tap("Save").tap("Next round")
    screen.tap("Edit <b>Rib").fill("Penalty", "").tap("Save")
    assert str(saved(screen).members[0].ailments[0]) == "<b>Rib (this round)"
    assert not saved(screen.tap("Edit <b>Rib").tap("End it now")).members[0].ailments


def test_a_line_of_history_is_corrected_and_deleted():
    screen = tracker(wounded()[0]).tap("Brin").tap("History: Brin").tap("Edit: Left arm damaged")
    screen.fill("Cause", "A door").fill("Day", 2).tap("Save")
    assert history(saved(screen)) == ["Day 2: Left arm damaged (A door)"]
    screen.tap("Edit: Left arm damaged").tap("Delete this line")
    assert "Nothing yet" in screen.text("#tracker-panel")
    assert len(history(saved(screen.tap("Undo")))) == 1


def test_the_recap_is_copied_and_started_afresh_and_the_day_is_set():
    screen = tracker(wounded()[0]).tap("Recap").tap("Copy for chat")
    assert screen.clipboard == recap(saved(screen))
    assert "An ogre" in screen.value("The recap")
    screen.tap("Start afresh from here").fill("Today is day", 40).tap("Set the day")
    assert "An ogre" not in screen.value("The recap")
    assert "day 40" in screen.value("The recap")
