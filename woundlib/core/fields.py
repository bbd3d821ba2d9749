"""Declared inputs. Forms, validation, saves and the command line all come from these."""

from woundlib.core.compat import TYPE_CHECKING, Any, Iterable, Self, Sequence, Values
from woundlib.core.dice import LARGEST_NUMBER, Dice, parse_dice
from woundlib.core.errors import InputError, with_key
from woundlib.core.reading import (
    between,
    not_blank,
    one_of,
    some_of,
    unknown_names,
    whole_number,
    with_clean_keys,
    without_d,
)
from woundlib.core.text import as_key, capital, is_control, normalised, quoted, spoken

REQUIRED: Any = object()
# Play can carry a number past what may be typed, and what was saved must load again.
_LARGEST_STORED = 999_999_999
_YES = ("true", "yes", "y", "on", "1")
_NO = ("false", "no", "n", "off", "0")


class Field:
    """One named input. With a default of None it may be left out.

    A `folded` field is tucked away in forms. A `state` field is kept by play: it is saved, but
    not given when a character is made, and the GM can edit it only if it has a label.
    """

    _declared = 0
    name = ""
    attribute = ""
    _optional: "Field | None" = None

    def __init__(
        self,
        label: str,
        default: Any = REQUIRED,
        *,
        hint: str = "",
        folded: bool = False,
        state: bool = False,
    ) -> None:
        self.label = label
        self.default = default
        self.hint = hint
        self.folded = folded
        self.state = state
        self._take_place()

    def _take_place(self) -> None:
        # MicroPython forgets the order of keyword arguments and of class attributes.
        Field._declared += 1
        self.place = Field._declared

    def __set_name__(self, owner: Any, attribute: str) -> None:
        # Slotted in, since sorting them all again for each field would slow a page's start.
        in_order({attribute: self})
        fields = [field for field in owner.FIELDS if field.attribute != attribute]
        fields.insert(len([field for field in fields if field.place <= self.place]), self)
        owner.FIELDS = tuple(fields)

    def but(self, **changes: Any) -> Self:
        """A copy with some settings changed, placed where this call stands."""
        twin = object.__new__(type(self))
        for name, value in (self.__dict__ | changes).items():
            setattr(twin, name, value)
        twin._optional = None
        twin._take_place()
        return twin

    def optional(self) -> "Field":
        """A copy that may be left out. It is made once, since every action needs some."""
        self._optional = self._optional or self.but(default=None)
        return self._optional

    def under(self, rules: Any) -> Self:
        """The field with any rows that it offers called what these rules call them."""
        return self

    def parse(self, raw: Any) -> Any:
        """The clean value of what somebody typed, or an InputError that ends a sentence."""
        raise NotImplementedError

    def restore(self, raw: Any) -> Any:
        """The clean value of what was saved."""
        return self.parse(raw)

    def dump(self, value: Any) -> Any:
        """A clean value as plain JSON."""
        return value

    def show(self, value: Any) -> str:
        """A clean value in words."""
        return spoken(value)

    def read(self, raw: Any, *, stored: bool = False) -> Any:
        """Like `parse` or `restore`, but None means the default and errors name the field."""
        try:
            if raw is None:
                if self.default is REQUIRED:
                    raise InputError("a value is needed.")
                return self.default
            return self.restore(raw) if stored else self.parse(raw)
        except InputError as error:
            raise InputError(*error.at(self.title())) from None

    def title(self) -> str:
        """The label for a message, with the name that a scenario uses if that differs."""
        if not (self.label and self.name) or as_key(self.label) == self.name:
            return self.label or self.name
        return with_key(self.label, self.name)


class Number(Field):
    """A whole number from `low` to `high`. Play may take it down to `floor`.

    With `labels`, which name every one of those numbers, a form offers them as choices.
    """

    def __init__(
        self,
        label: str,
        default: Any = REQUIRED,
        *,
        low: int = -LARGEST_NUMBER,
        high: int = LARGEST_NUMBER,
        floor: int | None = None,
        labels: dict[int, str] | None = None,
        **settings: Any,
    ) -> None:
        super().__init__(label, default, **settings)
        self.low = low
        self.high = high
        self.floor = low if floor is None else floor
        self.labels = labels

    def parse(self, raw: Any) -> int:
        return between(whole_number(raw), self.low, self.high)

    def restore(self, raw: Any) -> int:
        low = -_LARGEST_STORED if self.floor == -LARGEST_NUMBER else self.floor
        high = _LARGEST_STORED if self.high == LARGEST_NUMBER else self.high
        return between(whole_number(raw), low, high)

    if TYPE_CHECKING:

        def __get__(self, record: object, owner: type) -> int: ...
        def __set__(self, record: object, value: int | None) -> None: ...


class Sides(Number):
    """The size of a die, typed as `8` or `d8`."""

    def parse(self, raw: Any) -> int:
        return super().parse(without_d(raw))

    def show(self, value: Any) -> str:
        return f"d{value}"


class Flag(Field):
    """Yes or no."""

    def __init__(self, label: str, default: Any = False, **settings: Any) -> None:
        super().__init__(label, default, **settings)

    def parse(self, raw: Any) -> bool:
        if raw is True or raw is False:
            return raw
        if type(raw) is int and raw in (0, 1):
            return raw == 1
        word = normalised(raw) if isinstance(raw, str) else None
        if word not in _YES + _NO:
            raise InputError(f"{quoted(raw)} is not true or false.")
        return word in _YES

    def show(self, value: Any) -> str:
        return "yes" if value else "no"

    if TYPE_CHECKING:

        def __get__(self, record: object, owner: type) -> bool: ...
        def __set__(self, record: object, value: bool) -> None: ...


