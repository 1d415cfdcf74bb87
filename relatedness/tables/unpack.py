"""A program from a workbook to its sheets, pickled. One far cell can make calamine abort its process."""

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
        rows = book.get_sheet_by_name(title, load_merged_cells=False).to_python(False, preserve_errors=True)
        sheets[title] = [[one.value if isinstance(one, CellError) else one for one in row] for row in rows]
    pickle.dump(sheets, sys.stdout.buffer)
