"""Rechecking an exported history. It shows that a history is consistent, not who made it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from plainodds.analysis.inputs import GameLike, as_games, as_path
from plainodds.analysis.verify.export import Export, Gap, read_export
from plainodds.catalogue import shipped_files
from plainodds.core.entries import Entry, Holdings, MismatchError, blaming, expect, given
from plainodds.core.game import AnyGame
from plainodds.core.report import Block, Reported
from plainodds.core.wallet import CARRY_PLACES, Wallet, WalletTerms, gross_return
from plainodds.display import decimal
from plainodds.errors import FileError
from plainodds.progress import tell


@dataclass(frozen=True)
class Fault:
    round: int | None
    """The entry's number. None for a field of the whole export."""
    field: str
    problem: str


@dataclass(frozen=True)
class Verification(Reported):
    game: str
    rounds: int
    """The entries checked, refills included."""
    faults: tuple[Fault, ...]
    gaps: tuple[tuple[int, int], ...]
    """The first and last number of each run of entries that the export does not hold."""
    without_receipt: int
    """Finished rounds on a board that have no receipt, as on plain http."""

    def report(self) -> Iterator[Block]:
        for fault in self.faults:
            where = "The export" if fault.round is None else f"Round {fault.round}"
            yield f"{where}, {fault.field}: {fault.problem}"
        faults = len(self.faults) or "none"
        yield f"{self.game}: rounds and refills checked: {self.rounds:,}. Faults: {faults}."
        if self.gaps:
            gaps = ", ".join(f"{first}-{last}" for first, last in self.gaps)
            yield f"Marked as missing, and so not checked: {gaps}."
        if self.without_receipt:
            yield f"Rounds with no receipt, as on plain http: {self.without_receipt:,}."
        yield "This checks that the history is consistent. It cannot show who made it."


def verify(file: str | os.PathLike[str], games: GameLike | Iterable[GameLike] = ()) -> Verification:
    """Replay an export. Give the game if it is not built in, or each version of it."""
    export = read_export(as_path(file))
    versions = _versions(export, games, str(file))
    faults: list[Fault] = []

    @contextmanager
    def noting(number: int | None) -> Iterator[None]:
        try:
            yield
        except MismatchError as error:
            faults.append(Fault(number, error.field, error.problem))

    previous = None
    for index, entry in enumerate(export.rounds):
        tell(f"Replaying {export.game}", index, len(export.rounds))
        game = versions.get(entry.rules or "") or next(iter(versions.values()))
        if entry.outcome == "refill":
            with noting(entry.number):
                _check_refill(entry, [each.spec.wallet for each in versions.values()])
        else:
            with noting(entry.number), _within(f"rounds[{index + 1}]", str(file)):
                _replay(game, entry)
            with noting(entry.number):
                _check_coins(entry, game)
        with noting(entry.number):
            _check_link(previous, entry)
        previous = entry
    for check in (_check_gaps, _check_wallet, _check_totals):
        with noting(None):
            check(export)
    return Verification(
        game=export.game,
        rounds=len(export.rounds),
        faults=tuple(faults),
        gaps=tuple((gap.first, gap.last) for gap in export.gaps),
        without_receipt=sum(bool(each.board and not each.receipt) for each in export.rounds),
    )


def _versions(
    export: Export, games: GameLike | Iterable[GameLike], source: str
) -> dict[str, AnyGame]:
    """The games that the export may be of, by the hash of their rules. A file may be renamed."""
    loaded = as_games(games) or as_games(shipped_files().keys() & {export.game})
    hashes = {entry.rules for entry in export.rounds}
    fitting = [g for g in loaded if g.name == export.game or g.spec.rules_hash in hashes]
    if not fitting:
        cause = "none of the games given" if loaded else "not built in"
        problem = f"this history is of {export.game!r}, which is {cause}."
        raise FileError(source, "game", f"{problem} Give its game file after the export.")
    return {game.spec.rules_hash: game for game in fitting}


@contextmanager
def _within(key: str, source: str) -> Iterator[None]:
    """A kind's own field of the wrong type makes the file unreadable, as a shared one does."""
    try:
        yield
    except FileError as error:
        raise FileError(source, f"{key}.{error.key}", error.problem) from None


def _replay(game: AnyGame, entry: Entry) -> None:
    if entry.rules != game.spec.rules_hash:
        raise MismatchError(
            "rules",
            f"This round was played under the rules {entry.rules}, and {game.name} now has "
            f"{game.spec.rules_hash}. Verify it with the game file as it was then.",
        )
    with blaming("mode"):
        mode = game.check_mode(given("mode", entry.mode))
    expect("multiplier", entry.multiplier, game.replay(mode, entry))


