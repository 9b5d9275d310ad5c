"""Why to make a play, in a sentence. Each takes three lines of the screen at most."""

from ..round import DECLINE, DOUBLE, HIT, SPLIT, STAY, SURRENDER
from ..rules import CLASSIC, signed
from .chart import cell_plays, chart_action, chart_cell
from .odds import Odds
from .outcomes import BUST, NATURAL, ONE, percent

_WEAK_UPCARDS = range(2, 7)
# If a play is further behind the best than this, the shoe's own figures would speak against it.
_A_HAIR = ONE // 20


def index_reason(true: int, index: int) -> str:
    where = f"at {signed(index)} or above" if true >= index else "below " + signed(index)
    return f"The true count is {signed(true)}. This is the play {where}."


def reason(odds: Odds, play: str, mistake: str = "") -> str:
    """For the chart's `play`. A hint has no `mistake`, and says only what that play gains."""
    shortfall = odds.values[odds.best()] - odds.values[play]
    # The reasons for these two compare the plays, so even a hair would make them false.
    allowed = 0 if play in (DECLINE, SURRENDER) else _A_HAIR
    if shortfall > allowed and not mistake:
        return "In the long run, this play does best with a hand like yours."
    if play == DECLINE:
        unseen = odds.situation.unseen
        tens = f"Tens are {unseen[10]} of the {sum(unseen)} unseen cards."
        return tens + " Insurance needs over a third."
    if SURRENDER in (play, mistake):
        return _about_surrender(odds, play, mistake)
    if play == SPLIT:
        return _to_split(odds)
    if mistake and (why_not := _against(odds, play, mistake)):
        return why_not
    if play == DOUBLE:
        return _to_double(odds)
    return _to_stay(odds) if play == STAY else _to_hit(odds)


def _about_surrender(odds: Odds, play: str, mistake: str) -> str:
    other = mistake if play == SURRENDER else play
    if not other:
        others = [each for each in odds.situation.open if each != SURRENDER]
        other = max(others, key=lambda each: odds.values[each])
    if odds.values[other] > 0:
        return "This hand wins on average: don't give it up."
    loss = f"{percent(-odds.values[other])}%"
    if loss == "50%":
        loss = "over 50%" if play == SURRENDER else "under 50%"
    return f"If you {other}, you lose {loss} of the bet on average. Surrender loses 50%."


def _against(odds: Odds, play: str, mistake: str) -> str:
    """Where the play's own reason wouldn't show what was wrong."""
    situation = odds.situation
    rules = situation.rules
    choice = situation.hand, situation.upcard, situation.open
    adds_a_bet = mistake in (SPLIT, DOUBLE) and mistake != play
    if adds_a_bet and not rules.hole_card:
        with_a_peek = chart_action(rules.but(hole_card=True), *choice)
        if with_a_peek == mistake:
            chance = percent(odds.dealer[NATURAL])
            return f"With no hole card, a dealer blackjack ({chance}%) takes the extra bet too."
    if mistake == SPLIT:
        total = situation.hand.total
        return f"A split doubles your bet, on hands that do worse here than one {total}."
    if mistake == DOUBLE and play == HIT:
        return "This hand is too weak here for twice the bet and only one more card."
    has_hit = len(situation.hand.cards) > 2
    if (
        has_hit
        and rules is not CLASSIC
        and DOUBLE in cell_plays(rules, *chart_cell(rules, *choice))
    ):
        return f"You can double only on two cards. With more, the best play is to {play}."
    return ""


def _to_split(odds: Odds) -> str:
    pair = odds.situation.pair()
    if pair == 1:
        return "Two aces make only 12. Apart, each starts a hand at 11."
    if pair != 8 and odds.situation.upcard in _WEAK_UPCARDS:
        return _dealer_busts(odds) + ": play two hands against it."
    return f"As a rule, two hands that start from {pair} do better than one {2 * pair}."


def _to_double(odds: Odds) -> str:
    if odds.situation.upcard in _WEAK_UPCARDS:
        return _dealer_busts(odds) + ", so double your bet."
    return f"From {odds.situation.hand.total}, one more card often wins, so double your bet."


def _to_stay(odds: Odds) -> str:
    total = odds.situation.hand.total
    if total < 17 and odds.situation.upcard in _WEAK_UPCARDS:
        return _dealer_busts(odds) + ": let the dealer draw."
    if odds.bust:
        return f"A hit busts you {percent(odds.bust)}% of the time."
    safe = 100 - percent(odds.staying(-1))
    return f"{total} wins or ties {safe}% of the time, and a card may make it worse."


def _to_hit(odds: Odds) -> str:
    wins = f"wins only {percent(odds.staying(1))}% of the time"
    if odds.bust:
        return f"Staying {wins}, so take the {percent(odds.bust)}% risk of a bust."
    return f"No card can bust you, and staying {wins}."


def _dealer_busts(odds: Odds) -> str:
    return f"A dealer's {odds.situation.upcard} busts {percent(odds.dealer[BUST])}% of the time"
