"""Writes a character's history, by following each wound through an event by its id."""

from woundlib.core.character import Character
from woundlib.core.compat import Any, Sequence
from woundlib.core.fields import Number
from woundlib.core.impact import gravity_of
from woundlib.core.text import number
from woundlib.core.wound import Wound
from woundlib.party.play.step import Step
from woundlib.party.state import history
from woundlib.party.state.history import DIED, SCAR, SCORE, WORSE, WOUND, HistoryLine
from woundlib.party.state.member import Member

HARMS = (WOUND, WORSE, SCAR, SCORE, DIED)
# The fields that rise when a character advances, by the names that games give them.
_ADVANCES = ("level", "hit_dice", "max_hp")


class News:
    """A line that has yet to be written: `days` into its event, and perhaps about a wound."""

    def __init__(self, kind: str, title: str = "", wound: int = 0, days: int = 0) -> None:
        self.kind = kind
        self.title = title
        self.wound = wound
        self.days = days


def follow(
    before: Character, after: Character, struck: Sequence[Any], unused_id: int
) -> list[News]:
    """What befell a character between two states. `struck` has the places where a blow landed.

    A new wound takes an id from `unused_id` downwards, until `written` gives it its own.
    """
    was = {wound.id: wound for wound in before.wounds}
    scars = [wound.id for wound in before.lasting]
    kept = [wound.id for wound in after.wounds + after.lasting]
    gone = [wound for wound in before.wounds if wound.id not in kept]
    news = []
    for at, wound in enumerate(after.wounds + after.lasting):
        is_lasting = at >= len(after.wounds)
        if not wound.id or wound.id in kept[:at]:
            # A rule may make a scar afresh, in the place of the wound that leaves it.
            earlier = [it for it in gone if is_lasting and it.part() == wound.part()][:1]
            wound.id = gone.pop(gone.index(earlier[0])).id if earlier else unused_id - at
        if is_lasting:
            kind = "" if wound.id in scars else SCAR
        else:
            kind = _change(was.get(wound.id), wound, struck)
        news += [News(kind, wound.title(), wound.id)] if kind else []
    news += [News(history.HEALED, wound.title(), wound.id) for wound in gone]
    if before.dead != after.dead:
        news.append(News(DIED if after.dead else history.REVIVED))
    return news


def _change(old: Wound | None, new: Wound, struck: Sequence[Any]) -> str:
    if old is None:
        return WOUND
    if old.__dict__ != new.__dict__ and gravity_of(old) != gravity_of(new):
        return WORSE if gravity_of(new) > gravity_of(old) else history.EASED
    # A blow to a part that is hurt already may join the wound that is there.
    return WOUND if new.part() in struck else ""


def scores_lost(before: Character, after: Character) -> list[News]:
    """A line for the scores that the rules have lowered. One that will come back is a `state`."""
    names = [it.name for it in after.rules.fields if isinstance(it, Number) and it.name != "hp"]
    fallen = _moved(before, after, names, -1)
    return [News(SCORE, fallen)] if fallen and not after.dead else []


def advances(before: Character, after: Character) -> list[News]:
    """A line for a level that the GM has given."""
    risen = _moved(before, after, _ADVANCES, 1)
    return [News(history.LEVEL, risen)] if risen else []


def _moved(before: Character, after: Character, names: Sequence[str], sign: int) -> str:
    moves = []
    for field in after.rules.fields:
        was, now = getattr(before, field.attribute), getattr(after, field.attribute)
        if was != now and field.name in names and None not in (was, now) and sign * (now - was) > 0:
            moves.append(f"{field.label} {number(was)} → {number(now)}")
    return ", ".join(moves)


def written(member: Member, news: Sequence[News], step: Step) -> Member:
    """The member with the news in their history, and an id for each hurt that is new."""
    hurts = member.hurts()
    taken = [hurt.id for hurt in hurts] + [line.id for line in member.history]
    ids: dict[int, int] = {}
    for unused in [it.wound for it in news] + [hurt.id for hurt in hurts]:
        if unused < 0 and unused not in ids:
            ids[unused] = step.new_id(taken)
    for hurt in hurts:
        if hurt.id < 0:
            hurt.id = ids[hurt.id]
    if member.foe or not news:
        return member
    lines = list(member.history)
    for it in news:
        day = min(step.day + it.days, history.LAST_DAY)
        cause = step.cause if it.kind in HARMS else ""
        line = HistoryLine(lines[-1].number + 1 if lines else 1, day, it.kind, it.title, cause)
        line.wound = ids.get(it.wound, it.wound)
        # A wound's first line shares its id, which makes a link shorter.
        is_first = it.wound < 0 and line.wound not in [other.id for other in lines]
        line.id = line.wound if is_first else step.new_id(taken)
        lines.append(line)
    return member.but(history=lines)


def retitled(member: Member, wound: int, old: str, new: str) -> Member:
    """The member with the latest line about a wound under the title that the GM has given it."""
    lines = list(member.history)
    for at in range(len(lines) - 1, -1, -1):
        # The lines of formats 1 and 2 name no wound.
        if lines[at].wound == wound or (not lines[at].wound and lines[at].title == old):
            lines[at] = lines[at].but(title=new)
            break
    return member.but(history=lines)
