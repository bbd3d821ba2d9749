"""What a whole party does at once: a round, a Turn, a short rest, or days."""

from woundlib.core.card import Caution, Offer
from woundlib.core.compat import Any, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import Number, Option, dump_fields, read_fields
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import counted
from woundlib.party.catalogue import Catalogue
from woundlib.party.checks import typed
from woundlib.party.member import Member
from woundlib.party.member_action import MemberAction
from woundlib.party.roster import Roster
from woundlib.party.task import MOST_DAYS, MOVES

WEEK = 7
_REMEDIES = ("bandage", "first_aid")
TITLES = {"round": "Next round", "turn": "Ten minutes", "rest": "Short rest", "day": "A night"}
MOVE = Option("Move", MOVES, labels=TITLES).but(name="move")
DAYS = Number("Days", low=1, high=MOST_DAYS).but(name="days")
WEEKS = Number("Weeks", low=1, high=MOST_DAYS // WEEK).but(name="weeks")


def days_title(days: int) -> str:
    """`A night`, `3 days pass` or `2 weeks pass`."""
    if days in (1, WEEK):
        return TITLES["day"] if days == 1 else "A week passes"
    return (counted(days, "day") if days % WEEK else counted(days // WEEK, "week")) + " pass"


def read_camp(given: Any, catalogue: Catalogue | None = None) -> Values:
    """The conditions that days pass under, by rule set, leaving out what is at its default."""
    camp = {}
    for key, values in typed(given, dict).items():
        rules = (catalogue or Catalogue()).playable(key)
        camp[rules.key] = camp_under(rules, values)
    return camp


def camp_under(rules: RuleSet, given: Any) -> Values:
    """One rule set's part of `read_camp`."""
    if "day" not in rules.moves:
        raise InputError(f"No days pass under {rules.name}.")
    fields = rules.action(rules.moves["day"]).fields
    return dump_fields(fields, read_fields(fields, given))


def carried_camp(camp: Values, before: Roster, after: Roster) -> Values:
    """The conditions, following any members who are now under another version of their rules."""
    for member in after.members:
        was = before.by_id.get(member.id, member).character.rules
        rules = member.character.rules
        if was is rules or was.key not in camp or was.base != rules.base:
            continue
        # Those who were under the new rules already keep their own conditions.
        if "day" in rules.moves and not (rules.key in camp and rules.key in before.rule_keys()):
            camp = camp | {rules.key: _still_valid(rules, camp[was.key])}
    return camp


def _still_valid(rules: RuleSet, conditions: Values) -> Values:
    valid: Values = {}
    for name, value in conditions.items():
        try:
            valid |= camp_under(rules, {name: value})
        except InputError:
            pass
    return valid


def steps_for(roster: Roster, move: str, camp: Values) -> list[MemberAction]:
    """A step for each living member whose rule set has the move. Foes take no rest."""
    steps = []
    for member in roster.members:
        rules = member.character.rules
        sits_out = member.character.dead or (member.foe and move != "round")
        if move in rules.moves and not sits_out:
            arguments = camp.get(rules.key, {}) if move == "day" else {}
            steps.append(MemberAction(member.id, rules.moves[move], arguments))
    return steps


def refusals(roster: Roster, steps: list[MemberAction]) -> list[tuple[Member, str]]:
    """Who cannot take their step, and why. A rule refuses before it asks for any die."""
    refused = []
    for step in steps:
        member = roster.by_id[step.member]
        try:
            step.call(member.character).run(None)
        except RefusedError as error:
            refused.append((member, str(error)))
    return refused


def remedy(member: Member, step: MemberAction) -> Offer | None:
    """The bandage or first aid that may let a member take a step which their rules refuse."""
    who = member.character
    for offer in [it for it in who.rules.glance(who).offers if it.action in _REMEDIES]:
        try:
            tended = MemberAction(member.id, offer.action, offer.arguments).call(who).run(None)
            if not tended.question:
                step.call(tended.character).run(None)
        except RefusedError:
            continue
        return offer
    return None


def cautions(roster: Roster, camp: Values) -> list[tuple[Member, Caution]]:
    """What days under these conditions will not mend, or will make worse."""
    found = []
    for step in steps_for(roster, "day", camp):
        member = roster.by_id[step.member]
        who = member.character
        stalled = who.stalled(step.call(who).values)
        found += [(member, it) for it in who.untended() + ([stalled] if stalled else [])]
    return found