class Option(Field):
    """One of `options`, which are keys or numbers. `labels` names those that need it.

    `rows_of` is the key of a table whose rows are among the options, and which names them.
    """

    def __init__(
        self,
        label: str,
        options: Sequence[Any],
        default: Any = REQUIRED,
        *,
        labels: dict[Any, str] | None = None,
        rows_of: str = "",
        **settings: Any,
    ) -> None:
        super().__init__(label, default, **settings)
        self.options = tuple(options)
        self.labels = labels or {}
        self.rows_of = rows_of

    def under(self, rules: Any) -> Self:
        rows = rules.table(self.rows_of).rows if self.rows_of else ()
        return self.but(labels=self.labels | {row.key: row.name for row in rows}) if rows else self

    def parse(self, raw: Any) -> Any:
        return one_of(raw, self.options)

    def show(self, value: Any) -> str:
        return self.labels.get(value) or capital(spoken(value))

    if TYPE_CHECKING:

        def __get__(self, record: object, owner: type) -> Any: ...
        def __set__(self, record: object, value: Any) -> None: ...


class Options(Option):
    """Any number of `options`, as a sorted tuple. Play may add those in `also`."""

    def __init__(
        self, label: str, options: Sequence[str], *, also: Sequence[str] = (), **settings: Any
    ) -> None:
        super().__init__(label, options, (), **settings)
        self.also = tuple(also)

    def parse(self, raw: Any) -> tuple[str, ...]:
        return some_of(raw, self.options)

    def restore(self, raw: Any) -> tuple[str, ...]:
        return some_of(raw, self.options + self.also)

    def dump(self, value: Any) -> list[str]:
        return list(value)

    def show(self, value: Any) -> str:
        return ", ".join([spoken(item) for item in value]) or "none"


class Shares(Field):
    """Amounts divided among `options`, such as `{"left_arm": 1, "torso": 2}`."""

    def __init__(
        self, label: str, options: Sequence[str], *, rows_of: str = "", **settings: Any
    ) -> None:
        super().__init__(label, {}, **settings)
        self.choice = Option(label, options, rows_of=rows_of)
        self.parts = in_order({name: Number(self.choice.show(name), 0, low=0) for name in options})

    def under(self, rules: Any) -> Self:
        named = self.choice.under(rules)
        return self.but(parts=[part.but(label=named.show(part.name)) for part in self.parts])

    def parse(self, raw: Any) -> dict[str, int]:
        return {name: amount for name, amount in read_fields(self.parts, raw).items() if amount}

    def dump(self, value: Any) -> dict[str, int]:
        return dict(value)

    def show(self, value: Any) -> str:
        shares = [part for part in self.parts if part.name in value]
        return ", ".join([f"{part.label.lower()} {value[part.name]}" for part in shares]) or "none"


class Notation(Field):
    """Dice notation, or a plain number."""

    def parse(self, raw: Any) -> Dice:
        if isinstance(raw, Dice):
            return raw
        not_blank(raw)
        return parse_dice(raw)

    def dump(self, value: Any) -> str:
        return repr(value)


class Text(Field):
    """A person's own words, kept as typed: at most `longest` letters."""

    def __init__(
        self, label: str, default: Any = REQUIRED, *, longest: int, lines: bool = False, **rest: Any
    ) -> None:
        super().__init__(label, default, **rest)
        self.longest = longest
        self.lines = lines

    def parse(self, raw: Any) -> str:
        if not isinstance(raw, str):
            raise InputError(f"{quoted(raw)} is not text.")
        text = raw.replace("\r\n", "\n") if self.lines else raw.replace("\t", " ").strip()
        if len(text) > self.longest:
            raise InputError(f"it has {len(text):,} letters, and the limit is {self.longest:,}.")
        if self.default is REQUIRED:
            not_blank(text)
        for letter in () if _is_printable_ascii(text) else set(text):
            if is_control(letter) and not (self.lines and letter in "\n\t"):
                raise InputError(f"it holds the control character U+{ord(letter):04X}.")
        return text

    def show(self, value: Any) -> str:
        return str(value)


def _is_printable_ascii(text: str) -> bool:
    codes = text.encode("utf-8", "ignore") + b" "
    return len(codes) > len(text) and min(codes) >= 0x20 and max(codes) < 0x7F


def in_order(fields: dict[str, Field]) -> tuple[Field, ...]:
    """Name the fields by their keys (`int_` is `int`), and put them in declared order."""
    for attribute, field in fields.items():
        field.attribute = attribute
        field.name = attribute.rstrip("_")
    return tuple(sorted(fields.values(), key=lambda field: field.place))


def read_fields(fields: Sequence[Field], given: Any, *, stored: bool = False) -> Values:
    """Clean values for all the fields, or an InputError with every fault."""
    faults = []
    if not isinstance(given, dict) or len(given) > sum([field.name in given for field in fields]):
        given = with_clean_keys(given)
        faults = unknown_names(given, [field.name for field in fields])
    values = {}
    for field in fields:
        raw = given.get(field.name)
        if raw is None and field.default is not REQUIRED:
            values[field.name] = field.default
            continue
        try:
            values[field.name] = field.read(raw, stored=stored)
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return values


def dump_fields(fields: Iterable[Field], values: Values) -> Values:
    """Clean values as plain JSON, leaving out those at their default."""
    return {
        field.name: field.dump(values[field.name])
        for field in fields
        if values.get(field.name) is not None and values[field.name] != field.default
    }
