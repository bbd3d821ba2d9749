"""Runs the command in this process, which is far quicker than starting another."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

from woundlib.cli import main


def run(*words, stdin=b""):
    """The exit status, standard output and standard error."""
    data = stdin if isinstance(stdin, bytes) else json.dumps(stdin).encode()
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(data))),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue(), err.getvalue()


def output(*words, stdin=b""):
    """What a command that succeeds prints."""
    status, out, err = run(*words, stdin=stdin)
    assert (status, err) == (0, "")
    return out


def complaint(*words, stdin=b""):
    """The one line of a command that is turned down."""
    status, out, err = run(*words, stdin=stdin)
    assert (status, out) == (2, "")
    (line,) = err.splitlines()
    assert line.isprintable()
    return line.removeprefix("woundlib: ")
