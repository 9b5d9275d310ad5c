"""Asks Python's `symtable` which variable each name means, and writes the answer into the name.

A global becomes `blackjack.ui.canvas:WIDTH`, and a function's own variable `label@7`, where 7 is
the function's number. A built-in name, or one that a class's body binds, stays as it is. So no
later step needs to know about scopes: the same name is always the same variable.
"""

import ast
import symtable
from dataclasses import dataclass

from .syntax import FUNCTIONS, load, rename_one, replace

_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (*FUNCTIONS, ast.Lambda, ast.ClassDef, *_COMPREHENSIONS)
_MARK = "number_of_this_scope_"


def is_global(name: str) -> bool:
    return ":" in name


def is_local(name: str) -> bool:
    return "@" in name


def as_written(name: str) -> str:
    return name.rpartition(":")[2].partition("@")[0]


def module_of(name: str) -> str:
    return name.partition(":")[0]


@dataclass
class _Scope:
    number: int
    table: symtable.SymbolTable
    is_class: bool


def resolve(tree: ast.Module, module: str) -> None:
    numbers = {node: number for number, node in enumerate(_scopes_in(tree))}
    top = symtable.symtable(_with_marks(ast.unparse(tree)), module, "exec")
    tables = _marked_tables(top)
    own_globals = {symbol.get_name() for symbol in top.get_symbols() if symbol.is_local()}

    def full_name(name: str, around: list[_Scope]) -> str:
        for scope in reversed(around):
            # A function doesn't see the variables of a class around it.
            is_hidden = scope.is_class and scope is not around[-1]
            if is_hidden or name not in scope.table.get_identifiers():
                continue
            symbol = scope.table.lookup(name)
            if symbol.is_declared_global():
                return f"{module}:{name}"
            if symbol.is_local() and not symbol.is_nonlocal():
                return name if scope.is_class else f"{name}@{scope.number}"
        return f"{module}:{name}" if name in own_globals else name

    def visit(node: ast.AST, around: list[_Scope]) -> None:
        rename_one(node, lambda name: full_name(name, around))
        if node not in numbers:
            for child in ast.iter_child_nodes(node):
                visit(child, around)
            return
        scope = _Scope(numbers[node], tables[numbers[node]], isinstance(node, ast.ClassDef))
        outside, inside = _parts(node)
        for part in outside:
            visit(part, around)
        for part in inside:
            visit(part, [*around, scope])

    visit(tree, [])


def _scopes_in(tree: ast.Module) -> list[ast.AST]:
    return [node for node in ast.walk(tree) if isinstance(node, _SCOPES)]


def _parts(scope: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """Those that Python evaluates outside the scope, and those inside it."""
    if isinstance(scope, ast.ClassDef):
        return [*scope.decorator_list, *scope.bases, *scope.keywords], [*scope.body]
    if isinstance(scope, _COMPREHENSIONS):
        first = scope.generators[0]
        others = [child for child in ast.iter_child_nodes(scope) if child is not first]
        return [first.iter], [first.target, *first.ifs, *others]
    assert isinstance(scope, (*FUNCTIONS, ast.Lambda))
    arguments = list(ast.iter_child_nodes(scope.args))
    parameters = [each for each in arguments if isinstance(each, ast.arg)]
    defaults = [each for each in arguments if each not in parameters]
    if isinstance(scope, ast.Lambda):
        return defaults, [*parameters, scope.body]
    return [*scope.decorator_list, *defaults], [*parameters, *scope.body]


def _with_marks(source: str) -> str:
    """A symbol table doesn't say which node it is for, so each scope gets a telltale variable."""
    tree = ast.parse(source)
    for number, scope in enumerate(_scopes_in(tree)):
        mark = f"{_MARK}{number}"
        if isinstance(scope, ast.ClassDef):
            scope.body.append(ast.Expr(load(mark)))
        elif isinstance(scope, _COMPREHENSIONS):
            scope.generators.append(ast.comprehension(load(mark), ast.Constant(0), [], 0))
        elif isinstance(scope, (*FUNCTIONS, ast.Lambda)):
            scope.args.kwonlyargs.append(ast.arg(mark))
            scope.args.kw_defaults.append(None)
    return ast.unparse(replace(tree, _as_generator))


def _as_generator(node: ast.AST) -> ast.AST:
    """From Python 3.12, the other comprehensions have no table of their own."""
    if isinstance(node, ast.ListComp | ast.SetComp):
        return ast.GeneratorExp(node.elt, node.generators)
    if isinstance(node, ast.DictComp):
        return ast.GeneratorExp(ast.Tuple([node.key, node.value], ast.Load()), node.generators)
    return node


def _marked_tables(table: symtable.SymbolTable) -> dict[int, symtable.SymbolTable]:
    marks = (name for name in table.get_identifiers() if name.startswith(_MARK))
    found = {int(mark.removeprefix(_MARK)): table for mark in marks}
    for child in table.get_children():
        found |= _marked_tables(child)
    return found
