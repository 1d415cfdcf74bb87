"""Telling a table's title and header from its rows. Each function judges the first of its `rows`."""

import re

from relatedness.tables import columns
from relatedness.tables.columns import has_number
from relatedness.tables.layout import Layout, Row, fault

# A spoilt number in the first row must not turn that row into a header.
_SPOILT = re.compile(r"\W*(?:n\W?a|nan|null|none|inf|infinity)?\W*|#.*[!?]|.*\d[.,．]\d.*", re.IGNORECASE)


def names_terms(rows: list[Row], layout: Layout, terms: int) -> bool:
    """Whether it has the headings that the user asked for, or else the usual ones."""
    if asked := {column.casefold() for column in layout.columns if not column.isdecimal()}:
        return asked <= {cell.casefold() for cell in rows[0].cells}
    return bool(columns.named(columns.TERMS[terms], rows[0], columns.kinds(rows[1:])))


def looks_like_header(rows: list[Row], layout: Layout, terms: int) -> bool:
    first, held, wide = rows[0], columns.kinds(rows[1:]), len(rows[0].filled) > terms
    # Where every column could be terms, a year or two below a word is no sign.
    numeric = [at for at in held if held[at] == columns.NUMBERS and (wide or len(rows) > 3)]
    signs = [
        columns.is_headed(first.cell(0), columns.ID if wide else "id") if first.cell(0) else 0 in numeric,
        columns.named(columns.LOOSE, first, {}),
        wide and columns.named(columns.TERMS[1], first, held),
        any(columns.is_headed(cell, columns.ASIDE) for cell in first.cells[terms:]),
        len(first.filled) > 1 and any(not _SPOILT.fullmatch(first.cell(at)[:40]) for at in numeric),
    ]
    return names_terms(rows, layout, terms) or (any(signs) and not has_number(first))


def title_length(rows: list[Row], name: str, layout: Layout, terms: int) -> int:
    """A title is narrower than the header below it, or is lone cells and a blank line."""
    top = [at for at, row in enumerate(rows[:20]) if row.filled]
    wide = next((at for at in top if len(rows[at].filled) > 1), 0)
    if not wide and (layout.header is not None or names_terms(rows, layout, terms)):
        return 0
    for at in (at for at in top[1:-1] if layout.header is not False and not has_number(rows[at])):
        row, apart = rows[at], not rows[at - 1].filled
        if not looks_like_header(rows[at:], layout, terms):
            continue
        if all(_is_title(line, row, apart) for line in rows[:at]):
            return at
        rival = (at == 1 and not has_number(rows[0])) or (at < 5 and names_terms(rows[at:], layout, terms))
        if rival and len(row.filled) > 1 and not layout.header:
            remedy = f"give --skip {row.line - 1} to leave them out, or --header or --no-header to keep them"
            raise fault(name, row.line, f"this looks like a header, but there are rows above it; {remedy}")
    return wide if wide and not rows[wide - 1].filled else 0


def _is_title(line: Row, header: Row, apart: bool) -> bool:
    if len(line.filled) < len(header.filled):
        return apart or len(line.filled) <= 1 or len(line.cells) < len(header.cells)
    return len(line.filled) == 1 and header.line <= 5 and (apart or line.cells[0].startswith("# "))
