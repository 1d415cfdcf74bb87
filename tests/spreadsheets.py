"""Workbooks to read, and a look inside those that are written."""

import io

import xlsxwriter
from python_calamine import CalamineWorkbook


def xlsx_of(**sheets):
    """From each sheet's rows. A text that begins with = is a formula."""
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"default_date_format": "d mmm yyyy"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row)
    return output.getvalue()


def values_in(workbook):
    book = CalamineWorkbook.from_filelike(io.BytesIO(workbook))
    return book.get_sheet_by_index(0, load_merged_cells=False).to_python()
