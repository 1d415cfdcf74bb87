"""The one reader of users' files, and the tables that go back to them. docs/tables.md has the rules.

A reader raises `InputError` where a file has two readings. What it had to assume, such as that a line is a
title, goes to its `note` function as a sentence to show.
"""

from relatedness.tables.gold import Gold, read_gold
from relatedness.tables.labels import with_labels
from relatedness.tables.layout import Cell, Dialect, Layout
from relatedness.tables.table import Table, read_table, read_terms
from relatedness.tables.writing import csv_lines, file_bytes, matrix_rows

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
