"""The rows of Blood & Guts, and their words. The names are the author's."""

from woundlib.kit import Row, Sequence, counted, number
from woundlib.rules.grot.numbers import GrotNumbers

ROWS = range(1, 21)
(
    TREMOR,
    ANAL_TRAUMA,
    SPILL_YOUR_GUTS,
    BLINDED,
    HELLO_DARKNESS,
    BELOW_THE_BELT,
    DEAFENED,
    MANGLED_HAND,
    BAD_BACK,
    GLASSJAW,
    ARMLESS,
    LEGLESS,
    PEELED,
    RIDDLED_WITH_IT,
    STUPEFIED,
    TOTAL_ECLIPSE,
    WET_MESS,
    DISEMBOWELMENT,
    FACIAL_RECONSTRUCTION,
    FOUNTAIN,
) = ROWS

SIDED = (MANGLED_HAND, ARMLESS, LEGLESS)
TRIGGERED = (TREMOR, ANAL_TRAUMA, BAD_BACK)
WATCHED = {
    TREMOR: "a roll for a physical task",
    ANAL_TRAUMA: "any roll",
    BAD_BACK: "the bare die for anything physical",
}
HANDIWORK = ("Fingerwork", "Leechcraft first aid")
_BODY_CHECKS = ("STR checks", "DEX checks")
_TRIGGER_STAYS = "The trigger number stays."
_IF_PERMANENT = "If permanent"


class Gore(Row):
    """A row of Blood & Guts, and the body `part` that it strikes.

    `text` and `lasting` are the rule. Once its dice are rolled, a result or a card says instead
    what holds `now`, what to do just `once`, what is left `after` its passing effect, and the
    `scar` of a permanent one, for which the player has to `adjust` their sheet. It Dooms the rolls
    in `doomed` until it heals, and those in `always_doomed` for good when permanent.
    """

    def __init__(
        self,
        key: int,
        name: str,
        part: str | None,
        text: str,
        lasting: str = "",
        *,
        now: str = "",
        once: str = "",
        after: str = "",
        scar: str = "",
        adjust: str = "",
        doomed: Sequence[str] = (),
        always_doomed: Sequence[str] = (),
    ) -> None:
        notes = [(_IF_PERMANENT, lasting)] if lasting else []
        super().__init__(key, name, (key, key), text, notes)
        self.part = part
        self._scar = scar
        self._adjust = adjust
        self._doomed = doomed
        self._always_doomed = always_doomed
        self._now = now or text
        self._once = once
        self._after = after or self._now

    def when_taken(self) -> str:
        """What a result says of it."""
        return self.own_words() or f"{self._now} {self._once}".rstrip()

    def while_open(self, *, active: bool) -> str:
        """What a card says of it."""
        return self.own_words() or (self._now if active else self._after)

    def when_made_permanent(self) -> str:
        """What a result says of its permanent part."""
        return self.own_words(_IF_PERMANENT) or f"{self._scar} {self._adjust}".strip()

    def scar(self) -> str:
        """What a card says of its permanent part."""
        return self.own_words(_IF_PERMANENT) or self._scar

    def either(self, authors: str, plain: str) -> str:
        """A paraphrase of the author's row or, for a group's, `plain` with `{}` for its name."""
        is_changed = self.is_renamed() or self.own_words()
        return plain.replace("{}", self.name) if is_changed else authors

    def speaks_of(self, thing: str, *, lasting: bool = False) -> bool:
        """Whether something that the author's words name is in any that have replaced them."""
        words = self.own_words(_IF_PERMANENT if lasting else "")
        return not words or thing.lower() in words.lower()

    def dooms(self, *, lasting: bool, rolls: Sequence[str] = ()) -> set[str]:
        """The rolls that it Dooms until it heals, or for good. A group's words may spare some."""
        rolls = rolls or (self._always_doomed if lasting else self._doomed)
        named = [roll for roll in rolls if self.speaks_of(roll.split()[0], lasting=lasting)]
        return set(named if self.speaks_of("Doom", lasting=lasting) else ())


