"""What a Discrete Injury player reads."""

import pytest

from tests.rules.discrete.cast import comatose, fighter, injure, injured, tended
from woundlib import RefusedError

ARM = {"location": [1], "severity": [5]}


def test_a_hit_shows_each_sum_in_a_line():
    player = fighter(hp=0).do("hit", damage=3, location=[5], severity=[3], consciousness=[4, 12])
    assert player.told[0] == "Severe injury, torso. Knocked out."
    assert player.told[2:] == [
        "HP 0 → −3.",
        "Location: d6 shows 5: Torso.",
        "Severity: d10 shows 3: Severe.",
        (
            "Consciousness: d20 shows 4 and 12, keeping 12, needed 9 or less (CON 12, HP −3): "
            "out for 3 rounds."
        ),
    ]


def test_a_death_gives_its_cause():
    assert fighter().do("hit", damage=25).told == [
        "Dead.",
        "HP 16 → −9.",
        "HP −9 is past the death line of −8.",
        "Dies at once.",
    ]


def test_a_coma_is_not_told_as_a_number_of_rounds():
    told = comatose().told
    assert told[0] == "Severe injury, head. In a coma."
    assert told[-1].endswith("(CON 12, HP −1): with that injury, a coma.")


def test_a_shorter_knockout_is_not_told_as_the_time_left():
    player = fighter(hp=0).do("hit", damage=1, consciousness=[20], **ARM)
    player.do("hit", damage=1, consciousness=[11], **ARM)
    assert player.told[-1].endswith("out for no longer than before.")


def test_another_week_of_coma_leads_the_result():
    player = comatose().do("day").do("week", coma=[13], lose="wis", recovery=[1])
    assert player.told[0] == "Still in a coma."
    assert player.told[1].endswith("no waking, and WIS falls to 9.")


def test_a_rest_says_what_it_ended():
    player = fighter(hp=0).do("hit", damage=1, consciousness=[20], **ARM).do("breather")
    assert set(player.told) == {"HP −1 → 8.", "Wakes."}


def test_the_weekly_check_says_what_helps_and_what_hurts():
    player = (
        injured("left_arm", "damaged").do("bandage").do("week", care=-4, filth=1, recovery=[20])
    )
    assert player.told[-1] == (
        "Weekly check: d20 shows 20, needed 17 or less "
        "(CON 12, care helps by 4, filth hurts by 1, first aid helps by 2): "
        "CON falls to 11; a natural 20 makes the left arm severe."
    )
    assert player.result.alerts() == ["Left arm worsens to severe."]


def test_the_card_counts_the_rounds_that_bleeding_leaves():
    player = injure(injured("left_arm", "severe", hp=2), "right_leg", "destroyed")
    assert player.card[1:3] == [
        "11 HP from death, which comes at −9. That is 6 rounds of this bleeding.",
        "Bleeding: 2 HP a round.",
    ]
    assert player.card[-4:] == [
        "−4 to all actions.",
        "Tend the left arm today, or lose 4 CON.",
        "Tend the right leg today, or lose 4 CON.",
        "Weekly check in 7 days.",
    ]
    assert player.offers == ["Bandage"]
    assert player.do("bandage").offers == ["Exert", "Breather"]


def test_the_card_counts_down_round_timers():
    player = injure(fighter(), "head", "damaged", stun=[3])
    assert player.card[1] == "Stunned: 3 more rounds, Blind: 1 more round."
    assert player.do("round").card[1] == "Stunned: 2 more rounds, Blind: this round."


def test_the_card_promises_a_weekly_check_only_if_one_will_come():
    long_coma = comatose(int=20).do("week", times=12, coma=[20], lose="int", recovery=[1])
    assert long_coma.card[-2:] == ["Coma check in 7 days.", "Weekly check in 7 days."]
    player = tended("left_arm", "damaged").do("day", times=6).do("heal_spell")
    assert "Weekly check" not in " ".join(injure(player, "head", "damaged").card)


def test_the_card_keeps_a_lost_leg_and_how_to_move_without_it():
    player = tended("left_leg", "destroyed").do("week", times=12, recovery=[1])
    assert player.card[-1].startswith(
        "Lasting: Left leg destroyed (for good). Half speed on crutch"
    )


def test_the_wounds_of_the_dead_have_no_time_left_to_mend():
    assert injured("torso", "destroyed").card[-1] == "Torso destroyed. A pierced heart."


@pytest.mark.parametrize(
    ("key", "ending"),
    [
        ("leg_damaged", "half speed. Mends in 28 days."),
        ("leg_severe", "crawls. Bleeds until bandaged. Mends in 84 days."),
        ("arm_destroyed", "for 28 days. Bleeds until bandaged. The stump mends in 84 days."),
        ("torso_severe", "Bleeds inside. Mends in 84 days."),
        ("torso_destroyed", "Death."),
        ("head_damaged", "for the day. Over when the day ends."),
    ],
)
def test_the_table_of_effects_gives_bleeding_and_time(key, ending):
    assert fighter().who.rules.table("effects")[key].text.endswith(ending)


def test_the_card_counts_down_to_each_weekly_check():
    player = comatose().do("day", times=2)
    assert player.card[-2:] == ["Coma check in 5 days.", "Weekly check in 5 days."]


def test_a_bandage_says_when_bleeding_goes_on_inside():
    assert injured("left_arm", "severe").do("bandage").told == [
        "Left arm tended, with decent first aid."
    ]
    assert injured("torso", "severe").do("bandage").told[0].endswith("bleeding inside.")


def test_neglect_is_told_when_it_starts_restarts_and_ends():
    player = injured("left_arm", "damaged").do("day")
    assert player.told[-1] == "The left arm went untended: CON is 4 lower for 28 days."
    assert player.do("day").told == ["Nothing changes."]
    assert "untended again" in injure(player, "left_arm", "damaged").do("day").told[0]
    player.do("week", times=3, recovery=[1]).do("day", times=3).do("day", recovery=[1])
    player.do("day", times=2)
    assert "The CON lost to the neglected left arm returns." in player.told


@pytest.mark.parametrize("weeks", [1, 12])
def test_regeneration_is_announced_for_a_stump_mending_or_mended(weeks):
    player = tended("left_leg", "destroyed").do("week", times=weeks, recovery=[1])
    assert player.do("regenerate", location="left_leg").told == ["Left leg is whole again."]


def test_a_refusal_names_the_bleeding_that_is_really_there():
    with pytest.raises(RefusedError, match="Bandage"):
        injure(injured("torso", "damaged"), "left_arm", "severe").do("day")


def test_a_round_leads_with_the_hp_that_bleeding_cost():
    player = injure(injured("torso", "severe"), "left_arm", "severe").do("round", clot=[20, 20])
    assert player.told[0] == "Bleeds for 2 HP. Still bleeding inside."


def test_a_head_injury_tells_what_was_rolled_and_not_what_might_have_been():
    details = " ".join(injure(fighter(), "head", "severe", stun=[3]).result.details())
    assert "Stunned for 3 rounds" in details
    assert "d6" not in details
    assert "coma" not in details


def test_no_form_hides_a_field_that_the_rules_use():
    rules = fighter().who.rules
    fields = [field for owner in (rules, *rules.actions, *rules.rollers) for field in owner.fields]
    assert [field.name for field in fields if field.folded] == ["hp"]
