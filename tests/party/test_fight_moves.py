"""Blows, foes, initiative and ailments, which work under any rule set."""

import pytest

import woundlib
from tests.party.playing import saved_and_opened
from woundlib import InputError, RefusedError
from woundlib.core.dice import dice_for
from woundlib.party import Party

SAMPLES = [(rules.key, rules.sample) for rules in woundlib.rule_sets()] + [
    ("plain", {"max_hp": 16})
]


def reloaded(party):
    again = saved_and_opened(party)
    again.real_dice = party.real_dice
    return again


def hp(party):
    return [member.character.hp for member in party.members]


def names(members):
    return [member.name for member in members]


def test_plain_hp_is_unlisted_drops_at_0_and_gets_up_when_healed():
    party = Party()
    ash = party.add("Ash", "plain", max_hp=5).id
    party.hit(ash, 9)
    assert (hp(party), party.log[-1].reports[0].headline) == ([0], "Down.")
    party = reloaded(party)
    assert party.member(ash).character.all_conditions() == ["down"]
    party.heal(ash, "1+2")
    assert (hp(party), party.member(ash).character.all_conditions()) == ([3], [])
    assert "plain" not in [rules.key for rules in woundlib.rule_sets()]


@pytest.mark.parametrize(("rules", "sample"), SAMPLES)
def test_temporary_hp_is_spent_first_and_healing_does_not_bring_it_back(rules, sample):
    party = Party()
    brin = party.add("Brin", rules, **sample).id
    party.set(brin, temp_hp=5)
    party.act(brin, "hit", damage=3)
    assert party.log[-1].reports[0].headline == "Temporary HP 5 → 2."
    party.hit(brin, "2+4")
    assert (hp(party), party.member(brin).temp_hp) == ([sample["max_hp"] - 4], 0)
    party.heal(brin, "2d1+1")
    assert (hp(party), party.member(brin).temp_hp) == ([sample["max_hp"] - 1], 0)
    party.undo()
    party.undo()
    assert (hp(party), party.member(brin).temp_hp) == ([sample["max_hp"]], 2)


def test_one_blow_is_rolled_once_survives_reloads_and_is_one_event():
    party = Party()
    ids = [party.add(name, "discrete", con=12, max_hp=6).id for name in ("Brin", "Ash")]
    ids += [foe.id for foe in party.add_foes("3 goblins, 5 hp")]
    before = party.roster
    party.real_dice = True
    party.hit(ids, "2d6+1", halved=[ids[1], ids[4]], cause="Fireball")
    asked = []
    for face in (3, 3, 1, 1, "pass"):
        party = reloaded(party)
        asked.append(party.task.question.name)
        party.answer(face)
    assert asked == ["amount", "amount", "location", "severity", "consciousness"]
    assert hp(party) == [-1, 3, 0, 0, 2]
    assert party.log[-1].title == "Brin, Ash and Goblin 1–3: Take damage"
    assert "Damage roll: 2d6+1 shows 3, 3 for 7.\n  Half of 7 is 3." in str(party.log[-1])
    assert [line.cause for line in party.members[0].history] == ["Fireball"]
    party.undo()
    assert party.roster == before


def test_a_rolled_blow_tells_grot_of_a_top_face_and_doubles_on_a_critical():
    party = Party()
    brin = party.add("Brin", "grot", hit_dice=3, die=8, max_hp=20).id
    party.real_dice = True
    party.hit(brin, "1d6", critical=True)
    party.answer(2)
    party.answer(6)
    assert party.task.question.name == "wound"
    assert party.task.result.call.arguments() == {"damage": 8, "maxed": True, "critical": True}


def test_the_kind_of_a_blow_is_asked_once():
    party = Party(dice=dice_for(1))
    ids = [party.add(n, "tolerance", con=14, base_fort=4, max_hp=2).id for n in "AB"]
    party.hit(ids, 4)
    asked = []
    while party.task:
        question = party.task.question
        asked.append(question.name)
        party.answer(getattr(question.field, "options", [1])[0])
    assert asked.count("type") == 1
    assert [len(member.character.wounds) for member in party.members] == [1, 1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"damage": "-2"}, "Damage"), ({"damage": "2x6"}, "2d6"), ({"damage": 1, "x": 1}, "unknown")],
)
def test_a_bad_blow_changes_nothing(arguments, cause):
    party = Party()
    ash = party.add("Ash", "plain", max_hp=5).id
    with pytest.raises(InputError, match=cause):
        party.hit(ash, **arguments)
    assert (hp(party), len(party.log), party.task) == ([5], 1, None)


@pytest.mark.parametrize(
    "line",
    [
        "6 goblins, 4 hp",
        "6 Goblins 4HP",
        " six goblins with 4 hit points each. ",
        "6x goblin hp4",
        "6 x goblins @ 4 hp",
        "goblin ×6, HP: 4",
        "Goblins (6), 4 hp",
        "6 goblins (4 hp each)",
        "6 goblins - 4hp",
        "6 goblins 4",
        "goblins\t6\t4",
        "- 6 goblins, 2d1 + 2 hp",
        "6\u00a0goblins，４ hp",
    ],
)
def test_foes_are_read_as_people_type_them(line):
    party = Party()
    assert names(party.add_foes(line)) == [f"Goblin {n}" for n in range(1, 7)]
    assert (hp(party), party.log[-1].title) == ([4] * 6, "Goblin 1–6 join")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("2 wolves 7hp and an ogre, 26 hp", [("Wolf 1", 7), ("Wolf 2", 7), ("Ogre", 26)]),
        ("ogre 26; Max 3\nCyclops, 9/40", [("Ogre", 26), ("Max", 3), ("Cyclops", 9)]),
        ("2 men-at-arms 5", [("Man-at-arms 1", 5), ("Man-at-arms 2", 5)]),
        ("orc 4 hp 13 AC", [("Orc", 4)]),
        ("2 zombies 5", [("Zombie 1", 5), ("Zombie 2", 5)]),
        ("rat 1 hp, rat 2 hp", [("Rat", 1), ("Rat 2", 2)]),
    ],
)
def test_several_kinds_of_foe(line, expected):
    assert [(foe.name, foe.character.hp) for foe in Party().add_foes(line)] == expected


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("6 goblins", "no HP"),
        ("4 hp", "no name"),
        ("0 goblins, 4 hp", "at least one"),
        ("151 rats, 1 hp", "room for 150"),
        ("2 rats, 0 hp", "Maximum HP"),
        (",", "Nobody"),
    ],
)
def test_a_line_that_gives_no_foes_says_why(line, cause):
    party = Party()
    with pytest.raises(InputError, match=cause):
        party.add_foes(line)
    assert not party.log


