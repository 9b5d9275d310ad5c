"""Every screen below the title: words that only it shows, and a way to it from a new device.

In a way, a step in capitals is a key's label, and any other is a row to choose. "..." taps STAY
until the words are seen. After it may come stacked cards, and settings or facts about the player.
"""

from blackjack.ui.widgets.menu import Menu
from saves.flash_chip import new_flash

from rig import Rig, seasoned
from stacked import stack_shoes

SIXTEEN, THIRTEEN = "10 10 6 9", "10 6 3 9 2"
TABLE = "Casino/DEAL/MENU/"
MATCH = "Match/Start/Start/"
FOX = "Players/Fox/"
COURSE = "Training/Course/"
EXAM = COURSE + "The exam/Take the exam/"
CASINO_MATCH = {"match_game": "casino"}
CHAMPION = {"rivals_beaten": 6}
COUNTER = {"coach": "count"}

SCREENS = (
    ("lost 0", "Classic", SIXTEEN),
    ("your bet", "Casino"),
    ("tables", "Casino/BACK", "", {"peak_chips": 5000}),
    ("new table!", "Casino", "", {"peak_chips": 5000, "explained": ()}),
    ("out of chips", "Casino", "", {"chips": 0}),
    ("insurance for", "Casino/DEAL", "10 A 6 9"),
    ("two totals", "Casino/DEAL", "A 9 6 9", {"explained": ()}),
    ("dealer wins", "Casino/DEAL/STAY", SIXTEEN),
    ("hand 2", "Casino/DEAL/SPLIT/STAY", "8 9 8 9 10 10"),
    ("even dealer", "Casino/DEAL/INSURE", "10 A 9 K"),
    ("new badge", "Casino/DEAL", "A 9 K 9"),
    ("table menu", TABLE, SIXTEEN),
    ("hint:", TABLE + "Hint", SIXTEEN),
    ("per 100 bet", TABLE + "Odds", SIXTEEN),
    ("chances", TABLE + "Odds/...", SIXTEEN),
    ("ends on", TABLE + "Odds/...", SIXTEEN),
    ("all hands", TABLE + "All hands", "8 9 9 9 9 6  8 9 9 9 9 10", {"house_players": 4}),
    ("surrender?", TABLE + "Surrender", SIXTEEN),
    ("lowest", "Casino/DEAL/STAY/MENU/Leave table", THIRTEEN, {"coach": "chart"}),
    ("the coach", "Casino/DEAL/STAY/MENU/Leave table/MORE", THIRTEEN, {"coach": "chart"}),
    ("average cost", "Casino/DEAL/HIT", THIRTEEN, {"coach": "chart"}),
    ("well spotted", "Casino/DEAL/HIT/HIT/STAY", "4 10 4 9 4 4", {"coach": "chart"}),
    ("all in", "Casino", "", {"chips": 10}),
    ("better:", "Casino/MORE/DEAL", "", COUNTER),
    ("running count?", "Casino/...", "", COUNTER),
    ("true count?", "Casino/...", "", COUNTER),
    ("already in play", TABLE + "Leave table/Casino", SIXTEEN, COUNTER),
    ("get closer to 21", "How to play"),
    ("cards are yours", "How to play/..."),
    ("nearly there", "How to play/..."),
    ("party has no dealer. your", "Party/Start/Start/MENU/How to play"),
    ("who's in?", "Match"),
    ("new player", "Match/New player"),
    ("players", "Players"),
    ("2 players", "Match/Start"),
    ("same number", "Party/Start/Number"),
    ("your turn", MATCH),
    ("leader", "Party/Start/Start/..."),
    ("bets 10", MATCH + "...", "", CASINO_MATCH),
    ("first to 3", MATCH + "..."),
    ("champion", MATCH + "..."),
    ("final", MATCH + "..."),
    ("end?", MATCH + "MENU/End match"),
    ("unfinished", MATCH + "MENU/Leave table/Match"),
    ("replace?", MATCH + "MENU/Leave table/Match/New match/Start/Start"),
    ("kitchen table", "Tour"),
    ("first beat", "Tour/NEXT"),
    ("sit down, dear", "Tour/PLAY"),
    ("most chips", "Tour/PLAY/MORE"),
    ("you first", "Tour/PLAY/MORE/PLAY"),
    ("i bet 20", "Tour/..."),
    ("well played", "Tour/..."),
    ("yours!", "Tour", "", CHAMPION),
    ("i taught you", "Tour/SEE", "", CHAMPION),
    ("tour champion", "Tour/...", "", CHAMPION),
    ("challenge", "Challenge"),
    ("none yet", "Challenge/Scores"),
    ("whose try?", "Challenge/Start"),
    ("round 1/20", "Challenge/..."),
    ("your best", "Challenge/..."),
    ("points lost", "Challenge/..."),
    ("training", "Training"),
    ("of 9 passed", COURSE),
    ("1. hard totals", COURSE + "Hard totals"),
    ("a hand is hard", COURSE + "Hard totals/Lesson"),
    ("choose the best play", COURSE + "Hard totals/Drill"),
    ("1/20", COURSE + "Hard totals/Drill/..."),
    ("not passed", COURSE + "Hard totals/Drill/..."),
    ("top row:", "Training/Chart"),
    ("each cell", "Training/Every cell"),
    ("your streak is", "Training/Daily practice"),
    ("progress", "Training/Progress"),
    ("the count?", COURSE + "Running count/One card/..."),
    ("deck 1/3", COURSE + "Running count/Whole deck/..."),
    ("decks left?", COURSE + "True count/Drill/..."),
    ("you said", COURSE + "True count/Drill/..."),
    ("your bet?", COURSE + "Bets/Drill/..."),
    ("or above", COURSE + "Index plays/The list"),
    ("quit?", EXAM + "MORE/START/QUIT"),
    ("each part needs", EXAM + "..."),
    ("your answer:", EXAM + "..."),
    ("fresh starts", FOX + "Statistics"),
    ("blackjacks", FOX + "Statistics/MORE"),
    ("badges", FOX + "Badges"),
    ("card back", FOX + "Card back"),
    ("abcdef", FOX + "Rename"),
    ("discard?", FOX + "Rename/abcdef/a/BACK"),
    ("emblem", FOX + "Emblem"),
    ("reset?", FOX + "Reset"),
    ("delete?", "Players/New player/TAKE/Owl/Delete"),
    ("version", "Settings"),
    ("house edge", "Settings/Casino rules"),
    ("for the title", "Settings/Greeting"),
    ("self-test", "Settings/Self-test"),
)
# Each comes only after a whole duel, Challenge, drill or exam.
SLOW_TO_REACH = (
    "your best",
    "points lost",
    "not passed",
    "each part needs",
    "your answer:",
    "well played",
)
_WAYS_OUT = ("Leave table", "Leave the lesson", "Quit the drill", "Quit the exam")
_LONGEST_WAY = 900
_DEEPEST_SCREEN = 12


