"""The rounds of a match, with one handheld passed from hand to hand."""

from micropython import const

from ...core.match import CasinoMatch, Match, PlainMatch
from ...core.player import FIRST_RIVAL, Player
from ...core.round import DECLINE, Seat
from ...core.table import Table
from ...options import Rules
from ...runtime.flow import Question, Save, Scene
from ...runtime.gestures import BOTH, Keys
from ...saves.table import open_match_table
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas
from ...ui.font import TEXT
from ...ui.portraits import NAME_MIDDLE, icon_of, introduce
from ...ui.table.felt import MENU, SCENE_KEYS, Felt
from ...ui.widgets.menu import Row
from ...ui.widgets.pages import confirm
from ..session import Leave, Session
from .asking import ask_next
from .betting import BetDial, show_shuffle
from .host import Host
from .menu import TableMenu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...runtime.flow import Draw

_READY = Keys(stay="READY", both=MENU)
_RIVALS_BET_MS = const(900)
_RIVALS_PLAY_MS = const(450)


class Turns(Host):
    """When the handheld should change hands, it waits for the next person.

    One person among rivals keeps it throughout.
    """

    def __init__(self, session: Session, match: Match, rules: Rules) -> None:
        self.menu = TableMenu(session, match.has_dealer)
        self.menu.more_rows = [Row("End match", self._end)]
        super().__init__(session, self.menu.open)
        self.match = match
        self._rules = rules
        self._is_shared = [match.rival(who) for who in range(len(match.names))].count(None) > 1
        self.declines_insurance = not session.settings.asks_insurance
        self._is_ended = False

    async def play(self, is_resumed: bool = False) -> bool:
        """True once there is a champion, and False if they end it first. Leaving raises `Leave`."""
        match = self.match
        try:
            if is_resumed and not match.seated and match.champion() is None:
                await self.between_rounds("RESUME")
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
        match = self.match
        self._seating = match.seating()
        self._name_tags = [
            (icon_of(match.emblems[who], match.names[who]), match.names[who])
            for who in self._seating
        ]
        # The seat of whoever has the handheld.
        self._holder: int | None = None
        self.stage = "Play-off" if match.finalists else f"Round {match.rounds + 1}"
        if match.for_chips and not match.finalists:
            self.stage += f" of {match.goal}"
        return bool(match.seated) or match.champion() is None

    async def _play_plain_round(self, match: PlainMatch) -> None:
        is_resumed = match.actions is not None
        played = match.replay() if is_resumed else match.deal(self.session.random)
        await self._play_out(Felt(played, self._name_tags), match.act, is_resumed)
        await self._move_on()

    async def _play_casino_round(self, match: CasinoMatch, table: Table) -> None:
        played = table.round
        is_resumed = played is not None
        if not played:
            if table.prepare(self._rules):
                await show_shuffle(table.shoe.decks)
            await self.take_bets(table)
            played = table.deal(*match.placed)
            match.placed = []
        felt = Felt(played, self._name_tags, table.shoe)
        await self._play_out(felt, table.act, is_resumed)
        table.clear()
        await self._move_on()

    async def take_bets(self, table: Table) -> None:
        match: Any = self.match
        purses = match.purses()
        while (seat := len(match.placed)) < len(purses):
            news = f"{self._name_tags[seat - 1][1]} bets {match.placed[-1]}" if seat else ""
            if rival := match.rival(self._seating[seat]):
                match.placed.append(rival.bet(match.race()))
                draw = self._introducing(seat, f"bets {match.placed[-1]}", "")
                await Scene(draw, _RIVALS_BET_MS, keys=SCENE_KEYS)
                continue
            await self._hand_over(seat, "Your bet", news)
            last_bet = match.bets[self._seating[seat]]
            dial = BetDial(" ".join(self._name_tags[seat]), purses[seat], last_bet, table.shoe)
            dial.labels.stay = "BET"
            if not self._is_shared:
                dial.labels.both = MENU
            if await dial.ask() != BOTH:
                match.placed.append(dial.at)
                if seat + 1 < len(purses):
                    await Save()
            elif self._is_shared:
                self._holder = None
            else:
                await self.menu.open(None)

    async def _play_out(self, felt: Felt, act: "Callable[[str], None]", is_resumed: bool) -> None:
        """From wherever the round stands, to its result."""
        self._act = act
        await self.play_round(felt, is_resumed)
        felt.leader = None
        felt.headline = self.headline()
        await ask_next(felt, self.open_menu, "GO ON")

    async def begin_turn(self, felt: Felt, seat: int) -> None:
        news = _report(felt.round.seats[seat - 1], *self._name_tags[seat - 1]) if seat else ""
        await self._give_turn(felt, seat, news)

    async def decide(self, felt: Felt) -> str:
        seat = felt.round.seat.index
        if rival := self.match.rival(self._seating[seat]):
            action = rival.play(felt.round)
            if action != DECLINE:
                await felt.say(f"{rival.name} {action}s", _RIVALS_PLAY_MS)
            return action
        await self._give_turn(felt, seat, "")
        self.learner = self._learner_in(seat)
        return await super().decide(felt)

    def act(self, felt: Felt, action: str) -> None:
        self._act(action)

    async def _give_turn(self, felt: Felt, seat: int, news: str) -> None:
        if not felt.round.dealer:
            felt.leader = felt.round.leader(seat)
        await self._hand_over(seat, "Your turn", news)

    async def _hand_over(self, seat: int, task: str, news: str) -> None:
        if seat == self._holder or self.match.rival(self._seating[seat]) or not self._is_shared:
            return
        # Five saved players would take 7 KB more of the heap than one.
        self.session.profile.unload()
        # This one's record is read while they take the handheld.
        reading = map(self._learner_in, [seat])
        while await Question(self._introducing(seat, task, news), _READY, reading) == BOTH:
            await self.menu.open(None)
        self._holder = seat

    def _learner_in(self, seat: int) -> "Player | None":
        slot = self.match.slots[self._seating[seat]]
        is_learner = self.session.settings.tips and slot < FIRST_RIVAL
        return self.session.profile.player(slot) if is_learner else None

    def _introducing(self, seat: int, task: str, news: str) -> "Draw":
        def draw(canvas: Canvas) -> None:
            canvas.text(news or self.stage, MIDDLE, 3, CENTRE)
            canvas.fill_rect(0, 13, WIDTH, 1, 1)
            introduce(canvas, *self._name_tags[seat], task)
            if not self.match.has_dealer:
                canvas.small("ACES COUNT 1. TIES WIN", NAME_MIDDLE, 49, CENTRE)

        return draw

    async def _move_on(self) -> None:
        self.match.clear_table()
        if self.match.champion() is None:
            await self.between_rounds("GO ON")

    async def between_rounds(self, stay: str) -> None:
        """The place to show the standings. `stay` is the label for going on."""

    def headline(self) -> str:
        """For a round's result, where who beat the dealer isn't the news."""
        match = self.match
        who = match.champion()
        if who is not None and match.scores.count(match.scores[who]) > 1:
            return "Champion: " + match.names[who]
        return "Play-off next" if match.is_play_off() else ""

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
