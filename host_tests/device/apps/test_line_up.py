"""Who is playing, and how a match follows its players."""

import random

from company import company, saved_match, shot

from blackjack.core.player import GUEST
from blackjack.saves.match import open_match

from check import at_most, equal
from rig import Rig
from stacked import stack_shoes, watch_rounds

# Some of these keep two handhelds in memory.
HEAP = "1500K"


def test_four_new_people_are_four_and_the_same_four_play_again_in_three_presses():
    rig, presses = Rig(), []
    press = rig.press
    rig.press = lambda key: presses.append(key) or press(key)
    rig.choose("Match")
    shot(rig, "who_new_device")
    rig.choose("Fox", "New player")
    shot(rig, "new_player")
    rig.use("TAKE")
    rig.choose("New player", "Cat", "New player", "Bear")
    rig.expect("4 playing")
    shot(rig, "who_four")
    rig.choose("Start")
    shot(rig, "setup")
    rig.choose("Start")
    at_most(len(presses), 25)
    equal(rig.settings.line_up, (0, 1, 2, 3))
    rig.profile.match_record("classic").clear()
    rig.profile.write()
    rig, rounds = Rig(), watch_rounds()
    rig.keys("s s s")
    equal(len(rounds[0].seats), 4)


def test_a_player_can_be_named_where_they_join():
    rig = Rig()
    rig.choose("Match")
    rig.point_at("Fox")
    rig.use("NAME")
    rig.choose("YZ0123", "Z", "Done")
    equal(rig.player().name, "Z")


def test_sitting_out_and_joining_again_changes_nothing():
    rig = Rig()
    rig.player().overall.wins = 1
    rig.choose("Match")
    for _ in range(3):
        rig.expect("2 playing")
        rig.choose("Fox")
    rig.expect("Fox sits out")


def test_party_remembers_a_guest_who_stood_in_and_who_still_gives_way():
    rig = company(2)
    rig.settings.line_up = ()
    rig.choose("Party")
    rig.expect("Start: 2 players")
    rig.choose("Owl", "Start")
    rig.use("BACK", "BACK")
    rig.choose("Party")
    rig.expect("Start: 1 player, 1 guest")
    rig.choose("Owl")
    rig.expect("2 playing")


def test_guests_fill_the_table_give_way_to_players_and_leave_nothing_behind():
    rig = company(2)
    rig.choose("Match", "Owl", "Guests", "Guests", "Guests", "Guests")
    equal(("s" in rig.labels(), rig.sees("Guests: 4")), (False, True))
    shot(rig, "who_guests")
    rig.choose("Owl")
    rig.expect("5 playing")
    rig.choose("Fox", "Owl", "Start", "Start")
    equal((rig.settings.line_up, rig.profile.slots()), ((GUEST,) * 3, [0, 1]))
    rig.expect("Guest A")


def test_a_deleted_player_plays_on_as_a_guest_and_is_told_so():
    rig = company(2)
    saved_match(rig, "classic", 3, scores=[0, 2])
    rig.choose("Players", "Owl", "Delete")
    rig.expect("A guest takes their place")
    shot(rig, "delete_in_a_match")
    rig.use("DELETE")
    rig.choose("New player", "Owl")
    rig.use("BACK")
    stack_shoes("10 A 9  7 9 10")
    rig.choose("Match", "Resume Classic")
    rig.use("RESUME", "READY", "STAY", "READY", "STAY", "GO ON")
    rig.expect("Guest A with 3 wins")
    equal(rig.profile.player(1).explained, ())


def test_a_new_name_reaches_the_match_and_the_one_after_again():
    rig = company(2)
    saved_match(rig, "party", 3, scores=[3, 1], finalists=[0])
    rig.choose("Players", "Fox", "Rename", "YZ0123", "Z", "Done")
    rig.use("BACK", "BACK")
    rig.choose("Match", "Resume Party")
    rig.expect("Z with 3 wins")
    rig.use("SCORES", "AGAIN")
    rig.expect("Round 1 Z")


class Person:
    """Someone whom the test knows, whatever their slot and name."""

    def __init__(self, slot, name):
        self.slot, self.name = slot, name


