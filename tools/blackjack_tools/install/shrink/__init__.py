"""Rewrites the game's sources to mean the same in less of a Pico's heap.

Every module, global and name takes heap, and each name is searched for as its module loads. So
this takes out what is only for the type checker, puts the values of constants where they are
used, joins the modules that always load together, and shortens names:

    from ..canvas import WIDTH              def _a(_b):
    def _room_beside(label: str) -> int:        return 128 - len(_b)
        return WIDTH - len(label)

A module that can't be proved safe to rewrite is left as it was written (safety.py). The few things
that may still differ are listed in docs/developers/architecture.md, under "The build".

It works on the whole game at once, so a module that is edited on the Pico can't be mixed with
these. The archive has the plain ones too, for that.
"""

from dataclasses import dataclass

from . import constants
from .checking import check
from .definitions import find_stateless, take_apart
from .entrances import Entrances, resident_stages
from .grouping import Grouping
from .names import Names
from .program import CannotShrinkError, Program
from .safety import choose_what_to_leave
from .storing import Store, record
from .strings import Strings
from .writing import Writer

__all__ = ["CannotShrinkError", "Shrunk", "record", "shrink"]


@dataclass
class Shrunk:
    # Each module's source, by its path.
    sources: dict[str, str]
    # The words and art that stay in the archive, in hexadecimal.
    constants: str
    # For each module that is left as written, the reason.
    left: dict[str, str]
    # The modules that the game seems to import by name.
    entrances: list[str]


def shrink(sources: dict[str, str]) -> Shrunk:
    """Each key is a module's path, such as blackjack/ui/__init__."""
    program = Program(sources)
    strings = Strings(program)
    stages = resident_stages(program)
    resident = {name for stage in stages for name in program.loaded_with(stage)}
    noisy = choose_what_to_leave(program, strings, resident)
    entrances = Entrances(program, strings)
    names = Names(program, strings)
    names.shorten_attributes()

    _, order = program.load_order(stages)
    definitions = sorted(take_apart(program), key=lambda each: order.index(each.module))
    definitions = constants.work_out(definitions)
    store = Store(program, definitions)
    store.take_from_tables(definitions, entrances.exported())
    # Twice, since a table may be a constant once the constants that it names have been put in.
    for _ in range(2):
        to_store = {name for each in definitions if store.wants(each) for name in each.binds}
        constants.put_in(definitions, entrances.exported(), to_store)
    find_stateless(definitions)
    names.shorten_locals(definitions)
    grouping = Grouping(program, definitions, entrances, noisy)
    store.take_from(grouping.groups)

    written = Writer(program, grouping, strings, names).sources()
    check(
        written, {each.name: each.members[0] for each in grouping.groups if each.members}, program
    )
    written |= {name: program.modules[name].source for name in program.left}
    paths = {module.name: module.path for module in program}
    by_path = {paths.get(name, name.replace(".", "/")): text for name, text in written.items()}
    return Shrunk(by_path, store.data.hex(), program.left, sorted(entrances.likely))
