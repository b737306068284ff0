"""Workbooks recalculated by LibreOffice, which shares nothing with the code that wrote them."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import openpyxl
import pytest


def recalculated(*books):
    """Each of these openpyxl workbooks, with the results of its formulas in their place.

    openpyxl saves a formula without its result, so LibreOffice has to work out every one. It takes
    a second or two to start, so give it several workbooks at once.
    """
    program = shutil.which("soffice")
    assert program, "These tests need LibreOffice Calc. `make test` installs it."
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = [folder / f"{number}.xlsx" for number in range(len(books))]
        for book, file in zip(books, files, strict=True):
            book.save(file)
        # With a profile of its own, it neither waits for another LibreOffice nor disturbs it.
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        convert = ["--headless", "--convert-to", "xlsx", "--outdir", folder / "done"]
        subprocess.run([program, profile, *convert, *files], check=True, capture_output=True)
        return [openpyxl.load_workbook(folder / "done" / f.name, data_only=True) for f in files]


def check_formulas(*files):
    """Every formula of each saved workbook must come to the result that was saved with it."""
    books = [openpyxl.load_workbook(file) for file in files]
    for file, book, found in zip(files, books, recalculated(*books), strict=True):
        saved, places = openpyxl.load_workbook(file, data_only=True), formula_places(book)
        assert places, f"{file.name} has no formulas"
        for name, cell in places:
            ours, theirs = saved[name][cell].value, found[name][cell].value
            problem = f"{file.name}, {name}!{cell}: {theirs}, but saved as {ours}"
            if isinstance(ours, str):
                assert theirs == ours, problem
            else:
                # A result of 0 may be a difference of equal numbers, which leaves some dust.
                assert theirs == pytest.approx(ours, rel=1e-9, abs=0 if ours else 1e-9), problem


def formula_places(book):
    cells = ((sheet.title, cell) for sheet in book for row in sheet.iter_rows() for cell in row)
    return [(name, cell.coordinate) for name, cell in cells if cell.data_type == "f"]
