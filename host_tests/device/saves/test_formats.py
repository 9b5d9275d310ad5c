"""Every released format opens whole, both as it is and once it has been written again."""

from blackjack.core.badges import BADGES, earned
from blackjack.core.player import GUEST
from blackjack.options import OPTIONS
from blackjack.saves.fields import join_fields, split_fields
from blackjack.saves.match import open_match
from blackjack.saves.progress import open_progress
from blackjack.saves.record import seal
from blackjack.saves.table import open_match_table, open_table

from check import equal
from rig import Rig
from saved import figures, flash_with, read, restart, write

HEAP = "2M"


def before_and_after_rewriting(sample):
    flash_with(sample)
    yield restart()
    profile = restart()
    for slot in profile.slots():
        profile.player(slot)
    equal((profile.write(), profile.damaged), (True, False))
    yield restart()


def words(settings, keys):
    return " ".join(OPTIONS[key].word(getattr(settings, key)) for key in keys.split())


def hands(seat):
    return [(hand.cards, hand.stake) for hand in seat.hands]


def check_ada(profile):
    player = profile.player()
    equal((player.name, player.chips, player.peak_chips, player.last_bet), ("ADA", 1025, 1075, 50))
    equal(figures(player.overall)[:4], (1, 1, 0, 1))
    keys = "sound brightness decks hits_soft_17 double_after_split surrender pays_6_to_5"
    equal(words(profile.settings, keys), "Off High 8 Hit Yes Yes 3:2")
    equal((profile.slots(), profile.in_round()), ([0, 1], True))
    with open_table(profile, None) as table:
        equal(hands(table.round.seat), [([7, 41, 34], 100), ([33, 22], 50)])


def test_format_2():
    for profile in before_and_after_rewriting("saves_v2"):
        check_ada(profile)
        equal(words(profile.settings, "coach show_count count_pace"), "Off Shown Fast")
        with open_progress(profile) as progress:
            scores = [progress.scores[t] for t in ("hard", "soft", "pair", "count", "table")]
            equal(scores, [(300, 290), (5, 4), (3, 2), (2, 1), (9, 7)])
            # 10 and 6 against a ten, twice, then ace and 7 against a 2.
            owed = {cell: progress.answers_needed(cell) for cell in progress.weak_cells()}
            equal(owed, {("hard", 16, 10): 2, ("soft", 18, 2): 1})


def test_format_2_rounds_left_at_insurance_after_a_split_and_after_a_double():
    # The hands, the insurance, what is open, and the chips that the first release ends with.
    left = (
        ([([9, 8], 40)], 0, "insure decline", 2005),
        ([([7, 2], 100), ([20, 22], 100)], 0, "hit stay double", 4205),
        ([([7, 2, 12], 1000), ([20, 8], 500)], 250, "hit stay double", 6755),
    )
    for profile in before_and_after_rewriting("saves_v2_rounds"):
        settings = profile.settings
        equal((settings.player, settings.last_game), (2, "casino"))
        equal(words(settings, "speed coach flip brightness decks"), "Fast Chart On Low 2")
        for settings.player, (held, insurance, choices, chips) in enumerate(left):
            player = profile.player()
            equal((figures(player.overall), player.fresh_starts), ((300, 200, 40, 21, 2, 9), 1))
            with open_table(profile, None) as table:
                played = table.round
                equal((hands(played.seat), played.seat.insurance), (held, insurance))
                equal(" ".join(played.open), choices)
                equal(list(table.shoe.cards[: table.shoe.round_start]), list(range(40, 50)))
                table.act("stay" if "stay" in played.open else "insure")
            equal((player.chips, player.overall.rounds(), player.casino.rounds()), (chips, 541, 1))


