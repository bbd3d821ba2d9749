"""Previews of what a backup or a link holds. Nothing changes until one is accepted."""

from site_assets.widgets.library import handed_files
from site_assets.widgets.page.background import Background
from site_assets.widgets.page.host import Tap
from site_assets.widgets.tracker.exchange.merge_view import MergeView
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.saving.kept_rules import ArrivingRules
from site_assets.widgets.tracker.tracker import Tracker
from site_assets.widgets.ui.html import Html, button, buttons, html, notice, own_words
from woundlib.core.card_text import card_lines, hp_text
from woundlib.core.compat import Any, Callable, Values
from woundlib.core.errors import InputError
from woundlib.core.text import counted
from woundlib.links import envelope
from woundlib.links import parties as party_links
from woundlib.party import Member, Party
from woundlib.party.events.undo import UndoStack
from woundlib.party.storage.backup import lone_member, reading_backup
from woundlib.party.storage.pages import LOG_BUDGET
from woundlib.party.sync.merge import Merge
from woundlib.party.telling.changes import character_changes, switch_differences

_SENT_AHEAD = "Some of them are on this device already:"


def preview_backup(tracker: Tracker, parties: list[Party], library: Values) -> None:
    """Show what a backup holds. A character's file is treated as their link would be."""
    member = None if library else lone_member(parties)
    if member and not tracker.storage.shelf.party(parties[0].id):
        _preview(tracker, member)
    else:
        _preview(tracker, parties, ArrivingRules(library))


def _preview(tracker: Tracker, shared: Any, rules: ArrivingRules | None = None) -> None:
    if isinstance(shared, Member):
        tracker.show(MemberPreview(tracker, shared))
    else:
        tracker.show(PartiesPreview(tracker, shared, rules or ArrivingRules({})))


def preview_link(tracker: Tracker, text: str) -> None:
    """Show what the links in a text hold. For one that is no party's, go to the page that can."""
    fragments = envelope.find_all(text)
    if fragments[1:]:
        _preview_several(tracker, fragments)
        return
    page, (kind, value) = tracker.page, envelope.read(text)
    if kind == handed_files.KIND:
        work = reading_backup(handed_files.handed_text(page.host), page.host.parse_json)
        reader = Background(page, tracker)
        tracker.storage.with_documents(
            lambda: reader.run(work, lambda read: preview_backup(tracker, *read))
        )
        return
    if page.links.forward(kind, value, str(envelope.find(text)), "party"):
        return

    def show(shared: list[Any]) -> None:
        _preview(tracker, shared if isinstance(shared[0], Party) else shared[0])

    _open(tracker, [(kind, value)], show)


def _open(
    tracker: Tracker, links: list[tuple[str, Any]], then: Callable[[list[Any]], None]
) -> None:
    """Pass on the characters and parties in some links, once the code for their rules is here."""

    def find(key: str) -> Any:
        from site_assets.widgets.own.received_rules import find_rules

        return find_rules(tracker.storage.book, key)

    def show() -> None:
        then([party_links.opened(kind, value, find) for kind, value in links])

    if any(party_links.has_documents(value) for _, value in links):
        tracker.storage.with_documents(lambda: tracker.page.run(tracker, show))
    else:
        show()


def _preview_several(tracker: Tracker, fragments: list[str]) -> None:
    links = []
    for number, fragment in enumerate(fragments, 1):
        try:
            links.append(envelope.read(fragment))
            if links[-1][0] not in (party_links.MEMBER, party_links.PARTY):
                raise InputError("It is no character or party. Open it by itself.")
        except InputError as error:
            raise InputError(f"Link {number} of {len(fragments)}. {error.for_players()}") from None
    _open(tracker, links, lambda copies: _preview_copies(tracker, copies))


def _preview_copies(tracker: Tracker, copies: list[Any]) -> None:
    """Several copies go into one party: the one that they are of, or else the open one."""
    sent = [copy for copy in copies if isinstance(copy, Party)]
    if sent and tracker.storage.shelf.party(sent[0].id) is None:
        sent[0].merge([copy for copy in copies if copy is not sent[0]])
        sent[0].history = UndoStack()
        _preview(tracker, sent[:1])
        return
    homes = [_home_of(tracker, copy.id) for copy in copies if isinstance(copy, Member)]
    ids = {party.id for party in sent + homes if party}
    if len(ids) > 1:
        raise InputError(
            "These links belong to different parties. Paste each party's by themselves."
        )
    tracker.show(SeveralPreview(tracker, copies, ids.pop() if ids else ""))


def _home_of(tracker: Tracker, member_id: str) -> Party | None:
    """The party that a member is in, which is the open one if they are in several."""
    parties = [tracker.storage.party] + tracker.storage.shelf.parties
    return next((party for party in parties if member_id in party.roster.by_id), None)


