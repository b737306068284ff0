"""The `simulate` command."""

from typing import Annotated

import typer

from plainodds.cli.options import (
    All,
    AnyMode,
    AsJson,
    Bets,
    GameNames,
    Pick,
    PolicyKey,
    Seed,
    choose_games,
    parse_cells,
    parse_count,
)
from plainodds.cli.output import say_aside, show
from plainodds.cli.progress import progress_bar


def simulate(
    names: GameNames = None,
    mode: AnyMode = None,
    path: Annotated[
        str | None,
        typer.Option(metavar="0,1,2", help="Cells to open in order. Default: the game's paths."),
    ] = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    bets: Bets = None,
    rounds: Annotated[
        str | None,
        typer.Option(metavar="N", help="For each run, such as 1e6 or 1M. Default: 40,000 wins."),
    ] = None,
    seed: Seed = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Threads. Default: one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    everything: All = False,
    as_json: AsJson = False,
) -> None:
    """Play many rounds, and compare them with the exact return."""
    from plainodds.analysis import simulate as analysis
    from plainodds.analysis.forecast import forecasts_to

    cells = parse_cells("--path", path)
    count = None if rounds is None else parse_count("--rounds", rounds)
    games = choose_games(names, everything, mode, path=cells, pick=pick, bets=bets or None)
    with progress_bar(), forecasts_to(say_aside):
        samples = analysis.simulate(
            games,
            mode=mode,
            path=cells,
            policy=policy,
            pick=pick,
            bets=bets or None,
            rounds=count,
            seed=seed,
            workers=workers,
            scheduler=scheduler,
        )
    show(samples, as_json)
