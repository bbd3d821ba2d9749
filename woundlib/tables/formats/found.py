"""A table as it was found, and the words that stood above it."""

from woundlib.core.compat import Values
from woundlib.tables.common.letters import starts_small
from woundlib.tables.common.limits import LONGEST_NAME, LONGEST_ROW, MOST_ROWS, at_most
from woundlib.tables.common.notation import dice_in, fits
from woundlib.tables.common.ranges import Range
from woundlib.tables.formats.markup import BOLD_END, unmarked

_LINES_KEPT = 4
_MOST_WORDS_IN_A_NAME = 5


class Above:
    """What has been read since the last table: where its title and dice may be named."""

    def __init__(self) -> None:
        self.heading = ""
        self.lines: list[str] = []
        # Those of the lines that are bullets or quotations, and so no title.
        self.asides: list[str] = []

    def set_aside(self, line: str) -> None:
        self.asides = self.asides[1 - _LINES_KEPT :] + [unmarked(line[:LONGEST_ROW])]

    def add(self, line: str) -> None:
        self.lines = self.lines[1 - _LINES_KEPT :] + [unmarked(line[:LONGEST_ROW])]

    def head(self, heading: str) -> None:
        self.heading, self.lines = unmarked(heading[:LONGEST_ROW]), []


class Found:
    """Rows, with the heading of their faces (`faces`) and of their words (`column`)."""

    def __init__(self, above: Above, faces: str = "", column: str = "") -> None:
        self.heading, self.lines, self.asides = above.heading, above.lines, above.asides
        self.faces, self.column = faces, column
        self.damage = ""
        self.is_list = False
        self.rows: list[Values] = []
        self.unread: list[str] = []

    def add(self, faces: Range, text: str, name: str = "") -> Values:
        at_most(MOST_ROWS, len(self.rows) + 1, "rows in a table")
        if not name:
            name, text = _named(text)
        row = {"low": faces[0], "high": faces[1], "text": unmarked(text)}
        if name:
            row["name"] = unmarked(name)
        self.rows.append(row)
        return row

    def goes_on_in(self, other: "Found") -> bool:
        """Whether another is more of this table, cut off by a page or a subheading."""
        if not (self.rows and other.rows) or self.rows[-1]["high"] is None:
            return False
        follows = self.rows[-1]["high"] + 1 == other.rows[0]["low"]
        is_alike = (self.faces, self.damage) == (other.faces, other.damage)
        # A table for 4d6 begins where one for a d3 ends, but it names dice of its own.
        named = [
            dice for text in [other.faces, other.heading] + other.lines for dice in dice_in(text)
        ]
        return follows and is_alike and not any(fits(dice, other.rows) for dice in named)

    def join(self, other: "Found") -> None:
        """Take on the rows that follow. A heading that only gave a part's range is no title."""
        at_most(MOST_ROWS, len(self.rows) + len(other.rows), "rows in a table")
        if f"{self.rows[0]['low']}-{self.rows[-1]['high']}" in self.heading.replace("–", "-"):
            self.heading = ""
        self.rows += other.rows
        self.unread += other.unread


def _named(text: str) -> tuple[str, str]:
    """A row's short lead, if it has one, and the rest."""
    lead, is_bold, rest = text.partition(BOLD_END)
    rest = unmarked(rest)
    if is_bold and len(lead) <= LONGEST_NAME + 1:
        ends = lead.rstrip()[-1:] in ".:!?" or rest[:2] in (": ", ". ", "- ", "– ", "— ")
        if rest[1:2] == " " and rest[0] in ":.-–—":
            rest = rest[2:]
        if rest.strip(".") and (ends or not (starts_small(rest) or rest[0] in "0123456789,;")):
            return lead.strip().rstrip(".:"), rest
    text = unmarked(text)
    lead = text.partition(". ")[0].partition(": ")[0].partition(" - ")[0]
    rest = text[len(lead) + 2 :].strip()
    is_short = len(lead) <= LONGEST_NAME and len(lead.split()) <= _MOST_WORDS_IN_A_NAME
    if lead and rest and is_short and not any(mark in lead for mark in "0123456789(,!?+"):
        is_sentence = lead.lower().split()[0] in ("you", "your", "if", "on", "roll", "lose", "save")
        if not is_sentence and not lead.endswith(" vs"):
            return lead, rest
    return "", text


def whole_text(row: Values) -> str:
    """A row's name and words together."""
    name = row.get("name", "")
    lead = name + ("" if name[-1:] in "!?" or not row["text"] else ".")
    return f"{lead} {row['text']}".strip()
