"""Joins an emulated Pico's USB serial to a terminal device that mpremote can open."""

import os
import pty
import select
import subprocess
import time
import tty

from rp2040py.usb.cdc import USBCDC

from support import COMMAND


class SerialPort:
    """Make it before the Pico runs."""

    def __init__(self, pico):
        self._pico = pico
        self._wire, device = pty.openpty()
        tty.setraw(device)
        self.name = os.ttyname(device)
        self.received = bytearray()
        self._to_send = bytearray()
        self._usb = pico.chip.usb_ctrl
        USBCDC(self._usb).on_serial_data = self._receive
        # The emulator's host answers every read at once, with nothing, which swamps the guest
        # with interrupts. A real host is silent until it has something to send.
        self._open_read = None
        self._usb.on_endpoint_read = self._note_read

    def type(self, data):
        self._to_send += data
        self._answer_read()

    def blackjack(self, *arguments):
        """Run the command against this port, with the Pico running. Returns status and output."""
        command = [*COMMAND, *arguments, "--port", self.name]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        output, deadline = "", time.monotonic() + 900
        while True:
            assert time.monotonic() < deadline, output
            self._pico.run(0.5)
            ready, _, _ = select.select([self._wire, process.stdout], [], [], 0)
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

    def _note_read(self, endpoint, size):
        if endpoint:
            self._open_read = endpoint, size
            self._answer_read()

    def _answer_read(self):
        if self._open_read and self._to_send:
            (endpoint, size), self._open_read = self._open_read, None
            self._usb.endpoint_read_done(endpoint, bytes(self._to_send[:size]))
            del self._to_send[:size]
