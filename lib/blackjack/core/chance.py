"""Sources of random numbers. A source is a function from n to a number in range(n)."""

from .cards import RANKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Random = Callable[[int], int]


def from_bytes(read: "Callable[[int], bytes]") -> "Random":
    """An unbiased source, for n up to 65536, fed by a function like `os.urandom`."""

    def below(limit: int) -> int:
        # Samples past the last whole multiple of the limit would favour the low numbers.
        fair = 65536 - 65536 % limit
        while True:
            pair = read(2)
            sample = pair[0] << 8 | pair[1]
            if sample < fair:
                return sample % limit

    return below


def numbered_ranks(number: int, skip: int = 0) -> "Callable[[], int]":
    """The endless ranks that a four-digit number fixes in Party, less the first `skip`."""
    if not 0 <= number <= 9999:
        raise ValueError("the number must be from 0000 to 9999")
    state = number

    def next_rank() -> int:
        nonlocal state
        # 25173 * state, a byte at a time: the whole product would pass 2**30.
        high = (25173 * (state >> 8) & 0xFF) << 8
        state = (high + 25173 * (state & 0xFF) + 13849) & 0xFFFF
        return state * RANKS >> 16

    for _ in range(skip & 0xFFFF):
        next_rank()
    return next_rank
