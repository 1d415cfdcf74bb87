"""A table of terms with the labels that `group` gave them."""

from collections.abc import Iterator, Sequence

from relatedness.results import Grouped
from relatedness.tables.layout import Cell
from relatedness.tables.table import Table


def with_labels(table: Table, grouped: Sequence[Grouped]) -> Iterator[list[Cell]]:
    """A row that has no term gets empty cells."""
    matches = [one.match if one.name else None for one in grouped]
    return table.with_columns({"label": [one.label for one in grouped], "match": matches})
