"""A question that waits for its answer, and the ways to change a roll once it is made."""

from site_assets.widgets.page.host import Tap
from site_assets.widgets.results.result_view import lines_view
from site_assets.widgets.ui.forms import control, fold
from site_assets.widgets.ui.html import Html, button, buttons, html
from woundlib.core.compat import Any, Sequence
from woundlib.core.fields import REQUIRED, Flag, Number, Option
from woundlib.core.question import Question
from woundlib.core.report import told_lines
from woundlib.core.result import Result
from woundlib.core.text import capital

# The taps that these views make, and that `act_on` takes.
TAPS = ("answer", "back", "cancel", "replace")
_MOST_FACE_BUTTONS = 20


def act_on(tap: Tap, asker: Any, *whose: str) -> None:
    """Pass one of `TAPS` to whoever is rolling: a `Party`, or a roller's `Rolling`.

    A party may have several questions waiting, and is told `whose` it is.
    """
    if tap.do == "answer":
        asker.answer(_answer_of(tap), *whose)
    elif tap.do == "back":
        asker.take_back(*whose)
    elif tap.do == "cancel":
        asker.cancel(*whose)
    else:
        position, row = _replacement_of(tap)
        asker.replace_roll(position, row, *whose)


def question_view(
    id_: str,
    result: Result,
    more: Sequence[Any] = (),
    *,
    can_go_back: bool = False,
    cancel: str = "Cancel",
) -> Html:
    """What has happened so far, and the question. Focus belongs on `{id_}-question`."""
    question = result.question
    assert question
    title, line = result.prompt()
    back = button("Back", "back", style="wb-quiet") if can_go_back else None
    return html(
        '<form class="wb-question">{}'
        '<div role="group" id="{}-question" tabindex="-1" aria-labelledby="{}-asks">'
        '<p id="{}-asks"><strong>{}</strong> {}</p>{}{}</div>{}</form>',
        lines_view(told_lines(result)[-3:], result),
        id_,
        id_,
        id_,
        title,
        line,
        _faces_so_far(result),
        _answers(id_, question),
        buttons(back, list(more), button(cancel, "cancel", style="wb-quiet")),
    )


def _faces_so_far(result: Result) -> Html | None:
    """The faces already given for the roll that is being asked for, which has no line yet."""
    roll = result.question.roll if result.question else None
    faces = [str(face) for _, _, face in result.answers[roll.start :]] if roll else []
    return html('<p class="wb-so-far">So far: <b>{}</b></p>', ", ".join(faces)) if faces else None


def _answers(id_: str, question: Question) -> Html:
    field = question.field
    if isinstance(field, Flag):
        return buttons(button("Yes", "answer", "yes"), button("No", "answer", "no"))
    if isinstance(field, Option):
        return buttons([button(field.show(key), "answer", key) for key in field.options])
    verdicts = buttons([button(capital(word), "answer", word) for word in question.verdicts])
    if field is None and question.sides <= _MOST_FACE_BUTTONS:
        faces = [button(face, "answer", face) for face in range(1, question.sides + 1)]
        return html('{}<div class="wb-faces">{}</div>', verdicts, faces)
    field = field or Number(f"The d{question.sides} shows", low=0)
    return html(
        '{}<div class="wb-fields wb-entry">{}{}</div>',
        verdicts,
        control(id_, field.but(name="answer", default=REQUIRED, hint=""), None),
        button("Enter", "answer", style="wb-primary"),
    )


def _answer_of(tap: Tap) -> Any:
    """The answer that was tapped, or else typed."""
    return tap.value or tap.form.get("answer", "")


def replace_view(result: Result) -> Html | None:
    """Lets the GM put a roll on another row. It taps `replace` with "position row"."""
    folds = []
    for position, roll in enumerate(result.replaceable()):
        assert roll.table
        rows = [row for row in roll.table.rows if row.key != roll.row]
        options = [button(row.name, "replace", f"{position} {row.key}") for row in rows]
        again = button("Roll it again", "replace", f"{position} ")
        title = f"Change the {roll.table.subject()} ({roll.table[roll.row].name})"
        folds.append(fold(title, buttons(options, again), "wb-change"))
    return html("{}", folds) if folds else None


def _replacement_of(tap: Tap) -> tuple[int, str | None]:
    """Which replaceable roll was tapped, and the row for it or None to roll again."""
    position, _, row = tap.value.partition(" ")
    return int(position), row or None


def defaults_view(result: Result) -> Html:
    """Each choice that the roll took unasked. Its buttons tap `choose` with "name value"."""
    folds = []
    for field, value in result.assumed:
        if isinstance(field, Flag):
            labels = [("yes", "Yes"), ("no", "No")]
            shown = "Yes" if value else "No"
        elif isinstance(field, Option):
            labels = [(str(key), field.show(key)) for key in field.options]
            shown = field.show(value)
        else:
            continue
        others = [button(it, "choose", f"{field.name} {key}") for key, it in labels if it != shown]
        label = field.label if field.label.endswith("?") else field.label + ":"
        title = html("<span>{} <b>{}</b></span>", label, shown)
        folds.append(fold(title, buttons(others), "wb-change"))
    return html("{}", folds)
