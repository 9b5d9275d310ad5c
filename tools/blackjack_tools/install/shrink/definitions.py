"""Takes the rewritten modules apart into definitions, in which every global has one name."""

import ast
from collections import Counter
from dataclasses import dataclass, field

from .program import Import, Module, Program
from .scopes import is_global, module_of
from .syntax import IMPORTS, load, names_bound, names_read, replace

CONST = "micropython:const"
# With these, a class may be told from another copy of itself.
_SEE_A_CLASS = {"type", "classmethod", "__class__"}


@dataclass(eq=False)
class Definition:
    """A statement from the top of a module."""

    module: str
    statement: ast.stmt
    # Whether a second copy of it would do as well as the first.
    is_stateless: bool = False
    binds: list[str] = field(default_factory=list)
    reads: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.binds = [name for name in names_bound(self.statement) if is_global(name)]

    def count_reads(self) -> None:
        self.reads = Counter(filter(is_global, names_read(self.statement)))


def take_apart(program: Program) -> list[Definition]:
    definitions = []
    for module in program.rewritten():
        used = set(names_read(module.tree))
        for statement in module.tree.body:
            if isinstance(statement, IMPORTS):
                imports = [each for each in module.imports if each.statement is statement]
                staying = [each for each in imports if _stays(each, used, program)]
                definitions += [_import_of(each, module, program) for each in staying]
            else:
                linked = replace(statement, lambda node: _linked(node, program))
                definitions.append(Definition(module.name, linked))
    return definitions


def full_name(name: str, program: Program) -> str:
    """The one name of a global. A module that is left as written is held by whoever imports it."""
    origin = program.origin(name)
    return name if module_of(origin) in program.left else origin


def _stays(found: Import, used: set[str], program: Program) -> bool:
    """Other imports are written afresh, for whatever the joined module uses."""
    if found.module in program.modules:
        return found.module in program.left
    return found.variable not in used and program.origin(found.variable) != CONST


def _import_of(found: Import, module: Module, program: Program) -> Definition:
    if found.module not in program.modules:
        # Nothing uses it, but the import may fail.
        return Definition(module.name, import_as(found.module, found.name, found.variable + "?"))
    return Definition(module.name, import_as(found.module, found.name, found.variable))


def import_as(module: str, name: str, variable: str) -> ast.stmt:
    if name:
        return ast.ImportFrom(module, [ast.alias(name, variable)], 0)
    return ast.Import([ast.alias(module, variable)])


def _linked(node: ast.AST, program: Program) -> ast.AST:
    match node:
        case ast.Name(name, ast.Load()):
            node.id = full_name(name, program)
        case ast.Attribute(ast.Name(name), attribute) if name.endswith(":"):
            if module_of(name) in program.modules:
                return load(full_name(name + attribute, program))
        case ast.Call(ast.Name(name), [value]) if name == CONST:
            return value
    return node


def find_stateless(definitions: list[Definition]) -> None:
    """These are constants, and the functions and classes that are only called or built on."""
    called: set[ast.AST] = set()
    passed_around = set()
    for definition in definitions:
        for node in ast.walk(definition.statement):
            match node:
                case ast.Call(callee):
                    called.add(callee)
                case ast.ClassDef(bases=bases):
                    called.update(bases)
                case ast.Name(name) if node not in called:
                    passed_around.add(name)
    for definition in definitions:
        is_only_called = passed_around.isdisjoint(definition.binds)
        is_data = isinstance(definition.statement, ast.Assign)
        definition.is_stateless = (is_data or is_only_called) and _is_fixed(definition.statement)


def _is_fixed(node: ast.AST) -> bool:
    match node:
        case ast.Assign(value=value):
            return is_literal(value)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            defaults = filter(None, [*node.args.defaults, *node.args.kw_defaults])
            decorators = set(map(ast.unparse, node.decorator_list)) - {"property", "staticmethod"}
            return (
                all(is_literal(d) or isinstance(d, ast.Name) for d in defaults) and not decorators
            )
        case ast.ClassDef(body=body, decorator_list=[], keywords=[]):
            words = {getattr(each, "id", getattr(each, "attr", "")) for each in ast.walk(node)}
            return words.isdisjoint(_SEE_A_CLASS) and all(map(_is_fixed, body))
    return isinstance(node, ast.Pass)


def is_literal(node: ast.AST) -> bool:
    match node:
        case ast.Tuple(items):
            return all(map(is_literal, items))
        case ast.UnaryOp(ast.USub(), ast.Constant(int())) | ast.Constant():
            return True
    return False
