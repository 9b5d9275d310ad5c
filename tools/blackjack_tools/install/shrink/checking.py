"""Checks the result: every name in it is bound, and every import finds what it asks for."""

import ast
import builtins
import symtable

from .program import CannotShrinkError, Program

_ADVICE = (
    "the build lost the name {}, which is a fault in the build. "
    "Add the line `globals()` to this file, which is then left as written."
)


def check(written: dict[str, str], first_member: dict[str, str], program: Program) -> None:
    """`written` has the source of each rewritten module, by its name."""
    tables = {name: symtable.symtable(source, name, "exec") for name, source in written.items()}
    there = {name: _bound_in(table) for name, table in tables.items()}

    def require(module: str, names: set[str], known: set[str]) -> None:
        if missing := names - known:
            path = program.modules[first_member.get(module, module)].path
            raise CannotShrinkError(path, 1, _ADVICE.format(min(missing)))

    for name, table in tables.items():
        require(name, _globals_used(table), {*there[name], *dir(builtins), "__class__"})
    # What the sources import by name was there before, unless a `try` is looking for it.
    asked = [(module.name, each) for module in program for each in module.imports]
    for name, each in asked:
        stays = name in program.left or each not in program.modules[name].top_imports
        if stays and each.module in program.modules.keys() - program.left.keys():
            require(name, {each.module}, set(written))
            if f"{each.module}:{each.name}" in program.modules[each.module].globals:
                require(name, {each.name}, there[each.module])
    for name, source in written.items():
        for node in ast.parse(source).body:
            if isinstance(node, ast.ImportFrom) and node.module in written:
                require(name, {alias.name for alias in node.names}, there[node.module])


def _bound_in(table: symtable.SymbolTable) -> set[str]:
    return {symbol.get_name() for symbol in table.get_symbols() if symbol.is_local()}


def _globals_used(table: symtable.SymbolTable) -> set[str]:
    symbols = (each for each in table.get_symbols() if each.is_global() and not each.is_local())
    own = {symbol.get_name() for symbol in symbols}
    return own.union(*map(_globals_used, table.get_children()))
