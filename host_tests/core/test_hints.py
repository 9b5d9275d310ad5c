"""In simulated play, every hint names one play, and its reason is true and is for that play."""

import random
import re

import pytest

from blackjack.core.cards import VALUES
from blackjack.core.coach.counting import running_count
from blackjack.core.coach.grading import Choice
from blackjack.core.coach.party import party_advice
from blackjack.core.coach.situation import situation_in
from blackjack.core.games.casino import CasinoRound
from blackjack.core.games.classic import ClassicRound
from blackjack.core.games.party import PartyRound
from blackjack.core.round import Seat
from blackjack.core.shoe import Shoe
from blackjack.options import RULES, Rules

from coaching import true_values

ROUNDS = [150, pytest.param(20_000, marks=pytest.mark.slow)]
# A figure is rounded, and the odds are estimated.
POINTS_ALLOWED = 1.5


class Facts:
    """Worked out here from the cards, with none of the coach's code."""

    def __init__(self, situation, shoe):
        self.situation = situation
        self.total = situation.hand.total
        self.upcard = situation.upcard
        self.pair = situation.pair()
        self.unseen = list(situation.unseen)
        self.left = sum(self.unseen)
        self.shoe = shoe

    def busts(self):
        """After a peek the hidden card is known not to be one value, which tilts the next card."""
        hard = self.situation.hand.hard_total()
        busting = {value: count for value, count in enumerate(self.unseen) if hard + value > 21}
        ruled_out = self.situation.ruled_out
        hidden = sum(count for value, count in busting.items() if value != ruled_out)
        hidden /= self.left - (self.unseen[ruled_out] if ruled_out else 0)
        return 100 * (sum(busting.values()) - hidden) / (self.left - 1)

    def dealer_ends(self, wanted):
        """The percentage of the dealer's final totals that are `wanted`. A natural is 21.5."""
        rules, ends = self.situation.rules, {}
        hands = {(self.upcard, self.upcard == 1, ()): 1.0}
        while hands:
            (hard, has_ace, drawn), chance = hands.popitem()
            for value in range(1, 11):
                share = (
                    chance * (self.unseen[value] - drawn.count(value)) / (self.left - len(drawn))
                )
                is_soft = (has_ace or value == 1) and hard + value <= 11
                total = hard + value + 10 * is_soft
                if share <= 0 or (not drawn and value == self.situation.ruled_out):
                    continue
                if total < 17 or (total == 17 and is_soft and rules.hits_soft_17):
                    hand = hard + value, is_soft, tuple(sorted((*drawn, value)))
                    hands[hand] = hands.get(hand, 0) + share
                else:
                    end = 21.5 if total == 21 and not drawn else total
                    ends[end] = ends.get(end, 0) + share
            hands = dict(sorted(hands.items(), reverse=True))
        return 100 * sum(share for end, share in ends.items() if wanted(end)) / sum(ends.values())

    def dealer_busts(self):
        return self.dealer_ends(lambda end: end >= 22)

    def staying_wins(self):
        return self.dealer_ends(lambda end: end >= 22 or end < self.total)

    def staying_is_safe(self):
        return self.dealer_ends(lambda end: end >= 22 or end <= self.total)


def near(figure, truth):
    return abs(int(figure) - truth) <= POINTS_ALLOWED


def dealer_is_weak(facts, upcard, busts):
    return int(upcard) == facts.upcard and near(busts, facts.dealer_busts())


def surrender_loses_less(facts, other, loss):
    lost = -100 * true_values(facts.situation)[other]
    return near(loss, lost) and int(loss) >= 50


def count_is_true(facts, true, side, index):
    shoe, played = facts.shoe
    seen = [card for hand in played.hands() for card in hand.cards] + played.dealer.cards[:1]
    running = running_count([*shoe.cards[: shoe.round_start], *seen])
    decks = max(0.5, int(facts.left / 26 + 0.5) / 2)
    return int(true) == running // decks and (int(true) < int(index)) == (side == "below")


