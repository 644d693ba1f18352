"""The rows of a workbook. Not by read_excel, which hides failed formulas and merged cells."""

import io
import posixpath
import warnings
import zipfile
from itertools import islice
from typing import Any
from xml.etree.ElementTree import Element, fromstring, iterparse

import openpyxl
import pandas as pd
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from ..inputs import listed
from ..language import Text
from .account import FEW, refusal
from .job import Job, check_limits
from .layout import TOP_ROWS, Rows, collect, find_table
from .values import as_text, fold

READ = Text("Read the sheet {sheet!r}.", "シート {sheet!r} を読みました。")
HIDDEN_ROWS = Text("Read the hidden rows too: {items}.", "非表示の行も読みました：{items}")
HIDDEN_COLUMNS = Text("Read the hidden columns too: {items}.", "非表示の列も読みました：{items}")
WHICH_SHEET = Text(
    "The table could be on several sheets. Pass one of these: {sheets}.",
    "どのシートを読むかが決まりません。次のどれかを指定してください：{sheets}",
)
NO_SHEET_HAS_IT = Text(
    "No sheet has a column {name!r}. Correct the name, or choose a sheet to see what its columns "
    "are called: {sheets}.",
    "どのシートにも {name!r} という列がありません。列名を直してください。"
    "シートを指定すると、そのシートの列名が分かります：{sheets}",
)
NO_SHEET = Text(
    "There is no sheet {sheet!r}. Pass one of these: {sheets}.",
    "シート {sheet!r} はありません。次のどれかを指定してください：{sheets}",
)
NO_WORKBOOK = Text(
    "This is not a readable .xlsx file. It may be .xls or .ods, damaged, or locked with a "
    "password. Save it as .xlsx or CSV.",
    "このファイルは .xlsx として読めません。.xls や .ods の形式か、壊れているか、"
    "パスワード付きかもしれません。.xlsx か CSV で保存し直してください。",
)


def read_workbook(raw: bytes, job: Job) -> pd.DataFrame:
    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
        unzipped = sum(part.file_size for part in archive.infolist())
        check_limits(megabytes=unzipped / 1e6)
        with warnings.catch_warnings(action="ignore"):  # of styles that saving would lose
            book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            page = choose_sheet(book.worksheets, job)
            xml = sheet_xml(archive, page.title)
            check_limits(rows=xml.count(b"</c></row>") - TOP_ROWS, cells=xml.count(b"</c>"))
            rows = collect(page.values)
            top = list(page.iter_rows(max_row=TOP_ROWS))
            hidden_rows, hidden_columns = read_markup(xml, rows)
    except (zipfile.BadZipFile, KeyError, OSError, SyntaxError):  # the last is bad XML
        raise refusal(NO_WORKBOOK) from None
    job.sep = None
    job.note(READ, sheet=page.title)
    table = find_table(rows, f"read_excel(file, sheet_name={page.title!r}", job)

    names = dict(enumerate(map(as_text, table), start=1))
    job.note_any(HIDDEN_ROWS, table.index.intersection(hidden_rows))
    job.note_any(HIDDEN_COLUMNS, [repr(names[j]) for j in hidden_columns if names.get(j)])
    for row in top:
        for cell in row:
            if "%" in (cell.number_format or "") and cell.column in names:
                job.units[names[cell.column]] = "%"
    return table


def sheet_xml(archive: zipfile.ZipFile, title: str) -> bytes:
    """A sheet's own part of the file. The workbook lists its sheets, and links each to a part."""
    sheets = fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    sheet = {sheet.get("name"): sheet for sheet in sheets}[title]
    (link_id,) = [value for key, value in sheet.items() if key.endswith("}id")]
    targets = {link.get("Id"): link.attrib["Target"] for link in links}
    part = posixpath.normpath(posixpath.join("/xl", targets[link_id]))
    return archive.read(part.lstrip("/"))


def read_markup(xml: bytes, rows: Rows) -> tuple[list[int], list[int]]:
    """Mend `rows` by what openpyxl's fast reader omits, and list the hidden rows and columns."""
    hidden_rows: list[int] = []
    hidden_columns: list[int] = []
    for _, element in iterparse(io.BytesIO(xml)):
        tag = element.tag.rpartition("}")[2]
        is_hidden = element.get("hidden") in ("1", "true")
        if tag == "c" and is_uncalculated(element):
            i, j = coordinate_to_tuple(element.attrib["r"])
            rows.get(i, [])[j - 1 : j] = ["#UNCALCULATED!"]
        elif tag == "mergeCell":
            fill_merged(element.attrib["ref"], rows)
        elif tag == "col" and is_hidden:
            first = int(element.attrib["min"])
            last = int(element.attrib["max"])
            hidden_columns += range(first, last + 1)
        elif tag == "row":
            if is_hidden:
                hidden_rows.append(int(element.attrib["r"]))
            element.clear()
    return hidden_rows, hidden_columns


def is_uncalculated(cell: Element) -> bool:
    """Is it a formula that was saved without its value? Empty text is a value."""
    is_formula = len(cell) > 0 and cell[0].tag.endswith("}f")
    return is_formula and not cell.findtext("{*}v") and cell.get("t") != "str"


def fill_merged(reference: str, rows: Rows) -> None:
    """A merged cell's value belongs to each row that it spans."""
    j, top, _, bottom = range_boundaries(reference)
    if top not in rows:
        return
    value = rows[top][j - 1 : j] or [""]
    for i in range(top + 1, bottom + 1):
        if i in rows:
            rows[i] += [""] * (j - len(rows[i]))
            rows[i][j - 1 : j] = value


def choose_sheet(pages: list[Any], job: Job) -> Any:
    """The sheet asked for, or else the one visible sheet that names the target near its top."""
    for page in pages:
        page.reset_dimensions()  # some programs declare a wrong size
    if job.sheet is not None:
        for position, page in enumerate(pages):
            if job.sheet == position or fold(job.sheet) == fold(page.title):
                return page
        raise refusal(NO_SHEET, sheet=job.sheet, sheets=as_remedies(pages))

    visible = [page for page in pages if page.sheet_state == "visible"]
    tops = {page: words_near_top(page) for page in visible}
    naming = [page for page in visible if fold(job.target[0]) in tops[page]]
    not_empty = [page for page in visible if tops[page]]
    found = naming or not_empty or visible[:1]
    if len(found) != 1:
        message = WHICH_SHEET if naming or not found else NO_SHEET_HAS_IT
        raise refusal(message, name=job.target[0], sheets=as_remedies(found or pages))
    return found[0]


def words_near_top(page: Any) -> set[str]:
    top = islice(filter(any, page.values), TOP_ROWS)
    return {fold(cell) for row in top for cell in row}


def as_remedies(pages: list[Any]) -> str:
    return listed([f"`sheet={page.title!r}`" for page in pages], str, FEW)
