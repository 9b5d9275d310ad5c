"""The table screen: what playing a round looks like in all three games."""

from micropython import const

from ..core.cards import Hand
from ..core.round import DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAY, SURRENDER, Round
from . import sounds
from .canvas import BIG, CENTRE, RIGHT, WIDTH, Canvas
from .felt import PLAYER_ROW, Felt
from .gestures import BOTH, TAP_HIT, TAP_STAY
from .menu import Menu
from .overview import Overview, draw_overview
from .session import SKIP, Screen, Session

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .menu import Item

STRIP_TOP = 24
# The action that each gesture asks for, and its label.
_PLAYS = ((HIT, "HIT"), (STAY, "STAY"), (DOUBLE, "DOUBLE"), (SPLIT, "SPLIT"))
_INSURANCE = ((INSURE, "INSURE"), (DECLINE, "NO"), ("", ""), ("", ""))


class TableScreen(Screen):
    """A game fills in `draw_details`, `next_round`, and the words that it needs changed.

    With several hands the result is an overview, and HIT pages through the hands.
    """

    def __init__(self, session: Session, played: Round) -> None:
        super().__init__(session)
        self.round = played
        self.felt = Felt(session, played)
        self._in_overview = False
        self.animate()

    def draw_details(self, canvas: Canvas) -> None:
        """Whatever else the game shows around the cards."""
        raise NotImplementedError

    def next_round(self) -> None:
        raise NotImplementedError

    def settle(self) -> None:
        """Count the result, at the moment it is shown."""

    def act(self, action: str) -> None:
        self.round.act(action)
        self.animate()

    def leave(self) -> None:
        self.session.home()

    def animate(self) -> None:
        self.labels = SKIP
        self.felt.remark = ""
        self.script = self._show_events()

    def shows_result(self) -> bool:
        return self.labels is not SKIP and self.round.is_over()

    def on_last_page(self) -> bool:
        return not self._in_overview and self.felt.seat == len(self.round.hands()) - 1

    def short_name(self, seat: int) -> str:
        return f"P{seat + 1}"

    def name(self, seat: int) -> str:
        return self.short_name(seat) if len(self.felt.hands) > 1 else "YOU"

    def prompt(self) -> str:
        """What the middle strip says while one hand is being played."""
        return "HIT OR STAY?"

    def result_labels(self) -> "tuple[str, ...]":
        return ("HANDS" if len(self.round.hands()) > 1 else "", "DEAL", "", "", "MENU")

    def outcome(self, seat: int) -> str:
        """A hand's result in one word."""
        hand = self.round.hands()[seat]
        return "BUST" if hand.is_bust() else ("LOSE", "PUSH", "WIN")[(hand.net or 0) + 1]

    def verdict(self, seat: int) -> str:
        """Who won a hand, and why."""
        name = self.name(seat)
        wins = "YOU WIN" if name == "YOU" else name + " WINS"
        return _verdict(self.round.hands()[seat], self.felt.dealer, wins)

    def headline(self) -> str:
        """Who won, over all the hands."""
        hands = self.round.hands()
        winners = [self.short_name(seat) for seat in range(len(hands)) if hands[seat].net == 1]
        if winners:
            return " ".join(winners) + (" WINS" if len(winners) == 1 else " WIN")
        return "NOBODY WINS" if any(hand.net == 0 for hand in hands) else "THE DEALER WINS"

    def menu_items(self) -> "list[Item]":
        session = self.session
        items: list[Item] = [("RESUME", "", session.back)]
        if SURRENDER in self.round.open:
            items.append(("SURRENDER", "", self._surrender))
        if len(self.round.hands()) > 1 and not self.round.is_over():
            items.append(("ALL HANDS", "", lambda: session.replace(Overview(self))))
        return items + [("LEAVE TABLE", "", self.leave)]

    def on(self, gesture: int) -> None:
        if gesture == BOTH:
            self.session.open(Menu(self.session, "TABLE", self.menu_items))
        elif not self.round.is_over():
            self.act(self._plays()[gesture][0])
        elif gesture == TAP_STAY:
            self.next_round()
        elif gesture == TAP_HIT and len(self.round.hands()) > 1:
            page = 0 if self._in_overview else self.felt.seat + 1
            self._in_overview = page == len(self.round.hands())
            self.felt.seat = page % len(self.round.hands())

    def draw(self, canvas: Canvas) -> None:
        if self._in_overview:
            draw_overview(canvas, self, self.headline())
            return
        felt = self.felt
        felt.draw(canvas)
        canvas.text(self.name(felt.seat), 0, 33)
        self.draw_details(canvas)
        if self.shows_result():
            canvas.banner(self.verdict(felt.seat), STRIP_TOP)
            self._draw_stamp(canvas)
        elif felt.remark:
            canvas.banner(felt.remark, STRIP_TOP)
        elif len(felt.hands) > 1:
            self._draw_tabs(canvas)
        elif self.labels is not SKIP:
            canvas.text(self.prompt(), WIDTH // 2, STRIP_TOP + 1, CENTRE)

    def draw_moving(self, canvas: Canvas) -> None:
        self.felt.draw_moving(canvas)

    def _plays(self) -> "tuple[tuple[str, str], ...]":
        return _INSURANCE if INSURE in self.round.open else _PLAYS

    def _surrender(self) -> None:
        self.session.back()
        self.act(SURRENDER)

    def _show_events(self) -> "Iterator[int]":
        yield from self.felt.catch_up()
        if not self.round.is_over():
            open_now = self.round.open
            texts = [text if action in open_now else "" for action, text in self._plays()]
            self.labels = tuple(texts + ["MENU"])
            return
        several = len(self.round.hands()) > 1
        if self.round.dealer:
            yield from self.felt.pause(5 if several else 1)
        self.settle()
        self._in_overview = several
        self.labels = self.result_labels()
        self.session.play(self.result_tune())

    def result_tune(self) -> "tuple[int, ...]":
        best = max(hand.net or 0 for hand in self.round.hands())
        return tune_for(best, any(hand.is_natural() for hand in self.round.hands()))

    def _draw_tabs(self, canvas: Canvas) -> None:
        hands = self.felt.hands
        width = WIDTH // len(hands)
        for seat, hand in enumerate(hands):
            ink = 0 if seat == self.felt.seat else 1
            if not ink:
                canvas.box(seat * width, STRIP_TOP, width, 8)
            total = "X" if hand.is_bust() else hand.total or "-"
            text = f"{self.short_name(seat)}:{total}"
            canvas.text(text, seat * width + width // 2, STRIP_TOP + 1, CENTRE, ink)

    def _draw_stamp(self, canvas: Canvas) -> None:
        word = self.outcome(self.felt.seat)
        width = BIG.width(word) + 8
        if PLAYER_ROW.right_edge(len(self.felt.hands[self.felt.seat].cards)) < WIDTH - width:
            canvas.outline(WIDTH - width, 36, width, 16)
            canvas.big(word, WIDTH - 4, 40, RIGHT)


def tune_for(net: int, natural: bool) -> "tuple[int, ...]":
    if net > 0:
        return sounds.NATURAL if natural else sounds.WIN
    return sounds.LOSS if net else sounds.PUSH


def _verdict(hand: Hand, dealer: Hand, wins: str) -> str:
    if hand.surrendered:
        return "SURRENDERED: HALF BACK"
    if hand.is_bust():
        return "OVER 21: DEALER WINS"
    if not hand.net:
        return "PUSH: TWO BLACKJACKS" if hand.is_natural() else f"PUSH: BOTH HAVE {hand.total}"
    if hand.net < 0:
        if dealer.is_natural():
            return "DEALER WINS: BLACKJACK"
        return f"DEALER WINS: {dealer.total} BEATS {hand.total}"
    if hand.is_natural():
        return f"BLACKJACK! {wins}"
    if dealer.is_bust():
        return f"DEALER BUSTS: {wins}"
    return f"{wins}: {hand.total} BEATS {dealer.total}"
