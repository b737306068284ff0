"""The lowest and highest return over all strategies."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby
from typing import Any

from plainodds.analysis.inputs import GameLike, as_games
from plainodds.core.game import ModeLike
from plainodds.core.proof import Proof
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import decimal, outwards, percent, ranges, rate
from plainodds.progress import through


class Proofs(list[Proof], Reported):
    """A list that can be shown."""

    def as_json(self) -> dict[str, Any]:
        return {"proofs": [proof.as_json() for proof in self]}

    def report(self) -> Iterator[Block]:
        headings = ["Game", "Mode", "Verdict", "Lowest", "Highest", "Positions", "Top prize"]
        yield Columns(headings, list(map(_row, self)))
        for proofs in _by_game(self):
            yield ""
            yield from methods_in_words(proofs)
            for proof in proofs:
                if notes := " ".join(_notes(proof)):
                    yield f"Mode {proof.mode}. {notes}"


def prove(game: GameLike | Iterable[GameLike], mode: ModeLike = None) -> Proofs:
    """A proof for the mode, or for every mode, by the strongest method that fits the game."""
    chosen = [(each, each.check_modes(mode)) for each in as_games(game)]
    return Proofs(
        each.prove(number)
        for each, modes in chosen
        for number in through(f"Proving {each.name}, mode", modes)
    )


def shown_range(proof: Proof) -> tuple[str, str]:
    """In percent. A bound is marked, and rounded so that it is still true."""
    at_least, at_most = outwards(proof.lowest, proof.highest)
    return (
        f"≥{percent(at_least)}" if proof.lowest_is_bound else rate(proof.lowest),
        f"≤{percent(at_most)}" if proof.highest_is_bound else rate(proof.highest),
    )


def methods_in_words(proofs: list[Proof]) -> Iterator[str]:
    """What was done for one game, by mode where its modes differ."""
    first = proofs[0]
    claim = f"{first.game} states {percent(first.stated)}."
    if not first.stated_in_file:
        claim = f"{first.game} states no return, so each mode states its highest."
    methods = dict.fromkeys(proof.explanation for proof in proofs)
    if len(methods) == 1:
        yield f"{claim} {first.explanation}"
        return
    yield claim
    for method in methods:
        yield f"Mode {ranges(p.mode for p in proofs if p.explanation == method)}: {method}"


def _by_game(proofs: list[Proof]) -> Iterator[list[Proof]]:
    """Two files may have one name."""
    for _, group in groupby(proofs, lambda proof: (proof.game, proof.rules_hash)):
        yield list(group)


def _row(proof: Proof) -> tuple[object, ...]:
    return (
        proof.game,
        proof.mode,
        proof.verdict,
        *shown_range(proof),
        "-" if proof.positions is None else f"{proof.positions:,}",
        "-" if proof.top_multiplier is None else decimal(proof.top_multiplier),
    )


def _notes(proof: Proof) -> Iterator[str]:
    best = proof.best_way and f"{proof.best_way} {_returns(proof.highest)}"
    worst = proof.worst_way and f"{proof.worst_way} {_returns(proof.lowest)}"
    if proof.miscounted:
        yield "FAILED: two independent counts disagree. Please report this."
    elif proof.verdict == "unproved":
        yield (
            "FAILED: no path was found that breaks what the file states, but none was ruled out. "
            "Leave more room between the prizes and the stated figures, or use a smaller board."
        )
    if proof.verdict == "short" and proof.at_least:
        yield f"FAILED: it can return less than at_least, {percent(proof.at_least)}."
    if proof.verdict == "exceeded":
        yield f"FAILED: {best or f'it {_returns(proof.highest)}'}."
    elif proof.verdict != "exact" and best:
        yield f"At best, {best}."
    elif proof.lowest == proof.highest and not (proof.verdict == "exact" and proof.stated_in_file):
        yield f"It {_returns(proof.highest)}."
    if proof.verdict != "exact" and worst:
        yield f"{'The worst found:' if proof.range_is == 'inner' else 'At worst,'} {worst}."
    yield from (f"Warning: {warning}" for warning in proof.warnings)


def _returns(rtp: Fraction) -> str:
    return f"returns {percent(rtp)} (exactly {rtp})"
