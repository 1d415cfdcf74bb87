"""A program that reads a workbook on standard input, and writes its visible sheets, pickled.

calamine aborts if a sheet's whole rectangle does not fit in memory, which one far cell can bring about.
"""

import io
import pickle
import resource
import sys
from contextlib import suppress

from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

if __name__ == "__main__":
    data = sys.stdin.buffer.read()
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (2**29 + 100 * len(data),) * 2)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    except CalamineError:
        titles = []
    sheets = {}
    for title in titles:
        rows = book.get_sheet_by_name(title).to_python(skip_empty_area=False, preserve_errors=True)
        sheets[title] = [[one.value if isinstance(one, CellError) else one for one in row] for row in rows]
    pickle.dump(sheets, sys.stdout.buffer)
