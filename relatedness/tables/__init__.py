"""The one reader of users' files, and the tables that go back to them. docs/tables.md has the rules."""

from relatedness.tables.delimited import csv_lines
from relatedness.tables.gold import Gold, read_gold
from relatedness.tables.labels import with_labels
from relatedness.tables.layout import Cell, Dialect, Layout
from relatedness.tables.table import Table, file_bytes, matrix_rows, read_table, read_terms

__all__ = [
    "Cell",
    "Dialect",
    "Gold",
    "Layout",
    "Table",
    "csv_lines",
    "file_bytes",
    "matrix_rows",
    "read_gold",
    "read_table",
    "read_terms",
    "with_labels",
]
