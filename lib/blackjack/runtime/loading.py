"""Keeps only the code in use in memory. On a Pico, code lives on the heap."""

import sys


class Scope:
    """Frees the game's modules that were first imported inside it.

    with Scope():
        from . import odds

        await odds.show(table)

    Whatever still refers to a module keeps it alive, so import into a function, not a module.
    """

    def __init__(self) -> None:
        self._kept = tuple(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.free()

    def free(self) -> None:
        if len(sys.modules) == len(self._kept):
            return
        for path in set(sys.modules).difference(self._kept):
            if path.startswith("blackjack."):
                del sys.modules[path]
                package, _, name = path.rpartition(".")
                if package in sys.modules:
                    delattr(sys.modules[package], name)
