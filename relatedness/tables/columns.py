"""What headings and cells say: what each column holds, and which row is the header."""

import re
from collections import defaultdict
from collections.abc import Sequence
from statistics import median_high

from relatedness.cost import checkpoint
from relatedness.errors import InputError
from relatedness.tables.layout import Layout, Row, fault

NUMBERS, CODES, WORDS = range(3)  # Dates and prices count as numbers; grades and the like are codes.

_NOUN = (
    "(?:term|word|text|sentence|sent|phrase|name|entity|concept|item|tag|title|keyword|query|question|"
    "document|doc|string|topic|wort|begriff|mot|terme|palabra|término|parola|termine|palavra|termo|woord|слово)"
)
# The usual headings of one column of terms, and of two.
TERMS = {1: [f"{_NOUN}s?"], 2: [f"a|{_NOUN}(a|1|one)|first{_NOUN}", f"b|{_NOUN}(b|2|two)|second{_NOUN}"]}
LOOSE = ["left|source|first|from|x|([wst]|col|column)[a1]", "right|target|second|to|y|([wst]|col|column)[b2]"]
ID = "id|pairid|rowid|row|index|idx|no|nr"
RATING = "score|rating|gold|human|humanmean|mean|similarity|sim|relatedness"
ASIDE = f"{RATING}|notes?|comments?|remarks?|label|count"

_NUMBER = re.compile(r"[-+−€$£#(.,\s]*\d([-+\d.,:/'%€$£)\s]*|[\d.,]*[eE][-+]?\d+)")
# A spoilt number in the first row must not turn that row into a header.
_SPOILT = re.compile(r"\W*(?:n\W?a|nan|null|none|inf|infinity)?\W*|#.*[!?]|.*\d[.,．]\d.*", re.IGNORECASE)


def is_headed(heading: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, re.sub(r"[\W_]+", "", heading[:100].casefold())))


def kind_of(cell: str) -> int:
    if _NUMBER.fullmatch(cell[:100]):
        return NUMBERS
    return CODES if cell.isascii() and not re.search("[A-Za-z]{2}", cell) else WORDS


def has_number(row: Row) -> bool:
    return NUMBERS in map(kind_of, row.cells)


def kinds(rows: Sequence[Row]) -> dict[int, int]:
    """What most cells hold, for each column that is not empty."""
    checkpoint()
    found = defaultdict(list)
    for row in rows[:: 1 + len(rows) // 200]:  # an even sample
        for column in row.filled:
            found[column].append(kind_of(row.cells[column]))
    return {column: median_high(found[column]) for column in sorted(found)}


def holding(least: int, header: Row, held: dict[int, int]) -> list[int]:
    """The columns of at least this kind, less those whose headings say that they are not terms."""
    return [at for at in held if held[at] >= least and not is_headed(header.cell(at), f"{ID}|{ASIDE}")]


def named(patterns: Sequence[str], header: Row, held: dict[int, int]) -> list[int]:
    """The columns with such headings, unless they hold no words and others do: A and B may be grades."""
    each = [[at for at in header.filled if is_headed(header.cells[at], pattern)] for pattern in patterns]
    found = [at for columns in each for at in columns] if all(each) else []
    has_words = all(held.get(at, WORDS) == WORDS for at in found)
    return found if has_words or set(holding(WORDS, header, held)) <= set(found) else []


def chosen(wanted: Sequence[str], header: Sequence[str], width: int, name: str) -> list[int]:
    """The positions of columns given by name or by number. Numbers alone count columns, if they can."""
    numbers, positions = {str(at + 1): at for at in range(width)}, []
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


def names_terms(rows: list[Row], layout: Layout, terms: int) -> bool:
    """Whether the first row has the headings that the user asked for, or else the usual ones."""
    if asked := {column.casefold() for column in layout.columns if not column.isdecimal()}:
        return asked <= {cell.casefold() for cell in rows[0].cells}
    return bool(named(TERMS[terms], rows[0], kinds(rows[1:])))


def looks_like_header(rows: list[Row], layout: Layout, terms: int) -> bool:
    first, held, wide = rows[0], kinds(rows[1:]), len(rows[0].filled) > terms
    # Where every column could be terms, a year or two below a word is no sign.
    numeric = [at for at in held if held[at] == NUMBERS and (wide or len(rows) > 3)]
    signs = [
        is_headed(first.cell(0), ID if wide else "id") if first.cell(0) else 0 in numeric,
        named(LOOSE, first, {}),
        wide and named(TERMS[1], first, held),
        any(is_headed(cell, ASIDE) for cell in first.cells[terms:]),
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
