"""Reads a finished page for the places that search can lead to, and the words that name them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import unescape

from woundlib import RuleSet

_HEADING = re.compile(r"<h[1-6]\b(?P<attributes>[^>]*)>(?P<title>.*?)</h[1-6]>", re.DOTALL)
_TERM = re.compile(
    r"<dt\b(?P<attributes>[^>]*)>(?P<title>.*?)</dt>\s*<dd>(?P<text>.*?)</dd>", re.DOTALL
)
_CAPTION = re.compile(r"<caption>(.*?)</caption>", re.DOTALL)
_ROLLER = re.compile(r'data-widget="roller (\S+) \w+"')
_NO_WORDS = re.compile(r'<a class="headerlink".*?</a>|<em class="mark">.*?</em>|<[^>]*>')


@dataclass(frozen=True)
class Entry:
    """A place on a page. theme/scripts/search.js puts it first when one of its `names` is typed.

    With no `text`, it keeps the one that Material indexed.
    """

    anchor: str
    title: str
    text: str | None
    names: Sequence[str] = ()


def landmarks(content: str, rule_set: Callable[[str], RuleSet]) -> Iterator[Entry]:
    """A page's sections and terms.

    A section is named by its heading, its `data-words`, its tables, the things that it defines,
    and the buttons whose rule it is. A term with an id is a place of its own.
    """
    played = [rule_set(key) for key in dict.fromkeys(_ROLLER.findall(content))]
    buttons = [it for rules in played for it in (*rules.actions, *rules.rollers) if it.anchor]
    headings = [it for it in _HEADING.finditer(content) if _attribute(it, "id")]
    ends = [heading.start() for heading in headings[1:]] + [len(content)]
    for heading, end in zip(headings, ends, strict=False):
        body = content[heading.end() : end]
        anchor = "" if heading[0].startswith("<h1") else _attribute(heading, "id")
        names = _names(heading) + [_plain(caption) for caption in _CAPTION.findall(body)]
        names += [button.label for button in buttons if button.anchor == anchor]
        prose = None
        for term in _TERM.finditer(body):
            if own_anchor := _attribute(term, "id"):
                yield Entry(own_anchor, _plain(term["title"]), _plain(term["text"]), _names(term))
                prose = _plain(_TERM.sub("", body))
            else:
                names += _names(term)
        yield Entry(anchor, _plain(heading["title"]), prose, names)


def _names(element: re.Match[str]) -> list[str]:
    """Its title, the parts of one such as "Hit points (HP)", and its `data-words`."""
    title = _plain(element["title"])
    parts = re.split(r"[,:()]| and | or ", title)
    names = [title, *parts, *_attribute(element, "data-words").split(",")]
    # "Anal Trauma (2)" is no place to send someone who types a number.
    return [name.strip() for name in names if name.strip() and not name.isdigit()]


def _attribute(element: re.Match[str], name: str) -> str:
    found = re.search(rf'\s{name}="([^"]*)"', element["attributes"])
    return unescape(found[1]) if found else ""


def _plain(markup: str) -> str:
    return " ".join(unescape(_NO_WORDS.sub("", markup)).split())
