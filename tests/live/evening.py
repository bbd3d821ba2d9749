"""Runs on CPython and on MicroPython: phones at a live table, with a fake clock and a fake ntfy."""

from woundlib.core.dice import dice_for
from woundlib.live import PLAYER, Session
from woundlib.live import session as sessions
from woundlib.party import Party, Shelf
from woundlib.party.events import event as events
from woundlib.party.state.checks import canonical, new_id

# Six in the evening, UTC, so that three hours stay in one of the relay's days.
START = 20_000 * 86_400 + 18 * 3600
SECRET = "0123456789abcdef" * 3 + "01234567"
LATENCY = 0.15


class Relay:
    """ntfy's limits for each address: 60 requests and then one in 5 s, 250 messages a day."""

    def __init__(self, daily=250):
        self.daily, self.is_up, self.is_refusing = daily, True, False
        self.kept, self.posted, self.refusals = [], [], 0
        self._buckets, self._counts = {}, {}

    def allows(self, address, now):
        tokens, then = self._buckets.get(address, (60, now))
        tokens = min(60, tokens + (now - then) / 5)
        is_allowed = tokens >= 1 and not self.is_refusing
        self._buckets[address] = (tokens - is_allowed, now)
        self.refusals += not is_allowed
        return is_allowed

    def post(self, address, text, now):
        """The message as it is kept, or None for a 429."""
        assert text is None or (len(text.encode()) + 12 + 16 + 2) // 3 * 4 <= 4095
        day = f"{address} {now // 86_400}"
        if self.daily and self._counts.get(day, 0) >= self.daily:
            self.refusals += 1
            return None
        if not self.allows(address, now):
            return None
        self._counts[day] = self._counts.get(day, 0) + 1
        self.posted.append((f"m{len(self.posted)}", int(now), text))
        self.kept.append(self.posted[-1])
        return self.posted[-1]

    def since(self, id_, now):
        self.kept = [it for it in self.kept if now - it[1] < 12 * 3600]
        ids = [it[0] for it in self.kept]
        return self.kept[ids.index(id_) + 1 :] if id_ in ids else list(self.kept)


class Phone:
    """A tab, doing what the page does with its session. Tabs of one phone share a `store`."""

    def __init__(self, world, store, address):
        self.world, self.store, self.address = world, store, address
        self.shelf = Shelf(store, dice=world.dice)
        self.session, self.is_online = None, True
        self.is_listening, self.subscribe_at, self.send_at, self.inbox = False, 0, None, []

    @property
    def party(self):
        self.shelf.refresh()
        return self.session.party

    def status(self):
        return self.session.status(self.world.now)

    def named(self, name):
        return next(member for member in self.party.members if member.name == name)

    def tap(self, change):
        party = self.party
        try:
            change(party)
        finally:
            self.shelf.save(party)
            self.session.pass_turns()
            self.send_at = self.world.now

    def reload(self):
        self.shelf = Shelf(self.store, dice=self.world.dice)
        assert not self.shelf.unreadable, self.shelf.unreadable[0].why
        (self.session,) = Session.stored(self.shelf, self.store)
        self.is_listening, self.subscribe_at, self.inbox = False, 0, []
        self.send_at = self.world.now

    def drop(self):
        self.is_listening, self.inbox = False, []
        self.subscribe_at = self.world.now + self.session.disconnected(self.world.now)

    def go_offline(self):
        self.is_online = False
        self.drop()

    def go_online(self):
        self.is_online, self.subscribe_at = True, 0

    def next_time(self):
        times = [it[0] for it in self.inbox] + [self.send_at] * (self.send_at is not None)
        return min(times + [self.subscribe_at] * (not self.is_listening) + [START * 2])

    def step(self, now):
        relay = self.world.relay
        can_reach = self.is_online and relay.is_up
        if not self.is_listening and self.subscribe_at <= now:
            if can_reach and relay.allows(self.address, now):
                self.is_listening, self.send_at = True, now
                self.inbox = [(now + LATENCY, it) for it in relay.since(self.session.since, now)]
                self.session.connected(now)
            else:
                self.drop()
        arrived = [message for at, message in self.inbox if at <= now]
        if arrived:
            self.inbox, self.send_at = [it for it in self.inbox if it[0] > now], now
            self.session.receive(arrived, now)
            self.world.on_receipt(self)
        if self.send_at is not None and self.send_at <= now:
            self._send(now, can_reach)

    def _send(self, now, can_reach):
        self.shelf.refresh()
        text = self.session.outgoing(now)
        if text and not can_reach:
            self.session.failed(now)
        elif text and not self.world.post(self.address, text):
            self.session.refused(now)
        elif text and self.world.happens(self.world.lost_replies):
            self.session.failed(now)
        elif text:
            self.session.sent(now)
        wait = self.session.wait(now)
        self.send_at = None if wait is None else now + max(wait, 0.05)


