"""Finds the modules that are asked for by name as the game runs, and what is asked of them."""

import ast
from collections import defaultdict

from .definitions import CONST, full_name
from .program import Program, packages_above
from .scopes import as_written, is_local, module_of
from .strings import Strings

# These load in this order and are never freed, and so do those that the title names in full.
_RESIDENT = ("hal.boot", "blackjack.ui.sprites", "hal.buttons", "hal.handheld")
_TITLE = "blackjack.apps.title"
# What main.py, the REPL, the doctor and the tests ask for. Each keeps all of its public names.
_FROM_OUTSIDE = (
    "blackjack",
    "blackjack.board_file",
    "blackjack.console",
    "hal.boot",
    "hal.display.i2c",
    "hal.faults",
    "hal.handheld",
)


def resident_stages(program: Program) -> list[str]:
    nodes = program.modules[_TITLE].nodes if _TITLE in program.modules else []
    named = {node.value for node in nodes if isinstance(node, ast.Constant)}
    table = [name for name in program.modules if name in named and "." in name]
    table.sort(key=lambda name: len(program.loaded_with(name)))
    return [name for name in [*_RESIDENT, *table] if name in program.modules]


class Entrances:
    """`likely` has the modules that the game seems to import by name.

    `exports` has every module that it could, with the globals that could be asked of each.
    """

    def __init__(self, program: Program, strings: Strings) -> None:
        self._program = program
        self._strings = strings
        self._attributes = _attributes_of_others(program)
        # What is asked for by the import statements that stay as they are.
        self._imported: dict[str, set[str]] = defaultdict(set)
        for module in program:
            for each in module.imports:
                if module.name in program.left or each not in module.top_imports:
                    self._imported[each.module].add(each.name)
        needed = {name for needs in program.needs.values() for name in needs}
        found = {*resident_stages(program), *_FROM_OUTSIDE, *program.left, *self._imported}
        found |= {name for name in program.modules if strings.spell_path(name)}
        found |= program.modules.keys() - needed
        found |= {package for name in found for package in packages_above(name)}
        self.likely = found & program.modules.keys()
        self.exports = {
            module.name: self._exports_of(module.name)
            for module in program.rewritten()
            if module.name in self.likely
            or module.is_package
            or strings.could_spell(module.name.rpartition(".")[2])
        }

    def exported(self) -> set[str]:
        return {name for exports in self.exports.values() for name in exports.values()}

    def _exports_of(self, module: str) -> dict[str, str]:
        """For each name, the global that it stands for."""
        exports = {}
        for name in self._program.modules[module].globals:
            word = as_written(name)
            target = full_name(name, self._program)
            is_public = module in _FROM_OUTSIDE and target == name and not word.startswith("_")
            is_named = word in self._imported.get(module, ()) or word in self._attributes
            # One of the game's modules that is only passed on has no object to stand for it.
            is_there = not (target.endswith(":") and module_of(target) in self._program.modules)
            # Nearly every module imports this, and only for the compiler.
            is_there = is_there and target != CONST
            if is_there and (is_public or is_named or self._strings.could_spell(word)):
                exports[word] = target
        return exports


def _attributes_of_others(program: Program) -> set[str]:
    """Those that are read from something that could be a module."""
    found = set()
    for module in program:
        for node in module.nodes:
            match node:
                case ast.Attribute(ast.Name(name)) if is_local(name) and as_written(name) == "self":
                    pass
                case ast.Attribute(ast.Name(name)) if program.origin(name).endswith(":"):
                    if module.name in program.left:
                        found.add(node.attr)
                case ast.Attribute():
                    found.add(node.attr)
    return found
