"""Casino's rules, and the table that carries them from round to round."""

from blackjack.core.games.casino import CasinoRound
from blackjack.core.player import Player
from blackjack.core.round import RuleError
from blackjack.core.table import Table
from blackjack.options import Rules

from check import contains, equal, raises
from stacked import cards, drawing


def play(text, actions="", bet=10, chips=1000, **rules):
    played = CasinoRound(drawing(text), Rules(**rules), bet, chips)
    for action in actions.split():
        played.act(action)
    return played


def net(*arguments, **options):
    played = play(*arguments, **options)
    equal(played.open, ())
    return played.net()


def table_with(text, player=None, discards=(0,) * 52, **rules):
    table = Table(player or Player(), Rules(**rules), lambda limit: limit // 2)
    table.shoe.arrange(discards, cards(text))
    return table


def test_double_takes_one_card_for_twice_the_stake():
    equal(net("6 10 5 8 2", "double"), -20)
    equal(net("10 6 10 10 A 2", "double"), 20)
    equal(play("2 10 3 8 4", "hit").open, ("hit", "stay"))


def test_resplit_stops_at_four_hands():
    played = play("8 6 8 10 8 8 8", "split split split")
    equal(len(played.hands), 4)
    equal(played.open, ("hit", "stay", "double"))


def test_any_two_tens_split():
    contains(play("K 6 10 9").open, "split")


def test_the_first_split_hand_is_played_out_before_the_next_is_dealt():
    played = play("8S 6 8H 10 2S 3S 4S", "split hit stay")
    equal([hand.cards for hand in played.hands], [cards("8S 2S 3S"), cards("8H 4S")])


def test_split_aces_get_one_card_and_never_resplit():
    played = play("A 6 A 10 A A 5", "split")
    equal(([len(hand.cards) for hand in played.hands], played.net()), ([2, 2], -20))


def test_a_split_ten_with_an_ace_is_21_but_no_natural():
    equal(net("10 6 10 10 A A 5", "split"), 0)


def test_double_after_split_follows_the_setting():
    equal(play("8 6 8 10 3", "split", double_after_split=False).open, ("hit", "stay"))
    equal(play("8 6 8 10 8", "split", double_after_split=False).open, ("hit", "stay", "split"))


def test_surrender_is_only_ever_the_first_play():
    equal(net("10 A 6 9", "insure surrender"), -10)
    equal(play("10 10 6 9", surrender=False).open, ("hit", "stay", "double"))
    equal(play("8 10 8 9 7", "split").open, ("hit", "stay", "double"))


def test_insured_naturals_get_even_money_either_way():
    equal(net("A A K K", "insure"), 10)
    equal(net("A A K 9", "insure"), 10)
    equal(net("A A K 9", "insure", pays_6_to_5=True), 7)


def test_the_dealer_peeks_under_a_ten():
    equal(net("10 K 10 A"), -10)


def test_nothing_is_offered_that_cannot_be_paid_for():
    equal(play("8 A 8 9", bet=100, chips=149).open, ("hit", "stay", "surrender"))
    equal(play("8 A 8 9", "insure", bet=100, chips=249).open, ("hit", "stay", "surrender"))
    equal(play("8 6 8 9 8", "split", bet=100, chips=200).open, ("hit", "stay"))
    equal(net("8 10 8 10 3 10", "split stay stay", bet=100, chips=200), -200)


def test_the_dealer_draws_only_for_a_waiting_hand():
    equal(len(play("10 2 10 3 K K K K", "split hit hit").dealer.cards), 2)


def test_bad_bets_are_refused_and_change_nothing():
    table = table_with("10 10 9 9")
    table.player.chips = 45
    for bet, cause in ((0, "multiple"), (15, "multiple"), (510, "multiple"), (50, "45 chips")):
        contains(raises(RuleError, table.deal, bet), cause)
    equal((table.shoe.dealt, table.player.last_bet), (0, 10))


def test_a_shoe_that_runs_dry_takes_back_the_discards():
    last = cards("2S 3S 2H 3H 2D")
    table = table_with("2S 3S 2H 3H 2D", None, [int(c not in last) for c in range(52)], decks=1)
    played = table.deal(10)
    table.act("hit")
    table.act("hit")
    hand = played.hands[0].cards
    equal((hand[2], hand[3] in last), (last[4], False))
    equal(sorted(table.shoe.cards), list(range(52)))
    equal(Table(table.player, Rules(), None).round.hands[0].cards, hand)


def test_the_shoe_is_shuffled_between_rounds_at_three_quarters():
    for gone, shuffled in ((38, False), (39, True)):
        table = table_with("", None, [1] * gone + [0] * (52 - gone), decks=1)
        equal(table.prepare(table.rules), shuffled)
        equal(table.shoe.dealt, 0 if shuffled else gone)


def test_rules_never_change_within_a_round():
    table = table_with("10 6 8 A 3")
    table.deal(10)
    stricter = Rules(hits_soft_17=True)
    raises(RuleError, table.prepare, stricter)
    resumed = Table(table.player, stricter, None)
    resumed.act("stay")
    equal(resumed.player.chips, 1010)


def test_statistics():
    table = table_with("A 9 K 9  10 9 10 9  10 10 10 10  10 9 10 9  10 10 7 10")
    for _ in range(5):
        if not table.deal(100).is_over():
            table.act("stay")
    player = table.player
    equal((player.wins, player.losses, player.pushes, player.naturals), (3, 1, 1, 1))
    equal((player.best_streak, player.streak, player.peak_chips, player.chips), (3, 0, 1350, 1250))
