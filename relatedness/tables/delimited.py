"""From a text file's bytes to rows of cells: decoding, the delimiter and quotes."""

import codecs
import csv
import io
import re

import webencodings

from relatedness.errors import InputError
from relatedness.tables.layout import Layout, Row, fault

_SIGNATURES = {
    "a PDF document": rb"%PDF-\d",
    "a picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}|\0...ftyp(hei|avi)",
    "an archive": rb"\x1f\x8b|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|\(\xb5/\xfd|.{257}ustar(\0|  \0)",
    "a workbook or an archive": rb"PK\x03\x04|\xd0\xcf\x11\xe0",
    "a rich text document": rb"\{\\rtf",
}
_CODE_FENCE = re.compile(r"\A```\w*(\n.*\n)```\s*\Z", re.DOTALL)
_EXCEL_HINT = re.compile(r'\A"?sep=([^\n"])"?[,; ]*$', re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(r'(?<![^,;\t\n]) *+"(?>(?:[^"]++|"")*)"(?![^,;\t\n])')
_QUOTED_BETWEEN_TABS = re.compile(r'(?<![^\t\n]) *+"((?>(?:[^"]++|"")*))"(?![^\t\n])')

# The default of 128 KB is less than one long text.
csv.field_size_limit(max(csv.field_size_limit(), 2**31 - 1))


def decoded(
    data: bytes, name: str, encoding: str = "utf-8", remedy: str = "save it as UTF-8, or give --encoding"
) -> str:
    """A byte-order mark overrules `encoding`."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(f"{name} is {kind}; give its content as text.")
    try:
        "".encode(encoding)  # refuses codecs that are not for text, such as zlib
        fallback = webencodings.Encoding(encoding, codecs.lookup(encoding))
        return str(webencodings.decode(data, fallback, errors="strict")[0])
    except UnicodeDecodeError as error:
        problem = f"this is not {encoding.upper()} text; {remedy}"
        raise fault(name, error.object.count(b"\n", 0, error.start) + 1, problem) from None
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding {encoding!r}; try cp1252 or utf-16.") from None


def cleaned(text: str, name: str, layout: Layout) -> tuple[str, str | None]:
    """The text, with skipped lines blanked so that line numbers hold, and the delimiter if one is stated."""
    text = _CODE_FENCE.sub(r"\1", re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise fault(name, line, "there is a NUL character; remove it, or give --encoding if this is UTF-16")
    hint = _EXCEL_HINT.match(text)
    skip = min(max(layout.skip, bool(hint)), text.count("\n") + 1)
    text = "\n" * skip + "".join(text.split("\n", skip)[skip:])
    return text, layout.delimiter or (hint[1] if hint else None)


def unquoted_lines(text: str) -> list[str]:
    """The lines that hold something, with each quoted cell reduced to a letter."""
    return [line.strip(" ") for line in _QUOTED.sub("x", text).split("\n") if line.strip(" \t,;")]


def likely_delimiters(lines: list[str]) -> list[str]:
    """The mark that stands in the most lines; or two, if commas and semicolons tie."""
    if 2 * sum(";" in line for line in lines) > len(lines):
        lines = [re.sub(r"(?<=\d),(?=\d)", ".", line) for line in lines]
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    most = max(counts.values())
    if 2 * counts["\t"] > most:  # Texts hold commas and semicolons, but hardly ever tabs.
        return ["\t"]
    return [mark for mark in ";," if counts[mark] == most] if most else [","]


def uses_quotes(text: str, delimiter: str) -> bool:
    """CSV always does. Between tabs, spreadsheets quote and research data does not."""
    if delimiter != "\t":
        return True
    cells = _QUOTED_BETWEEN_TABS.findall(text)
    rest = _QUOTED_BETWEEN_TABS.sub("", text)
    if not cells or '"' in rest:
        return False
    tabs = [line.count("\t") for line in text.split("\n") if "\t" in line or '"' in line]
    if any("\t" in cell and "\n" in cell for cell in cells) and len(set(tabs)) == 1:
        return False  # Two stray quotes on different lines would swallow the rows between them.
    needed = any(mark in cell for cell in cells for mark in '"\t\n,;')
    return needed or not any(map(str.isalpha, rest))


def split(text: str, name: str, delimiter: str, quotes: bool) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        quotechar='"' if quotes else None,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        problem = 'a cell opens with " but does not end with one; mend it, or give --no-quotes'
        raise fault(name, line, problem) from None
    return rows
