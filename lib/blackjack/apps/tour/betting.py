"""The bets of a duel, made face to face."""

from micropython import const

from ...core.match import Duel
from ...core.rules import MIN_BET
from ...core.shoe import Shoe
from ...runtime.flow import Save, Scene
from ...runtime.gestures import BOTH
from ...ui.canvas import CENTRE, MIDDLE, RIGHT, WIDTH, Canvas
from ...ui.icons import CHIP
from ...ui.portraits import draw_portrait, icon_of
from ...ui.rivals import FACE_SIZE, draw_bubble, draw_face
from ...ui.table.felt import SCENE_KEYS
from ..table.betting import BetDial
from ..table.menu import TableMenu

# Betting by the lead needs closer steps than a plain table has.
_RUNGS = (1, 2, 5, 10, 15, 20, 30, 40, 50)
_REPLY_MS = const(800)
_TOP = const(15)
_CHIPS_Y = const(48)
_BET_WIDTH = const(38)


async def take_bets(duel: Duel, shoe: Shoe, stage: str, menu: TableMenu) -> None:
    """A rival who bets second is seen to reply."""
    duel.place_rivals_bets()
    if len(duel.placed) == len(duel.names):
        return
    dial = _DuelDial(duel, shoe, stage)
    while await dial.ask() == BOTH:
        await menu.open(None)
    duel.placed.append(dial.at)
    if duel.place_rivals_bets():
        await Save()
        await Scene(dial.draw, _REPLY_MS, keys=SCENE_KEYS)


class _DuelDial(BetDial):
    """Matching the rival's bet is always one of its steps."""

    def __init__(self, duel: Duel, shoe: Shoe, stage: str) -> None:
        race = duel.race()
        rungs = tuple(sorted(set(_RUNGS + (race.their_bet // MIN_BET,))))
        super().__init__("", race.chips, duel.bets[0], shoe, rungs=rungs)
        self.labels.both = SCENE_KEYS.both
        self._duel = duel
        self._stage = stage
        self._race = race

    def draw(self, canvas: Canvas) -> None:
        duel = self._duel
        race = self._race
        canvas.heading(duel.lead_in_words())
        draw_portrait(canvas, icon_of(duel.emblems[0]), 0, _TOP, scale=2)
        draw_face(canvas, duel.stop(), -race.lead, WIDTH - FACE_SIZE, _TOP)
        canvas.text(f"{CHIP}{race.chips}", 0, _CHIPS_Y)
        canvas.text(f"{CHIP}{race.chips - race.lead}", WIDTH, _CHIPS_Y, RIGHT)
        canvas.small(self._stage, MIDDLE, _CHIPS_Y + 2, CENTRE)
        bets = dict(zip(duel.seating(), duel.placed))
        draw_bubble(canvas, 36, _TOP, 55, 12)
        canvas.text(f"I bet {bets[1]}" if 1 in bets else "You first", MIDDLE, _TOP + 2, CENTRE)
        canvas.chosen = str(self.at)
        canvas.box(MIDDLE - _BET_WIDTH // 2, _TOP + 15, _BET_WIDTH, 16)
        canvas.big(canvas.chosen, MIDDLE, _TOP + 18, CENTRE, 0)
