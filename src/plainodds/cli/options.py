"""The arguments and options that several commands share."""

import re
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from plainodds.errors import InputError

if TYPE_CHECKING:
    from plainodds.core.game import AnyGame

GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="The name of a game that ships, or the path of a game file."
    ),
]
GameNames = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="GAME",
        help="Games that ship, or game files. Default: the three built-in games.",
        show_default=False,
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
All = Annotated[bool, typer.Option("--all", help="Take every game that ships, not only three.")]
OneMode = Annotated[
    str | None, typer.Option(metavar="N", help="Its number or name. Default: the first mode.")
]
AnyMode = Annotated[
    str | None, typer.Option(metavar="N", help="Its number or name. Default: every mode.")
]
PolicyKey = Annotated[
    str | None,
    typer.Option("--policy", metavar="KEY", help="A way of playing. `sheet` lists their keys."),
]
Pick = Annotated[
    str | None, typer.Option("--pick", metavar="N", help="What the player picks, where one does.")
]
Bets = Annotated[
    list[str] | None,
    typer.Option(
        "--bet",
        metavar="NAME[:PICK]=COINS",
        help="One of several bets on one draw. Repeat it for each.",
        show_default=False,
    ),
]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="Repeats a sample. Default: a new one, printed.")
]

_COUNT = re.compile(r"(\d{1,30}(?:\.\d{1,30})?(?:e\+?\d{1,2})?)([kmgb]?)")
# In thousands or in lakhs. Any other comma may be a decimal point or a slip, so it is refused.
_GROUPED = re.compile(r"\d{1,3}(,\d{3})+|\d{1,2}(,\d{2})+,\d{3}")
_SCALES = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "b": 10**9}


def parse_count(option: str, text: str) -> int:
    """A whole number, written as 1000000, 1_000_000, 1,000,000, 1e6 or 1M."""
    plain = re.sub(r"(?<=\d)_(?=\d)", "", text.strip().lower())
    found = _COUNT.fullmatch(plain.replace(",", "") if _GROUPED.fullmatch(plain) else plain)
    if not found or (count := Fraction(found[1]) * _SCALES[found[2]]).denominator != 1:
        raise InputError(
            f"{option} takes a positive whole number, such as 500, 1_000_000, 1e6 or 1M, "
            f"not {text[:40]!r}."
        )
    return int(count)


def parse_cells(option: str, text: str | None) -> tuple[int, ...] | None:
    """Cell numbers with commas or spaces between them."""
    if text is None:
        return None
    cells = text.strip("[] ").replace(",", " ").split()
    if not all(re.fullmatch(r"-?\d{1,9}", cell) for cell in cells):
        raise InputError(f"{option} takes cell numbers, such as 0,1,2, not {text[:40]!r}.")
    return tuple(map(int, cells))


def choose_games(
    names: list[str] | None, everything: bool, mode: str | None, **choice: object
) -> "list[AnyGame]":
    """The named games, or else those that ship, have the mode and offer the choice."""
    from plainodds.loading import load_games

    games = load_games(names or (), everything)
    if names:
        return games
    given = [name for name, value in choice.items() if value is not None]
    fitting = [game for game in games if all(map(game.offers, given))] or games
    # If none has the mode, the first one's refusal lists the modes that it does have.
    return [game for game in fitting if mode is None or game.find_mode(mode)] or fitting
