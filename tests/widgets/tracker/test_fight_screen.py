"""A fight, tapped on a stand-in for the browser."""

import pytest

from tests.support.parties import brin, hurt_brin, ox, party_of, zed
from tests.widgets.tracker.test_tracker import hps, saved, taps, tracker
from woundlib import act, rule_set

URGENT, TOLD, NEWS, ERROR = ".wb-urgent", ".wb-told", "[role=status]", "[role=alert]"


def hit(screen, name, amount, then="Apply"):
    return screen.tap(f"Take damage: {name}").fill("Damage", amount).tap(then)


def add_foes(screen, text):
    return screen.tap("Add foes").fill("Foes", text).tap("Add to the fight")


def names(screen):
    return [heading.get_text() for heading in screen.document.select(".wb-card h2")]


def with_real_dice(screen):
    return screen.fill("Real dice", value=True)


@pytest.mark.parametrize("make", [brin, ox, zed])
def test_one_box_takes_numbers_sums_and_dice_for_damage_and_for_healing(make):
    screen = tracker(party_of(Kit=make(max_hp=60)))
    assert hps(hit(screen, "Kit", " 7 ")) == [53]
    assert hps(hit(screen, "Kit", "7+3")) == [43]
    assert hps(hit(screen, "Kit", "2+2", "Heal")) == [47]
    assert hps(taps(hit(with_real_dice(screen), "Kit", "2W6+1"), "2", "5")) == [39]
    screen.tap("Heal: Kit").fill("HP restored", "1d8+1").tap("Heal")
    assert hps(screen.tap("4")) == [44]


@pytest.mark.parametrize(("typed", "cause"), [("2x6", "2x6"), ("", "Damage"), ("-3", "0")])
def test_a_slip_in_the_box_is_named_and_stays_there(typed, cause):
    screen = hit(tracker(party_of(Kit=zed())), "Kit", typed)
    assert cause in screen.text(ERROR)
    assert (screen.value("Damage"), hps(screen)) == (typed, [15])


def test_temporary_hp_shows_in_the_row_and_is_spent_first():
    screen = hit(tracker(party_of(Brin=brin())), "Brin", 5, "Set temporary HP")
    assert "+5 temp" in screen.reload().text(".wb-hp")
    assert hit(screen, "Brin", 7).text(".wb-hp") == "14 / 16 HP"
    assert screen.tap("Undo").text(".wb-hp") == "16 / 16 HP +5 temp"


def test_six_goblins_drop_at_0_and_leave_with_the_fight():
    screen = add_foes(tracker(party_of(Brin=brin())), "6 goblins, 4 hp")
    assert names(screen) == ["Brin"] + [f"Goblin {number}" for number in range(1, 7)]
    assert hit(screen, "Goblin 2", 9).text(TOLD) == "HP 4 → 0. Down."
    assert not screen.tap("Goblin 2").document.select(".wb-card a")
    assert names(screen.tap("End fight")) == ["Brin"]
    assert not screen.buttons("End fight")
    assert hps(screen.reload().tap("Undo")) == [16, 4, 0, 4, 4, 4, 4]


def test_foes_that_cannot_be_read_stay_in_their_box():
    screen = add_foes(tracker(), "6 goblins")
    assert "no HP" in screen.text(ERROR)
    assert (screen.value("Foes"), saved(screen)) == ("6 goblins", [])


def test_a_foe_is_given_a_rule_set_and_keeps_their_hp():
    screen = hit(add_foes(tracker(), "ogre 26"), "Ogre", 6)
    taps(screen, "Ogre", "More: Ogre", "Give a rule set")
    screen.fill("Rules", "discrete").fill("CON", 15).tap("Use these rules")
    (ogre,) = saved(screen)[0].members
    who = ogre.character
    assert (ogre.foe, who.rules.key, who.con, who.hp, who.max_hp) == (True, "discrete", 15, 20, 26)
    assert saved(screen.tap("Undo"))[0].members[0].character.rules.key == "plain"


