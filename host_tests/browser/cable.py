"""A USB cable from the page's Web Serial to a stand-in for a Pico."""

import contextlib
import os
import select
from pathlib import Path

from tools.test_flash import board


class Cable:
    """`pico` has open, write, read and close, and unplug for a cable that is pulled.

    The cable is pulled when `is_pulled_at` says so of what the page is about to send.
    """

    def __init__(self, page, pico):
        self.pico = pico
        self.is_busy = False
        self.is_pulled_at = lambda data: False
        self._is_open = False
        page.expose_function("cable", lambda name, *hex: getattr(self, name)(*hex))
        page.add_init_script(path=Path(__file__).with_name("web_serial.js"))

    def choose(self):
        return self.pico is not None

    def open(self):
        if not self.is_busy:
            self.pico.open()
            self._is_open = True
        return self._is_open

    def write(self, hex):
        data = bytes.fromhex(hex)
        if self._is_open and self.is_pulled_at(data):
            self.pull()
        if self._is_open:
            self.pico.write(data)
        return self._is_open

    def read(self):
        data = self.pico.read() if self._is_open else None
        return data.hex() if self._is_open else None

    def close(self):
        if self._is_open:
            self._is_open = False
            self.pico.close()

    def pull(self):
        self._is_open = False
        self.pico.unplug()


class UnixPico:
    """The unix port's REPL, with a folder for its flash. `options` are those of `board`."""

    def __init__(self, flash, **options):
        self._flash = flash
        self._options = options
        self._running = contextlib.ExitStack()

    def open(self):
        name = self._running.enter_context(board(self._flash, **self._options))
        self._port = os.open(name, os.O_RDWR | os.O_NOCTTY)
        self._running.callback(os.close, self._port)

    def write(self, data):
        os.write(self._port, data)

    def read(self):
        is_ready = select.select([self._port], [], [], 0.02)[0]
        return os.read(self._port, 65536) if is_ready else b""

    def close(self):
        self._running.close()

    unplug = close
