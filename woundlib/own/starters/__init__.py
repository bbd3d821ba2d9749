"""Three small documents to play as they are, or to edit."""

from woundlib.core.compat import Any, Values
from woundlib.own.format.heading import with_format


def starters() -> dict[str, Values]:
    """A fresh copy of each starter's document: `lingering`, `dismemberment` and `scars`."""
    made = {"lingering": _lingering(), "dismemberment": _dismemberment(), "scars": _scars()}
    credit = {"author": "Woundbook", "licence": "MIT"}
    return {key: with_format(credit | body) for key, body in made.items()}


def _row(low: int | None, high: int | None, name: str, text: str, *effects: Values) -> Values:
    return {"low": low, "high": high, "name": name, "text": text, "effects": list(effects)}


def _timed(kind: str, after: Any, unit: str) -> Values:
    return {"kind": kind, "after": after, "unit": unit}


def _penalty(amount: int, to: str) -> Values:
    return {"kind": "penalty", "amount": amount, "to": to}


def _condition(name: str, after: Any = None, unit: str | None = None) -> Values:
    return {"kind": "condition", "name": name, "after": after, "unit": unit}


def _lingering() -> Values:
    knee = _row(
        6,
        8,
        "Wrenched knee",
        "Your speed is 10 feet lower. Heals in 1d4+1 days.",
        _penalty(-10, "speed"),
        _timed("heals", "1d4+1", "days"),
    )
    knee["worse"] = {
        "name": "Ruined knee",
        "text": "Your speed is 5 feet lower, for good.",
        "effects": [_penalty(-5, "speed"), {"kind": "lasting"}],
    }
    fever = [_condition("poisoned"), _timed("heals", "1d6+1", "days")]
    rows = [
        _row(
            1,
            2,
            "Ringing skull",
            "−2 to concentration and Perception. Heals in 1 day.",
            _penalty(-2, "concentration"),
            _penalty(-2, "Perception"),
            _timed("heals", 1, "days"),
        ),
        _row(
            3,
            5,
            "Black and blue",
            "−1 to Athletics. Heals in 1d4 days.",
            _penalty(-1, "Athletics"),
            _timed("heals", "1d4", "days"),
        ),
        knee,
        _row(
            9,
            10,
            "Fouled cut",
            "Make a DC 13 CON save. On a failure you are poisoned for 1d6+1 days; on a success it "
            "closes in 1 day.",
            {
                "kind": "save",
                "name": "DC 13 CON save",
                "fail": fever,
                "pass": [_timed("heals", 1, "days")],
            },
        ),
        _row(
            11,
            11,
            "Snapped collarbone",
            "−2 to attacks. Heals in 1d3+1 weeks.",
            _penalty(-2, "attacks"),
            _timed("heals", "1d3+1", "weeks"),
        ),
        _row(
            12,
            12,
            "Never quite the same",
            "Roll on Keepsakes.",
            {"kind": "table", "table": "Keepsakes", "words": "Roll on Keepsakes."},
        ),
    ]
    lasting = {"kind": "lasting"}
    keepsakes = [
        _row(1, 2, "White streak", "A lock of your hair never takes colour again.", lasting),
        _row(
            3,
            3,
            "Gravel voice",
            "−1 to Performance and +1 to Intimidation, for good.",
            _penalty(-1, "Performance"),
            _penalty(1, "Intimidation"),
            lasting,
        ),
        _row(
            4,
            4,
            "Trembling hand",
            "Lose 1 DEX, for good.",
            {"kind": "score", "score": "DEX", "amount": 1},
            lasting,
        ),
    ]
    return {
        "name": "Lingering injuries, for fifth edition",
        "trigger": {"stop_at_zero": True},
        "tables": [
            {"title": "What lingers", "dice": "1d12", "rows": rows},
            {"title": "Keepsakes", "dice": "1d4", "rows": keepsakes},
        ],
    }


def _dismemberment() -> Values:
    limbs = [
        _row(face, face, name, "")
        for face, name in enumerate(("Left arm", "Right arm", "Left leg", "Right leg"), 1)
    ]
    which = {"kind": "table", "dice": "1d4", "rows": limbs}
    rows = [
        _row(
            None,
            4,
            "Seeing stars",
            "Dazed for 1 round.",
            _condition("dazed", 1, "rounds"),
        ),
        _row(
            5,
            7,
            "Laid out",
            "Unconscious for 1d3 turns.",
            _condition("unconscious", "1d3", "turns"),
        ),
        _row(
            8,
            9,
            "Long gash",
            "Bleed 1 HP a round until it is bound. Heals in 1 week.",
            {"kind": "bleeding", "amount": 1},
            _timed("heals", 1, "weeks"),
        ),
        _row(
            10,
            11,
            "Splintered bone",
            "Roll 1d4 for the limb. −2 to hit. Heals in 1d4+2 weeks.",
            which,
            _penalty(-2, "hit"),
            _timed("heals", "1d4+2", "weeks"),
        ),
        _row(
            12,
            13,
            "Hewn off",
            "Roll 1d4 for the limb, which is gone for good. Die in 1d4+1 rounds without first aid.",
            which,
            {"kind": "lasting"},
            _timed("countdown", "1d4+1", "rounds"),
        ),
        _row(
            14,
            15,
            "Run through",
            "Save against death, or die. Survivors heal in 2 months.",
            {
                "kind": "save",
                "name": "Save against death",
                "fail": [{"kind": "death"}],
                "pass": [_timed("heals", 2, "months")],
            },
        ),
        _row(16, None, "Past all help", "You die where you fall.", {"kind": "death"}),
    ]
    return {
        "name": "Death and dismemberment, for B/X",
        "trigger": {"when": "past_zero", "per_wound": 1, "stop_at_zero": True},
        "tables": [{"title": "Beyond the last hit point", "dice": "2d6", "rows": rows}],
    }


def _scars() -> Values:
    lasting = {"kind": "lasting"}

    def hardier(amount: Any) -> Values:
        return {"kind": "score", "score": "Maximum HP", "amount": amount, "gain": True}

    rows = [
        _row(None, 2, "Chipped tooth", "You whistle a little when you talk.", lasting),
        _row(
            3,
            4,
            "Hard lesson",
            "Shaken for 1 hour. Gain 1 maximum HP.",
            _condition("shaken", 1, "hours"),
            hardier(1),
        ),
        _row(
            5,
            6,
            "Stitched side",
            "Weary until it heals in 1d6 days. Gain 1d2 maximum HP.",
            _condition("weary"),
            _timed("heals", "1d6", "days"),
            hardier("1d2"),
        ),
        _row(
            7,
            9,
            "Weather bone",
            "It aches before rain, for good. Lose 1d3 STR.",
            lasting,
            {"kind": "score", "score": "STR", "amount": "1d3"},
        ),
        _row(
            10,
            None,
            "A finger from the heart",
            "Die in 2 turns without first aid. Heals in 3 weeks, and the mark stays.",
            _timed("countdown", 2, "turns"),
            _timed("heals", 3, "weeks"),
            lasting,
        ),
    ]
    return {
        "name": "Scars, looked up by damage",
        "trigger": {"stop_at_zero": True},
        "tables": [{"title": "Scars", "rows": rows}],
    }
