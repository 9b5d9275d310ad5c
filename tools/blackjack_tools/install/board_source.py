"""Reads a board file with Python's own parser. The file is never run."""

import ast
import io
import re
import tokenize
import unicodedata
import warnings

from blackjack.board_file import spelling
from blackjack.wiring import Board

from . import board_advice as advice
from .board_spelling import NAMES, Setting, plain_name, plain_text

_BUS_PINS = ("sda", "scl", "sck", "mosi")
_TRIPLE_QUOTES = re.compile("r?(\"{3}|'{3})")
_LEADING_ZEROS = re.compile(r"(?<![\w.])(0_?)+(?=\d)")
_CURLY_QUOTES = "‘’“”"


class BoardSource:
    """`settings` has a line number, a plain name and a value for each."""

    def __init__(self, text: str) -> None:
        self.settings: list[Setting] = []
        # The pins that were written with Pin.PULL_DOWN.
        self.pulled_down: list[str] = []
        self.bad_lines: list[str] = []
        self._lines = re.split(r"\r\n|\r|\n", text.replace("\ufeff", ""))
        self._code = [_tidy(line) for line in self._lines]
        try:
            with warnings.catch_warnings(action="ignore"):
                statements = ast.parse("\n".join(self._code)).body
        except SyntaxError as error:
            self.bad_lines.append(self._explain(error))
        except (RecursionError, MemoryError):
            self.bad_lines.append(advice.NOT_TEXT)
        else:
            for statement in statements:
                self._take(statement)

    def board(self) -> Board:
        named = spelling.by_name(self.settings)
        board = Board(spelling.values_of(named))
        board.problems = self.bad_lines + advice.describe(board, named, bool(self.bad_lines))
        return board

    def rewritten(self, board: Board) -> str:
        """Each setting once, in its plainest form, with the comments where they were."""
        tokens = tokenize.generate_tokens(io.StringIO("\n".join(self._code)).readline)
        commented = {token.start[0] for token in tokens if token.type == tokenize.COMMENT}
        last_lines = {name: line for name, (line, _, _) in spelling.by_name(self.settings).items()}
        lines = []
        for number, line in enumerate(self._lines, 1):
            code = "\n".join(
                f"{name.upper()} = {advice.spell(name, getattr(board, name))}"
                for name, last in last_lines.items()
                if last == number and hasattr(board, name)
            )
            comment = line[line.find("#") :] if number in commented and "#" in line else ""
            if code or comment or not line.strip():
                lines.append(f"{code}  {comment}".strip())
        return "\n".join(lines).strip() + "\n"

    def _take(self, statement: ast.stmt) -> None:
        if pins := self._pins_in_calls(statement):
            self.bad_lines.append(advice.pins_in_a_call(statement.lineno, pins))
            return
        match statement:
            case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant(str())):
                pass
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                ast.Name(name), _, ast.expr() as value
            ):
                self._take_setting(statement.lineno, plain_name(name), value)
            case _:
                text = self._text(statement)
                self.bad_lines.append(advice.not_a_setting(statement.lineno, text))

    def _take_setting(self, line: int, name: str, value: ast.expr) -> None:
        text = self._text(value)
        is_long_string = isinstance(value, ast.Constant) and _TRIPLE_QUOTES.match(text)
        if is_long_string and name not in NAMES:
            return
        if "PULL_DOWN" in text:
            self.pulled_down.append(name)
        self.settings.append((line, name, plain_text(name, self._without_pin_mode(value))))

    def _without_pin_mode(self, value: ast.expr) -> str:
        """The game sets each pin's mode itself, so Pin(10, Pin.IN) is pin 10."""
        match value:
            case ast.Call(ast.Name("Pin") | ast.Attribute(ast.Name("machine"), "Pin"), [pin, *_]):
                return self._text(pin)
        return self._text(value)

    def _pins_in_calls(self, statement: ast.stmt) -> dict[str, str]:
        """The pins that are given by keyword, as in I2C(0, sda=Pin(8), scl=Pin(9))."""
        return {
            node.arg: self._without_pin_mode(node.value)
            for node in ast.walk(statement)
            if isinstance(node, ast.keyword) and node.arg in _BUS_PINS
        }

    def _text(self, node: ast.expr | ast.stmt) -> str:
        """As ast.get_source_segment, which goes through the whole file at every call."""
        lines = [line.encode() for line in self._code[node.lineno - 1 : node.end_lineno]]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b" ".join(lines)[node.col_offset :].decode()

    def _explain(self, error: SyntaxError) -> str:
        number = min(error.lineno or 1, len(self._code))
        if any(quote in error.msg for quote in _CURLY_QUOTES):
            return advice.at(number, advice.CURLY_QUOTES)
        if error.msg.startswith("unterminated"):
            return advice.at(number, advice.UNCLOSED)
        return advice.not_a_setting(number, self._lines[number - 1].split("#")[0])


def _tidy(line: str) -> str:
    """Takes out what trips Python but means nothing here.

    That is an indent, a no-break space, the zero of 04, and the backslashes of a Windows path
    in a docstring.
    """
    line = unicodedata.normalize("NFKC", line).strip().replace("\\", "/")
    return _LEADING_ZEROS.sub("", line)
