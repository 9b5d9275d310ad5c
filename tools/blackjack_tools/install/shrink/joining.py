"""Joins the modules that always load together, and shortens the names of their globals.

An entrance is a module that is imported while the game runs: inside a function, by a string, or
from outside the game. Modules are joined if the same entrances need them, so the loader frees just
what it did before. An entrance keeps its name, and the names that may be asked of it.
"""

import ast
from collections import defaultdict
from typing import Any

from .syntax import (
    DEFINITIONS,
    FUNCTIONS,
    SHORT_NAMES,
    Trees,
    bound_in_scope,
    in_scope,
    nodes_of,
    outer_functions,
    words_in,
)

# These load in this order and are never freed, and so do those that the title names in full.
_RESIDENT = ("hal.boot", "blackjack.ui.sprites", "hal.buttons", "hal.handheld")
_TITLE = "blackjack.apps.title"
# What main.py, the REPL and the tests ask for. Each keeps all of its public names.
_FROM_OUTSIDE = ("blackjack", "blackjack.console", "hal.boot", "hal.faults", "hal.handheld")

# A module, and the name of something that it defines.
Global = tuple[str, str]


def join_modules(trees: Trees) -> Trees:
    entrances = _entrances(trees)
    groups = _groups(trees, entrances)
    home = {member: name for name, members in groups.items() for member in members}
    asked_for = words_in(trees) | _imported_later(trees)[1]
    asked_for |= {node.attr for node in nodes_of(trees) if isinstance(node, ast.Attribute)}
    # For each group, what it calls each global: its own first, and then those that it imports.
    names: dict[str, dict[Global, str]] = {group: {} for group in groups}
    for module, group in home.items():
        for name in _defined(trees, module):
            is_wanted = module in _FROM_OUTSIDE or (module in entrances and name in asked_for)
            is_kept = is_wanted and not name.startswith("_")
            names[group][module, name] = name if is_kept else SHORT_NAMES[len(names[group])]
    # An import of a module still looks for each package above it.
    joined = {name: ast.Module([], []) for name in trees if _children(trees, name)}
    for group, members in groups.items():
        body: list[ast.stmt] = []
        for module in members:
            statements = [each for each in trees[module].body if not _is_from_the_game(trees, each)]
            body += map(_Globals(trees, module, names[group]).visit, statements)
        imported = defaultdict(list)
        for (module, name), short in names[group].items():
            if (source := home[module]) != group:
                imported[source].append(ast.alias(names[source][module, name], short))
        imports = [ast.ImportFrom(source, aliases, 0) for source, aliases in imported.items()]
        joined[group] = ast.Module([*imports, *_without_repeated_imports(body)], [])
    return joined


def _children(trees: Trees, package: str) -> list[str]:
    return [name for name in trees if name.rpartition(".")[0] == package]


def _is_from_the_game(trees: Trees, node: ast.AST) -> bool:
    return isinstance(node, ast.ImportFrom) and node.module in trees


def _imports(trees: Trees, nodes: list[Any]) -> dict[str, Global]:
    """What each name that these import stands for. A whole module has no name inside it."""
    found = {}
    for node in nodes:
        for alias in node.names if _is_from_the_game(trees, node) else ():
            whole = f"{node.module}.{alias.name}"
            found[alias.asname or alias.name] = (
                (whole, "") if whole in trees else (node.module, alias.name)
            )
    return found


def _imported_later(trees: Trees) -> tuple[set[str], set[str]]:
    """The modules that functions import, and the names that they take from them."""
    functions = [function for tree in trees.values() for function in outer_functions(tree)]
    found = [each for f in functions for each in _imports(trees, list(ast.walk(f))).values()]
    return {module for module, _ in found}, {name for _, name in found}


def _defined(trees: Trees, module: str) -> list[str]:
    """Its globals, but for what it imports."""
    own = [each for each in trees[module].body if not isinstance(each, ast.Import | ast.ImportFrom)]
    return list(dict.fromkeys(bound_in_scope(ast.Module(own, []))))


