"""Excel and OpenDocument workbooks, in and out."""

import io
import math
import pickle
import re
import subprocess
import sys
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from relatedness.cost import STEP, checkpoint
from relatedness.errors import InputError
from relatedness.tables.layout import Cell, Dialect, Layout, Row, Sheet

CONTAINERS = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")  # ZIP; that of .xls and encrypted workbooks
_UNPACK = Path(__file__).with_name("unpack.py")
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss", timedelta: "[h]:mm:ss"}


class SheetError(InputError):
    def __init__(self, message: str, sheets: list[str]) -> None:
        super().__init__(message)
        self.sheets = sheets


class _Typed(str):
    """The text of a number, date or truth value, which goes back into a workbook as what it was."""

    __slots__ = ("value",)
    value: Any


def read(data: bytes, name: str, layout: Layout, terms: int) -> Sheet:
    checkpoint(16 * STEP)  # The size of the file says little about the work.
    program, seconds = [sys.executable, "-P", str(_UNPACK)], 20 + len(data) / 1e6
    try:
        unpacked = subprocess.run(program, input=data, capture_output=True, check=True, timeout=seconds)
    except subprocess.SubprocessError:
        remedy = "delete any stray cells far from the table, or save it as CSV"
        raise InputError(f"{name} has a sheet that is damaged or too large; {remedy}.") from None
    if not (sheets := pickle.loads(unpacked.stdout)):
        kind = "a ZIP archive, a document, or a workbook that is damaged or has a password"
        raise InputError(f"{name} is {kind}; give CSV, .xlsx or .ods.")
    filled = [title for title, rows in sheets.items() if rows and len(rows[0]) >= terms] or [*sheets][:1]
    found = [title for title in filled if title.casefold() == (layout.sheet or title).casefold()]
    if len(found) != 1:
        problem = "several sheets" if found else f"no sheet {layout.sheet!r} with a table"
        raise SheetError(f"{name} has {problem}; give --sheet with one of {repr(filled[:20])[1:-1]}.", filled)
    rows = [Row(line, list(map(_text, values))) for line, values in enumerate(sheets[found[0]], 1)]
    return Sheet(name, rows[layout.skip :], Dialect("ods" if _ODS in data[:200] else "xlsx", sheet=found[0]))


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    checkpoint()
    cell = _Typed(f"{value:.15g}" if isinstance(value, float) else value)
    cell.value = value
    return cell


def written(rows: Iterable[Iterable[Cell]], dialect: Dialect) -> bytes:
    """One sheet of values, in which no text is a formula or a link."""
    output, write = io.BytesIO(), _write_ods if dialect.kind == "ods" else _write_xlsx
    write(map(_values, rows), dialect.sheet or "Sheet1", output)
    return output.getvalue()


def _values(row: Iterable[Cell]) -> list[Any]:
    checkpoint()
    cells = (None if cell == "" or (isinstance(cell, float) and math.isnan(cell)) else cell for cell in row)
    return [round(cell, 4) if isinstance(cell, float) else getattr(cell, "value", cell) for cell in cells]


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
        sheet.writerows([_NOT_XML.sub(" ", v) if isinstance(v, str) else v for v in row] for row in rows)
