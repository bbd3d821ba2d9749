"""What is known of a rule document without opening it: its name, and which version it is."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.ruleset import RuleSet

# How a document came to the device. One that is PLAYED came with a party.
MADE, KEPT, PLAYED, PUBLISHED = "made", "kept", "played", "published"
MOST_EARLIER = 50


class Label:
    """A rule document's name and version.

    `earlier` has the keys of the versions that it was edited from, latest first.
    """

    def __init__(
        self, key: str, name: str, lineage: Values, origin: str, earlier: Sequence[str] = ()
    ) -> None:
        self.key = key
        self.base = key.rpartition("-")[0]
        self.name = name
        self.lineage = lineage
        self.origin = origin
        self.earlier = list(earlier)
        self.id: str = lineage.get("id", "")
        self.number: int = lineage.get("number", 1)

    @classmethod
    def of(cls, rules: RuleSet, origin: str = KEPT, earlier: Sequence[str] = ()) -> "Label":
        """The label for a rule set."""
        lineage = (rules.document or {}).get("lineage", {})
        return cls(rules.key, rules.name, lineage, origin, earlier)

    @classmethod
    def restore(cls, key: str, saved: Any) -> "Label":
        """What `dump` wrote, or release 1.1's list of a name and earlier keys."""
        if _are_texts(saved) and saved:
            earlier = saved[1:]
            implied = {"id": key.rpartition("-")[2], "number": len(saved), "replaces": earlier}
            return cls(key, saved[0], implied if earlier else {}, MADE, earlier)
        parts = saved if isinstance(saved, dict) else {}
        name, lineage, earlier = parts.get("name"), parts.get("lineage"), parts.get("earlier")
        is_sound = isinstance(lineage, dict) and type(lineage.get("number")) is int
        return cls(
            key,
            name if isinstance(name, str) else key,
            parts["lineage"] if is_sound else {},
            parts["origin"] if parts.get("origin") in (KEPT, PLAYED) else MADE,
            parts["earlier"] if _are_texts(earlier) else (),
        )

    def dump(self) -> Values:
        """The label as plain JSON."""
        parts = {"name": self.name, "lineage": self.lineage, "origin": self.origin}
        return parts | {"earlier": self.earlier[:MOST_EARLIER]}

    def grew_from(self, old: "Label") -> bool:
        """Whether this was made by editing that, and so can replace it with nothing lost."""
        return old.key in self.earlier or old.key in self.lineage.get("replaces", ())

    def follows(self, old: "Label") -> bool:
        """Whether this is a later version of those rules."""
        if self.key == old.key or self.base != old.base:
            return False
        # A host may edit a file by hand, which raises no number.
        is_republished = self.origin == PUBLISHED and old.origin != PUBLISHED
        if self.id and self.id == old.id:
            return self.number > old.number or (self.number == old.number and is_republished)
        return self.grew_from(old) or (is_republished and not old.id and self.name == old.name)

    def version(self) -> str:
        """`version 3, of 2026-12-25`."""
        date = self.lineage.get("date")
        if self.origin == PUBLISHED and not date:
            return "this site's version"
        return f"version {self.number}" + (f", of {date}" if date else "")


def _are_texts(saved: Any) -> bool:
    return isinstance(saved, list) and all(isinstance(part, str) for part in saved)


def distinct_names(labels: Sequence[Label]) -> dict[str, str]:
    """By key, names of which no two are alike. Versions of the same rules say which they are."""
    names: dict[str, str] = {}
    for label in labels:
        twins = [it for it in labels if it.name == label.name]
        is_version = any(label.follows(it) or it.follows(label) for it in twins)
        stem = name = f"{label.name} ({label.version()})" if is_version else label.name
        count = 1
        while name in names.values():
            count += 1
            name = f"{stem} ({count})"
        names[label.key] = name
    return names
