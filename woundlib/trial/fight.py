"""One fight: the sides take turns at attacking until one is down."""

from woundlib.core.compat import Generator, Sequence
from woundlib.odds.work import Budget
from woundlib.trial.combatant import Combatant
from woundlib.trial.lineup import CERTAIN, Fighter, Foe, Lineup
from woundlib.trial.rolls import DRAWS, Rolls, Thrower

_NATURAL_20 = DRAWS // 20
_ATTACKS_A_RUN = 16


def _attacks(attacker: Fighter | Foe, rolls: Rolls) -> list[tuple[int, Thrower]]:
    """For each attack in a round, the draw that it must be under to land, and its damage."""
    return [(attacker.hits * DRAWS // CERTAIN, Thrower(attacker.damage, rolls))] * attacker.attacks


class Fight:
    """Plays a lineup's fight on the `party` as they are, as often as it is asked to."""

    def __init__(self, lineup: Lineup, party: Sequence[Combatant], budget: Budget) -> None:
        rolls = party[0].ask
        self._party = party
        self._draw = rolls.draw
        self._budget = budget
        self._rounds = lineup.rounds
        self._critical = _NATURAL_20 if lineup.criticals else 0
        self._attacks = [(it,) + each for it in party for each in _attacks(it.fighter, rolls)]
        # The HP and the attacks of each foe, in the order that they are felled.
        self._foes: list[tuple[Thrower, list[tuple[int, Thrower]]]] = []
        for foe in lineup.foes:
            self._foes += [(Thrower(foe.hp, rolls), _attacks(foe, rolls))] * foe.count
        self._all_foe_attacks = [attack for _, attacks in self._foes for attack in attacks]
        self._cost = 1 + len(self._attacks + self._all_foe_attacks) // _ATTACKS_A_RUN
        self._foe_attacks = self._all_foe_attacks
        self._felled = self._hp = 0

    def play(self) -> Generator[None, None, bool]:
        """Fight, yielding when a slice of work is used up. Return whether it was a wipe."""
        self._felled, self._hp = 0, self._foes[0][0].once()[0]
        self._foe_attacks = self._all_foe_attacks
        for number in range(self._rounds):
            if number:
                for member in self._party:
                    member.next_round()
            party_first = self._draw() & 1
            if party_first:
                self._party_attacks()
            is_wipe = self._foes_attack()
            if not (party_first or is_wipe):
                self._party_attacks()
            if self._budget.spend(self._cost):
                yield
            if is_wipe or not self._foe_attacks:
                return is_wipe
        return False

    def _party_attacks(self) -> None:
        draw = self._draw
        for member, need, damage in self._attacks:
            if not member.down and draw() < need:
                dealt = damage.once()[0]
                if dealt > 0:
                    self._hp -= dealt
                    if self._hp <= 0 and not self._fell():
                        return

    def _fell(self) -> bool:
        """Take a foe out, and return whether any is left."""
        self._foe_attacks = self._foe_attacks[len(self._foes[self._felled][1]) :]
        self._felled += 1
        if self._foe_attacks:
            self._hp = self._foes[self._felled][0].once()[0]
        return bool(self._foe_attacks)

    def _foes_attack(self) -> bool:
        """Return whether nobody is left standing."""
        draw, standing = self._draw, [member for member in self._party if not member.down]
        for need, damage in self._foe_attacks if standing else ():
            drawn = draw()
            if drawn < need:
                target = standing[draw() * len(standing) // DRAWS]
                target.take_hit(damage, critical=drawn < self._critical)
                if target.down:
                    standing.remove(target)
                    if not standing:
                        break
        return not standing
