"""What is written on a segment, and how large. Lengths are hundredths of the wheel's radius.

A build cannot know the reader's fonts, so it chooses a layout from estimated widths. The page then
measures each line, and shrinks any that is longer than its room.
"""

from dataclasses import dataclass
from math import floor, pi, tan
from unicodedata import category, east_asian_width

TEXT_RIM, TEXT_HUB = 93, 20
"""Text runs along the radius, between these."""
LARGEST_TEXT, LINE_HEIGHT = 16, 1.3
EASY_TEXT = 11
"""A label that can be this large on one line is not broken."""


@dataclass(frozen=True)
class Writing:
    lines: list[str]
    """Empty where nothing legible fits."""
    size: float
    room: float
    """The longest that a line may be at this size."""


def writing(label: str | None, prize: str, share: float, least: float) -> Writing:
    """The label and the prize if they fit, or else the prize. Text is never cut."""
    if label:
        layouts = [[label, prize], [f"{label} {prize}"]]
        if _largest(layouts, share).size < EASY_TEXT:
            for first, second in _breaks(label):
                layouts += [[first, second, prize], [first, f"{second} {prize}"]]
        labelled = _largest(layouts, share)
        if labelled.size >= least:
            return labelled
    plain = _fitted([prize], share)
    return plain if plain.size >= least else Writing([], 0, 0)


def _largest(layouts: list[list[str]], share: float) -> Writing:
    return max((_fitted(lines, share) for lines in layouts), key=lambda each: each.size)


def _breaks(label: str) -> list[tuple[str, str]]:
    """The ways to make two lines of a label: at a space, or between two Chinese characters."""
    return [
        (label[:at].strip(), label[at:].strip())
        for at in range(1, len(label) - 1)
        if label[at] == " " or all(map(_is_ideograph, label[at - 1 : at + 1]))
    ]


def _is_ideograph(letter: str) -> bool:
    return east_asian_width(letter) == "W" and category(letter) == "Lo"


def _fitted(lines: list[str], share: float) -> Writing:
    """At the largest size whose inner end still fits between the segment's sides."""
    length = max(sum(map(_width, line)) for line in lines)
    height = LINE_HEIGHT * (len(lines) - 1) + 1
    spread = 2 * tan(pi * min(share, 1 / 4))
    narrowing = TEXT_RIM * spread / (height + length * spread)
    size = floor(10 * min(LARGEST_TEXT, (TEXT_RIM - TEXT_HUB) / length, narrowing)) / 10
    return Writing(lines, size, round(TEXT_RIM - max(TEXT_HUB, size * height / spread), 1))


def _width(letter: str) -> float:
    """The letter's width in a bold font of size 1."""
    if category(letter) in ("Mn", "Cf"):
        return 0
    if category(letter) == "So":
        return 1.25
    if east_asian_width(letter) in ("W", "F") or letter in "MWmw":
        return 1
    if letter in " .,iIjl" or category(letter) == "Mc":
        return 0.33
    return 0.72 if letter.isupper() or category(letter) == "Lo" else 0.62
