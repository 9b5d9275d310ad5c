"""The coach at the Casino table."""

from blackjack.core.coach.indices import advice
from blackjack.core.coach.odds import Odds
from blackjack.core.coach.reasons import reason
from blackjack.core.coach.situation import situation_in
from blackjack.core.games.casino import CasinoRound
from blackjack.core.round import Seat
from blackjack.options import Rules
from blackjack.ui.canvas import WIDTH
from blackjack.ui.font import TEXT
from standin.world import world

from check import at_most, equal
from pupil import Pupil
from rig import STAY
from stacked import cards, drawing, stack_shoes

HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)
# Four rounds that end at once, and leave a running count of +12 after 20 cards.
LOW_ROUNDS = "2 10 3 5 6  2 10 3 5 6  2 10 3 4 6  2 9 3 4 7 "


def dealt(cards, bet=10, **settings):
    pupil = Pupil(**settings)
    pupil.player().last_bet = bet
    stack_shoes(cards)
    pupil.choose("Casino")
    pupil.use("DEAL")
    return pupil


def open_odds(pupil):
    pupil.use("MENU")
    pupil.choose("Odds")


def leave(pupil):
    pupil.use("MENU")
    pupil.choose("Leave table")


def graded(pupil):
    with pupil.progress() as progress:
        return progress.scores["table"]


def stay_through_low_rounds(pupil, rounds):
    for done in range(rounds):
        pupil.play("stay")
        while pupil.labels().get("h") != "BET":
            pupil.use("OK")
        if done < rounds - 1:
            pupil.use("DEAL")


def test_every_page_of_the_odds():
    pupil = dealt("8 10 8 9")
    open_odds(pupil)
    pupil.expect("Split -47.")
    for page in ("values", "chances", "dealer"):
        pupil.look("coach/odds_" + page)
        pupil.use("OK" if page == "dealer" else "MORE")
    equal(pupil.labels()["S"], "SPLIT")
    open_odds(pupil)
    pupil.use("MORE", "MORE", "PREV")
    pupil.expect("A hit busts you")
    pupil.use("BACK")
    equal(pupil.labels()["S"], "SPLIT")


def test_the_odds_of_a_good_hand_and_of_insurance():
    pupil = dealt("6 A 5 9  6", coach="count", decks=1)
    open_odds(pupil)
    pupil.look("coach/odds_insurance")
    pupil.use("OK", "NO")
    open_odds(pupil)
    pupil.expect("Double +24.0")
    pupil.look("coach/odds_good_hand")


def test_a_hint_is_the_charts_play_and_only_the_odds_show_that_another_is_a_hair_better():
    pupil = dealt("A K 5 9 J")
    pupil.play("hit")
    pupil.use("MENU")
    pupil.choose("Hint")
    equal(
        pupil.text().split(".")[0],
        "Hint: hit Staying wins only 23% of the time, so take the 62% risk of a bust",
    )
    pupil.use("OK")
    open_odds(pupil)
    pupil.expect("▸ Stay")


def test_a_play_after_help_neither_adds_to_a_run_nor_ends_it_even_after_a_power_cut():
    for row, play in (("Hint", "stay"), ("Hint", "hit"), ("Odds", "stay"), ("Odds", "hit")):
        pupil = dealt("10 6 3 9 2", coach="chart")
        pupil.player().right_plays = 7
        pupil.use("MENU")
        pupil.choose(row)
        pupil = Pupil()
        pupil.choose("Casino")
        pupil.play(play)
        with pupil.progress() as progress:
            equal((pupil.player().right_plays, progress.scores["table"]), (7, (0, 0)))
        pupil.profile.reset(0)
        pupil.profile.write()


def test_a_play_that_beats_the_chart_adds_to_the_run_before_it_is_shown_at_any_level():
    for coach in ("off", "chart", "count"):
        pupil = dealt("4 10 4 9 4 4", coach=coach, show_count="shown", surrender=False)
        pupil.play("hit")
        pupil.play("hit")
        pupil.press("s")
        # By now the dealer's card is just turning over.
        pupil.run(60)
        pupil = Pupil()
        equal(pupil.player().right_plays, 3, coach)
        pupil.profile.reset(0)
        pupil.profile.write()


def test_classic_has_odds_too():
    pupil = Pupil()
    stack_shoes("A A 7 9")
    pupil.choose("Classic")
    while pupil.labels().get("h") != "HIT":
        pupil.keys("s")
    open_odds(pupil)
    # With no peek, a dealer's 21 is still to be feared, and a hit may tie with it.
    pupil.expect("Hit -3")
    equal(pupil.sees("bet"), False)
    pupil.look("coach/odds_classic")


