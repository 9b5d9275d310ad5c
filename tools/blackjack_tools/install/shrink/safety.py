"""Decides which modules are left just as they were written.

A module is rewritten only if its top level is a list of definitions: imports, functions, classes
and assignments. Each must bind a new name, which nothing changes afterwards, and which nothing
can look up by a way that the build doesn't see.
"""

import ast
import builtins
import re
from collections import Counter
from collections.abc import Iterator

from .effects import Effects
from .program import Import, Module, Program, packages_above, reached
from .scopes import as_written, is_global, is_local
from .strings import Strings
from .syntax import DEFINITIONS, IMPORTS, evaluated_at_once, name_bound_by

_LOOK_UP_NAMES = ("globals", "locals", "vars", "dir", "eval", "exec", "compile")
# MicroPython's compiler knows these by name.
_SPECIAL = ("range", "super", "micropython")
# MicroPython reads f"{name=}" and \u in bytes in its own way.
_READ_DIFFERENTLY = re.compile(r"""\bf["'].*\{[^{}]*[\w)\]] *= *[}:]|\bb["'][^"']*\\u""")
_EFFECT = "it does more than define things as it loads"

# A module, and the reason to leave it.
Reason = tuple[str, str]


def choose_what_to_leave(program: Program, strings: Strings, resident: set[str]) -> set[str]:
    """Fills in `program.left`. Returns the modules whose loading has an effect."""
    effects = Effects(program)
    noisy = set()
    for module in program:
        if statement := effects.first_in(module):
            noisy.add(module.name)
            program.left[module.name] = f"line {statement.lineno}: {_EFFECT}"
        elif module.name in reached(program.needs[module.name], program.needs):
            noisy.add(module.name)
            program.left[module.name] = "it is in a circle of imports"
    reasons = list(_changed_from_outside(program, strings))
    for module in program:
        reasons += [(module.name, reason) for reason in _doubts_about(module, program)]
        reasons += _opened_by(module, program)
        # Effects must come in the order of the imports. Resident modules load in one known order.
        if found := (program.loaded_with(module.name) & noisy) - resident:
            reasons.append((module.name, f"it loads {min(found)}, where {_EFFECT}"))
    for name, reason in reasons:
        program.left.setdefault(name, reason)
    for name in list(program.left):
        for package in packages_above(name):
            if name in program.loaded_with(package):
                program.left.setdefault(package, f"it is the package of {name}")
    return noisy


def _doubts_about(module: Module, program: Program) -> Iterator[str]:
    if _READ_DIFFERENTLY.search(module.source):
        yield "it has a string that MicroPython reads in its own way"
    bound = Counter(name for node in module.nodes if (name := name_bound_by(node)))
    for name in module.globals:
        word = as_written(name)
        if bound[name] > 1 or word in _SPECIAL or word.startswith("__"):
            yield f"{word} is bound twice, or is special to Python"
        if hasattr(builtins, word) and name in _read_before_bound(module):
            yield f"{word} may be the built-in one"
    for each in module.top_imports:
        if not _is_plain(each, program):
            yield f"line {each.statement.lineno}: the build can't follow this import"
    if _read_before_bound(module, surely=True):
        yield "it reads a global before it binds it"
    for statement in module.tree.body:
        if not _only_defines(statement):
            yield f"line {statement.lineno}: it isn't a definition"
    in_definitions = {
        node
        for statement in module.tree.body
        if isinstance(statement, ast.Assign)
        for node in evaluated_at_once(statement)
    }
    for node in module.nodes:
        doubt = _doubt_about(node, module, bound)
        is_const = isinstance(node, ast.Name) and as_written(node.id) == "const"
        if doubt or (is_const and node not in in_definitions):
            yield f"line {getattr(node, 'lineno', 1)}: {doubt or 'const is out of place'}"


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        parts = (part for target in statement.targets for part in ast.walk(target))
        return not any(isinstance(part, ast.Attribute | ast.Subscript) for part in parts)
    return isinstance(statement, (*DEFINITIONS, *IMPORTS))


def _is_plain(found: Import, program: Program) -> bool:
    """It binds one global, to something that is there."""
    is_relative = isinstance(found.statement, ast.ImportFrom) and found.statement.level > 0
    if is_relative or not is_global(found.variable):
        return False
    if not found.name or found.module not in program.modules:
        return True
    source = program.modules[found.module]
    return f"{found.module}:{found.name}" in source.globals


