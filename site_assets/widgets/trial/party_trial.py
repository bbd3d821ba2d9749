"""A trial of the tracker's party as it stands."""

import binascii

from site_assets.widgets.page.page import Page
from site_assets.widgets.trial.rows import FOE_FIELDS, Rows, for_form
from site_assets.widgets.trial.runner import Runner, trial_of
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, slot
from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Sequence, Values
from woundlib.core.errors import InputError
from woundlib.core.fields import Field, read_fields
from woundlib.trial import words
from woundlib.trial.lineup import Fighter, Foe, Lineup, lineup_of

_ATTACK = for_form(Fighter.FIELDS)[1:4]
_ATTACK_NAMES = [field.name for field in _ATTACK]
_REMEMBERED = "trial"
_MOST_REMEMBERED = 60


def _usable(fields: Sequence[Field], *layers: Any) -> Values:
    """Clean values, each from the last layer that has a good one, or else its default."""
    values = read_fields(fields, {})
    for layer in [layer for layer in layers if isinstance(layer, dict)]:
        for field in [field for field in fields if field.name in layer]:
            try:
                values[field.name] = field.read(layer[field.name])
            except InputError:
                pass  # A stat block's attack is a guess, and the form shows what was taken.
    return values


def _key(given: Values) -> str:
    """What an attack is remembered by. A new note may give a new attack, so that is part of it."""
    return str(binascii.crc32(repr([given.get(it) for it in ["name"] + _ATTACK_NAMES]).encode()))


class PartyTrial:
    """Each of the `party` is (character, values for a `Fighter`), and each of `foes` a `Foe`'s.

    The attacks and settings that the GM types are remembered on the device.
    """

    def __init__(
        self,
        page: Page,
        id_: str,
        party: Sequence[tuple[Character, Values]],
        foes: Sequence[Values],
        redraw: Callable[[], None],
    ) -> None:
        self._page, self._id = page, id_
        self.runner = Runner(page, id_, redraw)
        kept = page.recall(_REMEMBERED)
        self._kept: Values = kept if isinstance(kept, dict) else {}
        self._settings = _usable(Lineup.FIELDS, {"criticals": True}, self._kept.get(""))
        self._members, self._foes = Rows("member", "", _ATTACK), Rows("foe", "Foe", FOE_FIELDS)
        self._fighters, self._sides = [], ""
        self._keys = [_key(given) for given in [given for _, given in party] + list(foes)]
        for (who, given), key in zip(party, self._keys):
            values = _usable(Fighter.FIELDS, given, self._kept.get(key))
            self._fighters.append(Fighter(**values).playing(who))
            self._members.add(values)
        for given, key in zip(foes, self._keys[len(party) :]):
            self._foes.add(_usable(Foe.FIELDS, given, self._kept.get(key)))

    def view(self, hint: str) -> Html:
        """The answer, the form and the detail. Buttons tap `try`, `rows` and `stop`."""
        id_, runner = self._id, self.runner
        form = html(
            '<form>{}<p class="wb-hint">{}</p>{}</form>',
            slot(f"{id_}-fields", self._fields()),
            hint,
            buttons(button("Try again", "try", style="wb-primary")),
        )
        return html(
            "{}{}{}{}{}",
            slot(f"{id_}-sides", self._sides, 'class="wb-odds-title" dir="auto"', "p"),
            slot(f"{id_}-answer", runner.answer),
            runner.working("stop"),
            forms.fold("Change the attacks, the foes or the number of fights", form),
            slot(f"{id_}-detail", runner.detail),
        )

    def _fields(self) -> Html:
        id_ = self._id
        return html(
            "{}{}{}{}",
            forms.controls(id_, Lineup.FIELDS, self._settings),
            self._foes.view(id_, "rows"),
            buttons(button("Add a foe", "rows", "add foe", "wb-quiet")),
            self._members.view(id_, "rows", self._names()),
        )

    def _names(self) -> list[str]:
        return [fighter.name for fighter in self._fighters]

    def take(self, form: Values) -> None:
        """Note what the form holds."""
        self._members.take(form)
        self._foes.take(form)
        self._settings.update(forms.typed_values(Lineup.FIELDS, form))
        self._page.leave_as_is(f"{self._id}-fields", self._fields())

    def change_rows(self, verb: str, _side: str, at: str = "") -> None:
        """Add a foe, or remove one."""
        if verb == "add":
            self._foes.add(Foe().values())
            self._keys.append(_key({}))
        else:
            del self._foes.typed[int(at)]
            del self._keys[len(self._fighters) + int(at)]

    def play(self) -> None:
        """Start on the fight as the form has it."""
        party = [
            Fighter(**(fighter.values() | attack)).playing(fighter.who)
            for fighter, attack in zip(self._fighters, self._members.read(self._names()))
        ]
        lineup = lineup_of(party, [Foe(**row) for row in self._foes.read()], self._settings)
        self._sides = words.sides(lineup)
        self.runner.start(trial_of(self._page, lineup))
        self._remember(lineup.dump())

    def _remember(self, played: Values) -> None:
        kept = {"": {field.name: played[field.name] for field in Lineup.FIELDS}}
        for key, side in zip(self._keys, played["party"] + played["foes"]):
            kept[key] = {name: side[name] for name in _ATTACK_NAMES}
        older = sorted([key for key in self._kept if key not in kept])[:_MOST_REMEMBERED]
        self._kept = {key: self._kept[key] for key in older} | kept
        self._page.remember(_REMEMBERED, self._kept)
