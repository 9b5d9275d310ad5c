"""Shortens the names of parameters and private attributes, so that a few serve for all."""

import ast
import itertools
from collections import Counter
from collections.abc import Iterator
from string import ascii_letters
from typing import TypeGuard

from .definitions import Definition
from .program import Program, reached
from .scopes import as_written, is_global, is_local
from .strings import Strings
from .syntax import FUNCTIONS, name_bound_by, names_bound, rename

_SEE_NAMES = ("__getattr__", "__setattr__", "__delattr__")


class Names:
    def __init__(self, program: Program, strings: Strings) -> None:
        self._program = program
        self._strings = strings
        nodes = list(program.nodes())
        self._attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        self._keywords = {node.arg for node in nodes if isinstance(node, ast.keyword) and node.arg}
        bound = {as_written(name) for node in nodes if (name := name_bound_by(node))}
        self._taken = self._attributes | self._keywords | bound
        self._kept_parameters = self._parameters_given_by_name()

    def new(self) -> Iterator[str]:
        """Short names that the sources don't have."""
        for tens, letter in ((n, letter) for n in itertools.count() for letter in ascii_letters):
            name = f"_{tens or ''}{letter}"
            if name not in self._taken and not self._strings.has_word(name):
                yield name

    def shorten_locals(self, definitions: list[Definition]) -> None:
        """MicroPython keeps the name of each parameter, in case a call gives it as a keyword."""
        kept = self._kept_parameters
        for definition in definitions:
            for function in _outermost_scopes(definition.statement):
                new_names = {}
                short = self.new()
                for node in ast.walk(function):
                    name = name_bound_by(node) or ""
                    if not is_local(name) or name in new_names:
                        continue
                    if isinstance(node, ast.arg) and (definition.module, name) in kept:
                        new_names[name] = as_written(name)
                    elif isinstance(node, (ast.arg, *FUNCTIONS)):
                        new_names[name] = next(short)
                    else:
                        # The names of other variables aren't in the bytecode at all.
                        new_names[name] = name.replace("@", "__in_")
                rename(function, new_names)

    def _parameters_given_by_name(self) -> set[tuple[str, str]]:
        """Each is a module, and a parameter that a keyword or a `**` could give."""
        callees: list[ast.AST] = []
        has_unknown_callee = False
        for module in self._program:
            for call in filter(_spreads_keywords, module.nodes):
                found = self._functions_run_by(call.func)
                has_unknown_callee = has_unknown_callee or found is None
                callees += module.tree.body if found is None else found
        in_callees = {node for callee in callees for node in ast.walk(callee)}
        kept = set()
        for module in self._program:
            for parameter in (node for node in module.nodes if isinstance(node, ast.arg)):
                word = as_written(parameter.arg)
                could_be_a_key = word in self._attributes or self._strings.could_spell(word)
                is_given = word in self._keywords or (has_unknown_callee and could_be_a_key)
                if is_given or parameter in in_callees:
                    kept.add((module.name, parameter.arg))
        return kept

    def _functions_run_by(self, callee: ast.expr) -> list[ast.AST] | None:
        """None if there is no telling."""
        if not isinstance(callee, ast.Name) or is_local(callee.id):
            return None
        if not is_global(callee.id):
            return []
        found = self._program.definition(callee.id)
        if isinstance(found, FUNCTIONS) and not found.decorator_list:
            return [found]
        if not isinstance(found, ast.ClassDef) or found.decorator_list:
            return None
        functions: list[ast.AST] = [m for m in _methods(found) if m.name in ("__init__", "__new__")]
        for base in found.bases:
            inherited = self._functions_run_by(base)
            if inherited is None:
                return None
            functions += inherited
        return functions

    def shorten_attributes(self) -> None:
        """Classes that aren't related can share names, if they only ever use them on `self`."""
        families = self._families()
        places = {kind: list(_private_places(kind)) for family in families for kind in family}
        renamable = {node for nodes in places.values() for node in nodes}
        fixed = set()
        for node in self._program.nodes():
            if isinstance(node, (ast.Attribute, ast.Name, *FUNCTIONS)) and node not in renamable:
                fixed.add(_word_of(node))
        for family in families:
            nodes = [node for kind in family for node in places[kind]]
            defined = {_word_of(node) for node in nodes if not _is_read(node)}
            words = (word for word in map(_word_of, nodes) if word in defined - fixed)
            counts = Counter(word for word in words if not self._strings.could_spell(word))
            new_names = dict(zip((word for word, _ in counts.most_common()), self.new()))
            for node in nodes:
                word = _word_of(node)
                field = "attr" if isinstance(node, ast.Attribute) else "name"
                setattr(node, field, new_names.get(word, word))

    def _families(self) -> list[list[ast.ClassDef]]:
        """The classes that inheritance joins, where the build can see all that is done to them."""
        program = self._program
        tops = (each for module in program.rewritten() for each in module.tree.body)
        known = [each for each in tops if isinstance(each, ast.ClassDef)]
        classes = [node for node in program.nodes() if isinstance(node, ast.ClassDef)]
        relatives: dict[ast.ClassDef, set[ast.ClassDef]] = {kind: set() for kind in classes}
        doubtful = {kind for kind in classes if kind not in known or kind.decorator_list}
        may_mix = any(map(_makes_a_class, program.nodes()))
        for kind in classes:
            for base in kind.bases:
                parent = self._class_named_by(base)
                if parent in relatives:
                    relatives[kind].add(parent)
                    relatives[parent].add(kind)
                elif not (isinstance(base, ast.Name) and base.id.isidentifier()):
                    doubtful.add(kind)
                    may_mix = may_mix or len(kind.bases) > 1
        # The attributes of a doubtful class keep their names in every class.
        families = [[kind for kind in known if kind not in doubtful]]
        if not may_mix:
            sets = dict.fromkeys(frozenset(reached([kind], relatives)) for kind in families[0])
            families = [[kind for kind in families[0] if kind in each] for each in sets]
        lent = self._classes_that_lend_methods()
        is_open = {kind for kind in classes if {m.name for m in _methods(kind)} & set(_SEE_NAMES)}
        unsafe = reached(lent | is_open, relatives)
        return [family for family in families if unsafe.isdisjoint(family)]

    def _class_named_by(self, node: ast.expr) -> ast.ClassDef | None:
        found = self._program.definition(node.id) if isinstance(node, ast.Name) else None
        return found if isinstance(found, ast.ClassDef) else None

    def _classes_that_lend_methods(self) -> set[ast.ClassDef]:
        """After `Card.draw`, a method may be given a `self` of any class."""
        found = set()
        for node in (each for each in self._program.nodes() if isinstance(each, ast.Attribute)):
            kind = self._class_named_by(node.value)
            if kind and any(m.name == node.attr and not m.decorator_list for m in _methods(kind)):
                found.add(kind)
        return found