def test_format_3():
    for profile in before_and_after_rewriting("saves_v3"):
        settings, ada = profile.settings, profile.player()
        keys = "decks double_on hole_card surrender house_players shuffle_at coach speed"
        equal(words(settings, keys), "4 9-11 None Yes 1 65% Count Fast")
        equal(settings.rules.surrender, False)
        # A default isn't saved, so it is part of the format.
        keys = "hits_soft_17 double_after_split resplit_aces pays_6_to_5 sound brightness flip"
        equal(words(settings, keys), "Stand Yes No 3:2 On Medium Off")
        equal((settings.line_up, profile.slots()), ((0, 4, 255), [0, 4]))
        equal((ada.name, ada.emblem, ada.chips, ada.stakes), ("Ada", "Owl", 5230, 5))
        equal((figures(ada.casino), ada.explained), ((130, 131, 7, 6, 1, 5), ("push", "soft")))
        equal((profile.player(4).name, profile.player(4).chips), ("Frog", 770))
        with open_progress(profile) as progress, open_table(profile, None) as table:
            equal((progress.scores["soft"], progress.weak_cells()), ((40, 31), [("soft", 18, 9)]))
            equal((progress.scores["table"], progress.recent["table"]), ((1, 1), b"\1"))
            equal([seat.is_robot for seat in table.round.seats], [True, False])
            equal(hands(table.round.seat), [([7, 2], 100), ([20], 100)])
        with open_match(profile, "casino") as match:
            equal((match.names, match.scores), (["Ada", "Frog", "Guest A"], [1200, 5, 795]))
            with open_match_table(profile, match, None) as table:
                equal((hands(table.round.seat), table.round.seat.spare), ([([7, 21], 20)], 775))
        with open_match(profile, "party") as match:
            equal((match.number, match.replay().actions), (1234, ["hit"]))
        equal(profile.damaged, False)


def test_format_3_with_a_match_of_each_game_and_a_deleted_player():
    names = ["Fox", "Owl", "Guest A", "Guest B", "Guest C"]
    for profile in before_and_after_rewriting("saves_v3_matches"):
        equal(profile.settings.last_game, "match")
        equal([player.chips for player in profile.players().values()], [1015, 1000])
        with open_table(profile, None) as table:
            equal((table.round.hand.total, table.round.dealer.cards[0] % 13), (10, 6))
        for game, number, scores in (
            ("classic", None, [1] * 5),
            ("casino", None, [990] * 5),
            ("party", 1234, [0, 0, 1, 0, 0]),
        ):
            with open_match(profile, game) as match:
                equal((match.names, match.slots), (names, [0, 1, GUEST, GUEST, GUEST]))
                equal((match.rounds, match.number, match.scores), (1, number, scores))
                if match.for_chips:
                    with open_match_table(profile, match, None) as table:
                        played = table.round
                else:
                    played = match.replay()
                equal((len(played.seats), played.is_over()), (5, False))
        equal(profile.damaged, False)


def test_format_3_with_badges_a_greeting_and_a_best_challenge():
    names = ["Blackjack", "Hot streak", "Clean sweep", "Five-card 21", "Three sevens", "Flawless"]
    for profile in before_and_after_rewriting("saves_v3_badges"):
        fox = profile.player()
        equal((profile.settings.greeting, profile.player(1).name), ("For Dad", "Owl"))
        equal((fox.chips, figures(fox.casino), fox.card_back), (1065, (5, 0, 0, 1, 5, 5), 1))
        equal((fox.best_challenge, fox.best_number), (1000, 8))
        with open_progress(profile) as progress, open_table(profile, None) as table:
            equal([BADGES[badge][0] for badge in earned(fox, progress)], names)
            equal(hands(table.round.seat), [([9, 31], 10)])
        equal(profile.damaged, False)


def test_format_3_with_an_unfinished_challenge():
    for _ in before_and_after_rewriting("saves_v3_badges"):
        rig = Rig()
        rig.choose("Challenge")
        rig.choose("Resume")
        rig.expect("4/20")
        equal(rig.cards(), [18, -1, 13, 19, 17])
        played = rig.profile.record("played1").fields[1]
        numbers = [at for at in range(8 * len(played)) if played[at // 8] & (1 << at % 8)]
        equal((numbers, rig.profile.damaged), ([8, 1234], False))


def test_fields_that_a_later_version_added_survive_a_rewrite():
    flash_with("saves_v3")
    fields = split_fields(read("saves/player1.a")[7:-4])
    fields[200] = bytes(range(200))
    write("saves/player1.a", seal(join_fields(fields), 1))
    profile = restart()
    profile.player().chips = 1
    equal((profile.write(), profile.damaged), (True, False))
    fields[3] = b"\1"
    equal(split_fields(read("saves/player1.b")[7:-4]), fields)


def test_starting_up_reads_only_the_settings_and_one_player():
    flash_with("saves_v3")
    for name in ("player5.a", "training1.a", "match_casino.a"):
        write("saves/" + name, b"not read")
    profile = restart()
    equal((profile.in_round(), profile.damaged), (True, False))
    equal(profile.matches(), ["casino", "party"])


def test_other_players_are_unloaded_only_once_they_are_saved():
    flash_with("saves_v3")
    profile = restart()
    frog = profile.player(4)
    frog.chips = 20
    profile.unload()
    equal((profile.player(4) is frog, profile.write()), (True, True))
    profile.unload()
    equal((profile.player(4) is frog, profile.player(4).chips), (False, 20))
