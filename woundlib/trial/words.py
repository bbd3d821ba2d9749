"""A trial's figures and assumptions in words, for the page and the terminal alike."""

from woundlib.core.compat import Sequence
from woundlib.core.text import capital, counted, listed
from woundlib.odds.fates import FATES
from woundlib.trial.combatant import MOST_DAYS, NIGHTLY_HP, Combatant
from woundlib.trial.lineup import Lineup
from woundlib.trial.tally import Tally

SUMMARY_HEAD = ("rules", "a death", "a maiming", "a wipe", "to heal")


def days(tally: Tally) -> str:
    """The usual time to heal, or "" while none is known."""
    usual = tally.usual_days()
    if usual is None:
        return ""
    return "over a year" if usual > MOST_DAYS else counted(usual, "day")


def headline(tally: Tally) -> str:
    """The one sentence that answers the question."""
    dead, maimed, wipe = summary(tally)[1:4]
    fights = len(tally.after_fight)
    lead = f"over {fights} fights, " if fights > 1 else ""
    text = f"{lead}someone dies {dead} of the time, someone is maimed {maimed}, and the whole party"
    text += f" goes down {wipe}"
    if days(tally):
        text += f"; when anyone is laid up, it takes about {days(tally)} until all are fit"
    return capital(text.replace("about over", "over")) + "."


def method(tally: Tally) -> str:
    """That this is a simulation, and how far it may be out."""
    tenths = int(1000 * tally.margin() + 0.5)
    points = f"{tenths // 10}.{tenths % 10}" if tenths < 25 else str((tenths + 5) // 10)
    runs = f"{tally.runs:,} run" + ("" if tally.runs == 1 else "s")
    return f"A simulation of {runs}, with a margin of ±{points} points."


def summary(tally: Tally) -> tuple[str, ...]:
    """A row under `SUMMARY_HEAD`."""
    if not tally.runs:
        return (tally.label, "…", "…", "…", "…")
    shares = [str(tally.share(n)) for n in (tally.any_dead, tally.any_maimed, tally.wipes)]
    return tuple([tally.label] + shares + [days(tally) or ("…" if tally.any_laid_up else "none")])


def member_lines(tally: Tally) -> list[str]:
    """Each member's name, and their share of each fate from the worst down."""
    worst_first = tuple(reversed(FATES))
    return [
        _line([name] + [str(tally.share(counts[fate])) for fate in worst_first], worst_first)
        for name, counts in zip(tally.names, tally.members)
    ]


def sides(lineup: Lineup) -> str:
    """`Ox and Brin against 5 × orc, under GROT`."""
    foes = [f"{foe.count} × {foe.name}" if foe.count > 1 else foe.name for foe in lineup.foes]
    party = listed([fighter.name for fighter in lineup.party])
    return f"{party} against {listed(foes)}, under {rule_names(lineup)}"


def rule_names(lineup: Lineup) -> str:
    """The rules that the party plays."""
    names = [fighter.who.rules.name for fighter in lineup.party]
    return listed([name for at, name in enumerate(names) if name not in names[:at]])


def whole(tally: Tally) -> str:
    """How many are still whole after each fight."""
    each = ", ".join([f"{count:.1f}" for count in tally.whole()])
    return f"Still whole after each fight, of {len(tally.names)}, on average: {each}."


def assumed(lineup: Lineup, parties: Sequence[Sequence[Combatant]], followed: int) -> list[str]:
    """The assumptions of every trial, and then those of each rule set that was played."""
    said = [
        "There are no tactics, spells or morale. A coin decides which side goes first each round.",
        "Each foe attacks someone standing, picked at random. The party fells one foe at a time.",
        "Whoever is down stops fighting and is left alone, but goes on bleeding or dying.",
        (
            f"A fight ends when one side is down, or after {counted(lineup.rounds, 'round')}. "
            "First aid comes then, even after a wipe, unless the rules below say otherwise."
        ),
        "One attack in 20 is a natural 20, or a critical, where the rules make anything of that."
        if lineup.criticals
        else "No attack is a natural 20 or a critical.",
        (
            f"The time to heal is the median of up to {followed} runs, under good care. "
            "A wound that maims or kills during that time is not counted."
        ),
        f"Where the rules give no HP for a night, it gives {NIGHTLY_HP}.",
    ]
    if lineup.fights > 1:
        said.append("The same foes come fresh to each fight. A wipe ends the series.")
    if len(parties) > 1:
        said.append("Under other rules, characters keep HP, level and scores, and have no wounds.")
    by_rules: dict[str, list[str]] = {}
    names = []
    for member in [member for party in parties for member in party]:
        name, risks = member.rules.name, member.risks
        if name not in by_rules:
            names.append(name)
            by_rules[name] = [risks.combat.words, risks.aftermath.words if risks.aftermath else ""]
        by_rules[name] += [it for it in member.ask.policy.assumed if it not in by_rules[name]]
    return said + [f"{name}: " + " ".join([it for it in by_rules[name] if it]) for name in names]


def figures(tallies: Sequence[Tally]) -> list[str]:
    """The figures as lines of plain text."""
    tally = tallies[0]
    lines = [headline(tally), method(tally), ""]
    lines += member_lines(tally)
    if len(tally.after_fight) > 1:
        lines += ["", whole(tally)]
    if len(tallies) > 1:
        lines += [""] + [_line(summary(each), SUMMARY_HEAD[1:]) for each in tallies]
    return lines


def _line(row: Sequence[str], head: Sequence[str]) -> str:
    return f"{row[0]}: " + ", ".join([f"{name} {cell}" for name, cell in zip(head, row[1:])])
