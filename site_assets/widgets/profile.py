"""What a rule page remembers: the switches, the reader's character, inputs and recent rolls."""

from site_assets.widgets.page import Page
from woundlib.core.character import Character
from woundlib.core.compat import TYPE_CHECKING, Any, Values
from woundlib.core.errors import WoundError
from woundlib.core.fields import Field, dump_fields
from woundlib.core.result import Call
from woundlib.core.ruleset import Roller, RuleSet
from woundlib.core.trial import trial
from woundlib.links.rolls import STAGED_ROLLER, SharedRoll

if TYPE_CHECKING:
    from site_assets.widgets.party.members import Members

_PARTS = ("switches", "character", "inputs", "recent")


class Profile:
    """One for each rule set on a page, shared by its widgets. Values are as they were typed.

    A link's character and switches are only `borrowed`: they are shown, and never saved.
    """

    def __init__(self, page: Page, rules: RuleSet) -> None:
        self.page = page
        self.rules = rules
        self.members: Members | None = None
        self.borrowed = False
        # A link's character who has more to them than the form can show.
        self.guest: Character | None = None
        self._key = f"page.{rules.key}"
        saved = page.recall(self._key)
        saved = saved if isinstance(saved, dict) else {}
        self._saved: Values = {
            part: saved[part] if isinstance(saved.get(part), dict) else {} for part in _PARTS
        }
        self.member_id: Any = saved.get("member")
        self.is_new = not saved
        self.inputs: Values = self._saved["inputs"].copy()
        self.recent: Values = self._saved["recent"]
        self.return_borrowed()

    @classmethod
    def of(cls, page: Page, rules: RuleSet) -> "Profile":
        """The page's profile for a rule set."""
        if rules.key not in page.shared:
            page.shared[rules.key] = cls(page, rules)
        profile: Profile = page.shared[rules.key]
        return profile

    def return_borrowed(self) -> None:
        """Go back to the reader's own character and switches."""
        self.borrowed, self.guest = False, None
        self.switches: Values = self._saved["switches"].copy()
        self.character: Values = self.rules.sample | self._saved["character"]

    def borrow(self, shared: SharedRoll, roller: Roller) -> None:
        """Show a link's inputs, and its character and switches if they are not the reader's."""
        theirs = self.rules.restore(shared.character, shared.switches)
        self.return_borrowed()
        self.inputs[roller.name] = shared.inputs.copy()
        staged = shared.way == STAGED_ROLLER or not roller.stage
        if staged and self._is_same(roller, theirs) and not self.member_id:
            return
        self.borrowed, self.switches = True, shared.switches.copy()
        values = theirs.values()
        self.character |= {name: values[name] for name in roller.uses}
        if not (staged and self._is_same(roller, theirs)):
            self.guest = theirs

    def _is_same(self, roller: Roller, other: Character) -> bool:
        try:
            mine = self.sample(roller)
        except WoundError:
            return False
        return (mine.dump(), mine.switches) == (other.dump(), other.switches)

    def fields(self, roller: Roller) -> list[Field]:
        """The character's fields that a roller offers."""
        by_name = {field.name: field for field in self.rules.fields}
        return [by_name[name] for name in roller.uses]

    def sample(self, roller: Roller) -> Character:
        """The reader's character, so far as it bears on a roller."""
        chosen = {name: self.character.get(name) for name in roller.uses}
        return self.rules.character(self.rules.sample | chosen, self.switches)

    def member(self) -> Any:
        """The party member who stands in for the sample character, if any."""
        chosen = self.members and self.member_id and not self.borrowed
        return self.members.find(self.member_id) if self.members and chosen else None

    def real_character(self) -> Character | None:
        """A party member or a link's guest: someone who is rolled on just as they stand."""
        member = self.member()
        return member.character if member else self.guest

    def call(self, roller: Roller) -> Call:
        """A roller, ready to roll on what the page now shows."""
        inputs = self.inputs_of(roller)
        real = self.real_character()
        if real is None:
            return trial(self.sample(roller), roller, inputs)
        own = {field.name: inputs.get(field.name) for field in roller.fields}
        return trial(real, roller, own, staged=False)

    def inputs_of(self, roller: Roller) -> Values:
        """What has been typed into a roller's own fields."""
        if not isinstance(self.inputs.get(roller.name), dict):
            self.inputs[roller.name] = {}
        inputs: Values = self.inputs[roller.name]
        return inputs

    def save(self, roller: Roller | None = None) -> None:
        """Remember what is valid, so that the page always opens ready to roll."""
        if not self.borrowed:
            switches = self.rules.read_switches(self.switches)
            self._saved["switches"] = dump_fields(self.rules.switches, switches)
        if roller and not self.borrowed:
            self.call(roller)
            self._saved["inputs"][roller.name] = self.inputs_of(roller).copy()
            self._saved["character"] |= {name: self.character.get(name) for name in roller.uses}
        self.page.remember(self._key, self._saved | {"member": self.member_id})

    def forget_character(self) -> None:
        """Go back to the sample character and the sample inputs."""
        self._saved["character"], self._saved["inputs"], self.inputs = {}, {}, {}
        self.member_id = None
        self.return_borrowed()
        self.save()
