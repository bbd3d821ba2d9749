"""Runs on CPython and on MicroPython: four phones play, correct, undo and exchange links at random.

Links arrive late, twice and out of order. In the end the phones must agree, and no event be lost.
"""

from woundlib import WoundError
from woundlib.core.dice import dice_for
from woundlib.links import link_to, open_link
from woundlib.own import house_rules
from woundlib.party import Party, Shelf, read_backup, write_backup
from woundlib.party.events import entry as entries
from woundlib.party.events import event as events
from woundlib.party.state.checks import canonical, new_id
from woundlib.party.state.roster import is_setting

STATUSES = (entries.DONE, entries.STRUCK, entries.ASIDE, entries.REPEATED)
_MISFITS = ("An event", "Its rules have changed since, so only its dice can be told.")


def seed_phone_names(seed):
    """Phones are named at random whatever a party's dice are, and both sides need the same."""
    dice = dice_for(seed)
    events.new_id = lambda: new_id(dice)


def public(party):
    return canonical([party.name, party.day, [it.dump() for it in party.members if not it.foe]])


class Phone:
    def __init__(self, party, dice):
        self.store, self.dice, self.inbox = {}, dice, []
        self.shelf, self.party = Shelf(self.store, dice=dice), party
        self.reload()

    def reload(self):
        self.shelf.save(self.party)
        before = public(self.party), len(self.party.tasks)
        self.shelf = Shelf(self.store, dice=self.dice)
        assert not self.shelf.unreadable, self.shelf.unreadable[0].why
        (self.party,) = self.shelf.parties
        assert (public(self.party), len(self.party.tasks)) == before


class Table:
    def __init__(self, seed):
        self.dice = dice_for(seed)
        # Every event that any phone has made for a character, as (id, member's id).
        self.made = set()
        self.counts = {"conflicts": 0, "whole": 0, "corrections": 0}
        gm = Party(dice=self.dice)
        gm.add("Ox", "tolerance", con=16, base_fort=5, max_hp=20, level=2)
        gm.add("Brin", "discrete", con=14, max_hp=12)
        gm.add("Zed", "grot", hit_dice=3, die=8, max_hp=15, con=12)
        gm.add("Ash", "plain", max_hp=30)
        self.phones = [Phone(gm, self.dice)]
        self.phones += [Phone(open_link(link_to(gm)), self.dice) for _ in range(3)]

    def pick(self, items):
        return items[(self.dice(1000) - 1) % len(items)]

    def play(self, phone):
        party = phone.party
        party.real_dice = self.dice(5) == 1
        id_ = self.pick(party.members).id if party.members else ""
        entry = self.pick(party.log[-12:]) if party.log else None
        rests = [it for it in party.log[-30:] if it.entry.event.about.get("move") == "day"]
        harm = [
            lambda: party.hit(id_, self.dice(9), cause=self.pick(["", "Orc", "Wolf"])),
            lambda: party.hit([it.id for it in party.members[:3]], "1d8"),
            lambda: party.heal(id_, self.dice(8)),
            lambda: party.move("round"),
        ]
        others = [
            lambda: party.move("day", days=self.pick([1, 1, 3, 7]), others=True),
            lambda: party.act(id_, self.pick(["bandage", "first_aid", "exert"])),
            lambda: party.set(id_, hp=self.dice(6)),
            lambda: party.set(id_, note=f"Note {self.dice(3)}"),
            lambda: party.give_temp_hp(id_, self.dice(4)),
            lambda: party.add_ailment(id_, "Limp", days=self.dice(4)),
            lambda: party.edit(id_, self.pick(["close_wound", "ease_wound"]), wound=0),
            lambda: party.edit(id_, "change_wound", wound=0, fields={"location": "left_arm"}),
            lambda: party.edit(id_, "revive"),
            lambda: party.add("Rat", "plain", max_hp=self.dice(9)),
            lambda: party.remove(party.members[-1].id) if party.members[4:] else None,
            lambda: party.reorder(id_, self.dice(4) - 1),
            lambda: party.rename(f"Party {self.dice(3)}"),
            lambda: party.set_switches("grot", doomed_pool=self.pick([None, "extra_die"])),
            lambda: party.change_rules(
                "discrete", house_rules("discrete", numbers={"severe_days": 9})
            ),
            lambda: party.add_foes("2 orcs, 5 hp, init 9") if phone is self.phones[0] else None,
            party.next_turn if phone is self.phones[0] else party.mark_recapped,
            party.end_fight,
            party.undo,
            party.undo,
            party.redo,
        ]
        past = [
            lambda: party.strike(entry.id),
            lambda: party.reinstate(entry.id),
            lambda: party.correct(entry.id, amount=self.dice(9)),
            lambda: party.correct(entry.id, target=id_),
            lambda: rests and party.correct(self.pick(rests).id, days=self.dice(5)),
            lambda: party.correct(entry.id, id_, row=(0, None)),
            lambda: party.correct(entry.id, id_, die=(0, 1)),
        ]
        group = self.pick([harm, harm, others, others, past if entry else harm])
        try:
            self.pick(group)()
            self.counts["corrections"] += group is past
        except WoundError:
            pass
        if self.dice(4) > 1:
            self.finish_tasks(party)
        self.note(party)

    def finish_tasks(self, party):
        while party.task:
            task, question = party.task, party.task.question
            try:
                if question and question.field:
                    options = getattr(question.field, "options", None)
                    party.answer(self.pick(options) if options else 1)
                elif question:
                    party.answer(self.dice(question.sides))
                else:
                    party.carry_on()
            except WoundError:
                assert not task.revises or task.stale or question.field
                party.cancel()

    def note(self, party):
        for entry in party.timeline.entries:
            if entry.event.phone == party.phone.name:
                ids = [
                    it
                    for it in entry.event.items
                    if not (is_setting(it) or party.timeline.is_private(it))
                ]
                self.made.update([entry.id + " " + id_ for id_ in ids])

    def send(self, sender, taker):
        party, way = sender.party, self.dice(4)
        members = [it for it in party.members if not it.foe]
        taker.inbox.append(link_to(self.pick(members) if way == 1 and members else party))

    def receive(self, phone):
        link = self.pick(phone.inbox)
        if self.dice(3) > 1:
            phone.inbox.remove(link)
        party = phone.party
        conflicts = party.merge(open_link(link))
        once = party.timeline
        assert (
            [it.item for it in party.merge(open_link(link))] == [it.item for it in conflicts]
            or party.tasks
            or once.entries[-1].event.phone == party.phone.name
        )
        assert public(party) == public_of(once)
        for conflict in [it for it in conflicts if not it.copy and self.dice(2) == 1]:
            self.settle(party, conflict)
        self.note(party)

    def settle(self, party, conflict):
        assert all([conflict.name, conflict.ours, conflict.theirs])
        self.counts["whole" if conflict.copy else "conflicts"] += 1
        party.settle(conflict, self.pick(["ours", "theirs"]))

    def gather(self):
        """Everyone sends everything to the GM, who settles what is left and sends it back."""
        gm = self.phones[0]
        for phone in self.phones:
            self.finish_tasks(phone.party)
            self.note(phone.party)
        for phone in self.phones[1:]:
            for conflict in gm.party.merge(read_backup(write_backup([phone.party]))[0]):
                if conflict.copy:
                    self.settle(gm.party, conflict)
        while gm.party.task or gm.party.conflicts:
            self.finish_tasks(gm.party)
            for conflict in gm.party.conflicts[:1]:
                self.settle(gm.party, conflict)
        for phone in self.phones[1:]:
            conflicts = phone.party.merge(open_link(link_to(gm.party)))
            assert conflicts == [], [str(it) for it in conflicts]
            assert public(phone.party) == public(gm.party)
            assert not phone.party.tasks