def records(rig):
    """For each slot, every saved field of its player and their training."""
    profile = rig.profile
    profile.write()
    return {
        slot: (dict(profile.player_record(slot).fields), dict(profile.training_record(slot).fields))
        for slot in profile.slots()
    }


def manage(rig, people):
    """One change under Players. Returns the slot whose record it may change."""
    person, change = random.choice(people), random.choice(("Rename", "Reset", "Delete", "Emblem"))
    rig.choose("Players")
    if len(people) < 3 or (len(people) < 5 and random.randrange(3) == 0):
        before = rig.profile.slots()
        rig.choose("New player")
        rig.use("TAKE")
        if rig.chosen() == "done":
            rig.choose("456789", str(4 + len(people)), "YZ0123", "Y", "Done")
        person = Person(min(set(rig.profile.slots()) - set(before)), "")
        people.append(person)
    else:
        rig.choose(person.name, change)
        if change == "Rename":
            rig.choose("YZ0123", "Z", "456789", str(4 + person.slot), "YZ0123")
            rig.choose(random.choice("0123"), "Done")
        else:
            rig.keys("h s" if change == "Emblem" else "H")
        if change == "Delete":
            people.remove(person)
    if person in people:
        person.name = rig.profile.player(person.slot).name
    while not rig.at_title():
        rig.use("BACK")
    return [person.slot]


def play_a_little(rig, game):
    rig.choose("Match", "Resume " + game)
    for _ in range(random.randrange(4, 16)):
        rig.keys("s")
    while not rig.sees("TABLE MENU"):
        rig.keys("b")
    rig.choose("Leave table")


def test_whatever_is_done_to_the_players_of_a_match_no_record_changes_but_its_owners():
    rig, tips_noted = company(4), 0
    people = [Person(slot, player.name) for slot, player in rig.profile.players().items()]
    for seed in range(6):
        random.seed(seed)
        game, entrants = ("classic", "casino", "party")[seed % 3], people[:]
        rig.settings.line_up, rig.settings.speed = tuple(each.slot for each in entrants), 60
        saved_match(rig, game, 20)
        for step in range(12):
            before = records(rig)
            if step % 2:
                owners = manage(rig, people)
            else:
                owners = [each.slot for each in entrants if each in people]
                for player in rig.profile.players().values():
                    player.explained = ()
                before = records(rig)
                play_a_little(rig, game)
            after = records(rig)
            changed = [slot for slot in range(5) if before.get(slot) != after.get(slot)]
            equal([slot for slot in changed if slot not in owners], [], (seed, step))
            tips_noted += 0 if step % 2 else len(changed)
            if random.randrange(3) == 0:
                rig = Rig(seed=step)
            with open_match(rig.profile, game) as match:
                names = [name[:5] if name.startswith("Guest") else name for name in match.names]
                equal(names, [each.name if each in people else "Guest" for each in entrants])
                equal(len(set(match.names)), len(entrants))
            equal(len({each.name for each in people}), len(people))
        rig.profile.match_record(game).clear()
    at_most(3, tips_noted, "a match did write to its players' records")


def test_only_beaten_rivals_can_join_and_one_seat_stays_for_a_person():
    rig = company(2)
    rig.profile.player(1).rivals_beaten = 5
    rig.choose("Match", "Fox", "Owl", "Nana", "Mimi", "Bolt", "Tex")
    rig.point_at("Salty")
    equal("s" in rig.labels(), False)
    shot(rig, "who_rivals")
    rig.use("NEXT")
    rig.expect("Start: 1 guest, 4 rivals")
    rig.choose("Fox")
    rig.point_at("Owl")
    equal(("s" in rig.labels(), rig.sees("5 playing")), (False, True))


def test_a_rival_plays_on_but_is_not_offered_once_their_victor_is_reset():
    rig = company(1)
    rig.player().rivals_beaten = 1
    rig.choose("Match", "Nana", "Start", "Start")
    rig.use("MENU")
    rig.choose("Leave table", "Players", "Fox", "Reset")
    rig.use("RESET")
    rig = Rig()
    equal(rig.profile.names_in_match("classic"), ["Fox", "Nana"])
    rig.choose("Match", "New match")
    rig.expect("Start: 1 player, 1 guest")