def _check_coins(entry: Entry, game: AnyGame) -> None:
    stake, multiplier = given("stake", entry.stake), given("multiplier", entry.multiplier)
    before = _wallet("before", entry.before, game.wallet_terms(stake))
    with blaming("stake"):
        staked = before.take(stake)
    with blaming("multiplier"):
        after = staked.pay(stake, multiplier)
    _expect_coins("return", given("return", entry.paid), gross_return(stake, multiplier))
    _expect_wallet("after", entry.after, after)


def _check_refill(entry: Entry, versions: list[WalletTerms]) -> None:
    """A refill does not say under which rules it was made, so any version's may explain it."""
    wallets = [_wallet("before", entry.before, terms) for terms in versions]
    before = max(wallets, key=lambda w: (w.can_refill, w.terms.start == entry.after.balance))
    with blaming("outcome"):
        after = before.refill()
    _expect_wallet("after", entry.after, after)


def _check_link(previous: Entry | None, entry: Entry) -> None:
    last = previous.number if previous else 0
    if entry.number <= last:
        raise MismatchError("number", f"Numbers rise from 1, so this must be above {last}.")
    if previous and entry.number == last + 1:
        _expect_wallet("before", entry.before, previous.after)


def _check_gaps(export: Export) -> None:
    numbers = [0, *(entry.number for entry in export.rounds), export.count + 1]
    if numbers[-2] > export.count:
        expect("count", export.count, numbers[-2])
    gaps = [Gap(first=low + 1, last=high - 1) for low, high in pairwise(numbers) if high > low + 1]
    if gaps != export.gaps:
        missing = ", ".join(f"{gap.first}-{gap.last}" for gap in gaps[:10]) or "none"
        raise MismatchError("gaps", f"These are not the entries that are missing: {missing}.")


def _check_wallet(export: Export) -> None:
    wallet, totals = _wallet("wallet", export.wallet, WalletTerms()), export.totals
    if export.rounds and export.rounds[-1].number == export.count:
        _expect_wallet("wallet", export.wallet, export.rounds[-1].after)
    coins = totals.opening + totals.refilled - totals.staked + totals.returned
    if coins != wallet.balance + wallet.carry:
        problem = "Opening + refilled - staked + returned is not the balance plus the carry."
        raise MismatchError("totals", problem)


def _check_totals(export: Export) -> None:
    """They equal the sums of the entries that they count, or exceed them if some are gone."""
    totals = export.totals
    counted = [entry for entry in export.rounds if entry.number >= totals.since]
    refills = [entry for entry in counted if entry.outcome == "refill"]
    missing = export.count - totals.since + 1 - len(counted)
    if totals.since < 1 or missing < 0:
        raise MismatchError("totals.since", f"This must be from 1 to {export.count + 1}.")
    if counted and counted[0].number == totals.since:
        opening = counted[0].before.balance + counted[0].before.carry
        _expect_coins("totals.opening", totals.opening, opening)
    sums = {
        "rounds": len(counted) - len(refills),
        "staked": sum(entry.stake or 0 for entry in counted),
        "returned": sum(entry.paid or 0 for entry in counted),
        "refilled": sum(entry.after.balance - entry.before.balance for entry in refills),
    }
    for name, least in sums.items():
        if not missing or getattr(totals, name) < least:
            _expect_coins(f"totals.{name}", getattr(totals, name), least)


def _wallet(field: str, coins: Holdings, terms: WalletTerms) -> Wallet:
    if coins.balance.numerator < 0 or coins.balance.denominator != 1:
        raise MismatchError(f"{field}.balance", "A balance is a whole number, 0 or more.")
    if not 0 <= coins.carry.numerator < coins.carry.denominator:
        raise MismatchError(f"{field}.carry", "A carry is at least 0 and below 1.")
    return Wallet(coins.balance.numerator, coins.carry, terms)


def _expect_wallet(field: str, found: Holdings, right: Holdings | Wallet) -> None:
    if (found.balance, found.carry) == (right.balance, right.carry):
        return
    _expect_coins(f"{field}.balance", found.balance, right.balance)
    _expect_coins(f"{field}.carry", found.carry, right.carry)


def _expect_coins(field: str, found: Fraction | int, right: Fraction | int) -> None:
    if found != right:
        shown = [decimal(Fraction(coins), CARRY_PLACES) for coins in (found, right)]
        expect(field, *(shown if shown[0] != shown[1] else (found, right)))
