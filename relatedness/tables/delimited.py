"""Text files, in and out: the encoding, the delimiter and quotes."""

import codecs
import csv
import io
import math
import re
from collections.abc import Iterable, Iterator

import webencodings

from relatedness.errors import InputError
from relatedness.tables.columns import looks_like_header, names_terms
from relatedness.tables.layout import CSV, NO_DELIMITER, Cell, Dialect, Layout, Row, Sheet, fault

_SIGNATURES = {
    "a PDF document": rb"%PDF-\d",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}|\0...ftyp(hei|avi)",
    "an archive": rb"\x1f\x8b|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|\(\xb5/\xfd|.{257}ustar(\0|  \0)",
    "a workbook or an archive": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
}
_CODE_FENCE = re.compile(r"\A```\w*(\n.*\n)```\s*\Z", re.DOTALL)
_EXCEL_HINT = re.compile(r'\A"?sep=([^\n"])"?[,; ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(r'(?<![^,;\t\n]) *+"(?>(?:[^"]++|"")*)"(?![^,;\t\n])')
_QUOTED_BETWEEN_TABS = re.compile(r'(?<![^\t\n]) *+"((?>(?:[^"]++|"")*))"(?![^\t\n])')
_DECIMAL = re.compile(r"[-+€$£ ]*\d+(?:[.,'\s]\d{3})*([.,])\d+(?:[eE][-+]?\d+)?[\s%€$£]*")
THOUSANDS = re.compile(r"[-+€$£ ]*[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*[\s€$£]*\Z")
_FORMULA = re.compile(r'(?![-+][.,]?\d[\d.,]*(?:[eE][-+]?\d+| ?%)?\Z)[\s"]*[-+=@]')

# The default of 128 KB is less than one long text.
csv.field_size_limit(max(csv.field_size_limit(), 2**31 - 1))


