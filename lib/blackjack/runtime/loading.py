"""The one place where code is loaded on demand, and freed. On a Pico, code lives on the heap."""

import gc
import sys
from micropython import const

from .memory import limit_garbage_for_loading

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


class Loader:
    """Code that has finished stays loaded until other code is wanted, as it may be wanted again."""

    def __init__(self) -> None:
        # For all the code that is running, outermost first: its module, and all that it needs.
        self._running = [("", list(sys.modules))]
        self._loaded_last = ""

    def load(self, module: str) -> None:
        """Have a module ready, in the place of whatever has finished."""
        if module != self._loaded_last:
            loaded = len(sys.modules)
            _free_all_but(self._running[-1][1])
            if len(sys.modules) < loaded:
                # Or the new code couldn't take the old one's place.
                gc.collect()
        if module not in sys.modules:
            usual_limit = limit_garbage_for_loading()
            try:
                __import__(module)
            finally:
                gc.threshold(usual_limit)
        self._loaded_last = module

    def begin(self, path: str) -> "Any":
        """Returns what `path` names: a module, a dot and a name. It stays loaded until `end`."""
        module, name = path.rsplit(".", 1)
        self.load(module)
        wanted = getattr(sys.modules[module], name)
        self._running.append((module, list(sys.modules)))
        return wanted

    def end(self) -> None:
        self._loaded_last, needed = self._running.pop()
        _free_all_but(needed)

    def keep(self, module: str) -> None:
        """Load a module for good."""
        needed = self._running[0][1]
        if module not in needed:
            self.load(module)
            needed[:] = list(sys.modules)


def call(path: str, *arguments: object) -> "Any":
    """Load a function by its module and its name, call it once, and free it."""
    before = list(sys.modules)
    module, name = path.rsplit(".", 1)
    __import__(module)
    result = getattr(sys.modules[module], name)(*arguments)
    _free_all_but(before)
    return result


def _free_all_but(needed: "list[str]") -> None:
    for path in list(sys.modules):
        if path not in needed and path.startswith("blackjack."):
            del sys.modules[path]
            package, name = path.rsplit(".", 1)
            if package in sys.modules:
                delattr(sys.modules[package], name)
