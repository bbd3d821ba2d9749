"""Values that are shared freely, since a change makes a copy."""

from woundlib.core.compat import Any, Self


class Frozen:
    """An object whose attributes are not set again once it is in use."""

    def but(self, **changes: Any) -> Self:
        """A copy with some attributes changed. Private ones are caches, and are left behind."""
        twin = object.__new__(type(self))
        for name, value in (self.__dict__ | changes).items():
            if not name.startswith("_"):
                setattr(twin, name, value)
        return twin
