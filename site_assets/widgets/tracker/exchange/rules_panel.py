"""Changes the rules that members are played under, after saying what that changes for whom."""

from site_assets.widgets.library.labels import PLAYED, PUBLISHED, Label, distinct_names
from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.exchange.merge_view import changes_view
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.compat import Any
from woundlib.core.errors import InputError
from woundlib.core.registry import family
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import listed
from woundlib.party import Member
from woundlib.party.state.unplayable import AbsentRules
from woundlib.rules import rule_set

_KEEP_FIRST = "House rules are made on a rule set's page, and your own tables on theirs."
_MOST_DECLINED = 40


def edited_rules_view(tracker: Tracker) -> list[Html | None]:
    """For each document here of which there is a later version, an offer that taps `rules`."""
    party, book = tracker.storage.party, tracker.storage.book
    played = [rules for rules in party.roster.rule_sets() if rules.document]
    views: list[Html | None] = []
    if not played:
        return views
    saved = tracker.page.recall("rules_declined")
    declined = saved.split()[-_MOST_DECLINED:] if isinstance(saved, str) else []
    labels = book.labels()
    for rules in [it for it in played if not isinstance(it, AbsentRules)]:
        old = Label.of(rules, PUBLISHED if book.is_published(rules.key) else PLAYED)
        later = [label for label in labels if label.follows(old)]
        for new in [it for it in later if not any(other.follows(it) for other in later)]:
            answer = f"{party.id}:{new.key}"
            if answer not in declined and new.key not in declined:
                views.append(_offer_view(old, new, " ".join(declined + [answer])))
    return views


def _offer_view(old: Label, new: Label, declining: str) -> Html | None:
    which = f"version {old.number}" if old.number < new.number else "an earlier one"
    return notice(
        html(
            "{} has a newer version: {}. This party plays {}.",
            own_words(new.name),
            new.version(),
            which,
        ),
        "",
        buttons(
            button("See what would change", "rules", f"{old.key} {new.key}"),
            button("Not now", "keep_old_rules", declining, "wb-quiet"),
        ),
    )


def unplayable_view(member: Member) -> Html:
    """What stands in for the card of a member whose rules are missing or have changed."""
    return html(
        '<p class="wb-note" dir="auto">{}</p>{}',
        member.note,
        buttons(button("Change the rules", "rules"), button("Remove", "drop", member.id)),
    )


def open_rules_panel(tracker: Tracker, change: str) -> None:
    """Open the panel, on a `change` if there is one: the old key, a space and the new."""
    panel = RulesPanel(tracker)
    tracker.show(panel)
    if change:
        panel.preview(change)


def follow_rules_address(tracker: Tracker) -> None:
    """Open the panel for the party that a rule page's `#rules-ID` names."""
    host = tracker.page.host
    for party in tracker.storage.shelf.parties:
        if host.fragment() == f"#rules-{party.id}":
            host.set_fragment("")
            tracker.storage.open(party)
            open_rules_panel(tracker, "")


def preview_rules(tracker: Tracker, text: str) -> None:
    """Show the rule document in a file, and ask before keeping it."""
    page = tracker.page

    def show() -> None:
        try:
            document = page.host.parse_json(text[text.find("{") : text.rfind("}") + 1])
        except ValueError:
            raise InputError("These rules are damaged: part of the file may be missing.") from None
        tracker.show(RulesPreview(tracker, rule_set(document)))

    tracker.storage.with_documents(lambda: page.run(tracker, show))


class RulesPreview(Panel):
    """Rules that were brought in place of a backup."""

    title = "Nothing has changed yet"
    is_form = False
    keeps_draft = False

    def __init__(self, tracker: Tracker, rules: RuleSet) -> None:
        super().__init__(tracker)
        self._rules = rules

    def body(self) -> Html:
        from site_assets.widgets.own.received_rules import received_view

        return received_view(self._rules, self.tracker.storage.book)

    def on_keep_rules(self, tap: Tap) -> None:
        from site_assets.widgets.own.received_rules import accept

        accept(self._rules, self.tracker.storage.book)
        self.on_close(tap)

    def on_decline_rules(self, tap: Tap) -> None:
        self.on_close(tap)


class RulesPanel(Panel):
    """Offers the other versions of each rule set in the party that this device has."""

    title = "Change the rules"
    is_form = False
    keeps_draft = False

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._book = tracker.storage.book
        self._change: tuple[str, RuleSet, list[tuple[str, list[str]]]] | None = None

    def live(self) -> Any:
        if self._change is None:
            groups = [self._group(rules) for rules in self.party.roster.rule_sets()]
            return [groups, html('<p class="wb-hint">{}</p>', _KEEP_FIRST)]
        changes = self._change[2]
        return [
            notice("This would change:", "", changes_view(changes)),
            buttons(
                button("Change the rules", "change", style="wb-strong"),
                button("Choose again", "choose_again", style="wb-quiet"),
            ),
        ]

    def _group(self, rules: RuleSet) -> Html:
        host, book = self.tracker.page.host, self._book
        members = [member for member in self.party.members if member.character.rules == rules]
        # Rules that are missing have no base but the one that their key starts with.
        base = rules.key.rpartition("-")[0] if members[0].unplayable else rules.base
        labels = book.labels(family(base or rules.key))
        # Any version that a member is under, which a merge or a link may have brought.
        labels += [
            Label.of(it)
            for it in self.party.roster.rule_sets()
            if it.base == base and it.document and it.key not in [label.key for label in labels]
        ]
        names = distinct_names(labels)
        versions = [(label.key, names[label.key]) for label in labels]
        if base in host.rules:
            versions.append((base, f"{rule_set(base).name}, as written"))
        choices = [
            button(html("Use {}", own_words(name)), "preview", f"{rules.key} {key}")
            for key, name in versions
            if key != rules.key
        ]
        address = self.tracker.page.links.rule_address(rules)
        reading = rules.document and html('<a href="{}">Read, edit or send them</a>', address)
        return html(
            "<h4>{}</h4><p>{}. {}</p>{}",
            own_words(names.get(rules.key, rules.name)),
            own_words(listed([member.name for member in members])),
            reading,
            buttons(choices) if choices else Html("<p>This device has no other version.</p>"),
        )

    def on_preview(self, tap: Tap) -> None:
        self.preview(tap.value)

    def preview(self, change: str) -> None:
        """Show what a change would do, once the code for documents is here."""
        page, (old, _, key) = self.tracker.page, change.rpartition(" ")

        def show() -> None:
            is_kept = self._book.has(key)
            new = self._book.open(key) if is_kept else self.party.catalogue.playable(key)
            self._change = (old, new, self.party.rule_changes(old, new))
            page.focus, page.reveal = f"{self.id}-title", self.id

        self.tracker.storage.with_documents(lambda: page.run(self.tracker, show))

    def on_choose_again(self, _tap: Tap) -> None:
        self._change, self.tracker.page.focus = None, f"{self.id}-title"

    def on_change(self, _tap: Tap) -> None:
        if self._change:
            old, new, _ = self._change
            self.tracker.happen(lambda party: party.change_rules(old, new))
