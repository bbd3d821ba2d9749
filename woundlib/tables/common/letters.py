"""Small questions about words, which MicroPython has no quick answer to."""


def words_in(text: str) -> set[str]:
    """The words of a text, as a set."""
    return set(text.split())


DAMAGE_KINDS = words_in(
    "blade blades club clubs fire slashing slash piercing pierce bludgeoning bludgeon blunt sharp "
    "edged crushing crush cutting stabbing impaling impact cold frost ice acid lightning shock "
    "electric electricity poison necrotic radiant psychic thunder force magic energy explosive "
    "ballistic bullet gunshot firearm arrow missile bite claw claws burning rending sword axe "
    "spear mace melee ranged physical mental"
)
# Columns that are alternatives. Read as one row, a blow to the arm would have the head's result.
KINDS = DAMAGE_KINDS | words_in(
    "head torso body chest arm arms leg legs limb limbs minor moderate major severe"
)


def is_ascii(text: str) -> bool:
    return len(text.encode("utf-8", "ignore")) == len(text)


def starts_small(text: str) -> bool:
    """Whether a text begins with one of `a` to `z`. MicroPython knows the case of no others."""
    return "a" <= text[:1] <= "z"
