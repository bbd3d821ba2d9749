"""“Since last time”: the story of what has befallen a party, short enough to paste into chat."""

from woundlib.core.card_text import hp_text
from woundlib.core.compat import Sequence
from woundlib.core.defusing import defused
from woundlib.core.errors import WoundError
from woundlib.core.text import counted, sentence, spoken
from woundlib.party.events.entry import DONE, Entry
from woundlib.party.events.event import TOLD
from woundlib.party.events.timeline import Timeline
from woundlib.party.play.step import JOIN, REMOVE, Step
from woundlib.party.state.history import HistoryLine
from woundlib.party.state.member import Member
from woundlib.party.state.names import some_of
from woundlib.party.state.roster import is_setting, read_value

_MOST_LINES = 8
_MOST_NAMED = 4
_MOST_ENTRIES = 600


def recap_of(timeline: Timeline) -> str:
    """The fights and arrivals since `mark_recapped`, and then each character's own story."""
    roster, entries = timeline.roster, _since_last_time(timeline)
    members = [it for it in roster.members if not it.foe] + _dead_and_gone(timeline, entries)
    story = "\n".join(_bulleted(_story(entries, _hidden(timeline, entries))))
    parts = [part for part in [_about(member) for member in members] if part]
    head = f"Since last time: {roster.name}, day {roster.day}"
    return defused(
        "\n\n".join([head] + [story] * bool(story) + (parts or ["Nobody has been hurt."]))
    )


def _since_last_time(timeline: Timeline) -> list[Entry]:
    entries: list[Entry] = []
    for entry in timeline.backwards():
        is_mark = entry.event.kind == "recap" and _done(entry)
        if is_mark:
            return _late_arrivals(timeline, entry, entries) + entries[::-1]
        if entry.event.kind == TOLD or len(entries) == _MOST_ENTRIES:
            break
        entries.append(entry)
    return entries[::-1]


def _late_arrivals(timeline: Timeline, mark: Entry, since: Sequence[Entry]) -> list[Entry]:
    """The entries in which characters joined on another phone, unknown to the one that marked."""
    known = mark.event.items + [id_ for entry in since for id_ in _done(entry, JOIN)]
    ids = {it.id for it in timeline.roster.members if not (it.foe or it.id in known)}
    step, late = Step(mark.event, {"do": JOIN}), []
    for at, entry in enumerate(timeline.backwards()):
        if not ids or at == _MOST_ENTRIES:
            break
        joined = ids & set(_done(entry, JOIN))
        late += [entry] if joined and not step.saw(entry.event) else []
        ids -= joined
    return late[::-1]


def _hidden(timeline: Timeline, entries: Sequence[Entry]) -> list[str]:
    """The foes who are hidden from the players, or were when they left."""
    gone = [(id_, it.outcomes[id_].before or {}) for it in entries for id_ in _done(it, REMOVE)]
    here = [member.id for member in timeline.roster.members if member.hidden]
    return here + [id_ for id_, state in gone if state.get("hidden")]


def _done(entry: Entry, do: str = "") -> list[str]:
    """The members whose part in an event stands, and perhaps is of one kind."""
    ids = [
        it for it in entry.event.items if entry.outcomes[it].status == DONE and not is_setting(it)
    ]
    return [id_ for id_ in ids if not do or entry.event.parts[id_]["do"] == do]


class _Fight:
    """It begins with its first foe, and ends with End fight or the next night."""

    def __init__(self, day: int) -> None:
        self.day = day
        self.rounds = 0
        self.foes: list[str] = []
        self.fallen: list[str] = []

    def __str__(self) -> str:
        rounds = f" over {counted(self.rounds, 'round')}" if self.rounds else ""
        fallen = f" Fell: {some_of(self.fallen)}." if self.fallen else " Nobody fell."
        return f"Day {self.day}: Fought {some_of(self.foes)}{rounds}.{fallen}"


class _Arrival:
    """Those who joined on one day, one after another, or one who `replaces` the dead."""

    def __init__(self, day: int, replaces: object) -> None:
        self.day = day
        self.replaces = replaces
        self.names: list[str] = []

    def __str__(self) -> str:
        place = f" in the place of {self.replaces}" if self.replaces else ""
        return f"Day {self.day}: {some_of(self.names)} joined{place}."


def _story(entries: Sequence[Entry], hidden: Sequence[str]) -> list[str]:
    lines: list[_Fight | _Arrival] = []
    fight = None
    for entry in entries:
        event, done = entry.event, _done(entry)
        for id_ in [id_ for id_ in _done(entry, JOIN) if id_ not in hidden]:
            if not event.parts[id_]["member"].get("foe"):
                _arrival(lines, entry.day(), event.about.get("who")).names.append(
                    entry.outcomes[id_].name
                )
                continue
            if fight is None:
                fight = _Fight(entry.day())
                lines.append(fight)
            fight.foes.append(entry.outcomes[id_].name)
        if fight and done:
            fight.rounds = max(fight.rounds, event.round)
            shown = [entry.outcomes[id_] for id_ in done if id_ not in hidden]
            fallen = [outcome.name for outcome in shown if "fell" in outcome.facts]
            fight.fallen += [name for name in fallen if name not in fight.fallen]
            if event.kind == "end_fight" or event.about.get("move") == "day":
                fight = None
    return [str(line) for line in lines]


def _arrival(lines: list["_Fight | _Arrival"], day: int, replaces: object) -> _Arrival:
    last = lines[-1] if lines else None
    if not (isinstance(last, _Arrival) and last.day == day and not (replaces or last.replaces)):
        last = _Arrival(day, replaces)
        lines.append(last)
    return last


def _dead_and_gone(timeline: Timeline, entries: Sequence[Entry]) -> list[Member]:
    """The dead who have been removed from the party, as they were then."""
    gone = []
    for entry in entries:
        for id_ in [it for it in _done(entry, REMOVE) if it not in timeline.roster.by_id]:
            try:
                member = read_value(id_, entry.outcomes[id_].before or {}, timeline.catalogue)
            except WoundError:
                continue
            gone += [member] if member and member.character.dead and not member.foe else []
    return gone


def _about(member: Member) -> str:
    news, who = [line for line in member.history if not line.told], member.character
    is_whole = who.hp == who.max_hp and not (_harms(member) or who.all_conditions())
    if not news and (is_whole or who.dead):
        return ""
    return "\n".join([f"{member.name}: {sentence(plight(member))}"] + _bulleted(_by_day(news)))


def _by_day(lines: Sequence[HistoryLine]) -> list[str]:
    # A day that has been corrected may be out of its place.
    return [text for _, _, text in sorted([(it.day, it.number, str(it)) for it in lines])]


def _bulleted(lines: Sequence[str]) -> list[str]:
    left_out = [f"{counted(len(lines) - _MOST_LINES, 'earlier line')} left out"]
    return ["• " + it for it in left_out * (len(lines) > _MOST_LINES) + list(lines[-_MOST_LINES:])]


def _harms(member: Member) -> list[str]:
    """What has yet to heal."""
    wounds = [wound.title() for wound in member.character.wounds]
    return wounds + [str(ailment) for ailment in member.ailments if not ailment.permanent]


def plight(member: Member) -> str:
    """How a member stands, in one line: `HP 3 of 16; bleeding; Severe wound, left arm`."""
    who = member.character
    if who.dead:
        return hp_text(who)
    harms = _harms(member)
    if len(harms) > _MOST_NAMED:
        harms = [counted(len(harms), "wound")]
    return "; ".join([hp_text(who)] + [spoken(name) for name in who.all_conditions()] + harms)
