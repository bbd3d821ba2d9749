"""Tells the HTML in a line of text from words that only look like it, such as `roll<STR`."""

from woundlib.tables.formats.parsers import BREAKS

# These are tags even where nothing closes them. Any other is one if something does.
_OFTEN_UNCLOSED = BREAKS + ("a", "b", "i", "u", "em", "strong", "span", "font", "img", "wbr")
_OPENS_A_PAGE = ("html", "head", "meta", "body", "table", "pre")
_IN_A_NAME = "abcdefghijklmnopqrstuvwxyz0123456789-:"
_LONGEST_NAME = 40


def as_html(text: str) -> str:
    """HTML that shows a text's words. Its tags are bare, so no parser has to look far ahead."""
    pieces = _with_real_entities(_without_comments(text)).split("<")
    closed = {_name(piece[1:]) for piece in pieces[1:] if piece[:1] == "/"}
    for index in range(1, len(pieces)):
        piece = pieces[index]
        slash = "/" if piece[:1] == "/" else ""
        name, end = _name(piece[len(slash) :]), _end_of_tag(piece)
        is_known = name in closed or name in _OFTEN_UNCLOSED
        if name and end > 0 and _are_attributes(piece[len(slash + name) : end], is_known):
            pieces[index] = f"<{slash}{name}{piece[end:]}"
        else:
            pieces[index] = "&lt;" + piece
    return "".join(pieces)


def opens_with_a_tag(text: str) -> bool:
    """Whether a text begins as HTML does, and not with a range such as `<5`."""
    name = _name(text[1:])
    is_tag = name in _OFTEN_UNCLOSED + _OPENS_A_PAGE or (name and "</" in text)
    return text[:1] == "<" and bool(is_tag or text[1:2] in ("!", "?"))


def _name(piece: str) -> str:
    head = piece[:_LONGEST_NAME].lower()
    return head[: len(head) - len(head.lstrip(_IN_A_NAME))] if "a" <= head[:1] <= "z" else ""


def _end_of_tag(piece: str) -> int:
    """Where the first `>` outside quotes is, or -1."""
    start = 0
    for place, part in enumerate(piece.split('"')):
        if place % 2 == 0 and ">" in part:
            return start + part.index(">")
        start += len(part) + 1
    return -1


def _are_attributes(text: str, is_known: bool) -> bool:
    """Whether what follows a name belongs in a tag, as the ` then c` of `a<b then c>d` does not."""
    words = text.rstrip("/").split()
    if not words:
        return is_known
    return not text[0].strip() and ('="' in text or (is_known and "=" in words[0][1:]))


def _without_comments(text: str) -> str:
    pieces = text.split("<!--")
    for index in range(1, len(pieces)):
        inside, closed, rest = pieces[index].partition("-->")
        pieces[index] = rest if closed else "<!--" + inside
    return "".join(pieces)


def _with_real_entities(text: str) -> str:
    """A parser would take the `&not` of `cut&notched` for a sign, though no `;` ends it."""
    pieces = text.split("&")
    for index in range(1, len(pieces)):
        name, ended, _ = pieces[index][:_LONGEST_NAME].partition(";")
        is_entity = ended and name and not name.lower().lstrip("#").strip(_IN_A_NAME)
        pieces[index] = ("&" if is_entity else "&amp;") + pieces[index]
    return "".join(pieces)
