"""One flow runs inside another, and its code is freed when other code is wanted."""

import gc
import sys

from blackjack.runtime.flow import Question, Run
from blackjack.runtime.gestures import Keys
from blackjack.runtime.loading import Loader, call
from blackjack.runtime.memory import collect_garbage
from blackjack.runtime.stack import Stack

from check import at_most, equal, raises

HEAP = "1M"
CASINO, SETTINGS = "blackjack.apps.casino", "blackjack.apps.settings"


def live_heap():
    gc.collect()
    return gc.mem_alloc()


def test_code_that_has_finished_makes_way_for_other_code_with_all_that_it_brought_in():
    loader = Loader()
    # Names are interned for good, so it is the second time that shows what is freed.
    loader.load(CASINO)
    loader.load(SETTINGS)
    with_settings = live_heap()
    loader.load(CASINO)
    at_most(with_settings + 20_000, live_heap())
    loader.load(SETTINGS)
    at_most(live_heap(), with_settings + 2000)


def test_code_that_is_wanted_again_is_not_loaded_again():
    loader = Loader()
    first = loader.begin(CASINO + ".run")
    loader.end()
    equal(loader.begin(CASINO + ".run") is first, True)


def test_code_that_is_running_or_kept_stays():
    loader = Loader()
    loader.keep("blackjack.apps.naming")
    loader.begin(CASINO + ".run")
    for path in (SETTINGS + ".run", CASINO + ".betting.take_bet"):
        loader.begin(path)
        loader.end()
    equal([name in sys.modules for name in (CASINO, SETTINGS)], [True, False])
    loader.end()
    equal(CASINO + ".betting" in sys.modules, False)
    loader.load(SETTINGS)
    equal([name in sys.modules for name in (CASINO, "blackjack.apps.naming")], [False, True])


def test_the_limit_on_garbage_comes_back_after_a_load_that_fails():
    gc.threshold(64_000)
    raises(ImportError, Loader().load, "blackjack.apps.nothing")
    equal(gc.threshold(), 64_000)


def test_garbage_is_left_while_there_is_plenty_of_room():
    ballast = []
    for has_room in (True, False):
        gc.collect()
        while not has_room and gc.mem_free() > 28_000:
            ballast.append(bytearray(4000))
            gc.collect()
        for _ in range(40):
            bytearray(100)
        free = gc.mem_free()
        collect_garbage()
        equal(gc.mem_free() > free + 2000, not has_room)
        equal(gc.threshold() < 0, has_room)


def test_a_function_that_is_called_once_is_freed_at_once():
    equal(call("blackjack.core.coach.counting.in_decks", 5), "2.5")
    equal("blackjack.core.coach.counting" in sys.modules, False)


def test_a_flow_gives_its_result_or_its_error_to_the_one_that_ran_it():
    question = Question(None, Keys())

    async def inner(fails):
        answer = await question
        if fails:
            raise KeyError(answer)
        return answer * 2

    async def outer():
        heard.append(await Run(inner, False))
        try:
            await Run(inner, True)
        except KeyError as error:
            heard.append(error.args[0])
        await Run(inner, True)

    heard = []
    stack = Stack(outer(), Loader(), "")
    for answer in (None, 21, "a"):
        equal(stack.resume(answer) is question, True)
    equal(heard, [42, "a"])
    equal(raises(KeyError, stack.resume, "b"), "b")


def test_flows_can_be_nested_more_deeply_than_the_c_stack_would_allow():
    async def nested(depth):
        await (Run(nested, depth - 1) if depth else question)

    question = Question(None, Keys())
    equal(Stack(nested(2000), Loader(), "").resume(None) is question, True)
