"""The rounds of a match, with one handheld passed from hand to hand."""

from micropython import const

from ...core.match import CasinoMatch, Match, PlainMatch
from ...core.player import GUEST
from ...core.round import Seat
from ...core.table import Table
from ...runtime.flow import Question, Save
from ...runtime.gestures import BOTH, Keys
from ...saves.table import open_match_table
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas
from ...ui.font import TEXT
from ...ui.portraits import NAME_MIDDLE, icon_of, introduce
from ...ui.table.felt import MENU, Felt
from ...ui.widgets.menu import Row
from ...ui.widgets.pages import confirm
from ..session import Leave, Session
from ..table.asking import ask_next
from ..table.betting import BetDial, show_shuffle
from ..table.host import Host
from ..table.menu import TableMenu
from .standings import show_standings

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_READY = Keys(stay="READY", both=MENU)


class Turns(Host):
    """When the handheld should change hands, it waits for the next person."""

    def __init__(self, session: Session, match: Match) -> None:
        menu = TableMenu(session, match.has_dealer)
        menu.more_rows = [Row("End match", self._end)]
        super().__init__(session, menu.open)
        self._menu = menu
        self._match = match
        self.declines_insurance = not session.settings.asks_insurance
        self._is_ended = False

    async def play(self, is_resumed: bool) -> bool:
        """True once there is a champion, and False if they end it first. Leaving raises `Leave`."""
        match = self._match
        try:
            if is_resumed and not match.seated and match.champion() is None:
                await self._show_standings("RESUME")
            if isinstance(match, PlainMatch):
                while self._seat_the_next_round():
                    await self._play_plain_round(match)
            elif isinstance(match, CasinoMatch):
                with open_match_table(self.session.profile, match, self.session.random) as table:
                    if not table.round or table.in_round():
                        match.clear_table()
                    while self._seat_the_next_round():
                        await self._play_casino_round(match, table)
        except Leave:
            if not self._is_ended:
                raise
        return not self._is_ended

    def _seat_the_next_round(self) -> bool:
        """False if there is none. A result that is still on the table comes first."""
        match = self._match
        self._seating = match.seating()
        self._sitters = [
            (icon_of(match.emblems[who], match.names[who]), match.names[who])
            for who in self._seating
        ]
        # The seat of whoever has the handheld.
        self._holder: int | None = None
        self._stage = "Play-off" if match.finalists else f"Round {match.rounds + 1}"
        if match.for_chips and not match.finalists:
            self._stage += f" of {match.goal}"
        return bool(match.seated) or match.champion() is None

    async def _play_plain_round(self, match: PlainMatch) -> None:
        is_resumed = match.actions is not None
        played = match.replay() if is_resumed else match.deal(self.session.random)
        await self._play_out(Felt(played, self._sitters), match.act, is_resumed)
        await self._move_on()

    async def _play_casino_round(self, match: CasinoMatch, table: Table) -> None:
        played = table.round
        is_resumed = played is not None
        if not played:
            await self._take_bets(match, table)
            played = table.deal(*match.placed)
            match.placed = []
        felt = Felt(played, self._sitters, table.shoe)
        await self._play_out(felt, table.act, is_resumed)
        table.clear()
        await self._move_on()

    async def _take_bets(self, match: CasinoMatch, table: Table) -> None:
        if table.prepare(self.session.settings.rules):
            await show_shuffle(table.shoe.decks)
        purses = match.purses()
        while (seat := len(match.placed)) < len(purses):
            news = f"{self._sitters[seat - 1][1]} bets {match.placed[-1]}" if seat else ""
            await self._hand_over(seat, "Your bet", news)
            title, last_bet = " ".join(self._sitters[seat]), match.bets[self._seating[seat]]
            dial = BetDial(title, purses[seat], last_bet, table.shoe)
            dial.labels.stay = "BET"
            if await dial.ask() == BOTH:
                self._holder = None
            else:
                match.placed.append(dial.at)
                if seat + 1 < len(purses):
                    await Save()

    async def _play_out(self, felt: Felt, act: "Callable[[str], None]", is_resumed: bool) -> None:
        """From wherever the round stands, to its result."""
        self._act = act
        await self.play_round(felt, is_resumed)
        felt.rival = None
        await ask_next(felt, self.open_menu, "GO ON")

    async def begin_turn(self, felt: Felt, seat: int) -> None:
        news = _report(felt.round.seats[seat - 1], *self._sitters[seat - 1]) if seat else ""
        await self._give_turn(felt, seat, news)

    async def decide(self, felt: Felt) -> str:
        seat = felt.round.seat.index
        await self._give_turn(felt, seat, "")
        slot = self._match.slots[self._seating[seat]]
        is_learner = self.session.settings.tips and slot != GUEST
        self.learner = self.session.profile.player(slot) if is_learner else None
        return await super().decide(felt)

    def act(self, felt: Felt, action: str) -> None:
        self._act(action)

    async def _give_turn(self, felt: Felt, seat: int, news: str) -> None:
        if not felt.round.dealer:
            felt.rival = felt.round.leader(seat)
        await self._hand_over(seat, "Your turn", news)

    async def _hand_over(self, seat: int, task: str, news: str) -> None:
        def draw(canvas: Canvas) -> None:
            canvas.text(news or self._stage, MIDDLE, 3, CENTRE)
            canvas.fill_rect(0, 13, WIDTH, 1, 1)
            introduce(canvas, *self._sitters[seat], task)
            if not self._match.has_dealer:
                canvas.small("ACES COUNT 1. TIES WIN", NAME_MIDDLE, 49, CENTRE)

        if seat != self._holder:
            # Five saved players would take 7 KB more of the heap than one.
            self.session.profile.unload()
        while seat != self._holder and await Question(draw, _READY) == BOTH:
            await self._menu.open(None)
        self._holder = seat

    async def _move_on(self) -> None:
        self._match.clear_table()
        if self._match.champion() is None:
            await self._show_standings("GO ON")

    async def _show_standings(self, stay: str) -> None:
        while await show_standings(self._match, Keys(stay=stay, both=MENU)) == BOTH:
            await self._menu.open(None)

    async def _end(self) -> None:
        self._is_ended = await confirm("END", "The match stops here, and its scores are gone.")
        if self._is_ended:
            raise Leave


def _report(seat: Seat, icon: str, name: str) -> str:
    """How each of a player's hands ended."""
    hand = seat.hands[0]
    if len(seat.hands) > 1:
        totals = ", ".join("bust" if each.is_bust() else str(each.total) for each in seat.hands)
        return (
            f"{name}: {totals}" if TEXT.width(f"{name}: {totals}") <= WIDTH else f"{icon} {totals}"
        )
    if hand.surrendered:
        return name + " surrendered"
    if hand.is_natural():
        return name + " has blackjack"
    return name + " is bust" if hand.is_bust() else f"{name} has {hand.total}"
