"""Reading and writing Python's syntax trees."""

import ast
from collections.abc import Callable, Iterator
from importlib.util import resolve_name
from typing import Any, TypeVar

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)

Node = TypeVar("Node", bound=ast.AST)


def replace(node: Node, change: Callable[[Any], Any]) -> Node:
    """Puts `change(part)` in place of every part of the node, from the inside out.

    A statement may be changed into a list of statements.
    """
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.AST):
            setattr(node, field, change(replace(value, change)))
        elif isinstance(value, list):
            parts = []
            for part in value:
                new = change(replace(part, change)) if isinstance(part, ast.AST) else part
                parts += new if isinstance(new, list) else [new]
            setattr(node, field, parts)
    return node


def literal(value: object) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def assign(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store())], value, lineno=0)


def names_read(node: ast.AST) -> list[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Load)]


def name_bound_by(node: ast.AST) -> str | None:
    match node:
        case ast.Name(ctx=ast.Store() | ast.Del()):
            return node.id
        case ast.arg():
            return node.arg
        case ast.alias():
            return node.asname or node.name.partition(".")[0]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return node.name
    return None


def names_bound(node: ast.AST) -> list[str]:
    return [name for each in ast.walk(node) if (name := name_bound_by(each))]


def rename_one(node: ast.AST, new_name: Callable[[str], str]) -> None:
    """Renames the variable that this node reads or binds, if it has one."""
    match node:
        case ast.Name():
            node.id = new_name(node.id)
        case ast.arg():
            node.arg = new_name(node.arg)
        case ast.alias() if node.asname or node.name.isidentifier():
            node.asname = new_name(node.asname or node.name)
        case ast.Nonlocal():
            node.names = [new_name(name) for name in node.names]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            node.name = new_name(node.name)
        case ast.ExceptHandler(name=str(name)):
            node.name = new_name(name)


def rename(tree: ast.AST, new_names: dict[str, str]) -> None:
    for node in ast.walk(tree):
        rename_one(node, lambda name: new_names.get(name, name))


def evaluated_at_once(node: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, but without the bodies of functions, which run later."""
    yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, FUNCTIONS):
        children = [*node.decorator_list, node.args]
    elif isinstance(node, ast.Lambda):
        children = [node.args]
    for child in children:
        yield from evaluated_at_once(child)


def source_of(statements: list[ast.stmt]) -> str:
    tree = ast.Module(statements, [])
    for node in ast.walk(tree):
        match node:
            case ast.Assign(targets=[ast.Tuple()], value=ast.Tuple(elts=[_, _, *_] as values)):
                # In brackets, MicroPython would make a tuple, which an interrupt handler mustn't.
                node.value = load(", ".join(map(ast.unparse, values)))
    return ast.unparse(tree)


def simplify(tree: ast.Module, module: str, package: str) -> None:
    """Leaves no type, docstring, f-string, relative import or test of `__name__`."""

    def simpler(node: ast.AST) -> Any:
        match node:
            case ast.Expr(value=ast.Constant()):
                return ast.Pass()
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                return ast.copy_location(ast.Assign([target], value), node)
            case ast.AnnAssign():
                # It stays, since in a function it makes the name a local one.
                node.annotation = ast.Constant(0)
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
            case ast.ImportFrom(level=level) if 0 < level <= package.count(".") + 1:
                node.module = resolve_name("." * level + (node.module or ""), package)
                node.level = 0
            case ast.Name(id="__name__", ctx=ast.Load()):
                return ast.Constant(module)
        return node

    def as_format_call(node: ast.AST) -> ast.AST:
        """MicroPython does the same, and its f-strings can't hold all that Python's can."""
        if not isinstance(node, ast.JoinedStr) or node in formats:
            return node
        values: list[ast.expr] = []
        template = ast.Constant(_template(node, values))
        call = ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])
        return ast.copy_location(call, node)

    nodes = list(ast.walk(tree))
    formats = {node.format_spec for node in nodes if isinstance(node, ast.FormattedValue)}
    replace(tree, lambda node: as_format_call(simpler(node)))
    never_true = [f"{module!r} == '__main__'"]
    if [name_bound_by(node) for node in nodes].count("TYPE_CHECKING") == 1:
        settings = (each for each in tree.body if isinstance(each, ast.Assign))
        if any(
            ast.unparse(each.targets[0]) == "TYPE_CHECKING" for each in settings if _is_no(each)
        ):
            never_true.append("TYPE_CHECKING")
    for kind in (node for node in nodes if isinstance(node, ast.ClassDef)):
        kind.body = _what_runs(kind.body, never_true) or [ast.Pass()]
    tree.body = _what_runs(tree.body, never_true)


def _is_no(setting: ast.Assign) -> bool:
    match setting.value:
        case ast.Constant(False) | ast.Call(ast.Name("const"), [ast.Constant(False)]):
            return True
    return False


def _what_runs(body: list[ast.stmt], never_true: list[str]) -> list[ast.stmt]:
    statements = []
    for statement in body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) in never_true:
            statements += statement.orelse
        elif not isinstance(statement, ast.Pass | ast.AnnAssign):
            statements.append(statement)
    return statements


def _template(string: ast.JoinedStr, values: list[ast.expr]) -> str:
    template = ""
    for part in string.values:
        if isinstance(part, ast.FormattedValue):
            values.append(part.value)
            template += "{" if part.conversion < 0 else "{!" + chr(part.conversion)
            if isinstance(part.format_spec, ast.JoinedStr):
                template += ":" + _template(part.format_spec, values)
            template += "}"
        else:
            template += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
    return template
