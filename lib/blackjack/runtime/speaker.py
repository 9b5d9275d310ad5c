"""Steps through a tune as time passes."""

from micropython import const
from time import ticks_add, ticks_diff

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from _mpy_shed.time_mp import _TicksMs as Ticks


class Speaker:
    """`tone` is the hertz to sound now, or 0."""

    def __init__(self) -> None:
        self.tone = 0
        self.is_playing = False
        self._notes: tuple[int, ...] = ()
        self._note_ends: Ticks

    def play(self, now: "Ticks", tune: "tuple[int, ...]") -> None:
        self._notes = tune
        self._note_ends = now
        self.is_playing = True

    def advance(self, now: "Ticks") -> int:
        """While it is playing: the milliseconds until the next note."""
        if ticks_diff(self._note_ends, now) <= 0:
            self.is_playing = bool(self._notes)
            self.tone, length = self._notes[:2] or (0, 0)
            self._notes = self._notes[2:]
            self._note_ends = ticks_add(now, length)
        return ticks_diff(self._note_ends, now)
