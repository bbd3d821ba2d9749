"""Effects from wording. The rows are written for these tests, and model-labelled."""

import pytest

from woundlib.tables import suggestions
from woundlib.tables.effects.language import Language
from woundlib.tables.effects.rows import RowReading
from woundlib.tables.english import likely_effects, phrases


def suggest_effects(text, titles=()):
    return suggestions(text, titles)["effects"]


def brief(effects):
    keys = ("kind", "name", "score", "amount", "to", "after", "unit", "table", "dice", "gain")
    return "; ".join(" ".join(str(one[key]) for key in keys if key in one) for one in effects)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dead", "death"),
        ("You die of shock.", "death"),
        ("Skull split. You are killed instantly.", "death"),
        ("A swift and messy death.", "death"),
        ("Your heart bursts and you die.", "death"),
        ("You have died. Roll a new character.", "death"),
        ("Instant death (crushed or the like).", "death"),
        ("Die in 1d4 rounds unless someone binds it.", "countdown 1d4 rounds"),
        ("If not treated, you will die within 2d6 hours.", "countdown 2d6 hours"),
        ("You die in three days if left untreated.", "countdown 3 days"),
        ("You bleed to death in 1d6 + 2 rounds.", "countdown 1d6+2 rounds"),
        ("Die of thirst in 1-4 days, preventable with water or ale.", "countdown 1d4 days"),
        ("Death in 1d6 x 10 minutes.", "countdown 1d6*10 minutes"),
        ("You have d6 turns to live.", "countdown 1d6 turns"),
        ("Die in 2 rounds unless an ally passes a Medicine check.", "countdown 2 rounds"),
        ("Takes 3d4 weeks to heal.", "heals 3d4 weeks"),
        ("Healing time: a month", "heals 1 months"),
        ("Half speed for 1d4 days.", "heals 1d4 days"),
        ("You must heal within an hour, or die.", "countdown 1 hours"),
        ("Leg lopped off. Bedridden for 1d6 weeks.", "lasting; condition bedridden 1d6 weeks"),
        ("Hand severed. -2 to aim for 1d4 weeks.", "lasting; penalty -2 aim 1d4 weeks"),
        ("Lose 1d4 fingers.", "lasting"),
        ("Lamed for good.", "lasting"),
        ("It never heals.", "lasting"),
        ("−2 to attacks, and a -1 penalty on Climb.", "penalty -2 attacks; penalty -1 Climb"),
        ("RIDING and SWIMMING –2.", "penalty -2 RIDING and SWIMMING"),
        ("-2 to INT. Heals in ten days.", "penalty -2 INT; heals 10 days"),
        ("Lose 1d4 CHA.", "score CHA 1d4"),
        ("Reduce Dexterity by 2.", "score DEX 2"),
        ("-1d3 STR", "score STR 1d3"),
        ("Gain one point of Wisdom.", "score WIS 1 True"),
        ("Bleed 1 HP a round.", "bleeding 1"),
        ("Lose 2HP per round.", "bleeding 2"),
        ("1d6 bleed", "bleeding 1d6"),
        ("Stunned. You are stunned for 2 rounds.", "condition stunned 2 rounds"),
        ("Knocked out 1d6 turns.", "condition unconscious 1d6 turns"),
        ("Dazed until the end of your next turn.", "condition dazed 1 rounds"),
        ("Deafened until end of round.", "condition deafened 1 rounds"),
        ("Deafened until the next dawn.", "condition deafened"),
        ("-2 to aim until the end of the turn.", "penalty -2 aim; heals 1 rounds"),
        ("-2 to aim until the end of the war.", "penalty -2 aim"),
        ("A bad sprain, which resolves by itself in nine days.", "heals 9 days"),
        ("Wrenched knee. A week's rest cures it.", "heals 1 weeks"),
        ("Split shin. 3d4 days of bed rest.", "heals 3d4 days"),
        ("Remedy: a poultice or five days of rest.", "heals 5 days"),
        ("It takes a month for the bone to knit.", "heals 1 months"),
        ("Cracked wrist. Healing (days): 2d6", "heals 2d6 days"),
        ("Shield arm cracked. It takes 2 weeks to mend.", "heals 2 weeks"),
        ("After three days the swelling goes down.", "heals 3 days"),
        ("You cannot swim or climb for 3 days.", "heals 3 days"),
        ("Clumsy at STR or DEX tasks for 3 days.", "heals 3 days"),
        ("You lose the use of a thumb for a month.", "heals 1 months"),
        ("Out cold for 2 hours. Slow for a week.", "condition unconscious 2 hours; heals 1 weeks"),
        ("You rave for an hour, then die.", "countdown 1 hours"),
        ("You have 1d6 rounds to find help or you die.", "countdown 1d6 rounds"),
        ("Needs a surgeon's care, or you die in a day.", "countdown 1 days"),
        ("Lance it within 2 days or die.", "countdown 2 days"),
        ("Burst spleen Die in 2 hours.", "countdown 2 hours"),
        ("Staggers and dies in 3 long rounds.", "countdown 3 rounds"),
        ("The victim expires next round.", "countdown 1 rounds"),
        ("The victim slumps to the floor, dead.", "death"),
        ("Death comes swiftly.", "death"),
        ("You die of liver failure.", "death"),
        ("Take 1d4 damage at the end of each of your turns.", "bleeding 1d4"),
        ("Each round, you lose 1 HP.", "bleeding 1"),
        ("Nicked calf, 2 hits per round.", "bleeding 2"),
        ("If it rains, it aches.Heals in a month.", "heals 1 months"),
        ("Split shin, 2 weeks of natural healing.", "heals 2 weeks"),
        ("Fatal, with a time limit of 3 hours.", "countdown 3 hours"),
        ("The rot spreads, leading to death in 3 days.", "countdown 3 days"),
        ("The spike finds the brain causing instant death.", "death"),
        ("After a long moment you topple. You are dead.", "death"),
        ("Ongoing 2 dmg per round.", "bleeding 2"),
        ("Roll on the old scar chart.", "table Old scars"),
    ],
)
def test_plain_wording_is_suggested_with_its_own_words(text, expected):
    effects = suggest_effects(text, ["Scars", "Old scars"])
    assert brief(effects) == expected
    assert all(effect["words"] and effect["words"] in text for effect in effects)


