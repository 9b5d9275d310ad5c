"""Runs the JavaScript of chip/ in Node.js, and talks to it in lines of JSON."""

import functools
import json
import subprocess
import weakref
from pathlib import Path

from filelock import FileLock

from blackjack_tools.page import npm

SCRIPTS = Path(__file__).with_name("chip")


@functools.cache
def install():
    """Install what chip/package.json lists. Returns the path of the Node.js that npm runs on."""
    (SCRIPTS / "node_modules").mkdir(exist_ok=True)
    with FileLock(SCRIPTS / "node_modules" / ".lock"):
        _npm("install", "--prefer-offline", "--no-package-lock", "--no-audit", "--ignore-scripts")
    return _npm("exec", "--call", "node --print process.execPath").strip()


def _npm(*arguments):
    result = npm.run(*arguments, cwd=SCRIPTS)
    assert result.returncode == 0, result.stderr
    return result.stdout


class Link:
    """`handlers` has a function for each event and question that the chip may send.

    While one runs, `ms` is the emulated time of its event. A handler can't make a request.
    """

    def __init__(self):
        self.handlers = {}
        self.ms = 0
        # As chip.js gave it at the end of the last request.
        self.state = {}
        self._node = subprocess.Popen(
            [install(), SCRIPTS / "main.js"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        # Node.js ends when its input is closed.
        weakref.finalize(self, self._node.communicate)

    def request(self, name, *arguments):
        """Returns the result, once all that happened meanwhile has been handled."""
        message = self._exchange([name, *arguments])
        while "question" in message:
            message = self._exchange(self._handle(*message["question"]))
        self.state = message["state"]
        self.ms = self.state["ms"]
        return message["result"]

    def _exchange(self, value):
        self._node.stdin.write(json.dumps(value).encode() + b"\n")
        self._node.stdin.flush()
        line = self._node.stdout.readline()
        assert line, "the emulated chip has stopped: its standard error says why"
        message = json.loads(line)
        for event in message["events"]:
            self._handle(*event)
        return message

    def _handle(self, name, ms, *values):
        self.ms = ms
        return self.handlers[name](*values)
