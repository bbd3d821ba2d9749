"""What one event meant for one item, in words made from its outcome."""

from woundlib.core.account import Account
from woundlib.core.character import Character
from woundlib.core.compat import Any, Sequence, Values
from woundlib.core.events import Event
from woundlib.core.report import Report, recorded_lines, report_of, told_lines
from woundlib.core.ruleset import RuleSet
from woundlib.core.text import capital, listed, number, spoken
from woundlib.party.events import entry as entries
from woundlib.party.events.entry import Entry
from woundlib.party.play import blow, moves
from woundlib.party.play import step as steps
from woundlib.party.play.facts import account_of
from woundlib.party.state.catalogue import Catalogue
from woundlib.party.state.member import Member
from woundlib.party.state.patches import patched
from woundlib.party.state.roster import DAY_COUNT, PARTY_NAME, SWITCH, switch_of
from woundlib.party.telling.changes import member_changes, switch_differences
from woundlib.plain_hp import PLAIN

_MOST_LINES = 400
_TRIMMED = ["", "The earliest days have been trimmed."]
_AGAIN = "Played again, since what came before it has changed."
_STATUS = {
    entries.WAITING: "Waits for a die or an answer.",
    entries.HELD: "Held back: it clashes with a change that was made on another phone.",
}


class MemberReport(Report):
    """What one event meant for the `member` with that id, or with none for the party.

    `summary` is the headline with any change of HP. `is_struck` says that it no longer counts.
    """

    is_struck = False

    def __init__(self, member: str, name: str, report: Report, summary: str = "") -> None:
        super().__init__(report.headline, report.details, report.lines)
        self.member = member
        self.name = name
        self.summary = summary or report.headline


def member_report(entry: Entry, item: str, catalogue: Catalogue) -> MemberReport | None:
    """A member's report, if the event has any news of them."""
    outcome, part = entry.outcomes[item], entry.part(item)
    facts, hp = outcome.facts, ""
    if outcome.status in _STATUS:
        report: Report | None = _said(_STATUS[outcome.status])
    elif "why" in facts or outcome.status == entries.ASIDE:
        report = _said(f"Set aside. {facts.get('why', '')}".strip())
    elif outcome.before is None and part.get("answers"):
        report = Report("As it was sent.", [], recorded_lines(part["answers"]))
    elif "days" in part and "were" in facts:
        report = _days(entry, part, facts, catalogue)
    else:
        report, hp = _step(entry, item, catalogue)
    if report is None:
        return None
    report.details += [_AGAIN] if "answers" in facts and "told" in facts else []
    told = MemberReport(item, outcome.name, report, f"{hp} {report.headline}".strip())
    told.is_struck = outcome.status == entries.STRUCK
    return told


def roll_line(entry: Entry) -> list[list[str]]:
    """The line for the dice of a blow or of temporary HP, if there were any."""
    roll = entry.event.about.get("roll")
    return told_lines(account_of([[roll], [], False], PLAIN)) if roll else []


def _said(headline: str) -> Report:
    return Report(headline, [], [])


def _step(entry: Entry, item: str, catalogue: Catalogue) -> tuple[Report | None, str]:
    """The report of anything but days, and any change of HP that its headline leaves out."""
    outcome, part = entry.outcomes[item], entry.part(item)
    facts, report, hp = outcome.facts, None, ""
    if "told" in facts:
        account = account_of(
            facts["told"][0][1:], catalogue.find(outcome.rules), died="died" in facts
        )
        report, hp = report_of(account), _hp_left_out(account, catalogue.find(outcome.rules), facts)
        if hp and part["do"] == steps.MOVE:
            report.headline, hp = f"{report.headline} {hp}", ""
    elif "were" in facts:
        report = Report(
            " ".join(_changes(part, facts, catalogue)) or "No change.", [], roll_line(entry)
        )
    elif "left_out" in facts:
        report = _said(f"Left out. {facts['left_out']}".strip())
    elif "no_hp" in facts:
        report = _said(
            f"No HP, as a short rest gives none under {catalogue.find(outcome.rules).name}."
        )
    news = [f"Over: {text}." for text in facts.get("ended", ())]
    news += ["Joins."] * ("joins" in facts) + ["Is removed."] * ("leaves" in facts)
    news += ["The history changes."] * (entry.event.kind == steps.HISTORY)
    spent = [f"Temporary HP {it[0]} → {it[1]}." for it in [facts.get("temp_hp")] if it]
    if part["do"] in (steps.HIT, steps.HEAL):
        half = [["", f"Half of {part['amount']} is {blow.share(part)}."]] if "half" in part else []
        is_as_rolled = max(0, entry.event.about.get("roll", {}).get("value", 0)) == part["amount"]
        lines = (roll_line(entry) if is_as_rolled else []) + half
        is_all_spent = spent and facts["temp_hp"][0] - facts["temp_hp"][1] == blow.share(part)
        if report and (report.lines or report.details or not is_all_spent):
            report.lines = lines + [["", line] for line in spent] + report.lines
            return report, hp
        return Report(" ".join(spent) or "Nothing changes.", [], lines), ""
    if report is None and not (spent or news):
        if part["do"] not in (steps.ACT, steps.ROLLER):
            return None, ""
        return _said("Time passes." if outcome.before else "Nothing changes."), ""
    report = report or _said("")
    report.headline = " ".join([report.headline] + spent + news).strip()
    return report, hp


