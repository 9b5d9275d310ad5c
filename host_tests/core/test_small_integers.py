"""Values stay under 2**30, past which a Pico needs the heap for each one."""

import pytest

from blackjack.core.chance import numbered_ranks

SMALL_INTEGER_LIMIT = 1 << 30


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
