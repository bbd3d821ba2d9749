"""A question that waits for a person: the face of a die, Pass or Fail, or a choice."""

from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.core.events import Roll
from woundlib.core.fields import Field
from woundlib.core.reading import named, whole_number
from woundlib.core.text import capital, listed, normalised, quoted

PASS = "pass"
FAIL = "fail"
_VERDICT_WORDS = {"pass": PASS, "passed": PASS, "fail": FAIL, "failed": FAIL}


class Question:
    """A die of `sides` sides, or with 0 sides a choice, which `field` describes.

    A die is number `position` of `count` in its `roll`. `verdicts` lists which of "pass" and
    "fail" may be answered in place of a face. A die of a d66 has its `place`, such as 10 for the
    tens, and the first has the 66 as `whole`.
    """

    roll: Roll | None = None
    field: Field | None = None
    verdicts: tuple[str, ...] = ()
    position = 1
    count = 1
    place = 0
    whole = 0

    def __init__(self, name: str, sides: int = 0) -> None:
        self.name = name
        self.sides = sides

    def accept(self, name: str, sides: int) -> bool:
        """Whether a recorded answer is to this question.

        Release 1.0 recorded a d66 as one die of 66 sides. To replay such a record, this
        question changes to ask for that whole die.
        """
        if name == self.name and self.whole and sides == self.whole:
            self.sides = sides
        return name == self.name and sides == self.sides

    def read(self, raw: Any) -> Any:
        """The clean answer of a person who is looking at the question, or an InputError."""
        if self.field:
            return self.field.read(raw)
        if isinstance(raw, str) and not raw.strip():
            raise InputError(f"Type the face that the d{self.sides} shows.")
        try:
            return self._read_face(raw)
        except InputError as error:
            raise InputError(capital(str(error))) from None

    def read_listed(self, raw: Any) -> Any:
        """The same for an answer given in advance, where a fault has to name its die."""
        if self.field:
            return self.field.read(raw)
        return named(f"die {self.name}", self._read_face, raw)

    def _read_face(self, raw: Any) -> int | str:
        verdict = _VERDICT_WORDS.get(normalised(raw)) if isinstance(raw, str) else None
        if verdict in self.verdicts:
            return str(verdict)
        if verdict:
            taken = listed(("a face",) + self.verdicts, "or")
            raise InputError(f"{quoted(raw)} does not say enough here; give {taken}.")
        face = whole_number(raw)
        # A d10 is printed 0 to 9, and percentile dice show 00 for a hundred.
        if face == 0 and self.sides in (10, 100):
            return self.sides
        if not 1 <= face <= self.sides:
            raise InputError(f"a d{self.sides} has no face {quoted(face)}; use 1 to {self.sides}.")
        return face
