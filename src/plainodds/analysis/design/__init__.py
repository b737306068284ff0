"""Repricing a game. It drafts the edits to its own file, and they are made and proved here."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from typing import Any

from plainodds.analysis.design.goals import missed_goals, read_goals
from plainodds.analysis.documents.saving import check_game_out, save
from plainodds.analysis.inputs import GameLike, Number, as_game, as_path
from plainodds.core.design import Draft, Goals, Key
from plainodds.core.editing import edited
from plainodds.core.game import AnyGame, ModeLike
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, decimal, rate
from plainodds.errors import ProofError
from plainodds.progress import through

MOST_SHOWN = 40
"""Prizes of one mode, in the terminal."""
_FIGURE = re.compile(r"\d ?%|× ?\d|\d[×x]|(?:returns?|pays?) \d")


@dataclass(frozen=True, kw_only=True)
class DesignedMode:
    mode: int
    rtp: Fraction
    standard_deviation: float
    top_multiplier: Fraction | None
    hit_frequency: Fraction
    pays: dict[int, Fraction]
    """By score or by step."""
    missed: tuple[str, ...]
    """Each goal that could not be met with the others."""
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Design(Reported):
    game: AnyGame = field(repr=False)
    """With its new prizes."""
    modes: tuple[DesignedMode, ...]
    notes: tuple[str, ...]
    changes: str = "prizes"

    def as_json(self) -> dict[str, Any]:
        return {"game": self.game.name, "modes": list(map(asdict, self.modes)), "notes": self.notes}

    def report(self) -> Iterator[Block]:
        rows = [
            (
                self.game.mode_label(each.mode),
                rate(each.rtp),
                f"{each.standard_deviation:,.4f}",
                "no limit" if each.top_multiplier is None else decimal(each.top_multiplier),
                chance(each.hit_frequency, 4),
            )
            for each in self.modes
        ]
        yield Columns(["Mode", "Return", "Deviation", "Top prize", "Hit"], rows)
        yield ""
        for each in self.modes:
            prizes = [_prizes_in_words(each.pays)] if each.pays else []
            if sentences := " ".join([*prizes, *each.missed, *each.notes]):
                yield f"Mode {self.game.mode_label(each.mode)}: {sentences}"
        yield from self.notes
        yield f"The new {self.changes} are proved."


def design(
    game: GameLike,
    rtp: Number,
    mode: ModeLike = None,
    *,
    deviation: Number | None = None,
    top: Number | None = None,
    hit: Number | None = None,
    step: Number | None = None,
    keep: Mapping[int, Number] | None = None,
    out: str | os.PathLike[str] | None = None,
) -> Design:
    """New prizes for the mode, or for every mode. They are proved before `out` is written.

    With no `deviation`, `top` or `hit`, a mode that has prizes keeps their proportions.
    `keep` pins prizes, by score or by step. A slot keeps its prizes, and gets new strips.
    """
    game = as_game(game)
    if out is not None:
        check_game_out(as_path(out))
    modes = game.check_modes(mode)
    goals = read_goals(game, modes, rtp, deviation, top, hit, step, keep)
    drafting = game.drafts(modes, goals)
    drafts = [next(drafting) for _ in through("Designing mode", modes)]

    edits: dict[Key, object] = {key: new for draft in drafts for key, new in draft.edits.items()}
    notes = []
    if goals.stated != game.rtp:
        edits["payout", "rtp"] = goals.stated
    if (game.spec.payout.at_least or 0) > goals.rtp:
        edits["payout", "at_least"] = None
        notes.append("payout.at_least was above that return, and is gone.")
    priced = game.read(*edited(game.spec, edits))
    if priced.spec.rules_hash != game.spec.rules_hash:
        notes += _stale_words(game)

    for proof in map(priced.prove, through("Proving mode", modes)):
        if not proof.holds or proof.highest > goals.rtp:
            raise ProofError(
                f"Mode {game.mode_label(proof.mode)} would return from {rate(proof.lowest)} to "
                f"{rate(proof.highest)}, and its verdict is {proof.verdict}. Nothing was "
                "written. Try a finer step, or a lower at_least."
            )
    if out is not None:
        save(as_path(out), priced.file_text.encode())
    designed = tuple(_designed(draft, goals) for draft in drafts)
    return Design(priced, designed, tuple(notes), drafts[0].changes)


def _stale_words(game: AnyGame) -> Iterator[str]:
    """The author's words reach the page and a client's grid as they are."""
    for key, texts in (("text", game.spec.text), ("about", game.spec.about)):
        if texts and any(map(_FIGURE.search, texts.values())):
            yield f"Its {key} may still give the old prizes or return. Check that in the new file."


def _designed(draft: Draft, goals: Goals) -> DesignedMode:
    return DesignedMode(
        mode=draft.mode,
        rtp=draft.rtp,
        standard_deviation=draft.standard_deviation,
        top_multiplier=draft.top_multiplier,
        hit_frequency=draft.hit_frequency,
        pays=draft.pays,
        missed=tuple(f"Nearest found: {each}." for each in missed_goals(draft, goals)),
        notes=draft.notes,
    )


def _prizes_in_words(pays: Mapping[int, Fraction]) -> str:
    if len(pays) > MOST_SHOWN:
        return f"It has {len(pays)} prizes, which are in the file."
    if list(pays) in (list(range(len(pays))), list(range(1, len(pays) + 1))):
        return f"It pays {', '.join(map(decimal, pays.values()))}."
    named = (f"{decimal(prize)} for {score}" for score, prize in pays.items() if prize)
    return f"It pays {', '.join(named)}."
