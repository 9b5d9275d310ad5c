"""Works out the values of constants, and puts them where they are used."""

import ast
import contextlib
from collections import Counter
from typing import Any

from .definitions import Definition, is_literal
from .syntax import assign, literal, names_read, replace

# MicroPython keeps one copy of a string of up to this many bytes, however often it is written.
LONGEST_SHARED_STRING = 10
# A larger number is an object on a Pico's heap.
_SMALL_INTEGERS = range(-(2**30), 2**30)
_LONGEST_VALUE = 10_000
# Python and MicroPython agree on these, for whole numbers, strings and tuples.
_FUNCTIONS = {"len": len, "range": range}
_SAFE_SYNTAX = (
    *(ast.Constant, ast.Tuple, ast.Name, ast.Load, ast.Call, ast.Attribute, ast.Subscript),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.UnaryOp, ast.USub),
    *(ast.LShift, ast.RShift, ast.BitOr, ast.BitAnd),
)
_FAILURES = (ArithmeticError, LookupError, MemoryError, TypeError, ValueError)


def work_out(definitions: list[Definition]) -> list[Definition]:
    """Each constant becomes an assignment of its own. They must be in the order that they run."""
    known: dict[str, Any] = {}
    result = []
    for definition in definitions:
        found = {}
        match definition.statement:
            case ast.Assign(value=ast.Dict() as table):
                table.values = [_worked_out(value, known) for value in table.values]
            case ast.Assign([ast.Name(name)], value):
                with contextlib.suppress(*_FAILURES):
                    found = {name: _value_of(value, known)}
            case ast.Assign([ast.Tuple(names)], value) if all(type(n) is ast.Name for n in names):
                with contextlib.suppress(*_FAILURES):
                    values = _value_of(value, known, unpacked=True)
                    found = dict(zip(map(ast.unparse, names), values, strict=True))
        known |= found
        split = [Definition(definition.module, assign(n, literal(v))) for n, v in found.items()]
        result += split or [definition]
    for definition in result:
        definition.count_reads()
    return result


def _worked_out(expression: ast.expr, known: dict[str, Any]) -> ast.expr:
    try:
        return literal(_value_of(expression, known))
    except _FAILURES:
        return expression


def _value_of(expression: ast.expr, known: dict[str, Any], unpacked: bool = False) -> Any:
    """Raises one of _FAILURES unless it is a constant."""
    if not all(_is_safe(node, known) for node in ast.walk(expression)):
        raise ValueError
    names = {name: _FUNCTIONS.get(name) or known[name] for name in names_read(expression)}
    shares_a_value = any(name in known and not is_small(known[name]) for name in names)
    value = eval(compile(ast.fix_missing_locations(ast.Expression(expression)), "", "eval"), names)
    parts = tuple(value) if unpacked else (value,)
    # A large value that is made from another would be a second copy of it.
    is_a_copy = shares_a_value and not all(map(is_small, parts))
    is_huge = len(repr(parts)) > _LONGEST_VALUE and not is_literal(expression)
    if is_a_copy or is_huge or not _is_plain(parts):
        raise ValueError
    return value


def _is_safe(node: ast.AST, known: dict[str, Any]) -> bool:
    match node:
        case ast.Constant(float() | complex()):
            return False
        case ast.Call(ast.Attribute(), arguments):
            return all(type(_value_of(each, known)) in (int, str) for each in arguments)
        case ast.Attribute(ast.Constant(str(template)), "format"):
            return not {"{", "}"} & set(template.replace("{}", ""))
        case ast.Attribute():
            return False
    return isinstance(node, _SAFE_SYNTAX)


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    return isinstance(value, int | str | bytes | None)


def is_small(value: object) -> bool:
    if isinstance(value, str):
        return len(value.encode()) <= LONGEST_SHARED_STRING
    return value is None or (isinstance(value, int) and value in _SMALL_INTEGERS)


def put_in(definitions: list[Definition], asked_for: set[str], to_store: set[str]) -> None:
    """A large value is put in if it is to be stored, or has one use and isn't asked for by name."""
    uses = Counter(name for each in definitions for name in names_read(each.statement))
    values = {}
    for definition in definitions:
        match definition.statement:
            case ast.Assign([ast.Name(name)], value) if is_literal(value):
                is_used_once = uses[name] == 1 and name not in asked_for
                if is_used_once or name in to_store or is_small(ast.literal_eval(value)):
                    values[name] = ast.unparse(value)

    def with_value(node: ast.AST) -> ast.AST:
        match node:
            case ast.Name(name, ast.Load()) if name in values:
                return ast.parse(values[name], mode="eval").body
        return node

    for definition in definitions:
        replace(definition.statement, with_value)
        definition.count_reads()


def small_value(definition: Definition) -> ast.expr | None:
    match definition.statement:
        case ast.Assign([ast.Name()], value) if is_literal(value):
            return value if is_small(ast.literal_eval(value)) else None
    return None
