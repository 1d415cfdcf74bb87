"""Pairs with the ratings that people gave them."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from relatedness.errors import InputError
from relatedness.tables import columns
from relatedness.tables.delimited import THOUSANDS
from relatedness.tables.layout import UNSTATED, Layout, Note, fault, unheard
from relatedness.tables.table import Table, read_table

_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?")
_NO_RATING = f"{columns.ID}|sd|std|stdev|stddev|variance|count|n|votes|raters"


@dataclass(frozen=True)
class Gold:
    name: str
    pairs: list[tuple[str, str]]
    ratings: list[float]  # on the file's own scale
    column: str = "score"  # the heading of the ratings, or else their column's number
    extra: dict[str, list[float]] = field(default_factory=dict)  # NaN where a cell is empty


def read_gold(
    data: bytes | str, name: str, layout: Layout = UNSTATED, note: Note = unheard, extra: Sequence[str] = ()
) -> Gold:
    """`extra` names or numbers further columns of numbers to read, which are then not the ratings."""
    if len(layout.columns) not in (0, 3):
        raise InputError("--columns takes the two terms and the rating, as in --columns 1,2,4.")
    table = read_table(data, name, layout._replace(columns=layout.columns[:2]), note, terms=2)
    header = table.headings if table.header else []
    others = {one: columns.chosen([one], header, table.width, name)[0] for one in extra}
    if layout.columns:
        column = columns.chosen(layout.columns, header, table.width, name)[2]
    else:
        column = _rating_column(table, {*table.chosen, *others.values()})
    for row, pair in zip(table.rows, table.pairs, strict=True):
        if not (all(pair) and row.cell(column)):
            missing = "the rating" if all(pair) else "a term"
            raise fault(name, row.line, f"{missing} is missing; complete the row or remove it")
    numbers = {one: _numbers(table, at, "score") for one, at in others.items()}
    return Gold(name, table.pairs, _numbers(table, column, "rating"), _label(table, column), numbers)


def _numbers(table: Table, column: int, noun: str) -> list[float]:
    cells = table.column(column)
    for row, cell in zip(table.rows, cells, strict=True):
        if cell and not (_NUMBER.fullmatch(cell) and math.isfinite(float(cell.replace(",", ".")))):
            raise fault(table.name, row.line, f"the {noun} {cell[:40]!r} is not a number; mend it")
    # 1,250 beside 980 or 7.5 may be over a thousand. Beside 7,5, or only its like, it is a decimal.
    with_comma = [cell for cell in cells if "," in cell]
    if 0 < len(with_comma) < sum(map(bool, cells)) and all(map(THOUSANDS.fullmatch, with_comma)):
        cell, line = with_comma[0], table.rows[cells.index(with_comma[0])].line
        either = f"{cell.replace(',', '.')} or {cell.replace(',', '')}"
        raise fault(table.name, line, f"the {noun} {cell} is ambiguous; write {either}")
    return [float(cell.replace(",", ".") or "nan") for cell in cells]


def _rating_column(table: Table, taken: set[int]) -> int:
    held, name, line = columns.kinds(table.rows), table.name, table.rows[0].line
    candidates = [
        at
        for at, heading in enumerate(table.headings)
        if at not in taken and not columns.is_headed(heading, _NO_RATING)
        if columns.is_headed(heading, columns.RATING)
        or (held.get(at) == columns.NUMBERS and any(map(_NUMBER.fullmatch, table.column(at))))
    ]
    if not candidates:
        raise fault(name, line, "no column holds a rating; add a number to each row, as in tiger,cat,7.5")
    labels = [_label(table, at) for at in [*table.chosen, *candidates[:10]]]
    remedy = f"name the ratings, as in --columns {','.join(labels[:3])}"
    if len(candidates) > 1:
        raise fault(name, line, f"several columns could hold the rating ({', '.join(labels[2:])}); {remedy}")
    # WikiWalk's scores have four decimals, less any zeros that a spreadsheet has dropped.
    cells = " ".join(table.column(candidates[0]))
    are_scores = re.fullmatch(r"( |[01]([.,]\d{0,4})?\b)*", cells) and re.search(r"[.,]\d{4}", cells)
    if are_scores and re.fullmatch(r"relatedness(_\d+)?", labels[2]):
        raise fault(name, line, f"{labels[2]} looks like WikiWalk's own scores; add people's, or {remedy}")
    return candidates[0]


def _label(table: Table, column: int) -> str:
    return str((table.header and table.header.cell(column)) or column + 1)