class _Preview(Panel):
    """`_merges` has a view of each merge on offer, by a key that its buttons give."""

    is_form = False
    keeps_draft = False
    _can_copy = True

    def __init__(self, tracker: Tracker) -> None:
        super().__init__(tracker)
        self._merges: dict[str, MergeView] = {}
        self._choices: dict[str, dict[str, str]] = {}
        self._planned_for: Any = None
        self._refusal = ""

    def _plan(self) -> None:
        """Fill `_merges`."""
        raise NotImplementedError

    def _offer(self) -> Any:
        raise NotImplementedError

    def live(self) -> Any:
        # Comparing is slow, so it is done again only when a party here has changed.
        state = [party.timeline for party in self.tracker.storage.shelf.parties]
        if state != self._planned_for:
            self._planned_for, self._merges, self._refusal = state, {}, ""
            try:
                self._plan()
            except InputError as error:
                self._refusal = error.for_players()
        if self._refusal:
            refusal = notice(f"The two cannot be merged. {self._refusal}", "wb-error")
            return [
                refusal,
                buttons(button("Add as a copy", "add_copy")) if self._can_copy else None,
            ]
        return self._offer()

    def _show_merge(self, key: str, plan: Merge) -> None:
        self._merges[key] = MergeView(self.id, key, plan, self._choices.setdefault(key, {}))

    def _merge_into(self, party: Party, copies: Any) -> None:
        """Make the merge that was shown under the key "one", or a fresh one if that is stale."""
        merge, choices = self._merges.get("one"), self._choices.get("one")
        is_fresh = merge and merge.plan.holds(party.timeline, choices)
        party.take(merge.plan if merge and is_fresh else party.plan_merge(copies, choices))

    def _merge_buttons(self, update: str, *, has_news: bool) -> Html:
        merges = list(self._merges.values())
        has_news = has_news or True in [merge.has_news() for merge in merges]
        can_go_back = [merge for merge in merges if merge.plan.behind]
        return buttons(
            button(update if has_news else "Keep my copy", "take", style="wb-strong"),
            button("Go back to this copy", "go_back_to") if can_go_back and not has_news else None,
            button("Add as a copy", "add_copy", style="wb-quiet") if self._can_copy else None,
        )

    def on_choose(self, tap: Tap) -> None:
        key, _, choice = tap.value.partition(" ")
        self._merges[key].choose(choice)

    def on_go_back_to(self, tap: Tap) -> None:
        for merge in self._merges.values():
            merge.go_back()
        self.on_take(tap)

    def on_take(self, tap: Tap) -> None:
        raise NotImplementedError

    def on_close(self, tap: Tap) -> None:
        self.tracker.page.host.set_fragment("")
        super().on_close(tap)

    def _finish(self, party: Party) -> None:
        self.tracker.page.host.set_fragment("")
        self.tracker.page.host.keep_storage()
        self.tracker.storage.open(party)
        self.tracker.show(None)
        self.tracker.page.focus = self.tracker.page.reveal = f"{self.tracker.id}-top"


class PartiesPreview(_Preview):
    """The parties in a backup or a link, to add or to merge with the copies that are here."""

    title = "Nothing has changed yet"

    def __init__(self, tracker: Tracker, parties: list[Party], rules: ArrivingRules) -> None:
        super().__init__(tracker)
        self._parties = parties
        self._rules = rules
        self._new_rules: list[str] = []
        # By party, what changes besides its members and settings.
        self._more: dict[str, list[tuple[str, list[str]]]] = {}
        sizes = [sum([len(entry.json()) for entry in party.timeline.entries]) for party in parties]
        self._is_log_cut = max(sizes + [0]) > LOG_BUDGET

    def _plan(self) -> None:
        shelf = self.tracker.storage.shelf
        self._new_rules = self._rules.news(self.tracker.storage.book)
        for party in self._parties:
            early, is_here = shelf.sent_ahead(party, self._parties), shelf.party(party.id)
            more = [(member.name, [f"Moves here from {host.name}."]) for host, member in early]
            if early or is_here:
                self._show_merge(party.id, shelf.plan(party, None, self._parties))
            self._more[party.id] = more

    def _offer(self) -> Any:
        several, shelf = len(self._parties) > 1, self.tracker.storage.shelf
        is_new = [shelf.party(party.id) is None for party in self._parties]
        add = "Add these parties" if several else "Add this party"
        if not self._parties:
            add = "Add these rules" if self._new_rules else "Keep my rules"
        update = add if all(is_new) else "Update my copies" if several else "Update my copy"
        if self._merges:
            has_news = any(is_new) or any(self._more.values()) or bool(self._new_rules)
            choices = self._merge_buttons(update, has_news=has_news)
        else:
            choices = buttons(button(add, "take", style="wb-strong"))
        return [
            [self._party_view(party, is_new=new) for party, new in zip(self._parties, is_new)],
            self._rules_view(),
            notice(
                self._is_log_cut
                and "This browser keeps only the newest part of so long a log. Keep the backup too."
            ),
            choices,
        ]

    def _rules_view(self) -> list[Html | None]:
        items = [html("<li>{}</li>", own_words(line)) for line in self._new_rules]
        return [
            html("<h4>For your library</h4><ul>{}</ul>", items) if items else None,
            notice(not (items or self._parties) and "This device has nothing to gain from it."),
        ] + [notice(f"Left out: {why}", "wb-error") for why in self._rules.left_out]

    def _party_view(self, party: Party, *, is_new: bool) -> Html:
        merge, more = self._merges.get(party.id), self._more[party.id]
        return html(
            "<h4>{}, {}</h4>{}{}",
            own_words(party.name),
            counted(len(party.members), "character"),
            html("<ul>{}</ul>", [_member_line(it) for it in party.members]) if is_new else None,
            merge and (merge.view(more, _SENT_AHEAD) if is_new else merge.view(more)),
        )

    def on_take(self, tap: Tap) -> None:
        shelf = self.tracker.storage.shelf
        shelf.refresh()
        self._rules.bring_back(self.tracker.storage.book)
        plans = {id_: merge.plan for id_, merge in self._merges.items()}
        shelf.merge(self._parties, self._choices, plans)
        first = (self._parties or [self.party])[0]
        self._finish(shelf.party(first.id) or first)

    def on_add_copy(self, _tap: Tap) -> None:
        shelf = self.tracker.storage.shelf
        shelf.refresh()
        self._rules.bring_back(self.tracker.storage.book)
        self._finish(shelf.take_in(self._parties)[0])


