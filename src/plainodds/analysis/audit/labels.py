"""What a table's headings mean for one game: which mode and pick, or which step or score."""

import re
from collections.abc import Mapping
from functools import cache

from plainodds.analysis.audit.numbers import in_latin_digits, is_money
from plainodds.core.auditor import Auditor
from plainodds.core.game import AnyGame
from plainodds.core.spec import Texts
from plainodds.reading.text import parse_toml

MODE_NOUNS = {"mode", "power", "risk", "difficulty", "volatility", "bet"}
KEY_NOUNS = {"step", "score", "gem", "diamond", "safe", "cell", "tile", "pick", "opened", "floor"}
KEY_NOUNS |= {"hit", "match", "matche", "catch", "slot", "bucket", "segment", "total", "level"}
PRIZE_NOUNS = {"multiplier", "pay", "payout", "prize", "win"}
_CHANCE_NOUNS = {"chance", "probability", "frequency", "rate"}
_PICK = re.compile(r"\bpick (\d{1,9})\b", re.IGNORECASE)


def nouns(text: str) -> list[str]:
    """The words in the singular, roughly. Spots are another word for picks."""
    words = [each.removesuffix("s") for each in re.findall(r"[^\W\d_]+", text.casefold())]
    return ["pick" if word == "spot" else word for word in words]


def heads_prizes(text: str) -> bool:
    words = set(nouns(text))
    return bool(words & PRIZE_NOUNS) and not words & _CHANCE_NOUNS


def number_in(text: str) -> int | None:
    """The one whole number of a label such as `3`, `3.0` or `3 gems`, but not `97%` or `$3`."""
    found = re.findall(r"-?\d[\d.,]*%?", in_latin_digits(text))
    whole = re.fullmatch(r"(\d{1,18})([.,]0*)?", found[0]) if len(found) == 1 else None
    return int(whole[1]) if whole and not is_money(text) else None


class Labels:
    def __init__(self, game: AnyGame, auditor: Auditor) -> None:
        self.game, self.auditor = game, auditor
        self.has_picks = any(map(auditor.picks, game.modes))
        # A long table asks about the same few labels again and again.
        self.named = cache(lambda text: _named(text, game.spec.mode_names))
        self._keys = {mode: _by_name(auditor.key_names(mode)) for mode in game.modes}
        self.is_label = cache(self._is_label)
        self.counts = _counts(game)

    def axis(self, text: str) -> str | None:
        """What a heading's first telling word is about: `mode`, `pick` or `key`."""
        if self.named(text) and nouns(text) != [self.auditor.noun]:
            return "mode"
        for noun in nouns(text):
            if noun == "pick" and self.has_picks:
                return "pick"
            if noun in MODE_NOUNS or len(set(self.counts.get(noun, {}).values())) > 1:
                return "mode"
            if noun in KEY_NOUNS:
                return "key"
            if noun in self.counts:
                return "mode"
        return None

    def without_pick(self, text: str) -> tuple[str, int | None]:
        """A label such as "Lucky, pick 3" as its mode's part and its pick."""
        found = _PICK.search(text) if self.has_picks else None
        rest = text.replace(found[0], "").strip(" ,()") if found else text
        is_in_name = self.named(text) != self.named(rest)
        return (rest, int(found[1])) if found and not is_in_name else (text, None)

    def modes(self, text: str, heading: str = "") -> list[int]:
        """Those that a label could mean. `heading` may say what a bare number counts."""
        number, named = number_in(text), self.named(text)
        if named or number is None:
            return named
        numbered = [number] if number in self.game.modes else []
        counted = {
            noun: [mode for mode, count in counts.items() if count == number]
            for noun, counts in self.counts.items()
        }
        for noun in [*nouns(text), *nouns(heading)]:
            if noun == "mode" or noun in counted:
                return counted.get(noun, numbered)
        return sorted(set(numbered).union(*counted.values()))

    def named_keys(self, text: str, mode: int) -> set[int]:
        """Only a whole name counts, since "No pair" is not "Pair"."""
        return self._keys[mode].get(_words(text), set())

    def _is_label(self, text: str) -> bool:
        text, pick = self.without_pick(text)
        is_named = self.named(text) or any(_words(text) in keys for keys in self._keys.values())
        return bool(pick or is_named) or (number_in(text) is not None and len(text.split()) <= 4)


def _counts(game: AnyGame) -> dict[str, dict[int, int]]:
    """By noun and mode, the whole numbers among a mode's keys, so that "16 rows" can name it."""
    sections = parse_toml(game.file_text, game.spec.source).get("mode")
    if not sections:  # The mode's number then counts what the kind is named after.
        return {nouns(game.kind)[0]: {mode: mode for mode in game.modes}}
    counts: dict[str, dict[int, int]] = {}
    for mode, section in enumerate(sections if isinstance(sections, list) else [sections], 1):
        for key, value in section.items():
            if type(value) is int:
                counts.setdefault(nouns(key)[0], {})[mode] = value
    return counts


def _named(text: str, names: Mapping[int, Texts]) -> list[int]:
    """Those with the longest name that stands in the text, as "Low" does in "Low risk"."""
    spaced = f" {_words(text)} "
    fits = [
        (number, len(words))
        for number, texts in names.items()
        for words in map(_words, texts.values())
        if f" {words} " in spaced and not words.isdecimal()
    ]
    longest = max((length for _, length in fits), default=0)
    return sorted({number for number, length in fits if length == longest})


def _by_name(names: Mapping[int, Texts]) -> dict[str, set[int]]:
    """Each number under its names, and under labels such as "4 (Full house)"."""
    numbers: dict[str, set[int]] = {}
    for number, texts in names.items():
        for name in map(_words, texts.values()):
            numbers[f"{number} {name}"] = {number}
            if name and not name.isdecimal():
                numbers.setdefault(name, set()).add(number)
    return numbers


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\s()\[\],;:_/'-]+", in_latin_digits(text)))
