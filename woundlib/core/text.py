"""Small pieces of English, and the forgiving comparison of names that people type."""

from woundlib.core.compat import Any, Iterable, Sequence, Values

MINUS = "−"
_QUOTED_LENGTH = 40
_LISTED_CHOICES = 12
_SPACES = "\u00a0\u2009\u202f\u3000\u200b\u200e\u200f\ufeff"
_DASHES = "−–—‐‑"
# Arabic and Persian keyboards have digits of their own, and East Asian ones a wide copy of ASCII.
_ZEROS = (0x660, 0x6F0)
_WIDE_SHIFT = ord("！") - ord("!")
# Each template is taken apart once, since MicroPython is slow to make strings.
_TEMPLATES: dict[str, tuple[str, list[tuple[str, str, str]]]] = {}
_MOST_TEMPLATES = 1000


def number(value: int) -> str:
    """`-3` with a true minus sign."""
    return MINUS + str(-value) if value < 0 else str(value)


def signed(value: int) -> str:
    """`+2` or `−3`."""
    return number(value) if value < 0 else f"+{value}"


def counted(count: int, noun: str) -> str:
    """`1 round`, `3 rounds`."""
    return f"{number(count) if count < 0 else count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[Any], last: str = "and") -> str:
    """`a, b and c`."""
    words = [str(item) for item in items]
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def capital(text: str) -> str:
    """The text with its first letter in upper case."""
    return text if text < "a" else text[0].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with a capital and a full stop."""
    return capital(text) + "." if text and not text.endswith((".", "?", "!")) else capital(text)


def spoken(key: Any) -> str:
    """`left_arm` as `left arm`."""
    return number(key) if type(key) is int else str(key).replace("_", " ")


def fill(template: str, facts: Values) -> str:
    """Fill in `{hp}`, `{bonus:+}` (signed), `{part:^}` (capital) and `{left:day}` (counted)."""
    if "{" not in template:
        return template
    opening, slots = _TEMPLATES.get(template) or _parsed(template)
    pieces = [opening]
    for name, form, rest in slots:
        pieces += (_formed(facts[name], form), rest)
    return "".join(pieces)


def _parsed(template: str) -> tuple[str, list[tuple[str, str, str]]]:
    pieces, slots = template.split("{"), []
    for piece in pieces[1:]:
        slot, rest = piece.split("}")
        name, _, form = slot.partition(":")
        slots.append((name, form, rest))
    if len(_TEMPLATES) < _MOST_TEMPLATES:
        _TEMPLATES[template] = (pieces[0], slots)
    return pieces[0], slots


def _formed(value: Any, form: str) -> str:
    if form == "+":
        return signed(value)
    if form == "^":
        return capital(spoken(value))
    return counted(value, form) if form else spoken(value)


def is_control(letter: str) -> bool:
    """Whether a character would break a line, drive a terminal, or fail to encode."""
    code = ord(letter)
    return code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000 or code in (0x2028, 0x2029)


def trimmed(text: str, letters: str) -> str:
    """`strip` for letters beyond ASCII. MicroPython's own takes off bytes, and so half a letter."""
    while text and text[0] in letters:
        text = text[1:]
    while text and text[-1] in letters:
        text = text[:-1]
    return text


def one_line(text: str) -> str:
    """The text with a space for each control character."""
    return "".join([" " if is_control(letter) else letter for letter in text])


def quoted(value: Any) -> str:
    """Somebody's input, made short and safe to repeat in a one-line message."""
    if isinstance(value, (list, tuple, dict)):
        return "an object" if isinstance(value, dict) else "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    # Python refuses to write out an integer of thousands of digits.
    if isinstance(value, int) and abs(value) >= 10**_QUOTED_LENGTH:
        return "a huge number"
    if not isinstance(value, (str, int, float)):
        return f"a {type(value).__name__}"
    text = str(value)
    return "“" + one_line(text[:_QUOTED_LENGTH]) + ("…”" if len(text) > _QUOTED_LENGTH else "”")


def normalised(text: str) -> str:
    """Lower case, trimmed, with a phone's fancy spaces, dashes and letters made ordinary."""
    if len(text.encode("utf-8", "ignore")) != len(text):
        text = "".join([_ordinary_letter(letter) for letter in text])
    return text.strip().lower()


def _ordinary_letter(letter: str) -> str:
    if letter in _SPACES:
        return " "
    if letter in _DASHES:
        return "-"
    for zero in _ZEROS:
        if 0 <= ord(letter) - zero <= 9:
            return str(ord(letter) - zero)
    return chr(ord(letter) - _WIDE_SHIFT) if "！" <= letter <= "～" else letter


def as_key(text: str) -> str:
    """`Left Arm`, ` left-arm` and `left_arm` are all `left_arm`."""
    return "_".join(
        normalised(text).replace("-", " ").replace("_", " ").replace("&", " and ").split()
    )


def advice(typed: Any, choices: Sequence[Any]) -> str:
    """What to type in place of an unknown name: the nearest one, or else all of them."""
    names = [str(choice) for choice in choices]
    if not names:
        return "none is taken here."
    key = as_key(typed[:_QUOTED_LENGTH]) if isinstance(typed, str) else ""
    distance, nearest = min([(_distance(key, name), name) for name in names])
    if distance > (len(key) + 1) // 3 or not key.strip("0123456789"):
        return "use " + listed(names, "or") + "."
    if len(names) > _LISTED_CHOICES:
        return f"did you mean {nearest}?"
    return f"did you mean {nearest} (the choices are {listed(names)})?"


def _distance(first: str, second: str) -> int:
    """Levenshtein's distance, since MicroPython has no `difflib`."""
    above = list(range(len(second) + 1))
    for row, mine in enumerate(first, 1):
        current = [row]
        for column, theirs in enumerate(second):
            swap = above[column] + (0 if mine == theirs else 1)
            current.append(min(swap, above[column + 1] + 1, current[-1] + 1))
        above = current
    return above[-1]
