"""The lowest and highest return over all strategies."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from plainodds.analysis.inputs import GameLike, as_games
from plainodds.core.game import ModeLike
from plainodds.core.proof import Proof
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import decimal, ends_soon, labelled, outwards, percent, ranges, rate, span
from plainodds.progress import through

MAX_NOTES = 5
"""Of one game. More would push its table off the screen."""


class Proofs(list[Proof], Reported):
    """A list that can be shown."""

    def as_json(self) -> dict[str, Any]:
        return {"proofs": [proof.as_json() for proof in self]}

    def report(self) -> Iterator[Block]:
        games = list(_by_game(self))
        for proofs in games:
            yield f"{proofs[0].game}: {proved_in_words(proofs)}"
        yield ""
        headings = ["Game", "Mode", "Verdict", "Lowest", "Highest", "Positions", "Top prize"]
        yield Columns(headings, list(map(_row, self)))
        for proofs in games:
            yield ""
            yield from methods_in_words(proofs)
            yield from most_telling_notes(proofs)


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


def whole_range(proofs: Sequence[Proof]) -> str:
    worst = min(proofs, key=lambda proof: proof.lowest)
    best = max(proofs, key=lambda proof: proof.highest)
    return span(shown_range(worst)[0], shown_range(best)[1])


def ends_under_cap(proofs: Sequence[Proof]) -> tuple[Fraction, Fraction] | None:
    """Over the strategies whose prizes the cap does not cut, if the cap lowers any mode's range."""
    if not any(proof.under_cap for proof in proofs):
        return None
    ends = [end for proof in proofs for end in proof.under_cap or (proof.lowest, proof.highest)]
    return min(ends), max(ends)


def range_under_cap(proofs: Sequence[Proof]) -> str | None:
    ends = ends_under_cap(proofs)
    return span(*map(rate, ends)) if ends else None


def failure_in_words(proofs: Sequence[Proof]) -> str | None:
    """None if every proof holds."""
    if not (failed := [proof for proof in proofs if not proof.holds]):
        return None
    first, *others = sorted(failed, key=lambda proof: (proof.verdict != "exceeded", -proof.highest))
    lowest, highest = shown_range(first)
    cause = "is not shown to keep to what the file states"
    if first.verdict == "exceeded":
        cause = f"can return {highest}, more than the stated {rate(first.stated)}"
    elif first.verdict == "short" and first.at_least:
        cause = f"can return {lowest}, less than at_least, {rate(first.at_least)}"
    words = f"NOT PROVED: mode {labelled(first.mode, first.mode_name)} {cause}."
    if others:
        modes = ranges(proof.mode for proof in others)
        words += f" Mode {modes} fails too." if len(others) == 1 else f" Modes {modes} fail too."
    return words


def proved_in_words(proofs: Sequence[Proof]) -> str:
    """The answer for one game, over all the modes that were proved."""
    if failure := failure_in_words(proofs):
        return failure
    words = f"Proved return: {whole_range(proofs)}."
    if under_cap := range_under_cap(proofs):
        words += f" For all play that stays under the cap: {under_cap}."
    return words


def methods_in_words(proofs: list[Proof]) -> Iterator[str]:
    """What was done for one game, by mode where its modes differ."""
    first = proofs[0]
    claim = f"{first.game} states {rate(first.stated)}."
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
        labelled(proof.mode, proof.mode_name),
        proof.verdict,
        *shown_range(proof),
        "-" if proof.positions is None else f"{proof.positions:,}",
        "-" if proof.top_multiplier is None else decimal(proof.top_multiplier),
    )


def most_telling_notes(proofs: list[Proof], in_full: bool = False) -> Iterator[str]:
    """Of many modes only a few: those that fail, or warn, or can return least."""
    noted = [(proof, notes) for proof in proofs if (notes := " ".join(_notes(proof)))]
    shown = noted
    if len(noted) > MAX_NOTES and not in_full:
        shown = sorted(
            noted, key=lambda each: (each[0].holds, not each[0].warnings, each[0].lowest)
        )
        shown = shown[: MAX_NOTES - 2]
    for proof, notes in shown:
        yield f"Mode {labelled(proof.mode, proof.mode_name)}. {notes}"
    if left_out := [each[0] for each in noted if each not in shown]:
        warned = ranges(proof.mode for proof in left_out if proof.warnings)
        warnings = f", with warnings on {warned}" if warned else ""
        yield f"{len(left_out)} more modes have notes{warnings}. See them with --mode or --json."


def _notes(proof: Proof) -> Iterator[str]:
    best = proof.best_way and f"{proof.best_way} {_returns(proof.highest)}"
    worst = proof.worst_way and f"{proof.worst_way} {_returns(proof.lowest)}"
    if proof.miscounted:
        yield "FAILED: two independent counts disagree. Please report this."
    elif proof.verdict == "unproved":
        yield (
            "FAILED: no way of playing was found that breaks what the file states, but none was "
            "ruled out. Leave more room between the prizes and the stated figures, or make the "
            "game smaller."
        )
    if proof.verdict == "short" and proof.at_least:
        yield f"FAILED: it can return less than at_least, {rate(proof.at_least)}."
    if proof.verdict == "exceeded":
        yield f"FAILED: {best or f'it {_returns(proof.highest)}'}."
    elif proof.verdict != "exact" and best:
        yield f"At best, {best}."
    elif proof.lowest == proof.highest and not (proof.verdict == "exact" and proof.stated_in_file):
        yield f"It {_returns(proof.highest)}."
    if proof.verdict != "exact" and worst:
        yield f"{'The worst found:' if proof.range_is == 'inner' else 'At worst,'} {worst}."
    if under_cap := range_under_cap([proof]):
        yield f"All play that stays under the cap returns {under_cap}."
    yield from (f"Warning: {warning}" for warning in proof.warnings)


def _returns(rtp: Fraction) -> str:
    return f"returns {rate(rtp)}" if ends_soon(rtp) else f"returns {rate(rtp)} (exactly {rtp})"
