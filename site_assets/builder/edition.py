"""What a copy of the site offers: the rule sets that it keeps, its documents, and its relay."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from site_assets.builder.errors import BuildError
from site_assets.builder.published import Published, read_all
from site_assets.widgets.page.device import PUBLISHED_FILE
from woundlib import InputError, RuleSet, rule_set, rule_sets
from woundlib.core.compat import json_text
from woundlib.core.reading import one_of
from woundlib.core.registry import GAMES, family
from woundlib.core.text import listed
from woundlib.own.play.rules import BASE as OWN

SETTINGS = ("rules", "only", "relay")
PUBLIC_RELAY = "https://ntfy.sh"
_NO_RELAY = "none"
# A content security policy can name a host and a port, but no IPv6 address and no user.
_RELAY = re.compile(r"(https?)://([a-z\d-]+(?:\.[a-z\d-]+)*)(:\d{1,5})?(/[\w.~/-]*)?", re.I | re.A)
_LOOPBACK = re.compile(r"127(\.\d+){3}|(.+\.)?localhost", re.I)
# The home page's usual rule set. Its roller needs nothing typed.
_FEATURED = "discrete"


@dataclass(frozen=True)
class Edition:
    """`left_out` has the keys of the built-in rule sets that the site does without.

    `relay` is the address of the live table's ntfy server, or empty if the site has none.
    """

    published: Sequence[Published] = ()
    left_out: Sequence[str] = ()
    relay: str = PUBLIC_RELAY

    def built_in(self) -> list[RuleSet]:
        """The built-in rule sets that are kept, in the order that the site presents them."""
        return [rules for rules in rule_sets() if rules.key not in self.left_out]

    def games(self) -> list[RuleSet]:
        """The games that come as documents, and are kept."""
        return [rule_set(key) for key in GAMES if key not in self.left_out]

    def offered(self) -> list[RuleSet]:
        """The group's documents, and then the built-in rule sets."""
        return [each.rules for each in self.published] + self.built_in()

    def featured(self) -> RuleSet:
        """The rules that the home page rolls."""
        offered = self.offered() + self.games()
        is_usual = not self.published and _FEATURED in [rules.key for rules in offered]
        return rule_set(_FEATURED) if is_usual else offered[0]

    def rule_set(self, key: str) -> RuleSet:
        """The rule set that a page means by a key."""
        found = next((it.rules for it in self.published if it.rules.key == key), None)
        found = found or rule_set(key)
        if found.key in self.left_out:
            raise InputError(
                f'`only` leaves out {found.name}: remove this, or mark it data-rules="{found.key}".'
            )
        return found

    def leaves_out(self, source: str) -> bool:
        """Whether a file in docs/ is the page of a rule set that is left out, or in its folder."""
        return source.partition("/")[0].removesuffix(".md") in self.left_out

    def names_on(self, source: str) -> dict[str, str]:
        """The words that stand for another key on a page. House rules stand in for their base."""
        own = [it.rules for it in self.published if source.startswith(f"{it.address}/")]
        return {"featured": self.featured().key} | {it.base: it.key for it in own if it.base != OWN}

    def labels(self) -> dict[str, list[Any]]:
        """What `Device.published` holds."""
        ranked = enumerate(self.published)
        return {
            it.rules.key: [it.rules.name, it.address, rank, (it.rules.document or {})["lineage"]]
            for rank, it in ranked
        }

    def documents(self) -> dict[str, bytes]:
        """Each document, by the path at which `Device.published_document` looks for it."""
        return {
            PUBLISHED_FILE.format(it.rules.key): json_text(it.rules.document).encode()
            for it in self.published
        }


def bundles_for(*offered: RuleSet) -> tuple[str, ...]:
    """The bundles that play these rule sets."""
    names = [f"rules-{rules.base}" for rules in offered if family(rules.base) != OWN]
    needs_own = any(rules.document or rules.key in GAMES for rules in offered)
    return (*names, "own") if needs_own else tuple(names)


def read_edition(folder: Path, *given: Any) -> Edition:
    """The edition that some settings ask for, of which later ones win. Files are in `folder`."""
    settings: dict[str, list[str]] = {}
    for each in given:
        settings |= _checked({} if each is None else each)
    published = read_all([folder / Path(name).expanduser() for name in settings.get("rules", [])])
    relay = _relay(settings.get("relay", [PUBLIC_RELAY]))
    if not settings.get("only"):
        return Edition(published, relay=relay)
    keys = [*(rules.key for rules in rule_sets()), *GAMES]
    try:
        kept = {one_of(key, [*keys, OWN]) for key in settings["only"]}
    except InputError as error:
        raise BuildError(f"only: {error}") from error
    if kept == {OWN} and not published:
        raise BuildError(f"only: {OWN} leaves nothing to play. Name a table's file under rules.")
    # House rules need the rule set that they change.
    kept |= {each.rules.base for each in published}
    return Edition(published, [key for key in keys if key not in kept], relay)


def _relay(given: list[str]) -> str:
    text = " ".join(given).strip()
    if text.lower() == _NO_RELAY:
        return ""
    found = _RELAY.fullmatch(text)
    if not found:
        raise BuildError(
            f"relay: give one ntfy server's address, such as {PUBLIC_RELAY}, or {_NO_RELAY}. "
            f"“{text}” is neither."
        )
    scheme, host, port, path = found.groups("")
    if scheme.lower() == "http" and not _LOOPBACK.fullmatch(host):
        raise BuildError(
            f"relay: {text} needs https://. A live table needs a secure page, "
            "which may not call an insecure address."
        )
    return f"{scheme}://{host}{port}".lower() + path.rstrip("/")


def _checked(settings: Any) -> dict[str, list[str]]:
    if not isinstance(settings, dict) or settings.keys() - set(SETTINGS):
        raise BuildError(f"In mkdocs.yml, extra.woundbook takes {listed(SETTINGS, 'and')}.")
    # YAML reads `relay: off` as False, which must not bring the public relay.
    settings = settings | ({"relay": _NO_RELAY} if settings.get("relay") is False else {})
    lists = {name: it if isinstance(it, list) else [it] for name, it in settings.items() if it}
    for name, values in lists.items():
        if not all(isinstance(value, str) for value in values):
            what = "an address" if name == "relay" else "a list of names"
            raise BuildError(f"In mkdocs.yml, extra.woundbook.{name} must be {what}.")
    return lists
