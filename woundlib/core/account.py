"""An account of what a procedure did, which can be told without running it again."""

from woundlib.core.compat import Any
from woundlib.core.events import Event, Roll
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import sentence
from woundlib.core.wording import Line


class Account:
    """Rolls and `events` in order, and the rows that they marked, in a rule set's words."""

    # Whether it is a blow that gave no wound, under rules that have some.
    only_costs_hp = False

    def __init__(
        self, rules: RuleSet, events: list[Event | Roll], marks: list[Any], *, died: bool = False
    ) -> None:
        self.events = events
        self.marks = marks
        self._rules = rules
        self._died = died

    def lines(self) -> list[Line]:
        """One line for each roll, and for each thing that happened without one."""
        lines = self._rules.wording.lines(self.events)
        if lines and self.only_costs_hp and not self.headlines():
            if lines[-1].roll:
                lines.append(Line())
            lines[-1].follows.append("no wound")
        return lines

    def headlines(self) -> list[str]:
        """The outcomes that are worth announcing, if any."""
        return self._rules.wording.parts(self.events, "headline")

    def headline(self) -> str:
        """The outcome in a few words."""
        news = self.headlines()
        if news:
            return " ".join(news)
        last = self.lines()[-1:]
        return sentence(last[0].outcome() or last[0].rolled) if last else self.quiet_words()

    def quiet_words(self) -> str:
        """The headline when there is nothing to tell."""
        return "Nothing changes."

    def details(self) -> list[str]:
        """What the outcome means in play."""
        details = [] if self._died else self._rules.wording.parts(self.events, "detail")
        rules = self._rules
        # What a group has written in a row is told whenever that row comes up.
        for table, key in self.marks if rules.is_house_rules() else ():
            words = rules.table(table)[key].own_words()
            if words.lower() not in " ".join(details).lower():
                details.append(sentence(words))
        return details

    def alerts(self) -> list[str]:
        """The outcomes that the table must hear before more time passes."""
        told = [event for event in self.events if isinstance(event, Event)]
        return self._rules.wording.parts(
            [e for e in told if self._rules.wording.words(e).alert], "headline"
        )
