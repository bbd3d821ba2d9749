"""Phones at a live table, on stand-ins for the browser, the relay and the clock."""

from site_assets.widgets.live.relay import ACCEPTED, UNREACHABLE, Relay
from site_assets.widgets.tracker.controls.surface import Surface
from tests.support.device import FullStore
from tests.support.parties import saves_of
from tests.support.screen import Screen

HOUR = 3600


class Room:
    """The relay, the clock and everyone's phones. `answer` is what the relay says to a request."""

    def __init__(self, address="https://relay.example.org"):
        self.address = address
        self.now = 1_800_000_000.0
        self.answer = ACCEPTED
        self.messages, self.phones, self.posts = [], [], 0

    def phone(self, *parties, link="", store=None, can_seal=True):
        store = FullStore(saves_of(*parties)) if store is None else store
        self.phones.append(Phone(self, store, link, can_seal))
        return self.phones[-1]

    def wait(self, seconds=10):
        """Let time pass, ringing each alarm in its turn."""
        end = self.now + seconds
        for _ in range(2000):
            while any(phone.waiting for phone in self.phones):
                for phone in self.phones:
                    phone.rest()
            due = [it for it in self.relays() if it.alarm and it.alarm[0] <= end]
            if not due:
                self.now = end
                return
            first = min(due, key=lambda it: it.alarm[0])
            (self.now, work), first.alarm = first.alarm, None
            work()
        raise AssertionError("The phones never come to rest.")

    def relays(self):
        return [relay for phone in self.phones for relay in phone.relays]

    def fail(self, answer):
        """Drop every stream, and give that answer from now on."""
        self.answer = answer
        for relay in self.relays():
            relay.drop()


class Phone(Screen):
    def __init__(self, room, store, link, can_seal):
        self.room, self.can_seal = room, can_seal
        self.relays, self.is_live, self.has_signal = [], False, True
        fragment = link and "#" + link.partition("#")[2]
        super().__init__("tracker", store=store, fragment=fragment, seed=len(room.phones) + 1)

    def reload(self):
        self.relays = []
        return super().reload()

    def surface(self, page, id_):
        surface = Surface()
        surface.relay_address, surface.relay = self.room.address, self._new_relay
        return surface

    def _new_relay(self):
        self.relays.append(FakeRelay(self))
        return self.relays[-1]

    def lose_signal(self):
        self.has_signal = False
        for relay in self.relays:
            relay.drop()
        return self.rest()

    def regain_signal(self):
        self.has_signal = True
        for relay in [it for it in self.relays if it.subscriber]:
            relay.subscriber.woke()

    def status(self):
        return self.text(".wb-status")

    def rows(self):
        return [self.text(f"#{it['id']} .wb-member") for it in self.document.select(".wb-card")]

    def labels(self):
        return {it.get("aria-label") or it.get_text() for it in self.document.select("button")}


class FakeRelay(Relay):
    def __init__(self, phone):
        self._phone, self._room = phone, phone.room
        self.can_seal = phone.can_seal
        self.alarm = self.subscriber = self._topic = None
        self._is_open = False

    def _answer(self):
        return self._room.answer if self._phone.has_signal else UNREACHABLE

    def _tell(self, name, *arguments):
        self._phone.later(lambda: self.subscriber and getattr(self.subscriber, name)(*arguments))

    def now(self):
        return self._room.now

    def set_alarm(self, seconds, work):
        self.alarm = (self._room.now + seconds + 0.001, work)

    def enter(self, topic, key, subscriber):
        self._topic, self.subscriber = topic, subscriber
        self._tell("turn_changed", True)

    def leave(self):
        self.alarm = self.subscriber = None
        self._is_open = False

    def drop(self):
        if self._is_open:
            self._is_open = False
            self._tell("closed", UNREACHABLE)

    def listen(self, since):
        self._is_open = self._answer() == ACCEPTED
        if not self._is_open:
            return self._tell("closed", self._answer())
        self._tell("opened")
        kept = [it[1:] for it in self._room.messages if it[0] == self._topic]
        ids = [it[0] for it in kept]
        for message in kept[ids.index(since) + 1 if since in ids else 0 :]:
            self._tell("heard", *message)
        return None

    def post(self, text, then):
        room, answer = self._room, self._answer()
        if answer == ACCEPTED:
            room.posts += 1
            room.messages.append((self._topic, f"id{room.posts}", int(room.now), text))
            for relay in room.relays():
                if relay._is_open and relay._topic == self._topic:
                    relay._tell("heard", *room.messages[-1][1:])
        self._phone.later(lambda: then(answer))

    def mark_page(self, *, connected):
        self._phone.is_live = connected
