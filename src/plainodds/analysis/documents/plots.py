"""What the pictures of results share. They need matplotlib, which is an extra."""

from __future__ import annotations

import io
import textwrap
from importlib.util import find_spec
from typing import TYPE_CHECKING

from plainodds.analysis.documents.replacing import MAKER
from plainodds.errors import InputError

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

FORMATS = ("png", "svg", "pdf")
INK = "#14607a"


def check_installed() -> None:
    if find_spec("matplotlib") is None:
        raise InputError("A plot needs matplotlib. Install the extra: plainodds[plot]")


def as_file(figure: Figure, file_format: str) -> bytes:
    picture = io.BytesIO()
    figure.savefig(picture, format=file_format, metadata={"Creator": MAKER})
    return picture.getvalue()


def new_figure(height: float) -> tuple[Figure, Axes]:
    check_installed()
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, height), dpi=150, layout="constrained")
    # A notebook shows a figure by itself only once pyplot has been imported.
    vars(figure)["_repr_png_"] = lambda: as_file(figure, "png")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def legible(*names: str) -> str:
    """The first that the font can draw, rather than a row of boxes."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    letters = get_font(findfont(FontProperties())).get_charmap()
    drawable = (name for name in names if all(ord(sign) in letters for sign in name))
    return textwrap.shorten(next(drawable, "Your game"), 40, placeholder="…")
