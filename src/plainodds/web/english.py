"""Marking the English that stands in for a missing translation, so that it is read as English.

A message does not know whether it will land in text, an attribute or a script's data. So it
carries two noncharacters, and the finished page turns them into what fits each place.
"""

import json
import re

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_TEXT_ALONE = r"<(script|title|option|text|desc|textarea)\b(?:[^<]*+<)+?/\1>"
_MARKED_TAG = rf"<[^>{_OPEN}{_CLOSE}]*+[{_OPEN}{_CLOSE}][^>]*>"
# An element that can hold text alone, or a tag with a mark in it, or a mark between tags.
_PIECE = re.compile(f"{_TEXT_ALONE}|{_MARKED_TAG}|{_OPEN}|{_CLOSE}")
_IN_TEXT = {_OPEN: '<bdi lang="en">', _CLOSE: "</bdi>"}
# The label of any other element describes contents that may well be translated.
_NAMED_WHOLE = re.compile(
    r"^<(title|option|text|desc|a|button|summary|img|input|meta|svg)\b(?![^>]* lang=)"
)


def as_english(text: str) -> str:
    return f"{_OPEN}{text}{_CLOSE}"


def unmarked(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def english_in(data: object) -> list[str]:
    """The marked messages among a script's data."""
    marked = re.findall(f"{_OPEN}([^{_OPEN}]*?){_CLOSE}", json.dumps(data, ensure_ascii=False))
    return sorted({json.loads(f'"{text}"') for text in marked})


def mark_english(html: str) -> str:
    return _PIECE.sub(_marked, html) if _OPEN in html else html


def _marked(found: re.Match[str]) -> str:
    piece = found[0]
    if piece in _IN_TEXT:
        return _IN_TEXT[piece]
    if _OPEN in piece:
        piece = _NAMED_WHOLE.sub(r'\g<0> lang="en"', piece)
    return unmarked(piece)
