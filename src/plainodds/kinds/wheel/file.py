"""The keys of a wheel's file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from plainodds.core.file import GameFile, Modes
from plainodds.core.spec import Origin, in_language
from plainodds.errors import FileError
from plainodds.families.one_draw.spec import OneDrawSpec, PricedMode, one_draw_fields
from plainodds.kinds.wheel.colours import NAMED, read_colour
from plainodds.reading.keys import Texts, check, whole

MAX_SEGMENTS = 100
MAX_WEIGHT = 10**12
"""The most for a whole wheel: enough for any published lottery, and exact in a browser."""
MAX_LABEL = 40


def _light_enough(weights: list[int]) -> list[int]:
    if sum(weights) > MAX_WEIGHT:
        raise ValueError(
            f"these add up to {sum(weights):,}, and the limit is {MAX_WEIGHT:,}. "
            "Use smaller numbers in the same proportions."
        )
    return weights


def _short_enough(label: dict[str, str]) -> dict[str, str]:
    if (length := max(map(len, label.values()))) > MAX_LABEL:
        raise ValueError(f"this has {length} characters, and the limit is {MAX_LABEL}. Shorten it.")
    return label


Weights = Annotated[list[Annotated[int, whole(1, MAX_WEIGHT)]], AfterValidator(_light_enough)]
Label = Annotated[
    Texts,
    # A roulette wheel's labels are numbers.
    BeforeValidator(lambda label: str(label) if type(label) is int else label),
    AfterValidator(_short_enough),
]


class WheelMode(PricedMode):
    weights: Weights | None = None
    labels: list[Label] | None = None
    colours: list[Annotated[str, BeforeValidator(read_colour)]] | None = None


class WheelFile(GameFile):
    mode: Modes[WheelMode] = Field(description="[[mode]] and, below it, pays = [0, 1.92]")


@dataclass(frozen=True, kw_only=True)
class WheelSpec(OneDrawSpec):
    weights: Mapping[int, tuple[int, ...]]
    """By mode, the tickets of each segment, clockwise."""
    labels: Mapping[int, tuple[Texts, ...]]
    """By mode. Empty where the segments have none."""
    colours: Mapping[int, tuple[str, ...]]
    """By mode, #rrggbb for each segment, or an empty text for one that is painted by its prize."""

    def deciding(self) -> list[object]:
        return ["wheel", list(self.weights.values()), self.deciding_prices()]


def _segments(mode: WheelMode, key: str, source: str) -> int:
    """The length of the mode's lists, which must agree."""
    prizes = mode.pays.pays if mode.pays and mode.pays.listed else None
    lists = {
        "weights": mode.weights,
        "pays": prizes,
        "labels": mode.labels,
        "colours": mode.colours,
    }
    lengths = {name: len(values) for name, values in lists.items() if values is not None}
    if not lengths:
        problem = "nothing says how many segments there are. Add it, as in: weights = [3, 2, 1]"
        raise FileError(source, f"{key}.weights", problem)
    first, segments = next(iter(lengths.items()))
    if not 2 <= segments <= MAX_SEGMENTS:
        problem = f"a wheel has 2 to {MAX_SEGMENTS} segments, and this list gives {segments}."
        cure = "Give a value for each segment." if segments < 2 else "Join some of them."
        raise FileError(source, f"{key}.{first}", f"{problem} {cure}")
    for name, length in lengths.items():
        if length != segments:
            problem = f"the wheel has {segments} segments in {first}, but {length} here."
            raise FileError(source, f"{key}.{name}", f"{problem} Give one value for each segment.")
    return segments


def _colours(mode: WheelMode, segments: int) -> tuple[str, ...]:
    """Where the file gives none, a segment whose label is a colour's name has that colour."""
    if mode.colours:
        return tuple(mode.colours)
    if mode.labels:
        return tuple(NAMED.get(in_language(label, "en").lower(), "") for label in mode.labels)
    return ("",) * segments


def read_spec(origin: Origin, tables: Mapping[str, object]) -> WheelSpec:
    file = check(WheelFile, tables, origin.source)
    weights, labels, colours = {}, {}, {}
    for number, mode in enumerate(file.mode, 1):
        segments = _segments(mode, f"mode[{number}]", origin.source)
        weights[number] = tuple(mode.weights or [1] * segments)
        labels[number] = tuple(mode.labels or ())
        colours[number] = _colours(mode, segments)
    shared = one_draw_fields(file, file.mode, origin)
    return WheelSpec(**shared, weights=weights, labels=labels, colours=colours)
