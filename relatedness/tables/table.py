"""A table with one or two columns of terms."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count
from statistics import mode

from relatedness.errors import InputError
from relatedness.tables import columns, delimited, workbooks
from relatedness.tables.layout import CSV, UNSTATED, Cell, Dialect, Layout, Note, Row, Sheet, fault, unheard


@dataclass(frozen=True)
class Table:
    name: str
    header: Row | None
    rows: list[Row]
    width: int
    chosen: list[int]  # the columns of the terms
    dialect: Dialect

    def column(self, at: int) -> list[str]:
        return [str(row.cell(at)) for row in self.rows]

    @property
    def terms(self) -> list[str]:
        """One for each row; empty where the row has none."""
        return self.column(self.chosen[0])

    @property
    def given_terms(self) -> list[str]:
        return list(filter(None, self.terms))

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(zip(self.terms, self.column(self.chosen[1]), strict=True))

    @property
    def headings(self) -> list[str]:
        """The header, or else one that this reader would know again."""
        if self.header:
            return [self.header.cell(at) for at in range(self.width)]
        names = dict(zip(self.chosen, ["term"] if len(self.chosen) == 1 else "ab", strict=True))
        return [names.get(at, f"extra_{at + 1}") for at in range(self.width)]

    def with_columns(self, added: Mapping[str, Iterable[Cell]]) -> Iterator[list[Cell]]:
        """The rows to write, headings first. A new heading that is taken gets a number."""
        headings = self.headings
        for name in added:
            taken = {heading.casefold() for heading in headings}
            names = chain([name], (f"{name}_{number}" for number in count(2)))
            headings.append(next(one for one in names if one.casefold() not in taken))
        yield [*headings]
        for row, *cells in zip(self.rows, *added.values(), strict=True):
            yield [*map(row.cell, range(self.width)), *cells]


def read_table(
    data: bytes | str,
    name: str,
    layout: Layout = UNSTATED,
    note: Note = unheard,
    *,
    terms: int,
    blanks: bool = False,
) -> Table:
    """A table with 1 or 2 `terms` in a row. With `blanks`, the blank rows among the others are kept."""
    return table_of(read_sheet(data, name, layout, terms), layout, note, terms=terms, blanks=blanks)


def read_terms(data: bytes | str, name: str, layout: Layout = UNSTATED, note: Note = unheard) -> list[str]:
    return read_table(data, name, layout, note, terms=1).given_terms


def read_sheet(data: bytes | str, name: str, layout: Layout, terms: int) -> Sheet:
    if isinstance(data, bytes) and data.startswith(workbooks.CONTAINERS):
        return workbooks.read(data, name, layout, terms)
    text = data if isinstance(data, str) else delimited.decoded(data, name, layout.encoding)
    return delimited.read(text, name, layout, terms)


def table_of(sheet: Sheet, layout: Layout, note: Note, *, terms: int, blanks: bool = False) -> Table:
    name, filled = sheet.name, [at for at, row in enumerate(sheet.rows) if any(row.cells)]
    if len(layout.columns) not in (0, terms):
        raise InputError("--columns takes two columns." if terms > 1 else "--column takes one column.")
    if not filled:
        raise InputError(f"{name} is empty; give {'two terms' if terms > 1 else 'one term or text'} a line.")
    rows = sheet.rows[filled[0] : filled[-1] + 1]
    if all(len(row.cells) < terms for row in rows):
        remedy = "put a comma, tab or semicolon between two terms, or give --delimiter"
        raise fault(name, rows[0].line, f"there is only one column; {remedy}")
    if not sheet.plain:
        title = columns.title_length(rows, name, layout, terms)
        for row in (row for row in rows[:title] if row.filled):
            note(f"{_quoted(name, row)} is above the table and was left out.")
        rows = rows[title:]
    elif len(rows) == 1 and listed_in(rows[0].cells[0]):
        note(f"{name} is one line, and so one term; if it lists several, put each on a line of its own.")
    headed = layout.header if sheet.plain else _has_header(rows, name, layout, terms, note)
    header, rows = (rows[0], rows[1:]) if headed else (None, rows)
    body = [row for row in rows if any(row.cells)]
    if header and not body:
        problem = f"there is a header but no {'pair' if terms > 1 else 'term'}; add rows, or give --no-header"
        raise fault(name, header.line, problem)
    stated_width = len(header.cells) if header else max(terms, mode(len(row.cells) for row in body))
    _check_lengths(body, name, terms if header else stated_width, stated_width)
    width = max(terms, *(row.filled[-1] + 1 for row in [header or body[0], *body]))
    if layout.columns:
        chosen = columns.chosen(layout.columns, header.cells[:width] if header else [], width, name)
    else:
        chosen = _term_columns(header or Row(body[0].line, []), body, width, name, terms, note)
    _check_lengths(body, name, max(chosen) + 1, stated_width)
    if not any(row.cell(at) for row in body for at in chosen):
        raise fault(name, body[0].line, "the terms are missing; fill them in, or choose other columns")
    return Table(name, header, rows if blanks else body, width, chosen, sheet.dialect)


def listed_in(line: str) -> list[str]:
    """The terms of a line that looks like a list of them."""
    parts = [part.strip() for part in re.split("[,;\t]", line) if part.strip()]
    return parts if len(parts) > 1 and len(line.split()) <= 3 * len(parts) else []


def _quoted(name: str, row: Row) -> str:
    return f"{name}, line {row.line}: {', '.join(filter(None, row.cells))[:60]!r}"


def _has_header(rows: list[Row], name: str, layout: Layout, terms: int, note: Note) -> bool:
    if layout.header is not None:
        return layout.header
    shown, thing = _quoted(name, rows[0]), "a pair" if terms > 1 else "a term"
    asked, numbered = not all(map(str.isdecimal, layout.columns)), columns.has_number(rows[0])
    # A header may have years or raters' numbers, but so may a row with A and B, or with "name".
    sure = asked or (terms > 1 and not (numbered and "a" in map(str.casefold, rows[0].cells)))
    if sure and columns.names_terms(rows, layout, terms):
        return True
    if len(rows) == 1 or not columns.looks_like_header(rows, layout, terms):
        note(f"{shown} was read as {thing}; give --header if it names the columns.")
        return False
    if numbered:
        raise InputError(f"{shown} could be the header or {thing}; give --header or --no-header.")
    note(f"{shown} was read as the header; give --no-header if it is {thing}.")
    return True


def _check_lengths(body: list[Row], name: str, least: int, width: int) -> None:
    """A row that is too long or too short may have shifted."""
    for row in body:
        if (short := len(row.cells) < least) or any(row.cells[width:]):
            found = "is 1 cell" if len(row.cells) == 1 else f"are {len(row.cells)} cells"
            remedy = "complete the row" if short else "put quotes around a cell that holds the delimiter"
            title = f", or give --skip {row.line - (not short)} if there is a title" if row is body[0] else ""
            raise fault(name, row.line, f"there {found} where the table has {width}; {remedy}{title}")


def _term_columns(header: Row, body: list[Row], width: int, name: str, terms: int, note: Note) -> list[int]:
    """Those headed as terms, or else the only ones that could be."""
    held = columns.kinds(body)
    labels = {at: repr(header.cell(at)[:40]) if header.cell(at) else f"column {at + 1}" for at in held}
    texts, words = (columns.holding(kind, header, held) for kind in (columns.CODES, columns.WORDS))
    if len(named := columns.named(columns.TERMS[terms], header, held)) == terms:
        return named
    if width == terms and (terms == 1 or not header.cells or len(texts) != 1):
        return list(range(terms))
    loose = columns.named(columns.LOOSE, header, held)
    for chosen in (loose if sorted(loose) == words[:2] else [], texts, words):
        if len(chosen) == terms:
            note(f"{name}: the terms were taken from {' and '.join(labels[at] for at in chosen)}.")
            return chosen
    among = ", ".join(labels[at] for at in [*(texts if len(texts) > terms else held)][:10])
    remedy = "give --columns" if terms > 1 else "give --column, or put each term on a line of its own"
    raise fault(name, header.line, f"it is unclear where the terms are ({among}); {remedy}")


def file_bytes(rows: Iterable[Iterable[Cell]], dialect: Dialect = CSV) -> bytes:
    """A file for a spreadsheet. Without a byte-order mark, Excel misreads UTF-8."""
    if dialect.kind != "csv":
        return workbooks.written(rows, dialect)
    return "".join(delimited.csv_lines(rows, dialect.for_spreadsheet())).encode("utf-8-sig")


def matrix_rows(rows: list[str], others: list[str], scores: Iterable[Iterable[Cell]]) -> Iterator[list[Cell]]:
    yield ["", *others]
    yield from ([term, *row] for term, row in zip(rows, scores, strict=True))
