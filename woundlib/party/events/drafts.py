"""The drafts of the events that take more than a line to describe."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.faults import typed
from woundlib.core.reading import named
from woundlib.core.result import Call
from woundlib.party.events.early_rests import allow_for_early_rests
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.task import Task, TaskStep
from woundlib.party.events.timeline import Timeline
from woundlib.party.play import blow, moves, throws
from woundlib.party.play import step as steps
from woundlib.party.play.edits import edit_action
from woundlib.party.state import turns
from woundlib.party.state.ailment import ending_on_turn, new_ailment
from woundlib.party.state.fight import Fight
from woundlib.party.state.history import CAUSE
from woundlib.party.state.member import Member
from woundlib.party.state.names import some_of
from woundlib.party.state.roster import DAY_COUNT, LINE_UP, Roster, setting

# Leaves room in `joined` for the members who join in one event.
_JOINERS = 256


def joining(timeline: Timeline, members: Sequence[Member], *, after: str = "") -> Draft:
    """Members who line up last, or just `after` the one with that id."""
    parts = []
    for at, member in enumerate(members):
        timeline.catalogue.note(member.character.rules)
        state = member.but(joined=(timeline.stamp + 1) * _JOINERS + at).saved()
        parts.append((member.id, {"do": steps.JOIN, "member": state}))
    if after:
        ids = [member.id for member in timeline.roster.members]
        at = ids.index(after) + 1
        parts += lining_up(ids[:at] + [member.id for member in members] + ids[at:])
    return Draft(steps.JOIN, parts)


def lining_up(ids: list[str]) -> list[tuple[str, Values]]:
    """The part that puts the members in an order."""
    return [(LINE_UP, {"do": steps.PUT, "state": setting(ids)})]


def action_task(member: Member, do: str, call: Call, cause: str = "") -> Task:
    """One member's action, roller or edit."""
    part: Values = {"do": do, "action": call.action.name, "with": call.arguments()}
    if do == steps.EDIT and "wound" in part["with"]:
        part["id"] = wound_at(member, call.action.name, part["with"].pop("wound")).id
    part = {name: value for name, value in part.items() if value != {}}
    return Task(Draft(do, [(member.id, part)], cause=cause))


def edit_call(member: Member, edit: str, arguments: Values) -> Call:
    """One of the GM's edits, with its arguments checked."""
    return Call(member.character, edit_action(member.character.rules, edit), arguments)


def wound_at(member: Member, edit: str, position: int) -> Any:
    """The wound that an edit means by its position."""
    wounds = member.character.lasting if edit == "remove_scar" else member.character.wounds
    if position >= len(wounds):
        raise InputError("There is no such wound.")
    return wounds[position]


def blow_task(
    kind: str,
    targets: Sequence[Member],
    amount: Any,
    halved: Sequence[Member],
    given: Values,
    own_dice: Sequence[str] = (),
) -> Task:
    """One blow, or one healing, that reaches each of its targets in turn.

    For those with their `own_dice` it is recorded unrolled, and waits in the log for their player.
    """
    parts, dice = blow.blow_parts(kind, targets, amount, halved, given)
    parts = [(id_, part | {"real": True} if id_ in own_dice else part) for id_, part in parts]
    purpose = throws.DAMAGE if kind == steps.HIT else throws.HEALING
    throw = [TaskStep(targets[0].id, purpose, repr(dice))] * bool(dice.terms)
    return Task(Draft(kind, parts), throw, [id_ for id_, _ in parts if id_ in own_dice])


def temp_hp_task(member: Member, amount: Any) -> Task:
    """Temporary HP, typed or rolled."""
    dice = blow.read_amount(blow.TEMPORARY, amount)
    draft = Draft("temp_hp", [(member.id, {"do": steps.SET, "fields": {"temp_hp": dice.modifier}})])
    return Task(draft, [TaskStep(member.id, throws.TEMPORARY, repr(dice))] * bool(dice.terms))


def cause_of(roster: Roster, given: Any, targets: Sequence[Member]) -> str:
    """A blow is put down to the foe whose turn it is, unless it is given another cause."""
    cause: str = CAUSE.read(given)
    if cause or not roster.fight.turn or all(target.foe for target in targets):
        return cause
    names = [it.name for it in roster.fight.acting(roster.members) if it.foe and not it.hidden]
    return some_of(names)[: CAUSE.longest].strip() if names else ""


