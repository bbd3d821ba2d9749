"""A Wound Tolerance wound: what kind it is, and its words from its rule set's tables."""

from woundlib.kit import (
    LIMBS,
    Flag,
    InputError,
    Option,
    Row,
    RuleSet,
    Values,
    Wound,
    capital,
)
from woundlib.rules.tolerance.tables import (
    ALSO_HINDERED,
    BLUDGEONING,
    DAMAGE_TYPES,
    DISABLING,
    EYE,
    EYE_TASKS,
    LOCATIONS,
    MILD,
    NO_SAVE,
    SERIOUS,
    SEVERITIES,
    SHOCK,
    SHOCKING,
    SKILL_LISTS,
    SLASHING,
    SLOWING,
)

# Made once, since MicroPython is slow to make a string and the odds ask thousands of times.
_PARTS = {location: location.split("_")[-1] for location in LOCATIONS}
_ROW_KEYS = {
    part: {severity: f"{part}_{severity}" for severity in SEVERITIES}
    for part in list(_PARTS.values()) + ["limb"]
}


def row_name(rules: RuleSet, table: str, key: str) -> str:
    """A row's name as the group has it, for the middle of a sentence."""
    return rules.table(table)[key].mention()


class ToleranceWound(Wound):
    """A wound of some severity at one location."""

    location = Option("Location", LOCATIONS, rows_of="location")
    severity = Option("Severity", SEVERITIES, rows_of="severity")
    type = Option("Damage type", DAMAGE_TYPES)
    lost = Flag("The limb is cut off", state=True)
    permanent = Flag("It will never mend")
    # The GM has cleared the muteness that this wound would bring.
    speaks = Flag("", state=True)

    def validate(self) -> None:
        if self.lost and not self.ruins_limb():
            raise InputError("Only a serious wound to an arm or leg can be a limb cut off.")

    def body_part(self) -> str:
        """Leg, arm, torso or head, whichever the side."""
        return _PARTS[self.location]

    def effect_key(self) -> str:
        """Its row in the table of effects."""
        return _ROW_KEYS[_PARTS[self.location]][self.severity]

    def effect(self) -> Row:
        """That row, as the group has it."""
        row: Row = self.rules.table("effects")[self.effect_key()]
        return row

    def hindered(self) -> list[str]:
        """The skills and rolls that its penalty applies to."""
        part = self.body_part()
        others = self._still_named(ALSO_HINDERED.get(part, ()), "")
        if part not in SKILL_LISTS:
            return others
        own = self.rules.table("skills")[part].own_words().rstrip(".").replace(" and ", ",")
        skills = [name.strip() for name in own.split(",") if name.strip()]
        return others + (skills or list(SKILL_LISTS[part]))

    def eye_tasks(self) -> list[str]:
        """The rolls that its damaged eye hinders, if it has one."""
        return self._still_named(EYE_TASKS, EYE) if self.hurts_eye() else []

    def _still_named(self, tasks: tuple[str, ...], label: str) -> list[str]:
        """The author's tasks, less any that a group's words leave out."""
        words = self.effect().own_words(label).lower()
        return [task for task in tasks if not words or task.lower() in words]

    def own_shock(self) -> str:
        """A group's words for what it does when it is fresh, if they have any."""
        return self.effect().own_words(SHOCK) or self.effect().own_words(NO_SAVE)

    def injury_key(self) -> str:
        """Its row in the table of descriptions."""
        return _ROW_KEYS["limb" if self.location in LIMBS else self.location][self.severity]

    def slows(self) -> bool:
        """Whether it cuts speed."""
        return self.effect_key() in SLOWING

    def shocks(self) -> bool:
        """Whether taking it calls for a shock save."""
        return self.effect_key() in SHOCKING

    def disables(self) -> bool:
        """Whether it disables, with no save, for as long as it is this bad."""
        return self.effect_key() in DISABLING

    def ruins_limb(self) -> bool:
        """Whether it leaves an arm or a leg useless."""
        return bool(self.location in LIMBS and self.severity == SERIOUS)

    def severs(self) -> bool:
        """Whether such a wound takes the limb off, unless the GM says otherwise."""
        return self.ruins_limb() and self.type == SLASHING

    def mutes(self) -> bool:
        """Whether it stops speech."""
        return self._harms_face() and self.type == BLUDGEONING and not self.speaks

    def hurts_eye(self) -> bool:
        """Whether it damaged an eye."""
        return self._harms_face() and self.type != BLUDGEONING

    def _harms_face(self) -> bool:
        return bool(self.location == "head" and self.severity != MILD)

    def improve(self) -> None:
        """Go down one severity. A mild wound is closed instead."""
        self.severity = SEVERITIES[self.grade() - 2]
        self.lost = False

    def title(self) -> str:
        place = row_name(self.rules, "location", self.location)
        if self.effect().is_renamed():
            return f"{self.effect().name}, {place}" + (" cut off" if self.lost else "")
        if self.lost:
            return f"{capital(place)} cut off"
        return f"{self.rules.table('severity')[self.severity].name} wound, {place}"

    def text(self) -> str:
        """What it looks like, and what it does for as long as it is open."""
        injury = self.rules.table("injuries")[self.injury_key()]
        effect = self.effect()
        label, look = injury.notes[DAMAGE_TYPES.index(self.type)]
        if self.lost != self.severs():
            look = "The limb is gone." if self.lost else "The limb is all but cut through."
        elif injury.text:
            look = injury.own_words(label)
        parts = [injury.name + ":" if injury.is_renamed() else "", injury.text, look, effect.text]
        if self.mutes() or self.hurts_eye():
            parts.append(effect.notes[0 if self.mutes() else 1][1])
        return " ".join([part for part in parts if part])

    def part(self) -> str:
        return str(self.location)

    def grade(self) -> int:
        return SEVERITIES.index(self.severity) + 1

    def maims(self) -> bool:
        return self.lost or self.permanent

    def sheet(self) -> Values:
        return {name: getattr(self, name) for name in ("location", "severity", "type", "lost")}
