"""What Casino adds to the felt: chips, stakes and the count."""

from ...core.round import DOUBLE, INSURE, SPLIT
from ...core.table import Table
from ...ui.canvas import RIGHT, WIDTH, Canvas, signed
from ...ui.table.felt import Felt
from ...ui.table.results import Results
from ..session import Session
from .count import draw_count


class View:
    def __init__(self, session: Session, table: Table) -> None:
        assert table.round
        self.felt = Felt(table.round, self._draw_chips)
        self._session = session
        self._table = table
        self._round = table.round
        self._results: Results | None = None

    def prompt(self) -> str:
        open_now = self._round.open
        if INSURE in open_now:
            return f"INSURANCE FOR {self._round.seat.bet // 2}?"
        if DOUBLE in open_now:
            return "HOLD TO DOUBLE OR SPLIT" if SPLIT in open_now else "HOLD HIT TO DOUBLE"
        return "HIT OR STAY?"

    def results(self) -> Results:
        results = self._results = Results(self.felt)
        seat = self._round.seat
        net = results.net = seat.net()
        for index, hand in enumerate(seat.hands):
            won = (hand.net or 0) if len(seat.hands) > 1 else net
            results.outcomes[index] = signed(won) if won else "EVEN" if hand.net else "PUSH"
            if seat.insurance_net > 0:
                results.verdicts[index] = "BLACKJACK: INSURANCE PAYS"
        text = f"YOU WIN {net}" if net > 0 else f"YOU LOSE {-net}" if net else "YOU BREAK EVEN"
        results.headline = text + " (INSURED)" if seat.insurance else text
        return results

    def _draw_chips(self, canvas: Canvas, felt: Felt) -> None:
        seat = self._round.seat
        if self._results and felt.remark:
            chips, stake = seat.chips + seat.net(), self._results.outcomes[felt.in_view]
        else:
            chips, stake = seat.spare, f"o{seat.hands[felt.in_view].stake}"
        canvas.text(f"o{chips}", WIDTH, 0, RIGHT)
        canvas.text(stake, 0, 49)
        if felt.prompt and (DOUBLE in self._round.open or SPLIT in self._round.open):
            # A hold leaves no room in the bottom row to name the chord.
            canvas.text("BOTH:MENU", WIDTH, 46, RIGHT)
        if seat.insurance:
            canvas.text(f"INS{seat.insurance}", 0, 17)
        if self._session.settings.show_count == "shown":
            shoe = self._table.shoe
            shown = [card for hand in felt.hands + [felt.dealer] for card in hand.cards]
            draw_count(canvas, shoe, list(shoe.cards[: shoe.round_start]) + shown, 8)
