"""A list that is typed or uploaded, handed to the library's one reader.

The server stores nothing, so a file stays in the form, packed into a field, until another takes its place.
"""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from werkzeug.datastructures import FileStorage

from relatedness.cost import checkpoint
from relatedness.errors import InputError
from relatedness.tables import Layout, Table
from relatedness.tables.layout import NO_DELIMITER, Row, Sheet
from relatedness.tables.table import listed_in, read_sheet, table_of
from relatedness.tables.workbooks import CONTAINERS, SheetError
from webapp import limits
from webapp.pages.forms import Fields

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "none": NO_DELIMITER}
ENCODINGS = {
    "cp1252": "Western (Windows)",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "mac-roman": "Western (Mac)",
    "shift-jis": "Japanese",
    "gb18030": "Chinese",
    "utf-16": "UTF-16",
}
PREVIEW_ROWS, PREVIEW_COLUMNS, MOST_CHOICES = 5, 12, 200
DETECTED = "~"  # before a column that the form shows as chosen only because it was detected

_LAYOUT = ("header", "delimiter", "quotes", "skip", "use", "encoding", "sheet")
_CELL = 100  # the work of reading or writing one
_ANSWERS = {"yes": True, "no": False}
# The reader's remedies name command-line options, which here are fields of the form.
_OPTION = re.compile(
    r"(give )?--(no-)?(header|quotes|delimiter|encoding|skip|sheet|columns?)\b( \d+| none| with)?"
)


@dataclass
class Reading:
    """How far an input could be read."""

    sheet: Sheet | None = None
    table: Table | None = None
    error: InputError | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def sheets(self) -> list[str]:
        return self.error.sheets if isinstance(self.error, SheetError) else []

    @property
    def needs_layout(self) -> bool:
        return bool(re.search("“(Header|Delimiter|Quotes|Skip|Encoding)”", str(self.error)))

    @property
    def first_rows(self) -> list[Row]:
        if self.table:
            return [*filter(None, [self.table.header]), *self.table.rows[:PREVIEW_ROWS]][:PREVIEW_ROWS]
        return [row for row in self.sheet.rows[:1000] if row.filled][:PREVIEW_ROWS] if self.sheet else []

    @property
    def columns(self) -> list[str]:
        """The top cell of each."""
        rows = self.first_rows
        top = next((row for row in rows if len(row.filled) > 1), Row(0, []))
        width = self.table.width if self.table else max((row.filled[-1] + 1 for row in rows), default=0)
        return [top.cell(at) for at in range(min(width, MOST_CHOICES))]

    @property
    def listed(self) -> list[str]:
        """The terms, if they seem to have been pasted on one line."""
        rows = self.first_rows
        return listed_in(rows[0].cells[0]) if self.sheet and self.sheet.plain and len(rows) == 1 else []


