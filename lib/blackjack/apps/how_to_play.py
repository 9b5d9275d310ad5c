"""How to play: the aim, three stacked hands that the learner really plays, and a last word."""

from ..core.cards import RANK_NAMES, RANKS, SUIT_LETTERS
from ..core.coach.chart import best_action
from ..core.games.casino import CasinoRound
from ..core.games.classic import ClassicRound
from ..core.round import DOUBLE, HIT, STAY, DealerRound, Seat
from ..core.rules import MIN_BET, STARTING_CHIPS
from ..options import Rules
from ..runtime.gestures import BOTH, HOLD_HIT
from ..ui import icons
from ..ui.table.felt import Felt
from ..ui.widgets.menu import Menu, Row
from ..ui.widgets.pages import tell
from .session import Leave, Session
from .table.asking import ask_next
from .table.host import Host
from .table.tips import say_over

_AIM = (
    "Your cards add up. Get closer to 21 than the dealer, and you win. "
    "Go over 21, and you are bust: you lose.\f"
    "Cards count as they say, and J, Q and K count 10.\n"
    "An ace is 1 or 11, whichever is better for you."
)
_PARTY = (
    "Party has no dealer. Your cards add up, and whoever is closest to 21 wins. Ties all win.\f"
    "Cards count as they say, and J, Q and K count 10.\nAn ace always counts 1.\f"
    "HIT takes a card, and STAY ends your turn. Go over 21, and you are bust: you lose."
)
_GAMES = (
    "21 in two cards is called blackjack. It is the best hand there is.\f"
    "Classic is just HIT and STAY.\nCasino adds chips and bets.\n"
    "Party has no dealer, and its aces always count 1."
)
_SIGNS = (
    f"\fThe bottom row names what the buttons do now.\n{icons.HOLD} means hold that button.\n"
    f"{icons.BOTH} means press both."
)
_DEALERS_CARDS = "These two are the dealer's. One is hidden until you have finished."
_DEALERS_RULE = "Now the dealer plays, and must take cards until they make 17 or more."
_ADVICE = {
    HIT: "{} is still low: HIT",
    STAY: "{} is close to 21: STAY",
    DOUBLE: "Hint: hold HIT to double",
}


class _Lesson:
    """`opening` is said over the first cards, and then `prompt`, of up to 26 letters, stays up.

    The `cards` are dealt in order, the learner's first. The last comes again if more are needed.
    """

    def __init__(self, opening: str, prompt: str, cards: str) -> None:
        self.opening = opening
        self.prompt = prompt
        self.cards = cards


_FIRST = _Lesson(
    "These two cards are yours. They add up to 10.",
    "10 is low: HIT for a card",
    "6H 9S 4C 5D KD 4H",
)
_SECOND = _Lesson(
    f"Not sure? {icons.BOTH} means press both buttons at once. The menu has a hint.",
    f"Press both buttons: {icons.BOTH}",
    "10D 6C 3S QH JS",
)
_THIRD = _Lesson(
    "11 is a fine start: a ten makes 21. So in Casino, bet twice as much on it.\f"
    f"{icons.HOLD} means hold. Hold HIT to double your bet. You get just one more card.",
    "Hold HIT down to double",
    "8S 5H 3D 8C QC 6D",
)


async def run(session: Session) -> None:
    if await explain(session, has_dealer=True):
        session.profile.player().learn("double")


async def explain(session: Session, has_dealer: bool) -> bool:
    """True if the learner finished, and doubled. With no dealer, it gives Party's rules."""
    if not has_dealer:
        await tell("Party", _PARTY + _SIGNS)
        return False
    if not await tell("How to play", _AIM, "DEAL"):
        return False
    try:
        for lesson in (_FIRST, _SECOND, _THIRD):
            played = await _Teacher(session, lesson).teach(lesson.opening)
            if correction := _correction(played):
                played = await _Teacher(session, lesson).teach(correction + " Try again.")
    except Leave:
        return False
    has_doubled = DOUBLE in played.actions
    if has_doubled:
        await tell("You're ready", _GAMES + _SIGNS)
    else:
        text = "You didn't double. That takes a longer press, until the bar beside HIT is full.\f"
        await tell("Nearly there", text + _GAMES + _SIGNS)
    return has_doubled


def _correction(played: DealerRound) -> str:
    """For a hand that earns a second try."""
    total = played.hand.total
    if played.has_chips and DOUBLE not in played.actions:
        return "That was no double. Hold HIT down until its bar is full."
    if total > 21:
        return "Over 21 is bust, whatever the dealer has."
    if total <= 11:
        return f"That win was luck. No card can bust {total}, so hit it."
    return ""


class _Teacher(Host):
    """The learner may go their own way."""

    saves_each_play = False

    def __init__(self, session: Session, lesson: _Lesson) -> None:
        super().__init__(session, _open_menu)
        self._lesson = lesson

    async def teach(self, opening: str) -> DealerRound:
        self._opening = opening
        played = _deal(self._lesson)
        felt = Felt(played)
        await self.play_round(felt)
        await ask_next(felt, _open_menu, "GO ON")
        return played

    async def decide(self, felt: Felt) -> str:
        lesson = self._lesson
        if felt.round.actions:
            felt.banner = _advice(felt)
        else:
            felt.banner = lesson.prompt
            if await _say(felt, self._opening, True) == HOLD_HIT:
                return DOUBLE
            if lesson == _FIRST and self._opening == lesson.opening:
                await _say(felt, _DEALERS_CARDS, False)
        action = await super().decide(felt)
        if lesson == _FIRST and action == STAY:
            await _say(felt, _DEALERS_RULE, False)
        return action


async def _say(felt: Felt, text: str, covers_dealer: bool) -> str:
    hold = DOUBLE if DOUBLE in felt.round.open else ""
    gesture = await say_over(felt, text, covers_dealer, hold)
    if gesture == BOTH:
        await _open_menu(felt)
    return gesture


async def _open_menu(felt: Felt) -> bool:
    async def hint() -> None:
        felt.banner = _advice(felt)

    async def leave() -> None:
        raise Leave

    rows = [Row("Hint", hint if felt.round.open else None), Row("Leave the lesson", leave)]
    if flow := await Menu("TABLE MENU", at=0 if felt.round.open else 1).choose(rows):
        await flow()
    return False


def _deal(lesson: _Lesson) -> DealerRound:
    cards = [
        RANK_NAMES.index(name[:-1]) + RANKS * SUIT_LETTERS.index(name[-1])
        for name in lesson.cards.split()
    ]

    def draw() -> int:
        return cards.pop(0) if len(cards) > 1 else cards[0]

    if lesson == _THIRD:
        return CasinoRound(draw, Rules(surrender=False), [Seat(MIN_BET, STARTING_CHIPS)])
    return ClassicRound(draw)


def _advice(felt: Felt) -> str:
    played = felt.round
    if not (played.open and isinstance(played, DealerRound)):
        return ""
    action = best_action(played)
    if action == STAY and played.hand.total < 17:
        return "Dealer may bust, so STAY"
    return _ADVICE[action].format(played.hand.total)
