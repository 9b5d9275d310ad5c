import random

from hypothesis import given
from hypothesis import strategies as st

from blackjack.core.cards import VALUES
from blackjack.core.coach.chart import chart_cell
from blackjack.core.coach.drill import choose_cell, deal_cell
from blackjack.core.coach.progress import Progress
from blackjack.options import Rules

TOTALS = {"hard": range(4, 21), "soft": range(12, 21), "pair": range(1, 11)}
cells = st.sampled_from([(kind, total) for kind in TOTALS for total in TOTALS[kind]])


@given(cells, st.integers(1, 10), st.integers(0, 2), st.booleans(), st.randoms())
def test_any_cell_that_can_be_missed_can_be_dealt(row, upcard, hits, hole_card, chance):
    played = deal_cell((*row, upcard), Rules(hole_card=hole_card), chance.randrange, hits)
    hand = played.hand
    assert "stay" in played.open
    assert VALUES[played.dealer.cards[0]] == upcard
    if row[0] == "pair":
        assert chart_cell(played.rules, hand, upcard, played.open) == (*row, upcard)
    else:
        assert (hand.soft, hand.total) == (row[0] == "soft", row[1])


def test_what_was_missed_is_dealt_more_until_it_is_made_up_for():
    progress, cell, below = Progress(), ("hard", 12, 3), random.Random(1).randrange

    def share():
        return [choose_cell("hard", progress.weak_cells(), below) for _ in range(1000)].count(cell)

    assert share() < 30
    progress.mark_cell(cell, False)
    assert 200 < share() < 300
    progress.mark_cell(cell, True)
    assert 100 < share() < 200
    progress.mark_cell(cell, True)
    assert share() < 30


def test_only_the_last_50_answers_are_recent():
    progress = Progress()
    for number in range(80):
        progress.score("soft", number >= 35)
    assert (progress.scores["soft"], progress.recent_percent("soft")) == ((80, 45), 90)


def test_personal_bests():
    progress = Progress()
    assert [progress.finish_drill("bets", score) for score in (60, 60, 50, 90)] == [1, 0, 0, 1]
    assert [progress.finish_deck(tenths) for tenths in (400, 450, 399)] == [1, 0, 1]
    assert (progress.bests["bets"], progress.deck_time) == (90, 399)
