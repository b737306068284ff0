"""The colours that a game file may give to segments, and the ink that can be read on each."""

import re

from plainodds.web.contrast import contrast

NAMED = {
    "red": "#c62828",
    "orange": "#f08a24",
    "yellow": "#f7d038",
    "green": "#1b7a3d",
    "blue": "#1f5fbf",
    "purple": "#6f3fa8",
    "pink": "#f08ab4",
    "brown": "#795039",
    "black": "#1a1a1a",
    "grey": "#9aa1a6",
    "gray": "#9aa1a6",
    "white": "#f4f4f4",
}


def read_colour(text: object) -> str:
    """The colour as #rrggbb. An empty text stays empty, and leaves a segment its usual paint."""
    name = text.strip().lower() if isinstance(text, str) else None
    if name is None or not (name in NAMED or re.fullmatch(r"(#([0-9a-f]{3}){1,2})?", name)):
        names = ", ".join(name for name in NAMED if name != "gray")
        raise ValueError(f'this is not a colour. Write one like "#c62828", or one of: {names}.')
    if re.fullmatch(r"#...", name):
        return "#" + "".join(2 * digit for digit in name[1:])
    return NAMED.get(name, name)


def ink_on(colour: str) -> str:
    """Black or white. The better of the two always has a contrast of over 4.5:1."""
    return max("#000000", "#ffffff", key=lambda ink: contrast(ink, colour))
