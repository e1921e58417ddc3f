"""Corpora in CSV, TSV and Excel files. A row that cannot be read fails alone, under its number in the sheet."""

import csv
import io
import re
import string
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace

from summarizer.errors import InputError, LimitError
from summarizer.evaluation.corpus.item import Item
from summarizer.evaluation.corpus.rows import Columns, column_key, row_item
from summarizer.readers.files import MEGABYTE

MAX_WORKBOOK_UNPACKED_BYTES = 500 * MEGABYTE
_SEPARATORS = ",;\t|"
_RETURN = "_x000D_"  # as Excel files spell one
_HEADER_WITHIN = 30  # rows
_LONGEST_CELL = 1000  # lines, in a row whose quotes are wrong
_LONGEST_NAME = 40  # characters; a longer cell is text, and its row no header

Cells = list[str] | None  # None is a row whose quotes cannot be made out

csv.field_size_limit(2**31 - 1)


def csv_items(text: str, columns: Columns) -> Iterator[Item]:
    """The header is the first row that names both columns, whichever separator shows it."""
    lines = io.StringIO(text, newline="").readlines()
    tried = [
        (separator, number, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for separator in _SEPARATORS
        for number, line in enumerate(lines[:_HEADER_WITHIN], 1)
    ]
    separator, number, header = tried[_header_among([cells for _, _, cells in tried], columns)]
    return _items(header, enumerate(_rows(lines[number:], separator, len(header)), number + 1), columns)


def xlsx_items(data: bytes, columns: Columns) -> Iterator[Item]:
    """From the first sheet that has both columns. A later one may be a copy or another corpus, so it is only named."""
    sheets = _sheets(data)
    tried = [(title, number, row) for title, rows in sheets.items() for number, row in enumerate(rows[:_HEADER_WITHIN])]
    title, number, header = tried[_header_among([row for _, _, row in tried], columns)]
    yield from _items(header, enumerate(sheets[title][number + 1 :], number + 2), columns)
    for other in dict.fromkeys(other for other, _, row in tried if other != title and all(columns.find(row))):
        yield Item(f"sheet {other}", error=f"Only the sheet “{title}” was read. Move these rows there to score them.")


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_WORKBOOK_UNPACKED_BYTES:
            raise LimitError(f"It unpacks to more than {MAX_WORKBOOK_UNPACKED_BYTES // MEGABYTE} MB. Split it.")
        # It warns of styles and extensions that it skips, which are no part of the text.
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs declare a wrong size
            return {sheet.title: [list(map(_cell_text, row)) for row in sheet.values] for sheet in book.worksheets}
    except InputError:
        raise
    except Exception as error:  # zip, zlib and the XML parser each raise their own kinds
        raise InputError("This is not a whole Excel file. Save it again as .xlsx, without a password.") from error


def _cell_text(value: object) -> str:
    return "" if value is None else str(value).replace(_RETURN, "\r")


def _header_among(rows: list[list[str]], columns: Columns) -> int:
    if not any(cell.strip(string.whitespace + _SEPARATORS) for row in rows for cell in row):
        raise InputError("The file is empty. A corpus has a row of column names, and then a row for each document.")
    for number, cells in enumerate(rows):
        if all(columns.find(cells)):
            names = list(filter(None, map(column_key, cells)))
            if len(set(names)) < len(names):
                raise InputError("Two columns have the same name. Rename one, as in summary 1 and summary 2.")
            return number
    named = (
        [cell for cell in cells if column_key(cell)]
        for cells in rows
        if max(map(len, cells), default=0) < _LONGEST_NAME
    )
    likeliest: list[str] = max(named, key=len, default=[])
    raise InputError(columns.missing(likeliest))


def _items(header: list[str], rows: Iterable[tuple[int, Cells]], columns: Columns) -> Iterator[Item]:
    filled = ((row, cells) for row, cells in rows if cells is None or (cells != header and any(map(str.strip, cells))))
    for number, (row, cells) in enumerate(filled, 1):
        if cells is None:
            item = Item(str(number), error="It has a stray or unclosed double quote. Write a quote in a text as two.")
        else:
            item = row_item(dict(zip(header, [*cells, *[""] * len(header)], strict=False)), number, columns)
            if any(cell.strip() for cell in cells[len(header) :]):
                item = Item(item.id, error="It has more cells than the header. Put its texts in double quotes.")
        if item.error:
            item = replace(
                item, id=f"row {row}" if item.id == str(number) else item.id, error=f"Row {row}: {item.error}"
            )
        yield item


def _rows(lines: list[str], separator: str, width: int) -> Iterator[Cells]:
    """Each row's cells. A quote that goes wrong spoils its own row, and never swallows the rows after it."""
    start = 0
    while start < len(lines):
        rest = (lines[number] for number in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells: Cells = next(reader)
        except csv.Error:
            cells = None
        taken = lines[start : start + reader.line_num]
        if cells is None or _are_rows(taken, separator, width):
            # Many programs write a TSV without any quoting, so its quotes are then part of the text.
            bare = taken[0].rstrip("\r\n").split(separator)
            cells = bare if separator == "\t" and len(bare) == width else None
            taken = taken[:1] if cells else lines[start : _end_of_spoiled_row(lines, start, separator, width)]
        yield cells
        start += len(taken)


def _end_of_spoiled_row(lines: list[str], start: int, separator: str, width: int) -> int:
    """Its cell goes on to the next closing quote, unless the lines up to there look like rows and not like prose."""
    closing = re.compile(rf'[^{separator}]"(?:[{separator}\r\n]|$)')
    later = lines[start + 1 : start + _LONGEST_CELL]
    count = next((number for number, line in enumerate([lines[start], *later]) if closing.search(line)), 0)
    rows = sum(len(next(csv.reader([line], delimiter=separator), [])) == width for line in later[:count])
    return start + 1 + (count if 2 * rows < count else 0)


def _are_rows(lines: list[str], separator: str, width: int) -> bool:
    """Whether the lines of what was read as one row are really several. Prose has commas, but no tabs."""
    return separator == "\t" and sum(line.count(separator) == width - 1 for line in lines) > 1
