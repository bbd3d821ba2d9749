"""What a row's English says of its own wound: that there is none, or that it passes.

A wound stays unless its words say otherwise, so words that are not known here keep it.
"""

from woundlib.core.compat import Sequence, Values


def _set(text: str) -> set[str]:
    return set(text.split())


INJURIES = _set(
    "broken break breaks fractured fracture shattered smashed crushed cracked snapped splintered "
    "severed lopped hacked hewn amputated gouged torn ripped mangled maimed crippled ruined "
    "pierced punctured ruptured impaled gutted gash gashed slashed cut scar scarred burn burned "
    "burnt sprained wrenched twisted dislocated concussion concussed lame lamed limp lose loses "
    "lost missing bleeding bleed bleeds"
)
_FILLER = _set(
    "a an the you your you're they their are is be been and or for of on to at in it this as just "
    "only but then also by from with"
)
_OF_A_SAVE = _set(
    "save saves saving throw check test make must succeed pass unless else vs v against dc str dex "
    "con int wis cha strength dexterity constitution wisdom fortitude reflex will death poison "
    "paralysis die dies dead instantly once"
)
_OF_A_ROLL = _set("roll rolls reroll again twice see consult go table chart below instead row")
_NOTHING = _FILLER | _OF_A_SAVE | _OF_A_ROLL
_PASSING = _NOTHING | _set(
    "round rounds turn turns minute minutes hour hours day days week weeks month months until next "
    "end start one two three four five six ten stunned unconscious prone blinded blind deafened "
    "deaf dazed paralyzed paralysed frightened sickened nauseated staggered slowed confused shaken "
    "dazzled helpless winded rattled reeling dizzy senseless knocked knockout down out cold laid "
    "passes black blacks faint faints fall falls seeing stars glancing blow hard lesson gain "
    "maximum hp wind breath see"
)
_NO_HARM = _set(
    "no-effect no-effects no-ill-effect no-ill-effects no-harm no-harm-done no-injury no-wound "
    "no-row nothing nothing-happens unharmed unhurt uninjured unscathed"
)
# These say so only if they are the whole row.
_NO_HARM_ALONE = _set("none miss near-miss no-lasting-effect no-lasting-harm no-permanent-injury")
_AROUND_NO_HARM = _FILLER | _set("escape escapes suffer take there lucky luckily")
_LONGEST = 400


def leaves_no_wound(name: str, text: str, effects: Sequence[Values]) -> bool:
    """Whether a row is only a way to another table or to a save, or says that it does nothing.

    Its `effects` have given the character nothing.
    """
    if len(text) > _LONGEST:
        return False
    for effect in effects:
        name, text = _without(name, effect), _without(text, effect)
    if INJURIES & set(_words(f"{name} {text}")):
        return False
    if [part for part in [name] + _sentences(text) if _gist(part) in _NO_HARM]:
        return True
    if _gist(f"{name} {text}") in _NO_HARM_ALONE:
        return True
    # `Never quite the same. Roll on Keepsakes.` names the wound that the other table gives.
    leads_on = [effect for effect in effects if "table" in effect]
    said = _words(text if leads_on else f"{name} {text}")
    return set(said) <= _NOTHING and bool(effects or "again" in said or "reroll" in said)


def is_passing(words: str, conditions: Sequence[str]) -> bool:
    """Whether a wound's words tell of nothing but a daze or the like, and so end with it."""
    return set(_words(words)) <= _PASSING | set(_words(" ".join(conditions)))


def _without(text: str, effect: Values) -> str:
    """A text without what it says of a further roll, or of failing a save."""
    if "table" in effect:
        # The words of a link are a whole sentence, which may also tell of an injury.
        said = effect.get("words", "").replace(effect["table"], "")
        text = text.replace(effect["table"], "")
        return text if INJURIES & set(_words(said)) else text.replace(said, "")
    if effect["kind"] != "save":
        return text.replace(effect.get("words", ""), "")
    start = text.lower().find(effect.get("name", "Save").lower())
    if start >= 0:
        end = text.find(". ", start + len(effect.get("name", "Save")))
        text = text[:start] + (text[end:] if end > 0 else "")
    return ". ".join([part for part in _sentences(text) if "fail" not in part[:20].lower()])


def _gist(sentence: str) -> str:
    return "-".join([word for word in _words(sentence) if word not in _AROUND_NO_HARM])


def _sentences(text: str) -> list[str]:
    return text.replace("! ", ". ").replace("; ", ". ").split(". ")


def _words(text: str) -> list[str]:
    """Its words in lower case, without numbers and dice."""
    for mark in ",:;.!()-–—":
        text = text.replace(mark, " ")
    return [word for word in text.lower().replace("’", "'").split() if word.strip("0123456789d+")]