def test_foes_can_arrive_under_a_rule_set():
    screen = tracker().tap("Add foes").fill("Foes", "2 wolves, 11 hp").fill("Rules", "grot")
    members = saved(screen.tap("Add to the fight"))[0].members
    assert [member.character.rules.key for member in members] == ["grot", "grot"]


def test_one_blow_is_rolled_once_asks_each_target_in_turn_and_is_one_event():
    screen = tracker(party_of(Brin=brin(hp=4), Ox=ox(), Zed=zed(hp=2)))
    with_real_dice(add_foes(screen, "2 rats, 6 hp")).tap("Several targets")
    screen.fill("Damage", "2d6").fill("Brin", value=True).tap("All foes")
    screen.fill("Half: Zed", value=True).fill("Half: Rat 2", value=True).tap("Apply").tap("3")
    assert screen.text("#tracker-stage .wb-so-far") == "So far: 3"
    assert not screen.tap("Back").text(".wb-so-far")
    assert taps(screen, "2", "5").text(".wb-asking") == "Brin takes 7 (target 1 of 4)"
    taps(screen.reload(), "1", "5", "Pass")
    assert screen.text(".wb-asking") == "Zed takes 3 (target 2 of 4)"
    assert hps(screen.tap("Pass")) == [-3, 12, -1, 0, 3]
    assert screen.text(TOLD).startswith("Damage roll: 2d6 shows 2, 5 for 7.")
    assert screen.text(TOLD).count("Damage roll") == 1
    assert hps(screen.tap("Undo")) == [4, 12, 2, 6, 6]


def test_several_are_healed_at_once_and_none_must_be_forgotten():
    screen = tracker(party_of(Brin=brin(hp=4), Zed=zed(hp=2))).tap("Several targets")
    assert "at least one target" in screen.fill("Damage", 3).tap("Apply").text(ERROR)
    assert hps(taps(screen, "All characters", "Heal")) == [7, 5]


def test_initiative_orders_the_list_and_the_last_turn_runs_the_round():
    def acting():
        return screen.text(".wb-clock"), screen.text("[aria-current] h2")

    screen = tracker(party_of(Brin=hurt_brin(), Ox=ox(), Zed=zed())).tap("Initiative")
    screen.fill("Zed", 17).fill("Brin", 3).fill("Everyone left empty", 9).tap("Put in order")
    assert (names(screen), acting()) == (["Zed", "Ox", "Brin"], ("Round 1", "Zed"))
    taps(screen, "Next turn", "Next turn").reload()
    assert (acting(), hps(screen)[0]) == (("Round 1", "Brin"), -1)
    screen.tap("Next turn")
    assert (acting(), hps(screen)[0]) == (("Round 2", "Zed"), -2)
    taps(screen, "Ox", "More: Ox", "Make it their turn")
    assert acting() == ("Round 2", "Ox")
    assert screen.tap("Initiative").value("Ox") == "9"
    assert (names(screen.tap("Clear the order")), acting()) == (
        ["Brin", "Ox", "Zed"],
        ("Day 1", ""),
    )


def test_a_row_says_what_is_urgent_and_offers_only_what_is():
    party = party_of(Brin=hurt_brin(), Ada=brin(hp=9), Ox=ox(hp=0))
    party.add_ailment(party.members[1].id, "Frightened", "−2 to hit", rounds=1)
    screen = tracker(party)
    assert [it.get_text() for it in screen.document.select(URGENT)] == [
        "Bleeding · Severe injury, left arm",
        "Frightened: −2 to hit",
        "Out of HP: any hit wounds",
    ]
    assert screen.text(".wb-offer") == "Bandage"
    assert "Frightened" not in taps(screen, "Next round", "Next round").text(URGENT)
    assert screen.tap("Ada").buttons("Breather: Ada")