def own_words(rig):
    """A menu's rows name other screens, so they are left out."""
    draw = rig.game._request.draw
    menu = _drawn_last[0] if _drawn_last and rig.chosen() else None
    labels = [row.label for row in menu.rows] if menu and draw == menu.draw else []
    drawn = [part for part in rig.game.canvas.drawn if isinstance(part, str)]
    return " ".join(part for part in drawn if part not in labels).lower()


_drawn_last, _draw_rows = [], Menu.draw_rows


def _draw_rows_watched(menu, canvas, left):
    _drawn_last[:] = [menu]
    return _draw_rows(menu, canvas, left)


Menu.draw_rows = _draw_rows_watched


def go_to(words, way, cards="", facts=None):
    new_flash()
    rig = Rig()
    player = seasoned(rig.player())
    rig.settings.speed = 60
    for name, value in (facts or {}).items():
        setattr(player if hasattr(player, name) else rig.settings, name, value)
    stack_shoes(cards)
    for step in way.strip("/").split("/"):
        if step == "...":
            for _ in range(_LONGEST_WAY):
                if words in own_words(rig):
                    break
                rig.keys("s")
                rig.wait()
        elif step.isupper():
            rig.use(step)
        else:
            rig.choose(step)
        rig.wait()
    assert words in own_words(rig), f"no {words} at {rig.text()}"
    return rig


def go_home(rig):
    """With both buttons alone, but for the table menu's way out and the hold that quits an exam."""
    for _ in range(_DEEPEST_SCREEN):
        rig.settle()
        if rig.game.asleep:
            rig.keys("s")
        rig.wait()
        if rig.at_title():
            return
        if rig.sees("TABLE MENU"):
            rows = [row.label for row in _drawn_last[0].rows]
            rig.choose(*[way for way in _WAYS_OUT if way in rows])
        else:
            rig.keys("H" if rig.sees("QUIT?") or rig.sees("DISCARD?") else "b")
    raise AssertionError(f"a dead end at {rig.text()}, with {rig.labels()}")


def check_the_keys(rig):
    """What holds on every screen that waits for a press."""
    labels = rig.labels()
    if not labels or rig.game.busy or rig.at_title():
        return
    where = f"{labels} at {rig.text()}"
    assert "b" in labels, where
    if rig.chosen():
        assert (labels["h"], labels["H"]) in (("NEXT", "PREV"), ("MORE", "LESS")), where
    else:
        assert labels.get("h") != "MORE", where
        assert labels.get("s") != "PREV", where
