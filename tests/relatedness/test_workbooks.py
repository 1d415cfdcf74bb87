import datetime
import io
import math
import zipfile

import pytest

from relatedness.errors import InputError
from relatedness.tables import Dialect, Layout, file_bytes, read_gold, read_table, read_terms
from tests.spreadsheets import values_in, xlsx_of

DAY = datetime.date(2020, 5, 1)
ROWS = [
    ["id", "a", "b", "rating", "day", "done"],
    ["007", 1984, "novel", 7.5, DAY, True],
    ["008", "fig", "oak", 2],
]


def test_a_workbook_is_read_like_its_text():
    gold = read_gold(xlsx_of(Empty=[], Notes=[["Read me"]], Mine=[["My ratings"], [], *ROWS]), "f")
    assert (gold.pairs, gold.ratings) == ([("1984", "novel"), ("fig", "oak")], [7.5, 2])


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_cells_come_back_as_what_they_were(kind):
    table = read_table(xlsx_of(Mine=ROWS), "f", terms=2)
    added = {"score": [0.123456, math.nan], "text": ["=1+1", "{=SUM(1)}"]}
    written = file_bytes(table.with_columns(added), table.dialect._replace(kind=kind))
    assert values_in(written)[1:] == [[*ROWS[1], 0.1235, "=1+1"], [*ROWS[2], "", "", "", "{=SUM(1)}"]]
    assert read_table(written, "f", terms=2).dialect == Dialect(kind, sheet="Mine")


def test_several_sheets_need_a_choice():
    data = xlsx_of(Notes=[["Read me"]], Tags=[["tag"], ["fig"]])
    with pytest.raises(InputError, match="--sheet with one of 'Notes', 'Tags'"):
        read_terms(data, "f")
    assert read_terms(data, "f", Layout(sheet="tags")) == ["fig"]


def test_a_far_cell_does_not_take_the_memory():
    data = xlsx_of(Far=[["fig"], *[[]] * 200_000, [*[None] * 400, "stray"]])
    with pytest.raises(InputError, match="stray cells"):
        read_terms(data, "f")


def test_what_is_not_a_sound_workbook_is_refused():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("pairs.csv", "a,b")
    for data in (archive.getvalue(), xlsx_of(Mine=ROWS)[:-200]):
        with pytest.raises(InputError, match=r"ZIP archive.*damaged"):
            read_terms(data, "f")


def test_a_text_too_long_for_excel_is_not_cut_short():
    with pytest.raises(InputError, match="Row 2 does not fit"):
        file_bytes([["text"], ["x" * 40_000]], Dialect("xlsx"))
