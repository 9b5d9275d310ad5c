"""The stops of the Tour, one at a time, and after them the cup."""

from micropython import const

from ...core.match import Duel
from ...core.player import Player
from ...core.rivals import RIVALS
from ...runtime.gestures import BOTH, HOLD_STAY, Keys
from ...ui import icons
from ...ui.art.rooms import ROOMS
from ...ui.canvas import CENTRE, Canvas
from ...ui.portraits import draw_portrait
from ...ui.rivals import FACE_SIZE, draw_face
from ...ui.sprites import sprite_of
from ...ui.widgets.menu import Cursor
from .lines import ROOM, line
from .story import greet, show_ending, tell_result

_CUP = len(RIVALS)
_TOP = const(15)
_FACE_MIDDLE = const(98)
_PATH_Y = const(52)
_STEP = const(9)


async def choose_stop(player: Player, finished: "Duel | None") -> "int | None":
    """None for back. The result of a duel that has just `finished` can be read again."""
    ladder = _Ladder(player.rivals_beaten, finished)
    while (gesture := await ladder.ask()) != BOTH:
        if finished and gesture == HOLD_STAY:
            await tell_result(finished, player)
        elif ladder.at == _CUP:
            await show_ending(player)
        elif await greet(ladder.at):
            return ladder.at
    return None


class _Ladder(Cursor):
    """It opens on the next rival to beat, or on the one who has just won."""

    def __init__(self, beaten: int, finished: "Duel | None") -> None:
        has_lost = finished and not finished.is_won()
        super().__init__(_CUP + 1, finished.stop() if finished and has_lost else beaten)
        self._beaten = beaten
        self._finished = finished

    def keys(self) -> Keys:
        stay = "" if self.at > self._beaten else "SEE" if self.at == _CUP else "PLAY"
        return Keys("NEXT", stay, "PREV", "SCORE" if self._finished else "", "BACK")

    def draw(self, canvas: Canvas) -> None:
        at = self.at
        canvas.chosen = "The cup" if at == _CUP else line(at, ROOM)
        canvas.heading(canvas.chosen, "" if at == _CUP else f"{at + 1}/{_CUP}")
        if at == _CUP:
            draw_portrait(canvas, icons.TROPHY, 16, _TOP, scale=2)
        else:
            canvas.blit(sprite_of(ROOMS[at]), 0, _TOP)
        self._draw_path(canvas)
        if at > self._beaten:
            canvas.text(icons.LOCK, _FACE_MIDDLE, _TOP + 5, CENTRE)
            canvas.text("First beat", _FACE_MIDDLE, _TOP + 16, CENTRE)
            canvas.text(RIVALS[at - 1].name, _FACE_MIDDLE, _TOP + 26, CENTRE)
        elif at == _CUP:
            canvas.big("YOURS!", _FACE_MIDDLE, _TOP + 12, CENTRE)
        else:
            is_beaten = at < self._beaten
            draw_face(canvas, at, -1 if is_beaten else 0, _FACE_MIDDLE - FACE_SIZE // 2, _TOP)
            name = RIVALS[at].name + (" " + icons.TICK if is_beaten else "")
            canvas.text(name, _FACE_MIDDLE, _PATH_Y - 4, CENTRE)

    def _draw_path(self, canvas: Canvas) -> None:
        """A beaten stop is filled in, and the one in view is the largest."""
        canvas.fill_rect(4, _PATH_Y - 1, _STEP * _CUP, 1, 1)
        for stop in range(self.count):
            size = 7 if stop == self.at else 5
            draw = canvas.box if stop < self._beaten or self._beaten == _CUP else canvas.outline
            draw(4 + _STEP * stop - size // 2, _PATH_Y - 1 - size // 2, size, size)
