"""A party in play. Each method that changes it records one event."""

from woundlib.core.card import Caution
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values, unshared
from woundlib.core.dice import FairDice
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.core.faults import typed
from woundlib.core.reading import named, of_kind, one_of, unknown_names
from woundlib.core.result import Call, Result
from woundlib.core.ruleset import Roller
from woundlib.party.events import corrections, drafts, tasks
from woundlib.party.events.doubles import doubles_in
from woundlib.party.events.entry import Entry
from woundlib.party.events.event import Draft, Phone
from woundlib.party.events.recording import recorded
from woundlib.party.events.seen import MADE_UP
from woundlib.party.events.task import Task
from woundlib.party.events.timeline import Timeline
from woundlib.party.events.undo import REDO, UNDO, UndoStack, reversal_of_event, reversal_of_merge
from woundlib.party.play import bookkeeping, moves, rule_change
from woundlib.party.play import step as steps
from woundlib.party.play.edits import changed_values, wound_fields
from woundlib.party.play.recruits import Recruits
from woundlib.party.state import turns
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.checks import NAME, function, list_of, new_id
from woundlib.party.state.fight import BY, EACH_ROUND, Fight
from woundlib.party.state.history import CAUSE, DAY
from woundlib.party.state.member import Member
from woundlib.party.state.names import Names
from woundlib.party.state.roster import (
    DAY_COUNT,
    FIGHT,
    PARTY_NAME,
    Roster,
    chosen_switches,
    setting,
)
from woundlib.party.state.unplayable import AbsentRules
from woundlib.party.sync.conflict import OURS, THEIRS, Conflict, choosing, held_items
from woundlib.party.sync.merge import Merge, with_names_apart
from woundlib.party.telling.log import LogEntry, log_of, title_of_task, told
from woundlib.party.telling.preview import Preview
from woundlib.party.telling.rule_changes import rule_changes
from woundlib.plain_hp import PLAIN

_ALL_STEPS = 1 << 20
_CORRECTIONS = ("amount", "half", "target", "row", "die", "days", "cause")


