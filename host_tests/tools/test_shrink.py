"""Shrinking changes no meaning. test_fit.py plays the whole game shrunk."""

import pytest

from blackjack_tools.errors import UserError
from blackjack_tools.install import bundle, shrink
from blackjack_tools.install.shrink import writing

from built import compare, program

HELPERS = {
    "sizes": """
        from micropython import const
        WIDTH, _HALF = 128, const(64)
        MIDDLE = WIDTH - _HALF
        WORDS = f"{{{WIDTH:04}}} is {'wide'!r}"
        def scale(size, times=2):
            return size * times
        def label():
            return "sizes"
        def width():
            return WIDTH
    """,
    "colours": """
        def label():
            return "colours"
    """,
}

# Each is an app that the build must rewrite, and what its `run` returns.
REWRITTEN = {
    "constants": (
        """
        from . import sizes
        from .sizes import MIDDLE as CENTRE
        NEGATIVE = -2
        def run():
            return CENTRE, -sizes.MIDDLE, sizes.WORDS, NEGATIVE ** 2, CENTRE.to_bytes(1, "big")
        """,
        (64, -64, "{0128} is 'wide'", 4, b"@"),
    ),
    "a class's own labels": (
        """
        class Card:
            suit = "spades"
        def run():
            return Card.suit, hasattr(Card, "__module__")
        """,
        ("spades", True),
    ),
    "a table made of other tables": (
        """
        _RED = (("hearts", "Red, and round"), ("diamonds", "Red, and sharp"))
        COLOURS = (("red", _RED), ("green", ()))
        def run():
            return COLOURS[0][1][1], COLOURS[-1], len(COLOURS), [name for name, _ in COLOURS]
        """,
        (("diamonds", "Red, and sharp"), ("green", ()), 2, ["red", "green"]),
    ),
    "one table held by another": (
        """
        _RED = ("Red, and round", "Red, and sharp")
        COLOURS = ("The colours of cards", _RED)
        def run():
            first = COLOURS[1]
            second = COLOURS[1]
            return first is second, same(COLOURS[1])
        def same(red):
            return red is _RED
        """,
        (True, True),
    ),
    "one constant in two variables": (
        """
        PAGE = ("The first page", "of the rules")
        def same(first, second):
            return first is second
        def run():
            return same(PAGE, PAGE)
        """,
        True,
    ),
    "imports in a function": (
        """
        def run():
            from . import sizes
            from .sizes import WIDTH
            import math as maths
            return sizes.MIDDLE, WIDTH, sizes.scale(2, times=3), maths.floor(2.5)
        """,
        (64, 128, 6, 2),
    ),
    "one name from two places": (
        """
        import random
        from random import random as chance
        from .colours import label
        from .sizes import label as other
        def run():
            return label(), other(), chance() < 1, random.randint(3, 3)
        """,
        ("colours", "sizes", True, 3),
    ),
    "a global's name in other scopes": (
        """
        from .sizes import scale
        name, card = "Sam", [7]
        class Ruler:
            def scale(self, size):
                return scale(size)
        def top(scale):
            return scale + scale
        def run():
            def greet(name=name):
                return name
            cards = [card for card in card]
            return greet(), cards, card, Ruler().scale(2), top(4), (lambda card: card)(1)
        """,
        ("Sam", [7], [7], 4, 8, 1),
    ),
    "closures": (
        """
        def counter(start):
            def step(by=1):
                nonlocal start
                start += by
                return start
            return step
        def run():
            step = counter(5)
            return step(), step(by=2), [last := each for each in (1, 2)], last
        """,
        (6, 8, [1, 2], 2),
    ),
    "keywords from a dict": (
        """
        def bet(wager=1, lives=2, **rest):
            return wager, lives, sorted(rest)
        def forward(function, **options):
            return function(**options)
        def run():
            return bet(**{"wa" + "ger": 50}), forward(bet, **{"lives": 0, "_a": 1})
        """,
        ((50, 2, []), (1, 0, ["_a"])),
    ),
    "attributes by a string": (
        """
        class Game:
            def __init__(self):
                self._score, self._high_1, self._plain = 4, 7, 9
            def _on_hit(self):
                return self._plain
            def do(self, gesture):
                return getattr(self, "_on_" + gesture)()
        def run():
            return Game().do("hit"), getattr(Game(), "_score"), hasattr(Game(), f"_high_{1}")
        """,
        (9, 4, True),
    ),
    "private attributes of relatives": (
        """
        class Base:
            def __init__(self):
                self._first, self._shared = 1, 3
            def first(self):
                return self._first
        Parent = Base
        class Child(Parent):
            def __init__(self):
                super().__init__()
                self._second = 2
        class Lender:
            def mine(self):
                return self._own
            def unused(self):
                self._own = self._other = self._other
        class Borrower:
            def __init__(self):
                self._more = self._more = self._own = 5
        def shared(self):
            return self._shared
        def run():
            return Child().first(), shared(Child()), Lender.mine(Borrower())
        """,
        (1, 3, 5),
    ),
    "the names of errors and modules": (
        """
        class Oops(Exception):
            pass
        if __name__ == "__main__":
            print("never")
        def run():
            return repr(Oops("x")), __name__
        """,
        ("Oops('x',)", "blackjack.apps.game"),
    ),
    "words that stay in the archive": (
        """
        PAGES = (("The first page", 1, True), ("The second page, über 21", 300, False))
        TIPS = {"push": "A tie is a push.", "soft": "An ace is 1 or 11."}
        MARKER = "nothing was given"
        def given(value=MARKER):
            return value is not MARKER
        def run():
            for _ in range(2):
                labels = ["NEXT", "OK, GO", f"{len(PAGES)} pages in all"]
            return PAGES[-1], PAGES[:1], TIPS["soft"], labels, given(), given(MARKER)
        """,
        (
            ("The second page, über 21", 300, False),
            (("The first page", 1, True),),
            "An ace is 1 or 11.",
            ["NEXT", "OK, GO", "2 pages in all"],
            False,
            False,
        ),
    ),
}

