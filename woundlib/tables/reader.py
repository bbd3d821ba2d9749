"""Text in, tables out: tells the formats apart, and finishes what each one finds."""

from woundlib.core.compat import Any, Generator, Iterator, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.own import check_document, own_tables
from woundlib.own.format.heading import FORMAT
from woundlib.tables.arranging import as_kinds_of_damage, give_titles, wounds_first
from woundlib.tables.common import limits
from woundlib.tables.common.limits import at_most
from woundlib.tables.common.mending import warnings
from woundlib.tables.english import suggestions
from woundlib.tables.formats.found import Above, Found, whole_text
from woundlib.tables.formats.foundry import read_roll_table, roll_tables
from woundlib.tables.formats.naming import named_table
from woundlib.tables.formats.pages import read_page
from woundlib.tables.formats.parsers import Parsers
from woundlib.tables.formats.scraps import opens_with_a_tag
from woundlib.tables.formats.texts import Text
from woundlib.tables.rewording import without_unread

NO_TABLE = (
    "No table was found. One needs a number or a range on each line, like “1-3 Bruised”, "
    "“4-5 Broken arm” and “6 Dead”."
)
# About this many letters are read between two pauses.
_SLICE = 8000
_LETTERS_A_ROW_COSTS = 200
# Quoted JSON is joined into one string, which must fit in a page's memory.
_LONGEST_QUOTED = 500_000


def read_tables(text: str) -> list[Values]:
    """The tables in a text of any format, each with its suggested effects and `warnings`."""
    from woundlib.tables.formats.standard import StandardParsers

    reading = Reading(text, StandardParsers())
    for _ in reading:
        pass
    return reading.tables


class Reading:
    """Reads a text in slices, as it is iterated over. `tables` then holds what was found.

    MicroPython collects garbage only on returning to JavaScript, so a page must return between
    slices. If the text is a rule document, `document` is the whole of it, and house
    rules have no tables.
    """

    def __init__(self, text: Any, parsers: Parsers) -> None:
        at_most(limits.MOST_LETTERS, parsers.size(text), "letters")
        self._text, self._parsers = text, parsers
        self.tables: list[Values] = []
        self.document: Values | None = None

    def __iter__(self) -> Iterator[None]:
        work = 0
        for letters in self._steps():
            work += letters
            if work > _SLICE:
                work = 0
                yield None

    def _steps(self) -> Iterator[int]:
        found: list[Found] = []
        kept = _Kept()
        for letters in self._finding(found):
            while found:
                kept.add(found.pop(0))
                yield _SLICE // 10
            yield letters
        for table in found:
            kept.add(table)
        if self.document is None:
            self.tables = yield from kept.finished()
            if not self.tables:
                raise InputError(NO_TABLE)

    def _finding(self, found: list[Found]) -> Iterator[int]:
        text, parsers = self._text, self._parsers
        head = ""
        for piece in parsers.pieces(text):
            head = piece.lstrip()
            if head:
                break
        if "".join(head[:200].split())[:2] in ('{"', "[{"):
            yield from self._from_json(text, found)
        elif _is_quoted_json(head) and parsers.size(text) <= _LONGEST_QUOTED:
            whole = "".join(parsers.pieces(text))
            yield from self._from_json(whole[whole.find("{") : whole.rfind("}") + 1], found)
        elif _is_page(head):
            yield from read_page(text, parsers, found, Above())
        else:
            yield from Text(parsers.pieces(text), parsers, found).read()

    def _from_json(self, text: Any, found: list[Found]) -> Iterator[int]:
        try:
            value = self._parsers.json(text)
        except ValueError:
            raise InputError(
                "This begins as JSON, but is not valid. Is part of it missing?"
            ) from None
        if isinstance(value, dict) and value.get("format") == FORMAT:
            self.document = check_document(value)
            self.tables = [_in_full(table) for table in self.document.get("tables", ())]
        for table in roll_tables(value):
            yield from read_roll_table(table, self._parsers, found)


def _is_quoted_json(head: str) -> bool:
    """Whether a document or a Foundry table comes after a code fence or a line of chat."""
    before, _, after = head.partition("{")
    is_ours = f'"{FORMAT}"' in after or ('"results"' in after and '"range"' in after)
    return is_ours and before.count("\n") < 6 and after.lstrip()[:1] == '"'


def _is_page(head: str) -> bool:
    """Whether a text is HTML, and not Markdown that opens with a comment or a picture."""
    is_markdown = "\n|" in head or "\n#" in head.partition("<style")[0] or "\n1. " in head
    opens = head[:1000].lower()
    return opens_with_a_tag(head) and ("<html" in opens or "<!doctype" in opens or not is_markdown)


def _in_full(table: Values) -> Values:
    """A checked document's table, with the keys that it leaves out at their defaults."""
    rows = [{"low": None, "high": None, "text": "", "effects": []} | row for row in table["rows"]]
    return {"dice": None} | table | {"rows": rows, "warnings": warnings(table)}


class _Kept:
    """The tables so far. Doubtful ones, like a list of steps, count only if no other does."""

    def __init__(self) -> None:
        self._sure: list[Values] = []
        # Lists that name no dice go last, so that a post's six steps are not the table rolled.
        self._bare_lists: list[Values] = []
        self._doubtful: list[Values] = []
        # The next table may turn out to be more of this one.
        self._last: Found | None = None

    def add(self, found: Found) -> None:
        if self._last and self._last.goes_on_in(found):
            self._last.join(found)
        else:
            self._keep_last()
            self._last = found

    def _keep_last(self) -> None:
        found, self._last = self._last, None
        named = found and named_table(found)
        if not (found and named):
            return
        table, is_sure = named
        is_bare_list = found.is_list and bool(table["warnings"])
        if is_sure and not (is_bare_list and _longest_row(table) > limits.LONGEST_ROW):
            at_most(limits.LONGEST_ROW, _longest_row(table), "letters in a row")
            (self._bare_lists if is_bare_list else self._sure).append(table)
            _check_size(self._sure + self._bare_lists)
        elif len(self._doubtful) <= limits.MOST_TABLES:
            self._doubtful.append(table)

    def finished(self) -> Generator[int, None, list[Values]]:
        self._keep_last()
        tables = self._sure + self._bare_lists or self._doubtful
        _check_size(tables)
        as_kinds_of_damage(tables)
        headings = [table["title"] for table in tables]
        titles = give_titles(tables)
        for table in tables:
            at_most(limits.LONGEST_ROW, _longest_row(table), "letters in a row")
            others = [title for title in titles if title != table["title"]]
            for row in table["rows"]:
                row.update(suggestions(whole_text(row), others))
                yield _LETTERS_A_ROW_COSTS + len(row["text"])
            table["warnings"] += warnings(table)
        return wounds_first(tables, headings)


def _longest_row(table: Values) -> int:
    return max([len(row["text"]) for row in table["rows"]])


def _check_size(tables: list[Values]) -> None:
    at_most(limits.MOST_TABLES, len(tables), "tables")
    at_most(limits.MOST_ROWS_IN_ALL, sum([len(table["rows"]) for table in tables]), "rows in all")


def document_of(tables: Sequence[Values], name: str = "") -> Values:
    """A checked rule document, whose trigger rolls the first table at 0 HP."""
    return own_tables([without_unread(table) for table in tables], name=name or tables[0]["title"])
