"""Links to a roll: its inputs, switches and faces, from which the rule makes the result again.

The value is [rules, name, way, switches, character, inputs, answers, fingerprint], and then the
character's name if they have one. Under a rule document the name is always there, and then an
excerpt with only the rows that were rolled.

`way` is 0 for an action, 1 for a roller, and 2 for a roller that first sets up its sample.
`answers` lists [name, sides, face, face...] in the order asked, with 0 sides for a choice. The
reader runs today's rule on them, and compares 14 bits of a CRC-32 of the outcome with
`fingerprint`. If the answers do not fit, or the two differ, the rule has changed.

A d66 or d666 is recorded as six-sided dice. Release 1.0 recorded one die of 66 or 666 sides, and
such an answer is still read that way, here and in saves.
"""

import binascii

from woundlib.core.character import Character
from woundlib.core.compat import Any, Callable, Values
from woundlib.core.errors import InputError, WoundError
from woundlib.core.fields import Text, dump_fields
from woundlib.core.report import Report, labelled, recorded_lines, report_of
from woundlib.core.result import Call, Result
from woundlib.core.roller_call import roller_call
from woundlib.core.ruleset import Roller, RuleSet
from woundlib.core.sources import RULE_CHANGED
from woundlib.links import envelope
from woundlib.links.packing import pack
from woundlib.rules import portable, rule_set

KIND = "r"
ACTION, ROLLER, STAGED_ROLLER = range(3)
_SHAPE = (str, str, int, dict, dict, dict, list, int)
# After that may come a character's name, and after that the excerpt of a rule document.
_SHAPES = (_SHAPE, _SHAPE + (str,), _SHAPE + (str, dict))
_NAME = Text("Name", longest=200)


class SharedRoll:
    """A roll from a link. `result` is None if its dice no longer fit a corrected rule.

    `name` is the character's, if the link has one. `find_rules` gives the rule set for a key.
    A roll under a document that it does not find is played under the excerpt in the link.
    """

    def __init__(self, value: Any, find_rules: Callable[[str], RuleSet] = rule_set) -> None:
        shape = tuple([type(item) for item in value]) if isinstance(value, list) else ()
        if shape not in _SHAPES:
            raise InputError(envelope.DAMAGED)
        self._value = value
        self.rules: str = value[0]
        self.action: str = value[1]
        self.way: int = value[2]
        self.switches: Values = value[3]
        self.character: Values = value[4]
        self.inputs: Values = value[5]
        self.answers = _ungrouped(value[6])
        self.name: str = _NAME.read(value[8]) if any(value[8:9]) else ""
        self.result: Result | None = None
        self.unfinished: Result | None = None
        document = document_in(value)
        self._rule_set = find_rules(self.rules) if document is None else rule_set(document)
        result = self._played(lambda: self._rule_set)
        if result and result.question:
            self.unfinished = result
        # A group's own tables travel with the roll, so no correction can have changed them.
        elif result and ("tables" in (document or {}) or _fingerprint(result) == value[7]):
            whole = document and self._played(lambda: find_rules(self.rules))
            self.result = whole if whole and str(whole) == str(result) else result

    def _played(self, rules: Callable[[], RuleSet]) -> Result | None:
        try:
            call = self._call(rules().restore(self.character, self.switches))
            return call.run(None, self.answers)
        except WoundError:
            return None

    def _call(self, who: Character) -> Call:
        if self.way == ACTION:
            return Call(who, who.rules.action(self.action), self.inputs)
        roller = who.rules.roller(self.action)
        inputs = (roller.former_inputs or {}) | self.inputs
        return roller_call(who, roller, inputs, staged=self.way == STAGED_ROLLER)

    def setting(self) -> list[str]:
        """The character, inputs and switches in words."""
        rules = self._rule_set
        actions = rules.actions if self.way == ACTION else rules.rollers
        inputs = [field for it in actions if it.name == self.action for field in it.fields]
        staged = self.result.call.fields if self.result else ()
        parts = (
            ("Character", self.character, rules.kind.FIELDS),
            ("Inputs", self.inputs, inputs + list(staged) + list(rules.choices)),
            ("Switches", self.switches, rules.switches),
        )
        return [f"{part}: {labelled(values, fields)}." for part, values, fields in parts if values]

    def report(self) -> Report:
        """The result in words, or what is left of it."""
        if self.result:
            return report_of(self.result)
        return Report(RULE_CHANGED, self.setting(), recorded_lines(self.answers))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SharedRoll) and self._value == other._value

    def __hash__(self) -> int:
        return hash(pack(self._value))

    def __repr__(self) -> str:
        return f"<SharedRoll of {self.rules} {self.action}: {self.report().headline!r}>"

    def __str__(self) -> str:
        return "\n".join([str(self.report())] + (self.setting() if self.result else []))


def roll_fragment(result: Result, name: str = "") -> str:
    """The fragment for a finished result, with the `name` of its character if they have one."""
    rules = portable(result.finished().character.rules)
    if rules.document is None:
        return envelope.write(KIND, suspended(result) + ([name] if name else []))
    from woundlib.own.excerpt import excerpt  # Late, since most pages open no document.

    short = excerpt(result)
    document = portable(short.character.rules).document
    return envelope.write(KIND, [rules.key] + suspended(short)[1:] + [name, document])


def document_in(value: Any) -> Values | None:
    """The excerpt of a rule document in a roll's link, if it has one."""
    is_long = isinstance(value, list) and len(value) == len(_SHAPES[-1])
    return value[-1] if is_long and isinstance(value[-1], dict) else None


def resumed(saved: Any, find_rules: Callable[[str], RuleSet] = rule_set) -> Result | None:
    """The unfinished roll that `suspended` wrote, or None if it cannot go on."""
    try:
        return SharedRoll(saved, find_rules).unfinished
    except WoundError:
        return None


def suspended(result: Result) -> list[Any]:
    """A roll so far as plain JSON: its character, inputs and answers."""
    call = result.call
    who, inputs = call.staging or (call.who, {})
    way = STAGED_ROLLER if call.staging else ROLLER if isinstance(call.action, Roller) else ACTION
    # A roller's defaults are only samples and may change, so its inputs are written in full.
    inputs = inputs | call.arguments()
    if way != ACTION:
        given = [field for field in call.action.fields if call.values[field.name] is not None]
        inputs |= {field.name: field.dump(call.values[field.name]) for field in given}
    rules = who.rules
    switches = dump_fields(rules.switches, who.switches)
    dice = _grouped(result.answers)
    value = [rules.key, call.action.name, way, switches, who.dump(), inputs, dice]
    return value + [_fingerprint(result)]


def _fingerprint(result: Result) -> int:
    """Tells when the same faces have come to mean something else. Rewording leaves it alone."""
    outcomes = [[roll.value, roll.needed, roll.passed, roll.row] for roll in result.rolls()]
    return binascii.crc32(pack([result.character.dump(), outcomes])) & 0x3FFF


def _grouped(answers: list[list[Any]]) -> list[list[Any]]:
    groups: list[list[Any]] = []
    for answer in answers:
        if groups and groups[-1][:2] == answer[:2]:
            groups[-1].append(answer[2])
        else:
            groups.append(answer[:])
    return groups


def _ungrouped(groups: list[Any]) -> list[list[Any]]:
    for group in groups:
        if not isinstance(group, list) or [type(item) for item in group[:2]] != [str, int]:
            raise InputError(envelope.DAMAGED)
    return [group[:2] + [value] for group in groups for value in group[2:]]
