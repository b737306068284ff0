"""What a game would return if it paid someone else's table."""

import os
from functools import cache
from typing import Literal

from plainodds.analysis.audit.findings import Audit
from plainodds.analysis.audit.prizes import PrizeReader
from plainodds.analysis.audit.scores import judge_scores
from plainodds.analysis.audit.steps import judge_steps
from plainodds.analysis.inputs import GameLike, as_game, as_path
from plainodds.core.game import ModeLike
from plainodds.core.prizes import Step
from plainodds.errors import InputError
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.progress import tell


def audit(
    file: str | os.PathLike[str],
    game: GameLike,
    mode: ModeLike = None,
    *,
    modes: Literal["across", "down"] | None = None,
    sheet: str | None = None,
) -> Audit:
    """`game` gives the chances; its own prices and cap play no part.

    `mode` audits just that one. `modes` and `sheet` settle what a file leaves in doubt.
    """
    path, game = as_path(file), as_game(game)
    if modes not in (None, "across", "down"):
        raise InputError(f"Modes run across or down, not {modes!r}.")
    only = None if mode is None else game.check_mode(mode)

    if isinstance(game, OneDrawGame):
        reader = PrizeReader(game=game, keys=game.scores, mode=only, modes=modes)
        prizes, notes = reader.read(path, sheet)
        judged = [judge_scores(prizes[m], game.pay_table(m), game.rarity(m)) for m in prizes]
        entries = [entry for _, each in judged for entry in each]
        return Audit(game.name, tuple(whole for whole, _ in judged), tuple(entries), tuple(notes))

    unpriced = dict.fromkeys(["cap", "at_cap", "decimals", "ladder", "at_least"])
    fair = game.with_payout(rtp=1, pays=dict.fromkeys(game.modes), **unpriced)

    @cache
    def steps(mode: int) -> dict[int, Step]:
        tell(f"Counting {game.name}, mode {mode}", game.modes.index(mode), len(game.modes))
        return {row.step: row for row in fair.prizes(mode) if isinstance(row, Step)}

    prizes, notes = PrizeReader(game=game, keys=steps, mode=only, modes=modes).read(path, sheet)
    wholes, entries = judge_steps(prizes, {each: steps(each) for each in prizes})
    return Audit(game.name, tuple(wholes), tuple(entries), tuple(notes))
