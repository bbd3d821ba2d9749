"""A roller's inputs and character, as controls."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.roller.profile import Profile
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, html, slot, when
from woundlib.core.card_text import hp_text
from woundlib.core.compat import Sequence, Values
from woundlib.core.fields import Field
from woundlib.core.roller_call import roller_fields
from woundlib.core.ruleset import Roller

MAIN = "wound"
_WHO = "who."
# The key, among the controls' texts, for whom the roll is for. No field has this name.
_WHOM = ""
SAMPLE_NAME = "Hob"


def _is_in(form: Values, name: str) -> bool:
    """An early tap, or one beside an unopened fold, brings only some of the controls."""
    return name in form or any(key.startswith(name + ".") for key in form)


class RollerForm:
    """Keeps the controls and the profile in step. `compact` folds every control away.

    It remembers each control's text, and redraws only on a change, since that is slow.
    """

    def __init__(self, id_: str, profile: Profile, roller: Roller, *, compact: bool) -> None:
        self._id = id_
        self._profile = profile
        self._roller = roller
        self._compact = compact
        self._inputs = roller_fields(roller, staged=True)
        self._traits = profile.fields(roller)
        self._has_fold = bool(self._traits or [it for it in self._inputs if it.folded or compact])
        self._shown = self._texts({}, profile.rules.sample) | {_WHOM: ""}
        self._summarised = self._shown.copy()

    def view(self) -> Html:
        """The controls."""
        front = slot(f"{self._id}-front", self._front())
        chooser = slot(f"{self._id}-chooser", self._chooser(), 'class="wb-chooser"')
        if not self._has_fold:
            return html("{}{}", front, chooser)
        summary = slot(f"{self._id}-summary", self._summary(), tag="span")
        more = slot(f"{self._id}-more", self._more())
        return html("{}{}{}", front, chooser, forms.fold(summary, more, "wb-setup"))

    def stale_slots(self) -> Sequence[tuple[str, Html]]:
        """The slots that no longer show the profile, for the caller to draw."""
        profile = self._profile
        wanted = self._texts(profile.inputs_of(self._roller), profile.character)
        wanted[_WHOM] = self._whom()
        slots: Sequence[tuple[str, Html]] = ()
        if wanted != self._shown:
            slots = self.view().slots
            for id_, _ in slots:
                profile.page.repaint(id_)
        elif wanted != self._summarised:
            slots = [(f"{self._id}-summary", self._summary())]
        self._shown, self._summarised = wanted, wanted.copy()
        return slots

    def take(self, tap: Tap) -> bool:
        """Put what was typed into the profile, and return whether that changed anything.

        An untouched control is ignored, since another roller may just have changed its value.
        """
        profile, changed = self._profile, False
        for prefix, fields, values in (
            ("", self._inputs, profile.inputs_of(self._roller)),
            (_WHO, self._traits, profile.character),
        ):
            sent = [field for field in fields if _is_in(tap.form, prefix + field.name)]
            for name, value in forms.typed_values(sent, tap.form, prefix).items():
                text = forms.as_shown(value)
                # What was typed early may have been drawn over since.
                if tap.early or text != self._shown[prefix + name]:
                    values[name], changed = value, True
                    if not tap.early:
                        self._shown[prefix + name] = text
        member = tap.form.get("member")
        if member is not None and member != profile.member_key():
            profile.member_id, changed = member, True
        return changed

    def _texts(self, inputs: Values, character: Values) -> dict[str, str]:
        return {
            prefix + field.name: forms.as_shown(forms.value_of(field, values))
            for prefix, fields, values in (
                ("", self._inputs, inputs),
                (_WHO, self._traits, character),
            )
            for field in fields
        }

    def _whom(self) -> str:
        """Who is being rolled for, and who could be."""
        profile = self._profile
        real, members = profile.real_character(), profile.member_choices()
        return repr([profile.member_id, real and hp_text(real), members]) if real or members else ""

    def _own(self, *, folded: bool) -> list[Field]:
        fields = roller_fields(self._roller, staged=self._profile.real_character() is None)
        return [field for field in fields if (field.folded or self._compact) == folded]

    def _own_controls(self, *, folded: bool) -> Html:
        inputs = self._profile.inputs_of(self._roller)
        return forms.controls(self._id, self._own(folded=folded), inputs)

    def _front(self) -> Html:
        return self._own_controls(folded=False)

    def _more(self) -> Html:
        profile = self._profile
        fields = [] if profile.real_character() else self._traits
        traits = forms.controls(self._id, fields, profile.character, _WHO)
        return html("{}{}", self._own_controls(folded=True), traits)

    def _chooser(self) -> Html | None:
        """The reader's party members, and then the sample."""
        members, chosen = self._profile.member_choices(), self._profile.member_key()
        if not (members and (self._traits or self._roller.name == MAIN)):
            return None
        options = [
            html('<option value="{}"{}>{}</option>', key, when(key == chosen, " selected"), name)
            for key, name in members + [("", f"{SAMPLE_NAME}, a sample")]
        ]
        return html(
            '<div class="wb-field"><label for="{}-member">Roll for</label>'
            '<select id="{}-member" name="member">{}</select></div>',
            self._id,
            self._id,
            options,
        )

    def _summary(self) -> Html:
        inputs = forms.summary(self._own(folded=True), self._profile.inputs_of(self._roller))
        return html("{}", self._who() + inputs or "More options")

    def _who(self) -> list[Html]:
        """Whom the roll is for, with those of the sample's fields that the reader has changed."""
        profile = self._profile
        if not self._traits:
            return []
        real, sample = profile.real_character(), self._texts({}, profile.rules.sample)
        typed = self._texts({}, profile.character)
        edited = [it for it in self._traits if typed[_WHO + it.name] != sample[_WHO + it.name]]
        state = [html("<span>{}</span> ", hp_text(real))] if real else []
        state = state or forms.summary(edited, profile.character)
        if profile.member_choices():
            return state
        if profile.borrowed:
            whom = Html("<b>the link's character</b>")
        elif edited:
            whom = Html("<b>your character</b>")
        else:
            whom = html("<b>{}</b>, a sample", SAMPLE_NAME)
        return [html("<span>For {}</span> ", whom)] + state
