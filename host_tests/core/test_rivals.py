"""The rivals see only what a player would, and the Tour rewards betting by the lead."""

import random
from itertools import pairwise
from math import sqrt

import pytest

from blackjack.core.coach.chart import best_action
from blackjack.core.games.casino import check_bet
from blackjack.core.match import MATCHES, CasinoMatch, Duel
from blackjack.core.player import FIRST_RIVAL, GUEST, RIVAL_NAMES, Player
from blackjack.core.rivals import RIVALS, Race
from blackjack.core.round import DEALT_DOWN
from blackjack.core.rules import MAX_BET, MIN_BET, largest_bet
from blackjack.core.table import Table
from blackjack.options import Rules

STOPS = range(len(RIVALS))


def by_the_lead(race):
    """Ahead, bet just enough to stay there if both win. Behind, go low if they bet more than
    the gap, and otherwise bet enough to pass them if both win."""
    if race.lead > 0:
        return race.their_bet - race.lead + MIN_BET
    gap = -race.lead
    return MIN_BET if race.their_bet > gap else race.their_bet + gap + 50


WAYS_TO_BET = {"the most": lambda race: MAX_BET, "flat 50": lambda race: 50, "lead": by_the_lead}


def wins_a_duel(stop, wager, chance):
    """The player plays the chart."""
    duel = Duel(0)
    duel.begin(Player(), stop)
    rules = Rules(**RIVALS[stop].room)
    table = Table(duel, rules, chance.randrange)
    while duel.champion() is None:
        table.prepare(rules)
        seating = duel.seating()
        duel.place_rivals_bets()
        race = duel.race()
        duel.placed.append(max(MIN_BET, largest_bet(min(wager(race), race.chips))))
        duel.place_rivals_bets()
        played = table.deal(*duel.placed)
        duel.placed = []
        while played.open:
            rival = duel.rival(seating[played.seat.index])
            table.act(rival.play(played) if rival else best_action(played))
        duel.clear_table()
    return duel.is_won()


def shares_won(duels):
    """For each way to bet, the share won at each stop."""
    chance = random.Random(1)
    shares = {}
    for way, wager in WAYS_TO_BET.items():
        wins = [sum(wins_a_duel(stop, wager, chance) for _ in range(duels)) for stop in STOPS]
        shares[way] = [won / duels for won in wins]
        print(f"{way:9}", *(f"{s:.1%} ± {sqrt(s * (1 - s) / duels):.1%} " for s in shares[way]))
    return shares


def test_betting_by_the_lead_wins_the_first_stop_easily_and_beats_betting_the_most():
    shares = shares_won(100)
    assert shares["lead"][0] >= 0.75
    assert shares["lead"][-1] < shares["lead"][0] - 0.15
    assert all(most < lead for most, lead in zip(shares["the most"], shares["lead"]))


@pytest.mark.slow
def test_each_stop_is_harder_than_the_last_and_betting_the_most_is_never_best():
    shares = shares_won(2000)
    lead = shares["lead"]
    assert lead[0] >= 0.75
    assert all(later <= earlier for earlier, later in pairwise(lead))
    assert 0.45 <= lead[-1] <= 0.55
    assert all(most < best for most, best in zip(shares["the most"], lead))


def rivals_at(kind, stop, goal):
    match = kind()
    match.enter([FIRST_RIVAL + stop, GUEST, FIRST_RIVAL + (stop + 1) % len(RIVALS)], {})
    match.start(goal)
    return match


def choices_with_other_unseen_cards(rival, played, pile, first_unseen, chance):
    """Swap the hidden card for an unseen one and reorder the rest, in the round's own objects."""
    real_pile, real_dealer = pile[:], played.dealer and dict(vars(played.dealer))
    real_events = played.events
    choices = set()
    for _ in range(4):
        unseen = list(pile[first_unseen:])
        chance.shuffle(unseen)
        pile[first_unseen:] = unseen
        if played.dealer and len(played.dealer.cards) == 2:
            upcard, hidden = played.dealer.cards[0], chance.randrange(52)
            played.dealer.__init__()
            played.dealer.add(upcard)
            played.dealer.add(hidden)
            played.events = [
                (*event[:3], hidden) if event[0] == DEALT_DOWN else event for event in real_events
            ]
        choices.add(rival.play(played))
    pile[:], played.events = real_pile, real_events
    if played.dealer:
        vars(played.dealer).update(real_dealer)
    return choices


@pytest.mark.parametrize("stop", STOPS)
def test_no_casino_choice_changes_with_the_hidden_card_or_the_order_of_the_shoe(stop):
    chance, rival = random.Random(stop), RIVALS[stop]
    plays = set()
    for rules in (Rules(), Rules(**rival.room)) * 15:
        match = rivals_at(CasinoMatch, stop, 10)
        table = Table(match, rules, chance.randrange)
        while match.champion() is None:
            table.prepare(rules)
            for _ in match.seating():
                bet = rival.bet(match.race())
                unseen = table.shoe.cards[table.shoe.dealt :]
                chance.shuffle(unseen)
                table.shoe.cards[table.shoe.dealt :] = unseen
                assert rival.bet(match.race()) == bet
                match.placed.append(bet)
            played, match.placed = table.deal(*match.placed), []
            while played.open:
                play, shoe = rival.play(played), table.shoe
                others = choices_with_other_unseen_cards(
                    rival, played, shoe.cards, shoe.dealt, chance
                )
                assert others == {play}
                plays.add(play)
                table.act(play)
            match.clear_table()
    assert plays >= {"hit", "stay", "decline"}


@pytest.mark.parametrize("game", ["classic", "party"])
@pytest.mark.parametrize("stop", STOPS)
def test_no_plain_choice_changes_with_the_cards_that_are_unseen(game, stop):
    chance, rival = random.Random(stop), RIVALS[stop]
    match = rivals_at(MATCHES[game], stop, 0)
    for _ in range(100):
        match.deal(chance.randrange)
        pile = list(match.cards)
        played = match.kind_of_round(lambda pile=pile: pile.pop(0), 3)
        while played.open:
            play = rival.play(played)
            assert choices_with_other_unseen_cards(rival, played, pile, 0, chance) == {play}
            played.act(play)
            match.act(play)
        match.clear_table()
    assert min(match.scores) > 0


def test_every_bet_is_one_that_the_table_and_the_chips_allow():
    chance = random.Random(1)
    for _ in range(2000):
        chips, theirs = chance.randrange(10, 3000), chance.randrange(10, 3000)
        race = Race(chips, theirs, chance.randrange(10, 501, 10), chance.randint(1, 20))
        for rival in RIVALS:
            check_bet(rival.bet(race), chips)


def test_each_rival_bets_as_they_say():
    early, late = Race(1000, 1100, 70, 4), Race(1000, 900, 170, 3)
    assert [rival.bet(early) for rival in RIVALS] == [20, 70, 100, 300, 10, 280]
    assert [rival.bet(late) for rival in RIVALS] == [20, 170, 100, 300, 500, 120]


def test_a_race_is_with_the_best_of_the_others_and_their_latest_bet():
    match = rivals_at(CasinoMatch, 0, 10)
    match.scores, match.bets, match.rounds = [900, 1000, 1200], [20, 30, 40], 3
    assert vars(match.race()) == vars(Race(900, 1200, 40, 7))
    match.placed = [50, 60]
    assert vars(match.race()) == vars(Race(1200, 1000, 60, 7))


def test_the_saves_know_the_rivals_in_the_order_of_the_tour():
    assert tuple(rival.name for rival in RIVALS) == RIVAL_NAMES
