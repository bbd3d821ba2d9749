"""Wound Tolerance's rolls and events in words."""

from woundlib.kit import Callable, RuleSet, Values, Wording, Words, announced, fill, listed
from woundlib.rules.tolerance.numbers import ToleranceNumbers
from woundlib.rules.tolerance.tables import MILD, MODERATE, NO_WOUND, OVERWHELMING, SERIOUS
from woundlib.rules.tolerance.wound import ToleranceWound, row_name

_GRADES = {
    NO_WOUND: "{amount} is too little to wound",
    MILD: "{amount} is below the {middle} score of {moderate}: {severity}",
    MODERATE: "{amount} reaches the {middle} score of {moderate}, but not {serious}: {severity}",
    SERIOUS: "{amount} reaches the {worst} score of {serious}, but not {tolerance}: {severity}",
    OVERWHELMING: "{amount} reaches the tolerance of {tolerance}: {severity}",
}
_EIGHTS = {"reroll": "roll again", "two": "two places"}
_IF_FRESH = "If the wound is fresh, use Roll for shock"


def _save(facts: Values) -> str:
    return fill("DC {dc}, Fort {fort:+}" + (", care {care:+}" if facts["care"] else ""), facts)


def _still_dying(facts: Values) -> str:
    return fill("still dying, and loses {lost} HP", facts) if facts else "still dying"


def make_wording(numbers: ToleranceNumbers, rules: Callable[[], RuleSet]) -> Wording:
    """The words of one rule set, which `rules` returns. Its rows are read as they are told."""

    def name(table: str, key: str) -> str:
        return row_name(rules(), table, key)

    def named(template: str) -> Callable[[Values], str]:
        def words(facts: Values) -> str:
            tables = [table for table in ("location", "severity") if table in facts]
            names = {table: name(table, facts[table]) for table in tables}
            scores = {"middle": name("severity", MODERATE), "worst": name("severity", SERIOUS)}
            return fill(template, facts | names | scores)

        return words

    def graded(facts: Values) -> str:
        return named(_GRADES[facts["result"]])(facts | {"severity": facts["result"]})

    def unwounded(_facts: Values) -> str:
        return rules().table("severity")[NO_WOUND].name

    def weekly_save(facts: Values) -> str:
        hurt, row = wound(facts), rules().table("recovery")[facts["severity"]]
        label = (
            hurt.title() if hurt.effect().is_renamed() else named("{location:^}, {severity}")(facts)
        )
        return label + (f" ({row.name})" if row.is_renamed() else "")

    def wound(facts: Values) -> ToleranceWound:
        told = ToleranceWound(**facts)
        told.rules = rules()
        return told

    shock = f"Fort DC {numbers.shock_dc}, or be disabled and roll to stabilise"
    return Wording(
        {
            "overflow": "Damage past 0 HP",
            "massive": ("Massive damage", _save),
            "shock": ("Shock", _save),
            "stabilise_fort": ("Stabilise", _save),
            "limb": (named("{location:^}"), _save),
            "heal": ("First aid", "DC {dc}, Heal {bonus:+}"),
            "recovery": (weekly_save, _save),
        },
        {
            "overflow": "{amount} damage is left over",
            "massive_passed": Words(lambda _: name("severity", NO_WOUND), headline=unwounded),
            "massive_failed": "the base damage decides the wound",
            "base_damage": "it was {amount}",
            "base_too_low": Words("it was {amount}, so there is none", headline=unwounded),
            "not_massive": Words(
                "{damage} is below the massive damage threshold of {massive}",
                headline="No save needed",
            ),
            "graded": graded,
            "severity": Words(headline=lambda facts: name("severity", facts["result"])),
            "eight": lambda facts: (
                _EIGHTS.get(facts["ruling"]) or name("location", facts["ruling"])
            ),
            "places": Words(
                headline=lambda facts: listed([name("location", key) for key in facts["places"]])
            ),
            "wound": Words(
                headline=lambda facts: wound(facts).title(),
                detail=lambda facts: f"{wound(facts).text()} {wound(facts).own_shock()}".rstrip(),
            ),
            "collapsed": Words(
                "overwhelmed: down, disabled and half conscious", headline="Collapsed"
            ),
            "defiant": Words("overwhelmed and disabled, but still standing", headline="Disabled"),
            "disabled_outright": Words("that wound disables, with no save", headline="Disabled"),
            "shock_owed": Words(detail=f"save against shock: {shock}"),
            "disabling_owed": Words(detail="it disables, with no save. Roll to stabilise"),
            "stabilise_owed": Words(detail="roll to stabilise, unless already dying"),
            "shocks_if_fresh": Words(detail=f"{_IF_FRESH}: {shock}"),
            "disables_if_fresh": Words(detail=f"it disables. {_IF_FRESH} to see if they stabilise"),
            "own_shock_if_fresh": Words(detail=lambda facts: f"{_IF_FRESH}: {facts['words']}"),
            "no_shock": "no fresh wound calls for a roll",
            "shocked": announced("disabled"),
            "shock_passed": "not disabled",
            "holds_on": "not dying",
            "dying": announced("dying"),
            "still_dying": Words("still dying", headline=_still_dying),
            "stable": announced("stable"),
            "not_dying": "not dying, so there is nothing to roll",
            "limb_needs_no_save": named("the {location} needs no save"),
            "limb_holds": named("the {location} holds"),
            "falls": announced("falls prone"),
            "drops": announced("the action fails, and the hand drops what it holds"),
            "strain_is_free": "not disabled, so the strain costs nothing",
            "scores": Words(
                headline="Tolerance {tolerance}",
                detail=named(
                    "{middle:^} from {moderate}, {worst} from {serious}, massive from {massive}"
                ),
            ),
            "no_better": "no better",
            "eases": Words(
                named("it eases to {severity}"), headline=named("{location} eases to {severity}")
            ),
            "closes": Words("it closes", headline=named("{location} heals")),
            "stands": announced("no longer prone"),
            "rises": announced("no longer collapsed"),
            "able": announced("no longer disabled"),
        },
    )
