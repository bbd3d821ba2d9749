"""What a whole party does at once: a round, a Turn, a short rest, days, or ending a fight."""

from woundlib.core import clock
from woundlib.core.card import Caution, Offer
from woundlib.core.character import Character
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.faults import typed
from woundlib.core.fields import Number, Option, dump_fields, read_fields
from woundlib.core.result import Call
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import counted
from woundlib.party.play.step import ACT, MOST_DAYS, MOVE
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.fight import Fight
from woundlib.party.state.member import Member
from woundlib.party.state.roster import Roster

WEEK = 7
AFTER_FIGHT = "after_fight"
_REMEDIES = ("bandage", "first_aid", "treat")
# The flag by which a round leaves to each character's own turn what they do as it starts.
_IN_TURNS = "in_turns"
TITLES = {"round": "Next round", "turn": "Ten minutes", "rest": "Short rest", "day": "A night"}
KIND = Option("Move", ("round", "turn", "rest", "day"), labels=TITLES).but(name="move")
DAYS = Number("Days", low=1, high=MOST_DAYS).but(name="days")
WEEKS = Number("Weeks", low=1, high=MOST_DAYS // WEEK).but(name="weeks")
_SECONDS = {
    "round": clock.ROUND,
    "turn": clock.TURN,
    "rest": clock.HOUR,
    "day": clock.DAY,
    "week": clock.WEEK,
}


def days_title(days: int) -> str:
    """`A night`, `3 days pass` or `2 weeks pass`."""
    if days in (1, WEEK):
        return TITLES["day"] if days == 1 else "A week passes"
    return (counted(days, "day") if days % WEEK else counted(days // WEEK, "week")) + " pass"


def read_camp(given: Any, catalogue: Catalogue) -> Values:
    """The conditions that days pass under, by rule set, leaving out what is at its default."""
    camp = {}
    for key, values in typed(given, dict).items():
        rules = catalogue.playable(key)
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


def move_parts(
    roster: Roster, move: str, camp: Values, days: int = 0, own_dice: Sequence[str] = ()
) -> list[tuple[str, Values]]:
    """Each member's part. Foes take no rest. The dead have one, as a death may be struck out."""
    parts, later = [], _later_turns(roster) if move == "round" else []
    for member in roster.members:
        part: Values = {"do": MOVE, "move": move}
        conditions = camp.get(member.character.rules.key) if days else None
        conditions = {_IN_TURNS: True} if member.id in later else conditions
        if move == "round" and member.id in own_dice and _asks_to_save(member, conditions):
            part["real"] = True
        if move == "round" or not member.foe:
            optional = (("days", days), ("with", conditions))
            parts.append((member.id, part | {name: value for name, value in optional if value}))
    return parts


def own_turn_parts(roster: Roster, fight: Fight) -> list[tuple[str, Values]]:
    """The actions with which the turn starts for whoever has it, such as a death save."""
    living = [it for it in fight.acting(roster.members) if not it.character.dead]
    offers = [(member.id, member.character.at_own_turn()) for member in living]
    return [(id_, {"do": ACT, "action": offer.action}) for id_, offer in offers if offer]


def _waits_for_turns(rules: RuleSet) -> bool:
    fields = rules.action(rules.moves["round"]).fields if "round" in rules.moves else ()
    return _IN_TURNS in [field.name for field in fields]


def _asks_to_save(member: Member, conditions: Values | None) -> bool:
    """Whether a round has dice for somebody who is down, under rules with death saves."""
    who = member.character
    call = who.hp <= 0 and _waits_for_turns(who.rules) and move_call(who, "round", conditions or {})
    return bool(call and call.run(None).question)


def _later_turns(roster: Roster) -> list[str]:
    """The ids of those for whom a new round is not yet the start of their turn.

    One whose last turn never came is not among them, or Next round alone would never roll a save.
    """
    fight = roster.fight
    begun = fight.acted + [it.id for it in fight.acting(roster.members)]
    waiting = [
        it.id for it in roster.members if it.id in begun and _waits_for_turns(it.character.rules)
    ]
    if not waiting or fight.each_round:
        return waiting
    first = fight.next_round().among(roster.members, roster.by_id).acting(roster.members)
    return [id_ for id_ in waiting if id_ not in [member.id for member in first]]


def move_call(who: Character, move: str, conditions: Values) -> Call | None:
    """A character's part in a move, if they have one."""
    if who.dead:
        return None
    if move == AFTER_FIGHT:
        offer = who.after_fight()
        return Call(who, who.rules.action(offer.action), offer.arguments) if offer else None
    if move not in who.rules.moves:
        return None
    action = who.rules.action(who.rules.moves[move])
    # The conditions may have been given under another version of their rules.
    known = {it.name: conditions[it.name] for it in action.fields if it.name in conditions}
    return Call(who, action, known)


def taking_part(roster: Roster, move: str) -> list[Member]:
    """The living members whose rules have the move."""
    able = [it for it in roster.members if move in it.character.rules.moves]
    return [it for it in able if not (it.character.dead or (it.foe and move != "round"))]


def refusal(member: Member, move: str) -> str:
    """Why a member cannot make a move, if they cannot. A rule refuses before it asks for a die."""
    if move not in member.refusals:
        call = move_call(member.character, move, {})
        try:
            if call:
                call.run(None)
            member.refusals[move] = ""
        except RefusedError as error:
            member.refusals[move] = str(error)
    return member.refusals[move]


def seconds_in(part: Values, who: Character) -> int:
    """The time that passes in a move, or in one member's action."""
    moves = {action: move for move, action in who.rules.moves.items()}
    name = str(part.get("move") or moves.get(part["action"], part["action"]))
    return _SECONDS.get(name, 0)


def remedy(member: Member, move: str) -> Offer | None:
    """The bandage or first aid that may let a member make a move which their rules refuse."""
    who = member.character
    for offer in [it for it in who.rules.glance(who).offers if it.action in _REMEDIES]:
        try:
            tended = Call(who, who.rules.action(offer.action), offer.arguments).run(None)
        except RefusedError:
            continue
        if tended.question or not refusal(member.with_character(tended.character), move):
            return offer
    return None


def cautions(roster: Roster, camp: Values) -> list[tuple[Member, Caution]]:
    """What days under these conditions will not mend, or will make worse."""
    found = []
    for member in taking_part(roster, "day"):
        who = member.character
        cautions = who.untended() + stalled(who, camp.get(who.rules.key, {}))
        found += [(member, caution) for caution in cautions]
    return found


def stalled(who: Character, conditions: Values) -> list[Caution]:
    """Why no number of days under these conditions will heal them, if that is so."""
    call = move_call(who, "day", conditions)
    caution = who.stalled(call.values) if call else None
    return [caution] if caution else []
