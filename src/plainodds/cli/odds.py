"""The `odds` command."""

from typing import Annotated

import typer

from plainodds.cli.options import AsJson, Bets, GameName, OneMode, Pick, PolicyKey, parse_cells
from plainodds.cli.output import print_json, print_report


def odds(
    name: GameName,
    mode: OneMode = None,
    opened: Annotated[
        str | None,
        typer.Option("--open", metavar="0,1,2", help="The cells that are open and safe."),
    ] = None,
    word: Annotated[
        str | None, typer.Option(metavar="BITS", help="Bits to fold, in a game that draws them.")
    ] = None,
    hand: Annotated[
        str | None,
        typer.Option(metavar="CARDS", help='Cards that were dealt, as "As Kd 10h 7c 2c".'),
    ] = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    bets: Bets = None,
    as_json: AsJson = False,
) -> None:
    """Show the odds of a mode, or of a position in it."""
    from plainodds.analysis import odds as analysis
    from plainodds.loading import load_game

    cells = parse_cells("--open", opened)
    game = load_game(name)
    result = analysis.odds(
        game, mode, opened=cells, word=word, policy=policy, pick=pick, bets=bets or None, hand=hand
    )
    if as_json:
        print_json({"game": game.name, **result.as_json()})
    else:
        print_report([game.title(), *result.report()])