def _outermost_scopes(statement: ast.stmt) -> list[ast.AST]:
    if not isinstance(statement, ast.ClassDef):
        return [statement]
    return [*statement.decorator_list, *statement.bases, *statement.keywords, *statement.body]


def _spreads_keywords(node: ast.AST) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and any(each.arg is None for each in node.keywords)


def _makes_a_class(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("type"), [_, _, _]):
            return True
    return False


def _methods(kind: ast.ClassDef) -> list[ast.FunctionDef | ast.AsyncFunctionDef]:
    return [node for node in kind.body if isinstance(node, FUNCTIONS)]


def _private_places(kind: ast.ClassDef) -> Iterator[ast.AST]:
    """Its private methods, and the private attributes that its methods use on `self`."""
    for method in _methods(kind):
        if _is_private(method.name):
            yield method
        first = method.args.args[0].arg if method.args.args else ""
        is_static = "staticmethod" in map(ast.unparse, method.decorator_list)
        if is_static or names_bound(method).count(first) != 1:
            continue
        for node in ast.walk(method):
            match node:
                case ast.Attribute(ast.Name(owner), name) if owner == first and _is_private(name):
                    yield node
                case ast.Attribute(ast.Call(ast.Name("super"), []), name) if _is_private(name):
                    yield node


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _is_read(node: ast.AST) -> bool:
    return isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Store)


def _word_of(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else name_bound_by(node) or ""
