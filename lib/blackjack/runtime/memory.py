"""Keeps some of the heap in large pieces.

Nothing in the heap ever moves, and each new object takes the first gap that it fits. If garbage
could fill all the gaps, the few objects that last would be left in the middle of the large ones.
"""

import gc
from micropython import const

_LEAST_GARBAGE = const(4000)


def limit_garbage(share: int = 2) -> None:
    """From now on, collect it each time that it has taken one part in `share` of the free heap."""
    gc.threshold(max(_LEAST_GARBAGE, gc.mem_free() // share))
