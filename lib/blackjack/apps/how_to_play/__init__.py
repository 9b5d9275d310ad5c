"""HOW TO PLAY: three stacked hands. The learner really plays them, and may go their own way."""

from ...core.cards import RANK_NAMES, RANKS, SUIT_LETTERS
from ...core.coach.chart import best_action
from ...core.games.casino import CasinoRound
from ...core.games.classic import ClassicRound
from ...core.round import DOUBLE, HIT, STAY, DealerRound, Seat
from ...core.rules import MIN_BET, STARTING_CHIPS
from ...core.shoe import Shoe
from ...options import Rules
from ...runtime.flow import Question
from ...runtime.gestures import BOTH, HOLD_HIT, TAP_HIT, TAP_STAY, Keys
from ...ui.table.bubble import say_over
from ...ui.table.felt import Felt
from ...ui.table.results import Results
from ...ui.widgets.menu import choose
from ...ui.widgets.notice import offer, tell
from ..session import Session
from . import lessons

_PLAYS = {TAP_HIT: HIT, TAP_STAY: STAY, HOLD_HIT: DOUBLE}


async def run(session: Session) -> None:
    if not await offer("How to play", lessons.AIM, "DEAL"):
        return
    for lesson in lessons.LESSONS:
        if not await _teach(session, lesson):
            return
    session.profile.player().first_meeting("double")
    await tell("You're ready", lessons.FAREWELL)


async def _teach(session: Session, lesson: lessons.Lesson) -> bool:
    """False if the learner has had enough."""
    played = _deal(lesson)
    felt = Felt(played, shoe=Shoe(1, session.random) if lesson.for_chips else None)
    await felt.show()
    await say_over(felt, lesson.opening)
    prompt = lesson.prompt
    while played.open:
        felt.banner = prompt
        keys = Keys("HIT", "STAY", "DOUBLE" * (DOUBLE in played.open), both="MENU")
        gesture = await Question(felt.draw, keys)
        if gesture != BOTH:
            played.act(_PLAYS[gesture])
            if not played.open and len(played.dealer.cards) > 2 and lesson is lessons.LESSONS[0]:
                felt.banner = lessons.DEALERS_RULE
                await Question(felt.draw, Keys(stay="WATCH"))
            await felt.show()
        elif await choose("Table", ("Hint", "Leave the lesson")):
            return False
        if played.open:
            prompt = _advice(played)
    await Results(felt).announce()
    answer: str = await Question(felt.draw, Keys(stay="GO ON", both="LEAVE"))
    return answer != BOTH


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
    action, total = best_action(played), played.hand.total
    if action == STAY and total < 17:
        return lessons.WEAK_DEALER
    return lessons.ADVICE[action].format(total)
