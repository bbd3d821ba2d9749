"""Records: objects whose declared fields make them easy to copy, compare, save and check."""

from woundlib.core.compat import TYPE_CHECKING, Any, Self, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, read_fields
from woundlib.core.text import quoted

_MOST_FAULTS = 20


class Record:
    """Declare fields as class attributes: `con = Number("CON", low=1)`."""

    FIELDS: tuple[Field, ...] = ()

    def __init__(self, **values: Any) -> None:
        for field in self.FIELDS:
            value = values.get(field.name, field.default)
            setattr(self, field.attribute, list(value) if isinstance(field, Records) else value)

    @classmethod
    def restore(cls, saved: Any) -> Self:
        """The record that `dump` wrote, checked in full."""
        record = cls(**read_fields(cls.FIELDS, saved, stored=True))
        record.validate()
        return record

    def validate(self) -> None:
        """Raise InputError if the fields, each valid alone, do not go together."""

    def values(self) -> Values:
        """Every field's value, by name."""
        return {field.name: getattr(self, field.attribute) for field in self.FIELDS}

    def dump(self) -> Values:
        """The record as plain JSON, leaving out what is at its default."""
        saved = {}  # As `dump_fields`, without making `values()` first: each event dumps many.
        for field in self.FIELDS:
            value = getattr(self, field.attribute)
            if value is not None and value != field.default:
                saved[field.name] = field.dump(value)
        return saved

    def copy(self) -> Self:
        """An equal record that shares nothing changeable with this one."""
        twin = object.__new__(type(self))
        for name, value in self.__dict__.items():
            if type(value) is list:
                setattr(twin, name, [item.copy() for item in value] if value else [])
            else:
                setattr(twin, name, value)
        return twin

    def key(self) -> str:
        """Text that is the same for equal records, on MicroPython too. The odds merge on it."""
        values = [getattr(self, field.attribute) for field in self.FIELDS]
        return repr([[item.key() for item in v] if type(v) is list else v for v in values])

    def __repr__(self) -> str:
        values = self.values()
        given = [f"{f.name}={values[f.name]!r}" for f in self.FIELDS if values[f.name] != f.default]
        return f"{type(self).__name__}({', '.join(given)})"


class Records(Field):
    """A list of records of one kind, such as a character's wounds."""

    def __init__(self, kind: type[Record], **settings: Any) -> None:
        super().__init__("", [], state=True, **settings)
        self.kind = kind

    def parse(self, raw: Any) -> list[Record]:
        if not isinstance(raw, list):
            raise InputError(f"{quoted(raw)} is not a list.")
        records, faults = [], []
        for position, saved in enumerate(raw, 1):
            try:
                records.append(self.kind.restore(saved))
            except InputError as error:
                faults += error.at(f"number {position}")
                if len(faults) > _MOST_FAULTS:
                    break
        if faults:
            raise InputError(*faults)
        return records

    def dump(self, value: Any) -> list[Values]:
        return [record.dump() for record in value]

    if TYPE_CHECKING:

        def __get__(self, record: object, owner: type) -> list[Any]: ...
        def __set__(self, record: object, value: list[Any]) -> None: ...
