"""Excel and OpenDocument workbooks, in and out."""

import datetime
import io
import math
import pickle
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from relatedness.cost import STEP, checkpoint
from relatedness.errors import InputError
from relatedness.tables.layout import Cell, Dialect, Row

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMATS = {
    datetime.date: "yyyy-mm-dd",
    datetime.datetime: "yyyy-mm-dd hh:mm:ss",
    datetime.time: "hh:mm:ss",
    datetime.timedelta: "[h]:mm:ss",
}


class SheetError(InputError):
    def __init__(self, name: str, problem: str, sheets: list[str]) -> None:
        super().__init__(
            f"{name} has {problem}; give --sheet with one of {', '.join(map(repr, sheets[:20]))}."
        )
        self.sheets = sheets


class _Typed(str):
    """The text of a number, date or truth value, which goes back into a workbook as what it was."""

    value: Any


def is_workbook(data: bytes) -> bool:
    """Whether it is in one of their containers: ZIP, or that of .xls and of encrypted workbooks."""
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0"))


def read(data: bytes, name: str, wanted: str | None) -> tuple[list[Row], Dialect]:
    checkpoint(16 * STEP)  # The size of the file says little about the work.
    program = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py"))]
    try:
        done = subprocess.run(
            program, input=data, capture_output=True, check=True, timeout=20 + len(data) / 1e6
        )
    except subprocess.SubprocessError:
        remedy = "delete any stray cells far from the table, or save it as CSV"
        raise InputError(f"{name} has a sheet that is damaged or too large; {remedy}.") from None
    sheets = pickle.loads(done.stdout)
    if not sheets:
        kind = "a ZIP archive or a document" if data.startswith(b"PK") else "an Office document"
        raise InputError(
            f"{name} is {kind}, or a workbook that is damaged or has a password; give CSV, .xlsx or .ods."
        )
    filled = [title for title, rows in sheets.items() if rows] or list(sheets)[:1]
    found = [title for title in filled if wanted is None or title.casefold() == wanted.casefold()]
    if len(found) != 1:
        raise SheetError(name, "several sheets" if found else f"no sheet {wanted!r} with cells", filled)
    rows = []
    for line, values in enumerate(sheets[found[0]], 1):
        checkpoint()
        rows.append(
            Row(line, [value.strip() if isinstance(value, str) else _typed(value) for value in values])
        )
    return rows, Dialect("ods" if _ODS in data[:200] else "xlsx", sheet=found[0])


def _typed(value: object) -> str:
    cell = _Typed(f"{value:.15g}" if isinstance(value, float) else value)
    cell.value = value
    return cell


def written(rows: Iterable[Iterable[Cell]], dialect: Dialect) -> bytes:
    """One sheet of values, in which no text is a formula or a link."""
    output = io.BytesIO()
    (_write_ods if dialect.kind == "ods" else _write_xlsx)(_values(rows), dialect.sheet or "Sheet1", output)
    return output.getvalue()


def _values(rows: Iterable[Iterable[Cell]]) -> Iterator[list[Any]]:
    def value(cell: Cell) -> Any:
        if isinstance(cell, float):
            return None if math.isnan(cell) else round(cell, 4)
        return cell.value if isinstance(cell, _Typed) else None if cell == "" else cell

    for row in rows:
        checkpoint()
        yield list(map(value, row))


def _write_xlsx(rows: Iterable[list[Any]], title: str, output: io.BytesIO) -> None:
    import xlsxwriter

    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        # OpenDocument allows longer names, and more characters in them.
        sheet = book.add_worksheet(re.sub(r"[][:*?/\\]", "", title)[:31].strip("'") or None)
        formats = {kind: book.add_format({"num_format": code}) for kind, code in _FORMATS.items()}
        for line, values in enumerate(rows):
            for column, value in enumerate(values):
                write = sheet.write_string if isinstance(value, str) else sheet.write
                if write(line, column, value, formats.get(type(value))):
                    raise InputError(f"Row {line + 1:,} does not fit in an Excel sheet; ask for CSV instead.")
        sheet.autofit(300)


def _write_ods(rows: Iterable[list[Any]], title: str, output: io.BytesIO) -> None:
    import odswriter

    with odswriter.writer(output) as book:
        sheet = book.new_sheet(title)
        for values in rows:
            sheet.writerow(
                [_NOT_XML.sub(" ", value) if isinstance(value, str) else value for value in values]
            )