def test_nothing_shown_depends_on_the_hidden_card_or_the_order():
    seen = set()
    for rest in ("5S 2S 3S", "KS QS JS"):
        pupil = dealt("10H 10D 4C " + rest, coach="count", show_count="shown", decks=1)
        pictures = [world.panel.picture()]
        open_odds(pupil)
        for _ in range(3):
            pictures.append(world.panel.picture())
            pupil.keys("s")
        seen.add(tuple(pictures))
        pupil.profile.reset(0)
        pupil.profile.write()
    equal(len(seen), 1)


def test_a_mistake_gets_its_reason_and_cost_and_is_summed_up():
    pupil = dealt("10 6 6 9 5 2", 100, coach="chart")
    pupil.play("hit")
    pupil.expect("16 v 6: stay")
    pupil.expect("A dealer's 6 busts 42% of the")
    pupil.expect("◎27")
    pupil.look("coach/mistake")
    pupil.use("OK", "MENU")
    pupil.choose("Leave table")
    pupil.use("MORE")
    pupil.expect("What the cards did +127 What mistakes cost -27")
    pupil.look("coach/skill_and_luck")
    with Pupil().progress() as progress:
        equal((progress.scores["table"], progress.weak_cells()[0]), ((1, 0), ("hard", 16, 6)))


def test_a_play_that_suits_these_cards_is_praised():
    pupil = dealt("4 10 5 9 7", coach="chart", decks=1)
    pupil.play("hit")
    pupil.play("stay")
    pupil.expect("◎0.47 more")
    pupil.look("coach/praise")
    pupil.use("OK")
    equal(graded(pupil), (2, 2))


def test_the_count_is_shown_beside_the_shoe():
    pupil = dealt("2 5 3 9", show_count="shown", decks=1)
    pupil.expect("RC +3 TC +3")
    pupil.look("coach/count_shown")
    pupil.play("stay")
    equal(graded(pupil), (0, 0))


def test_at_the_count_level_index_plays_are_hinted_and_marked():
    pupil = dealt("2 10 3 5 6  2 10 3 5 6  5 2 4 9 10", coach="count", show_count="shown", decks=4)
    stay_through_low_rounds(pupil, 2)
    pupil.use("DEAL", "MENU")
    pupil.choose("Hint")
    pupil.expect("Hint: double The true count is +2. This is the play at +1 or above.")
    pupil.use("OK")
    pupil.expect("Hint: hold HIT to double")
    pupil.play("hit")
    pupil.expect("9 v 2: double")
    pupil.expect("true count is +2")
    pupil.look("coach/missed_index_play")


def test_a_bet_is_checked_against_the_count():
    pupil = dealt("2 10 3 5 6", coach="count", show_count="shown", decks=1)
    stay_through_low_rounds(pupil, 1)
    pupil.use("DEAL")
    pupil.expect("Better: 40")
    pupil.look("coach/wrong_bet")
    pupil.use("DEAL")
    # The first bet was right. Staying on 5 and this bet were not.
    equal(graded(pupil), (3, 1))


def asked_for_the_count():
    pupil = dealt(LOW_ROUNDS, show_count="asked", decks=2)
    stay_through_low_rounds(pupil, 4)
    world.press(STAY, 0, 60)
    # A second press, by accident.
    world.press(STAY, 200, 60)
    pupil.run(400)
    pupil.wait()
    pupil.expect("Running count?")
    return pupil


def test_the_count_is_asked_for_between_rounds():
    pupil = asked_for_the_count()
    pupil.look("coach/count_check")
    pupil.dial(12)
    pupil.wait()
    pupil.look("coach/true_count_check")
    pupil.dial(8)
    pupil.expect("RIGHT True count +8")
    pupil.look("coach/count_right")
    pupil.wait()
    equal(pupil.labels()["h"], "HIT")
    with pupil.progress() as progress:
        equal((progress.scores["count"], progress.scores["decks"]), ((1, 1), (1, 1)))


def test_a_lost_count_is_put_right():
    pupil = asked_for_the_count()
    pupil.dial(1)
    pupil.expect("Carry on from +12")
    pupil.look("coach/count_lost")
    pupil.use("OK")
    pupil.dial(1)
    pupil.expect("No, it is +8 You said +1. +12 divided by 1.5 decks left, rounded down, is +8.")
    pupil.look("coach/true_count_wrong")


def test_a_right_true_count_does_not_make_a_wrong_running_count_right():
    pupil = asked_for_the_count()
    pupil.dial(11)
    pupil.expect("No, it is +12 You said +11.")
    pupil.use("OK")
    pupil.dial(8)
    equal(pupil.text(), "✓ RIGHT True count +8")
    pupil.wait()
    with pupil.progress() as progress:
        equal((progress.scores["count"], progress.scores["decks"]), ((1, 0), (1, 1)))


