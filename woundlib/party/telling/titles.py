"""The title of an event, whether it is under way or in the log."""

from woundlib.core.compat import Sequence, Values
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import capital, counted, spoken
from woundlib.party.play import moves
from woundlib.party.play import step as steps
from woundlib.party.play.edits import edit_action
from woundlib.party.state.names import some_of
from woundlib.party.state.turns import FOES

_FIXED = {
    "rename": "Party renamed",
    "switches": "Switches changed",
    "set_day": "Day count set",
    "change_rules": "Rules changed",
    "recap": "Recap marked as told",
    "initiative": "Initiative set",
    "choose": "A version chosen",
    "line_up": "The order changes",
    "clones": "Merged with a clone of this device's storage",
}
_AFTER_NAMES = {
    steps.HIT: ": Take damage",
    steps.HEAL: ": Heal",
    steps.SET: " edited",
    steps.REMOVE: " removed",
    steps.HISTORY: ": history corrected",
    "temp_hp": ": Temporary HP",
    "give_rules": ": rules given",
    "add_ailment": ": wound added",
    "change_ailment": ": wound changed",
    "end_ailment": ": wound ended",
    "taken": ": from a copy",
}
# The kinds of event that are about another, whose title follows.
REVISIONS = {
    "undo": "Undone",
    "redo": "Redone",
    "correct": "Corrected",
    "strike": "Struck out",
    "reinstate": "Put back",
    "keep": "Kept",
    "answer": "Answered",
}
# Those that are the GM's doing, and not the rules'.
EDITS = (
    ("rename", "switches", "set_day", "change_rules", "choose", "line_up", "reorder", "taken")
    + (steps.EDIT, steps.SET, steps.JOIN, steps.REMOVE, steps.HISTORY, "correct", "strike")
    + ("reinstate", "give_rules", "add_ailment", "change_ailment", "end_ailment")
)


def title_of(
    kind: str, about: Values, cast: Sequence[tuple[str, Values]], rules: RuleSet | None, days: int
) -> str:
    """`cast` has the name and the part of each member in it, and `rules` are the first one's."""
    names = [name for name, _ in cast]
    leaving = [name for name, part in cast if part["do"] == steps.REMOVE]
    if kind in _FIXED or "title" in about:
        return str(about.get("title") or _FIXED[kind])
    if kind == steps.MOVE:
        title = moves.days_title(days) if days else moves.TITLES[about["move"]]
        return f"{some_of(leaving)} removed. {title}" if leaving else title
    if kind == "end_fight":
        return "End of the fight" + (f": {counted(len(leaving), 'foe')} removed" if leaving else "")
    if kind == "turn":
        return str(about["who"]) + ("' turn" if about["who"] == FOES else "'s turn")
    if kind == "reorder":
        return f"{about['who']} moved"
    if kind == steps.JOIN:
        title = some_of(names) + (" join" if names[1:] else " joins")
        return f"{title} in the place of {about['who']}" if "who" in about else title
    if kind in _AFTER_NAMES:
        return some_of(leaving or names) + _AFTER_NAMES[kind]
    name = cast[0][1]["action"]
    if not (rules and rules.actions):
        return f"{names[0]}: {capital(spoken(name))}"
    find = rules.roller if kind == steps.ROLLER else rules.action
    return f"{names[0]}: {(edit_action(rules, name) if kind == steps.EDIT else find(name)).label}"
