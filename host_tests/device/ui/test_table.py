"""The felt, the overview and the results, in their worst cases."""

import random

from blackjack.core.games.casino import CasinoRound
from blackjack.core.games.classic import ClassicRound
from blackjack.core.games.party import PartyRound
from blackjack.core.match import CasinoMatch
from blackjack.core.player import GUEST, GUEST_NAMES, Player
from blackjack.core.round import DEALT, DOUBLE, HIT, INSURE, SPLIT, STAY, Seat
from blackjack.core.shoe import Shoe
from blackjack.core.table import Table
from blackjack.options import RULES, Rules
from blackjack.runtime.flow import DONE, Scene
from blackjack.runtime.gestures import TAP_STAY, Keys
from blackjack.ui import icons
from blackjack.ui.canvas import Canvas
from blackjack.ui.table.felt import Felt
from blackjack.ui.table.results import announce, show_results

from check import at_most, contains, equal
from inspection import inspect
from stacked import drawing

PLAYING = Keys("HIT", "STAY", "DOUBLE", "SPLIT", "MENU")
FINISHED = Keys("BET", "DEAL 12500", both="MENU")
WIDEST = [(icon, "WWWWWWWW") for icon in icons.EMBLEMS[:5]]
ICONS = dict(zip(GUEST_NAMES, icons.GUESTS))
RICH = 8_888_888


def casino(cards, *actions, seats=None, count=None, rules=None):
    played = CasinoRound(drawing(cards), rules or Rules(), seats or [Seat(10, 1000)])
    for action in actions:
        played.act(action)
    shoe = Shoe(6, None)
    shoe.round_start, shoe.dealt = 70, 200
    return Felt(played, shoe=shoe, count=count)


def scenes(felt):
    """Each scene up to the question, or the result, while it is the one being shown."""
    yield from (request for request in felt.show() if isinstance(request, Scene))
    if felt.round.is_over():
        yield from (request for request in announce(felt) if isinstance(request, Scene))


def caught_up(felt):
    for _ in scenes(felt):
        pass
    return felt


def words(felt):
    return " ".join(part for part in inspect(felt.draw).drawn if isinstance(part, str))


def result_pages(felt, name=""):
    """What is drawn on each."""
    flow, pages = show_results(felt, FINISHED), []
    question = flow.send(None)
    while True:
        pages.append(inspect(question.draw, name, question.keys).drawn)
        if question.keys.stay == FINISHED.stay:
            return pages
        question = flow.send(TAP_STAY)


def frame(scene, progress):
    canvas = Canvas()
    scene.draw(canvas)
    scene.moving(canvas, progress)
    return canvas.pixels


def test_a_soft_hand_has_two_totals_only_while_it_is_live():
    equal(words(caught_up(casino("A 9 6 9"))), "◎990 DEALER 9 YOU 7/ 17 BET ◎10")
    finished = words(caught_up(casino("A 9 6 9", STAY)))
    equal(finished, "◎990 DEALER 18 Dealer wins: 18 beats 17 YOU 17 -10")


def test_the_dealers_ace_is_an_ace_and_the_hidden_card_stays_hidden():
    felt = caught_up(casino("10S AS 9S 5S"))
    contains(words(felt), "DEALER A YOU")
    equal([part for part in inspect(felt.draw).drawn if isinstance(part, int)], [0, -1, 9, 8])
    equal(felt.seen, [9, 0, 8])


def test_the_count_is_asked_for_only_when_another_card_is_in_sight():
    asked = []
    felt = casino("10 9 2 9 3", count=lambda _, seen: asked.append(len(seen)) or "RC 0")
    felt.catch_up()
    words(felt)
    felt.round.act(HIT)
    words(felt)
    words(caught_up(felt))
    equal(asked, [3, 4])


def test_the_longest_hands_with_seven_digits():
    rules, seats = Rules(hits_soft_17=True), [Seat(12_500, RICH)]
    felt = casino("A A A A A A A A A 5 A A A A A", "decline", seats=seats, rules=rules)
    # No player is asked again at soft 21, so only a forced hand gets this long.
    for _ in range(19):
        felt.round.hand.add(0)
        felt.round.events.append((DEALT, 0, 0, 0))
    felt.round.act(STAY)
    inspect(caught_up(felt).draw, "ui/longest_hands", FINISHED)


def test_four_hands_insured_with_the_count():
    cards, seats = "8 A 8 6 8 8 3 K 10 5 9 A", [Seat(12_500, RICH)]
    actions = (INSURE, SPLIT, SPLIT, SPLIT, DOUBLE, STAY)
    felt = caught_up(casino(cards, *actions, seats=seats, count=lambda *_: "RC -12 TC -10"))
    inspect(felt.draw, "ui/busiest_table", PLAYING)


