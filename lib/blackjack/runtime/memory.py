"""Keeps some of the heap in large pieces.

Nothing in the heap ever moves, and each new object takes the first gap that it fits. If garbage
could fill all the gaps, the few objects that last would be left in the middle of the large ones.
"""

import gc
from micropython import const

# A Pico W has this much to spare only in the smallest apps.
_PLENTY = const(45_000)
_KEPT_CLEAR = const(12_000)
_LEAST_GARBAGE = const(4000)
_NO_LIMIT = const(-1)


def collect_garbage() -> None:
    """Now, unless there is plenty of room, and from now on before it reaches the last gaps."""
    if gc.mem_free() > _PLENTY:
        gc.threshold(_NO_LIMIT)
        return
    gc.collect()
    free = gc.mem_free()
    gc.threshold(max(free - _KEPT_CLEAR, free // 2, _LEAST_GARBAGE))


def limit_garbage_for_loading() -> int:
    """Code is there to stay, so it must be packed closer still. Returns the limit that it had."""
    limit: int = gc.threshold()
    gc.threshold(max(gc.mem_free() // 4, _LEAST_GARBAGE))
    return limit
