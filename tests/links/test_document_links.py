"""Rule documents as links and files."""

import json

import pytest

import woundlib
from tests.micropython.interpreter import MicroPythonError
from tests.own.making import document, row, stored, table
from woundlib import own
from woundlib.cli import main
from woundlib.links import deflating, documents, envelope, link_to, open_link
from woundlib.links.packing import pack


def nested(depth):
    inner = {"kind": "table", "dice": "d6", "rows": [nested(depth - 1)]} if depth else None
    return {"low": 1, "high": 6, "worse": {"effects": [inner] if inner else [], "text": "Worse"}}


EVERY = [*own.starters().values(), document(table(nested(3))), own.house_rules("grot", name="G")]


@pytest.mark.parametrize("given", EVERY)
def test_a_document_comes_back_whole(given):
    rules = woundlib.rule_set(given)
    link = link_to(given, "https://example.org")
    assert link == link_to(rules, "https://example.org")
    assert link.startswith(f"https://example.org/{rules.base}/#")
    assert open_link(link).document == json.loads(documents.file_text(rules)) == rules.document


def test_the_deepest_document_opens_on_micropython(micropython):
    micropython.run("from woundlib.links import open_link\nkey_in = lambda l: open_link(l).key")
    deepest = woundlib.rule_set(document(table(nested(3))))
    assert micropython.call("key_in", link_to(deepest)) == deepest.key


def test_refusals():
    with pytest.raises(woundlib.InputError, match="as a file"):
        link_to(document(table(*[row(n, text=f"{n} " * 400) for n in range(100, 1100)])))
    with pytest.raises(woundlib.InputError, match="built in"):
        link_to(woundlib.rule_set("grot"))
    with pytest.raises(woundlib.InputError, match="cut short or altered"):
        open_link(envelope.write(documents.KIND, "grot"))


def test_show(capsys):
    main(["show", link_to(document(table(row(1, name="Ouch"))) | {"author": "Ida"})])
    printed = capsys.readouterr().out
    assert "Author: Ida" in printed
    assert "1  Ouch" in printed


def test_the_longest_link_is_written_and_read_on_micropython(micropython):
    micropython.run("from woundlib.links import *\nagain = lambda text: link_to(open_link(text))")
    link = link_to(document(table(*[row(n, text=f"{n} " * 50) for n in range(100, 200)])))
    packed = pack(open_link(link).document, repeats=True)
    assert len(packed) > 20_000
    assert open_link(micropython.call("again", link)).key == open_link(link).key


@pytest.mark.parametrize(
    "given", [stored("lingering"), stored("scars"), own.starters()["dismemberment"]]
)
def test_a_table_fits_a_chat_message_from_either_interpreter(micropython, given):
    micropython.run("from woundlib.links import link_to")
    assert len(link_to(given)) < len(micropython.call("link_to", given)) < 1500


def test_a_body_that_inflates_past_the_limit_or_not_at_all_is_damaged(micropython, monkeypatch):
    micropython.run("from woundlib.links import open_link")
    for body in (deflating.deflated(pack("a" * 5_000_000)), b"\xff" * 9):
        monkeypatch.setattr(deflating, "deflated", lambda _, body=body: body)
        link = envelope.write(documents.KIND, "a" * 700)
        with pytest.raises(woundlib.InputError, match="cut short or altered"):
            open_link(link)
        with pytest.raises(MicroPythonError, match="cut short or altered"):
            micropython.call("open_link", link)