def _entrances(trees: Trees) -> set[str]:
    words = words_in(trees)
    found = {*_RESIDENT, *_FROM_OUTSIDE, *_imported_later(trees)[0]} | (words & trees.keys())
    runs = {"blackjack.apps." + word.rpartition(".")[0] for word in words}
    drills = {"blackjack.apps.training." + word.rpartition(".")[0] for word in words}
    found |= (runs | drills | {word.rpartition(".")[0] for word in words}) & trees.keys()
    for name, tree in trees.items():
        names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        if "__import__" in names or name == _TITLE:
            neighbours = _children(trees, name) or _children(trees, name.rpartition(".")[0])
            found |= {other for other in neighbours if other.rpartition(".")[2] in words}
    return found


def _groups(trees: Trees, entrances: set[str]) -> dict[str, list[str]]:
    """The modules in each, in the order that they would load."""
    needs: dict[str, list[str]] = {}

    def follow(name: str) -> list[str]:
        if name not in needs:
            direct = [module for module, _ in _imports(trees, trees[name].body).values()]
            needs[name] = [*dict.fromkeys(m for each in direct for m in follow(each)), name]
        return needs[name]

    in_full = words_in({_TITLE: trees[_TITLE]}) & trees.keys() - {"blackjack"}
    resident = [*_RESIDENT, *sorted(in_full, key=lambda name: (len(follow(name)), name))]
    together = defaultdict(list)
    for module in dict.fromkeys(
        m for name in [*resident, *sorted(entrances)] for m in follow(name)
    ):
        users = {name for name in entrances if module in follow(name)}
        # What is never freed needn't be kept apart from others for the sake of later users.
        if first := next((name for name in resident if name in users), None):
            users &= set(follow(first))
        together[frozenset(users)].append(module)
    groups = {}
    for members in together.values():
        top, _, rest = members[-1].partition(".")
        # Straight under the top package, it loads none of those in between.
        groups[members[-1] if members[-1] in entrances else f"{top}._{rest.replace('.', '_')}"] = (
            members
        )
    return groups


def _without_repeated_imports(body: list[ast.stmt]) -> list[ast.stmt]:
    """Each import of a built-in module first looks for a file of that name."""
    imports = {}
    for statement in body:
        if isinstance(statement, ast.Import):
            imports[ast.unparse(statement)] = statement
    taken: dict[str | None, dict[str, ast.alias]] = defaultdict(dict)
    for statement in body:
        if isinstance(statement, ast.ImportFrom):
            taken[statement.module] |= {ast.unparse(alias): alias for alias in statement.names}
    froms = [ast.ImportFrom(module, [*names.values()], 0) for module, names in taken.items()]
    others = [each for each in body if not isinstance(each, ast.Import | ast.ImportFrom)]
    return [*imports.values(), *froms, *others]


class _Globals(ast.NodeTransformer):
    """Gives a module's globals the names that its group has for them."""

    def __init__(self, trees: Trees, module: str, names: dict[Global, str]) -> None:
        self._trees = trees
        self._names = names
        self._globals = _imports(trees, trees[module].body)
        self._globals |= {name: (module, name) for name in _defined(trees, module)}
        # The names that are local to the functions around a place, and to a class right around it.
        self._locals: set[str] = set()
        self._members: set[str] = set()

    def _find(self, name: str) -> Global | None:
        return None if name in self._locals | self._members else self._globals.get(name)

    def _name_of(self, module: str, name: str) -> str:
        if not name:
            raise ValueError(f"import names from {module}, or use it only before a dot")
        if passed_on := _imports(self._trees, self._trees[module].body).get(name):
            return self._name_of(*passed_on)
        return self._names.setdefault((module, name), SHORT_NAMES[len(self._names)])

    def _renamed(self, name: str) -> str:
        return self._name_of(*found) if (found := self._find(name)) else name

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.Name):
            node.id = self._renamed(node.id)
        elif isinstance(node, ast.Global):
            node.names = [self._renamed(name) for name in node.names]
        elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            found = self._find(node.value.id)
            if found and not found[1]:
                return ast.Name(self._name_of(found[0], node.attr), node.ctx)
        elif isinstance(node, DEFINITIONS):
            node.name = self._renamed(node.name)
        around = self._locals, self._members
        if isinstance(node, FUNCTIONS):
            declared = [each.names for each in in_scope(node) if isinstance(each, ast.Global)]
            self._locals = self._locals | set(bound_in_scope(node)).difference(*declared)
            self._members = set()
        elif isinstance(node, ast.ClassDef):
            self._members = set(bound_in_scope(node))
        super().generic_visit(node)
        self._locals, self._members = around
        return node
