"""Runs on CPython and on MicroPython: each case plays some turns, and asserts who had them."""

import json

from woundlib import WoundError, rule_set
from woundlib.core.dice import dice_for
from woundlib.party import Party
from woundlib.party.storage.save import read_save, write_save
from woundlib.party.storage.saved_party import read_party
from woundlib.party.typed.sign_up import read_characters


class Table:
    """Ann 20, Bo 15, Cy 10 and Di 5. The party is saved and opened again before each turn."""

    def __init__(self):
        self.party = Party(dice=dice_for(1))
        for name in ("Ann", "Bo", "Cy", "Di"):
            self.party.add(name, "discrete", con=12, max_hp=30)
        self.scores(Ann=20, Bo=15, Cy=10, Di=5)

    def id(self, name):
        return next(member.id for member in self.party.members if member.name == name)

    def scores(self, **scores):
        self.party.set_initiative({self.id(name): score for name, score in scores.items()})

    def reload(self):
        party = self.party
        self.party = read_save(write_save(party), json.loads, None)
        self.party.dice, self.party.real_dice = party.dice, party.real_dice
        assert self.party.roster == party.roster

    def acting(self):
        return "+".join([member.name for member in self.party.fight.acting(self.party.members)])

    def turns(self, count):
        names = []
        for _ in range(count):
            self.reload()
            names.append(self.acting())
            self.party.next_turn()
        return ", ".join(names)

    def answer(self, *faces):
        for face in faces:
            self.reload()
            self.party.answer(face)
        assert self.party.task is None

    def ailments(self, name):
        return [str(ailment) for ailment in self.party.member(self.id(name)).ailments]


def refusal(event):
    try:
        event()
    except WoundError as error:
        return str(error)
    return ""


def case_new_scores_at_the_top_of_a_round(table):
    table.turns(4)
    table.scores(Ann=1, Bo=9, Cy=12, Di=18)
    assert (table.turns(4), table.party.fight.round) == ("Di, Cy, Bo, Ann", 3)


def case_one_who_delays_acts_later(table):
    table.turns(1)
    table.scores(Bo=2)
    assert table.turns(4) == "Cy, Di, Bo, Ann"


def case_nobody_acts_twice_and_no_turn_is_interrupted(table):
    table.turns(1)
    table.scores(Ann=1, Di=30)
    table.party.add_foes("ogre 9, init 25")
    assert table.turns(5) == "Bo, Di, Ogre, Cy, Di"


def case_a_turn_given_out_of_order_skips_nobody(table):
    table.party.give_turn(table.id("Cy"))
    assert table.turns(5) == "Cy, Ann, Bo, Di, Ann"


def case_removing_the_last_runs_the_next_round_as_one_event(table):
    table.party.real_dice = True
    table.party.edit(
        table.id("Ann"), "add_wound", fields={"location": "torso", "severity": "severe"}
    )
    table.party.edit(table.id("Ann"), "set_condition", condition="bleeding", on=True)
    table.turns(3)
    before = table.party.roster
    table.party.remove(table.id("Di"))
    table.reload()
    table.party.carry_on(phone_dice=True)
    assert (table.party.fight.round, table.acting(), len(table.party.members)) == (2, "Ann", 3)
    assert table.party.members[0].character.hp < before.members[0].character.hp
    table.party.undo()
    assert table.party.roster == before


def case_removing_another_on_their_turn_passes_it(table):
    table.turns(1)
    table.party.remove(table.id("Bo"))
    assert table.turns(3) == "Cy, Di, Ann"


def case_the_first_drops_before_any_turn_is_passed(table):
    rat = table.party.add_foes("rat 1, init 30")[0]
    table.party.hit(rat.id, 1)
    table.party.next_turn()
    assert table.turns(5) == "Ann, Bo, Cy, Di, Ann"


def case_a_foe_who_gets_up_has_their_turn(table):
    rat = table.party.add_foes("rat 1, init 17")[0]
    table.party.hit(rat.id, 1)
    assert table.turns(2) == "Ann, Bo"
    table.party.heal(rat.id, 1)
    assert table.turns(3) == "Cy, Rat, Di"


def case_a_fight_saved_by_format_2_opens_on_the_same_turn(table):
    saved = table.party.dump()
    saved["fight"] = {"initiative": saved["fight"]["initiative"], "turn": table.id("Cy")}
    saved["fight"]["round"] = 2
    table.party = read_party(saved)
    assert (table.turns(3), table.party.fight.round) == ("Cy, Di, Ann", 3)


def case_decimals_break_ties(table):
    table.scores(Ann="14", Bo="14,1", Cy=14.5, Di=" 14.12 ")
    assert table.turns(4) == "Cy, Di, Bo, Ann"
    assert str(table.party.fight.initiative[table.id("Di")]) == "14.12"
    assert "two decimals" in refusal(lambda: table.scores(Ann="14.125"))
    rat = table.party.add_foes("rat 1 init 9.5")[0]
    assert table.party.fight.initiative[rat.id] == 9.5


def case_a_bonus_is_rolled(table):
    table.party.real_dice = True
    table.scores(Di="+2")
    assert table.party.task.question.sides == 20
    table.answer(19)
    assert table.turns(2) == "Di, Ann"
    table.party.dice = lambda sides: 10 if sides == 20 else dice(sides)
    dice = dice_for(2)
    foes = table.party.add_foes("orc 5, init +2; ox 5, init −1; elk 5, Initiative +3 (13)")
    assert [table.party.fight.initiative[foe.id] for foe in foes] == [12, 9, 13]