@pytest.mark.parametrize(
    "text",
    [
        "You do not die.",
        "You don’t die in 1d4 rounds, whatever it feels like.",
        "You nearly die.",
        "You may die in 1d4 days.",
        "If this happens twice, you die.",
        "If you have no helmet, your skull breaks. You die.",
        "You die. Unless you wear a helmet.",
        "Dead. Or so everyone thinks.",
        "Dead. You wake in 1d4 hours.",
        "Dead?",
        "Left for dead.",
        "Dead arm.",
        "Your arm withers and dies.",
        "Your leg is cold, dead.",
        "The nerve will die in 1d4 days.",
        "Your horse dies.",
        "Your attacker is killed.",
        "You wish you were dead.",
        "Roll a die.",
        "Drop one hit die.",
        "Near death.",
        "Death's door.",
        "Death save at disadvantage.",
        "Death save in 1d10 rounds.",
        "Death: no.",
        "50% chance of death.",
        "There is a 1-in-6 chance that you die in 1d4 days.",
        "On a 1, you die.",
        "At 0 STR, you die.",
        "Run, and you die.",
        "Move and you will die in 1d4 rounds.",
        "Without a helmet, you die.",
        "Another blow and you are dead.",
        "The next hit is fatal.",
        "Lose the arm or die.",
        "Arm: lost. Head: instant death.",
        "1-2: die in 1d4 rounds. 3-6: fine.",
        "You are dead (GM's choice).",
        "You die in 1d6 years.",
        "Die in 1d6 rounds. A helmet negates this.",
        "Save each round or die.",
        "Make a save. If you fail by 5, you die.",
        "When you next sleep, save or die.",
        "Die Hand ist ab.",
        "You die of embarrassment.",
        "You are killed, but return at dawn.",
        "Unarmoured: dead. Armoured: fine.",
        "You bleed after 2 rounds of running.",
        "Your squire takes the blow. He dies.",
        "You are not stunned.",
        "Save every round. Failure means you are paralyzed.",
        "Three teeth knocked out.",
        "Blind in one eye.",
        "Severed artery in the leg.",
        "Your arm is nearly severed.",
        "You sever your foe's hand.",
        "You lose the use of your arm.",
        "Your arm has lost all feeling.",
        "Your leg has gone numb.",
        "Cut hand.",
        "You lose your footing.",
        "Lose 1d4 STR temporarily.",
        "Roll a d20. 10 or less: you die.",
        "Roll a d6. 1: you die.",
        "Any further damage kills you.",
        "Removing the blade kills you.",
        "You kill the enemy.",
        "Your riposte kills the target.",
        "Die: d6",
        "Cracked skull. You cannot speak for 1d4 hours.",
        "A clean break heals in a week, and a bad one heals in a month.",
        "A DEX check to run, or you fall prone.",
        "It does not heal for 2 weeks.",
        "If treated, it heals in 2 days.",
        "It heals in 2 weeks with surgery.",
        "Surgery and 2 weeks of rest will heal it.",
        "Your breastplate takes 2 days to mend.",
        "The shield is split. It takes 2 days to mend.",
        "Takes two to four weeks to heal.",
        "Heals in a day per point of damage.",
        "A week of rest restores 1 point of STR.",
        "Broken leg. The fever passes in 2 days.",
        "Broken leg. The pain lasts for 2 days.",
        "No healing for 3 days.",
        "Save or drop your sword - 2 weeks to heal",
        "Another knock causes instant death.",
        "You rave for an hour. Then you die.",
        "You will be dead before morning.",
        "The nerve twitches for an hour, then dies.",
        "Take 1d4 damage each round that you run.",
    ],
)
def test_doubtful_wording_gets_nothing(text):
    assert suggest_effects(text) == []


