"""A table with one or two columns of terms."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count

from relatedness.errors import InputError
from relatedness.tables import columns, headers
from relatedness.tables.layout import UNSTATED, Cell, Dialect, Layout, Note, Row, fault, unheard
from relatedness.tables.sheets import Sheet, read_sheet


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


def table_of(sheet: Sheet, layout: Layout, note: Note, *, terms: int, blanks: bool = False) -> Table:
    name, filled = sheet.name, [at for at, row in enumerate(sheet.rows) if any(row.cells)]
    if len(layout.columns) not in (0, terms):
        raise InputError(
            "--columns takes two columns, as in 2,3." if terms > 1 else "--column takes one column."
        )
    if not filled:
        wanted = "two terms a line, as in tiger,cat" if terms > 1 else "one term or text a line"
        raise InputError(f"{name} is empty; give {wanted}.")
    rows = sheet.rows[filled[0] : filled[-1] + 1]
    if all(len(row.cells) < terms for row in rows):
        remedy = "put a comma, tab or semicolon between two terms, or give --delimiter"
        raise fault(name, rows[0].line, f"there is only one column; {remedy}")
    if not sheet.plain:
        rows = headers.without_title(rows, name, layout, terms, note)
    headed = layout.header if sheet.plain else headers.has_header(rows, name, layout, terms, note)
    header, rows = (rows[0], rows[1:]) if headed else (None, rows)
    body = [row for row in rows if any(row.cells)]
    if header and not body:
        problem = f"there is a header but no {'pair' if terms > 1 else 'term'}; add rows, or give --no-header"
        raise fault(name, header.line, problem)
    width = max(terms, *(row.extent for row in [*body, header or body[0]]))
    is_text = sheet.dialect.kind == "csv"
    if is_text:
        _check_widths(header, body, name, terms)
    if layout.columns:
        chosen = columns.chosen(layout.columns, header.cells[:width] if header else [], width, name)
    else:
        chosen = _term_columns(header, body, width, name, terms, note)
    if not any(row.cell(at) for row in body for at in chosen):
        raise fault(name, body[0].line, "the terms are missing; fill them in, or choose other columns")
    if is_text and header:
        _check_widths(header, body, name, max(chosen) + 1)
    if sheet.plain and len(body) == 1 and listed_in(body[0].cells[0]):
        note(f"{name} is one line, and so one term; if it lists several, put each on a line of its own.")
    return Table(name, header, rows if blanks else body, width, chosen, sheet.dialect)


def listed_in(line: str) -> list[str]:
    """The terms of a line that looks like a list of them."""
    parts = [part.strip() for part in re.split("[,;]", line) if part.strip()]
    return parts if len(parts) > 1 and len(line.split()) <= 3 * len(parts) and "\n" not in line else []


def _check_widths(header: Row | None, body: list[Row], name: str, least: int) -> None:
    """A row that is too long or too short may have shifted."""
    width = (
        len(header.cells)
        if header
        else max(least, Counter(len(row.cells) for row in body).most_common(1)[0][0])
    )
    for row in body:
        if len(row.cells) > width and row.extent > width:
            cells = row.extent
            remedy = "put quotes around a text or number that holds the delimiter, or head every column"
        elif len(row.cells) < (least if header else width):
            cells, remedy = len(row.cells), "complete the row or remove it"
        else:
            continue
        if row is body[0]:
            remedy += f", or give --skip {(header or row).line} if line {(header or row).line} is a title"
        found = "is 1 cell" if cells == 1 else f"are {cells} cells"
        raise fault(name, row.line, f"there {found} where the table has {width}; {remedy}")


def _term_columns(
    header: Row | None, body: list[Row], width: int, name: str, terms: int, note: Note
) -> list[int]:
    """Those headed as terms, or else the only ones that could be."""
    held = columns.kinds(body)
    named = columns.named(columns.patterns_for(terms), header, held) if header else []
    if len(named) == terms:
        return named
    texts, words = (columns.holding(kind, header, held) for kind in (columns.CODES, columns.WORDS))
    if width == terms and (terms == 1 or not header or len(texts) != 1):
        return list(range(terms))
    loose = columns.named(columns.LOOSE_SIDES, header, held) if header and terms > 1 else []
    chosen = next(
        (one for one in (loose * (sorted(loose) == words[:2]), texts, words) if len(one) == terms), None
    )
    labels = {at: (header and header.cell(at)[:40]) or str(at + 1) for at in held}
    if not chosen:
        among = ", ".join(labels[at] for at in (texts if len(texts) > terms else list(held))[:10])
        which, option = ("two columns hold", "--columns") if terms > 1 else ("column holds", "--column")
        remedy = f"head {'them a and b' if terms > 1 else 'it term'}, or give {option}"
        if terms == len(body) == 1 and not header:
            remedy = f"put each term on a line of its own, or give {option}"
        raise fault(
            name, (header or body[0]).line, f"it is unclear which {which} the terms ({among}); {remedy}"
        )
    if width > terms:
        shown = " and ".join(labels[at] for at in chosen)
        note(f"{name}: the terms are in {f'columns {shown}' if terms > 1 else f'column {shown}'}.")
    return chosen
