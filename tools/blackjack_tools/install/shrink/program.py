"""The sources, parsed, and what each imports from the others."""

import ast
import symtable
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from . import scopes
from .syntax import IMPORTS, evaluated_at_once, name_bound_by, simplify

Key = TypeVar("Key")


class CannotShrinkError(Exception):
    """It is raised with a module's path, a line or 0, and what to do."""


@dataclass(frozen=True)
class Import:
    """`variable` is given `name` from `module`, or with no name the module itself."""

    variable: str
    module: str
    name: str
    statement: ast.stmt


class Module:
    def __init__(self, path: str, source: str) -> None:
        self.path = path
        self.source = source
        self.name = path.removesuffix("/__init__").replace("/", ".")
        self.is_package = path.endswith("/__init__")
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(source)
                # The next steps lose the line numbers, so any mistake is found here.
                symtable.symtable(source, path, "exec")
        except SyntaxError as error:
            advice = f"{error.msg}. Write it so that this computer's Python accepts it too."
            raise CannotShrinkError(path, error.lineno or 0, advice) from None
        simplify(self.tree, self.name, path.rpartition("/")[0].replace("/", "."))
        scopes.resolve(self.tree, self.name)
        self.nodes = list(ast.walk(self.tree))
        self.imports: list[Import] = []

    @cached_property
    def globals(self) -> dict[str, ast.stmt]:
        """The statement that binds each, by its full name."""
        found = {}
        for statement in self.tree.body:
            for node in evaluated_at_once(statement):
                name = name_bound_by(node) or ""
                if scopes.is_global(name):
                    found[name] = statement
        return found

    @cached_property
    def top_imports(self) -> list[Import]:
        """Those that run whenever the module loads."""
        return [each for each in self.imports if each.statement in self.tree.body]


class Program:
    def __init__(self, sources: dict[str, str]) -> None:
        modules = [Module(path, source) for path, source in sources.items()]
        self.modules = {module.name: module for module in modules}
        # A folder with no __init__.py is a package too.
        for module in modules:
            for package in packages_above(module.name):
                if package not in self.modules:
                    self.modules[package] = Module(package.replace(".", "/") + "/__init__", "")
        for module in modules:
            statements = (node for node in module.nodes if isinstance(node, IMPORTS))
            module.imports = [each for node in statements for each in self._imports_in(node)]
        self._top_imports = {each.variable: each for m in modules for each in m.top_imports}
        self.needs = {module.name: self._imported_by(module) for module in self}
        # For each module that isn't rewritten, the reason.
        self.left: dict[str, str] = {}

    def __iter__(self) -> Iterator[Module]:
        return iter(self.modules.values())

    def rewritten(self) -> list[Module]:
        return [module for module in self if module.name not in self.left]

    def nodes(self) -> Iterator[ast.AST]:
        for module in self:
            yield from module.nodes

    def _imports_in(self, statement: ast.Import | ast.ImportFrom) -> Iterator[Import]:
        for alias in statement.names:
            variable = name_bound_by(alias) or ""
            if isinstance(statement, ast.Import):
                yield Import(variable, alias.name, "", statement)
                continue
            source = statement.module or ""
            child = f"{source}.{alias.name}"
            if child in self.modules and not self._hides(source, alias.name):
                yield Import(variable, child, "", statement)
            else:
                yield Import(variable, source, alias.name, statement)

    def _hides(self, package: str, child: str) -> bool:
        """Whether the package has something else under the name of one of its modules."""
        binder = self.modules[package].globals.get(f"{package}:{child}")
        return bool(binder) and getattr(binder, "module", "") != package

    def origin(self, name: str) -> str:
        """Follows a global through the imports at the tops of modules, to what it stands for.

        That is another global, or the name of a module and a colon.
        """
        seen = set()
        while name in self._top_imports and name not in seen:
            seen.add(name)
            found = self._top_imports[name]
            # A module that is left as written may give the name another value later.
            if found.module in self.left and found.name:
                break
            name = f"{found.module}:{found.name}"
        return name

    def definition(self, name: str) -> ast.stmt | None:
        name = self.origin(name)
        module = self.modules.get(scopes.module_of(name))
        return module.globals.get(name) if module else None

    def _imported_by(self, module: Module) -> list[str]:
        """The program's modules that it imports at its top, each after its packages."""
        found: list[str] = []
        under_way = [*packages_above(module.name), module.name]
        for each in module.top_imports:
            found += [above for above in packages_above(each.module) if above not in under_way]
            found.append(each.module)
        others = (name for name in dict.fromkeys(found) if name != module.name)
        return [name for name in others if name in self.modules]

    def loaded_with(self, name: str) -> set[str]:
        """Every module that is loaded once this one has been imported."""
        return reached([*packages_above(name), name], self.needs)

    def load_order(self, first: Iterable[str]) -> tuple[list[str], list[str]]:
        """Every module as it starts to load, and as it finishes, when these are imported first."""
        started = []
        finished = []

        def load(name: str) -> None:
            if name not in started:
                started.append(name)
                for needed in self.needs[name]:
                    load(needed)
                finished.append(name)

        for name in [*first, *self.modules]:
            for each in [*packages_above(name), name]:
                load(each)
        return started, finished


def packages_above(module: str) -> list[str]:
    parts = module.split(".")
    return [".".join(parts[:count]) for count in range(1, len(parts))]


def reached(starts: Iterable[Key], links: Mapping[Key, Iterable[Key]]) -> set[Key]:
    """The starts, and all that the links lead to from them."""
    found = set(starts)
    waiting = list(found)
    while waiting:
        new = set(links[waiting.pop()]) - found
        found |= new
        waiting += new
    return found