@pytest.mark.parametrize(
    ("text", "name", "fails", "passes"),
    [
        ("Save or die.", "Save", "death", ""),
        ("Save vs. Death or die.", "Save vs. Death", "death", ""),
        ("DC 14 WIS or be stunned.", "DC 14 WIS", "condition stunned", ""),
        ("Save VS. Death or lose an eye.", "Save VS. Death", "lasting", ""),
        ("Save vs. poison or die in 1d6 hours.", "Save vs. poison", "countdown 1d6 hours", ""),
        ("Make a DC 12 CON save or be stunned.", "DC 12 CON save", "condition stunned", ""),
        ("You die unless a Luck test is passed.", "Luck test", "death", ""),
        (
            "Make a CON save. On a failure, you die. If you pass, lose 1 CON.",
            "CON save",
            "death",
            "score CON 1",
        ),
    ],
)
def test_a_save_holds_what_hangs_on_it(text, name, fails, passes):
    (save,) = suggest_effects(text)
    assert (save["name"], brief(save["fail"]), brief(save["pass"])) == (name, fails, passes)


def test_dice_within_a_row_hold_their_own_effects():
    table, heals = sorted(
        suggest_effects("Roll 1d6: 1: you die, 2-4: stunned, 5-6: a scare. Heals in 2 days."),
        key=lambda effect: effect["kind"] == "heals",
    )
    rows = [(row["low"], row["high"], row["text"], brief(row["effects"])) for row in table["rows"]]
    assert (table["dice"], heals["after"]) == ("1d6", 2)
    assert rows == [
        (1, 1, "you die", "death"),
        (2, 4, "stunned", "condition stunned"),
        (5, 6, "a scare", ""),
    ]


