"""One amount of damage or healing, typed or rolled once, for any number of targets."""

from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.dice import Dice
from woundlib.core.errors import InputError, RefusedError
from woundlib.core.fields import Notation, Number
from woundlib.core.reading import named, unknown_names
from woundlib.core.result import Call
from woundlib.core.ruleset import Action, RuleSet
from woundlib.party.play.step import HEAL, HIT
from woundlib.party.state.member import Member

DAMAGE = Notation("Damage", hint="7, 7+3 or 2d6+1").but(name="damage")
HEALING = Notation("HP restored", hint="7, 7+3 or 2d6+1").but(name="hp")
TEMPORARY = Notation("Temporary HP").but(name="hp")
AMOUNTS = {HIT: DAMAGE, HEAL: HEALING}


def read_amount(field: Notation, typed: Any) -> Dice:
    """`7`, `7+3` or `2d6+1`."""
    dice: Dice = field.read(typed)
    if not dice.terms:
        Number(field.label, low=0).but(name=field.name).read(dice.modifier)
    return dice


def action_for(kind: str, rules: RuleSet) -> tuple[Action, Values]:
    """The action by which a rule set takes damage or heals, and any arguments that are fixed."""
    name, fixed = (HIT, {}) if kind == HIT else rules.healing
    if rules.actions and name not in [action.name for action in rules.actions]:
        raise RefusedError(f"{rules.name} has no action for that. Edit HP instead.")
    return rules.action(name), fixed


def blow_parts(
    kind: str, targets: Sequence[Member], amount: Any, halved: Sequence[Member], given: Values
) -> tuple[list[tuple[str, Values]], Dice]:
    """Each target's part, and the amount. Everything is checked before any die is rolled.

    A target is given those of the arguments that their rules know.
    """
    _check_targets(targets, halved)
    dice = read_amount(AMOUNTS[kind], amount)
    known = [name for member in targets for name in argument_names(kind, member)]
    faults = unknown_names(given, sorted(set(known)))
    if faults:
        raise InputError(*faults)
    parts, is_doubled, halved_ids = [], False, [member.id for member in halved]
    for member in targets:
        call = _call(kind, member, given, None)
        arguments = {k: v for k, v in call.arguments().items() if k != AMOUNTS[kind].name}
        optional = (("with", arguments), ("half", member.id in halved_ids))
        part = {"do": kind, "amount": dice.modifier} | {k: v for k, v in optional if v}
        parts.append((member.id, part))
        is_doubled = is_doubled or bool(call.values.get(call.action.blow.get("doubled", "")))
    return parts, named("Damage", dice.doubled) if is_doubled and dice.terms else dice


def argument_names(kind: str, member: Member) -> list[str]:
    """What a member's rules may be told of a blow."""
    rules = member.character.rules
    return [field.name for field in action_for(kind, rules)[0].fields + rules.choices]


def share(part: Values) -> int:
    """A target's share: the whole amount, or half of it rounded down."""
    amount: int = part["amount"]
    return amount // 2 if part.get("half") else amount


def absorbed(part: Values, member: Member) -> int:
    """How much of their share temporary HP takes."""
    return max(0, min(member.temp_hp, share(part))) if part["do"] == HIT else 0


def blow_call(part: Values, member: Member) -> Call | None:
    """What a target's rules make of the rest of their share, unless it is too little for them."""
    kind, amount = part["do"], share(part) - absorbed(part, member)
    action, given = action_for(kind, member.character.rules)[0], part.get("with", {})
    if amount < _least(kind, action):
        return None
    if part.get("top") and "top_face" in action.blow:
        given = given | {action.blow["top_face"]: True}
    return _call(kind, member, given, amount)


def _call(kind: str, member: Member, given: Values, amount: int | None) -> Call:
    action, fixed = action_for(kind, member.character.rules)
    names = argument_names(kind, member)
    arguments = fixed | {name: value for name, value in given.items() if name in names}
    arguments[AMOUNTS[kind].name] = _least(kind, action) if amount is None else amount
    return Call(member.character, action, arguments)


def _least(kind: str, action: Action) -> int:
    """The smallest amount that an action takes."""
    amounts = [field for field in action.fields if field.name == AMOUNTS[kind].name]
    return max([0] + [field.low for field in amounts if isinstance(field, Number)])


def _check_targets(targets: Sequence[Member], halved: Sequence[Member]) -> None:
    if not targets:
        raise InputError("Choose at least one target.")
    ids = [member.id for member in targets]
    for member in halved:
        if member.id not in ids:
            raise InputError(f"{member.name} is to take half, and is not a target.")
    for member in targets:
        if member.character.dead:
            raise RefusedError(f"{member.name} is dead.")
