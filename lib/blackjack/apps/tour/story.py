"""What is said before and after a duel, and the end of the Tour."""

from micropython import const

from ...core.match import DUEL_ROUNDS, Duel
from ...core.player import Player
from ...core.rivals import RIVALS
from ...options import OPTIONS, Rules
from ...runtime.flow import DONE, Scene, Sound
from ...runtime.gestures import BOTH, Keys
from ...ui import icons, sounds
from ...ui.art.rooms import ROOMS
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas
from ...ui.confetti import celebrate
from ...ui.font import TEXT
from ...ui.portraits import draw_portrait, icon_of
from ...ui.rivals import FACE_SIZE, draw_bubble, draw_face
from ...ui.sprites import sprite_of
from ...ui.widgets.pages import turn_pages
from .lines import BEATEN, GREETING, LESSON, ROOM, TOAST, line

_RULES_ALWAYS_SHOWN = ["decks", "hits_soft_17", "pays_6_to_5"]
_BUBBLE_WIDTH = const(92)
_PITCH = const(9)
# In the parade, a room and its rival take this much of the road.
_STOP_WIDTH = const(116)
_PARADE_MS = const(7000)


async def greet(stop: int) -> bool:
    """The rival, and then their room's rules. False for back."""
    room = RIVALS[stop].room
    own_rules = [key for key in room if key not in _RULES_ALWAYS_SHOWN] or ["surrender"]

    def draw(canvas: Canvas, page: int) -> None:
        if not page:
            _draw_speech(canvas, line(stop, ROOM), stop, 0, line(stop, GREETING))
            return
        canvas.heading(f"Most chips in {DUEL_ROUNDS} rounds wins")
        for at, key in enumerate(_RULES_ALWAYS_SHOWN + own_rules):
            canvas.row(at, OPTIONS[key].label, OPTIONS[key].word(getattr(Rules(**room), key)))

    return await turn_pages(draw, 2, Keys(stay="PLAY", both="BACK")) != BOTH


async def tell_result(duel: Duel, player: Player) -> None:
    stop = duel.stop()
    is_won = duel.is_won()
    bubbles = line(stop, BEATEN if is_won else LESSON).split("\f")

    def draw(canvas: Canvas, page: int = 0) -> None:
        _draw_speech(canvas, duel.lead_in_words(), stop, -1 if is_won else 1, bubbles[page])

    await (celebrate(draw) if is_won else Sound(sounds.BUST))
    await turn_pages(draw, len(bubbles), is_guarded=True)
    if is_won and stop == len(RIVALS) - 1:
        await show_ending(player)


async def show_ending(player: Player) -> None:
    """The whole road goes by, each rival has a last word, and the cup is handed over."""

    def draw_toast(canvas: Canvas, stop: int) -> None:
        _draw_speech(canvas, RIVALS[stop].name, stop, 1, line(stop, TOAST))

    def draw_cup(canvas: Canvas, _: int = 0) -> None:
        canvas.heading("TOUR CHAMPION")
        draw_portrait(canvas, icon_of(player.emblem), 32, 15, scale=2)
        draw_portrait(canvas, icons.TROPHY, 65, 15, scale=2)
        canvas.text(f"{icons.STAR} {player.name} {icons.STAR}", MIDDLE, 48, CENTRE)
        for stop, icon in enumerate(icons.RIVALS):
            x = stop % 3 % 2 * 14
            draw_portrait(canvas, icon, x if stop < 3 else WIDTH - 16 - x, 15 + stop % 3 * 12)

    await Sound(sounds.WIN * 2 + sounds.NATURAL)
    await Scene(lambda canvas: canvas.heading("WHAT A JOURNEY!"), _PARADE_MS, _draw_parade)
    await turn_pages(draw_toast, len(RIVALS), Keys(stay="THE CUP", both="BACK"), is_guarded=True)
    await celebrate(draw_cup)
    await turn_pages(draw_cup, is_guarded=True)


def _draw_parade(canvas: Canvas, progress: int) -> None:
    travelled = _STOP_WIDTH * len(RIVALS) * progress // DONE
    for stop in range(len(RIVALS)):
        x = WIDTH + stop * _STOP_WIDTH - travelled
        if -_STOP_WIDTH < x < WIDTH:
            hop = (travelled // 12 + stop) % 2 * 2
            canvas.blit(sprite_of(ROOMS[stop]), x, 20)
            draw_face(canvas, stop, 1, x + 68, 20 - hop)


def _draw_speech(canvas: Canvas, title: str, stop: int, lead: int, words: str) -> None:
    canvas.heading(title)
    draw_face(canvas, stop, lead, WIDTH - FACE_SIZE, 16)
    canvas.small(RIVALS[stop].name, WIDTH - FACE_SIZE // 2, 50, CENTRE)
    draw_bubble(canvas, 0, 15, _BUBBLE_WIDTH, 40)
    lines = TEXT.wrap(words, _BUBBLE_WIDTH - 6)
    for at, text in enumerate(lines):
        canvas.text(text, 3, 36 - _PITCH * len(lines) // 2 + _PITCH * at)
