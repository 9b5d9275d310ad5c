"""The handheld in a terminal."""

import contextlib
import os
import re
import select
import signal
import subprocess
import sys
import termios
import tty
from collections.abc import Iterator
from typing import Any

from rich import box
from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from ..errors import UserError
from . import keys, pictures
from .process import Frame, Run

_HELP = (
    "[b]h[/] or [b]←[/] HIT   [b]s[/] or [b]→[/] STAY   "
    "[b]H S[/] hold   [b]b[/] both   [b]q[/] quit"
)
# Up and down too, for kits whose buttons are one above the other.
_ARROWS = {"D": "h", "C": "s", "A": "h", "B": "s"}
_ESCAPE_SEQUENCE = re.compile(r"\x1b(?:\[[0-9;]*|O)(.)")
_QUIT_KEYS = {"q", "\x04"}
_REDRAW_SECONDS = 0.25
_DIM_BELOW = 0x10
_BORDER = 2


def open_console() -> Console:
    """Refuses a terminal that can't show the game."""
    console = Console(highlight=False)
    if not sys.stdout.isatty():
        cause = "the output isn't a terminal"
    elif console.is_dumb_terminal:
        cause = f"this terminal is dumb (TERM={os.environ.get('TERM')}) and can't draw the game"
    elif not console.encoding.startswith("utf"):
        cause = f"this terminal's encoding is {console.encoding}, and the picture needs UTF-8"
    else:
        return console
    raise UserError(f"{cause}: give --browser or --keys to play without one")


def play(process: subprocess.Popen[bytes], console: Console, board_keys: str) -> None:
    """Pass keys to a live simulator and show its frames, until q."""
    game = _Game(process, console, board_keys)
    for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    settings = termios.tcgetattr(sys.stdin)
    while not game.is_over:
        with (
            _signals_noted(signal.SIGTSTP, signal.SIGCONT) as noted,
            _taken_over(console, settings),
        ):
            game.shown = None
            while not (noted or game.is_over):
                game.step()
        # Ctrl-Z takes effect only now that the shell has its terminal back.
        if signal.SIGTSTP in noted:
            signal.raise_signal(signal.SIGTSTP)
    process.communicate()
    game.run.check()


class _Game:
    def __init__(self, process: subprocess.Popen[bytes], console: Console, board_keys: str) -> None:
        assert process.stdin
        assert process.stdout
        self.is_over = False
        self.shown: object = None
        self.run = Run([Frame(0, 0xFF, bytes(1024))])
        self._buttons, self._panel = process.stdin.fileno(), process.stdout.fileno()
        self._console = console
        self._keys = board_keys
        self._unread = b""
        extras = [
            f"[b]{k}[/] {name.upper()}" for k, name in keys.EXTRA_BUTTONS.items() if k in board_keys
        ]
        self._help = [_HELP, "   ".join(extras)] if extras else [_HELP]

    def step(self) -> None:
        frame = self.run.frames[-1]
        del self.run.frames[:-1]
        if self.shown != (frame, self._console.size):
            self.shown = frame, self._console.size
            self._console.update_screen(Align.center(self._view(frame), vertical="middle"))
        ready, _, _ = select.select([sys.stdin, self._panel], [], [], _REDRAW_SECONDS)
        if sys.stdin in ready:
            self._pass_on(os.read(sys.stdin.fileno(), 256).decode(errors="replace") or "q")
        if self._panel in ready:
            received = os.read(self._panel, 1 << 20)
            *lines, self._unread = (self._unread + received).split(b"\n")
            self.run.take(lines)
            self.is_over |= not received

    def _pass_on(self, typed: str) -> None:
        letters = _ESCAPE_SEQUENCE.sub(lambda match: _ARROWS.get(match[1], ""), typed)
        for key in map(keys.fold_case, letters):
            self.is_over |= key in _QUIT_KEYS
            # Nobody should bet on a table that they can't see.
            if key in self._keys and self._fits() and not self.is_over:
                os.write(self._buttons, key.encode())

    def _size_for(self, columns: int, rows: int) -> tuple[int, int]:
        """The terminal that a picture of that many characters needs."""
        return columns + _BORDER, rows + _BORDER + len(self._help)

    def _fits(self) -> bool:
        columns, rows = self._size_for(*pictures.SMALLEST_TEXT)
        return self._console.width >= columns and self._console.height >= rows

    def _view(self, frame: Frame) -> RenderableType:
        columns, rows = self._console.size
        if not self._fits():
            needed = "{}x{}".format(*self._size_for(*pictures.SMALLEST_TEXT))
            return f"This terminal is too small: {columns}x{rows}. Make it {needed}, or press q."
        spare_columns, spare_rows = self._size_for(0, 0)
        lines = pictures.to_text(frame.pixels, columns - spare_columns, rows - spare_rows)
        colour = "grey42" if frame.contrast < _DIM_BELOW else "bright_white"
        picture = Text("\n".join(lines), style=f"{colour} on black", no_wrap=True)
        screen = Panel(picture, box.ROUNDED, title="Pico Blackjack", expand=False, padding=0)
        parts: list[RenderableType] = [screen, *self._help]
        if len(lines[0]) < pictures.WIDTH and rows > len(lines) + spare_rows:
            sharp = "{}x{}".format(*self._size_for(*pictures.LARGEST_TEXT))
            parts.append(f"[dim]A terminal of {sharp} or more shows a sharper picture.")
        return Group(*map(Align.center, parts))


@contextlib.contextmanager
def _signals_noted(*numbers: int) -> Iterator[list[int]]:
    noted: list[int] = []
    usual = {n: signal.signal(n, lambda number, _: noted.append(number)) for n in numbers}
    try:
        yield noted
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)


@contextlib.contextmanager
def _taken_over(console: Console, settings: list[Any]) -> Iterator[None]:
    """A screen of its own, and keys one by one, unechoed. Restored even if the game is killed."""
    try:
        tty.setcbreak(sys.stdin)
        with console.screen():
            yield
    finally:
        with contextlib.suppress(termios.error):
            termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, settings)
