"""Material's stylesheet: all of it, or only the rules that one page can match."""

import inspect
import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

import tinycss2

from site_assets.builder.cache import cached
from site_assets.builder.paths import MATERIAL, SITE_ASSETS

VARIABLE = re.compile(r"""(?<=[{;])(--md-[\w-]+):(?:url\((['"]).*?\2\)|[^;}]*);?""")
TAG = re.compile(r"<([a-z][a-z\d]*)")
# What a selector needs of a page: classes, elements, roles, and what mkdocs.yml fixes.
NEEDED = re.compile(
    r"\.[a-zA-Z][\w-]*|(?<![^ >+~])[a-z][a-z\d]*"
    r"|\[(?:dir|role|data-md-color-(?:primary|accent))=[\w-]+\]"
)
# The arguments of :not() need not be on the page, and of :is() only one need be.
OPTIONAL = re.compile(r":(?:not|is|where|-webkit-any)\([^)]*\)")


class _Rule(NamedTuple):
    """Each selector with what it needs of a page, and the declarations or the nested rules."""

    selectors: list[tuple[str, frozenset[str]]]
    body: "str | list[_Rule]"


def whole() -> str:
    """All of Material's CSS."""
    return "".join(_css(_material_rules(), lambda _: True))


def for_page(html: str) -> str:
    """The part of Material's CSS that a page can use before Material's JavaScript has run."""
    present = {f".{name}" for name in " ".join(re.findall(r'class="([^"]*)"', html)).split()}
    present |= {"[{}={}]".format(*pair) for pair in re.findall(r'([\w-]+)="([\w-]+)"', html)}
    present |= set(TAG.findall(html)) | _widget_tags(has_tracker=".wb-tracker" in present)
    css = "".join(_css(_material_rules(), present.issuperset))
    used = set(re.findall(r"var\(([\w-]+)", css + html))
    return VARIABLE.sub(lambda variable: variable[0] if variable[1] in used else "", css)


@cache
def _widget_tags(*, has_tracker: bool) -> set[str]:
    """The elements that a widget may add to a page."""
    files = SITE_ASSETS.glob("widgets/**/*.py")
    sources = (it.read_text("utf-8") for it in files if has_tracker or "tracker" not in it.parts)
    return {tag for source in sources for tag in TAG.findall(source)}


@cache
def _material_rules() -> list[_Rule]:
    files = sorted(MATERIAL.glob("assets/stylesheets/*.css"))
    css = "".join(file.read_text("utf-8") for file in files)
    inputs = [css, tinycss2.__version__, inspect.getsource(_parse)]
    return list(_rules(json.loads(cached(inputs, lambda: json.dumps(_parse(css)).encode()))))


def _parse(css: str) -> list[Any]:
    """Each rule's heading, and its declarations or the rules nested in it."""
    parsed = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        prelude, body = tinycss2.serialize(rule.prelude), tinycss2.serialize(rule.content or [])
        if rule.type == "qualified-rule":
            parsed.append((prelude, body))
        elif rule.at_keyword != "charset":
            heading = f"@{rule.at_keyword}{prelude}"
            parsed.append((heading, _parse(body) if rule.at_keyword == "media" else body))
    return parsed


def _rules(parsed: list[Any]) -> Iterator[_Rule]:
    for heading, body in parsed:
        if heading.startswith("@"):
            # Nothing moves before Material's script runs.
            needs = frozenset([".js"] if heading.startswith("@keyframes") else [])
            yield _Rule([(heading, needs)], body if isinstance(body, str) else list(_rules(body)))
        else:
            # Commas inside brackets do not separate selectors.
            selectors = re.split(r",(?![^(]*\))", heading)
            yield _Rule([(selector, _needs(selector)) for selector in selectors], body)


def _needs(selector: str) -> frozenset[str]:
    return frozenset(NEEDED.findall(OPTIONAL.sub("", selector)))


def _css(rules: list[_Rule], can_match: Callable[[frozenset[str]], bool]) -> Iterator[str]:
    for selectors, body in rules:
        kept = ",".join(selector for selector, needs in selectors if can_match(needs))
        text = body if isinstance(body, str) else "".join(_css(body, can_match))
        if kept and text:
            yield f"{kept}{{{text}}}"
