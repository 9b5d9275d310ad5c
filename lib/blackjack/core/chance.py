"""Sources of random numbers. A source is a function from n to a number in range(n)."""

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


def from_number(number: int, stream: int) -> "Random":
    """A source that a number up to 9999 fixes. The Challenge's deals depend on it never changing.

    It is Wichmann and Hill's three generators, whose products fit a Pico's small integers.
    """
    first = 1 + number
    second = 1 + 1009 * stream
    third = 1 + (21 * number + stream) * 173 % 30322

    def below(limit: int) -> int:
        nonlocal first, second, third
        first = 171 * first % 30269
        second = 172 * second % 30307
        third = 170 * third % 30323
        # A plain sum would step evenly from one number to the next, and favour some cards.
        return (first * third + second) % 30307 % limit

    return below
