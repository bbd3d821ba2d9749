"""Brings the half-finished event in a save of format 1 or 2 up to format 3.

Such a save has the characters that its finished steps came to, and not their dice. So those are put
in place by an event of their own, and the task goes on from there.
"""

from woundlib.core.compat import Any, Values
from woundlib.party.events.event import Draft
from woundlib.party.play import step as steps
from woundlib.party.play import throws
from woundlib.party.state.history import HEALED, REVIVED
from woundlib.party.state.roster import DAY_COUNT, Roster

_THROWS = ("amount", "throw")


def finished_steps(old: Values, roster: Roster) -> Draft:
    """The event that puts in place what the task had done. It may have no parts."""
    parts = []
    for id_ in sorted(old.get("characters", {})):
        state = roster.by_id[id_].saved()
        lines = state.get("history", [])[: -old.get("retracted", 0) or None]
        for days, kind, title in (
            old.get("happenings", {}).get(id_, ()) if not state.get("foe") else ()
        ):
            cause = "" if kind in (HEALED, REVIVED) else old.get("cause", "")
            lines.append([lines[-1][0] + 1 if lines else 1, roster.day + days, kind, title, cause])
        state = state | {"character": old["characters"][id_], "history": lines, "ids": []}
        parts.append((id_, {"do": steps.PUT, "state": state}))
    return Draft("so_far", parts, {"title": f"{old['title']}, so far"})


def upgraded_task(old: Values, roster: Roster) -> Values:
    """The task as `Task.restore` reads it."""
    listed, blow, days = old["steps"], old.get("blow"), old.get("days", 0)
    rounds, in_hand = divmod(old.get("done", 0), len(listed))
    move = "day" if days else old.get("move", "")
    parts, dice = [], []
    answers: list[list[Any]] = []
    for at, (id_, action, arguments, way) in enumerate(listed):
        done = rounds + (at < in_hand)
        if way in _THROWS:
            total = old.get("totals", {}).get(id_) if done else arguments.get("dice")
            dice += [] if total is None else [[id_, _purpose(arguments["kind"]), str(total)]]
            parts += [(id_, {"do": steps.SET, "fields": {}})] * (arguments["kind"] == "temp_hp")
        else:
            part = _part(id_, action, arguments, way, blow, move) | ({"days": days} if days else {})
            parts.append((id_, part | {"done": done} if done else part))
        if at == in_hand:
            before = len(dice) + len([it for _, it in parts if it["do"] != steps.SET]) - 1
            answers = [[]] * before + [old.get("answers", []) + old.get("spare", [])]
    parts += [(DAY_COUNT, {"do": steps.MOVE, "move": move, "days": days})] * bool(days)
    fight = roster.fight.next_round() if move == "round" else roster.fight.over() if days else None
    is_initiative = dice and dice[0][1] == throws.INITIATIVE
    task = {
        "kind": "initiative" if is_initiative else parts[0][1]["do"],
        "parts": [list(pair) for pair in parts],
        "about": {"title": old["title"]} if not days else {"move": move},
        "fight": roster.fight.dump() if is_initiative else fight and fight.dump(),
        "dice": dice,
        "answers": answers,
        "done": rounds * len(listed) + max(0, len(answers) - 1),
    }
    return task | {name: old[name] for name in ("cause", "real_dice", "asking") if name in old}


def _purpose(kind: str) -> str:
    purposes = {steps.HIT: throws.DAMAGE, steps.HEAL: throws.HEALING, "temp_hp": throws.TEMPORARY}
    return purposes.get(kind, throws.INITIATIVE)


def _part(id_: str, action: str, arguments: Values, way: str, blow: Any, move: str) -> Values:
    if move:
        return {"do": steps.MOVE, "move": move, "with": arguments}
    if not blow:
        return {"do": steps.ACT if way == "action" else way, "action": action, "with": arguments}
    given = {name: value for name, value in arguments.items() if name not in ("damage", "hp")}
    flags = (("half", id_ in blow["halved"]), ("top", blow.get("top_face")))
    part = {"do": blow["kind"], "amount": blow["amount"], "with": given}
    return part | {name: True for name, is_set in flags if is_set}
