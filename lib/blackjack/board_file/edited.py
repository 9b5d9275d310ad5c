"""For a board file that was edited on the Pico. A bad line spoils only itself."""

from .spelling import PANEL_SIZE, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .spelling import Setting

# What may run over several lines, and the mark that ends it.
_ENDINGS = {'"""': '"""', "'''": "'''", "import (": ")"}
# A tab, a no-break space, and the mark that Notepad puts at the start of a file.
_BLANKS = (b"\t", b"\xc2\xa0", b"\xef\xbb\xbf")
_LONGEST_QUOTATION = 30


def describe(faults: "list[tuple[str, str]]", named: "dict[str, Setting]") -> "list[str]":
    """The bad lines in their order, and then what is missing. The desktop has the advice."""
    problems = []
    on_a_line = [(named[name], fault) for fault, name in faults if name in named]
    for (number, name, text), fault in sorted(on_a_line):
        line = f"{name} = {text}" if text else name
        problems.append(f"line {number}: {line[:_LONGEST_QUOTATION]} {fault}")
    return problems + [f"{name.upper()} {fault}" for fault, name in faults if name not in named]


def lines_of_code(source: bytes, names: "tuple[str, ...]") -> "Iterator[tuple[int, bytes]]":
    """Each line and its number, without the imports, docstrings and notes.

    A note is a string in triple quotes that is given to none of the `names`.
    """
    for blank in _BLANKS:
        source = source.replace(blank, b" ")
    # The panel has only ASCII, and the file may be in any encoding.
    lines = [
        "".join(chr(byte) if ord(" ") <= byte <= ord("~") else "?" for byte in line)
        for line in source.splitlines()
    ]
    at = 0
    while at < len(lines):
        number = at + 1
        line, at = _skip_note(lines, at, names + tuple(PANEL_SIZE))
        for code in line.split("#")[0].split(";"):
            if code.strip().split(" ")[0] not in ("import", "from"):
                yield number, code.encode()


def _skip_note(lines: "list[str]", at: int, names: "tuple[str, ...]") -> "tuple[str, int]":
    """What is left of a line once any note on it is gone, and the place of the next line."""
    code = lines[at].split("#")[0].strip()
    marks = [(code.find(mark), mark) for mark in _ENDINGS if mark in code]
    # A string in plain quotes is a note only if it starts the line. It must end on that line.
    if not marks and code[:1] not in ("'", '"'):
        return code, at + 1
    opening = min(marks)[1] if marks else code[0]
    before, _, text = lines[at].partition(opening)
    for last in range(at, len(lines) if marks else at + 1):
        if last > at:
            text += " " + lines[last]
        inside, ending, after = text.partition(_ENDINGS.get(opening, opening))
        if ending:
            is_a_setting = name_of(before.split("=")[0]) in names
            return (f"{before}'{inside}'{after}" if is_a_setting else after), last + 1
    return code, at + 1