def _read_before_bound(module: Module, surely: bool = False) -> set[str]:
    """Unless `surely`, a call is taken to read every global."""
    found = set()
    waiting = dict(module.globals)
    for statement in module.tree.body:
        for node in evaluated_at_once(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                found |= {node.id} & waiting.keys()
                if not surely and isinstance(module.globals.get(node.id), DEFINITIONS):
                    found |= waiting.keys()
        waiting = {name: binder for name, binder in waiting.items() if binder is not statement}
    return found


def _doubt_about(node: ast.AST, module: Module, bound: Counter[str]) -> str:
    match node:
        case ast.Global():
            return "it has a global that changes"
        case ast.NamedExpr(ast.Name(name)) if not is_local(name):
            return "it binds a global with :="
        case ast.Attribute(attr="__globals__" | "__code__"):
            return "it looks inside a function"
        case ast.Call(ast.Name("__import__"), [_, _, *_]):
            return "it imports by a relative name"
        case ast.Name(name) if name in _LOOK_UP_NAMES:
            return f"{name} looks names up as the game runs"
        case ast.Name(name) if _is_special(name, bound):
            return f"{as_written(name)} is special to Python"
        case ast.Name(name, ast.Load()) if name in bound and f"{module.name}:{name}" in bound:
            return f"{name} is both a global and in a class"
        case ast.Name(name) if name.isidentifier() and name not in bound:
            return "" if hasattr(builtins, name) else f"{name} isn't defined"
        case ast.If(test) | ast.While(test) if _may_be_left_out(test, node):
            return "a constant decides what kind of function or variable this is"
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            if any(isinstance(inner, ast.ClassDef) for inner in ast.walk(node)):
                return "it has a class in a function"
    return ""


def _is_special(name: str, bound: Counter[str]) -> bool:
    """Python hides a name like `__this` in a class, and MicroPython doesn't."""
    is_special_method = name in bound and name.isidentifier() and name.endswith("__")
    return as_written(name).startswith("__") and not is_special_method and name != "__import__"


def _may_be_left_out(test: ast.expr, branch: ast.stmt) -> bool:
    """MicroPython doesn't compile a branch that can't run, nor see a `yield` or variable in it."""
    parts = list(ast.walk(test))
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    if not all(map(is_global, names)) or any(isinstance(part, ast.Call) for part in parts):
        return False
    if names:
        return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(branch))
    is_endless_loop = isinstance(branch, ast.While) and ast.unparse(test) == "True"
    return not is_endless_loop and any(map(name_bound_by, ast.walk(branch)))


def _opened_by(module: Module, program: Program) -> Iterator[Reason]:
    """Other modules, if this one uses them in any way but to read their globals by name."""
    reason = f"{module.name} uses it as a whole"
    held = {}
    for each in module.imports:
        if each.module not in program.modules:
            continue
        target = program.origin(f"{each.module}:{each.name}")
        is_dotted = isinstance(each.statement, ast.Import) and each.variable.isidentifier()
        if each.name == "*" or is_dotted:
            yield each.module, reason
        elif target.endswith(":") and each.name:
            # It is a module that the other imported, and passes on.
            yield each.module, reason
            if target[:-1] in program.modules:
                yield target[:-1], reason
        elif target.endswith(":"):
            held[each.variable] = each.module
    read_by_name = set()
    for node in module.nodes:
        match node:
            case ast.Attribute(ast.Name(name), attribute, ast.Load()) if name in held:
                target = f"{held[name]}:{attribute}"
                is_a_module = program.origin(target).endswith(":")
                if target in program.modules[held[name]].globals and not is_a_module:
                    read_by_name.add(node.value)
            case ast.Name(name) if name in held and node not in read_by_name:
                yield held[name], reason


def _changed_from_outside(program: Program, strings: Strings) -> Iterator[Reason]:
    """A module that a string names may come to be held, and changed, through any variable."""
    in_classes = set()
    changed = set()
    changed_by_importers = set()
    for module in program:
        is_an_importer = "__import__" in module.source or "sys.modules" in module.source
        own = set()
        for node in module.nodes:
            match node:
                case ast.Attribute(ast.Name(owner), name, ast.Store() | ast.Del()):
                    if as_written(owner) == "self":
                        in_classes.add(name)
                    elif not program.origin(owner).endswith(":"):
                        own.add(name)
                case ast.Attribute(_, name, ast.Store() | ast.Del()):
                    own.add(name)
                case ast.Call(ast.Name("setattr" | "delattr"), [_, ast.Constant(str(name)), *_]):
                    own.add(name)
                case ast.Call(ast.Name("setattr")) if is_an_importer:
                    texts = (each for each in module.nodes if isinstance(each, ast.Constant))
                    own.update(text.value for text in texts if isinstance(text.value, str))
        changed |= own
        if is_an_importer:
            changed_by_importers |= own
    # Elsewhere, a name that objects have is taken to be an object's.
    changed = (changed - in_classes) | changed_by_importers
    for module in program:
        if strings.spell_path(module.name):
            for name in changed & set(map(as_written, module.globals)):
                yield module.name, f"{name} may be changed from outside"
