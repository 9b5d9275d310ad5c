"""Takes the emulator's journeys on the unix port, in seconds, and estimates a Pico's live heap."""

import contextlib
import json
import os
import subprocess
import tempfile
from pathlib import Path

from blackjack_tools.install import boards, bundle
from blackjack_tools.simulator import process

from .navigator import Navigator

_PROBE = Path(__file__).with_name("unix_probe.py")
# Pointers are twice the size on the unix port, but bytecode and text are not, and a Pico has some
# things that are left out there. `make emulator` checks the estimate against the emulated Pico.
PICO_BYTES_A_BYTE = 0.577
PICO_BYTES_MORE = 38_000


class UnixPlayer(Navigator):
    """`screens` has what each screen so far showed, and `heaps` the estimate for each."""

    def __init__(self, running):
        self.screens, self.heaps = [], []
        self._running = running
        self._look()

    def keys(self, keys, bounce_ms=0):
        for key in keys.replace(" ", ""):
            self._running.stdin.write(key.encode())
            self._look()

    def _look(self):
        line = self._running.stdout.readline()
        if not line.startswith(b"["):
            raise AssertionError((line + self._running.communicate()[0]).decode())
        *screen, heap = json.loads(line)
        self.see(*screen)
        self.screens.append(screen)
        self.heaps.append(round(heap * PICO_BYTES_A_BYTE) + PICO_BYTES_MORE)


@contextlib.contextmanager
def start(saves, versions=()):
    """The stock build as it is installed, or else with these versions of its modules."""
    with tempfile.TemporaryDirectory() as flash:
        board = boards.load(None)
        files = process.simulated_flash(board) | bundle.device_files(board, versions) | saves
        bundle.write_folder(files, Path(flash))
        with subprocess.Popen(
            [*process.command("1M"), _PROBE],
            cwd=flash,
            env=os.environ | {"MICROPYPATH": f"{flash}:{flash}/lib"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        ) as running:
            yield UnixPlayer(running)