def test_a_true_count_from_the_other_half_deck_is_allowed_but_not_called_right():
    pupil = asked_for_the_count()
    pupil.dial(12)
    pupil.dial(6)
    pupil.expect("Near enough You said +6. +12 divided by 1.5 decks left, rounded down, is +8.")
    assert not pupil.sees("right")


def test_sitting_down_to_a_part_used_shoe_gives_its_count():
    pupil = dealt(LOW_ROUNDS, decks=2)
    stay_through_low_rounds(pupil, 3)
    leave(pupil)
    pupil.use("OK")
    pupil.settings.coach = "count"
    pupil.choose("Casino")
    pupil.expect("This shoe is already in play. The running count is +9.")
    pupil.look("coach/count_given")


def test_the_count_given_in_mid_round_leaves_out_the_hidden_card():
    dealt("2 5 3 K", coach="count")
    pupil = Pupil()
    pupil.choose("Casino")
    pupil.expect("The running count, with the cards on the table, is +3.")
    pupil.look()


def test_a_shoe_that_runs_dry_gives_the_count_to_carry_on_from():
    pupil = Pupil(coach="count", decks=1, shuffle_at=85, house_players=2)
    from blackjack.saves.table import open_table

    last = cards("2S 3S 10S 6S  2H 3H 6H KS  2D")
    with open_table(pupil.profile, lambda limit: 0) as table:
        table.shoe.arrange([card for card in range(52) if card not in last], [])
    stack_shoes("2S 3S 10S 6S  2H 3H 6H KS  2D 9S 9H 9D 8S 8H 8D 7S 7H JS")
    pupil.choose("Casino")
    pupil.expect("The running count is -5")
    pupil.use("OK", "DEAL")
    pupil.expect(
        "The discards are back in the shoe. The running count, with the cards on the table,"
    )
    pupil.look("coach/dry_shoe")
    pupil.expect("Count: +5")
    pupil.use("OK")
    pupil.expect("All hands 1/2")
    shown = pupil.cards()
    pupil.use("MORE")
    equal(sum(HI_LO[card % 13] for card in shown + pupil.cards() if card >= 0), 5)


def test_leaving_in_mid_round_counts_its_mistake_but_not_its_chips():
    pupil = dealt("10 10 10 9  10 6 3 9 2", 100, coach="chart")
    pupil.play("stay")
    pupil.use("DEAL")
    pupil.play("hit")
    pupil.expect("13 v 6: stay")
    pupil.use("OK")
    leave(pupil)
    pupil.expect("1 round UP 100")
    pupil.look("coach/one_round")
    pupil.use("MORE")
    pupil.expect("1 of 2 right THE COACH What the cards did +100 What mistakes cost 0")


def test_a_hint_is_a_play_and_its_reason():
    pupil = dealt("2 4 4 9 5")
    pupil.play("hit")
    pupil.use("MENU")
    pupil.choose("Hint")
    pupil.expect("Hint: hit No card can bust you, and staying wins only 40% of the time.")
    pupil.look("coach/hint")


def test_a_hint_to_surrender_offers_it_with_a_hold():
    pupil = dealt("10 10 6 9", 100)
    for key in "sH":
        equal(pupil.labels()["h"], "HIT")
        pupil.use("MENU")
        pupil.choose("Hint")
        pupil.expect("If you hit, you lose 53% of the bet on average. Surrender loses 50%.")
        pupil.look("coach/hint_surrender")
        pupil.keys(key)
    pupil.expect("Surrendered: half back")
    equal(pupil.player().chips, 950)


def test_every_reason_leaves_a_line_for_the_cost():
    hands = (
        "2 3",
        "4 5",
        "5 6",
        "10 2",
        "10 5",
        "10 7",
        "A 2",
        "A 7",
        "A 9",
        "2 2",
        "8 8",
        "A A",
        "10 10",
    )
    for hole_card in (True, False):
        for upcard in ("2", "6", "8", "10", "A"):
            for hand in hands:
                deal = drawing(hand.replace(" ", f" {upcard} ") + " 9")
                played = CasinoRound(deal, Rules(hole_card=hole_card), [Seat(10, 100)])
                situations = [situation_in(played)]
                if upcard == "A":
                    played.act("decline")
                    situations.append(situation_in(played))
                for situation in situations:
                    odds, play = Odds(situation), advice(situation, False)[0]
                    list(odds.work())
                    for other in situation.open:
                        why = reason(odds, play, "" if other == play else other)
                        at_most(len(TEXT.wrap(why, WIDTH)), 3, why)
