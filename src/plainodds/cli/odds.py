"""The `odds` command."""

from __future__ import annotations

from dataclasses import asdict
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated

import typer

from plainodds.cli.options import AsJson, GameName, OneMode, parse_cells
from plainodds.cli.output import print_grid, print_json, print_table, say
from plainodds.display import cell_list, decimal, fixed, percent

if TYPE_CHECKING:
    from plainodds.analysis.odds import WordOdds
    from plainodds.kinds.mines.game import CellOdds, MinesGame, Position


def odds(
    name: GameName,
    mode: OneMode = None,
    opened: Annotated[
        str | None,
        typer.Option("--open", metavar="0,1,2", help="Mines: the cells that are open and safe."),
    ] = None,
    word: Annotated[
        str | None, typer.Option(metavar="BITS", help="A word game: a word to fold.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the odds of a Mines position, or of a word."""
    from plainodds.analysis import odds as analysis
    from plainodds.kinds.mines.game import MinesGame
    from plainodds.loading import load_game

    cells = parse_cells("--open", opened)
    game = load_game(name)
    result = analysis.odds(game, mode, opened=cells, word=word)
    if as_json:
        fields = asdict(result)
        draw = fields.pop("draw", None) or {}
        print_json({"game": game.name, **fields, **draw})
    elif isinstance(result, analysis.WordOdds):
        _print_words(game.title(), result)
    elif isinstance(game, MinesGame):
        _print_position(game, result)


def _print_position(game: MinesGame, position: Position) -> None:
    left = f"{position.boards_left:,} of {position.boards:,} valid boards are left"
    say(f"{game.title()}, mode {position.mode}: {left}.")
    if position.opened:
        bank = "Banking" if position.available else "No cell can be opened, so the round banks and"
        pays = f"{decimal(position.multiplier)} (exactly {position.multiplier})"
        say(f"Open: {cell_list(position.opened)}. {bank} pays {pays} times the stake.")
    cells, columns = [_cell_text(cell) for cell in position.cells], game.spec.columns
    print_grid([cells[start : start + columns] for start in range(0, len(cells), columns)])
    say("Each cell: its number, its chance of being safe, and the multiplier if it is.")


def _cell_text(odds: CellOdds) -> str:
    if odds.state in ("safe", "certain-mine"):
        return f"#{odds.cell}\n{'open' if odds.state == 'safe' else 'mine'}\n"
    if odds.multiplier is None:
        offer = "no step"
    else:
        offer = _short(odds.multiplier) if odds.state == "available" else "over cap"
    chance = percent(odds.safe_chance, 2)
    if odds.safe_chance < 1:
        chance = {"0%": "<0.01%", "100%": ">99.99%"}.get(chance, chance)
    return f"#{odds.cell}\n{chance}\n{offer}"


def _short(multiplier: Fraction) -> str:
    """In the eight characters that let eight columns fit a terminal."""
    fitting = (text for places in (4, 2, 0) if len(text := decimal(multiplier, places)) <= 8)
    return next(fitting, f"{float(multiplier):.2e}")


def _print_words(title: str, table: WordOdds) -> None:
    mean = f"the mean of score^{table.mode} is {decimal(table.mean, 12)}"
    say(f"{title}, mode {table.mode}: over {table.words:,} words, {mean}.", "")
    print_table(
        ["Score", "Words", "Chance", "Multiplier"],
        [
            (each.score, each.words, f"{fixed(chance, 2)}%", fixed(each.multiplier, 4))
            for each in table.outcomes
            for chance in [Fraction(100 * each.words, table.words)]
        ],
    )
    if draw := table.draw:
        squares = " + ".join(f"{len(factor)}²" for factor in draw.factors)
        say(
            "",
            f"{draw.word} folds into {' '.join(f'[{factor}]' for factor in draw.factors)}.",
            f"It scores {squares} - {len(draw.word)} = {draw.score}.",
            f"It pays {decimal(draw.multiplier)} (exactly {draw.multiplier}) times the stake.",
        )
