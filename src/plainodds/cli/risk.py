"""The `risk` command."""

from pathlib import Path
from typing import Annotated

import typer

from plainodds.cli.options import (
    AsJson,
    Bets,
    GameName,
    OneMode,
    Pick,
    PolicyKey,
    Seed,
    parse_cells,
    parse_count,
)
from plainodds.cli.output import say, say_aside, show
from plainodds.cli.progress import progress_bar


def _count(help_text: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(metavar="N", help=help_text)
    return option


def risk(
    name: GameName,
    mode: OneMode = None,
    path: Annotated[
        str | None,
        typer.Option(metavar="0,1,2", help="Cells to open in order. Default: the first path."),
    ] = None,
    policy: PolicyKey = None,
    pick: Pick = None,
    bets: Bets = None,
    stake: Annotated[str | None, _count("The first stake. Default: the game's, or 20.")] = None,
    balance: Annotated[str | None, _count("At the start. Default: the game's, or 1000.")] = None,
    rounds: Annotated[str, _count("The length of the sitting.")] = "500",
    system: Annotated[
        str, typer.Option(metavar="NAME", help="flat, martingale, paroli, dalembert or fibonacci.")
    ] = "flat",
    limit: Annotated[str | None, _count("The largest stake.")] = None,
    goal: Annotated[str | None, _count("The balance at which to stop.")] = None,
    sittings: Annotated[str | None, _count("Sample so many, even where exact is possible.")] = None,
    seed: Seed = None,
    plot: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Draw the fan of balances as .png, .svg or .pdf."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show the chances of running out, and of ending ahead."""
    from plainodds.analysis import risk as analysis
    from plainodds.analysis.documents import plots
    from plainodds.analysis.documents.saving import check_out, save
    from plainodds.analysis.forecast import forecasts_to

    if plot:
        picture = check_out(plot, plots.FORMATS)
        plots.check_installed()
    typed = {
        "stake": stake,
        "balance": balance,
        "rounds": rounds,
        "limit": limit,
        "goal": goal,
        "sittings": sittings,
    }
    counts = {key: parse_count(f"--{key}", text) for key, text in typed.items() if text is not None}
    cells = parse_cells("--path", path)
    with progress_bar(), forecasts_to(say_aside):
        outlook = analysis.risk(
            name,
            mode,
            path=cells,
            policy=policy,
            pick=pick,
            bets=bets or None,
            system=system,
            seed=seed,
            **counts,
        )
    if plot:
        save(plot, plots.as_file(outlook.plot(), picture))
    show(outlook, as_json)
    if plot and not as_json:
        say(f"Wrote {plot}")
