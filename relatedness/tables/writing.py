"""Tables that are safe to open in a spreadsheet."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence

from relatedness.tables import workbooks
from relatedness.tables.layout import CSV, Cell, Dialect

_FORMULA = re.compile(r'(?![-+][.,]?\d[\d.,]*(?:[eE][-+]?\d+| ?%)?\Z)[\s"]*[-+=@]')


def _text(cell: Cell, decimal: str) -> str:
    """A leading apostrophe makes a spreadsheet show what it would otherwise run."""
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell) else cell
    if isinstance(cell, float):
        return "" if math.isnan(cell) else f"{cell:.4f}".replace(".", decimal)
    return "" if cell is None else str(cell)


def csv_lines(rows: Iterable[Iterable[Cell]], dialect: Dialect = CSV) -> Iterator[str]:
    """One line at a time, so that a long result can be streamed."""
    buffer = io.StringIO()
    # With both characters as the line end, either is quoted inside a cell.
    writer = csv.writer(buffer, delimiter=dialect.delimiter, lineterminator="\r\n")
    for row in rows:
        cells = [_text(cell, dialect.decimal or ".") for cell in row]
        if dialect.quotes or any(dialect.delimiter in cell or "\n" in cell for cell in cells):
            writer.writerow(cells)
            yield buffer.getvalue()[:-2] + "\n"
            buffer.seek(0)
            buffer.truncate()
        else:
            yield dialect.delimiter.join(cells) + "\n"


def file_bytes(rows: Iterable[Iterable[Cell]], dialect: Dialect = CSV) -> bytes:
    """A file for a spreadsheet. Without a byte-order mark, Excel misreads UTF-8."""
    if dialect.kind != "csv":
        return workbooks.written(rows, dialect)
    return "".join(csv_lines(rows, dialect.for_spreadsheet())).encode("utf-8-sig")


def matrix_rows(
    rows: Sequence[str], columns: Sequence[str], scores: Iterable[Iterable[float | None]]
) -> Iterator[list[Cell]]:
    yield ["", *columns]
    for term, row in zip(rows, scores, strict=True):
        yield [term, *row]
