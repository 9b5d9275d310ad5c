"""Writes each group as a module.

MicroPython keeps every name that it has ever loaded. So a global takes no name of its own, but
borrows that of an attribute, which is kept anyway.
"""

import ast
import builtins
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator

from .constants import small_value
from .definitions import import_as
from .grouping import Group, Grouping
from .names import Names
from .program import Program
from .scopes import as_written, is_global, module_of
from .strings import Strings
from .syntax import DEFINITIONS, FUNCTIONS, assign, load, names_bound, rename, source_of

# The bytecode refers to each of a module's first 128 names in one byte, and to the rest in two.
# The compiler has a use for a few of those.
_ONE_BYTE_NAMES = 124
_LABELS = ("__module__", "__qualname__")


class Writer:
    def __init__(
        self, program: Program, grouping: Grouping, strings: Strings, names: Names
    ) -> None:
        self._program = program
        self._home = grouping.home
        self._strings = strings
        self._names = names
        groups = [group for group in grouping.groups if group.name not in program.left]
        definitions = [each for group in groups for each in group.definitions]
        self._values = {d.binds[0]: value for d in definitions if (value := small_value(d))}
        self._attributes = {group: _attributes_in(group) for group in groups}
        self._all_attributes = sum(self._attributes.values(), Counter())
        # An import makes a module an attribute of its package.
        self._reserved = {name.rpartition(".")[2] for name in program.modules}
        self._reserved |= {group.name.rpartition(".")[2] for group in groups}
        self._reserved |= set(dir(builtins))
        self._tried = _attributes_that_may_be_missing(program)
        # MicroPython gives each class these two, which take room in its table.
        read = {node.attr for node in program.nodes() if isinstance(node, ast.Attribute)}
        labels = [word for word in _LABELS if word not in read and not strings.has_word(word)]
        self._forget_labels = ast.parse("\n".join(f"del {word}" for word in labels)).body
        self._globals = {group: self._name_globals(group) for group in groups}

    def sources(self) -> dict[str, str]:
        return {group.name: self._source(group) for group in self._globals}

    def _name_globals(self, group: Group) -> dict[str, str]:
        uses: Counter[str] = Counter()
        # A global can't have the name of a variable in a definition that uses it.
        hidden_by: dict[str, set[str]] = defaultdict(set)
        for definition in group.definitions:
            uses.update(definition.binds)
            uses.update(definition.reads)
            variables = set(names_bound(definition.statement))
            for name in definition.reads:
                hidden_by[name] |= variables
        uses.update(name for name in group.exports.values() if name not in self._values)
        own = {name: word for word, name in group.exports.items() if name in uses}
        for definition in group.definitions:
            # An error's name is shown to whoever meets it.
            if _is_an_error(definition.statement, self._program):
                word = as_written(definition.binds[0])
                if word not in {*own.values(), *group.exports, *self._reserved}:
                    own.setdefault(definition.binds[0], word)
        chosen = {name: word for name, word in own.items() if word not in hidden_by[name]}
        taken = {*chosen.values(), *group.exports}
        spare = (word for word in self._names_to_borrow(group) if word not in taken)
        passed_over: list[str] = []
        for name in (name for name, _ in uses.most_common() if name not in chosen):
            while not (free := [word for word in passed_over if word not in hidden_by[name]]):
                passed_over.append(next(spare))
            chosen[name] = free[0]
            passed_over.remove(free[0])
        return chosen

    def _names_to_borrow(self, group: Group) -> Iterator[str]:
        """Those that the group uses most come first, since a name that it has already is free."""
        seen = set(self._reserved)
        is_searched = self._strings.spell_path(group.name) and not group.is_resident
        for word, _ in self._attributes[group].most_common() + self._all_attributes.most_common():
            may_be_asked_for = word in self._tried or self._strings.could_spell(word)
            if word not in seen and not word.startswith("_"):
                seen.add(word)
                if not (is_searched and may_be_asked_for):
                    yield word
        new = itertools.islice(self._names.new(), 1, None)
        yield from (word for word in new if word not in seen)

    def _source(self, group: Group) -> str:
        names = self._globals[group]
        body = self._imports(group)
        # In a traceback, a borrowed name would mislead.
        nameless = next(self._names.new())
        for definition in group.definitions:
            statement = definition.statement
            rename(statement, names)
            body.append(statement)
            if isinstance(statement, ast.ClassDef):
                statement.body[:0] = self._forget_labels
            if isinstance(statement, DEFINITIONS):
                word = statement.name
                if word != as_written(definition.binds[0]):
                    statement.name = nameless
                    body.append(assign(word, load(nameless)))
        for word, name in group.exports.items():
            if names.get(name) != word:
                body.append(assign(word, self._values.get(name) or load(names[name])))
        return source_of([*_commonest_names_first(body), *body])

    def _imports(self, group: Group) -> list[ast.stmt]:
        statements: list[ast.stmt] = []
        # Each import of a built-in module first looks for a file, so one statement takes it all.
        aliases: dict[str, list[ast.alias]] = {other.name: [] for other in group.needs}
        for name, word in self._globals[group].items():
            home = self._home.get(name)
            if home is None and name.endswith(":"):
                statements.append(import_as(module_of(name), "", word))
            elif home is None:
                aliases.setdefault(module_of(name), []).append(ast.alias(as_written(name), word))
            elif home is not group:
                there = self._globals[home][name]
                aliases.setdefault(home.name, []).append(ast.alias(there, word))
        for module, names in aliases.items():
            if names:
                statements.append(ast.ImportFrom(module, names, 0))
            else:
                statements.append(ast.Import([ast.alias(module)]))
        return statements


def _commonest_names_first(body: list[ast.stmt]) -> list[ast.stmt]:
    """A line that never runs. The compiler numbers a module's names as it meets them."""
    nodes = [node for statement in body for node in ast.walk(statement)]
    functions = [node for node in nodes if isinstance(node, FUNCTIONS)]
    counts = Counter(function.name for function in functions)
    for function in functions:
        variables = set(names_bound(function)) - {function.name}
        for node in ast.walk(function):
            match node:
                case ast.Name(name) if name not in variables:
                    counts[name] += 1
                case ast.Attribute(attr=name) | ast.arg(name) | ast.keyword(str(name)):
                    counts[name] += 1
    if len(counts) < _ONE_BYTE_NAMES // 2:
        return []
    chain = ".".join(name for name, _ in counts.most_common(_ONE_BYTE_NAMES))
    return ast.parse(f"if not __name__: __name__.{chain}").body


def _attributes_in(group: Group) -> Counter[str]:
    nodes = (node for each in group.definitions for node in ast.walk(each.statement))
    return Counter(node.attr for node in nodes if isinstance(node, ast.Attribute))


def _attributes_that_may_be_missing(program: Program) -> set[str]:
    """Those that are read in a `try`, which may be there to catch an AttributeError."""
    attempts = (node for node in program.nodes() if isinstance(node, ast.Try) and node.handlers)
    nodes = (node for attempt in attempts for node in ast.walk(attempt))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def _is_an_error(statement: ast.stmt | None, program: Program) -> bool:
    bases = statement.bases if isinstance(statement, ast.ClassDef) else []
    names = [base.id for base in bases if isinstance(base, ast.Name)]
    if any(not is_global(name) and name != "object" for name in names):
        return True
    return any(_is_an_error(program.definition(name), program) for name in names)
