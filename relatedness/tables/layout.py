"""What a user can state about a file, what is read from it, and how the readers speak back."""

from collections.abc import Callable
from typing import NamedTuple

from relatedness.errors import InputError

Note = Callable[[str], object]
Cell = str | int | float | None  # to write; a float is a score, and None or NaN leaves the cell empty


class Layout(NamedTuple):
    """Whatever is left as None is worked out from the file."""

    delimiter: str | None = None
    header: bool | None = None
    columns: tuple[str, ...] = ()  # names, or numbers from 1: the terms, then any rating
    quotes: bool | None = None  # whether " encloses a cell
    skip: int = 0  # lines above the table
    encoding: str = "utf-8"  # of a text with no byte-order mark
    sheet: str | None = None


class Dialect(NamedTuple):
    """How a file was saved, and so how its results are."""

    kind: str = "csv"  # or xlsx, or ods
    delimiter: str = ","
    quotes: bool = True
    decimal: str | None = None  # the mark in the file's own numbers
    sheet: str | None = None

    def for_spreadsheet(self) -> Dialect:
        """A spreadsheet saves semicolons where decimals have commas, and expects them back."""
        return self._replace(decimal=self.decimal or ("," if self.delimiter == ";" else "."))

    def for_new_table(self) -> Dialect:
        return Dialect(self.kind, ";" if self.decimal == "," else ",", decimal=self.decimal)


class Row(NamedTuple):
    line: int
    cells: list[str]  # trimmed, and not padded to the table's width

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


class Sheet(NamedTuple):
    name: str  # what messages call the file
    rows: list[Row]  # title, header and blank ones too
    dialect: Dialect
    plain: bool = False  # whether it is a text of whole lines


UNSTATED, CSV = Layout(), Dialect()
NO_DELIMITER = "\0"  # which no text that is read holds


def unheard(_: str) -> None:
    """For callers with nowhere to show a note."""


def fault(name: str, line: int, problem: str) -> InputError:
    return InputError(f"{name}, line {line}: {problem}.")