def decoded(data: bytes, name: str, encoding: str = "utf-8", remedy: str = ", or give --encoding") -> str:
    """A byte-order mark overrules `encoding`."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"{name} is {kind}; give its content as text.")
    try:
        "".encode(encoding)  # refuses codecs that are not for text, such as zlib
        fallback = webencodings.Encoding(encoding, codecs.lookup(encoding))
        return str(webencodings.decode(data, fallback, errors="strict")[0])
    except UnicodeDecodeError as error:
        problem = f"this is not {encoding.upper()} text; save it as UTF-8{remedy}"
        raise fault(name, error.object.count(b"\n", 0, error.start) + 1, problem) from None
    except LookupError, ValueError:
        raise InputError(f"There is no encoding {encoding!r}; try cp1252 or utf-16.") from None


def read(text: str, name: str, layout: Layout, terms: int) -> Sheet:
    """`terms` is how many a row should have. With one, a text need not be divided at all."""
    text = _CODE_FENCE.sub(r"\1", re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise fault(name, line, "there is a NUL character; remove it, or give --encoding if this is UTF-16")
    hint = _EXCEL_HINT.match(text)
    skip = min(max(layout.skip, bool(hint)), text.count("\n") + 1)
    text = "\n" * skip + "".join(text.split("\n", skip)[skip:])  # blanked, so that line numbers hold
    tabular = terms > 1 or bool(layout.columns) or name.lower().endswith((".csv", ".tsv"))
    delimiter = layout.delimiter or (hint[1] if hint else _delimiter(text, name, layout, terms, tabular))
    plain, quotes = delimiter == NO_DELIMITER and not tabular, layout.quotes
    if quotes is None:
        tabs = delimiter == "\t" or (delimiter == NO_DELIMITER and name.lower().endswith(".tsv"))
        quotes = _is_quoted_between_tabs(text) if tabs else not plain
    rows = _split(text, name, delimiter, quotes)
    if delimiter == NO_DELIMITER:
        return Sheet(name, rows, CSV, plain)
    return Sheet(name, rows, Dialect("csv", delimiter, quotes, _decimal(rows, delimiter)))


def _delimiter(text: str, name: str, layout: Layout, terms: int, tabular: bool) -> str:
    """The mark of the header, or else the one in the most lines."""
    bare = _QUOTED.sub(lambda cell: re.sub(r'[,;\t\n"]', "", cell[0]), text)
    lines = [line.strip(" ") for line in bare.split("\n") if line.strip(" \t,;")] or [""]
    if 2 * sum(";" in line for line in lines) > len(lines):
        lines = [re.sub(r"(?<=\d),(?=\d)", ".", line) for line in lines]
    counts = {mark: sum(mark in line for line in lines) for mark in ",;\t"}
    # Texts hold commas and semicolons, but hardly ever tabs.
    likely = "\t" if 2 * counts["\t"] > max(counts.values()) else max(counts, key=counts.__getitem__)
    headed = [m for m in "\t;," if m in lines[0] and names_terms([Row(0, lines[0].split(m))], layout, terms)]
    mark = headed[0] if headed else likely
    first = text.count("\n", 0, max(text.find(mark), 0)) + 1
    if terms == 1 and (2 * counts[mark] <= len(lines) or (len(lines) == 1 and not tabular)):
        return NO_DELIMITER
    if terms == 1 and mark != "\t" and not headed:
        # People put a space after a comma, and programs do not.
        tight = 2 * sum(bool(re.search(f"{mark}(?! )", line)) for line in lines) > len(lines)
        header = looks_like_header([Row(0, line.split(mark)) for line in lines if mark in line], layout, 1)
        if not tabular and tight != header:
            raise fault(name, first, "this could be one term or a row; give --column, or --delimiter none")
        if not (tight or header or (tabular and counts[mark] == len(lines))):
            return NO_DELIMITER
    if not headed and mark == "," and counts[","] == counts[";"] > 0:
        raise fault(name, first, "commas or semicolons could divide the columns; give --delimiter")
    return mark


def _is_quoted_between_tabs(text: str) -> bool:
    """Spreadsheets quote, and research data does not."""
    cells = _QUOTED_BETWEEN_TABS.findall(text)
    rest = _QUOTED_BETWEEN_TABS.sub("", text)
    if not cells or '"' in rest:
        return False
    tabs = [line.count("\t") for line in text.split("\n") if "\t" in line or '"' in line]
    if any("\t" in cell and "\n" in cell for cell in cells) and len(set(tabs)) == 1:
        return False  # Two stray quotes on different lines would swallow the rows between them.
    needed = any(mark in cell for cell in cells for mark in '"\t\n,;')
    return needed or not any(map(str.isalpha, rest))


def _split(text: str, name: str, delimiter: str, quotes: bool) -> list[Row]:
    file, quote = io.StringIO(text), '"' if quotes else None
    reader = csv.reader(file, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        problem = 'a cell opens with " but does not end with one; mend it, or give --no-quotes'
        raise fault(name, line, problem) from None
    return rows


def _decimal(rows: list[Row], delimiter: str) -> str | None:
    """The decimal mark of most numbers. 1,250 shows none, but between semicolons."""
    numbers = filter(None, (_DECIMAL.fullmatch(cell[:30]) for row in rows for cell in row.cells))
    marks = [found[1] for found in numbers if delimiter + found[1] == ";," or not THOUSANDS.match(found[0])]
    return max(".,", key=marks.count) if marks else None


def _inert(cell: Cell, decimal: str) -> str:
    """A leading apostrophe makes a spreadsheet show what it would otherwise run."""
    if isinstance(cell, str):
        return f"'{cell}" if _FORMULA.match(cell) else cell
    if isinstance(cell, float):
        return "" if math.isnan(cell) else f"{cell:.4f}".replace(".", decimal)
    return "" if cell is None else str(cell)


def csv_lines(rows: Iterable[Iterable[Cell]], dialect: Dialect = CSV) -> Iterator[str]:
    """One line at a time, so that a long result can be streamed."""
    buffer = io.StringIO()
    # With both characters as the line end, either is quoted inside a cell.
    writer = csv.writer(buffer, delimiter=dialect.delimiter, lineterminator="\r\n")
    for row in rows:
        cells = [_inert(cell, dialect.decimal or ".") for cell in row]
        if dialect.quotes or any(dialect.delimiter in cell or "\n" in cell for cell in cells):
            writer.writerow(cells)
            yield buffer.getvalue()[:-2] + "\n"
            buffer.truncate(buffer.seek(0))
        else:
            yield dialect.delimiter.join(cells) + "\n"