@dataclass(frozen=True)
class Input:
    """Its fields are `name` for the typed text, `name_file`, `name_name`, `name_source` and the layout's."""

    name: str
    terms: int = 1  # in a row
    optional: bool = False
    blanks: bool = False  # whether blank rows are kept

    def key(self, setting: str) -> str:
        """A page's main input has the short names."""
        return f"{self.name}_{setting}" if self.optional or setting not in _LAYOUT else setting

    @property
    def keys(self) -> list[str]:
        return [self.name, *map(self.key, ("name", "file", "source", *_LAYOUT))]

    def layout(self, fields: Fields) -> Fields:
        return {setting: fields[self.key(setting)] for setting in _LAYOUT if self.key(setting) in fields}

    def uses_file(self, fields: Fields) -> bool:
        return self.key("file") in fields and fields.get(self.key("source")) != "text"

    def unused(self, fields: Fields) -> list[str]:
        """The fields that a result does not depend on."""
        return [self.name] if self.uses_file(fields) else [self.key("file"), self.key("name")]

    def state(self, fields: Fields) -> str:
        """Sent back with the form, to tell what the user has changed from what was left as it stood."""
        typed = zlib.crc32(fields.get(self.name, "").encode(errors="replace"))
        return json.dumps([typed, self.uses_file(fields), self.layout(fields)])

    def received(self, fields: Fields, sent: Mapping[str, list[str]], upload: FileStorage | None) -> Fields:
        """The fields after a change of source, which leaves the old source's layout behind.

        uploads.js does the same as the user goes, and then sends no state.
        """
        fields, use = dict(fields), sent.get(self.key("use"), [])
        fields.pop(self.key("use"), None)
        if any(column and not column.startswith(DETECTED) for column in use):
            fields[self.key("use")] = ",".join(use).replace(DETECTED, "")
        now = json.loads(self.state(fields))
        try:
            typed, used_file, layout = json.loads(sent[self.key("state")][0])
            left = [setting for setting in now[2] if now[2][setting] == layout.get(setting)]
        except LookupError, ValueError, TypeError, AttributeError, RecursionError:
            (typed, used_file, _), left = now, []
        if upload:
            data = upload.read()
            _check_bytes(len(data), str(upload.filename))
            fields[self.key("file")] = base64.urlsafe_b64encode(zlib.compress(data, 1)).decode()
            fields[self.key("name")] = str(upload.filename)[:200]
            if self.key("state") in sent:
                fields.pop(self.key("source"), None)
        elif typed != now[0] and self.name in fields and self.key("file") in fields:
            fields[self.key("source")] = "text"
        if upload or used_file != self.uses_file(fields):
            for setting in left:
                if upload or setting not in ("encoding", "sheet"):  # Those two still describe the file.
                    del fields[self.key(setting)]
        return fields

    def read(self, fields: Fields) -> Reading:
        reading = Reading()
        try:
            data, name = self._content(fields)
            if self.optional and not (data or self.uses_file(fields)):
                return reading
            layout = _layout(self.layout(fields))
            _check_text(data, name)
            try:
                reading.sheet = sheet = read_sheet(data, name, layout, self.terms)
            except InputError as error:
                if "give --column" in str(error):  # So the form has to show some to choose from.
                    reading.sheet = read_sheet(data, name, layout._replace(columns=("1",)), self.terms)
                raise
            _check_cells(sheet)
            notes: list[str] = []
            reading.table = table_of(sheet, layout, notes.append, terms=self.terms, blanks=self.blanks)
            reading.notes = list(map(_reworded, notes))
        except InputError as error:
            error.args = (_reworded(str(error)),)
            reading.error = error
        return reading

    def _content(self, fields: Fields) -> tuple[bytes | str, str]:
        if not self.uses_file(fields):
            return fields.get(self.name, ""), "Your other list" if self.optional else "Your list"
        name = fields.get(self.key("name"), "Your file")[:200]
        try:
            unpacker = zlib.decompressobj()
            data = unpacker.decompress(
                base64.urlsafe_b64decode(fields[self.key("file")]), limits.BODY_BYTES + 1
            )
        except ValueError, zlib.error:
            data = b""
        _check_bytes(len(data), name)
        if not unpacker.eof:  # as when an address was cut short
            raise InputError(f"{name} did not arrive whole; choose the file again.")
        return data, name


def _layout(stated: Fields) -> Layout:
    skip, encoding = stated.get("skip", "0"), stated.get("encoding", "utf-8")
    if not (skip.isdecimal() and len(skip) < 7):
        raise InputError("Skip must be a number of lines.")
    if encoding not in ("utf-8", *ENCODINGS):
        raise InputError(f"Cannot read that encoding; choose from {', '.join(ENCODINGS)}.")
    return Layout(
        delimiter=DELIMITERS.get(stated.get("delimiter", "")),
        header=_ANSWERS.get(stated.get("header", "")),
        columns=tuple(filter(None, map(str.strip, stated.get("use", "").split(",")))),
        quotes=_ANSWERS.get(stated.get("quotes", "")),
        skip=int(skip),
        encoding=encoding,
        sheet=stated.get("sheet"),
    )


def too_large(name: str) -> str:
    return f"{name} is over {limits.BODY_BYTES >> 20} MiB; send it in parts, or use the command line."


def _check_bytes(size: int, name: str) -> None:
    if size > limits.BODY_BYTES:
        raise limits.LimitError(too_large(name))


def _check_text(data: bytes | str, name: str) -> None:
    data = data.encode(errors="replace") if isinstance(data, str) else data
    _check_bytes(len(data), name)
    checkpoint(len(data) * _CELL)
    if not data.startswith(CONTAINERS):
        limits.check_count(max(data.count(b"\n"), data.count(b"\r")) + 1, limits.TABLE_LINES, "lines")
        limits.check_count(max(map(data.count, b",;\t|")), limits.TABLE_DELIMITERS, "delimiters")


def _check_cells(sheet: Sheet) -> None:
    """A download fills each row to the header's width, so a small text can be a vast table."""
    cells = len(sheet.rows) * max((len(row.cells) for row in sheet.rows), default=0)
    limits.check_count(cells, limits.TABLE_CELLS, "table cells")
    checkpoint(cells * _CELL)


def _reworded(message: str) -> str:
    def control(option: re.Match[str]) -> str:
        verb, negated, name, given = option.groups()
        value = " No" if negated else " Yes" if name == "header" else (given or "").title()
        target = " to" if given == " with" else f" to{value}" if value else ""
        return f"{'set ' if verb else ''}“{name.capitalize()}”{target}"

    return _OPTION.sub(control, message)
