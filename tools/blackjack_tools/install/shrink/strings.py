"""The names that a program's strings could spell, for `getattr`, `**keywords` or `__import__`."""

import ast
import re

from .program import Program

_WORD = re.compile(r"\w+")
_DOTTED = re.compile(r"[\w.]+")
# Where `format` or % puts a value.
_GAP = re.compile(r"\{[^{}]*\}|%[-0-9]*[sdr]")


class Strings:
    def __init__(self, program: Program) -> None:
        constants = (node.value for node in program.nodes() if isinstance(node, ast.Constant))
        strings = {value for value in constants if isinstance(value, str)}
        self._words = {word for text in strings for word in _WORD.findall(text)}
        pieces = [piece for text in strings for piece in _GAP.split(text)]
        paths = (piece.strip(".") for piece in pieces if _DOTTED.fullmatch(piece))
        self._paths = {tuple(path.split(".")) for path in paths}
        # Words such as "_on_" and "_page" are made to be joined to others.
        starts = {word for word in self._words if word.endswith("_") and word.strip("_")}
        ends = {word for word in self._words if word.startswith("_") and word.strip("_")}
        for template in _templates(program):
            if _DOTTED.fullmatch(_GAP.sub("_", template)):
                parts = _GAP.sub("*", template).split(".")
                starts |= {part.split("*")[0] for part in parts if "*" in part}
                ends |= {part.split("*")[-1] for part in parts if "*" in part}
        self._starts = tuple(starts - {""})
        self._ends = tuple(ends - {""})

    def has_word(self, name: str) -> bool:
        return name in self._words

    def could_spell(self, name: str) -> bool:
        return name in self._words or name.startswith(self._starts) or name.endswith(self._ends)

    def spell_path(self, module: str) -> bool:
        """Whether dotted strings join up to the module's whole name. The last may run on."""

        def joins_up(parts: tuple[str, ...]) -> bool:
            if any(parts in (path, path[:-1]) for path in self._paths):
                return True
            cuts = range(1, len(parts))
            return any(parts[:cut] in self._paths and joins_up(parts[cut:]) for cut in cuts)

        return joins_up(tuple(module.split(".")))


def _templates(program: Program) -> list[str]:
    """Each string that is joined to something, with {} where that goes."""
    named = {}
    for node in program.nodes():
        match node:
            case ast.Assign([ast.Name(name)], ast.Constant(str(text))):
                named[name] = text

    def text_of(node: ast.expr) -> str:
        if isinstance(node, ast.Name):
            return named.get(program.origin(node.id), "{}")
        return node.value if isinstance(node, ast.Constant) and type(node.value) is str else "{}"

    found = []
    for node in program.nodes():
        match node:
            case ast.BinOp(left, ast.Add(), right) | ast.AugAssign(left, ast.Add(), right):
                found += [text_of(left) + "{}", "{}" + text_of(right)]
            case ast.BinOp(template, ast.Mod()) | ast.Attribute(template, "format"):
                found.append(text_of(template))
    return found
