"""What a finished task comes to: the party's next roster, and the entry for its log."""

from woundlib.core.character import Character
from woundlib.core.compat import Any
from woundlib.core.report import Report
from woundlib.party import turns
from woundlib.party.ailment import Ailment
from woundlib.party.changes import character_changes, extra_changes
from woundlib.party.chronicle import retitled, written
from woundlib.party.fight import Fight
from woundlib.party.history_line import HEALED, LAST_DAY
from woundlib.party.log import Entry, MemberReport
from woundlib.party.member import TEMP_HP, Member
from woundlib.party.member_action import ACTION, EDIT, THROW
from woundlib.party.roster import Roster
from woundlib.party.task import Task

# How much time passes, as (rounds, days). Anything longer than a round outlasts all rounds.
_LONG = 1 << 20
_SPANS = {"round": (1, 0), "turn": (_LONG, 0), "rest": (_LONG, 0), "day": (_LONG, 1)}
_WEEK = (_LONG, 7)
INITIATIVE_SET = "Initiative set"


def outcome(task: Task, roster: Roster) -> tuple[Entry, Roster]:
    """The entry has a report for each member who has news, and after days for all who took part."""
    if task.steps[0].way == THROW and task.steps[0].arguments.get("kind") == TEMP_HP.name:
        return _with_temp_hp(task, roster)
    staying = turns.without(roster, task.leaving) if task.leaving else roster
    fight = task.fight or staying.fight
    if task.move == "round":
        fight = fight.next_round()
    if task.totals:
        fight = fight.with_scores(staying.members, task.totals)
    if task.steps[0].way == THROW:
        # It has no reports, since each row shows its score.
        return settled(Entry(INITIATIVE_SET, []), roster.fight, staying.but(fight=fight))
    members, reports = _members_after(task, staying)
    after = staying.but(
        members=members,
        day=min(roster.day + task.days, LAST_DAY),
        # No order of turns outlasts a night.
        fight=fight.over() if task.days else fight,
    )
    return settled(Entry(task.title, reports, edit=task.edit), roster.fight, after)


def settled(entry: Entry, before: Fight, roster: Roster) -> tuple[Entry, Roster]:
    """An event's entry and roster, once all that ends on a turn which has now come has ended."""
    roster, ended = turns.expired(before, roster)
    for member, ailments in ended:
        told = [report for report in entry.reports if report.member == member.id]
        report = _with_ended(member, told[0] if told else None, ailments)
        entry.reports += [] if told else [report]
    return entry, roster


def _members_after(task: Task, roster: Roster) -> tuple[list[Member], list[MemberReport]]:
    taking_part = set(task.members())
    changed, reports = {}, []
    for old in roster.members if task.move else [roster.by_id[id_] for id_ in task.members()]:
        new, report = _for_member(task, old, roster, takes_part=old.id in taking_part)
        if report:
            reports.append(report)
        changed[old.id] = new
    return [changed.get(member.id, member) for member in roster.members], reports


def _with_temp_hp(task: Task, roster: Roster) -> tuple[Entry, Roster]:
    old = roster.by_id[task.steps[0].member]
    new = old.but(temp_hp=TEMP_HP.read(task.totals.get(old.id)))
    rolled = task.reports.get(old.id)
    headline = " ".join(extra_changes(old, new)) or "No change."
    report = MemberReport(old.id, old.name, Report(headline, [], rolled.lines if rolled else []))
    return Entry(task.title, [report]), roster.replacing([new])


def _for_member(
    task: Task, old: Member, roster: Roster, *, takes_part: bool
) -> tuple[Member, MemberReport | None]:
    report = task.reports.get(old.id)
    if report and not takes_part:
        # They were left out, so no time passes for them.
        return old, report
    new = _played(task, old, roster) if takes_part else old
    if task.blow and report:
        task.blow.tell(old, report)
    ended: list[Ailment] = []
    if new.ailments and not new.character.dead:
        new, ended = _aged(new, _span(task, old), roster)
    # Temporary HP lasts until a night's rest.
    fades = bool(new.temp_hp and _span(task, old)[1])
    new = new.but(temp_hp=0) if fades else new
    if task.days and takes_part:
        return new, _summary(old, new, report)
    if fades:
        report = _with_news(old, report, f"Temporary HP {old.temp_hp} → 0.")
    return new, _with_ended(old, report, ended) if ended else report


def _played(task: Task, old: Member, roster: Roster) -> Member:
    """A member as the rules have left them."""
    who = task.characters.get(old.id, old.character)
    new = old if who is old.character or who == old.character else old.with_character(who)
    absorbed = task.blow.absorbed(old) if task.blow else 0
    if absorbed:
        new = new.but(temp_hp=old.temp_hp - absorbed)
    step = task.steps[0]
    if step.way == EDIT and step.action == "change_wound":
        return _corrected(new, old.character, step.arguments["wound"])
    if task.retracted:
        new = new.but(history=new.history[: -task.retracted])
    lines = [
        [min(roster.day + days, LAST_DAY), kind, title]
        for days, kind, title in task.happenings.get(old.id, ())
    ]
    return written(new, lines, task.cause, roster.recapped.get(old.id, 0))


def _corrected(member: Member, before: Character, position: int) -> Member:
    titles = [wound.title() for wound in before.wounds + before.lasting]
    now = [wound.title() for wound in member.character.wounds + member.character.lasting]
    for title in titles:
        if title in now:
            now.remove(title)
    return retitled(member, titles[position], now[0]) if now else member


def _span(task: Task, member: Member) -> tuple[int, int]:
    """How much time the task is for a member."""
    if task.move:
        if member.foe and task.move != "round":
            return 0, 0
        return (_LONG, task.days) if task.days else _SPANS[task.move]
    step = task.steps[0]
    if task.edit or step.way != ACTION:
        return 0, 0
    moves = {action: move for move, action in member.character.rules.moves.items()}
    return (
        _WEEK if step.action == "week" else _SPANS.get(moves.get(step.action, step.action), (0, 0))
    )


def _aged(member: Member, span: tuple[int, int], roster: Roster) -> tuple[Member, list[Ailment]]:
    """The member once their ailments have counted down, and those that have ended."""
    rounds, days = span
    left: list[Any] = [ailment.after(rounds, days) for ailment in member.ailments]
    if tuple(left) == member.ailments:
        return member, []
    ended = [ailment for ailment, now in zip(member.ailments, left) if now is None]
    healed = sorted(
        [[min(roster.day + it.days - 1, LAST_DAY), HEALED, it.text] for it in ended if it.days]
    )
    member = member.but(ailments=[ailment for ailment in left if ailment])
    return written(member, healed, told=roster.recapped.get(member.id, 0)), ended


def _with_ended(member: Member, report: MemberReport | None, ended: list[Ailment]) -> MemberReport:
    return _with_news(member, report, " ".join([f"Over: {ailment.text}." for ailment in ended]))


def _with_news(member: Member, report: MemberReport | None, news: str) -> MemberReport:
    if report is None:
        return MemberReport(member.id, member.name, Report(news, [], []))
    report.headline = f"{report.headline} {news}".replace("Nothing changes. ", "")
    return report


def _summary(old: Member, new: Member, told: Report | None) -> MemberReport:
    """How a member began some days, compared with how they end them."""
    told = told or Report("", [], [])
    if new.character.dead:
        report = Report(told.headline, [], told.lines)
    else:
        changes = character_changes(old.character, new.character) + extra_changes(old, new)
        report = Report(" ".join(changes) or "No change.", told.details, told.lines)
    return MemberReport(old.id, old.name, report)
