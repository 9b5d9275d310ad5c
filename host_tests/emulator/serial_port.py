"""Joins an emulated Pico's USB serial to a terminal device that mpremote can open."""

import os
import pty
import select
import subprocess
import time
import tty

from support import COMMAND

_STEP_MS = 1


class SerialPort:
    """Make it before the Pico runs."""

    def __init__(self, pico):
        self._pico = pico
        self._wire, device = pty.openpty()
        tty.setraw(device)
        self.name = os.ttyname(device)
        self.received = bytearray()
        pico.link.handlers["serial"] = lambda digits: self._receive(bytes.fromhex(digits))
        pico.link.request("plug_in_usb")

    def type(self, data):
        self._pico.link.request("type", data.hex())

    def blackjack(self, *arguments):
        """Run the command against this port, with the Pico running. Returns status and output."""
        command = [*COMMAND, *arguments, "--port", self.name]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output, deadline = "", time.monotonic() + 900
        while True:
            assert time.monotonic() < deadline, output
            self._pico.run(_STEP_MS)
            # An idle Pico would otherwise run ahead of the command's clock.
            seconds = _STEP_MS / 1000 if self._pico.is_halted() else 0
            ready, _, _ = select.select([self._wire, process.stdout], [], [], seconds)
            if self._wire in ready:
                self.type(os.read(self._wire, 4096))
            elif process.stdout in ready:
                text = os.read(process.stdout.fileno(), 4096).decode()
                if not text:
                    return process.wait(), output
                output += text

    def _receive(self, data):
        self.received += data
        os.write(self._wire, data)