class World:
    """A GM who has gone live. One in so many messages `repeats`, is `late`, or gets no reply."""

    repeats = late = lost_replies = 0

    def __init__(self, seed=1, fill=None, daily=250):
        self.dice, names = dice_for(seed), dice_for(seed + 1000)
        events.new_id = sessions.new_id = lambda: new_id(names)
        self.now, self.relay, self.daily = START, Relay(daily), daily
        self.gm = Phone(self, {}, "home")
        party = Party("The Ashen Hand", dice=self.dice)
        (fill or four_friends)(party)
        self.gm.session = Session.host(self.gm.shelf, self.gm.store, party, SECRET, daily)
        self.phones = [self.gm]
        self.run(3)

    def on_receipt(self, phone):
        """For a simulation that times changes."""

    def happens(self, one_in):
        return one_in and self.dice(one_in) == 1

    def pick(self, items):
        return items[(self.dice(1000) - 1) % len(items)]

    def join(self, name="", real_dice=False, role=PLAYER, address="home", store=None):
        phone = Phone(self, {} if store is None else store, address)
        invite = self.gm.session.invite
        phone.session = Session.join(phone.shelf, phone.store, invite, role, self.daily)
        self.phones.append(phone)
        self.run(4)
        if name:
            phone.session.sit(phone.named(name).id, real_dice)
            phone.send_at = self.now
            self.run(1)
        return phone

    def second_tab(self, phone):
        tab = Phone(self, phone.store, phone.address)
        tab.reload()
        self.phones.append(tab)
        return tab

    def post(self, address, text):
        message = self.relay.post(address, text, self.now)
        for phone in [it for it in self.phones if it.is_listening and message]:
            for _ in range(2 if self.happens(self.repeats) else 1):
                delay = self.dice(200) / 10 if self.happens(self.late) else 0
                phone.inbox.append((self.now + LATENCY + delay, message))
        return message

    def stop_relay(self):
        """It will come back empty."""
        self.relay.is_up, self.relay.kept = False, []
        for phone in self.phones:
            phone.drop()

    def run(self, seconds):
        end = self.now + seconds
        while True:
            at, place = min([(it.next_time(), place) for place, it in enumerate(self.phones)])
            if at > end:
                break
            self.now = max(self.now, at)
            self.phones[place].step(self.now)
        self.now = end

    def must_agree(self):
        for phone in self.phones:
            assert public(phone.party) == public(self.gm.party), self.phones.index(phone)
            assert seen_by_all(phone) == seen_by_all(self.gm), self.phones.index(phone)
            assert phone.status().kind == "in_step", (self.phones.index(phone), phone.status().kind)


def four_friends(party):
    party.add("Ox", "tolerance", con=16, base_fort=5, max_hp=30, level=2)
    party.add("Brin", "discrete", con=14, max_hp=8)
    party.add("Zed", "grot", hit_dice=3, die=8, max_hp=20, con=12)
    party.add("Wyn", "plain", max_hp=30)


def public(party):
    return canonical([party.name, party.day, [it.dump() for it in party.members if not it.foe]])


def seen_by_all(phone):
    view = phone.session.view()
    return [view.round] + [[it.name, it.health, it.is_up, it.has_acted] for it in view.rows]


def fight(world, foes="ogre, 59 hp"):
    def begin(party):
        party.add_foes(foes)
        scores = {"Ox": 20, "Brin": 15, "Zed": 8, "Wyn": 5}
        party.set_initiative({it.id: scores.get(it.name, 10) for it in party.members})

    world.gm.tap(begin)
    world.run(10)


def up(phone):
    return [row.name for row in phone.session.view().up]