WEAK = r"A dealer's (\d) busts (\d+)% of the time"
ANY = ("hit", "stay", "double", "split", "surrender", "insure", "decline")
# Each form of reason, the plays that it speaks for, and the test of what it says.
REASONS = (
    (WEAK + ": let the dealer draw", ("stay",), dealer_is_weak),
    (WEAK + ", so double your bet", ("double",), dealer_is_weak),
    (WEAK + ": play two hands against it", ("split",), dealer_is_weak),
    (r"A hit busts you (\d+)% of the time", ("stay",), lambda f, n: near(n, f.busts())),
    (
        r"(\d+) wins or ties (\d+)% of the time, and a card may make it worse",
        ("stay",),
        lambda f, total, n: int(total) == f.total and near(n, f.staying_is_safe()),
    ),
    (
        r"Staying wins only (\d+)% of the time, so take the (\d+)% risk of a bust",
        ("hit",),
        lambda f, wins, n: near(wins, f.staying_wins()) and near(n, f.busts()),
    ),
    (
        r"No card can bust you, and staying wins only (\d+)% of the time",
        ("hit",),
        lambda f, wins: near(wins, f.staying_wins()) and f.busts() == 0,
    ),
    (
        r"From (\d+), one more card often wins, so double your bet",
        ("double",),
        lambda f, total: int(total) == f.total,
    ),
    ("Two aces make only 12. Apart, each starts a hand at 11", ("split",), lambda f: f.pair == 1),
    (
        r"As a rule, two hands that start from (\d+) do better than one (\d+)",
        ("split",),
        lambda f, card, total: (int(card), int(total)) == (f.pair, f.total),
    ),
    (
        r"If you (\w+), you lose (?:over )?(\d+)% of the bet on average. Surrender loses 50%",
        ("surrender",),
        surrender_loses_less,
    ),
    (
        r"Tens are (\d+) of the (\d+) unseen cards. Insurance needs over a third",
        ("decline",),
        lambda f, tens, n: (
            (int(tens), int(n)) == (f.unseen[10], f.left) and 3 * int(tens) <= int(n)
        ),
    ),
    (
        r"The true count is (\S+). This is the play (below|at) (\S+?)(?: or above)?",
        ANY,
        count_is_true,
    ),
    ("In the long run, this play does best with a hand like yours", ANY, lambda f: True),
)


def check_hints(played, shoe, counting, chance):
    """Returns the forms that were met. One play in five ignores the hint."""
    met = set()
    while played.open:
        choice = Choice(situation_in(played, shoe), counting)
        list(choice.work)
        play, why = choice.advised, choice.reason()
        ((form, plays, is_true, found),) = [
            (*each, found) for each in REASONS if (found := re.fullmatch(each[0] + r"\.", why))
        ]
        assert play in played.open and play in plays, (play, why)
        facts = Facts(choice.situation, (shoe, played))
        assert is_true(facts, *found.groups()), (why, vars(choice.situation))
        met.add(form)
        played.act(play if chance.randrange(5) else chance.choice(played.open))
    return met


@pytest.mark.parametrize("rounds", ROUNDS)
def test_casino(rounds):
    chance, met = random.Random(1), set()
    for _ in range(rounds):
        rules = Rules(**{rule.key: chance.choice(rule.values) for rule in RULES})
        shoe = Shoe(rules.decks, chance.randrange)
        for _ in range(chance.randrange(len(shoe.cards) - 30)):
            shoe.draw()
        shoe.discard()
        played = CasinoRound(shoe.draw, rules, [Seat(10, chance.choice((10, 20, 990, 990)))])
        met |= check_hints(played, shoe, bool(chance.randrange(2)), chance)
    assert len(met) >= len(REASONS) - (4 if rounds < 1000 else 0)


@pytest.mark.parametrize("rounds", ROUNDS)
def test_classic(rounds):
    chance, met = random.Random(2), set()
    for _ in range(rounds):
        met |= check_hints(ClassicRound(Shoe(1, chance.randrange).draw), None, False, chance)
    assert len(met) >= 5


def test_party():
    chance, met = random.Random(3), set()
    for _ in range(20_000):
        played = PartyRound(lambda: chance.randrange(52), chance.randint(1, 5))
        while played.open:
            play, why = party_advice(played)
            seat, total = played.seat, played.hand.total
            others = [hand.total for hand in played.hands() if hand is not played.hand]
            best = max([each for each in others if each <= 21], default=0)
            safe = sum(total + VALUES[rank] <= 21 for rank in range(13))
            is_last = others and seat is played.seats[-1]
            truths = {
                f"Someone has {best}. It takes another card to catch up.": ("hit", best > total),
                "You play last, and nobody has more. So staying wins.": ("stay", is_last),
                f"A hit busts you {13 - safe} times in 13.": ("stay", best <= total),
                f"{total} is easy to beat, and a hit is safe {safe} times in 13.": ("hit", True),
                "No card can bust you.": ("hit", safe == 13),
            }
            assert truths[why] == (play, True)
            met.add(list(truths).index(why))
            played.act(play)
            assert seat.net() == 1 or "staying wins" not in why
    assert len(met) == 5
