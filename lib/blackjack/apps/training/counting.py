"""The drills that have a number for an answer: the running count, the true count, and bets."""

from micropython import const
from time import ticks_diff, ticks_ms

from ...core.cards import DECK_SIZE
from ...core.coach.counting import (
    HALF_DECK,
    bet_reason,
    bet_units,
    in_decks,
    running_count,
    true_count,
    working,
)
from ...core.coach.progress import PASS_SECONDS, in_seconds
from ...core.rules import MIN_BET, signed
from ...core.shoe import Shoe
from ...runtime.flow import Pause, Question, Sound
from ...runtime.gestures import BOTH, STAY_BUTTON, Keys
from ...ui import sounds
from ...ui.canvas import CENTRE, MIDDLE, WIDTH, Canvas, line_y
from ...ui.icons import CHIP
from ...ui.table.cards import CARD_WIDTH, TILE_STEP, draw_card, paint_tile
from ...ui.widgets.number import Dial
from ..table.dials import BETS, ask_count
from .drills import Drill, Mark, best_words, mark_number, show_result

_PACES_MS = {"slow": 1500, "steady": 1000, "fast": 500}
_GO = Keys(stay="GO", both="QUIT", guarded=STAY_BUTTON)
_READY_MS = const(1200)
_CARDS_Y = const(20)
_BAR_Y = const(47)
# Each group of ranks, as cards, and what it counts.
_TAGS = (((1, 2, 3, 4, 5), "+1"), ((6, 7, 8), "0"), ((9, 10, 11, 12, 0), "-1"))
_HOW_TO_COUNT = "2 to 6: add 1.\nTens and aces: subtract 1."
# A whole deck always counts 0. With this many kept back, three guesses rarely all succeed.
_KEPT_BACK = const(6)
_RUNS_TO_PASS = const(3)
# The discards are within this many cards of a half deck.
_UNEVENNESS = const(4)
_TRAY_X = const(35)
_TRAY_Y = const(42)
_TRAY_HEIGHT = const(10)
_TRUE_COUNTS = range(-1, 7)


