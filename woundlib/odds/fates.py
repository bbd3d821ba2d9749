"""What became of a character, in terms that every rule set shares."""

from woundlib.core.character import Character

NO_WOUND, WOUNDED, MAIMED, DEAD = FATES = ("no wound", "wounded", "maimed", "dead")
HEALED, MENDING = "healed", "still mending"
PROSPECTS = (HEALED, MENDING, MAIMED, DEAD)


class Before:
    """A character's harm at the start, so that only new harm counts towards their fate."""

    def __init__(self, who: Character) -> None:
        self.maimings = _maimings(who)
        self._harm = _harm(who)

    def fate(self, who: Character) -> str:
        """One of `FATES`. They are wounded if they have a new wound, or a worse one."""
        return self._worst(who) or (WOUNDED if _harm(who) > self._harm else NO_WOUND)

    def prospect(self, who: Character, *, mending: bool) -> str:
        """One of `PROSPECTS`."""
        return self._worst(who) or (MENDING if mending else HEALED)

    def _worst(self, who: Character) -> str | None:
        if who.dead:
            return DEAD
        return MAIMED if _maimings(who) > self.maimings else None


def _maimings(who: Character) -> int:
    count = len(who.lasting)
    for wound in who.wounds:
        if wound.maims():
            count += 1
    return count


def _harm(who: Character) -> int:
    harm = 0
    for wound in who.wounds:
        harm += wound.grade()
    return harm
