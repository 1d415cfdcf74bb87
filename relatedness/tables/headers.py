"""Telling a table's title and header from its rows."""

from relatedness.cost import checkpoint
from relatedness.tables import columns
from relatedness.tables.layout import Layout, Note, Row, excerpt, fault

_TITLE_LINES = 20
_DOUBTFUL_LINES = 4  # Further down, a row that reads like a header is just a row.


def without_title(rows: list[Row], name: str, layout: Layout, terms: int, note: Note) -> list[Row]:
    """`rows` has the blank ones too, and begins with one that is not."""
    start = _start(rows, name, layout, terms)
    for row in rows[:start]:
        if title := " ".join(filter(None, row.cells)):
            note(f"{name}, line {row.line}: {excerpt(title)} is above the table and was left out.")
    return rows[start:]


def _start(rows: list[Row], name: str, layout: Layout, terms: int) -> int:
    """A title is narrower than the header below it, or is lone cells and a blank line."""
    top = [at for at, row in enumerate(rows[:_TITLE_LINES]) if row.filled]
    widest = max(rows[at].filled for at in top)
    if rows[0].filled >= min(2, widest) and _names_terms(rows, layout, terms):
        return 0
    for count, at in enumerate(top[1:] if layout.header is not False else [], 1):
        checkpoint()
        row, above, apart = rows[at], [rows[other] for other in top[:count]], not rows[at - 1].filled
        narrower = all(
            one.filled < row.filled and (apart or one.filled == 1 or len(one.cells) < len(row.cells))
            for one in above
        )
        if narrower and (_names_terms(rows[at:], layout, terms) or _is_plain_header(rows[at:], terms)):
            return at
        if count > _DOUBTFUL_LINES or layout.header or not _names_terms(rows[at:], layout, terms):
            continue
        if widest == 1 and (apart or all(one.cells[0].startswith("# ") for one in above)):
            return at
        if widest > 1 and not _has_number(row):
            remedy = f"give --skip {row.line - 1} to leave them out, or --header or --no-header to keep them"
            raise fault(name, row.line, f"this looks like a header, but there are rows above it; {remedy}")
    first_wide = next((at for at in top if rows[at].filled > 1), 0)
    return first_wide if first_wide and not rows[first_wide - 1].filled else 0


def has_header(rows: list[Row], name: str, layout: Layout, terms: int, note: Note) -> bool:
    if layout.header is not None:
        return layout.header
    first, thing = rows[0], "a pair" if terms > 1 else "a term"
    shown = f"{name}, line {first.line}: {excerpt(', '.join(first.cells))}"
    if _is_asked_for(first, layout):
        return True
    # A header may have years or raters' numbers, but a row may have A and B, or "name".
    doubtful = _has_number(first) and {"a", "b"} & {cell.casefold() for cell in first.cells}
    if terms > 1 and not doubtful and _names_terms(rows, layout, terms):
        return True
    if len(rows) == 1 or not columns.has_headings(first, rows[1:], terms):
        note(f"{shown} was read as {thing}; give --header if it names the columns.")
        return False
    if _has_number(first):
        raise fault(name, first.line, f"this could be the header or {thing}; give --header or --no-header")
    note(f"{shown} was read as the header; give --no-header if it is {thing}.")
    return True


def _is_asked_for(row: Row, layout: Layout) -> bool:
    names = {column.casefold() for column in layout.columns if not column.isdecimal()}
    return bool(names) and names <= {cell.casefold() for cell in row.cells}


def _names_terms(rows: list[Row], layout: Layout, terms: int) -> bool:
    patterns = columns.patterns_for(terms)
    return _is_asked_for(rows[0], layout) or bool(columns.named(patterns, rows[0], columns.kinds(rows[1:])))


def _is_plain_header(rows: list[Row], terms: int) -> bool:
    return not _has_number(rows[0]) and columns.has_headings(rows[0], rows[1:], terms)


def _has_number(row: Row) -> bool:
    return any(columns.kind_of(cell) == columns.NUMBERS for cell in row.cells)
