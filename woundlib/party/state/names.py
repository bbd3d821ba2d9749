"""Names that tell members apart."""

from woundlib.core.compat import Sequence
from woundlib.core.text import listed
from woundlib.party.state.checks import LONGEST_NAME
from woundlib.party.state.member import Member

_ROOM_FOR_NUMBER = 4


def _parts(name: str) -> tuple[str, int]:
    """`Goblin 2` as its stem and its number, which is 0 for a name that has none."""
    stem, _, last = name.rpartition(" ")
    is_numbered = stem and 0 < len(last) < _ROOM_FOR_NUMBER and not last.strip("0123456789")
    return (stem, int(last)) if is_numbered else (name, 0)


def kind_of(name: str) -> str:
    """`Goblin` for `Goblin 2`."""
    return _parts(name)[0]


def _key(name: str) -> bytes:
    # As bytes, since MicroPython lowers only ASCII and every device must give the same names.
    return name.encode().lower()


class Names:
    """The names that are taken, in any case."""

    def __init__(self, taken: Sequence[str]) -> None:
        self._taken = {_key(name) for name in taken}

    def numbered(self, name: str) -> str:
        """`Goblin 1`, or the next number that is free. A bare `Goblin` counts as the first."""
        stem = _parts(name)[0][: LONGEST_NAME - _ROOM_FOR_NUMBER]
        count = 2 if _key(stem) in self._taken or _key(name) in self._taken else 1
        while _key(f"{stem} {count}") in self._taken:
            count += 1
        return f"{stem} {count}"

    def claim(self, name: str) -> str:
        """The name, with a number if somebody has it or it is `Goblin` beside a `Goblin 1`."""
        if _key(name) in self._taken or _key(f"{name} 1") in self._taken:
            name = self.numbered(name)
        self._taken.add(_key(name))
        return name


def unused_name(name: str, taken: Sequence[str]) -> str:
    """`Goblin 2`, or the next number that is free."""
    return Names(list(taken) + [name]).numbered(name)


def told_apart(members: Sequence[Member], beside: Sequence[Member] = ()) -> list[Member]:
    """Numbered versions of those who have the name of an earlier one, or of one `beside` them."""
    seen = {_key(member.name) for member in beside}
    names, numbered = Names([member.name for member in list(beside) + list(members)]), []
    for member in members:
        if _key(member.name) in seen:
            numbered.append(member.but(name=names.claim(member.name)))
        seen.add(_key(member.name))
    return numbered


def some_of(names: Sequence[str]) -> str:
    """Everyone by name, with `Goblin 1–6` for three or more that are numbered in a row."""
    runs: list[list[str]] = []
    for name in names:
        stem, number = _parts(name)
        if runs and number > 1 and _parts(runs[-1][-1]) == (stem, number - 1):
            runs[-1].append(name)
        else:
            runs.append([name])
    short = [[f"{run[0]}–{_parts(run[-1])[1]}"] if run[2:] else run for run in runs]
    return listed([name for run in short for name in run])
