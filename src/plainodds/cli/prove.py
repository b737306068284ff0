"""The `prove` command."""

import typer

from plainodds.cli.options import All, AnyMode, AsJson, GameNames, choose_games
from plainodds.cli.output import show
from plainodds.cli.progress import progress_bar


def prove(
    names: GameNames = None,
    mode: AnyMode = None,
    everything: All = False,
    as_json: AsJson = False,
) -> None:
    """Prove the lowest and highest return over all strategies."""
    from plainodds.analysis import prove as analysis

    with progress_bar():
        proofs = analysis.prove(choose_games(names, everything, mode), mode)
    show(proofs, as_json)
    if not all(proof.holds for proof in proofs):
        raise typer.Exit(1)
