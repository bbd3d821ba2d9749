"""What a rule page remembers: the switches, the reader's character, inputs and recent rolls."""

from site_assets.widgets.page.page import Page
from site_assets.widgets.roller.recent import RecentRolls, as_dict
from site_assets.widgets.ui.html import Html, button, buttons, notice
from woundlib.core.character import Character
from woundlib.core.compat import TYPE_CHECKING, Any, Callable, Values
from woundlib.core.errors import WoundError
from woundlib.core.fields import Field, dump_fields
from woundlib.core.result import Call
from woundlib.core.roller_call import roller_call, roller_fields
from woundlib.core.ruleset import Roller, RuleSet
from woundlib.links.rolls import STAGED_ROLLER, SharedRoll

if TYPE_CHECKING:
    from site_assets.widgets.tracker.saving.members import Members

_TYPED = ("character", "inputs")


class Profile:
    """The character, switches and inputs that a page's rollers share under one rule set.

    Values are kept as they were typed. A link's character and switches are only `borrowed`: they
    are shown, and never saved. The character and the inputs are the same under a rule set and all
    of its house rules.
    """

    def __init__(self, page: Page, rules: RuleSet) -> None:
        self.page = page
        self.rules = rules
        self.members: Members | None = None
        self.borrowed = False
        # A link's character, if they have wounds or other state that the form cannot show.
        self._linked_character: Character | None = None
        # Called when the reader has changed the character, an input or a switch.
        self.on_change: list[Callable[[], None]] = []
        self._key = f"page.{rules.key}"
        self._typed_key = self._key if rules.base == "own" else f"typed.{rules.base}"
        self._load()
        self.return_borrowed()

    def _load(self) -> None:
        saved = as_dict(self.page.recall(self._key))
        typed = as_dict(self.page.recall(self._typed_key)) or self._typed_by_rule_set(saved)
        self.is_new = not (saved or typed)
        self._saved: Values = {part: as_dict(typed.get(part)) for part in _TYPED}
        self._saved["switches"] = as_dict(saved.get("switches"))
        # A party member's key, "" for the sample, or None until the reader has chosen.
        self.member_id: Any = saved.get("member")
        self.recent = RecentRolls(saved)

    def _typed_by_rule_set(self, saved: Values) -> Values:
        """The reader's character among those that release 1.1 kept for each set of house rules."""
        if self._typed_key == self._key:
            return saved
        page, sample, start = self.page, self.rules.sample, f"page.{self.rules.base}"
        keys = [key for key in page.host.store.keys() if (key + "-").startswith(start + "-")]  # noqa: SIM118
        for record in [saved] + [as_dict(page.recall(key)) for key in sorted(keys)]:
            character = as_dict(record.get("character"))
            if [
                name
                for name in sample
                if str(character.get(name, sample[name])) != str(sample[name])
            ]:
                return record
        return saved

    def refresh(self) -> None:
        """Load what other tabs have saved, so that the next save here does not undo it."""
        before = self._saved
        typed = as_dict(self.page.recall(self._typed_key))
        if self.page.recall(self._key):
            self._load()
        elif typed:
            self._saved = before | {part: as_dict(typed.get(part)) for part in _TYPED}
        if self._saved != before and not self.borrowed:
            self.return_borrowed()
        if self.members:
            self.members.refresh()

    @classmethod
    def of(cls, page: Page, rules: RuleSet) -> "Profile":
        """The page's profile for a rule set."""
        if rules.key not in page.shared:
            page.shared[rules.key] = cls(page, rules)
        profile: Profile = page.shared[rules.key]
        return profile

    def return_borrowed(self) -> None:
        """Go back to the reader's own character, switches and inputs."""
        self.borrowed, self._linked_character = False, None
        self.switches: Values = self._saved["switches"].copy()
        self.character: Values = self.rules.sample | self._saved["character"]
        self._inputs = {roller.name: self._saved_inputs(roller) for roller in self.rules.rollers}

    def _saved_inputs(self, roller: Roller) -> Values:
        """A roller's inputs, less any that were typed under other rules and do not fit these."""
        inputs = as_dict(self._saved["inputs"].get(roller.name)).copy()
        for field in roller_fields(roller, staged=True) if inputs else ():
            try:
                field.read(inputs.get(field.name))
            except WoundError:
                inputs.pop(field.name, None)
        return inputs

    def borrowed_notice(self) -> Html | None:
        """Says that the page shows a link's character, with a button that taps `own`."""
        if not self.borrowed:
            return None
        text = "This page is using the link's character and switches. Yours are unchanged."
        return notice(text, "", buttons(button("Use my own", "own")))

    def borrow(self, shared: SharedRoll, roller: Roller) -> None:
        """Show a link's inputs, and its character and switches if they are not the reader's."""
        theirs = self.rules.restore(shared.character, shared.switches)
        self.return_borrowed()
        self._inputs[roller.name] = shared.inputs.copy()
        staged = shared.way == STAGED_ROLLER or not roller.stage
        member = self.member()
        if member:
            if shared.way != STAGED_ROLLER and _alike(member.character, theirs):
                return
        elif staged and self._is_same(roller, theirs):
            return
        self.borrowed, self.switches = True, shared.switches.copy()
        values = theirs.values()
        self.character |= {name: values[name] for name in roller.uses}
        if not (staged and self._is_same(roller, theirs)):
            self._linked_character = theirs

    def _is_same(self, roller: Roller, other: Character) -> bool:
        try:
            return _alike(self.sample(roller), other)
        except WoundError:
            return False

    def fields(self, roller: Roller) -> list[Field]:
        """The character's fields that a roller offers."""
        by_name = {field.name: field for field in self.rules.fields}
        return [by_name[name] for name in roller.uses]

    def sample(self, roller: Roller) -> Character:
        """The reader's character, made from the fields that a roller uses."""
        return self._made_from(self.character, roller)

    def _made_from(self, values: Values, roller: Roller) -> Character:
        chosen = {name: (self.rules.sample | values).get(name) for name in roller.uses}
        who: Character = self.rules.character(self.rules.sample | chosen, self.switches)
        return who

    def member(self) -> Any:
        """The party member who stands in for the sample character, if any."""
        chosen = self.members and self.member_id and not self.borrowed
        member = self.members.find(self.member_id) if self.members and chosen else None
        return None if member is None or member.character.dead else member

    def member_key(self) -> str:
        """That member's key, or "" if there is none."""
        return str(self.member_id) if self.member() else ""

    def prefer_member(self) -> None:
        """Roll for the first party member, unless the reader has settled on somebody already."""
        choices = self.member_choices()
        if choices and self.member_id is None and self.character == self.rules.sample:
            self.member_id = choices[0][0]
            self.save()

    def is_mid_roll(self) -> bool:
        """Whether any roller is waiting for a real die."""
        return any(self.recent.unfinished.values())

    def announce_change(self) -> None:
        """Tell the rollers that what they roll on has changed."""
        for callback in self.on_change:
            callback()

    def member_choices(self) -> list[tuple[str, str]]:
        """A key and a label for each party member who could stand in."""
        return self.members.choices() if self.members and not self.borrowed else []

    def real_character(self) -> Character | None:
        """A party member, or a link's character with wounds. The form does not describe either."""
        member = self.member()
        return member.character if member else self._linked_character

    def call(self, roller: Roller) -> Call:
        """A roller, ready to roll on what the page now shows."""
        # A link or an older save may hold an answer that the roller now asks for.
        shown = [field.name for field in roller_fields(roller, staged=True)]
        inputs = {name: value for name, value in self.inputs_of(roller).items() if name in shown}
        # One tap must be enough with the phone's dice. With real ones a choice is asked in turn.
        assumed = {} if self.page.real_dice else roller.assumed or {}
        real = self.real_character()
        if real is None:
            return roller_call(self.sample(roller), roller, assumed | inputs)
        own = {field.name: inputs.get(field.name) for field in roller.fields}
        return roller_call(real, roller, assumed | own, staged=False)

    def inputs_of(self, roller: Roller) -> Values:
        """What has been typed into a roller's own fields."""
        return self._inputs.setdefault(roller.name, {})

    def save_what_is_valid(self, roller: Roller) -> None:
        """Save a roller's values, but for any that it could not roll on, so a page opens ready."""
        if self.borrowed:
            return
        inputs = self._saved_inputs(roller)
        character = self._saved["character"]
        typed = self.inputs_of(roller)
        traits = {name: self.character[name] for name in roller.uses if name in self.character}
        if self._can_roll(roller, typed, character | traits):
            inputs, character = typed.copy(), character | traits
        else:
            for name, value in traits.items():
                if self._can_roll(roller, inputs, character | {name: value}):
                    character = character | {name: value}
            for name, value in typed.items():
                if self._can_roll(roller, inputs | {name: value}, character):
                    inputs = inputs | {name: value}
        self._saved["inputs"][roller.name], self._saved["character"] = inputs, character
        self.save()

    def _can_roll(self, roller: Roller, inputs: Values, character: Values) -> bool:
        try:
            roller_call(self._made_from(character, roller), roller, inputs)
        except WoundError:
            return False
        return True

    def set_switches(self, given: Values) -> None:
        """Change some switches, for good unless they are a link's."""
        self.switches.update(given)
        switches = self.rules.read_switches(self.switches)
        if not self.borrowed:
            self._saved["switches"] = dump_fields(self.rules.switches, switches)
            self.save()

    def save(self) -> None:
        """Remember the switches, the recent rolls and whatever has been accepted."""
        record = self._saved | {"member": self.member_id} | self.recent.dump()
        if self._typed_key != self._key:
            self.page.remember(self._typed_key, {part: record.pop(part) for part in _TYPED})
        self.page.remember(self._key, record)

    def forget_character(self) -> None:
        """Go back to the sample character and the sample inputs."""
        self._saved["character"], self._saved["inputs"] = {}, {}
        self.member_id = ""
        self.return_borrowed()
        self.save()


def _alike(one: Character, other: Character) -> bool:
    return (one.dump(), one.switches) == (other.dump(), other.switches)
