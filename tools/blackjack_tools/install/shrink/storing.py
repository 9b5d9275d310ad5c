"""Keeps words and art out of the heap, in the archive, until the code comes to them.

    tell("Two aces make only 12.")      tell(constant(5120))
    PORTRAITS[index]                    constant((40, 85, 130)[index])

`constant` is in firmware/blackjack_archive.py, which describes the format.
"""

import ast
from collections import Counter
from typing import Any, TypeGuard

from .constants import LONGEST_SHARED_STRING, is_small
from .definitions import Definition, is_literal
from .grouping import Group
from .program import Module, Program
from .syntax import evaluated_at_once, literal, load, names_read, replace

_READER = "blackjack_archive:constant"
_ART = "blackjack.ui.art."
_TEXT, _BYTES, _NUMBER, _TRUTH, _TUPLE = range(5)
_LARGEST_SIZE = 0xFFFF
# Each value in a tuple is one more read, so a longer one is stored only if it is read by index.
_MOST_VALUES = 12
# A shorter string is more likely a code than a word.
_SHORTEST_LABEL = 3


class Store:
    def __init__(self, program: Program, definitions: list[Definition]) -> None:
        self.data = bytearray()
        self._places: dict[bytes, int] = {}
        # A read makes a new object, which an interrupt handler mustn't, and which `is` can tell.
        near_hardware = {module.name for module in program if _may_run_in_an_interrupt(module)}
        self._barred = {each for each in definitions if each.module in near_hardware}
        self._held = {name for definition in self._barred for name in definition.reads}
        # What a module compares may have come through its variables, from any global that it reads.
        comparing = {
            module.name for module in program if any(map(_compares_by_identity, module.nodes))
        }
        self._held |= {
            name for each in definitions if each.module in comparing for name in each.reads
        }
        values = (_value_of(each) for each in definitions if each.module.startswith(_ART))
        self._art = {value for value in values if not is_small(value)}

    def wants(self, definition: Definition) -> bool:
        """Whether this constant should be put in wherever it is used, and then stored."""
        value = _value_of(definition)
        return self._held.isdisjoint(definition.binds) and self._is_worth_storing(value)

    def take_from_tables(self, definitions: list[Definition], asked_for: set[str]) -> None:
        """A dict of words that is only ever indexed can hold their places instead."""
        tables = {}
        for definition in definitions:
            match definition.statement:
                case ast.Assign([ast.Name(name)], ast.Dict(keys, values) as table):
                    if all(keys) and all(map(is_literal, values)):
                        tables[name] = table
        reads = Counter(name for each in definitions for name in names_read(each.statement))
        nodes = (node for each in definitions for node in ast.walk(each.statement))
        lookups = [node for node in nodes if _table_read_by(node) in tables]
        times_indexed = Counter(map(_table_read_by, lookups))
        taken = set()
        for name, table in tables.items():
            words = tuple(map(ast.literal_eval, table.values))
            is_only_indexed = reads[name] == times_indexed[name] and name not in asked_for
            if is_only_indexed and name not in self._held and self._is_worth_storing(words):
                table.values = [ast.Constant(self._place_of(each)) for each in words]
                taken.add(name)
        for definition in (each for each in definitions if taken & each.reads.keys()):
            replace(definition.statement, lambda n: _read(n) if _table_read_by(n) in taken else n)

    def take_from(self, groups: list[Group]) -> None:
        resident = [each for group in groups if group.is_resident for each in group.definitions]
        nodes = (node for each in resident for node in ast.walk(each.statement))
        always_there = {node.value for node in nodes if isinstance(node, ast.Constant)}
        for group in groups:
            for definition in group.definitions:
                if definition not in self._barred:
                    self._take_from(definition, always_there)
                    definition.count_reads()

    def _take_from(self, definition: Definition, always_there: set[Any]) -> None:
        nodes = list(ast.walk(definition.statement))
        tuples = [node for node in nodes if isinstance(node, ast.Tuple) and is_literal(node)]
        in_tuples = {item for each in tuples for item in each.elts}
        indexed = {node.value for node in nodes if isinstance(node, ast.Subscript)}
        # What runs as the module loads keeps its words anyway. It often copies art and drops it.
        at_loading = set(evaluated_at_once(definition.statement))

        def stored(node: ast.AST) -> ast.AST:
            match node:
                case ast.Call(ast.Name("len"), [ast.Tuple(items)]) if node.args[0] in tuples:
                    return ast.Constant(len(items))
                case ast.Subscript(ast.Tuple() as table, index, ast.Load()) if table in tuples:
                    values = ast.literal_eval(table)
                    if self._is_worth_storing(values) and node not in at_loading:
                        places = literal(tuple(map(self._place_of, values)))
                        return _read(ast.Subscript(places, index, ast.Load()))
            if node in in_tuples or not (node in tuples or isinstance(node, ast.Constant)):
                return node
            value = ast.literal_eval(node)
            if node in indexed and node in tuples:
                is_wanted = False
            elif node in at_loading:
                is_wanted = self._is_art(value)
            else:
                is_wanted = self._is_worth_storing(value) and len(_values_in(value)) <= _MOST_VALUES
            # MicroPython would keep a short string for good, long after its app was freed.
            is_label = _is_a_label(value) and value not in always_there
            return _read(ast.Constant(self._place_of(value))) if is_wanted or is_label else node

        measured = (node.args[0] for node in nodes if _is_a_length(node))
        indexed.update(measured)
        replace(definition.statement, stored)

    def _is_worth_storing(self, value: object) -> bool:
        values = _values_in(value)
        return all(map(_fits, values)) and (self._is_art(value) or any(map(_is_words, values)))

    def _is_art(self, value: object) -> bool:
        if value in self._art:
            return True
        return isinstance(value, tuple) and len(value) > 0 and all(map(self._is_art, value))

    def _place_of(self, value: object) -> int:
        packed = record(value)
        if packed not in self._places:
            self._places[packed] = len(self.data)
            self.data += packed
        return self._places[packed]


