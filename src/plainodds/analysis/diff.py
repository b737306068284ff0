"""What changed between two games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.table import span
from plainodds.analysis.wording import game_rules, mode_rules
from plainodds.core.game import AnyGame
from plainodds.core.prizes import Outcome
from plainodds.core.report import Block, Columns, Reported
from plainodds.core.spec import Texts
from plainodds.display import decimal, percent
from plainodds.progress import through

Figure = Fraction | float | str | None
_SHARES = ("stated_rtp", "rtp", "lowest_rtp", "hit_frequency")


@dataclass(frozen=True)
class Change:
    mode: int | None
    """None for the game as a whole."""
    figure: str
    old: Figure
    new: Figure
    """None on the side that does not have it."""


@dataclass(frozen=True)
class Diff(Reported):
    old: str
    new: str
    changes: tuple[Change, ...]

    def report(self) -> Iterator[Block]:
        if not self.changes:
            yield f"Nothing changed from {self.old} to {self.new}."
            return
        yield f"From {self.old} to {self.new}:"
        yield ""
        rows = [(each.mode or "all", each.figure, *_shown(each)) for each in self.changes]
        yield Columns(["Mode", "Figure", "Old", "New"], rows)


def diff(old: GameLike, new: GameLike) -> Diff:
    """Modes are matched by their numbers."""
    before, after = as_game(old), as_game(new)
    changes = list(_changes(None, _of_game(before), _of_game(after)))
    for mode in through("Comparing mode", dict.fromkeys([*before.modes, *after.modes])):
        labels = [game.mode_label(mode) if mode in game.modes else None for game in (before, after)]
        if None in labels:
            changes.append(Change(mode, "mode", *labels))
            continue
        figures = _of_mode(before, mode), _of_mode(after, mode)
        if all(each["lowest_rtp"] == each["rtp"] for each in figures):
            del figures[0]["lowest_rtp"], figures[1]["lowest_rtp"]
        changes += _changes(mode, *figures)
    return Diff(before.spec.source, after.spec.source, tuple(changes))


def _changes(
    mode: int | None, old: Mapping[str, Figure], new: Mapping[str, Figure]
) -> Iterator[Change]:
    for figure in {**old, **new}:
        if old.get(figure) != new.get(figure):
            yield Change(mode, figure, old.get(figure), new.get(figure))


def _of_game(game: AnyGame) -> dict[str, Figure]:
    spec = game.spec
    return {
        "kind": game.kind,
        # A file with no title has its name for one, and two names may differ for no reason.
        "title": None if spec.title == {"en": spec.name} else _texts(spec.title),
        "text": _texts(spec.text),
        **game_rules(game),
        "stated_rtp": game.rtp,
        "rules_hash": spec.rules_hash,
    }


def _of_mode(game: AnyGame, mode: int) -> dict[str, Figure]:
    proof = game.prove(mode)
    figures: dict[str, Figure] = {
        "name": _texts(game.spec.mode_names.get(mode)),
        **mode_rules(game, mode),
        "verdict": proof.verdict,
        "rtp": proof.highest,
        "lowest_rtp": proof.lowest,
        "top_multiplier": proof.top_multiplier,
    }
    if not game.paths:  # With moves, these depend on the player.
        paid = game.policy(mode).distribution
        figures["hit_frequency"] = paid.chance_above(0)
        figures["standard_deviation"] = sqrt(paid.variance)
    for row in game.prizes(mode):
        if isinstance(row, Outcome):
            figures[f"score {row.score}"] = row.multiplier
        elif row.lowest_multiplier == row.highest_multiplier:
            figures[f"step {row.step}"] = row.lowest_multiplier
        else:
            ends = map(decimal, (row.lowest_multiplier, row.highest_multiplier))
            figures[f"step {row.step}"] = span(*ends)
    return figures


def _texts(texts: Texts | None) -> str | None:
    return " / ".join(texts.values()) if texts else None


def _shown(change: Change) -> list[str]:
    """With as many places as it takes to see the change."""

    def write(value: Figure, places: int) -> str:
        if value is None or isinstance(value, str):
            return value or "-"
        return (percent if change.figure in _SHARES else decimal)(Fraction(value), places)

    tries = ([write(change.old, places), write(change.new, places)] for places in (4, 8, 20))
    return next((pair for pair in tries if pair[0] != pair[1]), [str(change.old), str(change.new)])