def test_random_rounds_of_five_fit_at_every_step():
    random.seed(1)

    def draw():
        return random.choice((0, 1, 1, 1, 2, 9, 12, random.randrange(52)))

    for number in range(24):
        if number % 3 == 0:
            played = CasinoRound(draw, Rules(), [Seat(12_500, RICH) for _ in WIDEST])
            felt = Felt(played, WIDEST, Shoe(8, None), lambda *_: "RC -12 TC -10")
        else:
            played = (ClassicRound, PartyRound)[number % 3 - 1](draw, len(WIDEST))
            felt = Felt(played, WIDEST)
            felt.leader = 0
        while caught_up(felt).round.open:
            inspect(felt.draw)
            played.act(SPLIT if SPLIT in played.open else random.choice(played.open))
        result_pages(felt)


def cards_in(felt):
    return [card for hand in [felt.dealer] + felt.hands[0] for card in hand.cards]


def test_the_result_of_a_split_shows_its_cards():
    felt = caught_up(casino("8 5 8 Q 3 J 10 8", SPLIT, DOUBLE, STAY))
    (drawn,) = result_pages(felt, "ui/result_of_a_split")
    equal([part for part in drawn if "+" in str(part)], ["+30", "21: +20", "18: +10"])
    equal([part for part in drawn if isinstance(part, int)], cards_in(felt))


def test_four_hands_are_one_page_with_every_suit():
    actions = SPLIT, SPLIT, SPLIT, HIT, STAY, STAY, STAY, HIT, STAY
    felt = caught_up(casino("8 9 8 K 8 8 3 9 10 Q 5 4", *actions))
    equal(len(result_pages(felt, "ui/result_of_four_hands")), 1)


def figures_beside(pages, names):
    """For each name, the sum of the signed figures after it, as a reader would add them."""
    sums, owner = dict.fromkeys(names, 0), names[0]
    for page in pages:
        texts = [part for part in page if isinstance(part, str)]
        # Beside the dealer's cards stands the sum of them all.
        if "DEALER" in texts:
            texts = texts[texts.index("DEALER") :]
        for words in texts:
            named = [name for name in names if name in words or ICONS.get(name, "?") in words]
            owner = named[0] if named else owner
            sums[owner] += sum(int(word) for word in words.split() if word[0] in "+-")
    return [sums[name] for name in names]


def test_the_figures_on_each_result_add_up_to_the_change_in_chips():
    random.seed(2)
    met, hard_cases = set(), {"INSURANCE", "s insurance", "even money", "2/"}
    for number in range(300):
        rules = Rules(**{rule.key: random.choice(rule.values) for rule in RULES})
        ranks = [0, random.choice((9, 7)), random.randrange(13), random.randrange(13)]
        bettors = Player() if number % 2 else CasinoMatch()
        if not number % 2:
            bettors.enter([GUEST] * random.randrange(2, 6), {})
            bettors.start(10)
        table = Table(bettors, rules, random.randrange, lambda played: played.open[-1])
        table.shoe.draw = lambda: random.choice(ranks)  # noqa: B023 (used in this round)
        played = table.deal(*[10 * random.randrange(1, 51) for _ in bettors.purses()])
        while played.open:
            table.act(random.choice(played.open))
        names = ["You"] if number % 2 else bettors.names
        felt = Felt(
            played, None if number % 2 else [(ICONS[name], name) for name in names], table.shoe
        )
        pages = result_pages(caught_up(felt))
        after = [bettors.chips] if number % 2 else bettors.scores
        equal(figures_beside(pages, names), [chips - 1000 for chips in after], pages)
        met.update(words for words in hard_cases if words in str(pages))
    equal(met, hard_cases)


def test_lost_insurance_is_announced_when_it_is_lost():
    felt = caught_up(casino("10 A 7 6"))
    felt.round.act(INSURE)
    news = [felt.news for _ in scenes(felt)]
    equal(news, ["The dealer peeks...", "No blackjack: insurance lost"])
    felt.round.act(STAY)
    (drawn,) = result_pages(caught_up(felt), "ui/push_with_lost_insurance")
    for words in ("17: PUSH", "INSURANCE", "-5"):
        contains(drawn, words)


def test_other_seats_are_never_called_the_house():
    seats = [Seat(10, 1000, is_robot=True), Seat(10, 1000)]
    felt = casino("10 9 10 6 9 9", "surrender", seats=seats)
    contains([felt.news for _ in scenes(felt)], "Seat 1 surrenders")


def test_a_sliding_card_changes_three_pages():
    for scene in scenes(casino("10 9 6 9")):
        early, late = frame(scene, DONE // 4), frame(scene, DONE // 2)
        equal(len({index // 128 for index in range(1024) if early[index] != late[index]}), 3)
        at_most(scene.ms, 180)


def test_each_moment_is_short_and_an_ordinary_win_has_none():
    for name, cards, actions in (
        ("natural", "A 9 K 9", []),
        ("bust", "10 9 6 9 K", [HIT]),
        ("big_win", "6 9 5 9 K", [DOUBLE]),
        ("", "10 9 K 9", [STAY]),
    ):
        moments = 0
        for scene in scenes(casino(cards, *actions)):
            if scene.moving and scene.ms > 250:
                moments += 1
                at_most(scene.ms, 750)
                print("@screen", "ui/moment_" + name, frame(scene, DONE // 2).hex())
        equal(moments, int(bool(name)), name)
