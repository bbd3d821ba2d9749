"""The tracker's keys. Material has taken F, S, P and N."""

from site_assets.widgets.ui.html import Html, html

# A key, the tap that it makes on the row in hand, and its label.
_MOVES = (
    ("d", "damage", "Damage"),
    ("h", "healing", "Heal"),
    ("a", "targets", "Several targets"),
    ("g", "foes", "Add foes"),
    ("i", "initiative", "Initiative"),
    ("t", "next_turn", "Next turn"),
    ("r", "round", "Next round"),
    ("u", "undo", "Undo"),
    ("y", "redo", "Redo"),
)
KEYS = {key: do for key, do, _ in _MOVES}
# The keys that go down the list and up it. The arrows do so only from within it.
STEPS = {"j": 1, "k": -1, "arrowdown": 1, "arrowup": -1}


def keys_view() -> Html:
    """Says what each key does."""
    labels = [("J K", "Down, up"), ("Enter", "Card"), ("Esc", "Close")]
    labels += [(key.upper(), label) for key, _, label in _MOVES]
    items = [html("<li><kbd>{}</kbd> {}</li>", key, label) for key, label in labels]
    return html('<ul class="wb-keys" aria-label="Keys">{}</ul>', items)
