"""The shades of a publisher's colour that can be read in the light theme and in the dark."""

import re
from collections.abc import Callable, Iterable, Mapping
from colorsys import hls_to_rgb, rgb_to_hls

from plainodds.reading.keys import shown
from plainodds.web.contrast import contrast, luminance

READABLE = 4.5
"""The contrast that WCAG's level AA asks of text."""
_WASH = 0.2
"""How much of the accent is in its wash, at most."""
_STEPS = 200

Theme = Mapping[str, str]
"""Colours as #rrggbb, by the names of their CSS variables."""

# The colours of base.css that an accent must stand out from. A test holds the two together.
LIGHT = {
    "page": "#f6f2e9",
    "surface": "#fffdf8",
    "sunken": "#eae3d3",
    "text": "#17262d",
    "muted": "#4d5f67",
    "accent": "#086b58",
}
DARK = {
    "page": "#0e1a21",
    "surface": "#172831",
    "sunken": "#0a1419",
    "text": "#e9f1f2",
    "muted": "#a1b7bf",
    "accent": "#45dcb8",
}


def hex_colour(text: str) -> str:
    """#rrggbb, from that, #rgb or rgb(r, g, b)."""
    plain = text.strip().lower()
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", plain):
        return "#" + (found[1] or "".join(2 * digit for digit in found[2]))
    found = re.fullmatch(r"rgb\( *(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3}) *\)", plain)
    if found and max(parts := [int(part) for part in found.groups()]) < 256:
        return f"#{bytes(parts).hex()}"
    raise ValueError(f'{shown(text)} is not a colour code. Write one such as "#c2185b".')


def themes(accent: str | None) -> tuple[Theme, Theme]:
    """The site's light and dark colours."""
    if accent is None:
        return LIGHT, DARK
    return LIGHT | _shades(accent, LIGHT), DARK | _shades(accent, DARK)


def accent_css(accent: str) -> str:
    light, dark = (
        ";".join(f"--{name}:{colour}" for name, colour in theme.items() if "accent" in name)
        for theme in themes(accent)
    )
    return f":root{{{light}}}@media(prefers-color-scheme:dark){{:root{{{dark}}}}}"


def _shades(colour: str, theme: Theme) -> dict[str, str]:
    """The hue stays. The lightness moves away from the page's, no further than it must."""
    hue, lightness, saturation = rgb_to_hls(*_channels(colour))
    furthest = float(luminance(theme["text"]) > luminance(theme["page"]))

    def shade(share: float) -> str:
        return _colour(hls_to_rgb(hue, _between(lightness, furthest, share), saturation))

    def tint(share: float) -> str:
        pairs = zip(_channels(colour), _channels(theme["surface"]), strict=True)
        return _colour(
            _between(part, surface, _between(1 - _WASH, 1, share)) for part, surface in pairs
        )

    wash = _first_readable(tint, [theme["text"], theme["muted"]])
    accent = _first_readable(shade, [theme["page"], theme["surface"], theme["sunken"], wash])
    return {"accent": accent, "on-accent": theme["surface"], "accent-wash": wash}


def _first_readable(colour_at: Callable[[float], str], others: list[str]) -> str:
    """There always is one: a shade ends at black or white, and a tint at the theme's surface."""
    colours = (colour_at(step / _STEPS) for step in range(_STEPS + 1))
    return next(c for c in colours if all(contrast(c, other) >= READABLE for other in others))


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _channels(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _colour(channels: Iterable[float]) -> str:
    return f"#{bytes(round(part * 255) for part in channels).hex()}"