def test_a_round_names_each_member_and_the_hp_that_they_lose():
    screen = tracker(party_of(Brin=hurt_brin(), Ox=ox(), Ada=hurt_brin())).tap("Next round")
    assert screen.text(TOLD) == "Bleeds for 1 HP. Bleeds for 1 HP."
    for place in (NEWS, ".wb-log"):
        assert "Brin : Bleeds for 1 HP." in screen.tap("Log").text(place)
        assert "Ada : Bleeds for 1 HP." in screen.text(place)


def test_more_has_a_few_choices_and_folds_the_rest_away():
    party = party_of(Brin=hurt_brin(), Ox=ox(), Zed=zed())
    party.edit(party.members[1].id, "mark_dead")
    screen = tracker(party)
    for name, first in [("Brin", "Edit HP"), ("Ox", "Bring back to life"), ("Zed", "Edit HP")]:
        shown = taps(screen, name, f"More: {name}").document.select(
            "#tracker-panel-body > div > button"
        )
        assert len(shown) <= 6
        assert shown[0].get_text().startswith(first)


def test_the_dead_owe_no_saves():
    who = ox(hp=0, max_hp=40)
    who = act(who, "hit", damage=8, type="slashing", dice={"location": 1}).character
    party = party_of(Ox=who)
    assert "save" in tracker(party).tap("Ox").text(".wb-card")
    party.edit(party.members[0].id, "mark_dead")
    assert "save" not in tracker(party).tap("Ox").text(".wb-card")


def test_a_first_action_that_is_no_plain_hit_keeps_its_own_form(monkeypatch):
    rules = rule_set("tolerance")
    monkeypatch.setattr(rules, "actions", (rules.action("heal"), *rules.actions))
    screen = tracker(party_of(Ox=ox(hp=1))).tap("Take damage: Ox")
    assert hps(screen.fill("HP", 2).tap("Apply")) == [3]


def test_a_rounds_news_stays_through_hits_on_others_and_goes_with_an_undo():
    screen = tracker(party_of(Brin=hurt_brin(), Ox=ox(), Zed=zed(), Ada=hurt_brin()))
    hit(hit(screen.tap("Next round"), "Ox", 1), "Zed", 1)
    assert screen.text(TOLD) == "Bleeds for 1 HP. HP 15 → 14; no wound. Bleeds for 1 HP."
    assert screen.tap("Undo").text(TOLD) == ""


def test_real_dice_are_asked_for_temporary_hp():
    screen = with_real_dice(tracker(party_of(Brin=brin())))
    hit(screen, "Brin", "2d4+1", "Set temporary HP")
    assert saved(screen)[0].members[0].temp_hp == 0
    assert saved(taps(screen, "4", "3"))[0].members[0].temp_hp == 8
    assert "Temporary HP: 2d4+1 shows 4, 3" in str(saved(screen)[0].log[-1])


def test_real_dice_are_asked_for_each_initiative_and_it_is_one_event():
    screen = with_real_dice(tracker(party_of(Ash=ox(), Brin=brin(), Zed=zed())))
    screen.tap("Initiative").fill("Brin", 1).fill("Everyone left empty", "d6-3")
    screen.tap("Put in order").tap("1")
    assert screen.document.select_one(".wb-asking").get_text() == "Initiative: Zed"
    (reloaded,) = saved(screen)
    reloaded.answer(6)
    assert [reloaded.fight.initiative[member.id] for member in reloaded.members] == [-2, 1, 3]
    assert names(screen.tap("6")) == ["Zed", "Brin", "Ash"]
    assert saved(screen.tap("Undo"))[0].fight.initiative == {}


def test_a_row_has_spent_its_temporary_hp_while_a_later_target_is_asked():
    party = party_of(Brin=brin(), Ox=ox())
    party.give_temp_hp(party.members[0].id, 20)
    party.hit([member.id for member in party.members], 14)
    assert party.task
    assert tracker(party).document.select_one(".wb-hp em").get_text() == "+6 temp"
