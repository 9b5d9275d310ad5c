"""Finds what a module does as it loads, apart from giving values to its own globals.

Modules that do nothing else can load in any order. Any call that isn't known to be harmless
counts as an effect.
"""

import ast
import builtins
from collections import defaultdict

from .program import Module, Program
from .scopes import is_global, is_local
from .syntax import FUNCTIONS, evaluated_at_once


def _words(text: str) -> set[str]:
    return set(text.split())


# Part of MicroPython, so that importing one runs no code, and its names never change.
_BUILT_IN_MODULES = _words("""
    array binascii collections errno framebuf gc hashlib heapq io json machine math micropython
    os random re select struct sys time uctypes vfs
""")
# Each call of one of these gives a new object.
_MAKERS = _words("bytearray dict list set sorted array:array framebuf:FrameBuffer")
_HARMLESS_FUNCTIONS = _MAKERS | _words("""
    abs all any bool bytes chr classmethod divmod enumerate float frozenset getattr hasattr int
    isinstance len max min object ord property range repr reversed round staticmethod str sum
    super tuple zip micropython:const collections:namedtuple
""")
_HARMLESS_METHODS = _words("""
    copy count decode encode endswith find format from_bytes get index items join keys lower
    replace split startswith strip to_bytes upper values
""")
# These change only the object that they are called on.
_CHANGING_METHODS = _words("add append blit extend fill insert pixel pop sort update")
_DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp)


class Effects:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._methods: dict[str, list[ast.FunctionDef | ast.AsyncFunctionDef]] = defaultdict(list)
        for kind in (node for node in program.nodes() if isinstance(node, ast.ClassDef)):
            for method in (node for node in kind.body if isinstance(node, FUNCTIONS)):
                self._methods[method.name].append(method)
        self._followed: set[ast.AST] = set()

    def first_in(self, module: Module) -> ast.stmt | None:
        """The first statement that may have an effect."""
        self._followed.clear()
        for each in module.imports:
            is_known = each.module in self._program.modules or each.module in _BUILT_IN_MODULES
            if not is_known and each in module.top_imports:
                return each.statement
        for statement in module.tree.body:
            if not self._is_harmless(statement, set(), is_top=True):
                return statement
        return None

    def _is_harmless(self, code: ast.AST, new: set[str], is_top: bool = False) -> bool:
        """`new` has the variables that hold an object which this code made, and so may change."""
        for node in evaluated_at_once(code):
            match node:
                case ast.Call():
                    is_harmless = self._may_call(node, new)
                case ast.Attribute(ctx=ast.Load()):
                    getters = [each for each in self._methods[node.attr] if _is_property(each)]
                    is_harmless = all(map(self._may_run, getters))
                case ast.Attribute(value) | ast.Subscript(value, ctx=ast.Store() | ast.Del()):
                    is_harmless = _is_one_of(value, new)
                case ast.AugAssign(target=target, op=ast.Add() | ast.BitOr() | ast.Mult()):
                    # A list or a set is changed in place.
                    is_number = isinstance(node.value, ast.Constant | ast.BinOp)
                    is_harmless = is_number or _is_one_of(target, new)
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                    is_harmless = all(map(self._may_decorate, node.decorator_list))
                case ast.Import() | ast.ImportFrom():
                    is_harmless = is_top and node is code
                case _:
                    is_harmless = not isinstance(node, ast.Global | ast.With)
            if not is_harmless:
                return False
        return True

    def _may_decorate(self, decorator: ast.expr) -> bool:
        is_setter = isinstance(decorator, ast.Attribute) and decorator.attr == "setter"
        return is_setter or self._may_call(ast.Call(decorator, [], []), set())

    def _may_call(self, call: ast.Call, new: set[str]) -> bool:
        name = self._name_of(call.func)
        if name == "setattr":
            return any(_is_one_of(owner, new) for owner in call.args[:1])
        if name in ("map", "filter"):
            return all(self._may_call(ast.Call(each, [], []), set()) for each in call.args[:1])
        if name in _HARMLESS_FUNCTIONS or _is_exception(name):
            # These call the function that they are given as a key.
            keys = [keyword.value for keyword in call.keywords if keyword.arg == "key"]
            return all(isinstance(key, ast.Lambda) and self._may_run(key) for key in keys)
        if is_global(name):
            return self._may_run(self._program.definition(name))
        if not isinstance(call.func, ast.Attribute):
            return False
        method = call.func.attr
        if method == "__init__":
            # The classes that this one is made from are checked with it.
            return ast.unparse(call.func.value) == "super()"
        if method in _CHANGING_METHODS:
            return _is_one_of(call.func.value, new)
        own = self._methods[method]
        return bool(own or method in _HARMLESS_METHODS) and all(map(self._may_run, own))

    def _name_of(self, callee: ast.expr) -> str:
        match callee:
            case ast.Name(name):
                return self._program.origin(name)
            case ast.Attribute(ast.Name(name), attribute):
                module = self._program.origin(name)
                return self._program.origin(module + attribute) if module.endswith(":") else ""
        return ""

    def _may_run(self, code: ast.AST | None) -> bool:
        """Whether it is harmless to call this function or class."""
        if code is None:
            return False
        # Once is enough, since the first effect that is found ends the whole search.
        if code in self._followed:
            return True
        self._followed.add(code)
        if isinstance(code, ast.ClassDef):
            return self._may_make(code)
        if isinstance(code, ast.Lambda):
            return self._is_harmless(code.body, set())
        if not isinstance(code, FUNCTIONS) or not all(map(_is_built_in, code.decorator_list)):
            return False
        new = self._new_objects(code)
        return all(self._is_harmless(statement, new) for statement in code.body)

    def _may_make(self, kind: ast.ClassDef) -> bool:
        """Python calls a class's special methods unasked."""
        methods = (node for node in kind.body if isinstance(node, FUNCTIONS))
        special = [method for method in methods if method.name.startswith("__")]
        bases = (ast.Call(base, [], []) for base in kind.bases)
        return all(map(self._may_run, special)) and all(self._may_call(b, set()) for b in bases)

    def _new_objects(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> set[str]:
        made = set()
        for node in ast.walk(function):
            match node:
                case ast.Assign([target], ast.Call(callee)) if self._name_of(callee) in _MAKERS:
                    made.add(target)
                case ast.Assign([target], value) if isinstance(value, _DISPLAYS):
                    made.add(target)
        names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
        new = {name.id for name in names if name in made and is_local(name.id)}
        new -= {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
        if function.args.kwarg:
            new.add(function.args.kwarg.arg)
        if function.name == "__init__":
            new |= {parameter.arg for parameter in function.args.args[:1]}
        return new - {n.id for n in names if isinstance(n.ctx, ast.Store) and n not in made}


def _is_one_of(node: ast.expr, variables: set[str]) -> bool:
    return isinstance(node, ast.Name) and node.id in variables


def _is_built_in(decorator: ast.expr) -> bool:
    return ast.unparse(decorator) in ("property", "staticmethod", "classmethod")


def _is_property(method: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    return "property" in map(ast.unparse, method.decorator_list)


def _is_exception(name: str) -> bool:
    found = getattr(builtins, name, None)
    return isinstance(found, type) and issubclass(found, BaseException)
