"""Try this fight: the party as it stands, against the foes in the list or some that are typed."""

from site_assets.widgets.page.host import LOAD_FAILED, Tap
from site_assets.widgets.tracker.panels.panel import Panel
from site_assets.widgets.tracker.tracker import Tracker
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.errors import RefusedError
from woundlib.party import Member
from woundlib.party.state.names import kind_of
from woundlib.party.typed.foes import read_foes
from woundlib.party.typed.stat_blocks import USUAL_AC, attack_in
from woundlib.plain_hp import PLAIN

_HINT = f"An attack comes from a note where that gives one. A bonus is taken against AC {USUAL_AC}."


def try_fight(tracker: Tracker, typed: str = "") -> None:
    """Open the panel, once its code has been fetched."""
    members = [m for m in tracker.storage.party.members if not (m.is_out() or m.unplayable)]
    party = [member for member in members if not member.foe]
    if not party:
        raise RefusedError("Add a character first.")
    foes = _typed(typed) if typed.strip() else _standing([m for m in members if m.foe])
    page = tracker.page

    def show(loaded: bool) -> None:
        if not loaded:
            raise RefusedError(LOAD_FAILED.format("Try this fight"))
        panel = TrialPanel(tracker, party, foes or [{"count": len(party)}])
        tracker.show(panel)
        panel.trial.play()

    page.host.load(["trial"], lambda loaded: page.run(tracker, lambda: show(loaded)))


def _typed(text: str) -> list[Values]:
    return [
        {"name": group.name, "hp": group.values["max_hp"]}
        | {"count": (group.count.lowest() + group.count.highest() + 1) // 2}
        | attack_in(group.note)
        for group in read_foes(text, PLAIN)
    ]


def _standing(foes: Sequence[Member]) -> list[Values]:
    """A row for each kind, with the HP that they have left on average."""
    kinds = [(kind_of(foe.name), foe.note) for foe in foes]
    rows = []
    for at, kind in enumerate(kinds):
        if kind not in kinds[:at]:
            hps = [max(1, it.character.hp) for it, other in zip(foes, kinds) if other == kind]
            hp = (sum(hps) + len(hps) // 2) // len(hps)
            rows.append({"name": kind[0], "count": len(hps), "hp": hp} | attack_in(kind[1]))
    return rows


class TrialPanel(Panel):
    """It changes nothing in the party."""

    title = "Try this fight"
    is_form = False
    keeps_draft = False

    def __init__(self, tracker: Tracker, party: list[Member], foes: list[Values]) -> None:
        from site_assets.widgets.trial.party_trial import PartyTrial  # It is a bundle of its own.

        super().__init__(tracker)
        fighters = [
            (it.character, {"name": it.name, "temp_hp": it.temp_hp} | attack_in(it.note))
            for it in party
        ]
        self.trial = PartyTrial(tracker.page, f"{tracker.id}-trial", fighters, foes, self._redraw)

    def live(self) -> Any:
        return self.trial.view(_HINT)

    def _redraw(self) -> None:
        if self.tracker.panel is self:
            self.tracker.page.draw(self.tracker)
        else:
            self.trial.runner.clear()

    def on_try(self, tap: Tap) -> None:
        self.trial.take(tap.form)
        self.trial.play()
        self.tracker.page.reveal = f"{self.tracker.id}-trial-sides"

    def on_rows(self, tap: Tap) -> None:
        self.trial.take(tap.form)
        self.trial.change_rows(*tap.value.split())

    def on_stop(self, _tap: Tap) -> None:
        self.trial.runner.stop_or_resume()
