"""An event: who did what, with which arguments, dice and answers. It is the same on every phone.

It is saved as [stamp, phone, kind, day, round, seen, cause, about, parts], and its id is
`stamp.phone`. No clock is used: a stamp is one more than the highest that its phone knew. In
`seen`, its own device has the stamp at which the run began.

`parts` has an [item, step] for each item that it touches. An item is a member, or `:name`, `:day`,
`:fight`, `:line-up` or `:switch:NAME:RULES`. A step says what to `do`, with its arguments and its
`answers`, each [name, sides, value]. An undo or a correction is a step that has `verdicts` on
earlier events, by id: false, true, or a step in its place. One that changes the day count also has
`dates`: by id, the day that each later event now falls on. One that undoes a choice `lifts` it, and
has the ids of the events that were `held` before it.
"""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.party.play.step import LAST_STAMP, RUN_LETTERS, read_part, read_seen, shaped
from woundlib.party.state.checks import ID, new_id, whole_from
from woundlib.party.state.fight import Fight
from woundlib.party.state.frozen import Frozen
from woundlib.party.state.history import CAUSE, LAST_DAY
from woundlib.party.state.roster import DAY_COUNT, FIGHT, LINE_UP, PARTY_NAME, SWITCH

# Two kinds stay on their own phone. One is an item taken whole from a copy, and the other an entry
# from the log of a format that kept only words.
TAKEN, TOLD = "taken", "told"
_SHAPE = (int, str, str, int, int, dict, str, dict, list)


class Phone:
    """What makes events. Its `name` is its device's, and then letters for this one run.

    Storage can be cloned onto two devices, and the run keeps their events apart. `began` is the
    party's latest stamp when the run began.
    """

    # The round of a live table's fight, on a player's phone, which has no fight of its own.
    round = 0

    def __init__(self, device: str = "", began: int = 0) -> None:
        letters = new_id()
        self.device = device or letters[:-RUN_LETTERS]
        self.name = self.device + letters[-RUN_LETTERS:]
        self.began = began if device else 0

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickled or copied party goes its own way.
        return Phone, ()


class Draft:
    """An event that has yet to be recorded: its `kind`, and an (item, part) for each item in it.

    `about` has whatever else its words need, and `fight` is the fight as it leaves it.
    """

    def __init__(
        self,
        kind: str,
        parts: Sequence[tuple[str, Values]] = (),
        about: Values | None = None,
        *,
        cause: str = "",
        fight: Fight | None = None,
    ) -> None:
        self.kind = kind
        self.parts = list(parts)
        self.about = about or {}
        self.cause = cause
        self.fight = fight


class Event(Frozen):
    """A recorded `Draft`. Its `stamp` is higher than that of any event that its `phone` had.

    `seen` says which events of other devices and earlier runs had reached its `items`. `day` and
    `round` are the party's, so no clock matters.
    """

    day = 1
    round = 0

    def __init__(self, stamp: int, phone: str, draft: Draft) -> None:
        self.id = f"{stamp}.{phone}"
        self.stamp = stamp
        self.phone = phone
        self.device = phone[:-RUN_LETTERS]
        self.seen: dict[str, int] = {}
        self.kind = draft.kind
        self.about = draft.about
        self.cause = draft.cause
        self.items = [item for item, _ in draft.parts]
        self.parts = dict(draft.parts)

    def only(self, items: Any) -> "Event":
        """The event as it bears on some items. A link leaves out the rest."""
        kept = [item for item in self.items if item in items]
        if len(kept) == len(self.items):
            return self
        return self.but(items=kept, parts={item: self.parts[item] for item in kept})

    def joined(self, other: "Event") -> "Event":
        """The event with the parts that another copy of it has, too."""
        more = [item for item in other.items if item not in self.parts]
        return self.but(items=self.items + more, parts=other.parts | self.parts) if more else self

    def rule_keys(self) -> list[Any]:
        """The rule sets that it puts somebody under."""
        parts = list(self.parts.values())
        states = [part.get("member") or part.get("state") or {} for part in parts]
        keys = [part.get("to") for part in parts] + [state.get("rules") for state in states]
        return [key for key in keys if type(key) is str]

    def dump(self) -> list[Any]:
        """The event as plain JSON."""
        parts = [[item, self.parts[item]] for item in self.items]
        head = [self.stamp, self.phone, self.kind, self.day, self.round]
        return head + [self.seen, self.cause, self.about, parts]

    @classmethod
    def restore(cls, saved: Any) -> "Event":
        """The event that `dump` wrote."""
        stamp, phone, kind, day, round_, seen, cause, about, parts = shaped(
            saved, _SHAPE, "it is not an event."
        )
        draft = Draft(kind, read_parts(parts), about, cause=cause and CAUSE.read(cause))
        event = cls(whole_from("stamp", stamp, 0, LAST_STAMP), phone, draft)
        event.day, event.round = whole_from("day", day, 1, LAST_DAY), whole_from("round", round_, 0)
        event.seen = read_seen(seen)
        if kind not in (TAKEN, TOLD):
            ID.read(phone)
            if len(phone) <= RUN_LETTERS or max([0] + list(event.seen.values())) >= stamp:
                raise InputError("it comes before an event that it had seen.")
        return event


def read_parts(saved: list[Any]) -> list[tuple[str, Values]]:
    """Saved [item, part] pairs."""
    pairs = [shaped(pair, (str, dict), "a part is an item and a step.") for pair in saved]
    if len({item for item, _ in pairs}) < len(pairs):
        raise InputError("an item has two parts.")
    return [(read_item(item), read_part(part)) for item, part in pairs]


def read_item(item: str) -> str:
    """A member's id, or the name of a setting."""
    if not (item in (PARTY_NAME, DAY_COUNT, FIGHT, LINE_UP) or item.startswith(SWITCH)):
        ID.read(item)
    return item


def placed(id_: str) -> tuple[str, int]:
    """The device and the stamp in an event's id."""
    return id_.partition(".")[2][:-RUN_LETTERS], stamp_of(id_)


def stamp_of(id_: str) -> int:
    """The stamp in an event's id."""
    # MicroPython makes bytes far faster than strings.
    stamp = id_.encode("utf-8", "ignore").partition(b".")[0]
    return int(stamp) if stamp.isdigit() and len(stamp) < 11 else 0