def move_task(
    timeline: Timeline,
    move: str,
    left_out: Sequence[str] = (),
    leaving: str = "",
    own_dice: Sequence[str] = (),
) -> Task:
    """A move of less than a day for the whole party, perhaps as the member `leaving` goes."""
    roster = timeline.roster.changed({leaving: None}) if leaving else timeline.roster
    parts = _leaving_out(left_out, moves.move_parts(roster, move, {}, 0, own_dice))
    parts += [(leaving, {"do": steps.REMOVE})] if leaving else []
    if move != "round":
        return Task(Draft(steps.MOVE, parts, {"move": move}))
    draft = Draft(steps.MOVE, parts, {"move": move}, fight=roster.fight.next_round())
    # A round goes on for the others while a die that was newly needed is asked for.
    queued = list(timeline.waiting()) + [id_ for id_, part in parts if "real" in part]
    return Task(draft, _initiative_steps(turns.round_throws(roster)), queued)


def days_task(
    timeline: Timeline, phone: Phone, days: int, camp: Values, left_out: Sequence[str]
) -> Task:
    """Days for the whole party. No order of turns outlasts a night."""
    parts = _leaving_out(left_out, moves.move_parts(timeline.roster, "day", camp, days))
    parts.append((DAY_COUNT, {"do": steps.MOVE, "move": "day", "days": days}))
    draft = Draft(steps.MOVE, parts, {"move": "day"}, fight=timeline.roster.fight.over())
    allow_for_early_rests(draft, timeline, phone)
    return Task(draft)


def _leaving_out(ids: Sequence[str], parts: list[tuple[str, Values]]) -> list[tuple[str, Values]]:
    return [
        (id_, {"do": steps.MOVE, "move": part["move"], "out": True} if id_ in ids else part)
        for id_, part in parts
    ]


def initiative_task(fight: Fight, dice: list[list[str]]) -> Task:
    """A fight as it has been arranged, once each [member's id, dice] has been thrown."""
    return Task(Draft("initiative", fight=fight), _initiative_steps(dice))


def _initiative_steps(dice: list[list[str]]) -> list[TaskStep]:
    return [TaskStep(id_, throws.INITIATIVE, notation) for id_, notation in dice]


def turn_task(roster: Roster, fight: Fight, own_dice: Sequence[str] = ()) -> Task:
    """The turn passing to whoever has it in that fight, with whatever starts their turn."""
    about = {"who": turns.open_name(fight, fight.acting(roster.members))}
    parts = moves.own_turn_parts(roster, fight)
    parts = [(id_, part | {"real": True} if id_ in own_dice else part) for id_, part in parts]
    queued = [id_ for id_, _ in parts if id_ in own_dice]
    return Task(Draft("turn", parts, about, fight=fight), queued=queued)


def ending_task(roster: Roster) -> Task:
    """The foes leave, and whatever lasts only as long as a fight ends."""
    foes = [member for member in roster.members if member.foe]
    living = [it for it in roster.members if not (it.foe or it.character.dead)]
    closing = [member for member in living if member.character.after_fight()]
    if not (foes or closing or roster.fight.is_on):
        raise RefusedError("There is no fight to end: no foes, and no initiative.")
    parts: list[tuple[str, Values]] = [(it.id, {"do": steps.REMOVE}) for it in foes]
    parts += [(it.id, {"do": steps.MOVE, "move": moves.AFTER_FIGHT}) for it in closing]
    return Task(Draft("end_fight", parts, fight=roster.fight.over()))


def ailment_part(roster: Roster, member: Member, text: Any, penalty: Any, given: Values) -> Values:
    """The part that gives a member a wound in the GM's words."""
    length = dict(given)
    until, whose = length.pop("until", None), length.pop("turn_of", None)
    ailment = new_ailment(text, penalty, length)
    if until or whose:
        if named("turn_of", typed, whose or member.id, str) not in roster.by_id:
            raise InputError("That character is no longer in the party.")
        holder = roster.by_id[whose or member.id]
        ailment = ending_on_turn(
            ailment, until, holder, has_begun=turns.has_begun(roster, holder.id)
        )
    return {"do": steps.AILMENT, "ailment": ailment.dump()}


def ailment_at(member: Member, position: Any) -> Any:
    """A member's ailment, counting from 0."""
    if not 0 <= named("position", typed, position, int) < len(member.ailments):
        raise InputError("There is no such wound.")
    return member.ailments[position]


def history_draft(member: Member, number: Any, change: Values | None) -> Draft:
    """A change to the line of a member's history that has that number. None deletes it."""
    for line in [line for line in member.history if line.number == number]:
        return Draft(
            steps.HISTORY, [(member.id, {"do": steps.HISTORY, "lines": [[line.id, change]]})]
        )
    raise InputError("That line is no longer in the history.")


def recap_draft(roster: Roster) -> Draft:
    """Marks each line that is here now as told. One that arrives later is still news."""
    parts = []
    for member in [member for member in roster.members if not member.foe]:
        lines = [[line.id, {"told": True}] for line in member.history if not line.told]
        parts.append((member.id, {"do": steps.HISTORY, "lines": lines}))
    return Draft("recap", parts)
