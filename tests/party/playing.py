"""Short ways to say things in the party's tests."""


def answer(party, *values):
    for value in values:
        party.answer(value)


def sheet(party, member):
    return party.member(member).character.sheet()


def last_lines(party):
    return [text for report in party.log[-1].reports for _, text in report.lines]
