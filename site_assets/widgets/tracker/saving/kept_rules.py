"""The device's library as part of a backup, and bringing it back from one."""

from site_assets.widgets.library.encounters import is_encounter
from site_assets.widgets.library.kept_drafts import draft_name, is_draft
from site_assets.widgets.library.labels import KEPT, MADE, PLAYED, PUBLISHED, Label
from site_assets.widgets.library.rulebook import NO_ROOM, Rulebook
from woundlib.core.compat import Any, Sequence, Values, json_text
from woundlib.core.errors import InputError, RefusedError, WoundError
from woundlib.core.faults import Faults
from woundlib.core.ruleset import RuleSet
from woundlib.party.state.checks import texts
from woundlib.rules import rule_set


def dump_library(book: Rulebook, bases: Sequence[str]) -> Values:
    """A backup's `library`. Rules that came with a party travel with that party."""
    in_use = [book.in_use(base) for base in bases]
    aside = [book.set_aside(base) for base in bases]
    rules = []
    for label in book.labels():
        is_chosen = label.key in in_use + aside
        if label.origin == PUBLISHED or (label.origin == PLAYED and not is_chosen):
            continue
        try:
            document = book.document(label.key)
        except InputError:
            continue  # Nothing is left of it to back up.
        more = {"earlier": label.earlier, "made_here": label.origin == MADE}
        rules.append({"document": document} | {name: it for name, it in more.items() if it})
    parts = {
        "rules": rules,
        "in_use": [key for key in in_use if key],
        "set_aside": [key for key in aside if key],
        "drafts": [book.drafts.state(id_) for id_, _, _ in book.drafts.listed()],
        "encounters": book.encounters.listed(),
    }
    return {name: part for name, part in parts.items() if part}


class ArrivingRules:
    """A backup's `library`, checked. What cannot be opened is in `left_out`, and stops nothing."""

    def __init__(self, saved: Any) -> None:
        faults = Faults(saved, ("rules", "in_use", "set_aside", "drafts", "encounters"))
        self._in_use = faults.attempt("in_use", texts, faults.part("in_use", []))
        self._set_aside = faults.attempt("set_aside", texts, faults.part("set_aside", []))
        rules, drafts = faults.part("rules", []), faults.part("drafts", [])
        encounters = faults.part("encounters", [])
        faults.finish()
        self._encounters = [saved for saved in encounters if is_encounter(saved)]
        self._drafts = [state for state in drafts if is_draft(state)]
        self.left_out = ["A draft is damaged."] * (len(drafts) - len(self._drafts))
        self.left_out += ["An encounter is damaged."] * (len(encounters) - len(self._encounters))
        self._rules: list[tuple[RuleSet, Label]] = []
        for entry in rules:
            try:
                self._rules.append(_opened(entry))
            except WoundError as error:
                self.left_out.append(f"Some rules cannot be opened here. {error.for_players()}")

    def _new_rules(self, book: Rulebook) -> list[tuple[RuleSet, Label]]:
        here = book.labels()
        return [
            (rules, label)
            for rules, label in self._rules
            if not any(_covers(mine, label) for mine in here)
        ]

    def _new_drafts(self, book: Rulebook) -> list[Values]:
        here = [book.drafts.state(id_) for id_, _, _ in book.drafts.listed()]
        return [state for state in self._drafts if state not in here]

    def _new_choices(self, book: Rulebook) -> list[str]:
        """What was in use, or set aside, wherever the reader has since made no choice."""
        known = [label.key for _, label in self._new_rules(book)]
        return [
            key
            for key in self._in_use + self._set_aside
            for base in [key.rpartition("-")[0]]
            if (key in known or book.has(key)) and not (book.in_use(base) or book.set_aside(base))
        ]

    def news(self, book: Rulebook) -> list[str]:
        """What `bring_back` would add, by name."""
        chosen, new = self._new_choices(book), [label for _, label in self._new_rules(book)]
        new += [book.label(key) for key in chosen if key not in [label.key for label in new]]
        in_use = [key for key in chosen if key in self._in_use]
        lines = [
            label.name
            + (f" ({label.version()})" if label.id else "")
            + (", in use" if label.key in in_use else "")
            for label in new
        ]
        encounters = [it["name"] for it in self._encounters if not book.encounters.has(it)]
        lines += [f"{name}, an encounter" for name in encounters]
        return lines + [f"{draft_name(state)}, a draft" for state in self._new_drafts(book)]

    def bring_back(self, book: Rulebook) -> None:
        """Add what the library lacks. Nothing that is newer here gives way."""
        chosen = self._new_choices(book)
        for rules, label in self._new_rules(book):
            book.keep(rules, label)
        for key in chosen:
            book.use(key.rpartition("-")[0], key)
            if key not in self._in_use:
                book.use(key.rpartition("-")[0], "")
        for encounter in self._encounters:
            book.encounters.add(encounter)
        try:
            for state in self._new_drafts(book):
                book.drafts.write(book.drafts.unused_id(), state, json_text(state))
        except OSError:
            raise RefusedError(NO_ROOM) from None


def _opened(entry: Any) -> tuple[RuleSet, Label]:
    faults = Faults(entry, ("document", "earlier", "made_here"))
    earlier = faults.attempt("earlier", texts, faults.part("earlier", []))
    document = faults.part("document", {})
    faults.finish()
    rules = rule_set(document)
    return rules, Label.of(rules, MADE if entry.get("made_here") else KEPT, earlier)


def _covers(mine: Label, theirs: Label) -> bool:
    """Whether rules that are here leave nothing to gain from those in a backup."""
    if mine.key == theirs.key:
        return mine.origin != PLAYED
    is_later = mine.follows(theirs) and mine.origin != PLAYED
    return is_later and (theirs.origin != MADE or mine.grew_from(theirs))
