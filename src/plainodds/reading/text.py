"""From bytes on disk to text, and from text to TOML tables."""

import re
import tomllib
from decimal import Decimal
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from plainodds.errors import FileError, cause_of
from plainodds.reading.slips import list_problem, syntax_problem

MAX_TOML_BYTES = 256 * 1024
MAX_KEY_PARTS = 16
"""tomllib needs memory in the square of a dotted key's length."""

# Left to choose from every encoding, the library misreads short files.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_BENGALI_IN_UTF_8 = re.compile(rb"\xe0[\xa6\xa7]")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# Strings and comments. One that is never closed matches too, so that nothing is scanned twice.
_QUOTED = re.compile(
    r'''"""(?s:\\.|.)*?(?:"{3,5}|\Z)|\'\'\'(?s:.)*?(?:'{3,5}|\Z)'''
    r"""|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*"""
)
_TOKEN = re.compile(
    rf"(?P<kept>{_QUOTED.pattern})"
    r"""|[“”„](?P<double>[^“”"\n]{0,2000})[“”"]|[‘’](?P<single>[^‘’'\n]{0,2000})[‘’']"""
    r"|(?P<digit>[০-৯])|(?P<space>[\u00a0\u2009\u200b\u202f\u3000\ufeff])"
)
_LONG_KEY = re.compile(rf'(?:\.[ \t]*[\w"-]+[ \t]*){{{MAX_KEY_PARTS}}}')


def read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else cause_of(error)
        raise FileError(str(path), "", f"cannot read this file: {cause}.") from None
    if len(data) > max_bytes:
        raise FileError(str(path), "", f"the file is larger than the limit of {_size(max_bytes)}.")
    return data


def read_text(path: Path, max_bytes: int, *, is_prose: bool = True) -> str:
    """The text of a file in any encoding that editors use, with plain line ends.

    The library takes too many signs for garble, unless it is told that the text is not prose.
    """
    data = read_bytes(path, max_bytes)
    match = from_bytes(
        data,
        threshold=0.2 if is_prose else 10,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    # One Bengali word in a long file is too little garble for the library to object to.
    garbled = match and match.encoding == "cp1252" and _BENGALI_IN_UTF_8.search(data)
    if match is None or garbled or "\0" in str(match):
        raise FileError(str(path), "", _encoding_problem(data))
    return _plain(str(match))


def read_toml(path: Path) -> dict[str, Any]:
    """The tables of a TOML file, with decimals read exactly."""
    return parse_toml(read_text(path, MAX_TOML_BYTES), str(path))


def parse_toml(text: str, source: str) -> dict[str, Any]:
    """The tables of TOML text, with decimals read exactly. Messages call the text `source`."""
    if len(text) > MAX_TOML_BYTES:
        limit = _size(MAX_TOML_BYTES)
        raise FileError(source, "", f"the text is larger than the limit of {limit}.")
    text = straightened(text)
    bare = _QUOTED.sub(_emptied, text)
    if key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, key.start()) + 1
        problem = f"the key on line {line} has more than the limit of {MAX_KEY_PARTS} dotted parts."
        raise FileError(source, "", f"{problem} Write a key such as payout.rtp.")
    try:
        tables = tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError as error:
        raise FileError(source, "", syntax_problem(str(error), text, bare)) from None
    except (RecursionError, ValueError, ArithmeticError):
        raise FileError(source, "", "a value is too long or too deeply nested.") from None
    if misread := list_problem(bare):
        raise FileError(source, "", misread)
    return tables


def straightened(text: str) -> str:
    """TOML as its author meant it: with plain quotes, digits, spaces and line ends."""
    return _TOKEN.sub(_straighten, _plain(text))


def _plain(text: str) -> str:
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    # Text copied from a web page may come with its code fence. Line numbers stay as they were.
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text


def _size(count: int) -> str:
    return f"{count >> 20} MB" if count >> 20 else f"{count >> 10} KB"


def _encoding_problem(data: bytes) -> str:
    text = data.decode("utf-8", "surrogateescape")
    stray = re.search("[\udc80-\udcff]", text)
    if "\0" in text or not stray:
        return "this is not a text file. Save it as UTF-8 text."
    line = text.count("\n", 0, stray.start()) + 1
    return (
        f"line {line} has a byte, 0x{ord(stray[0]) & 0xFF:02X}, that is not UTF-8 text. "
        "Type that line again, and save the file as UTF-8."
    )


def _straighten(token: re.Match[str]) -> str:
    """Undo what word processors and Bengali keyboards do outside strings and comments."""
    match token.lastgroup:
        case "double":
            return f'"{token["double"]}"'
        case "single":
            return f"'{token['single']}'"
        case "digit":
            return str(int(token[0]))
        case "space":
            return " "
    return token[0]


def _emptied(quoted: re.Match[str]) -> str:
    """Nothing for a comment and "" for a string, with each line left at its number."""
    return "" if quoted[0].startswith("#") else '""' + "\n" * quoted[0].count("\n")
