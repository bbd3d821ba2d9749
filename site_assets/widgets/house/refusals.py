"""Saves what the house rules form has refused, so that a reload loses nothing that was typed."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.roller.recent import as_dict
from woundlib.core.compat import Any

_KEY = "rules_refused."
_SHAPES = ([str, str, str], [str, bool, str])


def save_refusals(page: Page, base: str, refused: dict[Any, tuple[Any, str]]) -> None:
    """Save them for the rules in play. `refused` has what was typed, and the reason, by place."""
    if refused:
        items = [[" ".join(place)] + list(refused[place]) for place in sorted(refused)]
        page.remember(_KEY + base, {page.playing(base).key: items})
    else:
        page.host.store.pop(_KEY + base, None)


def saved_refusals(page: Page, base: str) -> dict[Any, tuple[Any, str]]:
    """What was saved for the rules in play. Anything of another shape is dropped."""
    items = as_dict(page.recall(_KEY + base)).get(page.playing(base).key)
    return {
        tuple(item[0].split(" ")): (item[1], item[2])
        for item in (items if isinstance(items, list) else [])
        if isinstance(item, list) and [type(part) for part in item] in _SHAPES
    }
