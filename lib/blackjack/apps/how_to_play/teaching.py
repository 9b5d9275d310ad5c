"""Three stacked hands. The learner really plays them, and may go their own way."""

from ...core.cards import RANK_NAMES, RANKS, SUIT_LETTERS
from ...core.games.casino import CasinoRound
from ...core.games.classic import ClassicRound
from ...core.round import STAY, DealerRound, Seat
from ...core.rules import MIN_BET, STARTING_CHIPS
from ...options import Rules
from ...runtime.loading import Scope
from ...ui.table.bubble import say_over
from ...ui.table.felt import Felt
from ...ui.widgets.menu import choose
from ..session import Leave
from ..table.asking import ask_action, ask_next
from . import lessons


async def teach_all() -> None:
    """Leaving raises `Leave`."""
    for lesson in lessons.LESSONS:
        await _teach(lesson)


async def _teach(lesson: lessons.Lesson) -> None:
    played = _deal(lesson)
    felt = Felt(played)
    felt.has_stakes = lesson.for_chips

    async def menu(felt: Felt) -> bool:
        if await choose("Table menu", ("Hint", "Leave the lesson")):
            raise Leave
        felt.banner = _advice(played)
        return False

    await felt.show()
    await say_over(felt, lesson.opening)
    if lesson is lessons.LESSONS[0]:
        await say_over(felt, lessons.DEALERS_CARDS, covers_dealer=False)
    felt.banner = lesson.prompt
    while played.open:
        played.act(await ask_action(felt, menu))
        if len(played.dealer.cards) > 2 and lesson is lessons.LESSONS[0]:
            await say_over(felt, lessons.DEALERS_RULE, covers_dealer=False)
        await felt.show()
        felt.banner = _advice(played)
    await ask_next(felt, menu, "GO ON")


def _deal(lesson: lessons.Lesson) -> DealerRound:
    cards = [
        RANK_NAMES.index(name[:-1]) + RANKS * SUIT_LETTERS.index(name[-1])
        for name in lesson.cards.split()
    ]

    def draw() -> int:
        return cards.pop(0) if len(cards) > 1 else cards[0]

    if lesson.for_chips:
        return CasinoRound(draw, Rules(surrender=False), [Seat(MIN_BET, STARTING_CHIPS)])
    return ClassicRound(draw)


def _advice(played: DealerRound) -> str:
    if not played.open:
        return ""
    with Scope():
        from ...core.coach.chart import best_action

        action, total = best_action(played), played.hand.total
    if action == STAY and total < 17:
        return lessons.WEAK_DEALER
    return lessons.ADVICE[action].format(total)
