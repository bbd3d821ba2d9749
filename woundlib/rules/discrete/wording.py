"""Discrete Injury's rolls and events in words."""

from woundlib.kit import Any, Callable, Table, Values, Wording, Words, fill, listed, signed
from woundlib.rules.discrete.numbers import DiscreteNumbers
from woundlib.rules.discrete.tables import effect_of, injury_title, kind_of, row_name

_OVER = {"unconscious": "wakes", "stunned": "no longer stunned", "blind": "can see again"}


def sense_text(senses: Table, sense: str) -> str:
    """What a ruined sense means."""
    return senses[sense].text or f"Rolls that rely on {row_name(senses, sense)} always fail."


def _conditions(facts: Values) -> str:
    parts = [f"CON {facts['con']}"]
    for name, label in (("care", "care"), ("filth", "filth"), ("aid", "first aid")):
        if facts[name]:
            parts.append(f"{label} {'helps' if facts[name] < 0 else 'hurts'} by {abs(facts[name])}")
    return ", ".join(parts)


class _Phrases:
    """Words that take the names of rows from the tables as they are when the words are wanted."""

    def __init__(self, numbers: DiscreteNumbers, table: Callable[[str], Table]) -> None:
        self._numbers = numbers
        self._table = table

    def named(self, template: str) -> Callable[[Values], str]:
        """A template whose location, severity and sense are filled in with their rows' names."""

        def text(facts: Values) -> str:
            tables = [key for key in ("location", "severity", "sense") if key in facts]
            return fill(template, facts | {k: row_name(self._table(k), facts[k]) for k in tables})

        return text

    def announced(self, template: str) -> Words:
        return Words(self.named(template), headline=self.named(template))

    def title(self, facts: Values) -> str:
        return injury_title(self._table, facts["location"], facts["severity"])

    def injury(self, facts: Values) -> str:
        effect = effect_of(self._table, facts["location"], facts["severity"])
        return effect.harm() + " " + (effect.text if facts.get("bare") else effect.certainties())

    def worsened(self, facts: Values) -> str:
        effect = effect_of(self._table, facts["location"], facts["severity"])
        does = effect.does(self._numbers.penalty_for(kind_of(facts["location"])))
        return f"{effect.name}: {does}" if effect.is_renamed() else does

    def sense(self, facts: Values) -> str:
        penalty = signed(self._numbers.sense_penalty)
        return f"{penalty} to all actions. " + sense_text(self._table("sense"), facts["sense"])

    def places(self, facts: Values) -> str:
        return listed([row_name(self._table("location"), place) for place in facts["places"]])

    def tended(self, facts: Values) -> str:
        if not facts["places"]:
            return "no wound there needs tending"
        how = "with decent first aid" if facts["decent"] else "roughly"
        return f"{self.places(facts)} tended, {how}"

    def reopened(self, facts: Values) -> str:
        if not facts["places"]:
            return "no wound opens"
        return f"bleeding again from the {self.places(facts)}"


def make_wording(numbers: DiscreteNumbers, table: Callable[[str], Table]) -> Wording:
    """The words for one rule set, whose tables `table` finds by key."""
    say = _Phrases(numbers, table)
    named, announced = say.named, say.announced
    dice = {
        "consciousness": ("Consciousness", "CON {con}, HP {hp}"),
        "clot": ("Clotting", "CON {con}"),
        "coma": ("Coma", "CON {con}"),
        "recovery": ("Weekly check", _conditions),
        "pick": ("Which wound", lambda facts: "counting " + say.places(facts)),
    }
    events: dict[str, Any] = {
        "past_the_line": "HP {hp} is past the death line of {line}",
        "injury": Words(headline=say.title, detail=say.injury),
        "already_gone": Words(
            named("the {location} is gone already, so the GM may roll the location again"),
            headline="No new injury",
        ),
        "merged": named("the {location} was hurt already: it is {severity}, with {days:day} left"),
        "stunned": Words(
            "stunned for {rounds:round}, and blind for " + str(numbers.blind_rounds),
            detail="Stunned for {rounds:round}, and blind for " + str(numbers.blind_rounds),
        ),
        "conscious": "stays conscious",
        "no_longer_out": "out for no longer than before",
        "out": Words("out for {rounds:round}", headline="Knocked out"),
        "coma": Words("with that injury, a coma", headline="In a coma"),
        "sense": Words(headline=named("{sense} ruined"), detail=say.sense),
        "no_check": "no check is called for",
        "over": lambda facts: _OVER[facts["condition"]],
        "bled": Words("bleeding", headline="Bleeds for {loss} HP"),
        "clots": announced("the bleeding inside stops"),
        "bleeds_on": announced("still bleeding inside"),
        "tended": say.tended,
        "bleeding_inside": announced("no bandage can stop the bleeding inside"),
        "reopened": say.reopened,
        "second_breather": announced("a second breather with no hit between, if the GM allows"),
        "needless_breather": "a second breather with no hit between",
        "neglected": Words(
            named("the {location} went untended: CON is {cost} lower for {days:day}"),
            headline=named("{location} neglected"),
        ),
        "neglected_again": named("the {location} went untended again: the {days:day} start afresh"),
        "neglect_ends": named("the CON lost to the neglected {location} returns"),
        "wakes": Words("wakes", headline="Wakes from the coma", alert=True),
        "mind_slips": Words("no waking, and {score} falls to {now}", headline="Still in a coma"),
        "mending": "mending well",
        "con_falls": "CON falls to {con}",
        "con_holds": "a bad week, but CON stays at {con}",
        "con_returns": "CON is back up to {con}",
        "cannot_worsen": "a natural 20, but a stump cannot worsen",
        "worsens": Words(
            named("a natural 20 makes the {location} {severity}"),
            headline=named("{location} worsens to {severity}"),
            detail=say.worsened,
            alert=True,
        ),
        "heals": announced("{location} heals"),
        "stump_mends": announced("the stump of the {location} has mended"),
        "eases": announced("{location} eases to {severity}"),
        "whole": announced("{location} is whole again"),
    }
    return Wording(dice, events)