class MemberPreview(_Preview):
    """The character in a link, to add to the open party or to merge with the copy that is here."""

    title = "A shared character"

    def __init__(self, tracker: Tracker, shared: Member) -> None:
        super().__init__(tracker)
        self._shared = shared

    def _home(self) -> Party | None:
        return _home_of(self.tracker, self._shared.id)

    def _plan(self) -> None:
        home = self._home()
        if home:
            self._show_merge("one", home.plan_merge(self._shared))

    def _offer(self) -> Any:
        shared, merge = self._shared, self._merges.get("one")
        here = (self._home() or self.party).roster.adopted(shared)
        heading = html("<h4>{} ({})</h4>", own_words(shared.name), shared.character.rules.name)
        if merge:
            choices = self._merge_buttons("Update my copy", has_news=False)
            return [heading, _switches_view(shared, here), merge.view(), choices]
        was_removed = shared.id in self.party.timeline.seen
        return [
            heading,
            html("<ul>{}</ul>", [html("<li>{}</li>", line) for line in card_lines(here.character)]),
            html('<p class="wb-note" dir="auto">{}</p>', shared.note) if shared.note else None,
            _switches_view(shared, here),
            notice(was_removed and "This character was removed from your party."),
            buttons(button(html("Add to {}", own_words(self.party.name)), "take", "", "wb-strong")),
        ]

    def on_take(self, tap: Tap) -> None:
        home, shared, storage = self._home(), self._shared, self.tracker.storage
        if home:
            storage.change(lambda party: self._merge_into(party, shared), home.id)
        else:
            storage.change(lambda party: party.welcome(shared))
        self._finish(home or self.party)
        if not self.party.timeline.unsettled:
            self.tracker.look_at(shared.id)

    def on_add_copy(self, _tap: Tap) -> None:
        twin = self.tracker.storage.change(lambda party: party.welcome(self._shared, as_copy=True))
        self._finish(self.party)
        self.tracker.look_at(twin.id)


class SeveralPreview(_Preview):
    """The `copies` in several links, to merge as one step into a party, or else the open one."""

    _can_copy = False

    def __init__(self, tracker: Tracker, copies: list[Any], home_id: str) -> None:
        super().__init__(tracker)
        self._copies, self._home_id = copies, home_id
        self.title = f"{len(copies)} links: nothing has changed yet"

    def _home(self) -> Party:
        return self.tracker.storage.shelf.party(self._home_id) or self.party

    def _plan(self) -> None:
        self._show_merge("one", self._home().plan_merge(self._copies))

    def _offer(self) -> Any:
        heading = html("<h4>{}</h4>", own_words(self._home().name))
        choices = self._merge_buttons("Update my copy", has_news=False)
        return [heading, self._merges["one"].view(), choices]

    def on_take(self, tap: Tap) -> None:
        self.tracker.storage.change(lambda it: self._merge_into(it, self._copies), self._home_id)
        self._finish(self._home())


def _member_line(member: Member) -> Html:
    who = member.character
    return html(
        "<li><b>{}</b> ({}): {}</li>",
        own_words(member.name),
        who.rules.name,
        member.unplayable or f"{hp_text(who)}, {counted(len(who.wounds), 'wound')}.",
    )


def _switches_view(sent: Member, here: Member) -> Html | None:
    differences = switch_differences(sent.character.rules, sent.switches(), here.switches())
    if not differences:
        return None
    lines = [
        f"{label}: {theirs} for the sender, {ours} here." for label, theirs, ours in differences
    ]
    lines += character_changes(sent.character, here.character)
    items = html("<ul>{}</ul>", [html("<li>{}</li>", line) for line in lines])
    return notice("Your party's switches differ, and will apply:", "", items)
