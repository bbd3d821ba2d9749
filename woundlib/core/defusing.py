"""Makes text safe to paste into a chat app or a notebook, where words can only ever be words."""

from woundlib.core.text import trimmed

# Each becomes its full-width twin, which reads the same anywhere. A backslash would show in any
# app that has no Markdown.
_MARKUP = [(mark, chr(ord(mark) + ord("＊") - ord("*"))) for mark in "\\*_~`|<>#[]"]
# These would turn round the text that follows a name.
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_NO_WIDTH = "\u200b"
_DIGITS = "0123456789"
_IN_A_HOST = "abcdefghijklmnopqrstuvwxyz0123456789-."
# An address means the same with these written as `%2A`.
_ENCODED_IN_AN_ADDRESS = ("\\", "*", "`", "|", "<", ">", "[", "]", "@everyone", "@here")
# JSON has these only within its strings, where `\u0040` means the same.
_ESCAPED_IN_JSON = ("@", "*", "~", "`", "|", "<", "(", " _", '"_', "__")


def defused(text: str, *, keep_addresses: bool = False) -> str:
    """Text that cannot start Markdown, a mention, an emoji code or a link. Twice is as once.

    With `keep_addresses`, a web or mail address that is written out still works.
    """
    for mark in _DIRECTION_MARKS:
        text = text.replace(mark, "")
    lines = [[_word(word, keep_addresses) for word in line.split()] for line in text.split("\n")]
    return "\n".join(
        [_NO_WIDTH * bool(words and _opens_a_block(words[0])) + " ".join(words) for words in lines]
    )


def defused_json(text: str) -> str:
    """The same for a file of ours, which must still read back whole."""
    for marks in _ESCAPED_IN_JSON:
        text = text.replace(marks, f"{marks[:-1]}\\u{ord(marks[-1]):04x}")
    return text


def _opens_a_block(word: str) -> bool:
    """Whether a line's first word would begin a list, a heading's underline or a command."""
    return word[0] in "-+=/" or (word[0] in _DIGITS and word.lstrip(_DIGITS) in (".", ")"))


def _is_address(word: str) -> bool:
    """Whether a word is like `https://a.org`, `a.org/b_c` or `me@a.org`."""
    if word.startswith(("https://", "http://")):
        return True
    host = word.partition("/")[0].rstrip(".,;:!?)")
    user, is_mail, domain = host.partition("@")
    if is_mail and user and not user.strip(_IN_A_HOST):
        host = domain
    return "." in host and not host.strip(_IN_A_HOST)


def _word(word: str, keep_addresses: bool) -> str:
    if word.isalpha() or word.isdigit():
        return word
    if keep_addresses and _is_address(trimmed(word, "(\"'“").lower()):
        for marks in _ENCODED_IN_AN_ADDRESS:
            word = word.replace(marks, f"%{ord(marks[0]):02X}{marks[1:]}")
        return word
    for mark, twin in _MARKUP:
        word = word.replace(mark, twin)
    inside = stem = word.rstrip(".:")
    if not ("@" in stem or ":" in stem or "." in stem):
        return word
    for mark in "@:":
        inside = inside.replace(mark + _NO_WIDTH, mark).replace(mark, mark + _NO_WIDTH)
    if not keep_addresses and stem.strip(_DIGITS + ".,%()"):
        inside = inside.replace(_NO_WIDTH + ".", ".").replace(".", _NO_WIDTH + ".")
    return inside + word[len(stem) :]