def test_foes_keep_their_numbers_apart_stay_out_of_rests_and_go_with_the_fight():
    party = Party()
    party.add("Rat", "plain", max_hp=3)
    party.add("rat", "plain", max_hp=3)
    foe = party.add_foes("2 rats, 8 hp, AC 13, con 9, init 12", "discrete")[0]
    assert names(party.members) == ["Rat", "rat 2", "Rat 3", "Rat 4"]
    assert (foe.note, foe.character.con, party.whose_turn) == ("AC 13", 9, foe)
    party.move("day")
    assert names(party.log[-1].reports) == ["Rat", "rat 2"]
    before = party.roster
    party.end_fight()
    assert (len(party.members), party.whose_turn) == (2, None)
    with pytest.raises(RefusedError, match="no fight"):
        party.end_fight()
    party = reloaded(party)
    party.undo()
    assert party.roster == before


def test_turns_go_by_initiative_past_fallen_foes_and_into_the_next_round():
    party = Party()
    ash = party.add("Ash", "plain", max_hp=5).id
    one, two = [foe.id for foe in party.add_foes("2 rats 1")]
    party.set_initiative({ash: "9", one: "1d1+11", two: 10})
    party.add_ailment(ash, "Dazed", rounds=1)
    party.hit(two, 1)
    turns = []
    for _ in range(4):
        turns.append((party.whose_turn.name, len(party.member(ash).ailments)))
        party.next_turn()
    assert turns == [("Rat 1", 1), ("Ash", 1), ("Rat 1", 1), ("Ash", 1)]
    assert (party.fight.round, party.member(ash).ailments) == (3, ())
    assert str(party.log[-1]) == "Next round\n  Ash: Over: Dazed."
    party.remove(one)
    assert party.whose_turn.name == "Ash"


@pytest.mark.parametrize(("rules", "sample"), SAMPLES)
def test_ailments_count_down_and_enter_the_history(rules, sample):
    party = Party()
    brin = party.add("Brin", rules, **sample).id
    party.add_ailment(brin, "Cracked rib", "−2 to climb", weeks=1, cause="A fall")
    party.add_ailment(brin, "Winded", rounds=5)
    party.add_ailment(brin, "Cursed")
    party.move("day", days=3)
    assert [str(it) for it in party.member(brin).ailments] == [
        "Cracked rib: −2 to climb (4 days left)",
        "Cursed",
    ]
    party.move("day", days=10)
    party.end_ailment(brin, 0)
    assert [str(line) for line in party.member(brin).history] == [
        "Day 1: Cracked rib (A fall)",
        "Day 1: Cursed",
        "Day 7: Healed: Cracked rib",
        "Day 14: Healed: Cursed",
    ]


def test_many_characters_are_one_event_and_one_bad_row_adds_nobody():
    party = Party()
    rows = [{"name": "Brin", "con": 12, "max_hp": 9}, {"name": "Ash", "max_hp": 9}]
    with pytest.raises(InputError, match="“Ash”: CON"):
        party.add_many(rows, "discrete")
    rows[1]["rules"] = "plain"
    party.add_many(rows, "discrete")
    assert [entry.title for entry in party.log] == ["Brin and Ash join"]


def test_a_hit_that_was_rolled_elsewhere_cannot_pass_by_temporary_hp():
    party = Party()
    brin = party.add("Brin", "discrete", con=12, max_hp=16)
    party.set(brin.id, temp_hp=5)
    with pytest.raises(RefusedError, match="temporary HP"):
        party.apply(brin.id, woundlib.act(brin.character, "hit", damage=3))


def test_a_night_ends_the_order_of_turns():
    party = Party()
    party.set_initiative({party.add("Ash", "plain", max_hp=5).id: 3})
    party.move("day")
    assert party.whose_turn is None


def test_rules_that_take_no_blow_of_0_are_spared_one(monkeypatch):
    monkeypatch.setattr(woundlib.rule_set("plain").action("hit").fields[0], "low", 1)
    party = Party()
    ash = party.add("Ash", "plain", max_hp=5).id
    party.set(ash, temp_hp=3)
    party.hit(ash, "2d1")
    assert party.log[-1].reports[0].headline == "Temporary HP 3 → 1."
    party.hit(ash, 2)
    assert hp(party) == [4]


def test_a_copy_of_somebody_who_is_here_is_told_apart():
    party = Party()
    assert party.welcome(party.add("Rat", "plain", max_hp=1), as_copy=True).name == "Rat 2"


def test_a_blow_names_numbered_foes_as_a_run_in_whatever_order_they_are_hit(party):
    party.hit([foe.id for foe in party.add_foes("4 rats, 2 hp")][::-1], 1)
    assert party.log[-1].title == "Rat 1–4: Take damage"