def test_a_repeat_becomes_the_worse_form():
    found = suggestions("-1 to aim. If this happens twice, you are blinded.")
    assert brief(found["effects"]) == "penalty -1 aim"
    assert found["worse"]["text"] == "you are blinded."
    assert brief(found["worse"]["effects"]) == "condition blinded"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("No save. You have died.", "death"),
        ("The spear goes home, killing you instantly.", "death"),
        ("The blow takes your head off.", "death"),
        ("Die in an hour. If tended, recover in a week.", "countdown 1 hours; heals 1 weeks"),
        ("The warrior is killed in action.", "death"),
        (
            "It heals if you receive a 3rd level cure, or if you spend a week resting.",
            "heals 1 weeks",
        ),
        ("Gash. Bleeds 1 HP a round for 3 rounds.", "bleeding 1 3 rounds"),
        ("Half speed for 2 hours.", "heals 2 hours"),
        ("Death on your next turn.", "countdown 1 rounds"),
        ("In 1d4 rounds you die.", "countdown 1d4 rounds"),
        ("Mortal wound. Die in 2-5 turns.", "countdown 1d4+1 turns"),
        ("Lethal: Yes. Time limit: one day.", "countdown 1 days"),
        ("Lethal: No. Healing time: 24h", "heals 24 hours"),
        ("Sprained wrist (1d6 weeks).", "heals 1d6 weeks"),
        ("Heals in 3 weeks, or at once by magic.", "heals 3 weeks"),
        ("-1 to saves for a week", "penalty -1 saves; heals 1 weeks"),
        ("Torn ear. -1 to saves for 2 rounds.", "penalty -1 saves 2 rounds"),
        ("Lose 1 Strength and 1 Dexterity", "score STR 1; score DEX 1"),
        ("Reduce STR and DEX by 2.", "score STR 2; score DEX 2"),
        ("Lose 2 STR for a day.", "penalty -2 STR; heals 1 days"),
        ("-1 CHA, permanently.", "score CHA 1; lasting"),
        ("CON - 4", "penalty -4 CON"),
        ("Bleed 1 HP a round for 3 rounds.", "bleeding 1 3 rounds"),
        ("Stunned and prone for a round.", "condition stunned 1 rounds; condition prone 1 rounds"),
        ("Disadvantage on Perception checks.", ""),
        ("Die Hand ist ab.", ""),
    ],
)
def test_a_row_that_is_read_whole_needs_no_look(text, expected):
    found = suggestions(text)
    assert (brief(found["effects"]), found.get("unread")) == (expected, None)


@pytest.mark.parametrize(
    ("text", "sure", "likeliest"),
    [
        ("If the river is high, it kills you.", "", "death"),
        ("You may die in 1d4 days.", "", "countdown 1d4 days"),
        ("Two days are all that a dying man gets.", "", "countdown 2 days"),
        ("The splint comes off in a month.", "", "heals 1 months"),
        ("Mortal wound (1d6 hours).", "", "countdown 1d6 hours"),
        ("Bareheaded, your skull is pulped.", "", "death"),
        ("Time to think of a new character.", "", "death"),
        ("Heavy bleeding.", "", "bleeding 1"),
        ("Lose half of your scalp.", "", "lasting"),
        ("Make a CON check each day or lose 1 STR.", "", "save CON check"),
        ("After the fight you faint for a minute.", "", "condition unconscious 1 minutes"),
        (
            "Unconscious, unless helmeted, in which case stunned.",
            "condition unconscious",
            "condition stunned",
        ),
    ],
)
def test_a_missed_rule_is_marked_and_its_likeliest_effect_offered(text, sure, likeliest):
    found = suggestions(text)
    assert (brief(found["effects"]), found["unread"]) == (sure, [text])
    assert brief(likely_effects(text)[:1]) == likeliest


def test_another_language_is_one_more_list_of_phrases():
    words = phrases.WORDS | {"JOINER": "und", "LEAD": "du", "ABOUT": "etwa"}
    values = phrases.VALUES | {"unit": "rounds=runden days=tagen"}
    german = Language(words, values, "countdown: @ stirbst in <length>\ndoubt: wenn")
    found = RowReading("Du stirbst in 1W4 Runden. Wenn du rennst, stirbst in 2 Tagen.", (), german)
    assert brief(found.suggestions()["effects"]) == "countdown 1d4 rounds"
    assert brief(found.likely_effects()) == "countdown 2 days"
