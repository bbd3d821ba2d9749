"""Runs on CPython and on MicroPython: whole evenings at a live table, calm and with every fault."""

from tests.live.evening import START, World, public
from woundlib import WoundError
from woundlib.live import WATCHER
from woundlib.live.holdings import beyond, holdings_of
from woundlib.party.state.roster import is_setting

NAMES = ("Ox", "Brin", "Zed", "Wyn")
JUNK = (None, "", "hello", "wb3 x 1 1 1 j {", "wb3 x 1 1 2 z AAAA", "wb2 x 1 1 1 j {}")


def finish_tasks(world, party, member=""):
    while party.task_of(member):
        task = party.task_of(member)
        question, whose = task.question, task.members()[0]
        try:
            if question and question.field:
                options = getattr(question.field, "options", None)
                party.answer(world.pick(options) if options else 1, whose)
            elif question:
                party.answer(world.dice(question.sides), whose)
            else:
                party.carry_on(whose)
        except WoundError:
            party.cancel(whose)


def sturdy(party):
    party.add("Ox", "tolerance", con=16, base_fort=5, max_hp=60, level=6)
    party.add("Brin", "discrete", con=14, max_hp=60)
    party.add("Zed", "grot", hit_dice=6, die=10, max_hp=60, con=12)
    party.add("Wyn", "plain", max_hp=60)