# Each is an app, what its `run` returns, and the modules that the build must leave as written.
LEFT = {
    "a global that changes": (
        """
        COUNT = 0
        def run():
            global COUNT
            COUNT += 1
            return COUNT
        """,
        1,
        {"game"},
    ),
    "another module's constant that changes": (
        """
        from . import sizes
        from .sizes import WIDTH as AT_FIRST
        def run():
            sizes.WIDTH += 1
            return sizes.width(), sizes.WIDTH, AT_FIRST
        """,
        (129, 129, 128),
        {"sizes"},
    ),
    "a constant that changes in a module that a string names": (
        """
        import sys
        def run():
            __import__("blackjack.apps.sizes")
            module = sys.modules["blackjack.apps.sizes"]
            module.WIDTH = 5
            return module.width()
        """,
        5,
        {"sizes"},
    ),
    "a module as a value": (
        """
        from . import sizes
        def run():
            return getattr(sizes, "WID" + "TH")
        """,
        128,
        {"sizes"},
    ),
    "globals and eval": (
        """
        PRIZE = 10
        def level_one():
            return 1
        def run():
            return globals()["level_" + "one"](), eval("PRIZE * 2")
        """,
        (1, 20),
        {"game"},
    ),
    "import star": (
        "from .sizes import *\ndef run(): return label(), WIDTH",
        ("sizes", 128),
        {"game", "sizes"},
    ),
    "an import that may fail": (
        """
        try:
            import no_such_thing
        except ImportError:
            from .sizes import MIDDLE
        def run():
            return MIDDLE
        """,
        64,
        {"game"},
    ),
    "a loop at the top": (
        "STEP = 2\nfor STEP in (7,): pass\ndef run(): return STEP",
        7,
        {"game"},
    ),
    "a class that reads the global of its own name": (
        "PRIZE = 10\nclass Game:\n PRIZE = PRIZE * 2\ndef run(): return Game.PRIZE, PRIZE",
        (20, 10),
        {"game"},
    ),
    "an f-string with =": ("def run():\n word = 'a'\n return f'{word=}'", "word=a", {"game"}),
    "a yield that a constant rules out": (
        "DEBUG = 0\ndef steps():\n if DEBUG: yield\ndef run(): return list(steps())",
        [],
        {"game"},
    ),
}


@pytest.mark.parametrize("name", REWRITTEN)
def test_ordinary_code_is_rewritten_and_means_the_same(name, tmp_path):
    source, answer = REWRITTEN[name]
    output, left = compare(program(HELPERS | {"game": source}, ["game"]), tmp_path)
    assert (eval(output.removeprefix("game ")), left) == (answer, set())


