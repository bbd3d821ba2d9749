"""A step: what one event asks of one item."""

import binascii

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.faults import typed
from woundlib.party.state.checks import whole_from
from woundlib.party.state.history import LAST_DAY

# What a part may `do`. The first six run a member's rules.
ACT, ROLLER, EDIT, HIT, HEAL, MOVE = "act", "roller", "edit", "hit", "heal", "move"
JOIN, REMOVE, SET, RULES, AILMENT, HISTORY = "join", "remove", "set", "rules", "ailment", "history"
PUT, PATCH, EXPIRE, REVISE, TAKE = "put", "patch", "expire", "revise", "take"
RUNS_RULES = (ACT, ROLLER, EDIT, HIT, HEAL, MOVE)

# The names that each kind of part must have.
_NEEDS = {
    ACT: ("action",),
    ROLLER: ("action",),
    EDIT: ("action",),
    HIT: ("amount",),
    HEAL: ("amount",),
    MOVE: ("move",),
    JOIN: ("member",),
    REMOVE: (),
    SET: ("fields",),
    RULES: ("to",),
    AILMENT: (),
    HISTORY: ("lines",),
    PUT: ("state",),
    PATCH: ("patch",),
    EXPIRE: (),
    TAKE: (),
    REVISE: ("verdicts",),
}
_TYPES: dict[str, type] = (
    dict.fromkeys(("do", "action", "move", "to", "cause", "lifts"), str)
    | dict.fromkeys(("amount", "days", "id", "done", "had"), int)
    | dict.fromkeys(("half", "top", "real", "harms", "out"), bool)
    | dict.fromkeys(("answers", "ends", "as_of", "lines", "held"), list)
    | dict.fromkeys(("with", "switches", "member", "fields", "ailment"), dict)
    | dict.fromkeys(("state", "patch", "verdicts", "dates"), dict)
)
MOST_DAYS = 364
RUN_LETTERS = 3
LAST_STAMP = 9_999_999_999
_ID_RANGE = 1 << 21


class Step:
    """An event's `part` for one item, with the event's `id`, `day` and `cause`.

    `stamp`, `phone` and `seen` place it among the item's other steps. They are the event's, unless
    the part has an `as_of`, as a blow has that was moved to another target after it landed.
    """

    def __init__(self, event: Any, part: Values) -> None:
        self.id: str = event.id
        self.part = part
        self.do: str = part["do"]
        self.cause: str = part.get("cause", event.cause)
        place = part.get("as_of") or (event.stamp, event.phone, event.seen, event.day)
        self.stamp, self.phone, self.seen, self.day = place
        self.device: str = self.phone[:-RUN_LETTERS] if "as_of" in part else event.device
        # How many times its move is made. Time that has passed already is taken off.
        self.days: int = part.get("days", 1)

    def saw(self, other: Any) -> bool:
        """Whether its phone had another step, or an event, when it was made."""
        if self.phone == other.phone:
            return bool(self.stamp > other.stamp)
        return bool(self.seen.get(other.device, 0) >= other.stamp)

    def is_apart_from(self, other: "Step") -> bool:
        """Whether the two were made on different phones, neither knowing of the other."""
        return self.phone != other.phone and not (self.saw(other) or other.saw(self))

    def new_id(self, taken: list[int]) -> int:
        """An id for a wound or a line that is the same on every phone. It is added to `taken`."""
        id_ = binascii.crc32(self.id.encode()) % _ID_RANGE + 1
        while id_ in taken:
            id_ += 1
        taken.append(id_)
        return id_


def read_part(saved: Any) -> Values:
    """A saved part, if it has the right shape. Its values are checked when it is played."""
    for name, value in typed(saved, dict).items():
        if type(value) is not _TYPES.get(name):
            raise InputError("a step has a value that does not belong.")
    if [name for name in _NEEDS.get(saved.get("do"), ("",)) if name not in saved]:
        raise InputError("a step does not say what it does.")
    if not 1 <= saved.get("days", 1) <= MOST_DAYS:
        raise InputError(f"at most {MOST_DAYS} days pass at once.")
    for answer in saved.get("answers", ()):
        shaped(answer, (str, int, None), "an answer is a name, a number of sides and a value.")
    if "as_of" in saved:
        read_seen(shaped(saved["as_of"], (int, str, dict, int), "a step's place is damaged.")[2])
    for day in saved.get("dates", {}).values():
        whole_from("day", day, 1, LAST_DAY)
    for verdict in saved.get("verdicts", {}).values():
        if type(verdict) is not bool and read_part(verdict)["do"] == REVISE:
            raise InputError("a correction cannot stand in for an event.")
    part: Values = saved
    return part


def shaped(saved: Any, kinds: Sequence[Any], fault: str) -> list[Any]:
    """A list with an item of each kind in turn. None stands for any kind."""
    if type(saved) is not list or len(saved) != len(kinds):
        raise InputError(fault)
    for item, kind in zip(saved, kinds):
        if kind and type(item) is not kind:
            raise InputError(fault)
    return saved


def read_seen(saved: Any) -> dict[str, int]:
    """The stamp of the latest event from each device."""
    for stamp in typed(saved, dict).values():
        if not (type(stamp) is int and 0 < stamp <= LAST_STAMP):
            raise InputError("a count of events is out of range.")
    return {device: saved[device] for device in sorted(saved)}
