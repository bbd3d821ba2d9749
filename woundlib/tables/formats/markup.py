"""Markdown, Obsidian's links, Foundry's references and inline HTML, down to their visible words."""

import re

from woundlib.core.compat import Callable
from woundlib.tables.common.letters import is_ascii, starts_small, words_in
from woundlib.tables.formats.parsers import BREAKS, Parsers
from woundlib.tables.formats.scraps import as_html

# Stands where bold words end, since those that open a row are its name.
BOLD_END = "\x01"
_MARKS = re.compile(r"[*_`\[<&\\~=]")
_CONTROLS = re.compile("[\x02-\x1f\x7f]")
_ODD_SPACES = (
    "\u00a0",
    "\u2009",
    "\u202f",
    "\u3000",
    "\u2028",
    "\u2029",
    "\x85",
    "\u2002",
    "\u2003",
)
_UNSEEN = ("\u200b", "\ufeff", "\u00ad", "\u202e", "\x9b")
_RUNS_ON = words_in("a an the of to on in and or with your")
_ESCAPABLE = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"


def tidy(text: str) -> str:
    """One line with single spaces, and no letter that would drive a terminal."""
    if not is_ascii(text):
        for space in _ODD_SPACES:
            text = text.replace(space, " ")
        for letter in _UNSEEN:
            text = text.replace(letter, "")
    return " ".join(_CONTROLS.sub(" ", text.replace("\x00", " ")).split())


def unmarked(text: str) -> str:
    """Visible words, without the mark where bold ones end."""
    return text.replace(BOLD_END, "").strip()


def has_markup(text: str) -> bool:
    """Whether `visible` might change a tidy text."""
    marks = ("*", "_", "`", "[", "<", "\\", "~~", "==")
    return any(mark in text for mark in marks) or _has_entity(text)


def _has_entity(text: str) -> bool:
    return "&" in text.replace("& ", "")


def visible(text: str, parsers: Parsers) -> str:
    """What a reader of some Markdown would see."""
    if not _MARKS.search(text):
        return tidy(text)
    if "\\" in text:
        text = _escapes_as_entities(text)
    if "`" in text:
        text = _between(text, "`dice:", "`", str.strip)
        text = text.replace("`", "", text.count("`") // 2 * 2)
    if "[" in text:
        text = _without_links(without_references(text))
    return html_words(_without_emphasis(text), parsers)


def html_words(text: str, parsers: Parsers) -> str:
    """What a reader of a scrap of HTML would see."""
    if "<" not in text and not _has_entity(text):
        return tidy(text)
    return joined_lines([words_of(tag, value) for tag, value in parsers.html(as_html(text))])


def joined_lines(pieces: list[str]) -> str:
    """What `words_of` gave, on one line. A line that stood alone stays a sentence of its own."""
    lines = [tidy(line) for line in "".join(pieces).split("\n")]
    lines = [line for line in lines if unmarked(line)]
    for at, line in enumerate(lines[:-1]):
        last, following = line.rpartition(" ")[2], lines[at + 1]
        opens = "A" <= following[0] <= "Z" and starts_small(following[1:])
        if opens and last[-1] not in ".,;:!?-" + BOLD_END and last not in _RUNS_ON:
            lines[at] += "."
    return " ".join(lines)


def words_of(tag: str, value: str) -> str:
    """What one of `Parsers.html`'s events adds to a line."""
    if not tag:
        return value.replace("\n", " ")
    if tag in ("/b", "/strong"):
        return BOLD_END
    return "\n" if tag.lstrip("/") in BREAKS else ""


def without_references(text: str) -> str:
    """`[[/r 1d4]]`, `[[Note#Part|label]]` and `@UUID[...]{label}` as their labels."""
    pieces = _between(text, "[[", "]]", _label).split("@")
    for index in range(1, len(pieces)):
        kind, _, rest = pieces[index].partition("[")
        target, closed, rest = rest.partition("]")
        if not (closed and kind.isalpha() and not starts_small(kind)):
            pieces[index] = "@" + pieces[index]
        elif rest.startswith("{"):
            pieces[index] = rest[1:].replace("}", "", 1)
        else:
            pieces[index] = ("" if "." in target else target) + rest
    return "".join(pieces)


def _label(link: str) -> str:
    if link.startswith("/"):
        return link.partition(" ")[2].split("#")[0].strip()
    label = link.replace("&#124;", "|").split("|")[-1]
    return label.split("^")[-1].replace("-", " ") if "^" in label else label.split("#")[-1]


def _between(text: str, opens: str, closes: str, change: Callable[[str], str]) -> str:
    pieces = text.split(opens)
    for index in range(1, len(pieces)):
        inside, closed, rest = pieces[index].partition(closes)
        if closed and rest.startswith("{") and "}" in rest:
            pieces[index] = rest[1:].replace("}", "", 1)
        else:
            pieces[index] = change(inside) + rest if closed else opens + inside
    return "".join(pieces)


def _escapes_as_entities(text: str) -> str:
    pieces = text.replace("\\\\", "&#92;").split("\\")
    for index in range(1, len(pieces)):
        piece = pieces[index]
        escaped = piece and piece[0] in _ESCAPABLE
        pieces[index] = f"&#{ord(piece[0])};{piece[1:]}" if escaped else "\\" + piece
    return "".join(pieces)


def _without_links(text: str) -> str:
    pieces = text.split("[")
    for index in range(1, len(pieces)):
        label, is_link, rest = pieces[index].partition("](")
        address, closed, rest = rest.partition(")")
        if is_link and closed:
            rest = rest.replace(")", "", address.count("("))
            is_picture = pieces[index - 1].endswith("!")
            if is_picture:
                pieces[index - 1] = pieces[index - 1][:-1]
            pieces[index] = rest if is_picture else label + rest
        else:
            is_footnote = label.startswith("^") and "]" in label
            pieces[index] = label.partition("]")[2] if is_footnote else "[" + pieces[index]
    return "".join(pieces)


def _without_emphasis(text: str) -> str:
    for mark in ("***", "**", "__", "~~", "==", "*", "_"):
        if mark in text:
            text = _unpaired(text.split(mark), mark)
    return text


def _unpaired(pieces: list[str], mark: str) -> str:
    """Drop the marks that pair up. A lone one within a word, as in `2*3`, is only a sign."""
    kept, opened = [pieces[0]], 0
    # People leave spaces inside the stars of bold words, and mean them as bold all the same.
    is_loose = mark in ("***", "**")
    for piece in pieces[1:]:
        before = kept[-1][-1:]
        if opened and (is_loose or before.strip()):
            kept[opened] = ""
            kept.append(BOLD_END if mark in ("***", "**", "__") else "")
            opened = 0
        else:
            in_word = before > "~" or before.isalpha() or before.isdigit()
            multiplies = before == ")" and mark == "*"
            if is_loose or (piece[:1].strip() and not (in_word or multiplies)):
                opened = len(kept)
            kept.append(mark)
        kept.append(piece)
    return "".join(kept)
