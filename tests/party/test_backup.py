import json

import pytest

from tests.support.evenings import NAMES
from woundlib import InputError, NewerVersionError, WoundError
from woundlib.party import read_backup, write_backup
from woundlib.party.storage.document import LARGEST_FILE


@pytest.fixture
def saved(party):
    return json.loads(write_backup([party]))


@pytest.mark.parametrize(
    "written",
    [
        str,
        lambda text: "\ufeff" + text,
        lambda text: f"```json\n{text}\n```\n",
        lambda text: f"```{text}```",
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n"),
    ],
)
def test_a_backup_restores_everything_however_it_was_saved(party, ox, written):
    party.set(ox, name=NAMES[1], note="\n".join(NAMES))
    party.set_switches("grot", doomed_pool="extra_die")
    party.move("day", camp={"discrete": {"care": -4}})
    (restored,) = read_backup(written(write_backup([party])))
    assert (restored.dump(), restored.camp) == (party.dump(), party.camp)
    assert list(map(str, restored.log)) == list(map(str, party.log))


def test_every_fault_is_named_with_its_place(saved):
    ox, brin, zed = saved["parties"][0]["members"]
    ox["name"] = "x" * 81
    brin["character"]["wounds"] = [{"location": "tail", "severity": "severe"}]
    zed["rules"] = 7
    with pytest.raises(InputError) as caught:
        read_backup(json.dumps(saved))
    name, wound, rules = caught.value.faults
    assert "character 1" in name
    assert "the limit is 80" in name
    assert "character 2 “Brin”: wounds: number 1: Location: “tail”" in wound
    assert "character 3 “Zed”: Rules: " in rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing in it"),
        ('{"format": "woundbook", "version": 1, "parties": [', "cut short"),
        ('{"a":' * 100_000, "cut short"),
        ('{"rules": "grot"}', "not a Woundbook backup"),
        ('{"format": "woundbook", "version": "x"}', "version"),
        ('{"format": "woundbook", "version": 1, "parties": []}', "no party"),
        (" " * (LARGEST_FILE + 1), "5 MB"),
        ("🩸" * (LARGEST_FILE // 3), "5 MB"),
    ],
    ids=range(8),
)
def test_what_is_not_a_backup_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_backup(text)


def test_a_newer_backup_says_so(saved):
    with pytest.raises(NewerVersionError):
        read_backup(json.dumps(saved | {"version": 4, "parties": "anything"}))


def test_too_many_characters_or_equal_ids_are_refused(saved):
    members = saved["parties"][0]["members"]
    members.append(members[0])
    with pytest.raises(InputError, match="same id"):
        read_backup(json.dumps(saved))
    members *= 40
    with pytest.raises(InputError, match="at most 150"):
        read_backup(json.dumps(saved))


def places(value):
    children = value.items() if isinstance(value, dict) else enumerate(value)
    for key, child in list(children):
        yield value, key
        if isinstance(child, dict | list):
            yield from places(child)


@pytest.mark.parametrize("junk", [None, True, -1, 1e99, "", "\ud800", [], [[]], {}, {"a": 1}])
def test_junk_anywhere_is_refused_in_words_or_else_can_be_saved_again(party, brin, junk):
    head = {"location": "head", "severity": "severe", "sense": "sight"}
    party.edit(brin, "add_wound", fields=head)
    party.answer(1)
    party.set_switches("tolerance", stabilise="fort")
    saved, refusals = json.loads(write_backup([party])), 0
    for parent, key in places(saved):
        was, parent[key] = parent[key], junk
        try:
            parties = read_backup(json.dumps(saved))
        except WoundError as error:
            refusals += bool(str(error).encode())
        else:
            assert read_backup(write_backup(parties).encode())[0].dump() == parties[0].dump()
        parent[key] = was
    assert refusals > 20


@pytest.mark.slow
def test_the_largest_party_with_an_endless_log_can_be_imported_again(party, ox):
    party.set(ox, name="🩸" * 80, note="🩸" * 2000)
    wound = {"location": "right_leg", "severity": "serious", "type": "bludgeoning"}
    for _ in range(300):
        party.edit(ox, "add_wound", fields=wound | {"permanent": True})
    with pytest.raises(InputError, match="at most 300 wounds"):
        party.edit(ox, "add_wound", fields=wound)
    for _ in range(27):
        party.duplicate(ox)
    for count in range(200):
        party.set(ox, note="🩸" * 1999 + "ab"[count % 2])
    text = write_backup([party])
    assert LARGEST_FILE - 50_000 < len(text.encode()) <= LARGEST_FILE
    (restored,) = read_backup(text)
    assert restored.dump() == party.dump()
    assert list(map(str, restored.log[-3:])) == list(map(str, party.log[-3:]))