def gore_rows(n: GrotNumbers) -> list[Gore]:
    """Fresh rows that quote these numbers."""
    retching = f"Every roll is Doomed for {counted(n.retching_rounds, 'round')}."
    dazed = f"You do nothing for {counted(n.face_rounds, 'round')}."
    stupor = "Until the fight ends, pass an INT check each round or do nothing."
    skills = f"Test each skill above d{n.safe_skill_die} now: a failure costs it a level."
    hand = f"One hand takes {number(n.hand_penalty)} until it heals"
    digits = f"d{n.digits_die}+{n.digits_bonus}" if n.digits_bonus else f"d{n.digits_die}"
    burden = f"Dead Weight is one level higher, with {counted(n.pack_limit, 'pack item')} at most."
    dodging = "Adjust FAST AB and AC/DB."
    fighting = "Adjust HARD AB, FAST AB and AC/DB."
    hit_dice = "a Hit Die" if n.heart_dice == 1 else f"{n.heart_dice} Hit Dice"
    return [
        Gore(
            TREMOR,
            "Tremor",
            None,
            "You drop something, fall or fumble: now, and whenever "
            f"{WATCHED[TREMOR]} equals the damage.",
            _TRIGGER_STAYS,
            now="Your nerves are damaged.",
            once="You drop something, fall or fumble.",
        ),
        Gore(
            ANAL_TRAUMA,
            "Anal Trauma",
            "torso",
            "Your bowels give way: now, and whenever "
            f"{WATCHED[ANAL_TRAUMA]} equals the damage. "
            "Helpless until you pass a Doomed CON check, tried at once and each round.",
            _TRIGGER_STAYS,
            now="Your bowels give way.",
            after="Your bowels hold, for now.",
        ),
        Gore(
            SPILL_YOUR_GUTS,
            "Spill Your Guts",
            "torso",
            "You retch. " + retching,
            f"Lose d{n.retching_die} maximum HP, keeping at least 1.",
            now="You cannot stop retching.",
            once=retching,
            after="The retching has stopped.",
        ),
        Gore(
            BLINDED,
            "Blinded",
            "head",
            "Blood fills your eyes. You are surprised until it is stopped.",
            f"Lose an eye and d{n.eye_die} DEX. {dodging}",
            after="The blood has been stopped.",
            scar="An eye is gone.",
            adjust=dodging,
        ),
        Gore(
            HELLO_DARKNESS,
            "Hello Darkness My Old Friend",
            "head",
            "Out cold until you pass a Doomed CON check, tried each round from the next, "
            "or a friend passes Leechcraft.",
            f"Lose d{n.darkness_die} INT.",
            after="The blackout has passed.",
        ),
        Gore(
            BELOW_THE_BELT,
            "Below the Belt",
            "torso",
            "Every roll is Doomed until you win initiative, and STR and DEX checks until it heals.",
            f"Past ordinary medicine. Mad about it? Move d{n.mad_die} from CHA to WIS, "
            "and raise an extra skill next level.",
            after="STR and DEX checks are Doomed until it heals.",
            scar="No ordinary medicine can fix it.",
            doomed=_BODY_CHECKS,
        ),
        Gore(
            DEAFENED,
            "Deafened",
            "head",
            "Your ears ring. Defence and Surprise rolls are Doomed until they mend.",
            "Surprise checks stay Doomed.",
            scar="Surprise checks stay Doomed.",
            doomed=("defence rolls", "Surprise checks"),
            always_doomed=("Surprise checks",),
        ),
        Gore(
            MANGLED_HAND,
            "Mangled Hand",
            "arm",
            hand + ", and drops what it holds.",
            f"Lose {digits} digits of your choice. With a hand {n.crippling_digits} short, "
            "Fingerwork and Leechcraft first aid stay Doomed.",
            now=hand + ".",
            once="It drops what it holds.",
        ),
        Gore(
            BAD_BACK,
            "Bad Back",
            "torso",
            "A spasm: now, and whenever "
            f"{WATCHED[BAD_BACK]} equals the damage. "
            "Collapsed until you pass a CON check, tried at once and each round.",
            f"{_TRIGGER_STAYS} STR and DEX checks stay Doomed. {burden}",
            now="Your back spasms.",
            after="Your back holds, for now.",
            scar="STR and DEX checks stay Doomed. " + burden,
            always_doomed=_BODY_CHECKS,
        ),
        Gore(
            GLASSJAW,
            "Glassjaw",
            "head",
            "Your jaw is wrecked. No clear speech and no spells until it heals.",
            "CHA checks stay Doomed until it is repaired.",
            scar="CHA checks stay Doomed until it is repaired.",
            always_doomed=("CHA checks",),
        ),
        Gore(
            ARMLESS,
            "Armless",
            "arm",
            "One arm is useless, and Fingerwork and Leechcraft first aid are Doomed, "
            "until it heals.",
            "Roll d6: lose 1–2 the hand, 3–4 from the elbow, 5–6 the arm. STR and DEX fall by "
            f"the roll, not below {n.limb_floor}. {fighting} Both skills stay Doomed.",
            scar="Fingerwork and Leechcraft first aid stay Doomed.",
            adjust=fighting,
            doomed=HANDIWORK,
            always_doomed=HANDIWORK,
        ),
        Gore(
            LEGLESS,
            "Legless",
            "leg",
            "One leg is useless. Until it heals, attacks, defence and Stealth on the move are "
            "Doomed, and your Movement Die is a size smaller.",
            "Roll d6: lose 1–2 the foot, 3–4 from the knee, 5–6 the leg. DEX falls by the roll, "
            f"not below {n.limb_floor}. {dodging} "
            "Stealth and Movement suffer until you get a prosthetic.",
            scar="Stealth and Movement suffer until you get a prosthetic.",
            adjust=dodging,
            doomed=("attack rolls", "defence rolls", "Stealth on the move"),
            always_doomed=("Stealth on the move",),
        ),
        Gore(
            PEELED,
            "Peeled",
            "torso",
            f"Skin is ripped off. Take {number(n.peeled_penalty)} AC/DB until it heals.",
            "Infected at once, or diseased if at 0 HP or less.",
        ),
        Gore(
            RIDDLED_WITH_IT,
            "Riddled With It",
            "torso",
            f"A hidden abscess bursts. Lose d{n.abscess_die} more HP, which cannot wound.",
            "It festers: no natural healing until treated.",
            now="A burst abscess.",
        ),
        Gore(
            STUPEFIED,
            "Stupefied",
            "head",
            f"{stupor} {skills}",
            now=stupor,
            once=skills,
            after="The stupor has lifted.",
        ),
        Gore(
            TOTAL_ECLIPSE,
            "Total Eclipse of the Heart",
            "torso",
            f"Lose {hit_dice}, but never your last. Roll the rest: a total below your "
            "maximum HP replaces it.",
            now="A damaged heart.",
        ),
        Gore(
            WET_MESS,
            "Wet Mess",
            "torso",
            f"You are bleeding out. Each round, lose {n.bleeding_loss} HP and "
            f"{n.bleeding_loss} maximum HP, until you get some healing.",
            after="The bleeding has stopped.",
        ),
        Gore(
            DISEMBOWELMENT,
            "Utter Disembowelment",
            "torso",
            f"Your guts hang out. Lose 1 CON for every full {n.gut_divisor} of the damage.",
            now="A torn belly.",
        ),
        Gore(
            FACIAL_RECONSTRUCTION,
            "Facial Reconstruction",
            "head",
            f"{dazed} Roll {n.cha_dice}d{n.cha_die} for a new CHA, which may be an improvement.",
            now="A different face.",
            once=dazed,
        ),
        Gore(FOUNTAIN, "Fountain of Blood and Gore", "torso", "You die, messily."),
    ]