class Evening(World):
    """Three hours on one Wi-Fi: a GM and four players, and three fights of 25 minutes each.

    The fights have nine tenths of the events. A change is late until every phone shows it.
    """

    def __init__(self, seed, events):
        self.in_flight, self.latest = [], 0
        super().__init__(seed, sturdy)
        self.players = [self.join(name) for name in NAMES]
        for hour in range(3):
            self.spread(events // 30, hour * 3600 + 900, self.small_change)
            self.do(self.gm, lambda party: party.add_foes("3 orcs, 25 hp"))
            self.do(self.gm, lambda party: party.roll_initiative())
            self.spread(events * 3 // 10 - 3, hour * 3600 + 2400, self.fight_on)
            self.do(self.gm, lambda party: party.end_fight())
        self.spread(events - 3 * (events // 30 + events * 3 // 10), 3 * 3600, self.small_change)
        self.run(120)
        self.must_agree()
        assert not self.in_flight

    def spread(self, count, until, tap):
        """Taps at random moments."""
        began, length = self.now, START + until - self.now
        for at in sorted([self.dice(1000) * 1000 + self.dice(1000) for _ in range(count)]):
            self.run(max(0, began + length * at / 1_001_000 - self.now))
            tap()
        self.run(max(0, began + length - self.now))

    def small_change(self):
        phone, note = self.pick(self.players), f"Has {self.dice(1000)} gold"
        self.do(phone, lambda party: party.set(phone.session.member, note=note))

    def fight_on(self):
        """Half the events pass a turn. The rest are a foe's blow, a player's blow or a potion."""
        party, amount = self.gm.party, self.dice(5)
        foes = [it for it in party.members if it.foe and not it.is_out()]
        mine = [it for it in self.players if it.session.member == party.fight.turn]
        if self.dice(2) == 1:
            if mine and mine[0].session.can_end_turn:
                self.do(mine[0], lambda _: mine[0].session.end_turn())
            else:
                self.do(self.gm, lambda party: party.next_turn())
        elif not mine:
            self.do(
                self.gm, lambda party: party.hit(self.pick(self.players).session.member, amount)
            )
        elif foes and self.dice(3) > 1:
            self.do(self.gm, lambda party: party.hit(self.pick(foes).id, amount))
        else:
            self.do(mine[0], lambda party: party.heal(mine[0].session.member, amount + 4))

    def do(self, phone, change):
        phone.tap(lambda party: (change(party), finish_tasks(self, party)))
        phone.status()
        state = phone.session._memory.state
        shown = holdings_of(phone.party.timeline), state["view"][0], list(state["ending"])
        self.in_flight += [(self.now, other, shown) for other in self.phones if other is not phone]
        for other in self.phones:
            self.on_receipt(other)

    def on_receipt(self, phone):
        for flight in [it for it in self.in_flight if it[1] is phone]:
            (events, view, ending), state = flight[2], phone.session._memory.state
            has_end = not ending or state["ends"].get(ending[1], 0) >= ending[0]
            has_view = state["view"][0] >= view and (has_end or state["view"][0] > view)
            if has_view and not beyond(events, holdings_of(phone.party.timeline)):
                self.latest = max(self.latest, self.now - flight[0])
                self.in_flight.remove(flight)


def calm(seed, events):
    """How many messages were sent and refused, and how many seconds the latest change took."""
    evening = Evening(seed, events)
    return [len(evening.relay.posted), evening.relay.refusals, evening.latest]


class Storm(World):
    """Phones in three homes play at random, through every fault that a table must outlast."""

    repeats, late, lost_replies = 15, 15, 25

    def __init__(self, seed, phones):
        super().__init__(seed, sturdy, daily=0)
        for at in range(phones - 2):
            self.join(NAMES[at % 4], real_dice=at == 1, address=f"home {at % 3}")
        self.screen = self.join(role=WATCHER)
        self.second_tab(self.phones[1])
        # Each event made for a character, as its id and theirs, and how many taps made one.
        self.made, self.events = set(), 0

    def play(self, events):
        goal = self.events + events
        while self.events < goal:
            self.run(self.dice(60) / 10)
            if self.happens(12):
                self.fault()
            phone = self.gm if self.happens(3) else self.pick(self.phones)
            if phone is not self.screen:
                phone.tap(lambda party: self.change(phone, party))  # noqa: B023

    def fault(self):
        phone, roll = self.pick(self.phones), self.dice(20)
        if roll <= 4:
            phone.go_offline()
        elif roll <= 7:
            phone.reload()
        elif roll <= 10:
            self.post("elsewhere", self.pick(JUNK))
        elif roll == 11:
            self.stop_relay()
        elif roll == 12:
            self.relay.is_refusing = True
        elif roll == 13:
            self.relay.kept = []
        else:
            self.mend()

    def mend(self):
        self.relay.is_up, self.relay.is_refusing = True, False
        for phone in [it for it in self.phones if not it.is_online]:
            phone.go_online()

    def change(self, phone, party):
        who = self.pick([it for it in party.members if not it.foe])
        id_, before = who.id, party.timeline
        entry = self.pick(party.log[-6:])
        choices = [
            lambda: party.hit(id_, self.dice(12), cause=self.pick(["", "Orc", "Wolf"])),
            lambda: party.heal(id_, self.dice(12)),
        ] * 5 + [
            lambda: party.edit(id_, "revive" if who.character.dead else "close_wound", **wound),
            lambda: party.set(id_, note=f"Note {self.dice(3)}"),
            lambda: party.give_temp_hp(id_, self.dice(4)),
            lambda: party.add_ailment(id_, "Dazed", rounds=self.dice(2)),
            lambda: party.add("Rat", "plain", max_hp=90) if len(party.members) < 7 else None,
            lambda: party.reorder(id_, self.dice(4) - 1),
            lambda: party.correct(entry.id, amount=self.dice(9)),
            lambda: party.strike(entry.id),
            party.undo,
            party.redo,
        ]
        wound = {} if who.character.dead else {"wound": 0}
        if phone is self.gm:
            choices += [party.next_turn] * 6 + [
                lambda: party.add_foes("2 orcs, 5 hp, init 9") if not party.fight.is_on else None,
                party.roll_initiative,
                party.end_fight,
                lambda: party.move("day", others=True),
            ]
        else:
            choices += [phone.session.end_turn] * 3
        try:
            self.pick(choices)()
        except WoundError:
            pass
        self.events += party.timeline is not before
        assert not phone.session._memory.state["differ"]
        if not self.happens(4):
            self.settle(phone, party)
        self.note(party)

    def settle(self, phone, party):
        finish_tasks(self, party)
        for conflict in (party.conflicts + phone.session.conflicts)[:1]:
            self.wholes += bool(conflict.copy)
            party.settle(conflict, self.pick(["ours", "theirs"]))

    wholes = 0

    def note(self, party):
        for entry in party.timeline.entries[-3:]:
            items = [it for it in entry.event.items if not party.timeline.is_private(it)]
            if entry.event.phone == party.phone.name:
                self.made.update([f"{entry.id} {it}" for it in items if not is_setting(it)])

    def clear_up(self):
        """The faults end, and whatever still waits for a person is settled."""
        self.mend()
        self.repeats = self.late = self.lost_replies = 0
        for _ in range(20):
            self.run(300)
            waiting = [it for it in self.phones if it.party.tasks or it.party.conflicts]
            waiting += [it for it in self.phones if it.session.conflicts]
            if not waiting:
                break
            waiting[0].tap(lambda party: self.settle(waiting[0], party))  # noqa: B023
        self.must_agree()
        log = self.gm.shelf.log(self.gm.party)
        logged = {f"{it.id} {item}" for it in log for item in it.entry.outcomes}
        assert not self.wholes
        assert not sorted(self.made - logged)


def stormy(seed, phones, events):
    """How many messages it took for all to end with the same party, and that party."""
    storm = Storm(seed, phones)
    storm.play(events)
    storm.clear_up()
    return [len(storm.relay.posted), public(storm.gm.party)]
