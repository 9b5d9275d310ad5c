"""What must hold for every rule set, deal and line of play."""

import copy
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.core import counting
from blackjack.core.cards import VALUES, Hand
from blackjack.core.games.casino import CasinoRound
from blackjack.core.games.classic import ClassicRound
from blackjack.core.games.party import PartyRound, endless_deck
from blackjack.core.player import TOPICS, Player
from blackjack.core.round import ACTIONS, DEALT, DEALT_DOWN, RuleError
from blackjack.core.rules import DECK_CHOICES, Rules, largest_bet
from blackjack.core.shoe import Shoe
from blackjack.core.strategy import best_action
from blackjack.core.table import Table
from blackjack.saves import codec

EVERY_RULE_SET = [
    Rules(decks, bool(bits & 1), bool(bits & 2), bool(bits & 4), bool(bits & 8))
    for decks in DECK_CHOICES
    for bits in range(16)
]
rule_sets = st.sampled_from(EVERY_RULE_SET)
chances = st.integers().map(random.Random)
# Few ranks make for many pairs, aces and long hands.
narrow_decks = st.lists(st.integers(0, 12), min_size=1, max_size=4)


def positions(played, chance, act=None):
    """Yields before each of a run of random plays, which favours splitting."""
    while played.open:
        yield
        action = (
            "split"
            if "split" in played.open and chance.random() < 0.8
            else chance.choice(played.open)
        )
        (act or played.act)(action)


def cards_in(played):
    return [card for hand in [*played.hands, played.dealer] for card in hand.cards]


def observable(played):
    hands = [*played.hands, played.dealer or Hand()]
    state = {name: value for name, value in vars(played).items() if isinstance(value, int | tuple)}
    return copy.deepcopy((state, played.events, played.actions, [vars(hand) for hand in hands]))


def returned_to_the_player(played):
    """What the dealer pushes across the table, worked out apart from the round's own sums."""
    dealer, paid = played.dealer, 3 * played.insurance * played.dealer.is_natural()
    for hand in played.hands:
        if hand.surrendered:
            paid += hand.stake / 2
        elif hand.is_natural() and not dealer.is_natural():
            paid += hand.stake * (2.2 if played.rules.pays_6_to_5 else 2.5)
        elif hand.total <= 21 and (dealer.total > 21 or hand.total > dealer.total):
            paid += 2 * hand.stake
        elif hand.total == dealer.total <= 21:
            paid += hand.stake
    return paid


@given(st.lists(st.integers(0, 51), min_size=1, max_size=21))
def test_a_total_is_the_best_choice_of_aces(cards):
    hand = Hand()
    for card in cards:
        hand.add(card)
    hard = sum(VALUES[card] for card in cards)
    choices = [hard + 10 * aces for aces in range(sum(VALUES[c] == 1 for c in cards) + 1)]
    assert hand.total == max((total for total in choices if total <= 21), default=hard)
    assert hand.hard_total() == hard


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=lambda rules: str(rules.fields()))
def test_chips_and_cards_are_conserved_from_round_to_round(rules):
    chance = random.Random(str(rules.fields()))
    player = Player()
    table, dealt = Table(player, rules, chance.randrange), Counter()
    for _ in range(300):
        if table.is_broke():
            player.start_afresh()
        if table.prepare(rules):
            dealt.clear()
        before, gone = player.chips, table.shoe.dealt
        played = table.deal(chance.randrange(10, largest_bet(before) + 1, 10))
        for _ in positions(played, chance, table.act):
            assert player.chips == before
        assert player.chips == pytest.approx(played.spare_chips + returned_to_the_player(played))
        assert player.chips >= 0
        if gone + len(cards_in(played)) > len(table.shoe.cards):
            dealt.clear()  # It ran dry.
        dealt.update(cards_in(played))
        assert max(dealt.values()) <= rules.decks


@given(rule_sets, narrow_decks, st.integers(1, 50), st.integers(0, 2000), chances)
def test_every_chip_is_spare_or_staked(rules, ranks, tens, spare, chance):
    chips = 10 * tens + spare
    played = CasinoRound(lambda: chance.choice(ranks), rules, 10 * tens, chips)
    for _ in positions(played, chance):
        staked = sum(hand.stake for hand in played.hands) + played.insurance
        assert played.spare_chips + staked == chips
        assert best_action(played) in played.open
    assert chips + played.net() == pytest.approx(
        played.spare_chips + returned_to_the_player(played)
    )
    assert played.spare_chips >= 0
    assert len(played.hands) <= 4


@given(rule_sets, narrow_decks, st.integers(1, 5), chances)
def test_an_action_that_is_not_open_changes_nothing(rules, ranks, players, chance):
    def draw():
        return chance.choice(ranks)

    def refuse_all(played):
        before = observable(played), chance.getstate()
        for action in {*ACTIONS, "fold"} - set(played.open):
            with pytest.raises(RuleError):
                played.act(action)
        assert (observable(played), chance.getstate()) == before

    for played in (
        CasinoRound(draw, rules, 10, 10 * players),
        ClassicRound(draw, players),
        PartyRound(draw, players),
    ):
        for _ in positions(played, chance):
            refuse_all(played)
        refuse_all(played)
        assert all(hand.net is not None for hand in played.hands)


@given(st.integers(1, 5), chances)
def test_classic_deals_no_card_twice_and_reports_every_card(players, chance):
    played = ClassicRound(Shoe(1, chance.randrange).draw, players)
    list(positions(played, chance))
    reported = [card for kind, _, card in played.events if kind in (DEALT, DEALT_DOWN)]
    assert sorted(reported) == sorted(set(cards_in(played)))


@given(st.integers(1, 5), st.integers(0, 9999), chances)
def test_party_winners_hold_the_best_total_that_is_not_bust(players, number, chance):
    played = PartyRound(endless_deck(chance.randrange, number), players)
    list(positions(played, chance))
    totals = [sum(VALUES[card] for card in hand.cards) for hand in played.hands]
    best = max((total for total in totals if total <= 21), default=None)
    assert played.winners() == [seat for seat, total in enumerate(totals) if total == best]


@given(rule_sets, st.integers(0, 47), chances)
def test_a_round_resumes_from_its_save_at_every_point_even_as_the_shoe_runs_dry(
    rules, gone, chance
):
    player = Player()
    table = Table(player, rules, chance.randrange)
    for _ in range((rules.decks - 1) * 52 + gone):
        table.shoe.draw()
    played = table.deal(50)
    for _ in positions(played, chance, table.act):
        resumed = Table(codec.decode_player(codec.encode_player(player)), Rules(), chance.randrange)
        assert observable(resumed.round) == observable(played)
        assert counting.in_open_round(resumed) == counting.in_open_round(table)
        assert Counter(resumed.shoe.cards) == dict.fromkeys(range(52), rules.decks)


@given(st.text("ABZ09", max_size=8), st.lists(st.integers(0, 2**30 - 1), min_size=12, max_size=12))
def test_a_player_survives_encoding(name, numbers):
    player = Player(name)
    player.chips, player.best_streak, *scores = numbers
    player.scores = dict(zip(TOPICS, zip(scores[::2], scores[1::2])))
    assert vars(codec.decode_player(codec.encode_player(player))) == vars(player)
