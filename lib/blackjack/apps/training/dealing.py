"""Puts a drill's hand on the felt, and asks about it."""

from micropython import const

from ...runtime.flow import Question
from ...runtime.gestures import BOTH, TAP_HIT, Keys
from ...ui.table.felt import Felt
from ..table.quiz import pause
from .menu import menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...core.games.casino import CasinoRound


async def lay_out(played: "CasinoRound", number: str, news: str = "") -> Felt:
    felt = Felt(played)
    felt.catch_up()
    felt.aside, felt.news = number, news
    await pause(felt.draw)
    return felt


async def ask_yes(
    felt: Felt, question: str, label: str, meanwhile: "Iterator[object] | None" = None
) -> bool:
    felt.banner = question
    while (gesture := await Question(felt.draw, Keys(label, "NO", both="MENU"), meanwhile)) == BOTH:
        await menu(felt, False)
    is_yes: bool = gesture == TAP_HIT
    return is_yes
