"""An entry in a party's log: an event, and what came of it here for each item.

It is saved as [event, outcomes], with an outcome for each part. An outcome that has nothing but
`previous` is just that number.
"""

from woundlib.core.compat import Any, Values, json_text
from woundlib.core.errors import InputError
from woundlib.party.events.event import TOLD, Event
from woundlib.party.play.step import read_part, shaped
from woundlib.party.state.frozen import Frozen

# What became of a step. `ASIDE` is refused by the rules as things now stand. `REPEATED` is time
# that another phone had passed already. `HELD` clashes with another step, and nobody has chosen.
DONE, STRUCK, ASIDE, REPEATED, WAITING, HELD = "", "struck", "aside", "repeated", "waiting", "held"
# Room between the slots of two stamps, for the steps that were made at once on many phones.
SLOTS = 64
_NONE = type(None)
_KINDS: dict[str, tuple[type, ...]] = (
    {"previous": (int, _NONE), "before": (dict, _NONE), "part": (dict,), "facts": (dict,)}
    | dict.fromkeys(("status", "name", "rules", "double"), (str,))
    | {"slot": (int,), "days": (int,), "day": (int,), "held": (list,)}
)


class Outcome(Frozen):
    """What one step came to. Only what differs from these defaults is kept."""

    status = DONE
    # The patch back to the item's state before the step. It is None if that is not known.
    before: Any = {}
    # The stamp of the same device's step before this one. None ends the item's known past here.
    previous: Any = 0
    # Where it was played among the item's steps, if that was not in the order of their stamps.
    slot = 0
    # The member's name and the key of their rules at the time, and what its words are made from.
    name = ""
    rules = ""
    facts: Values = {}
    # The part that a correction has put in the place of the event's own.
    part: Any = None
    # The days that it ran for, if that was fewer than it asked.
    days = 0
    # The day that it now falls on, if an earlier rest has been revised since it was made.
    day = 0
    # The fields that it was not allowed to set, since another step sets them too.
    held: Any = ()
    # The id of an event that may be the same blow, entered on another phone.
    double = ""

    def __init__(self, **values: Any) -> None:
        for name, value in values.items():
            if value != getattr(self, name) and (value or name in ("before", "previous")):
                setattr(self, name, value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash(self.status)

    def is_unsettled(self) -> bool:
        """Whether it waits for somebody: to answer, to choose, or to say if it is a double."""
        return bool(self.status == WAITING or self.held or self.double)

    def sealed(self) -> "Outcome":
        """The outcome as one that can be told, and no longer played again."""
        status = ASIDE if self.status in (WAITING, HELD) else self.status
        names = ("name", "rules", "facts", "part", "days", "day")
        return Outcome(previous=None, status=status, **{it: getattr(self, it) for it in names})

    def dump(self) -> Any:
        """The outcome as plain JSON. Most steps of a round change nothing, and are one number."""
        saved = self.__dict__
        is_quiet = not saved or (len(saved) == 1 and saved.get("previous"))
        return self.previous if is_quiet else {name: saved[name] for name in sorted(saved)}

    @classmethod
    def restore(cls, saved: Any) -> "Outcome":
        """The outcome that `dump` wrote."""
        values = saved if type(saved) is dict else {"previous": saved}
        if [name for name in values if type(values[name]) not in _KINDS.get(name, ())]:
            raise InputError("an outcome is damaged.")
        if "part" in values:
            read_part(values["part"])
        return cls(**values)


class Entry:
    """It never changes: playing its event again puts a new one in its place."""

    def __init__(self, event: Event, outcomes: dict[str, Outcome]) -> None:
        self.event = event
        self.id = event.id
        self.outcomes = outcomes
        # Entries that were kept as words have no order but the one that they are in.
        self.key = (event.stamp, "" if event.kind == TOLD else event.phone)
        # Its words, once they have been made.
        self.words: Any = None
        self._text = ""
        self._keys: list[str] | None = None

    def __getstate__(self) -> Values:
        return self.__dict__ | {"words": None}

    def day(self) -> int:
        """The day that it falls on."""
        return max([0] + [outcome.day for outcome in self.outcomes.values()]) or self.event.day

    def part(self, item: str) -> Values:
        """An item's part, as it stands after any correction."""
        return dict(self.outcomes[item].part or self.event.parts.get(item, {}))

    def slot(self, item: str) -> int:
        """Where it was played among an item's steps."""
        return self.outcomes[item].slot or self.event.stamp * SLOTS

    def is_unsettled(self, doubles_since: int = 0) -> bool:
        """Whether any outcome waits for somebody. A double counts only after that stamp."""
        is_recent = self.event.stamp > doubles_since
        return any(
            it.status == WAITING or it.held or (it.double and is_recent)
            for it in self.outcomes.values()
        )

    def rule_keys(self) -> list[str]:
        """The rule sets that telling it, or going back past it, may need."""
        if self._keys is None:
            keys = self.event.rule_keys()
            for outcome in self.outcomes.values():
                keys += [outcome.rules, (outcome.before or {}).get("rules")]
            self._keys = list({key for key in keys if key and type(key) is str})
        return self._keys

    def dump(self) -> list[Any]:
        """The entry as plain JSON."""
        return [self.event.dump(), [self.outcomes[item].dump() for item in self.event.items]]

    def json(self) -> str:
        """`dump` as text, made once."""
        self._text = self._text or json_text(self.dump())
        return self._text

    @classmethod
    def restore(cls, saved: Any) -> "Entry":
        """The entry that `dump` wrote."""
        dumped, outcomes = shaped(saved, (list, list), "it is an event and its outcomes.")
        event = Event.restore(dumped)
        if len(outcomes) != len(event.items):
            raise InputError("it lacks an outcome.")
        return cls(event, {it: Outcome.restore(each) for it, each in zip(event.items, outcomes)})
