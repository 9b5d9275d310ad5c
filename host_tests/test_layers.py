"""The core has no float and no I/O, and imports point one way."""

import ast

import pytest

from blackjack.core.cards import Hand
from blackjack.core.chance import numbered_ranks
from blackjack.core.odds import Odds

from support import ROOT

LIBRARY = ROOT / "lib" / "blackjack"
CORE = sorted((LIBRARY / "core").glob("*.py"))
FOR_TYPES = ("typing", "collections.abc", "_mpy_shed.time_mp")
SMALL_INTEGER_LIMIT = 1 << 30


def imports(path):
    """Full module names, leaving out those that only the type checker sees."""
    package = path.relative_to(ROOT / "lib").parts[:-1]
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module not in FOR_TYPES:
            parent = package[: len(package) - node.level + 1] if node.level else ()
            yield ".".join([*parent, node.module or ""]).rstrip(".")


def impurities(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Div | ast.Pow):
            yield type(node).__name__
        elif isinstance(node, ast.Constant) and isinstance(node.value, float | complex):
            yield node.value
        elif isinstance(node, ast.Name) and node.id in (
            "float",
            "pow",
            "print",
            "input",
            "open",
            "__import__",
        ):
            yield node.id


@pytest.mark.parametrize("path", CORE, ids=lambda path: path.name)
def test_the_core_is_integer_only_and_imports_only_itself(path):
    assert list(impurities(path.read_text())) == []
    assert [name for name in imports(path) if not name.startswith("blackjack.core")] == []


def test_impurities_are_found():
    assert set(impurities("x = 1 / 2; x *= 1.5; print(x)")) == {"Div", 1.5, "print"}


def test_the_screens_import_nothing_above_them_and_nothing_imports_hardware():
    allowed = ("blackjack.ui", "blackjack.core", "framebuf", "micropython", "time", "sys", "gc")
    for path in (LIBRARY / "ui").rglob("*.py"):
        assert [name for name in imports(path) if not name.startswith(allowed)] == [], path
    for path in LIBRARY.rglob("*.py"):
        assert not {"machine", "rp2", "hal"} & {name.split(".")[0] for name in imports(path)}, path


class Small(int):
    """An integer whose arithmetic fails where a Pico would need a long one."""


def _checked(name):
    def operation(self, other):
        result = getattr(int, name)(self, other)
        if result is NotImplemented:
            return result
        assert -SMALL_INTEGER_LIMIT <= result < SMALL_INTEGER_LIMIT
        return Small(result)

    return operation


for _name in ("add", "sub", "mul", "floordiv", "lshift", "rshift", "and", "mod"):
    for _method in (f"__{_name}__", f"__r{_name}__"):
        setattr(Small, _method, _checked(_method))


def test_small_notices_an_overflow():
    with pytest.raises(AssertionError):
        25173 * Small(65535)


def test_the_party_stream_stays_in_small_integers():
    next_rank = numbered_ranks(Small(1))
    assert {type(next_rank()) for _ in range(65536)} == {Small}


@pytest.mark.parametrize("upcard", range(1, 11))
@pytest.mark.parametrize("low_cards", [32, 1])
def test_the_odds_stay_in_small_integers(upcard, low_cards):
    hand = Hand()
    hand.add(1)
    hand.add(1)
    unseen = [Small(count) for count in [0] + [low_cards] * 9 + [128]]
    odds = Odds(hand, upcard, unseen, unseen, True)
    list(odds.work())
    assert type(odds.double) is Small
