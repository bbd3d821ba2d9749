"""The parts of a draft that surround its tables, as the overview and the panels list them."""

from site_assets.widgets.editor import listing
from site_assets.widgets.editor.parts import path_text, titles_of
from site_assets.widgets.ui import forms
from site_assets.widgets.ui.html import Html, button, buttons, html, own_words
from woundlib.core.compat import Any, Values
from woundlib.own.format import steps
from woundlib.own.format.keys import key_of
from woundlib.own.format.procedure import is_in_use
from woundlib.own.format.walking import effects_in
from woundlib.own.format.words import check_words
from woundlib.own.starters.games import GAMES, game_of

HEADINGS = {"trigger": "When to roll", "hp": "What 0 HP means", "rests": "What rest gives back"}
_PLACES = ("Head", "Torso", "Left arm", "Right arm", "Left leg", "Right leg")


def game_question(state: Values) -> Html | None:
    """One tap gives a table a game's procedure. A procedure of the group's own is left alone."""
    chosen = game_of(state)
    markup = (
        '<button type="button" class="wb-button" id="own-game-{}" data-do="game" data-value="{}" '
        'aria-pressed="{}">{}</button>'
    )
    choices = [
        html(markup, game, game, "true" if game == chosen else "false", name)
        for game, name in GAMES
    ]
    question = '<fieldset class="wb-games"><legend>Which game is it for?</legend>{}</fieldset>'
    return html(question, buttons(choices)) if chosen else None


def summary(state: Values, part: str) -> str:
    """What `trigger`, `hp` or `rests` comes to."""
    if part == "trigger":
        return steps.trigger_words(state["trigger"])
    return steps.hp_words(state) if part == "hp" else steps.rest_words(state)


def settings(state: Values) -> list[Html]:
    """An item for each part that is in use."""
    used = [part for part in ("trigger", "hp", "rests") if state[part] or part == "trigger"]
    items = [setting([part], HEADINGS[part], summary(state, part)) for part in used]
    return items + [
        setting(["scores", at], score["name"], steps.score_words(score))
        for at, score in enumerate(state["scores"])
    ]


def setting(path: list[Any], label: str, value: str) -> Html:
    """An item that opens a part."""
    content = html("<strong>{}</strong> <span>{}</span>", label, own_words(value))
    return html("<li>{}</li>", listing.opener(path, content))


def unused(state: Values) -> Html:
    """Buttons for the parts that are not in use, folded away."""
    parts = [button(HEADINGS[part], "open", part) for part in ("hp", "rests") if not state[part]]
    score = button("A score that can kill", "add_score")
    return forms.fold("Add a rule", buttons(parts, score), "wb-adding")


def within(path: list[Any], part: Values) -> list[Html]:
    """The checks and the location of the trigger, of `hp` or of an effect."""
    if path == ["trigger"]:
        return [_check(path, "check", part, "Add a check first"), _location(part)]
    if path == ["hp"]:
        labels = (("check", "Add a save"), ("aid", "Add a check for first aid"))
        return [
            _check(path, key, part, label) for key, label in labels if is_in_use("hp", key, part)
        ]
    label = "Give it a target" if part["kind"] == "save" else "Add a check"
    return [_check(path, "check", part, label)]


def _check(path: list[Any], key: str, holder: Values, label: str) -> Html:
    if key not in holder:
        return buttons(button(label, "add_check", path_text(path + [key])))
    title = "First aid" if key == "aid" else "Check"
    item = setting(path + [key], title, check_words(holder[key], holder.get("name", "Save")))
    return html('<ul class="wb-parts">{}</ul>', item)


def _location(trigger: Values) -> Html:
    if "location" in trigger:
        return buttons(button("Stop rolling for where", "locate", style="wb-quiet"))
    return buttons(button("Add a d6 for where", "add_location"))


def new_check(path: list[Any], holder: Values) -> Values:
    """What the button for a check makes."""
    if path[-1] == "aid" or holder.get("kind") == "treatment":
        return {"name": "Medicine check", "target": 10}
    return {"target": 10}


def new_location(tables: list[Values], title: str) -> list[Values]:
    """The tables, with one for where a wound is unless they have it already."""
    rows = [{"low": face, "high": face, "name": name} for face, name in enumerate(_PLACES, 1)]
    is_there = title in titles_of(tables)
    return tables if is_there else tables + [{"title": title, "dice": "1d6", "rows": rows}]


def new_score(state: Values) -> Values:
    """A score that kills at 0: the first that the draft mentions and has not yet listed."""
    effects = [effect for table in state["tables"] for effect in effects_in(table)]
    holders = [state["hp"], state["hp"].get("check", {}), state["trigger"].get("check", {})]
    names = [it["score"] for it in holders + effects if "score" in it]
    names += ["CON", "STR"] + [f"Score {len(state['scores']) + n}" for n in (1, 2, 3)]
    taken = [key_of(score["name"]) for score in state["scores"]]
    free = [name for name in names if key_of(name) not in taken and "hp" not in key_of(name)]
    return {"name": (free or ["Score"])[0], "fatal_at": 0}
