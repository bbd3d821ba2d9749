"""What a person does on the party page, whether it is in a browser or on a stand-in."""

from woundlib.party import Shelf


class TrackerSteps:
    """A subclass has `tap`, `fill`, `stored` and `wait_for_skip`."""

    def saved_parties(self):
        return Shelf(self.stored()).parties

    def saved(self, name):
        """The saved character of that name."""
        members = [member for party in self.saved_parties() for member in party.members]
        (who,) = [member.character for member in members if member.name == name]
        return who

    def add(self, name, rules, **fields):
        self.tap("Add character")
        self.fill(name=name, rules=rules, **fields)
        self.tap("Add to the party")

    def hit(self, name, damage, **fields):
        self.tap(f"Take damage: {name}")
        self.fill(damage=damage, **fields)
        self.tap("Apply")

    def skip(self, count, unit="Weeks"):
        """Start a skip, and wait until it ends or stops for the table."""
        self.tap("Rest")
        self.fill(**{unit.lower(): count})
        self.tap(unit)
        self.wait_for_skip()
