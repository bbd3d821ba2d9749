"""Plain JSON values as few bytes. Links already shared depend on these tags, so none may change.

A value starts with a tag. A count is an unsigned LEB128 number.

0-63          That number
64-79, 80-95  A list of 0-15 values, or an object of 0-15 names and values
96, 97, 98    null, false, true
99, 100       A count, or its negative
101           A count, and that many bytes of UTF-8
102, 103      A count, and a list or object of that size
104-254       A word from the fixed list in `words.py`
255           A count, which picks one of the texts of 2 to 40 bytes spelled out so far, from 0
"""

from woundlib.core.compat import Any
from woundlib.links.words import WORDS

_SHORT_LIST, _SHORT_DICT, _NULL, _FALSE, _TRUE = 64, 80, 96, 97, 98
_POSITIVE, _NEGATIVE, _TEXT, _LIST, _DICT, _FIRST_WORD = range(99, 105)
_REPEAT = 255
_SHORT = 16
# The lengths in bytes of a text that can be repeated. The upper one bounds how a link can expand.
_REPEATABLE = range(2, 41)
# A rule document with effects nested to the limit is 21 deep, and a party can hold one.
_DEEPEST = 26
_LONGEST_VARINT = 8
_TAG_OF = {word: _FIRST_WORD + place for place, word in enumerate(WORDS)}


def pack(value: Any, *, repeats: bool = False) -> bytes:
    """The same value always gives the same bytes, on either interpreter.

    With `repeats`, a short text is spelled out once, and after that is given by its number.
    """
    out = bytearray()
    _pack(value, out, {} if repeats else None)
    return bytes(out)


def _pack(value: Any, out: bytearray, said: dict[str, int] | None) -> None:
    if value is None or value is True or value is False:
        out.append(_NULL if value is None else _TRUE if value else _FALSE)
    elif isinstance(value, int):
        if 0 <= value < _SHORT_LIST:
            out.append(value)
        else:
            _counted(_POSITIVE if value > 0 else _NEGATIVE, abs(value), out)
    elif isinstance(value, str):
        _pack_text(value, out, said)
    elif isinstance(value, dict):
        _sized(_SHORT_DICT, _DICT, len(value), out)
        for key in sorted(value):
            _pack_text(key, out, said)
            _pack(value[key], out, said)
    else:
        _sized(_SHORT_LIST, _LIST, len(value), out)
        for item in value:
            _pack(item, out, said)


def _pack_text(text: str, out: bytearray, said: dict[str, int] | None) -> None:
    if text in _TAG_OF:
        out.append(_TAG_OF[text])
    elif said and text in said:
        _counted(_REPEAT, said[text], out)
    else:
        data = text.encode()
        _counted(_TEXT, len(data), out)
        out.extend(data)
        if said is not None and len(data) in _REPEATABLE:
            said[text] = len(said)


def _sized(short_tag: int, long_tag: int, size: int, out: bytearray) -> None:
    if size < _SHORT:
        out.append(short_tag + size)
    else:
        _counted(long_tag, size, out)


def _counted(tag: int, count: int, out: bytearray) -> None:
    out.append(tag)
    while count >= 0x80:
        out.append(count & 0x7F | 0x80)
        count >>= 7
    out.append(count)


def unpack(data: bytes) -> Any:
    """The value that `pack` wrote, or a ValueError."""
    reader = _Reader(data)
    value = reader.value(0)
    if reader.at != len(data):
        raise ValueError("bytes are left over")
    return value


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._said: list[str] = []
        self.at = 0

    def value(self, depth: int) -> Any:
        tag = self._byte()
        if tag < _SHORT_LIST:
            return tag
        if tag < _NULL or tag in (_LIST, _DICT):
            size = self._count() if tag >= _NULL else tag % _SHORT
            return self._items(size, depth + 1, pairs=tag == _DICT or _SHORT_DICT <= tag < _NULL)
        if tag <= _TRUE:
            return (None, False, True)[tag - _NULL]
        if tag in (_POSITIVE, _NEGATIVE):
            return self._count() * (1 if tag == _POSITIVE else -1)
        return self._text(tag)

    def _text(self, tag: int) -> str:
        if tag == _TEXT:
            data = self._take(self._count())
            text = data.decode()
            # MicroPython decodes surrogates and codes past Unicode's last, which no page can show.
            if len(text) < len(data) and [
                letter
                for letter in text
                if 0xD800 <= ord(letter) < 0xE000 or ord(letter) > 0x10FFFF
            ]:
                raise ValueError("not text")
            if len(data) in _REPEATABLE:
                self._said.append(text)
            return text
        if tag == _REPEAT:
            place = self._count()
            if place >= len(self._said):
                raise ValueError("no such text")
            return self._said[place]
        if tag - _FIRST_WORD >= len(WORDS):
            raise ValueError("no such word")
        return WORDS[tag - _FIRST_WORD]

    def _items(self, size: int, depth: int, *, pairs: bool) -> Any:
        if depth > _DEEPEST or size > len(self._data):
            raise ValueError("too deep or too long")
        if not pairs:
            return [self.value(depth) for _ in range(size)]
        items = {}
        for _ in range(size):
            key = self.value(depth)
            if not isinstance(key, str):
                raise ValueError("a name that is not text")
            items[key] = self.value(depth)
        return items

    def _count(self) -> int:
        count = 0
        for place in range(_LONGEST_VARINT):
            byte = self._byte()
            count |= (byte & 0x7F) << (7 * place)
            if byte < 0x80:
                return count
        raise ValueError("a number that is too long")

    def _byte(self) -> int:
        if self.at >= len(self._data):
            raise ValueError("cut short")
        self.at += 1
        return self._data[self.at - 1]

    def _take(self, size: int) -> bytes:
        start, self.at = self.at, self.at + size
        if self.at > len(self._data):
            raise ValueError("cut short")
        return self._data[start : self.at]
