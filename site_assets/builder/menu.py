"""Fits the menu in mkdocs.yml to the edition, so that a host need not edit it."""

from collections.abc import Callable
from typing import Any

from site_assets.builder.edition import Edition


def fitted(nav: list[Any], edition: Edition) -> list[Any]:
    """The menu with a page for all the rules that are offered, and none for those left out."""
    nav = _without(nav, edition.leaves_out)
    listed = _pages_in(nav)
    built_in = [f"{rules.key}.md" for rules in edition.built_in() + edition.games()]
    places = [place for place, item in enumerate(nav) if item in built_in]
    first, after = (places[0], places[-1] + 1) if places else (1, 1)
    ours = [each.source for each in edition.published if each.source not in listed]
    missing = [page for page in built_in if page not in listed]
    return [*nav[:first], *ours, *nav[first:after], *missing, *nav[after:]]


def _without(item: Any, goes: Callable[[str], bool]) -> Any:
    """A page, a titled item or a list of them, which is empty if nothing of it is left."""
    if isinstance(item, list):
        return [kept for each in item if (kept := _without(each, goes))]
    if isinstance(item, dict):
        return {title: kept for title, each in item.items() if (kept := _without(each, goes))}
    return "" if goes(str(item)) else item


def _pages_in(item: Any) -> list[str]:
    if isinstance(item, list | dict):
        inner = item.values() if isinstance(item, dict) else item
        return [page for each in inner for page in _pages_in(each)]
    return [item]
