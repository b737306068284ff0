"""The marks of an .xlsx workbook, from its XML."""

import io
import posixpath
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from plainodds.reading.spreadsheets.cells import Area, Place, place_of
from plainodds.reading.spreadsheets.formats import formatted
from plainodds.reading.spreadsheets.marks import UNCALCULATED, Marks, check_unpacked_size

_TRUE = ("1", "true")
_BUILT_IN_FORMATS = {
    **dict.fromkeys(["1", "3", "37", "38", "41"], "0"),
    **dict.fromkeys(["2", "4", "39", "40", "43"], "0.00"),
    **dict.fromkeys(["5", "6", "42"], "$0"),
    **dict.fromkeys(["7", "8", "44"], "$0.00"),
    "9": "0%",
    "10": "0.00%",
}


def xlsx_marks(content: bytes, path: Path) -> dict[str, Marks]:
    with ZipFile(io.BytesIO(content)) as parts:
        check_unpacked_size(parts, path)
        book = fromstring(parts.read("xl/workbook.xml"))
        links = fromstring(parts.read("xl/_rels/workbook.xml.rels"))
        files = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"])[1:] for link in links}
        # A program that cannot calculate asks for this, and may save a 0 for every formula.
        uncalculated = any(c.get("fullCalcOnLoad") in _TRUE for c in book.iterfind("{*}calcPr"))
        formats, by_sheet = _formats(parts), {}
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
            marks = by_sheet[sheet.attrib["name"]] = Marks(path)
            _SheetReader(marks, formats, uncalculated).read(parts.read(files[link]))
        return by_sheet


def _formats(parts: ZipFile) -> dict[str, str]:
    """The number format of each style, by the style's number."""
    if "xl/styles.xml" not in parts.namelist():
        return {}
    styles = fromstring(parts.read("xl/styles.xml"))
    codes = _BUILT_IN_FORMATS | {
        each.attrib["numFmtId"]: each.attrib["formatCode"]
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
    }
    used = styles.iterfind("{*}cellXfs/{*}xf")
    return {str(at): codes.get(style.get("numFmtId", ""), "") for at, style in enumerate(used)}


class _SheetReader:
    def __init__(self, marks: Marks, formats: dict[str, str], uncalculated: bool) -> None:
        self.marks, self.formats, self.uncalculated = marks, formats, uncalculated

    def read(self, xml: bytes) -> None:
        row = -1
        for _, element in iterparse(io.BytesIO(xml)):
            hidden = element.get("hidden") in _TRUE
            match _tag(element):
                case "row" if "drawing" not in element.tag.casefold():
                    # A row or cell that does not give its place follows the one before.
                    row = int(element.get("r", row + 2)) - 1
                    if hidden:
                        self.marks.hidden_rows.append(range(row, row + 1))
                    column = -1
                    for cell in element:
                        _, column = place_of(cell.get("r", "")) or (row, column + 1)
                        self._read_cell((row, column), cell)
                    element.clear()
                case "col" if hidden:
                    first, last = int(element.attrib["min"]), int(element.attrib["max"])
                    self.marks.hidden_columns.append(range(first - 1, last))
                case "mergeCell" if area := Area.parse(element.attrib["ref"]):
                    self.marks.merges.append(area)

    def _read_cell(self, place: Place, cell: Element) -> None:
        inside = {_tag(child): child.text or "" for child in cell}
        if not inside:
            return
        marks, kind, value = self.marks, cell.get("t", "n"), inside.get("v", "")
        marks.reach(*place)
        if "f" in inside:
            marks.formulas.add(place)
        is_stand_in = not value or (value == "0" and self.uncalculated)
        if kind == "e":
            marks.add_error(place, value)
        elif "f" in inside and kind == "n" and is_stand_in:
            marks.faults[place] = UNCALCULATED
        elif kind == "n" and value and (code := self.formats.get(cell.get("s", "0"))):
            shown = formatted(float(value), code)
            if shown is not None:
                marks.shown[place] = shown


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]
