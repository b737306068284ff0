"""What a table's headings mean for one game: which mode, or which step or score."""

import re

from plainodds.analysis.audit.numbers import in_latin_digits
from plainodds.core.game import AnyGame
from plainodds.reading.text import parse_toml

MODE_NOUNS = {"mode", "power", "risk", "difficulty", "volatility", "bet"}
KEY_NOUNS = {"step", "score", "gem", "diamond", "safe", "cell", "tile", "pick", "opened", "floor"}
KEY_NOUNS |= {"hit", "match", "matche", "catch", "slot", "bucket", "segment", "total", "level"}
PRIZE_NOUNS = {"multiplier", "pay", "payout", "prize", "win"}


def nouns(text: str) -> list[str]:
    """In the singular, roughly."""
    return [each.removesuffix("s") for each in re.findall(r"[^\W\d_]+", text.casefold())]


def number_in(text: str) -> int | None:
    """The one whole number of a label such as `3`, `3.0` or `3 gems`."""
    found = re.findall(r"-?\d[\d.,]*", in_latin_digits(text))
    whole = re.fullmatch(r"(\d{1,18})([.,]0*)?", found[0]) if len(found) == 1 else None
    return int(whole[1]) if whole else None


class Labels:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        sections = parse_toml(game.file_text, game.spec.source).get("mode")
        # A mode also goes by the whole numbers among its keys, as in "16 rows". Where the file
        # has no [[mode]] tables, its number counts what the kind is named after.
        self.counts: dict[str, dict[int, int]] = {}
        listed = sections if isinstance(sections, list) else [sections] if sections else []
        for mode, section in enumerate(listed, 1):
            for key, value in section.items():
                if type(value) is int:
                    self.counts.setdefault(nouns(key)[0], {})[mode] = value
        if not listed:
            self.counts[nouns(game.kind)[0]] = {mode: mode for mode in game.modes}

    def axis(self, text: str) -> str | None:
        """What a heading's first telling word is about: `mode` or `key`."""
        if self.named(text):
            return "mode"
        for noun in nouns(text):
            if noun in MODE_NOUNS or len(set(self.counts.get(noun, {}).values())) > 1:
                return "mode"
            if noun in KEY_NOUNS or noun in self.counts:
                return "key" if noun in KEY_NOUNS else "mode"
        return None

    def named(self, text: str) -> list[int]:
        """The modes with the longest name that stands in the text, as "Low" does in "Low risk"."""
        spaced = f" {' '.join(_words(text))} "
        lengths = {
            mode: len(words)
            for mode, names in self.game.spec.mode_names.items()
            for name in names.values()
            if f" {(words := ' '.join(_words(name)))} " in spaced and not words.isdecimal()
        }
        return [mode for mode, length in lengths.items() if length == max(lengths.values())]

    def modes(self, text: str, heading: str = "") -> list[int]:
        """Those that a label could mean. `heading` may say what a bare number counts."""
        number, named = number_in(text), self.named(text)
        if named or number is None:
            return named
        for noun in [*nouns(text), *nouns(heading)]:
            if noun in self.counts:
                return [mode for mode, count in self.counts[noun].items() if count == number]
        return [number] if number in self.game.modes else []

    def is_label(self, text: str) -> bool:
        return bool(self.named(text)) or (number_in(text) is not None and len(text.split()) <= 4)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\s()\[\],;:_/-]+", in_latin_digits(text))
