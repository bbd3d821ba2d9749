"""The real ntfy server on loopback, with its default limits."""

import json
import os
import random
import socket
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.browser import engines

# Below the ports that a system hands out by itself, so that none is taken while the relay is down.
PORTS = range(20_000, 30_000)


def unused_address():
    """An address for a relay, which a site can be built with before the relay starts."""
    for port in random.sample(PORTS, 100):
        with socket.socket() as trial:
            try:
                trial.bind(("127.0.0.1", port))
            except OSError:
                continue
        return f"http://127.0.0.1:{port}"
    raise OSError("There is no free port for the relay.")


class Ntfy:
    """It keeps its messages in memory, so each start is an empty one with a full allowance."""

    def __init__(self, address):
        self.address = address
        self._host = urlsplit(address).netloc
        self._process = None

    def start(self):
        command = [engines.ntfy(), "serve", "--config", os.devnull, "--listen-http", self._host]
        self._process = subprocess.Popen(
            [*command, "--web-root", "disable"], stderr=subprocess.PIPE, text=True, env={}
        )
        said = self._process.stderr.readline()
        assert "Listening on" in said, said
        # It says so just before it does.
        while self._process.poll() is None:
            try:
                self.request("GET", "/v1/health")
            except ConnectionRefusedError:
                continue
            return self
        raise OSError(self._process.stderr.read())

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def request(self, method, path, body=None):
        """The status and the text of the answer."""
        connection = HTTPConnection(self._host)
        try:
            connection.request(method, path, body)
            answer = connection.getresponse()
            return answer.status, answer.read().decode()
        finally:
            connection.close()

    def stored(self, topic):
        """Everything that it holds for a topic, as it would give it to anyone."""
        status, text = self.request("GET", f"/{topic}/json?poll=1&since=all")
        assert status == 200, text
        return [json.loads(line) for line in text.splitlines()]

    def use_up_allowance(self):
        """Post until it refuses. It then allows this address one request in five seconds."""
        while self.request("POST", "/another-table", "hello")[0] != 429:
            pass