@pytest.mark.parametrize("name", LEFT)
def test_code_that_cant_be_proved_safe_is_left_as_written(name, tmp_path):
    source, answer, modules = LEFT[name]
    output, left = compare(program(HELPERS | {"game": source}, ["game"]), tmp_path)
    assert (eval(output.removeprefix("game ")), left) == (answer, modules)


@pytest.mark.parametrize("resident", [(), ("game",)])
def test_what_modules_do_as_they_load_comes_in_order(resident, tmp_path):
    modules = {
        "shelf": "BOOKS = []",
        "before": "from .shelf import BOOKS\nCOUNT = len(BOOKS)",
        "adds": "from .shelf import BOOKS\nprint('adds')\nBOOKS.append(1)\nfrom . import last",
        "last": "print('last')",
        "after": "from .shelf import BOOKS\nCOUNT = len(BOOKS)",
        "game": "from . import before, adds, after\ndef run(): return before.COUNT, after.COUNT",
    }
    output, _ = compare(program(modules, ["game"], resident), tmp_path)
    assert output == "adds\nlast\ngame (0, 1)\n"


@pytest.mark.parametrize(("last", "left"), [("0", set()), ("print('last')", {"game"})])
def test_many_methods_that_may_call_each_other_are_followed_once_each(last, left, tmp_path):
    """Following every order of these calls would take years."""
    classes = "".join(
        f"class Pile{at}:\n def size(self): return Pile{at + 1}().size() + 1\n" for at in range(20)
    )
    source = f"{classes}class Pile20:\n def size(self): return {last} or 0\n"
    source += "SIZE = Pile0().size()\ndef run(): return SIZE"
    output, found = compare(program({"game": source}, ["game"]), tmp_path)
    assert (output.splitlines()[-1], found) == ("game 20", left)


def test_modules_may_import_each_other(tmp_path):
    modules = {
        "game": "FIRST = 1\nfrom .other import SECOND\ndef run(): return SECOND",
        "other": "from .game import FIRST\nSECOND = FIRST + 1",
    }
    assert compare(program(modules, ["game"]), tmp_path)[0] == "game 2\n"


@pytest.mark.parametrize(("resident", "second"), [((), [1]), (("host",), [1, 1])])
def test_state_lasts_as_long_as_its_module(resident, second, tmp_path):
    modules = {
        "scores": "LIMIT = 3\nSCORES = []",
        "host": "from .scores import LIMIT",
        "game": "from .scores import SCORES\ndef run():\n SCORES.append(1)\n return SCORES",
    }
    output, _ = compare(program(modules, ["game", "game"], resident), tmp_path)
    assert output == f"game [1]\ngame {second}\n"


def test_a_function_that_one_app_uses_is_loaded_with_that_app_alone():
    modules = {
        "shared": "STATE = []\ndef rare(): return 12345\ndef unused(): return 54321",
        "game": "from .shared import rare\ndef run(): return rare()",
    }
    built = shrink.shrink(program(modules, ["game"], ["shared"])).sources
    assert [path for path in built if "12345" in built[path]] == ["blackjack/apps/game"]
    assert [path for path in built if "54321" in built[path]] == []


def test_the_whole_game_is_rewritten_but_for_the_fault_screen():
    """A module that is left as written takes more heap. The message gives the reason."""
    left = bundle.shrunk_game().left
    shipped = ("hal.", "blackjack.core.", "blackjack.runtime.", "blackjack.saves.", "blackjack.ui.")
    assert [name for name in left if name.startswith(shipped)] == ["hal.faults"], left


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"def run():\n    nonlocal score\n", r"mine.py, line 2: .*Write it so that"),
        (b"\n# caf\xe9\n", r"mine.py, line 2: .*Save the file as UTF-8"),
    ],
)
def test_what_python_cant_read_is_refused_with_its_line(source, message, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_bytes(source)
    monkeypatch.setattr(bundle, "PACKAGES", {"blackjack": tmp_path})
    with pytest.raises(UserError, match=message):
        bundle.shrunk_game()


def test_a_build_that_loses_a_name_stops(monkeypatch):
    monkeypatch.setattr(writing.Writer, "_imports", lambda self, group: [])
    sources = program({"game": "import gc\ndef run(): gc.collect()"}, ["game"])
    with pytest.raises(shrink.CannotShrinkError, match="lost the name"):
        shrink.shrink(sources)
