"""Code is freed when its scope ends."""

import gc
import sys

from blackjack.apps.catalogue import APPS, Shelf
from blackjack.runtime.loading import Scope

from check import at_most, equal


def live_heap():
    gc.collect()
    return gc.mem_alloc()


def load_casino():
    with Scope():
        from blackjack.apps import casino

        return live_heap() if casino.run else 0


def test_a_scope_frees_a_module_and_all_that_it_brought_in():
    before = set(sys.modules)
    load_casino()
    equal(set(sys.modules), before)
    # Names are interned for good, so it is the second time that shows what is freed.
    empty = live_heap()
    at_most(empty + 20_000, load_casino())
    at_most(live_heap(), empty + 2000)


def test_one_app_is_loaded_at_a_time():
    shelf = Shelf()
    modules = [app[0] for app in APPS]
    for module in modules:
        shelf.load(module)
        equal([other for other in modules if "blackjack.apps." + other in sys.modules], [module])
