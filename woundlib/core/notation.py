"""Dice notation as tokens, and as steps in postfix order, which need no recursion to work out.

A token is a number, a (count, sides) of dice, or one of `+-*/()`. Steps have no brackets.
"""

from woundlib.core.compat import Any, Callable, NoReturn, Sequence
from woundlib.core.errors import InputError
from woundlib.core.text import normalised, quoted

MOST_BRACKETS = 10
_LONGEST = 1000
# German, Swedish and Russian write other letters for "d". MicroPython lowers only ASCII.
_SPELLINGS = (("d", "wtкКдД"), ("x", "хХ"), ("*", "×"), ("/", "÷"))
_PRECEDENCE = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2}


def tokens_of(notation: Any) -> list[Any]:
    """The tokens of some typed dice, or an InputError if they are not in a sensible order."""
    if not isinstance(notation, str) or len(notation) > _LONGEST:
        _not_dice(notation)
    text = normalised(notation)
    for usual, others in _SPELLINGS:
        for other in others:
            text = text.replace(other, usual)
    for sign in "+-*x/()":
        text = text.replace(sign, f"\n{sign}\n")
    tokens: list[Any] = []
    shape = ""
    for piece in [part.strip() for part in text.split("\n")]:
        if len(piece) == 1 and piece in "+-*x/()":
            tokens.append("*" if piece == "x" else piece)
            shape += piece
        elif piece:
            tokens.append(_operand(piece, notation))
            shape += "d" if "d" in piece else "n"
    _check_order(shape, notation)
    return tokens


def _operand(piece: str, notation: Any) -> Any:
    count, is_die, sides = piece.partition("d")
    if not is_die:
        return _digits(count, notation)
    size = 100 if sides.strip() == "%" else _digits(sides, notation)
    return _digits(count.strip() or "1", notation), size


def _digits(text: str, notation: Any) -> int:
    text = text.strip()
    if not text or text.strip("0123456789"):
        _not_dice(notation)
    return int(text)


def _check_order(shape: str, notation: Any) -> None:
    """`shape` has a letter for each token: `n` for a number, `d` for dice, or the sign itself."""
    depth, last = 0, "("
    for at, letter in enumerate(shape):
        allowed = "+-*x/)" if last in "nd)" else "nd(+-" if last == "(" else "nd("
        depth += (letter == "(") - (letter == ")")
        may_be_a_slip_for_dice = last in "(+-" and shape[at : at + 3] == "nxn"
        if letter not in allowed or depth < 0 or may_be_a_slip_for_dice:
            _not_dice(notation)
        if depth > MOST_BRACKETS:
            raise InputError(f"a roll's brackets go at most {MOST_BRACKETS} deep.")
        last = letter
    if depth or last not in "nd)":
        _not_dice(notation)


def _not_dice(notation: Any) -> NoReturn:
    raise InputError(f"{quoted(notation)} is not a roll; write it like 2d6+1.")


def steps_of(tokens: Sequence[Any]) -> list[Any]:
    """Tokens in postfix order. A leading sign is applied to 0."""
    steps: list[Any] = []
    waiting: list[str] = []
    last = "("
    for token in tokens:
        if not isinstance(token, str):
            steps.append(token)
        elif token == "(":
            waiting.append(token)
        elif token == ")":
            while waiting[-1] != "(":
                steps.append(waiting.pop())
            waiting.pop()
        else:
            if last == "(":
                steps.append(0)
            while waiting and _PRECEDENCE[waiting[-1]] >= _PRECEDENCE[token]:
                steps.append(waiting.pop())
            waiting.append(token)
        last = token
    return steps + list(reversed(waiting))


def fold(
    steps: Sequence[Any], operand: Callable[[Any], Any], combine: Callable[[Any, str, Any], Any]
) -> Any:
    """Work steps out, with `operand(step)` for each number or dice, from left to right."""
    stack: list[Any] = []
    for step in steps:
        if isinstance(step, str):
            right = stack.pop()
            stack[-1] = combine(stack[-1], step, right)
        else:
            stack.append(operand(step))
    return stack[0]


def arithmetic(left: int, sign: str, right: int) -> int:
    """One step of a sum. Division rounds down."""
    if sign == "+":
        return left + right
    if sign == "-":
        return left - right
    return left * right if sign == "*" else left // right


def combined_bounds(left: tuple[int, int], sign: str, right: tuple[int, int]) -> tuple[int, int]:
    """The lowest and highest result of a step, given those of its two sides."""
    if sign == "/" and right[0] <= 0 <= right[1]:
        raise InputError("a roll must not divide by zero, or by dice that could come to zero.")
    corners = [arithmetic(first, sign, second) for first in left for second in right]
    return min(corners), max(corners)