def _hp_left_out(account: Account, rules: RuleSet, facts: Values) -> str:
    """The change of HP, unless the headline is that change, or has it."""
    told = [event for event in account.events if isinstance(event, Event)]
    changes = [event.facts for event in told if event.kind == "hp"]
    is_headline = told and told[-1].kind == "hp" and told[-1] is account.events[-1]
    if "died" in facts or (is_headline and not account.headlines()):
        return ""
    if "lost" in facts:
        tells_loss = [
            it for it in told if facts["lost"] in (it.facts.get("loss"), it.facts.get("lost"))
        ]
        is_told = tells_loss and (
            rules.wording.words(tells_loss[0]).headline or not account.headlines()
        )
        return "" if is_told else f"Loses {facts['lost']} HP."
    return f"HP {number(changes[0]['before'])} → {number(changes[0]['after'])}." if changes else ""


def _both(part: Values, facts: Values, catalogue: Catalogue) -> list[Member]:
    states = (facts["were"], patched(facts["were"], facts["now"]))
    switches = {facts["were"].get("rules"): part.get("switches")}
    return [Member.restore(state, switches.get, catalogue) for state in states]


def _changes(part: Values, facts: Values, catalogue: Catalogue) -> list[str]:
    return member_changes(*_both(part, facts, catalogue)) if facts["now"] else []


def _days(entry: Entry, part: Values, facts: Values, catalogue: Catalogue) -> Report:
    """How a member began some days, compared with how they end them, and each day's dice."""
    old, new = _both(part, facts, catalogue)
    report, last = _said(""), -1
    # After an early rest, the days that were left began later than the party's.
    first = entry.day() + (part["as_of"][-1] - entry.event.day if "as_of" in part else 0)
    for day in facts.get("told", ()):
        account, last = account_of(day[1:], new.character.rules), day[0]
        label = f"Day {first + last}. " if part["days"] > 1 else ""
        report.lines += [[badge, label + text] for badge, text in told_lines(account)]
        report.headline = " ".join(account.headlines()) or report.headline
        report.details = account.details()
    if len(report.lines) > _MOST_LINES or "trimmed" in facts:
        report.lines[: max(0, len(report.lines) - _MOST_LINES + 1)] = [_TRIMMED]
    if new.character.dead:
        return Report(report.headline, [], report.lines)
    # An earlier day's details may no longer hold.
    details = report.details if last == part["days"] - 1 else []
    stalled = [it.text for it in moves.stalled(new.character, part.get("with", {}))]
    if not (stalled or details) and old.character.hp == new.character.hp < new.character.max_hp:
        details = [_why_no_hp(new.character, report.lines)]
    return Report(
        " ".join(member_changes(old, new)) or "No change.", stalled or details, report.lines
    )


def _why_no_hp(who: Character, lines: Sequence[Sequence[str]]) -> str:
    """What stands between somebody and their HP, as far as a rest's account shows it."""
    conditions = [spoken(name) for name in who.all_conditions()]
    if conditions:
        return f"No HP comes back. Still: {listed(conditions)}."
    return f"No HP comes back. {lines[-1][1]}" if lines else "These rules give no HP for such days."


def setting_report(entry: Entry, item: str, catalogue: Catalogue) -> MemberReport | None:
    """What an event did to the party's name, its day count or a switch."""
    outcome, part = entry.outcomes[item], entry.part(item)
    if outcome.status in _STATUS:
        return MemberReport("", "The party", _said(_STATUS[outcome.status]))
    if part.get("do") != steps.PUT or not outcome.before:
        return None
    was, now = outcome.before.get("value"), part["state"].get("value")
    if item.startswith(SWITCH):
        words = _switched(item, was, now, catalogue)
    else:
        by_item = {
            PARTY_NAME: f"Renamed from {was} to {now}.",
            DAY_COUNT: f"Day {was or 1} → {now or 1}.",
        }
        words = by_item.get(item, "")
    return MemberReport("", "The party", _said(words)) if words else None


def _switched(item: str, was: Any, now: Any, catalogue: Catalogue) -> str:
    key, name = switch_of(item)
    old, new = [{} if value is None else {name: value} for value in (was, now)]
    differences = switch_differences(catalogue.find(key), old, new)
    label, before, after = differences[0] if differences else (capital(spoken(name)), was, now)
    return f"{label}: {before} → {after}."