def public_of(timeline):
    party = Party()
    party.timeline = timeline
    return public(party)


def check_history(party, log):
    """Each line of a history belongs to a wound that an event which stands has given."""
    for member in [member for member in party.members if not member.foe]:
        dealt = {}
        for told in log:
            outcome = told.entry.outcomes.get(member.id)
            if outcome and outcome.status == entries.DONE:
                dealt.update(dict.fromkeys(outcome.facts.get("dealt", ()), told))
        open_ids = [wound.id for wound in member.character.wounds]
        assert len(set(open_ids)) == len(open_ids)
        for wound in member.character.wounds:
            lines = [line for line in member.history if line.wound == wound.id]
            assert "healed" not in [line.kind for line in lines]
            told = dealt[wound.id]
            moved = told.entry.part(member.id).get("as_of")
            day = told.entry.outcomes[member.id].day or moved[-1] if moved else told.day
            assert lines[0].day == day
        for line in [line for line in member.history if line.kind == "healed"]:
            assert line.wound not in open_ids


def evening(seed, steps):
    """What was settled and corrected, and the party that all four phones end with."""
    seed_phone_names(seed)
    table = Table(seed)
    for _ in range(steps):
        phone, roll = table.pick(table.phones), table.dice(20)
        if roll <= 11:
            table.play(phone)
        elif roll == 12:
            phone.reload()
        elif roll <= 16:
            table.send(phone, table.pick([it for it in table.phones if it is not phone]))
        elif phone.inbox:
            table.receive(phone)
    table.gather()
    gm = table.phones[0]
    log = gm.shelf.log(gm.party)
    outcomes = {
        it.id + " " + item: it.entry.outcomes[item] for it in log for item in it.entry.outcomes
    }
    if not table.counts["whole"]:
        assert not [made for made in table.made if made not in outcomes]
        check_history(gm.party, log)
    assert all(outcome.status in STATUSES for outcome in outcomes.values())
    for told in log:
        assert not [
            it for it in [told.title] + [r.headline for r in told.reports] if it in _MISFITS
        ], told.entry.json()
    return [table.counts, public(gm.party)]
