"""What a column holds, judged by its heading and its cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import median_high

from relatedness.errors import InputError
from relatedness.tables.layout import Row

NUMBERS, CODES, WORDS = range(3)  # Dates and prices count as numbers; grades and the like are codes.

_NOUN = (
    "(?:term|word|text|sentence|sent|phrase|name|entity|concept|item|tag|title|keyword|query|question|"
    "document|doc|string|topic|wort|begriff|mot|terme|palabra|término|parola|termine|palavra|termo|woord|слово)"
)
# Headings, as patterns for each of one or two columns of terms.
TERM = (f"{_NOUN}s?",)
SIDES = (f"a|{_NOUN}(?:a|1|one)|first{_NOUN}", f"b|{_NOUN}(?:b|2|two)|second{_NOUN}")
LOOSE_SIDES = (
    "left|source|first|from|x|(?:[wst]|col|column)[a1]",
    "right|target|second|to|y|(?:[wst]|col|column)[b2]",
)
ID = "id|pairid|rowid|row|index|idx|no|nr"
RATING = "score|rating|gold|human|humanmean|mean|similarity|sim|relatedness"
REMARK = "notes?|comments?|label|count"
STATISTIC = "sd|std|stdev|stddev|variance|count|n|votes|raters"

NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d+)?")
# A spoilt number in the first row must not turn that row into a header.
_SPOILT = re.compile(r"\W*(?:n\W?a|nan|null|none|inf|infinity)?\W*|#.*[!?]|.*\d[.,．]\d.*", re.IGNORECASE)
_SAMPLE = 200  # rows


def patterns_for(terms: int) -> Sequence[str]:
    return TERM if terms == 1 else SIDES


def is_headed(heading: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, re.sub(r"[\W_]+", "", heading[:100].casefold())))


def kind_of(cell: str) -> int:
    cell = cell[:100]
    if NUMBER.fullmatch(cell) or re.fullmatch(r"[-+−€$£#(\s]*\d[-+\d.,:/'%€$£)\s]*", cell):
        return NUMBERS
    return CODES if cell.isascii() and not re.search("[A-Za-z]{2}", cell) else WORDS


def kinds(rows: Sequence[Row]) -> dict[int, int]:
    """What most cells hold, for each column that is not empty."""
    found = defaultdict(list)
    for row in rows[:: 1 + len(rows) // _SAMPLE]:
        for column, cell in enumerate(row.cells):
            if cell:
                found[column].append(kind_of(cell))
    return {column: median_high(found[column]) for column in sorted(found)}


def holding(least: int, header: Row | None, held: dict[int, int]) -> list[int]:
    """The columns of at least this kind, less those whose headings say that they are not terms."""
    aside = f"{ID}|{RATING}|{REMARK}"
    return [
        at
        for at, kind in held.items()
        if kind >= least and not (header and is_headed(header.cell(at), aside))
    ]


def named(patterns: Sequence[str], header: Row, held: dict[int, int]) -> list[int]:
    """The columns with such headings, unless they hold no words and others do: T1 and T2 may be quarters."""
    found = [at for pattern in patterns for at, cell in enumerate(header.cells) if is_headed(cell, pattern)]
    if not all(any(is_headed(header.cells[at], pattern) for at in found) for pattern in patterns):
        return []
    wordy = set(holding(WORDS, header, held))
    return found if wordy <= set(found) or all(held.get(at, WORDS) == WORDS for at in found) else []


def has_headings(row: Row, below: Sequence[Row], terms: int) -> bool:
    """Whether a row has usual headings, or else a word above numbers and no number of its own."""
    held, wide = kinds(below), row.extent > terms
    if named(patterns_for(terms), row, held) or is_headed(row.cell(0), ID if wide else "id"):
        return True
    if any(kind_of(cell) == NUMBERS for cell in row.cells):
        return False
    if terms > 1 and (named(LOOSE_SIDES, row, held) or (wide and named(TERM, row, held))):
        return True
    if any(is_headed(cell, f"{RATING}|{REMARK}") for cell in row.cells[terms:]):
        return True
    # Where every column could be terms, a year or two below a word is no sign.
    numbers = [at for at, kind in held.items() if kind == NUMBERS and (wide or len(below) > 2)]
    return row.extent > 1 and any(not _SPOILT.fullmatch(row.cell(at)[:40]) for at in numbers)


def chosen(wanted: Sequence[str], header: Sequence[str], width: int, name: str) -> list[int]:
    """The positions of columns given by name or by number. Numbers alone count columns, if they can."""
    numbers = {str(at + 1): at for at in range(width)}
    positions = []
    for column in wanted:
        found = [at for at, cell in enumerate(header) if cell.casefold() == column.casefold()]
        if column in numbers and (not found or set(wanted) <= numbers.keys()):
            found = [numbers[column]]
        if len(found) != 1:
            names = f"one of {', '.join(map(repr, header[:20]))} or " if header and not found else ""
            problem = f"{len(found)} columns" if found else "no column"
            raise InputError(f"{name} has {problem} {column!r}; give {names}a number from 1 to {width}.")
        positions += found
    if len(set(positions)) < len(positions):
        raise InputError("--columns names one column twice; give different ones.")
    return positions