class Party:
    """Characters under any rule sets, side by side.

    An action, a move or an edit may stop at a question. It is then one of the `tasks` until
    `answer` finishes it or `cancel` drops it, and holds up the characters in it. With `real_dice`,
    every die is a question. With `pace`, a long skip takes only that many steps in a call, and
    `carry_on` takes more.
    """

    def __init__(
        self, name: str = "Our party", *, dice: Callable[[int], int] | None = None
    ) -> None:
        self.dice = FairDice() if dice is None else function("dice", dice)
        self.id = new_id(self.dice)
        self.phone = Phone()
        roster = Roster({PARTY_NAME: setting(NAME.read(name))}, ())
        first = {PARTY_NAME: {MADE_UP + self.id: 1}}
        self.timeline = Timeline(roster, Catalogue()).but(seen=first, stamp=1)
        self.history = UndoStack()
        self.tasks: list[Task] = []
        self.camp: Values = {}
        self.real_dice = False
        # At a live table, the ids of those whose own phones roll for blows and death saves.
        self.own_dice: Sequence[str] = ()
        self.pace = _ALL_STEPS
        # For a shelf: the text of the latest save.
        self.last_save: str | None = None
        # The last entry that was played here, and by member's id the results, to save a rerun.
        self._played: tuple[Entry | None, dict[str, Result | None]] = (None, {})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Party) and (self.id, self.roster) == (other.id, other.roster)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<Party {self.name!r} of {[member.name for member in self.members]!r}>"

    # As it stands

    @property
    def roster(self) -> Roster:
        """Its members and settings."""
        return self.timeline.roster

    @property
    def catalogue(self) -> Catalogue:
        """The rule sets that it knows by key."""
        return self.timeline.catalogue

    @property
    def name(self) -> str:
        """The party's name."""
        return self.roster.name

    @property
    def members(self) -> tuple[Member, ...]:
        """The members, in order."""
        return self.roster.members

    @property
    def day(self) -> int:
        """The day count, from 1."""
        return self.roster.day

    @property
    def fight(self) -> Fight:
        """The initiative scores, and the round."""
        return self.roster.fight

    @property
    def order(self) -> list[Member]:
        """The members by initiative, or as they stand if nobody has any."""
        return self.fight.order(self.members)

    @property
    def whose_turn(self) -> Member | None:
        """Who acts now, once there is initiative or turns have begun. Of a group, the first."""
        acting = self.fight.acting(self.members)
        return acting[0] if acting else None

    @property
    def log(self) -> list[LogEntry]:
        """The events in words, oldest first. A shelf keeps the older ones of its parties."""
        return log_of(self.timeline.entries, self.timeline)

    @property
    def latest(self) -> LogEntry | None:
        """The last entry in the log."""
        return told(self.timeline.entries[-1], self.timeline) if self.timeline.entries else None

    def member(self, id_: str) -> Member:
        """The member with that id."""
        if of_kind("id", id_, str, "a member's .id") not in self.roster.by_id:
            raise InputError("That character is no longer in the party.")
        return self.roster.by_id[id_]

    def dump(self) -> Values:
        """The party as plain JSON, without its events."""
        saved = {"id": self.id} | self.roster.dump_settings()
        saved |= unshared(self.catalogue.dump(self.roster.rule_keys()))
        saved = {name: part for name, part in saved.items() if name not in ("line_up", "fight")}
        saved |= {"fight": self.fight.dump()} if self.fight.dump() else {}
        return saved | {"members": [member.dump() for member in self.members]}

    # Who is in it

    def add(self, name: str, rules: Any, *, note: str = "", **fields: Any) -> Member:
        """Add a new character: `party.add("Brin", "discrete", con=12, max_hp=16)`."""
        recruits = self._recruits()
        recruits.add(name, rules, fields | {"note": note})
        return self._join(drafts.joining(self.timeline, recruits.members))[0]

    def add_many(self, rows: Sequence[Values], rules: Any = None) -> list[Member]:
        """Add characters. A row has `add`'s arguments. `rules` serves any that names none."""
        recruits = self._recruits()
        recruits.add_rows(rows, rules)
        return self._join(drafts.joining(self.timeline, recruits.members))

    def add_foes(self, text: str, rules: Any = PLAIN, **fields: Any) -> list[Member]:
        """Add foes from `6 goblins, 4 hp`. A score that is needed and not given is the sample's."""
        recruits = self._recruits()
        fight = recruits.add_foes(text, rules, fields)
        draft = drafts.joining(self.timeline, recruits.members)
        draft.fight = fight
        return self._join(draft)

    def replace(self, id_: str, name: str, rules: Any, *, note: str = "", **fields: Any) -> Member:
        """Add a new character in the place of one who is dead, and who stays in the graveyard."""
        dead, recruits = self.member(id_), self._recruits()
        if not dead.character.dead:
            raise RefusedError(f"{dead.name} is alive.")
        new = recruits.add(name, rules, fields | {"note": note})
        draft, scores = drafts.joining(self.timeline, [new], after=id_), self.fight.initiative
        draft.about = {"who": dead.name}
        draft.fight = (
            self.fight.but(initiative=scores | {new.id: scores[id_]}) if id_ in scores else None
        )
        return self._join(draft)[0]

    def duplicate(self, id_: str) -> Member:
        """Add a numbered copy of a member, just after them."""
        recruits = self._recruits()
        recruits.add_twin(self.member(id_))
        return self._join(drafts.joining(self.timeline, recruits.members, after=id_))[0]

    def welcome(self, member: Member, *, as_copy: bool = False) -> Member:
        """Take in a member from elsewhere. One already here is updated, unless `as_copy`."""
        of_kind("member", member, Member, "a Member")
        if not as_copy:
            self.merge(member, {member.id: THEIRS})
            return self.member(member.id)
        recruits = self._recruits()
        recruits.add_twin(member, history=member.history)
        return self._join(drafts.joining(self.timeline, recruits.members))[0]

    def reorder(self, id_: str, position: int) -> None:
        """Move a member to a position, counting from 0."""
        member, was = self.member(id_), [member.id for member in self.members]
        ids = [other for other in was if other != id_]
        ids.insert(min(max(0, named("position", typed, position, int)), len(ids)), id_)
        if ids != was:
            self._record(Draft("reorder", drafts.lining_up(ids), {"who": member.name}))

    def remove(self, id_: str) -> None:
        """Take a member out of the party. If theirs was the last turn, the next round begins."""
        if turns.ends_round(self.roster, self.member(id_).id):
            self._start(drafts.move_task(self.timeline, "round", (), id_, self.own_dice))
        else:
            self._record(Draft(steps.REMOVE, [(id_, {"do": steps.REMOVE})]))

    def _recruits(self) -> Recruits:
        return Recruits(self.roster, self.catalogue, self.dice)

    def _join(self, draft: Draft) -> list[Member]:
        self._record(draft)
        return [self.member(id_) for id_, part in draft.parts if part["do"] == steps.JOIN]

    # Settings and rules

    def rename(self, name: str) -> None:
        """Name the party."""
        self._put("rename", PARTY_NAME, NAME.read(name))

    def set_day(self, day: Any) -> None:
        """Correct the day count. No time passes."""
        self._put("set_day", DAY_COUNT, DAY.read(day) if DAY.read(day) > 1 else None)

    def _put(self, kind: str, item: str, value: Any) -> None:
        if setting(value) != self.roster.state(item):
            self._record(Draft(kind, [(item, {"do": steps.PUT, "state": setting(value)})]))

    def set_switches(self, rules: Any, **switches: Any) -> None:
        """Set some of a rule set's switches, for everyone here who is under it."""
        found, current = self.catalogue.playable(rules), self.roster.switches
        self.catalogue.note(found)
        chosen = chosen_switches(found, current.get(found.key, {}) | switches)
        parts = rule_change.switch_parts(self.roster, current | {found.key: chosen})
        if parts:
            tasks.must_be_free(
                self.tasks, [it.id for it in self.members if it.character.rules == found]
            )
            self._record(Draft("switches", parts))

    def give_rules(self, id_: str, rules: Any, **fields: Any) -> None:
        """Put a member who has plain HP under a rule set. They keep their HP."""
        found = self.catalogue.playable(rules)
        self.catalogue.note(found)
        saved = bookkeeping.put_under(self.member(id_), found, fields).character.dump()
        given = {it.name: saved[it.name] for it in found.fields if it.name in saved}
        kept = {name: it for name, it in given.items() if name in fields or name[-2:] != "hp"}
        self._record(
            Draft("give_rules", [(id_, {"do": steps.RULES, "to": found.key, "fields": kept})])
        )

    def rule_changes(self, old: Any, new: Any) -> list[tuple[str, list[str]]]:
        """What `change_rules` would change: first in the rules, and then for each member."""
        draft = self._changing_rules(old, new)
        after = recorded(self.timeline, self.phone, draft) if draft.parts else self.timeline
        return rule_changes(self.roster, after.roster)

    def change_rules(self, old: Any, new: Any) -> None:
        """Put everyone who is under `old` rules under `new`, another version of them.

        Each is a key, a rule document or a `RuleSet`. Open wounds stay as they were given.
        """
        draft = self._changing_rules(old, new)
        if draft.parts:
            self._record(draft)

    def _changing_rules(self, old: Any, new: Any) -> Draft:
        # The old rules need not be playable: that is how a member whose rules are lost is rescued.
        key = old.key if isinstance(old, AbsentRules) else old
        if not (isinstance(key, str) and key in self.roster.rule_keys()):
            key = self.catalogue.playable(old).key
        found = self.catalogue.playable(new)
        self.catalogue.note(found)
        return Draft("change_rules", rule_change.rule_parts(self.roster, key, found))

    # Play

    def act(self, id_: str, action: str, **arguments: Any) -> None:
        """One member takes an action: `party.act(brin.id, "hit", damage=5)`."""
        member = self.member(id_)
        call = Call(member.character, member.character.rules.action(action), arguments)
        given, dice = call.arguments(), call.action.blow.get("dice", "")
        is_hit = call.action.name == steps.HIT and "damage" in call.values
        if is_hit and member.temp_hp and "damage" not in given and dice in given:
            self.hit(id_, given.pop(dice), **given)
        elif is_hit and type(call.values["damage"]) is int:
            given.pop("damage", None)
            self.hit(id_, call.values["damage"], **given)
        else:
            cause = drafts.cause_of(self.roster, "", [member]) if is_hit else ""
            self._start(drafts.action_task(member, steps.ACT, call, cause))

    def hit(
        self, targets: Any, damage: Any, *, halved: Any = (), cause: str = "", **arguments: Any
    ) -> None:
        """One blow of `7`, `"7+3"` or `"2d6+1"`, to an id or to a list of them in turn.

        Those in `halved` take half. Temporary HP is spent first, and the rules see what is left.
        Each of the `arguments` goes to the targets whose rules know it.
        """
        members, halved = self._targets("targets", targets), self._targets("halved", halved)
        task = drafts.blow_task(steps.HIT, members, damage, halved, arguments, self.own_dice)
        task.draft.cause = drafts.cause_of(self.roster, cause, members)
        self._start(task)

    def heal(self, targets: Any, hp: Any, **arguments: Any) -> None:
        """Give back the same HP, typed or rolled, to an id or to a list of them."""
        self._start(
            drafts.blow_task(steps.HEAL, self._targets("targets", targets), hp, (), arguments)
        )

    def give_temp_hp(self, id_: str, hp: Any) -> None:
        """Put temporary HP, typed or rolled, in the place of any that a member has."""
        self._start(drafts.temp_hp_task(self.member(id_), hp))

    def _targets(self, name: str, ids: Any) -> list[Member]:
        ids = [ids] if isinstance(ids, str) else list_of(name, ids, str, "members' ids")
        return [self.member(id_) for at, id_ in enumerate(ids) if id_ not in ids[:at]]

    def apply(self, id_: str, result: Result) -> None:
        """Keep a result that was rolled elsewhere on a member as they now stand."""
        call = of_kind("result", result, Result, "a Result").finished().call
        member = self.member(id_)
        if not _same(call.who, member.character):
            raise RefusedError(f"{member.name} has changed since that roll. Roll again.")
        if member.temp_hp and call.action.name == steps.HIT:
            why = "has temporary HP, which that roll did not spend"
            raise RefusedError(f"{member.name} {why}. Use Take damage in the party tracker.")
        do = steps.ROLLER if isinstance(call.action, Roller) else steps.ACT
        task = drafts.action_task(member, do, call, drafts.cause_of(self.roster, "", [member]))
        task.answers = list(result.answers)
        self._start(task)

    def cannot(self, move: str) -> list[tuple[Member, str]]:
        """Who could not take part in a "round", "turn", "rest" or "day", and why."""
        move = moves.KIND.read(move)
        whys = [(it, moves.refusal(it, move)) for it in moves.taking_part(self.roster, move)]
        return [(member, why) for member, why in whys if why]

    def cautions(self) -> list[tuple[Member, Caution]]:
        """What will go wrong, or stay wrong, if days pass under the remembered conditions."""
        return moves.cautions(self.roster, self.camp)

    def move(self, move: str, *, days: int = 1, camp: Any = None, others: bool = False) -> None:
        """The whole party takes a "round", a "turn", a "rest", or a "day" `days` times.

        `camp` gives the days' conditions by rule set, and is remembered. If anyone `cannot` take
        part it is refused, unless the `others` are to go on without them.
        """
        move = moves.KIND.read(move)
        days = moves.DAYS.read(days) if move == "day" else 0
        camp = self.camp | named(
            "camp", moves.read_camp, {} if camp is None else camp, self.catalogue
        )
        # Every rule set lets a round begin, so the commonest move need not be tried out first.
        refused = [] if move == "round" else self.cannot(move)
        if refused and not others:
            raise RefusedError(" ".join([f"{member.name}: {why}" for member, why in refused]))
        if len(moves.taking_part(self.roster, move)) == len(refused):
            raise RefusedError("Nobody here can take part in that.")
        out = [member.id for member, _ in refused]
        if days:
            self._start(drafts.days_task(self.timeline, self.phone, days, camp, out))
        else:
            self._start(drafts.move_task(self.timeline, move, out, own_dice=self.own_dice))
        self.camp = camp

    # Turns

    def set_initiative(self, scores: Values, *, by: Any = None, each_round: Any = None) -> None:
        """Set scores by member's id: a number, a bonus such as "+2", dice, or None for none.

        Turns are taken `by` "one", "group" or "side", and those who share a turn share a score.
        With `each_round`, every new round rolls again. Both are remembered from fight to fight.
        """
        for id_ in of_kind("scores", scores, dict, "ids and numbers"):
            self.member(id_)
        by = self.fight.by if by is None else BY.read(by)
        again = self.fight.each_round if each_round is None else EACH_ROUND.read(each_round)
        fight, throws = turns.arranged(self.roster, scores, by, each_round=again)
        if throws or fight != self.fight:
            self._start(drafts.initiative_task(fight, throws))

    def roll_initiative(self) -> None:
        """Roll for all who can act, with the dice that each last rolled."""
        throws = turns.new_throws(self.roster)
        if not throws:
            raise RefusedError("Nobody here can act.")
        self._start(drafts.initiative_task(self.fight, throws))

    def next_turn(self) -> None:
        """Pass the turn to the highest who has yet to act. After the last, it is the next round."""
        fight = self.fight.passed(self.members)
        if fight.turn:
            self._start_turn(fight)
        else:
            self.move("round")

    def give_turn(self, id_: str) -> None:
        """Make it somebody's turn, in the same round. Whoever had it has yet to act."""
        self._start_turn(self.fight.given_to(self.member(id_)))

    def _start_turn(self, fight: Fight) -> None:
        self._start(drafts.turn_task(self.roster, fight, self.own_dice))

    def end_fight(self) -> None:
        """Remove every foe, clear the initiative, and end what lasts only as long as a fight."""
        self._start(drafts.ending_task(self.roster))

    # The GM's last word

    def set(self, id_: str, **fields: Any) -> None:
        """Set a member's `name`, `note`, `temp_hp`, HP or scores, without running any rule."""
        changed = bookkeeping.changed_values(self.member(id_), fields)
        if "name" in changed:
            others = [member.name for member in self.members if member.id != id_]
            changed["name"] = Names(others).claim(changed["name"])
        if changed:
            self._record(Draft(steps.SET, [(id_, {"do": steps.SET, "fields": changed})]))

    def hide(self, id_: str, hidden: bool = True) -> None:
        """Keep a foe out of all that the players are shown, or show them again."""
        if not self.member(id_).foe:
            raise RefusedError("Only a foe can be hidden.")
        self.set(id_, hidden=hidden)

    def edit(self, id_: str, edit: str, **arguments: Any) -> None:
        """Make one of the GM's edits to a member's wounds, conditions or life.

        Changing only what a table rolled, such as a wound's location, corrects that roll.
        """
        member, correction = self.member(id_), self.as_correction(id_, edit, **arguments)
        if correction:
            self.correct(**correction)
        else:
            call = drafts.edit_call(member, edit, arguments)
            self._start(drafts.action_task(member, steps.EDIT, call))

    def as_correction(self, id_: str, edit: str, **arguments: Any) -> Values | None:
        """The arguments with which an `edit` would call `correct`, if it would."""
        member = self.member(id_)
        call = drafts.edit_call(member, edit, arguments)
        if call.action.name != "change_wound":
            return None
        wound = drafts.wound_at(member, call.action.name, call.values["wound"])
        given = changed_values(wound, wound_fields(wound.rules), call.values["fields"])
        return corrections.rerolled(self.timeline, member, wound, given)

    def add_ailment(
        self, id_: str, text: str, penalty: str = "", *, cause: str = "", **length: Any
    ) -> None:
        """Add a wound or condition. It may last `rounds=`, `days=`, `weeks=` or be `permanent=`.

        With `until="start"` or `"end"`, it ends on the next turn of the member whose id is
        `turn_of=`, or else on their own. `rounds=3` makes that the third turn from now.
        """
        member = self.member(id_)
        part = drafts.ailment_part(self.roster, member, text, penalty, length)
        self._record(
            Draft("add_ailment", [(id_, part)], cause=drafts.cause_of(self.roster, cause, [member]))
        )

    def change_ailment(
        self, id_: str, position: int, text: str, penalty: str = "", **length: Any
    ) -> None:
        """Put another ailment in the place of one, counting from 0."""
        old = drafts.ailment_at(self.member(id_), position)
        part = drafts.ailment_part(self.roster, self.member(id_), text, penalty, length)
        if part["ailment"] != old.dump():
            self._record(Draft("change_ailment", [(id_, part | {"id": old.id})]))

    def end_ailment(self, id_: str, position: int) -> None:
        """End an ailment now."""
        old = drafts.ailment_at(self.member(id_), position)
        self._record(Draft("end_ailment", [(id_, {"do": steps.AILMENT, "id": old.id})]))

    def correct_history(self, id_: str, number: int, *, day: Any = None, cause: Any = None) -> None:
        """Set the day or the cause of the line of a member's history that has that `number`."""
        change = {
            it.name: it.read(given)
            for it, given in ((DAY, day), (CAUSE, cause))
            if given is not None
        }
        draft = drafts.history_draft(self.member(id_), number, change)
        if recorded(self.timeline, self.phone, draft).roster != self.roster:
            self._record(draft)

    def forget(self, id_: str, number: int) -> None:
        """Take a line out of a member's history. Any wound that it tells of stays."""
        self._record(drafts.history_draft(self.member(id_), number, None))

    def mark_recapped(self) -> None:
        """Have the next `recap` begin from here."""
        draft, entries = drafts.recap_draft(self.roster), self.timeline.entries
        last = entries[-1].event if entries else None
        is_marked = last and last.kind == draft.kind and set(last.items) >= set(dict(draft.parts))
        if draft.parts and (not is_marked or any(part["lines"] for _, part in draft.parts)):
            self._record(draft)

    # The past

    def undo(self) -> None:
        """Take back this phone's last event or merge."""
        self._travel(UNDO)

    def redo(self) -> None:
        """Repeat what was last undone, with the same dice."""
        self._travel(REDO)

    def _travel(self, way: str) -> None:
        timeline, way_back = self.history.travelled(way, self.timeline, self.phone)
        was, now = self.timeline.seen, timeline.seen
        changed = [item for item in was | now if was.get(item) != now.get(item)]
        tasks.must_be_free([task for task in self.tasks if not task.revises], changed)
        self.history.moved(way, way_back)
        self.turn_to(timeline if way_back.is_merge else with_names_apart(self.timeline, timeline))

    def correct(self, event: str, member: str = "", **changes: Any) -> None:
        """Change the event with that id, for one `member` or for all in it, and play what followed.

        A blow has an `amount`, `half` and a `target`, a rest has `days`, and any has a `cause`.
        `die=(position, face)` changes one of its answers. `row=(position, key)` puts one of its
        table rolls on another row, or with None for the key rolls it again.
        """
        self.carry_out(self.preview("correct", event, member, **changes))

    def strike(self, event: str, member: str = "") -> None:
        """Strike out an event, or one member's part in it, and play what followed."""
        self.carry_out(self.preview("strike", event, member))

    def reinstate(self, event: str, member: str = "") -> None:
        """Put back what was struck out, or say that one of the `doubles` was a blow of its own."""
        self.carry_out(self.preview("reinstate", event, member))

    def preview(self, way: str, event: str, member: str = "", **changes: Any) -> Preview:
        """What `correct`, `strike` or `reinstate`, as the `way` says, would change."""
        entry, faults = self._entry(event), unknown_names(changes, _CORRECTIONS)
        if faults:
            raise InputError(*faults)
        if named("way", one_of, way, ("correct", "strike", "reinstate")) == "correct":
            dice = None if self.real_dice else self.dice
            draft = corrections.corrected(self.timeline, entry, member, changes, dice)
        else:
            draft = (corrections.strike if way == "strike" else corrections.reinstate)(
                entry, member
            )
        return Preview(draft, self.timeline, recorded(self.timeline, self.phone, draft))

    def carry_out(self, preview: Preview) -> None:
        """Do what a preview shows, with the dice that it rolled."""
        is_fresh = (
            of_kind("preview", preview, Preview, "what preview() gives").before is self.timeline
        )
        self._record(preview.draft, made=preview.after if is_fresh else None)

    def result_of(self, event: str, member: str) -> Result | None:
        """A member's action in an event, run again, if it still fits its rule."""
        entry, (played, results) = self._entry(event), self._played
        known = results.get(member) if entry is played else None
        return corrections.result_of(self.timeline, entry, member, known)

    def last_action(self, member: str = "") -> tuple[str, str] | None:
        """The ids of the event and the member, if the last event was or corrected one's action.

        After an event for several, say which `member`.
        """
        return corrections.last_action(self.timeline, member)

    def last_result(self, member: str = "") -> Result | None:
        """The `last_action` run again, if it had any dice or answers."""
        last = self.last_action(member)
        result = self.result_of(*last) if last else None
        return result if result and result.answers else None

    def replace_roll(self, position: int, row: Any = None, member: str = "") -> None:
        """Put one of `last_result().replaceable()` on another row, or roll it again."""
        named("position", typed, position, int)
        result, last = self.last_result(member), self.last_action(member)
        rolls = result.replaceable() if result else []
        if not (result and last and 0 <= position < len(rolls)):
            raise RefusedError("The last event has no such roll to replace.")
        self.correct(
            *last, row=([it for it in result.rolls() if it.table].index(rolls[position]), row)
        )

    def _entry(self, id_: str) -> Entry:
        entry = self.timeline.find(of_kind("event", id_, str, "a log entry's .id"))
        if entry is None:
            raise InputError("That event is no longer in the log.")
        return entry

    # Other copies

    def merge(self, copy: Any, choices: Any = None) -> list[Conflict]:
        """Take in the events of a copy of the party or of one member, or of a list of those.

        Where two cannot both stand, ours stays, and a `Conflict` is returned. `choices` has "ours"
        or "theirs" by a conflict's `item`, to settle it in the same step.
        """
        plan = self.plan_merge(copy, choices)
        self.take(plan)
        return plan.conflicts

    def plan_merge(self, copy: Any, choices: Any = None) -> Merge:
        """What `merge` would do, for one copy or a list of them."""
        given = named("choices", typed, {} if choices is None else choices, dict)
        chosen = {item: named("choices", one_of, given[item], (OURS, THEIRS)) for item in given}
        plan = Merge(self.timeline, self.phone.device, chosen)
        for each in copy if type(copy) is list else [copy]:
            of_kind("copy", each, (Party, Member), "a Party or a Member")
            if isinstance(each, Party) and each.id == self.id:
                plan.take_party(each.timeline)
            elif isinstance(each, Party) and each.id not in each.roster.by_id:
                raise InputError(f"{each.name} is another party, and no copy of {self.name}.")
            else:
                # A character's file is a party that has their id.
                plan.take_member(each.member(each.id) if isinstance(each, Party) else each)
        return plan.finished()

    def take(self, plan: Merge) -> None:
        """Make the merge that `plan_merge` has just worked out."""
        if plan.before is not self.timeline:
            raise InputError("The party has changed since that merge was worked out.")
        if plan.timeline is not self.timeline:
            self.catalogue.must_fit(self.roster.rule_sets(), plan.timeline.roster.rule_sets())
            self.history.push(reversal_of_merge(self.timeline, plan.timeline, {"title": "Merge"}))
            self.phone = Phone() if plan.meets_a_clone else self.phone
            self.turn_to(plan.timeline)

    @property
    def conflicts(self) -> list[Conflict]:
        """The clashes in the log that nobody has settled."""
        return [Conflict(item, self.timeline) for item in held_items(self.timeline)]

    @property
    def doubles(self) -> list[tuple[Member, LogEntry]]:
        """The blows that two phones may each have counted. `strike` or `reinstate` each."""
        found = doubles_in(self.timeline)
        return [(self.roster.by_id[item], told(entry, self.timeline)) for item, entry in found]

    def settle(self, conflict: Conflict, keep: str) -> None:
        """Keep "ours" or "theirs". The choice then travels like any other change."""
        of_kind("conflict", conflict, Conflict, "one that merge() returned")
        item, keep = conflict.item, named("keep", one_of, keep, (OURS, THEIRS))
        if conflict.copy:
            plan = Merge(self.timeline, self.phone.device, {item: keep})
            self.take(plan.take_items(conflict.copy, [item]).finished())
        elif item in held_items(self.timeline):
            self._record(choosing(self.timeline, item, keep))

    # An event under way. With several, each method takes the id of a `member` who is in one.

    @property
    def task(self) -> Task | None:
        """The task that was last begun or answered, if any is waiting."""
        return self.tasks[-1] if self.tasks else None

    def task_of(self, member: str = "") -> Task | None:
        """The task that a member is in, or with no id `task`."""
        among = [task for task in self.tasks if not member or member in task.members()]
        return among[-1] if among else None

    def answer(self, value: Any, member: str = "") -> None:
        """Answer the task's question with a face, "pass", "fail" or a choice."""
        task = self._waiting(member)
        was = task.dump()
        task.answer(value)
        try:
            self._advance(task)
        except WoundError:
            self.tasks[self.tasks.index(task)] = self._titled(Task.restore(was, self.roster))
            raise

    def take_back(self, member: str = "") -> None:
        """Withdraw the last real die or answer of the action in hand."""
        task = self._waiting(member)
        if not (task.real_dice and task.answers):
            raise RefusedError("There is no answer to take back.")
        task.answers = task.answers[:-1]
        self._advance(task)

    def carry_on(self, member: str = "", *, phone_dice: bool = False) -> None:
        """Go on after an alert or a slice of a skip. `phone_dice` rolls all the dice left."""
        task = self._waiting(member)
        task.real_dice = task.real_dice and not phone_dice
        if task.paused:
            task.alerts = []
        self._advance(task)

    def stop_here(self, member: str = "") -> None:
        """End a skip at its alert, keeping the days that have passed."""
        task = self._waiting(member)
        if not task.paused:
            raise RefusedError("A skip can stop only at the end of a day.")
        task.stop_here()
        self._advance(task)

    def cancel(self, member: str = "") -> None:
        """Drop the task, with no effect. An event that is in the log already is struck out."""
        task = self.task_of(member)
        if task and task.revises:
            self.strike(task.revises, task.members()[0])
        elif task:
            self.tasks.remove(task)

    def _waiting(self, member: str) -> Task:
        task = self.task_of(member)
        if task is None:
            raise RefusedError("Nothing is waiting for an answer.")
        if task.stale:
            raise RefusedError(f"{task.stale} Cancel “{task.title}”.")
        return task

    def _start(self, task: Task) -> None:
        tasks.must_be_free(self.tasks, task.holds())
        task.real_dice = self.real_dice
        self._advance(task)

    def _advance(self, task: Task) -> None:
        task.advance(self.roster, self.dice, self.pace if task.days else _ALL_STEPS)
        others = [other for other in self.tasks if other is not task]
        if not task.finished:
            self.tasks = others + [self._titled(task)]
        elif task.revises:
            self._record(tasks.answered(task, self.timeline), finishing=task)
        else:
            had = (self.fight.turn, self.fight.round)
            self._record(task.completed(self.roster), finishing=task)
            if had != (self.fight.turn, self.fight.round):
                self._open_turn()

    def _open_turn(self) -> None:
        """Start a turn that the dice for initiative have only now given to somebody."""
        due = [id_ for id_, _ in moves.own_turn_parts(self.roster, self.fight)]
        if due and not [task for task in self.tasks if set(task.holds()) & set(due + [FIGHT])]:
            self._start_turn(self.fight)

    def _titled(self, task: Task) -> Task:
        task.title = task.title or title_of_task(task, self.timeline)
        return task

    # Recording

    def _record(
        self, draft: Draft, *, finishing: Task | None = None, made: Timeline | None = None
    ) -> None:
        courses = finishing.courses if finishing and not finishing.revises else {}
        timeline = made or recorded(self.timeline, self.phone, draft, courses)
        event, others = timeline.entries[-1].event, [it for it in self.tasks if it is not finishing]
        is_revision = any(part["do"] == steps.REVISE for part in event.parts.values())
        if not finishing:
            # What ends with a turn waits for nobody.
            items = [it for it in event.items if event.parts[it]["do"] != steps.EXPIRE]
            tasks.must_be_free([it for it in others if not (is_revision and it.revises)], items)
        if event.rule_keys():
            self.catalogue.must_fit(self.roster.rule_sets(), timeline.roster.rule_sets())
        self.history.push(reversal_of_event(self.timeline, timeline))
        self.tasks = others
        self._played = (timeline.entries[-1], {id_: it.result for id_, it in courses.items()})
        self.turn_to(with_names_apart(self.timeline, timeline) if is_revision else timeline)

    def turn_to(self, timeline: Timeline) -> None:
        """Go on from another timeline, and bring the tasks and the conditions of a rest along."""
        before, self.timeline = self.timeline, timeline
        timeline.give_members_their_past()
        if self.camp and timeline.roster is not before.roster:
            self.camp = moves.carried_camp(self.camp, before.roster, timeline.roster)
        if self.tasks or timeline.unsettled:
            in_step = tasks.in_step(self.tasks, before, timeline, self.phone)
            self.tasks = [self._titled(task) for task in in_step]
            for task in [task for task in self.tasks if task.finished][:1]:
                self._advance(task)


def _same(one: Character, other: Character) -> bool:
    return (one.rules, one.dump(), one.switches) == (other.rules, other.dump(), other.switches)
