"""The `sheet` command."""

from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli import sheet_formats
from plainodds.cli.options import AsJson, GameName
from plainodds.cli.output import file_format, print_json, print_report, save, say
from plainodds.core.report import Columns


def sheet(
    name: GameName,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save as .csv, .md or .json.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show or save a game's PAR sheet."""
    from plainodds.analysis import sheet as analysis

    if out:
        write = sheet_formats.WRITERS[file_format("--out", out, sheet_formats.WRITERS)]
    figures = analysis.sheet(name)
    if out:
        save(out, write(figures).encode(errors="backslashreplace"))
    if as_json:
        print_json(figures)
    elif out:
        say(f"Wrote {out}")
    else:
        say(f"PAR sheet: {sheet_formats.titles(figures)}", sheet_formats.summary(figures))
        for section in sheet_formats.sections(figures):
            say("", f"{section.heading}. {section.note}", "")
            print_report([Columns(section.columns, section.rows)])