def case_new_initiative_uses_the_dice_last_rolled(table):
    table.party.real_dice = True
    table.scores(Di="d6+10")
    table.answer(1)
    table.party.roll_initiative()
    table.answer(1, 2, 20, 6)
    assert table.turns(4) == "Cy, Di, Bo, Ann"


def case_sides_roll_again_each_round(table):
    party = table.party
    party.add_foes("2 rats 3")
    party.real_dice = True
    party.set_initiative({table.id("Ann"): "d6", table.id("Rat 1"): "+1"}, by="side")
    table.answer(5, 2)
    table.party.set_initiative({}, each_round=True)
    assert table.turns(2) == "Ann+Bo+Cy+Di, Rat 1+Rat 2"
    table.answer(3, 3)
    assert (table.party.fight.round, table.turns(1)) == (2, "Rat 1+Rat 2")
    assert table.party.log[-1].title == "The party's turn"
    table.party.end_fight()
    assert table.party.fight.dump() == {"by": "side", "each_round": True}
    assert "no fight" in refusal(table.party.end_fight)


def case_six_goblins_share_a_turn(table):
    table.party.add_foes("5 goblins 4 hp; ogre 9, init 1")
    table.party.set_initiative({table.id("Goblin 3"): 12}, by="group")
    table.party.add_foes("goblin 4")
    table.party.hit(table.id("Goblin 1"), 4)
    goblins = "+".join([f"Goblin {n}" for n in range(2, 7)])
    assert table.turns(7) == f"Ann, Bo, {goblins}, Cy, Di, Ogre, Ann"


def case_an_effect_ends_on_a_turn(table):
    table.turns(1)
    for text, until, whose in (("A", "start", "Cy"), ("B", "end", "Cy"), ("C", "end", "Bo")):
        table.party.add_ailment(table.id("Di"), text, until=until, turn_of=table.id(whose))
    table.party.add_ailment(table.id("Di"), "D", until="start", rounds=2)
    assert table.ailments("Di")[2] == "C (until the end of Bo's turn next round)"
    left = []
    for _ in range(6):
        table.turns(1)
        left.append("".join([text[0] for text in table.ailments("Di")]))
    assert left == ["BCD", "CD", "CD", "CD", "D", ""]
    assert str(table.party.log[-1]) == "Di's turn\n  Di: Over: D."
    table.party.undo()
    assert len(table.ailments("Di")) == 1


def case_an_effect_does_not_wait_for_a_turn_that_never_comes(table):
    rat = table.party.add_foes("rat 1, init 7")[0]
    table.party.add_ailment(table.id("Ann"), "Held", until="end", turn_of=rat.id)
    table.party.add_ailment(table.id("Bo"), "Held", until="end", rounds=3)
    table.party.remove(rat.id)
    table.turns(4)
    assert (table.ailments("Ann"), len(table.ailments("Bo"))) == ([], 1)
    table.party.end_fight()
    assert table.ailments("Bo") == []


def case_a_stupor_ends_with_the_fight(table):
    party = table.party
    zed = party.add("Zed", "grot", hit_dice=3, die=8, max_hp=15).id
    party.edit(zed, "add_wound", fields={"row": 15})
    party.add_foes("rat 1")
    assert party.member(zed).character.active(15)
    before = party.roster
    party.end_fight()
    assert not party.member(zed).character.active(15)
    assert (len(party.members), party.whose_turn) == (5, None)
    party.undo()
    assert party.roster == before


def case_temporary_hp_lasts_until_a_night(table):
    ann = table.id("Ann")
    table.party.give_temp_hp(ann, 5)
    table.party.move("rest")
    assert table.party.member(ann).temp_hp == 5
    table.party.move("day")
    assert table.party.member(ann).temp_hp == 0
    assert "Temporary HP 5 → 0." in str(table.party.log[-1])


def case_the_hp_for_each_night_outlasts_a_change_of_tables(_table):
    def rules(text):
        table = {"title": "Hurts", "dice": "1d2", "rows": [{"low": 1, "high": 2, "text": text}]}
        return {"format": "woundbook-rules", "version": 1, "name": "Ours", "tables": [table]}

    party = Party()
    old = party.add("Hak", rules("Ouch."), max_hp=9, hp=1).character.rules.key
    party.move("day", camp={old: {"hp": 2}})
    party.change_rules(old, rules("Ouch again."))
    party = read_save(write_save(party), json.loads, None)
    party.move("day")
    assert party.members[0].character.hp == 5


def case_a_stat_block_is_one_foe(table):
    for line in (
        "Black Bear, Hit Points 19 (3d8 + 6)",
        "Black Bear 19 (3d8+6)",
        "Black Bear, 19 hp (5d8 − 3), STR 15 (+2)",
        "Black Bear, HP: 3d8+6 (19)",
        "Black Bear, 19 hp, 2d4+2",
    ):
        foes = Party().add_foes(line)
        assert [(foe.name, foe.character.hp) for foe in foes] == [("Black Bear", 19)], line
    assert len(table.party.add_foes("bears (2d1), 19 hp (3d8+6); wolf x 3 (2d8)")) == 5


def case_fort_is_the_base_save(_table):
    def read(text):
        row = read_characters(text, rule_set("tolerance"))[0]
        return row.get("base_fort"), row.get("fort"), row["con"]

    assert read("Brin, 16 hp, con 14 (+2), fort 2") == ("2", None, "14")
    assert read("Name\tHP\tCon\tFort\nBrin\t16\t14\t2") == ("2", None, "14")
    assert read("Brin, 16 hp, con 14, base fort 2, fort 5") == ("2", "5", "14")
    assert read("Brin, 16 hp, con 14, total fort bonus 5") == (None, "5", "14")


def play(name):
    globals()[name](Table())
    return True
