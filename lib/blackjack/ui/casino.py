"""Casino's table, and the way from one round to the next."""

from micropython import const

from ..core.games.casino import CasinoRound
from ..core.round import DOUBLE, HIT, INSURE, SPLIT
from ..core.table import Table
from ..saves.table import open_table
from . import sounds
from .betting import Betting, Shuffle, count_display
from .canvas import RIGHT, WIDTH, Canvas, signed
from .gestures import HOLD_HIT, HOLD_STAY, TAP_HIT
from .loading import borrow
from .menu import Notice
from .session import Session
from .table import TableScreen, tune_for

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .menu import Item

_BEFORE_THE_DEAL_MS = const(150)


def start(session: Session) -> None:
    for part in session.profile.player_record(session.settings.player).parts.values():
        part.collect()
    session.profile.damaged = False
    table = open_table(session.profile, session.random).table
    if session.profile.damaged:
        text = "THE SAVED CARDS ARE LOST.\nYOUR CHIPS ARE SAFE,\nAND THE SHOE IS NEW."
        session.open(Notice(session, "DAMAGED SAVE", text, lambda: start(session)))
        return
    if table.round:
        screen = CasinoScreen(session, table, table.round)
        screen.finish_script()
        session.open(screen)
    else:
        _next_round(session, table, ask_bet=True)


def _next_round(session: Session, table: Table, ask_bet: bool) -> None:
    def deal(bet: int) -> None:
        session.home()
        screen = CasinoScreen(session, table, table.deal(bet))
        screen.script = _after_a_pause(screen.script)
        session.open(screen)
        session.play(sounds.CHIPS)

    def start_afresh() -> None:
        session.player().start_afresh()
        _next_round(session, table, ask_bet=True)

    session.home()
    if session.player().is_broke():
        offer = "THE HOUSE WILL STAKE\nYOU A FRESH 1000 CHIPS.\nIT KEEPS COUNT, THOUGH."
        session.open(Notice(session, "OUT OF CHIPS", offer, start_afresh, "TAKE THEM"))
    elif table.prepare(session.settings.rules):
        session.open(Betting(session, table, deal))
        session.open(Shuffle(session, table.shoe.decks))
    elif ask_bet or session.player().last_bet > session.player().chips:
        session.open(Betting(session, table, deal))
    else:
        deal(session.player().last_bet)


def _after_a_pause(script: "Iterator[int] | None") -> "Iterator[int]":
    """Long enough for the deal to be saved before any card is seen."""
    yield _BEFORE_THE_DEAL_MS
    yield from script or ()


class CasinoScreen(TableScreen):
    round: CasinoRound

    def __init__(self, session: Session, table: Table, played: CasinoRound) -> None:
        super().__init__(session, played)
        self.table = table
        self._count = count_display(session)

    def get_ready(self) -> None:
        if self.session.settings.coach != "off":
            __import__("blackjack.ui.coach")

    def menu_items(self) -> "list[Item]":
        items = super().menu_items()
        if not self.round.is_over():
            items.insert(-1, ("HINT", "", self._hint))
        if HIT in self.round.open:
            items.insert(-1, ("ODDS", "", self._odds))
        return items

    def _hint(self) -> None:
        self.felt.remark = borrow("blackjack.ui.coach").hint(self.round)
        self.session.back()

    def _odds(self) -> None:
        self.session.replace(borrow("blackjack.ui.odds").OddsScreen(self.session, self.table))

    def act(self, action: str) -> None:
        if self.session.settings.coach != "off":
            borrow("blackjack.ui.coach").review(self.session, self.round, action)
        self.table.act(action)
        self.animate()

    def next_round(self) -> None:
        _next_round(self.session, self.table, ask_bet=False)

    def on(self, gesture: int) -> None:
        if gesture == TAP_HIT and self.round.is_over() and self.on_last_page():
            _next_round(self.session, self.table, ask_bet=True)
        else:
            super().on(gesture)
            if self.shows_result():
                self.labels = self.result_labels()

    def result_labels(self) -> "tuple[str, ...]":
        same_bet = self.table.can_deal(self.round.seat.bet, self.session.settings.rules)
        deal = f"DEAL {self.round.seat.bet}" if same_bet else "GO ON"
        return ("BET" if self.on_last_page() else "HANDS", deal, "", "", "MENU")

    def short_name(self, seat: int) -> str:
        return f"H{seat + 1}"

    def name(self, seat: int) -> str:
        return f"HAND {seat + 1}" if len(self.felt.hands) > 1 else "YOU"

    def prompt(self) -> str:
        open_now = self.round.open
        if INSURE in open_now:
            return f"INSURANCE FOR {self.round.seat.bet // 2}?"
        if DOUBLE in open_now:
            return "HOLD TO DOUBLE OR SPLIT" if SPLIT in open_now else "HOLD HIT TO DOUBLE"
        return super().prompt()

    def outcome(self, seat: int) -> str:
        hands = self.round.hands()
        net = (hands[seat].net or 0) if len(hands) > 1 else self.round.seat.net()
        return signed(net) if net else "EVEN" if hands[seat].net else "PUSH"

    def verdict(self, seat: int) -> str:
        if self.round.seat.insurance_net > 0:
            return "BLACKJACK: INSURANCE PAYS"
        return super().verdict(seat)

    def headline(self) -> str:
        net = self.round.seat.net()
        text = f"YOU WIN {net}" if net > 0 else f"YOU LOSE {-net}" if net else "YOU BREAK EVEN"
        return text + " (INSURED)" if self.round.seat.insurance else text

    def result_tune(self) -> "tuple[int, ...]":
        return tune_for(self.round.seat.net(), self.round.hands()[0].is_natural())

    def draw_details(self, canvas: Canvas) -> None:
        seat = self.felt.seat
        if self.shows_result():
            chips, stake = self.session.player().chips, self.outcome(seat)
        else:
            chips, stake = self.round.seat.spare, f"o{self.round.hands()[seat].stake}"
        canvas.text(f"o{chips}", WIDTH, 0, RIGHT)
        canvas.text(stake, 0, 49)
        if self.labels[HOLD_HIT] or self.labels[HOLD_STAY]:
            # A hold leaves no room in the bottom row to name the chord.
            canvas.text("BOTH:MENU", WIDTH, 46, RIGHT)
        if self.round.seat.insurance:
            canvas.text(f"INS{self.round.seat.insurance}", 0, 17)
        if self._count:
            shoe, hands = self.table.shoe, self.felt.hands + [self.felt.dealer]
            shown = [card for hand in hands for card in hand.cards]
            self._count.draw(canvas, shoe, shoe.round_start, shown, 8)
