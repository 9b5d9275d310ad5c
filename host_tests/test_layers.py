"""The core has no float and no I/O, and imports point one way, with no circle."""

import ast
import graphlib

import pytest

from support import ROOT

# Each may import only from itself and from those after it.
LAYERS = (
    "hal",
    "blackjack.console",
    "blackjack.apps",
    "blackjack.ui",
    "blackjack.runtime",
    "blackjack.saves",
    "blackjack.core",
    "blackjack.options",
)
# These describe the board, for the HAL and the desktop alike.
APART = ("blackjack.board_file", "blackjack.wiring")
FOR_TYPES = ("typing", "collections.abc", "_mpy_shed.time_mp")


def sources(top, *folders):
    """For each module's name: its source, and the package that its relative imports start from."""
    found = {}
    for path in (path for folder in folders for path in (top / folder).rglob("*.py")):
        parts = path.relative_to(top).with_suffix("").parts
        name = ".".join(parts[:-1] if parts[-1] == "__init__" else parts)
        found[name] = path.read_text(), parts[:-1]
    return found


def imports(name, modules):
    """All that a module imports: at its top, in a function, for types alone, or by a string."""
    source, package = modules[name]
    nodes = list(ast.walk(ast.parse(source)))
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module not in FOR_TYPES:
            parent = package[: len(package) - node.level + 1] if node.level else ()
            base = ".".join([*parent, node.module or ""]).rstrip(".")
            for alias in node.names:
                yield f"{base}.{alias.name}" if f"{base}.{alias.name}" in modules else base
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    if "__import__" in names:
        # It may reach whatever a board file can name, in its own package.
        nodes += ast.walk(ast.parse(modules.get("blackjack.wiring", ("",))[0]))
    words = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    # A string may name a module, or something in one: in full, under apps/ or in its own package.
    paths = {word.rpartition(".")[0] for word in words if not word.endswith(".")}
    if "__import__" in names or "APPS" in names:
        paths |= words
    for start in ("", "blackjack.apps." if "Run" in names else "", ".".join(package) + "."):
        yield from {start + path for path in paths} & modules.keys() - {name}


def graph(modules):
    """Importing a module also runs each package above it that isn't already under way."""
    edges = {}
    for name in modules:
        targets = set(imports(name, modules)) & set(modules)
        above = {other for other in modules for t in targets if t.startswith(other + ".")}
        edges[name] = targets | {other for other in above if not within(name, other)}
    return edges


def within(name, package):
    return (name + ".").startswith(package + ".")


def impurities(source):
    banned = ("float", "pow", "print", "input", "open", "__import__")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Div | ast.Pow):
            yield type(node).__name__
        elif isinstance(node, ast.Constant) and isinstance(node.value, float | complex):
            yield node.value
        elif isinstance(node, ast.Name) and node.id in banned:
            yield node.id


DEVICE = sources(ROOT / "lib", "blackjack") | sources(ROOT / "firmware", "hal")
DESKTOP = sources(ROOT / "tools", "blackjack_tools")


@pytest.mark.parametrize("name", [name for name in sorted(DEVICE) if within(name, LAYERS[-2])])
def test_the_core_is_integer_only_and_imports_only_itself_and_the_options(name):
    assert list(impurities(DEVICE[name][0])) == []
    assert [m for m in imports(name, DEVICE) if not m.startswith(LAYERS[-2:])] == []


def test_impurities_are_found():
    assert set(impurities("x = 1 / 2; x *= 1.5; print(x)")) == {"Div", 1.5, "print"}


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_imports_point_one_way(layer):
    above = LAYERS[: LAYERS.index(layer)] + APART + ("machine", "rp2")
    members = [name for name in DEVICE if within(name, layer)]
    assert members
    for name in members:
        assert [m for m in imports(name, DEVICE) if m.startswith(above)] == [], name


def test_every_module_is_in_a_layer():
    assert [name for name in DEVICE if not name.startswith(LAYERS + APART)] == ["blackjack"]


@pytest.mark.parametrize("modules", [DEVICE, DESKTOP], ids=["device", "desktop"])
def test_there_is_no_import_circle(modules):
    assert len(list(graphlib.TopologicalSorter(graph(modules)).static_order())) == len(modules)


def test_imports_by_string_are_seen():
    edges = graph(DEVICE)
    assert "blackjack.apps.casino" in edges["blackjack.apps.title"]
    assert "blackjack.apps.table.odds" in edges["blackjack.apps.table.menu"]
    assert "blackjack.apps.training.exam" in edges["blackjack.apps.training.course"]
    assert "hal.display.sh1107" in edges["hal.display"]


@pytest.mark.parametrize(
    "way_back",
    [
        "from . import a",
        "from .a import name",
        "def f():\n    import p.a",
        "NAMES = ('a',)\n__import__('p.' + NAMES[0])",
        "__import__('p.a')",
    ],
)
def test_a_circle_is_found(way_back):
    modules = {"p": ("", ("p",)), "p.a": ("from . import b", ("p",)), "p.b": (way_back, ("p",))}
    with pytest.raises(graphlib.CycleError):
        graphlib.TopologicalSorter(graph(modules)).prepare()


def test_code_is_freed_in_one_place_and_few_imports_are_inside_functions():
    freeing = [name for name, (source, _) in DEVICE.items() if "del sys.modules" in source]
    assert freeing == ["blackjack.runtime.loading"]
    late_imports = {
        node
        for source, _ in DEVICE.values()
        for function in ast.walk(ast.parse(source))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Import | ast.ImportFrom)
    }
    assert len(late_imports) <= 15
