"""The site's icons: the publisher's logo as it is, or else plainodds's files."""

import struct
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from plainodds.errors import FileError
from plainodds.site.publisher.files import KB, PublisherFiles, read_file

MAX_LOGO_BYTES = 256 * KB
_SVG, _PNG, _JPEG = "image/svg+xml", "image/png", "image/jpeg"
_SUFFIXES = {_SVG: "svg", _PNG: "png", _JPEG: "jpg"}
# Start-of-frame markers, which hold a JPEG's size.
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


@dataclass(frozen=True)
class Icon:
    src: str
    """From the top of the site."""
    type: str
    sizes: str


@dataclass(frozen=True)
class Icons:
    each: tuple[Icon, ...]
    """An SVG first, and the largest bitmap last."""

    @classmethod
    def standard(cls, folder: str) -> "Icons":
        bitmaps = (Icon(f"{folder}icons/{n}.png", _PNG, f"{n}x{n}") for n in (192, 512))
        return cls((Icon(f"{folder}icons/icon.svg", _SVG, "any"), *bitmaps))

    @property
    def small(self) -> str:
        """For the browser's tab and the header."""
        return self.each[0].src

    @property
    def large(self) -> str:
        """For a phone's home screen and for shared links."""
        return self.each[-1].src


def read_logo(files: PublisherFiles) -> Icons | None:
    with files.under("logo"):
        icons = [_icon(files, files.find(name)) for name in files.config.logo]
    return Icons(tuple(sorted(icons, key=lambda icon: icon.type != _SVG))) if icons else None


def _icon(files: PublisherFiles, path: Path) -> Icon:
    content = read_file(path, MAX_LOGO_BYTES)
    if not (found := _type_and_sizes(content)):
        problem = "this is not a whole SVG, PNG or JPEG picture. Save it as one of those."
        raise FileError(str(path), "", problem)
    return Icon(files.publish(f"logo.{_SUFFIXES[found[0]]}", content), *found)


def _type_and_sizes(content: bytes) -> tuple[str, str] | None:
    with suppress(struct.error, ElementTree.ParseError, ValueError, LookupError):
        if content.startswith(b"\x89PNG\r\n\x1a\n") and b"IEND" in content:
            return _PNG, "{}x{}".format(*struct.unpack_from(">II", content, 16))
        if content.startswith(b"\xff\xd8") and b"\xff\xd9" in content:
            return _JPEG, _jpeg_sizes(content)
        # A browser shows nothing of an SVG that lacks its namespace.
        if ElementTree.fromstring(content).tag == "{http://www.w3.org/2000/svg}svg":
            return _SVG, "any"
    return None


def _jpeg_sizes(content: bytes) -> str:
    at = 2
    while content[at + 1] not in _FRAMES:
        at += 2 + struct.unpack_from(">H", content, at + 2)[0]
    height, width = struct.unpack_from(">HH", content, at + 5)
    return f"{width}x{height}"
