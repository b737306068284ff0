"""What a game would return if it paid someone else's table."""

import os
import reprlib
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from plainodds.analysis.audit.findings import Audit, rate_over
from plainodds.analysis.audit.prizes import PrizeReader, Reading
from plainodds.analysis.audit.sheets import choose_sheet
from plainodds.analysis.inputs import GameLike, Number, as_game, as_path, check_exact
from plainodds.core.auditor import AuditedEntry, AuditedMode, numbered
from plainodds.core.game import AnyGame, ModeLike
from plainodds.display import rate
from plainodds.errors import InputError
from plainodds.reading.spreadsheets.cells import Area


def audit(
    file: str | os.PathLike[str],
    game: GameLike,
    mode: ModeLike = None,
    *,
    modes: Literal["across", "down"] | None = None,
    sheet: str | None = None,
    range: str | None = None,
    rtp: Number | None = None,
    problems: bool = False,
) -> Audit:
    """`game` gives the chances; its own prices play no part in the returns.

    `mode` audits just that one. `modes`, `sheet` and `range` settle what a file leaves in doubt.
    `rtp` is the most that a mode may return. `problems` keeps only the entries that are wrong.
    """
    path, game = as_path(file), as_game(game)
    auditor = game.auditor()
    if modes not in (None, "across", "down"):
        raise InputError(f"Modes run across or down, not {modes!r}.")
    only = None if mode is None else game.check_mode(mode)
    limit = None if rtp is None else check_exact("The return", rtp, 1)

    worksheet, sheet_notes = choose_sheet(path, sheet, None if range is None else _area(range))
    reader = PrizeReader(game=game, auditor=auditor, source=str(path), mode=only, modes=modes)
    reading = reader.read(worksheet)
    judged = auditor.judge(reading.offers)

    notes = [*judged.notes, *sheet_notes, *reading.notes]
    if only is None and (absent := set(game.modes) - {each.mode for each in judged.modes}):
        notes.append(f"The table has no prizes for {numbered('mode', absent)}.")
    entries = [_held_to(limit, entry) for entry in judged.entries]
    return Audit(
        game.name,
        tuple(_described(each, game, reading) for each in judged.modes),
        tuple(entry for entry in entries if entry.reason or not problems),
        tuple(notes),
        noun=auditor.noun,
        stated=game.rtp,
        limit=limit,
        only_problems=problems,
    )


def _area(text: str) -> Area:
    area = Area.parse(text) if isinstance(text, str) else None
    if area is None:
        raise InputError(f"A range is two corners, such as B3:H20, not {reprlib.repr(text)}.")
    return area


def _described(mode: AuditedMode, game: AnyGame, reading: Reading) -> AuditedMode:
    heading, cells = reading.origin(mode.mode)
    return replace(mode, name=game.mode_name(mode.mode), heading=heading, cells=cells)


def _held_to(limit: Fraction | None, entry: AuditedEntry) -> AuditedEntry:
    """A prize that passes the limit by itself is a problem, even if only by rounding."""
    if limit is None or entry.rtp <= limit or entry.reason:
        return entry
    reason = f"returns {rate_over(entry.rtp, limit)}, above the limit of {rate(limit)}."
    return replace(entry, reason=reason)
