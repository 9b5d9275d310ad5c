"""Casino's rules, and the table that carries them from round to round."""

from blackjack.core.games.casino import CasinoRound
from blackjack.core.player import Player
from blackjack.core.round import RuleError, Seat
from blackjack.core.table import Table
from blackjack.options import Rules

from check import contains, equal, raises
from stacked import cards, drawing


def play(text, actions="", bet=10, chips=1000, **rules):
    played = CasinoRound(drawing(text), Rules(**rules), [Seat(bet, chips)])
    for action in actions.split():
        played.act(action)
    return played


def net(*arguments, **options):
    played = play(*arguments, **options)
    equal(played.open, ())
    return played.seat.net()


def table_with(text, discards=(), **rules):
    table = Table(Player(), Rules(**rules), lambda limit: limit // 2)
    table.shoe.arrange(discards, cards(text))
    return table


def test_double_takes_one_card_for_twice_the_stake():
    equal(net("6 10 5 8 2", "double"), -20)
    equal(net("10 6 10 10 A 2", "double"), 20)
    equal(play("2 10 3 8 4", "hit").open, ("hit", "stay"))


def test_resplit_stops_at_four_hands():
    played = play("8 6 8 10 8 8 8", "split split split")
    equal(len(played.seat.hands), 4)
    equal(played.open, ("hit", "stay", "double"))


def test_any_two_tens_split():
    contains(play("K 6 10 9").open, "split")


def test_the_first_split_hand_is_played_out_before_the_next_is_dealt():
    played = play("8S 6 8H 10 2S 3S 4S", "split hit stay")
    equal([hand.cards for hand in played.seat.hands], [cards("8S 2S 3S"), cards("8H 4S")])


def test_split_aces_get_one_card_and_never_resplit():
    played = play("A 6 A 10 A A 5", "split")
    equal(([len(hand.cards) for hand in played.seat.hands], played.seat.net()), ([2, 2], -20))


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
    table.bettors.chips = 45
    for bet, cause in ((0, "multiple"), (15, "multiple"), (510, "multiple"), (50, "45 chips")):
        contains(raises(RuleError, table.deal, bet), cause)
    equal((table.shoe.dealt, table.bettors.last_bet), (0, 10))


def test_a_shoe_that_runs_dry_takes_back_the_discards():
    last = cards("2S 3S 2H 3H 2D")
    table = table_with("2S 3S 2H 3H 2D", [card for card in range(52) if card not in last], decks=1)
    played = table.deal(10)
    table.act("hit")
    table.act("hit")
    hand = played.seat.hands[0].cards
    equal((hand[2], hand[3] in last), (last[4], False))
    equal(sorted(table.shoe.cards), list(range(52)))


def test_the_shoe_is_shuffled_between_rounds_at_the_chosen_depth():
    for depth, first_low in ((50, 26), (65, 34), (75, 39), (85, 45)):
        for gone, shuffled in ((first_low - 1, False), (first_low, True)):
            table = table_with("", list(range(gone)), decks=1, shuffle_at=depth)
            equal(table.can_deal(10, table.rules), not shuffled)
            equal(table.prepare(table.rules), shuffled)
            equal(table.shoe.dealt, 0 if shuffled else gone)


def test_rules_never_change_within_a_round():
    table = table_with("10 6 8 A 3")
    table.deal(10)
    stricter = Rules(hits_soft_17=True)
    raises(RuleError, table.prepare, stricter)
    table.act("stay")
    equal(table.bettors.chips, 1010)


def test_statistics():
    table = table_with("A 9 K 9  10 9 10 9  10 10 10 10  10 9 10 9  10 10 7 10")
    for _ in range(5):
        if not table.deal(100).is_over():
            table.act("stay")
    player = table.bettors
    for tally in (player.overall, player.casino):
        equal((tally.wins, tally.losses, tally.pushes, tally.naturals), (3, 1, 1, 1))
        equal((tally.best_streak, tally.streak), (3, 0))
    equal((player.peak_chips, player.chips, player.classic.rounds()), (1350, 1250, 0))


def test_the_same_bet_cannot_be_dealt_at_once_after_the_decks_change():
    table = table_with("10 10 10 9")
    table.deal(10)
    table.act("stay")
    equal([table.can_deal(10, Rules(decks=decks)) for decks in (6, 8)], [True, False])
    table.bettors.chips = 45
    equal([table.can_deal(bet, Rules()) for bet in (40, 50)], [True, False])


def test_higher_tables_open_for_good_and_have_their_own_limits():
    table = table_with("10 10 9 10  10 10 9 10")
    player = table.bettors
    equal(player.open_stakes(), [1])
    player.peak_chips, player.chips, player.stakes = 25_000, 290, 25
    equal(player.open_stakes(), [1, 5, 25])
    contains(raises(RuleError, table.deal, 100), "multiple of 250 from 250 to 12500")
    table.deal(250)
    table.act("stay")
    equal((player.chips, player.stakes, player.open_stakes()), (40, 1, [1]))


def test_house_players_play_themselves_and_touch_nobodys_chips():
    table = Table(Player(), Rules(house_players=2), lambda limit: 0, lambda played: played.open[1])
    table.shoe.arrange((), cards("10 5 10 A  10 6 9 7"))
    played = table.deal(100)
    equal((played.seat.index, played.actions), (2, ["decline", "decline"]))
    table.act("decline")
    equal((played.seat.index, played.actions[3:]), (2, ["stay", "stay"]))
    table.act("stay")
    equal(([seat.net() for seat in played.seats], table.bettors.chips), ([10, -10, 100], 1100))


def seats_of(text, actions, purses, **rules):
    played = CasinoRound(drawing(text), Rules(**rules), [Seat(10, chips) for chips in purses])
    asked = []
    for action in actions.split():
        asked.append((played.seat.index, played.hand_index))
        played.act(action)
    equal(played.open, ())
    return played, asked


def test_insurance_goes_round_the_seats_that_can_take_it():
    played, asked = seats_of("9 9 A 9 A  9 9 K 9 K", "insure insure decline", (15, 14, 10, 99))
    equal(asked, [(0, 0), (2, 0), (3, 0)])
    equal([seat.net() for seat in played.seats], [0, -10, 10, -10])
    equal([seat.spare for seat in played.seats], [0, 4, 0, 89])


def test_events_name_the_seat_and_the_hand():
    played, asked = seats_of("10S 8S 7S  9S 8H 10H  2S 3S", "stay split stay stay", (99, 99))
    equal(asked, [(0, 0), (1, 0), (1, 0), (1, 1)])
    two, three = cards("2S 3S")
    equal(
        [event for event in played.events[6:] if event[0] in ("split", "dealt")],
        [("split", 1, 0, 0), ("dealt", 1, 0, two), ("dealt", 1, 1, three)],
    )


def test_with_no_hole_card_the_dealer_takes_a_second_only_if_something_hangs_on_it():
    for text, actions in (("10 10 6 K", "hit"), ("A 5 K", ""), ("10 A 6 K", "decline hit")):
        equal(len(play(text, actions, hole_card=False).dealer.cards), 1)


def test_even_money_is_only_for_a_table_that_pays_3_to_2():
    equal(play("A A K 9", chips=10).open, ("insure", "decline"))
    equal(net("A A K 9", chips=10, pays_6_to_5=True), 12)