class OneCard(Drill):
    """Runs of cards, each counted on from the one before."""

    task = "Count the cards as they pass. You are asked five times. Keep the count going."
    questions = 5
    is_test = False
    at_once = 1
    count = 0

    async def ask(self) -> Mark:
        settings = self.session.settings
        start = self.count
        await Pause(self.draw_tags, _READY_MS)
        pace_ms = _PACES_MS[settings.count_pace] * (1 + self.at_once) // 2
        await self.pass_cards(settings.count_length, Keys(both="QUIT"), pace_ms)
        given = await ask_count(lambda canvas: canvas.heading("The count?", self.aside), start)
        why = f"{_HOW_TO_COUNT}\nGo on from {signed(self.count)}."
        return mark_number(given, self.count, signed, why)

    def draw_tags(self, canvas: Canvas) -> None:
        canvas.heading("GET READY", self.aside)
        x = 0
        for cards, tag in _TAGS:
            width = len(cards) * TILE_STEP
            for place, card in enumerate(cards):
                paint_tile(canvas, card, x + place * TILE_STEP, line_y(0) + 1)
            canvas.big(tag, x + width // 2, line_y(1) + 2, CENTRE)
            x += width + (WIDTH - 13 * TILE_STEP) // 2
        canvas.text("Count from " + signed(self.count), MIDDLE, line_y(3), CENTRE)

    async def pass_cards(self, length: int, keys: Keys, pace_ms: "int | None") -> None:
        """With no pace, the player turns them over."""
        shoe = Shoe(1, self.random)
        at_once = self.at_once

        def draw(canvas: Canvas) -> None:
            canvas.heading("KEEP COUNT", self.aside)
            canvas.text("From " + signed(self.count), 0, line_y(1))
            x = MIDDLE - at_once * (CARD_WIDTH + 2) // 2 + 1
            for card in shoe.cards[shoe.dealt - at_once : shoe.dealt]:
                draw_card(canvas, card, x, _CARDS_Y)
                x += CARD_WIDTH + 2
            canvas.bar(WIDTH // 8, _BAR_Y, WIDTH * 3 // 4, shoe.dealt, length)

        question = Question(draw, keys, timeout_ms=pace_ms)
        while shoe.dealt < length:
            for _ in range(at_once):
                shoe.draw()
            await Sound(sounds.CARD)
            while await question == BOTH:
                await self.offer_to_quit()
        self.count += running_count(shoe.cards[:length])


class TwoCards(OneCard):
    at_once = 2


class WholeDeck(TwoCards):
    """Three decks, as fast as the player can turn them over. The slowest is the time."""

    async def run(self) -> None:
        await self.begin(
            f"Tap to turn the cards. The last {_KEPT_BACK} of the deck stay hidden.\f"
            f"To pass, count {_RUNS_TO_PASS} decks in a row with no mistake, each in "
            f"{PASS_SECONDS} seconds or less."
        )
        slowest = 0
        for run in range(_RUNS_TO_PASS):
            self.aside = f"Deck {run + 1}/{_RUNS_TO_PASS}"
            mark, tenths = await self._count_a_deck()
            slowest = max(slowest, tenths)
            self.progress.score(self.topic, mark.is_right)
            if mark.is_right and run + 1 == _RUNS_TO_PASS:
                # Before the mark is shown, so that the two are saved together.
                is_best = self.progress.finish_deck(slowest)
            await mark.show(self.offer_to_quit)
            if not mark.is_right:
                figure = f"{run} OF {_RUNS_TO_PASS}"
                note = "You need all of them in a row"
                await show_result("NOT PASSED", figure, 100 * run // _RUNS_TO_PASS, False, note)
                return
        is_fast = slowest <= 10 * PASS_SECONDS
        best = best_words(is_best, in_seconds(self.progress.deck_time))
        await show_result(
            "PASSED" if is_fast else "TOO SLOW",
            "SLOWEST " + in_seconds(slowest).upper(),
            1000 * PASS_SECONDS // max(1, slowest),
            is_fast,
            best if is_fast else f"You need {PASS_SECONDS} s or less",
        )

    async def _count_a_deck(self) -> "tuple[Mark, int]":
        """With the tenths of a second that it took."""
        self.count = 0
        while await Question(self.draw_tags, _GO) == BOTH:
            await self.offer_to_quit()
        began = ticks_ms()
        await self.pass_cards(DECK_SIZE - _KEPT_BACK, Keys("NEXT", "NEXT", both="QUIT"), None)
        tenths = ticks_diff(ticks_ms(), began) // 100
        given = await ask_count(lambda canvas: canvas.heading("The count?", in_seconds(tenths)))
        return mark_number(given, self.count, signed, "Be right first, and fast later."), tenths


class TrueCount(Drill):
    """The decks left, from a picture of the discards, and then a true count with that many."""

    task = "Estimate the decks left, then give the true count."
    # How many half decks were left in the picture, until the true count has been asked for.
    _halves = 0

    def notes(self) -> str:
        text = "\fThe bar shows the used cards. Each mark under it is one deck."
        if self.rules.decks < 2:
            text += "\fYour table has one deck, but this drill needs two."
        return text

    async def ask(self) -> Mark:
        halves = self._halves
        self._halves = 0
        return await (self._ask_true_count(halves) if halves else self._ask_decks_left())

    async def ask_alone(self) -> Mark:
        if self.random(2):
            self._halves = 1 + self.random(2 * max(2, self.rules.decks) - 1)
        return await self.ask()

    async def _ask_decks_left(self) -> Mark:
        decks = max(2, self.rules.decks)
        halves = self._halves = 1 + self.random(2 * decks - 1)
        gone = 2 * decks - halves
        cards = gone * HALF_DECK - _UNEVENNESS + self.random(2 * _UNEVENNESS + 1)

        def draw(canvas: Canvas) -> None:
            canvas.heading("Decks left?", self.aside)
            _draw_tray(canvas, decks, cards)

        given = await Dial(draw, range(1, 2 * decks + 1), decks, in_decks).answer()
        why = f"Decks used: about {in_decks(gone)}.\nDecks left: "
        why += f"{decks} - {in_decks(gone)} = {in_decks(halves)}."
        return mark_number(given, halves, in_decks, why)

    async def _ask_true_count(self, halves: int) -> Mark:
        # From -2 to +6 for each deck left, which is where counts matter.
        running = self.random(4 * halves + 1) - halves

        def draw(canvas: Canvas) -> None:
            canvas.heading("True count?", self.aside)
            canvas.row(3, "Running " + signed(running), "Decks left " + in_decks(halves))

        true = true_count(running, halves * HALF_DECK)
        return mark_number(await ask_count(draw), true, signed, working(running, halves))


def _draw_tray(canvas: Canvas, decks: int, cards: int) -> None:
    """A tray for the whole shoe, with the discards on edge in it, and a mark for each deck."""
    canvas.small("USED OF", 0, _TRAY_Y)
    canvas.small(f"{decks} DECKS", 0, _TRAY_Y + 6)
    canvas.drawn.append(("cards used", cards))
    canvas.outline(_TRAY_X, _TRAY_Y, WIDTH - _TRAY_X, _TRAY_HEIGHT)
    left = _TRAY_X + 2
    room = WIDTH - _TRAY_X - 4
    for x in range(left, left + room * cards // (decks * DECK_SIZE)):
        # Every other card sticks out a little.
        canvas.fill_rect(x, _TRAY_Y + 2 + x % 2, 1, _TRAY_HEIGHT - 4 - x % 2, 1)
    for deck in range(1, decks):
        canvas.fill_rect(left + room * deck // decks, _TRAY_Y + _TRAY_HEIGHT, 1, 2, 1)


class Bets(Drill):
    task = f"Choose the bet for each true count. One unit is {CHIP}{MIN_BET}."
    questions = 10

    async def ask(self) -> Mark:
        while True:
            true = _TRUE_COUNTS[self.random(len(_TRUE_COUNTS))]
            if self.recent.admit(true, bet_units(true)):
                break

        def draw(canvas: Canvas) -> None:
            canvas.heading("Your bet?", self.aside)
            canvas.row(3, "True count " + signed(true), f"Unit {CHIP}{MIN_BET}")

        given = await Dial(draw, BETS, MIN_BET).answer()
        return mark_number(given, MIN_BET * bet_units(true), str, bet_reason(true))