def _may_run_in_an_interrupt(module: Module) -> bool:
    return module.name.startswith("hal") or any(each.module == "machine" for each in module.imports)


def _compares_by_identity(node: ast.AST) -> bool:
    match node:
        case ast.Compare(_, tests, others) if any(type(t) in (ast.Is, ast.IsNot) for t in tests):
            return not set(map(ast.unparse, others)) <= {"None", "True", "False"}
        case ast.Call(ast.Name("id")):
            return True
    return False


def _table_read_by(node: ast.AST) -> str:
    match node:
        case ast.Subscript(ast.Name(name), _, ast.Load()):
            return name
    return ""


def _is_a_length(node: ast.AST) -> TypeGuard[ast.Call]:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "len" and len(node.args) == 1


def _value_of(definition: Definition) -> Any:
    match definition.statement:
        case ast.Assign([ast.Name()], value) if is_literal(value):
            return ast.literal_eval(value)
    return None


def _values_in(value: object) -> list[object]:
    if isinstance(value, tuple):
        return [each for item in value for each in _values_in(item)]
    return [value]


def _is_words(value: object) -> bool:
    return isinstance(value, str) and " " in value and len(value.encode()) > LONGEST_SHARED_STRING


def _is_a_label(value: object) -> bool:
    if not isinstance(value, str) or not is_small(value) or len(value) < _SHORTEST_LABEL:
        return False
    return " " in value or value != value.lower()


def _fits(value: object) -> bool:
    if isinstance(value, str):
        return len(value) < _LARGEST_SIZE // 4 and not any("\ud800" <= c < "\ue000" for c in value)
    if isinstance(value, bytes):
        return len(value) <= _LARGEST_SIZE
    return isinstance(value, int) and 0 <= value <= _LARGEST_SIZE


def record(value: Any) -> bytes:
    """A constant as the archive has it."""
    if isinstance(value, tuple):
        return _head(_TUPLE, len(value)) + b"".join(map(record, value))
    if isinstance(value, str):
        return _head(_TEXT, len(value.encode())) + value.encode()
    if isinstance(value, bytes):
        return _head(_BYTES, len(value)) + value
    return _head(_TRUTH if isinstance(value, bool) else _NUMBER, value)


def _head(kind: int, size: int) -> bytes:
    return bytes([kind]) + size.to_bytes(2, "little")


def _read(place: ast.expr) -> ast.Call:
    return ast.Call(load(_READER), [place], [])
