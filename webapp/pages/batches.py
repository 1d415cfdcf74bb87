"""Many at once: a table of pairs, or a heat map of terms."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from relatedness.model import Model
from relatedness.tables import Cell, Dialect, Table, csv_lines, matrix_rows
from webapp.api import answers, questions, schemas
from webapp.live import examples
from webapp.pages import forms
from webapp.pages.clustering import clustered
from webapp.pages.table_page import TablePage
from webapp.pages.uploads import Input

SHOWN_ROWS = 2000
SHOWN_COLUMNS = 8
DRAWN_TERMS = 150
_CLOSEST = 25


class Row(NamedTuple):
    a: str
    b: str
    score: float | None
    extras: tuple[str, ...] = ()


class HeatMap(NamedTuple):
    rows: list[str]
    columns: list[str]
    scores: list[list[float | None]]
    top: float  # the score that gets the deepest colour


@dataclass
class ScoredPairs:
    table: Table
    answer: schemas.PairScores

    @property
    def dialect(self) -> Dialect:
        return self.table.dialect

    def download(self) -> Iterator[list[Cell]]:
        return self.table.with_columns({"relatedness": self.answer.scores})

    @property
    def unscored(self) -> int:
        return sum(_known(score) is None for score in self.answer.scores)

    @property
    def headings(self) -> list[str]:
        if self.table.header:
            return [self.table.header.cell(column) for column in self._columns]
        return ["First", "Second", *(f"Column {column + 1}" for column in self._columns[2:])]

    @property
    def rows(self) -> list[Row]:
        a, b, *extras = self._columns
        return [
            Row(row.cell(a), row.cell(b), _known(score), tuple(map(row.cell, extras)))
            for row, score in zip(self.table.rows[:SHOWN_ROWS], self.answer.scores, strict=False)
        ]

    @property
    def _columns(self) -> list[int]:
        return list(dict.fromkeys([*self.table.chosen, *range(self.table.width)]))[:SHOWN_COLUMNS]


@dataclass
class ScoredTerms:
    answer: schemas.Matrix
    square: bool
    dialect: Dialect

    def __post_init__(self) -> None:
        self._scores: NDArray[np.float64] = np.array(self.answer.scores, dtype=np.float64)

    def download(self) -> Iterator[list[Cell]]:
        return matrix_rows(self.answer.rows, self.answer.columns, self.answer.scores)

    @property
    def unscored(self) -> list[str]:
        blank = np.isnan(self._scores)
        terms = [*self.answer.rows, *self.answer.columns]
        flags = np.hstack([blank.all(axis=1), blank.all(axis=0)])
        return list(dict.fromkeys(term for term, flag in zip(terms, flags, strict=True) if flag))

    def heat_map(self) -> HeatMap | None:
        if max(self._scores.shape) > DRAWN_TERMS:
            return None
        down = clustered(self._scores)
        across = down if self.square else clustered(self._scores.T)
        # A term against itself would leave every other cell pale, with methods that score low.
        top = self._scores[self._scores < 1 - 1e-6].max(initial=0)
        return HeatMap(
            [self.answer.rows[row] for row in down],
            [self.answer.columns[column] for column in across],
            [[_known(self.answer.scores[row][column]) for column in across] for row in down],
            max(math.ceil(top * 10) / 10, 0.1),
        )

    def closest(self) -> tuple[list[Row], int]:
        """The best pairs, and how many pairs have a score."""
        wanted = ~np.isnan(self._scores)
        rows, columns = np.nonzero(np.triu(wanted, 1) if self.square else wanted)
        scores = self._scores[rows, columns]
        return [
            Row(self.answer.rows[rows[at]], self.answer.columns[columns[at]], float(scores[at]))
            for at in np.argsort(-scores, kind="stable")[:_CLOSEST]
        ], len(scores)


def score_pairs(model: Model, fields: forms.Fields, tables: dict[str, Table]) -> ScoredPairs:
    table = tables["pairs"]
    asked = questions.from_fields(schemas.PairsQuestion, {"pairs": table.pairs, **forms.scoring(fields)})
    return ScoredPairs(table, answers.pairs(model, asked))


def score_terms(model: Model, fields: forms.Fields, tables: dict[str, Table]) -> ScoredTerms:
    lists = {name: table.given_terms for name, table in tables.items()}
    asked = questions.from_fields(schemas.MatrixQuestion, {**lists, **forms.scoring(fields)})
    dialect = tables["rows"].dialect.for_spreadsheet().for_new_table()
    return ScoredTerms(answers.matrix(model, asked), "columns" not in lists, dialect)


def example_pairs(model: Model) -> forms.Fields:
    """The wiki's examples, and as many mismatches for contrast."""
    pairs = examples(model)
    crossed = [(a, other) for (a, _), (_, other) in pairwise(pairs)]
    return {"pairs": "".join(csv_lines([("a", "b"), *pairs, *crossed]))} if pairs else {}


def example_terms(model: Model) -> forms.Fields:
    terms = sorted({term for pair in examples(model) for term in pair})
    return {"rows": "\n".join(terms)} if terms else {}


PAIRS = TablePage("pairs", [Input("pairs", terms=2)], score_pairs, example_pairs)
MATRIX = TablePage("matrix", [Input("rows"), Input("columns", optional=True)], score_terms, example_terms)


def _known(score: float | None) -> float | None:
    return None if score is None or math.isnan(score) else score
