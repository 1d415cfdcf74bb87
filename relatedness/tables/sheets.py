"""A file as rows of cells, before any is known to be a title or a header."""

import re
from collections import Counter
from typing import NamedTuple

from relatedness.tables import columns, delimited, workbooks
from relatedness.tables.layout import NO_DELIMITER, Dialect, Layout, Row, fault

_DECIMAL = re.compile(r"[-+€$£ ]*\d[\d.,'\s]*([.,])\d+(?:[eE][-+]?\d+)?[\s%€$£]*")
THOUSANDS = re.compile(r"[-+€$£ ]*[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*[\s€$£]*")


class Sheet(NamedTuple):
    name: str  # what messages call the file
    rows: list[Row]  # blank ones too
    dialect: Dialect
    plain: bool = False  # whether it is a text of whole lines


def read_sheet(data: bytes | str, name: str, layout: Layout, terms: int) -> Sheet:
    """`terms` is how many a row should have. With one, a text need not be divided at all."""
    if isinstance(data, bytes) and workbooks.is_workbook(data):
        rows, dialect = workbooks.read(data, name, layout.sheet)
        return Sheet(name, rows[layout.skip :], dialect)
    text = data if isinstance(data, str) else delimited.decoded(data, name, layout.encoding)
    text, stated = delimited.cleaned(text, name, layout)
    tabular = terms > 1 or bool(layout.columns) or name.lower().endswith((".csv", ".tsv"))
    delimiter = stated or _delimiter(text, name, terms, tabular)
    plain = delimiter == NO_DELIMITER and not tabular
    quotes = layout.quotes
    if quotes is None:
        tabs = delimiter == NO_DELIMITER and name.lower().endswith(".tsv")
        quotes = not plain and delimited.uses_quotes(text, "\t" if tabs else delimiter)
    rows = delimited.split(text, name, delimiter, quotes)
    if delimiter == NO_DELIMITER:
        return Sheet(name, rows, Dialect(), plain)
    return Sheet(name, rows, Dialect("csv", delimiter, quotes, _decimal_mark(rows, delimiter)))


def _delimiter(text: str, name: str, terms: int, tabular: bool) -> str:
    lines = delimited.unquoted_lines(text)
    top = {mark: Row(1, lines[0][:10_000].split(mark)) for mark in "\t;," if lines and mark in lines[0]}
    headed = [mark for mark, row in top.items() if columns.named(columns.patterns_for(terms), row, {})]
    mark, *rivals = headed[:1] or delimited.likely_delimiters(lines)
    divided = [line for line in lines if mark in line]
    first = next((number for number, line in enumerate(text.split("\n"), 1) if mark in line), 1)
    if terms == 1 and 2 * len(divided) <= len(lines):
        return NO_DELIMITER
    if terms == 1 and mark != "\t" and not _opens_with_header(text, mark):
        # People put a space after a comma, and programs do not.
        tight = 2 * sum(bool(re.search(f"{mark}(?! )", line)) for line in divided) > len(lines)
        if tight and not tabular and len(lines) > 1:
            problem = "each line could be one term or several columns; give --column, or --delimiter none"
            raise fault(name, first, problem)
        if not tabular or not (tight or len(divided) == len(lines)):
            return NO_DELIMITER
    if rivals:
        problem = "commas or semicolons could divide the columns; add a header row, or give --delimiter"
        raise fault(name, first, problem)
    return mark


def _opens_with_header(text: str, mark: str) -> bool:
    lines = [line for line in text[:20_000].split("\n")[:50] if mark in line]
    rows = [Row(0, [cell.strip(' "') for cell in line.split(mark)]) for line in lines]
    return len(rows) > 1 and columns.has_headings(rows[0], rows[1:], 1)


def _decimal_mark(rows: list[Row], delimiter: str) -> str | None:
    """1,250 shows nothing, but between semicolons."""
    marks = Counter(
        number[1]
        for row in rows
        for cell in row.cells
        if len(cell) < 30 and (number := _DECIMAL.fullmatch(cell)) and cell.count(number[1]) == 1
        if not THOUSANDS.fullmatch(cell) or (delimiter, number[1]) == (";", ",")
    )
    return max(".,", key=marks.__getitem__) if marks else None
