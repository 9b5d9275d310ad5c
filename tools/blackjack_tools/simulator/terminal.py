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

from rich import box
from rich.align import Align
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.panel import Panel
from rich.text import Text

from . import pictures
from .process import KEYS, Frame, check_serial, sort_lines

_HELP = (
    "[b]h[/] or [b]←[/] HIT   [b]s[/] or [b]→[/] STAY   "
    "[b]H S[/] hold   [b]b[/] both   [b]q[/] quit"
)
_ARROWS = {b"D": b"h", b"C": b"s"}
_ESCAPE_SEQUENCE = re.compile(rb"\x1b(?:\[[0-9;]*|O)(.)")
_QUIT_KEYS = b"qQ\x04"
_REDRAW_SECONDS = 0.25
_DIM_BELOW = 0x10


def play(process: subprocess.Popen[bytes]) -> None:
    """Pass keys to a live simulator and show its frames, until q."""
    assert process.stdin
    assert process.stdout
    console = Console()
    keyboard, panel = sys.stdin.fileno(), process.stdout.fileno()
    frame = Frame(0, 0xFF, bytes(1024))
    shown: object = None
    unread = b""
    serial: list[bytes] = []
    with _single_keys(keyboard), Live(console=console, screen=True, auto_refresh=False) as live:
        while True:
            if shown != (frame, console.size):
                shown = frame, console.size
                live.update(_view(frame, console), refresh=True)
            ready, _, _ = select.select([keyboard, panel], [], [], _REDRAW_SECONDS)
            if keyboard in ready:
                keys = _translate(os.read(keyboard, 256) or b"q")
                if any(key in _QUIT_KEYS for key in keys):
                    break
                os.write(process.stdin.fileno(), bytes(k for k in keys if chr(k) in KEYS))
            if panel in ready:
                if not (received := os.read(panel, 1 << 20)):
                    break
                *lines, unread = (unread + received).split(b"\n")
                frames, printed = sort_lines(lines)
                frame = frames[-1] if frames else frame
                serial += printed
    process.communicate()
    check_serial(serial)


def _translate(typed: bytes) -> bytes:
    return _ESCAPE_SEQUENCE.sub(lambda match: _ARROWS.get(match[1], b""), typed).replace(b"B", b"b")


def _view(frame: Frame, console: Console) -> RenderableType:
    columns, rows = console.size
    lines = pictures.to_text(frame.pixels, columns - 2, rows - 3)
    colour = "grey42" if frame.contrast < _DIM_BELOW else "bright_white"
    picture = Text("\n".join(lines), style=f"{colour} on black", no_wrap=True)
    screen = Panel(picture, box.ROUNDED, title="Pico Blackjack", expand=False, padding=0)
    parts = [Align.center(screen), Align.center(_HELP)]
    if len(lines[0]) < pictures.WIDTH:
        parts.append(Align.center("[dim]A terminal of 130x35 or more shows a sharper picture."))
    return Align.center(Group(*parts), vertical="middle")


@contextlib.contextmanager
def _single_keys(keyboard: int) -> Iterator[None]:
    """Keys arrive one by one, unechoed. The terminal is restored even if the game is killed."""
    for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    settings = termios.tcgetattr(keyboard)
    try:
        tty.setcbreak(keyboard)
        yield
    finally:
        with contextlib.suppress(termios.error):
            termios.tcsetattr(keyboard, termios.TCSAFLUSH, settings)
