"""An emulated Pico for browser/cable.py. The cable is its power too."""

from . import player
from .pico import Pico, files_on

# The emulator is slower than a Pico, so the page's patience is made to last longer.
PATIENT = """
const wait = setTimeout;
const now = performance.now.bind(performance);
let last = 0;
let skipped = 0;
performance.now = () => {
  const time = now();
  // Only while it talks to the Pico, since the page's own game goes by this clock too.
  if (document.querySelector("#pico-controls[disabled]")) skipped += 0.98 * (time - last);
  last = time;
  return time - skipped;
};
window.setTimeout = (work, ms) => wait(work, ms >= 2000 ? ms * 50 : ms);
"""


class PicoOnCable:
    def __init__(self, flash):
        self.flash = flash
        self.pico = None
        self._received = bytearray()

    def files(self):
        return files_on(self.pico.flash() if self.pico else self.flash)

    def open(self):
        if not self.pico:
            self.pico = Pico(self.flash, player.board_of({}))
            self.pico.link.handlers["serial"] = self._receive
            self.pico.link.request("plug_in_usb")
            self.pico.run(1200)
        self._received.clear()

    def write(self, data):
        self.pico.link.request("type", data.hex())

    def read(self):
        for _ in range(40):
            if not self._received:
                self.pico.run(5)
        data = bytes(self._received)
        self._received.clear()
        return data

    def close(self):
        self.pico.run(1200)

    def unplug(self):
        if self.pico:
            self.flash = self.pico.flash()
        self.pico = None

    def unplug_during(self, command, share):
        """Once that share of the command's erases and writes are done."""
        states = []
        self.pico.on_flash_write = lambda: states.append(self.pico.flash())
        self.write(command)
        self.pico.run_until(lambda: self._received.endswith(b"\x04>"), 60_000, 20)
        self.flash = states[int(share * len(states))]
        self.pico = None

    def _receive(self, digits):
        self._received += bytes.fromhex(digits)
