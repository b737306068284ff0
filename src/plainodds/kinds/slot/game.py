"""A reel slot. Nothing that a player does changes its odds, so each mode has one policy."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, Self

from plainodds.core.chance import Rng, random_below
from plainodds.core.entries import Entry, MismatchError, Part, expect, given
from plainodds.core.game import Game, ModeLike
from plainodds.core.policy import ANY, Policy, PolicyName
from plainodds.core.proof import Findings
from plainodds.core.sampler import SLOW_CHUNK, Sampler
from plainodds.core.spec import Origin
from plainodds.display import decimal
from plainodds.errors import FileError
from plainodds.kinds.slot import proof, spin, wording
from plainodds.kinds.slot.counts import TooLargeError
from plainodds.kinds.slot.counts.automata import parts_of
from plainodds.kinds.slot.counts.diagrams import terms_of
from plainodds.kinds.slot.counts.pairs import sums_by_pairs
from plainodds.kinds.slot.counts.whole import spin_ways
from plainodds.kinds.slot.distribution import SpinOdds
from plainodds.kinds.slot.figures import Figures
from plainodds.kinds.slot.file import read_spec
from plainodds.kinds.slot.hits import combinations, mean_spins_won
from plainodds.kinds.slot.listing import SlotListing
from plainodds.kinds.slot.odds import SlotOdds
from plainodds.kinds.slot.sampler import SlotPlayer
from plainodds.kinds.slot.spec import SlotSpec, Strips

LONGEST_FREE_SPINS = 10_000
"""The most that the largest award may lead to, on average."""
MOST_NAMED = 5


class _Recorded(Part):
    stops: list[list[int]] | None = None
    """Of every spin of the round."""


@dataclass(frozen=True, eq=False, repr=False)
class SlotGame(Game[SlotSpec]):
    kind = "slot"
    methods = {proof.METHOD: proof.EXPLANATION}  # noqa: RUF012
    _spins: dict[Strips, SpinOdds] = field(default_factory=dict, init=False)
    _figures: dict[int, Figures] = field(default_factory=dict, init=False)
    _agreed: dict[Strips, bool] = field(default_factory=dict, init=False)

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        spec = read_spec(origin, tables)
        for strips in {spec.strips_of(mode, is_free=True) for mode in spec.modes}:
            _check_free_spins_end(spec, strips)
        return cls(spec)

    def rules(self, mode: int | None = None) -> dict[str, str]:
        return wording.mode_rules(self.spec, mode) if mode else wording.game_rules(self.spec)

    def draw(self, mode: ModeLike, rng: Rng) -> spin.Round:
        """A whole round, with its free spins."""

        def next_stops(strips: Strips) -> spin.Stops:
            return spin.stops_of(strips, random_below(spin.tickets(strips), rng))

        return spin.play_round(self.spec, self.check_mode(mode), next_stops)

    def figures(self, mode: int) -> Figures:
        if mode not in self._figures:
            paid = self._spin_odds(self.spec.strips[mode])
            free = self._spin_odds(self.spec.strips_of(mode, True)) if paid.mean_spins else None
            self._figures[mode] = Figures(self.spec, mode, paid, free)
        return self._figures[mode]

    def mode_policies(self, mode: int) -> Iterable[Policy]:
        figures, machine = self.figures(mode), self.spec.machine
        lookups = machine.reels * (2 + (len(machine.lines) or len(machine.runs)))
        sampler = Sampler(
            make_player=partial(SlotPlayer.of, self.spec, mode),
            unit=machine.multiplier(1),
            chunk=SLOW_CHUNK,
            lookups=round(lookups * (1 + figures.mean_free_spins)),
        )
        yield Policy(
            name=PolicyName(ANY, "any play"),
            mode=mode,
            distribution=figures.distribution,
            sampler=sampler,
            chances=figures.chances,
        )

    def findings(self, mode: int) -> Findings:
        figures = self.figures(mode)
        return Findings(
            method=proof.METHOD,
            lowest=figures.distribution.rtp,
            highest=figures.distribution.rtp,
            top_multiplier=figures.distribution.top_multiplier,
            counts_agree=all(map(self._counts_agree, figures.strips.values())),
            ways_agree=proof.sample_agrees(self.spec, mode),
        )

    def listing(self, policies: Sequence[Policy]) -> SlotListing:
        return SlotListing(policies, [self.figures(policy.mode) for policy in policies])

    def odds(self, mode: ModeLike, **choice: Any) -> SlotOdds:
        policy = self.policy(mode, **choice)
        return SlotOdds.of(policy, self.figures(policy.mode))

    def replay(self, mode: int, entry: Entry) -> Fraction:
        stops = entry.kind_fields(_Recorded).stops
        if entry.outcome == "forfeited":
            if stops is not None:
                raise MismatchError("stops", "A forfeited round has no spins.")
            return Fraction(0)
        expect("outcome", entry.outcome, "drawn")
        recorded = given("stops", stops)
        waiting = enumerate(recorded, 1)

        def next_stops(strips: Strips) -> spin.Stops:
            number, stops = next(waiting, (0, []))
            if not number:
                raise MismatchError("stops", f"The round is not over after spin {len(recorded)}.")
            lengths = list(map(len, strips))
            fits = all(0 <= stop < length for stop, length in zip(stops, lengths, strict=False))
            if len(stops) != len(strips) or not fits:
                problem = f"A spin has a stop on each reel, from 0 and below {lengths}."
                raise MismatchError(f"stops[{number}]", problem)
            return tuple(stops)

        played = spin.play_round(self.spec, mode, next_stops)
        if len(played.spins) < len(recorded):
            raise MismatchError("stops", f"The round was over after spin {len(played.spins)}.")
        return played.multiplier

    def doubts(self) -> Iterator[str]:
        machine = self.spec.machine
        if not any(machine.scatter_spins.values()) and (
            self.spec.free_strips or machine.free_times > 1
        ):
            yield "it has [slot.free], but no scatter wins free spins."
        for wild in filter(self._is_on_every_reel, machine.wilds):
            if not spin.line_win(machine, [wild] * machine.reels):
                yield f"the wild {wild} has no prize of its own, so a line full of it pays nothing."

        with self._within_limits():
            never = self._never_paid
        if never:
            more = f", and {len(never) - MOST_NAMED} more" if len(never) > MOST_NAMED else ""
            yield f"these prizes are never paid: {', '.join(never[:MOST_NAMED])}{more}."

    @cached_property
    def _never_paid(self) -> list[str]:
        """In any mode. The strips cannot show them, or a better reading always goes with them."""
        machine = self.spec.machine
        every_spin = {*self.spec.strips.values(), self.spec.strips_of(self.modes[0], is_free=True)}
        won = {
            combination.best._replace(times=1)
            for strips in every_spin
            for combination in combinations(machine, strips)
        }
        unpaid = (win for win in spin.entries(machine) if win.each and win not in won)
        return [wording.entry_name(machine, win) for win in unpaid]

    def _is_on_every_reel(self, symbol: str) -> bool:
        return any(all(symbol in each for each in strips) for strips in self.spec.strips.values())

    def _spin_odds(self, strips: Strips) -> SpinOdds:
        if strips not in self._spins:
            machine = self.spec.machine
            with self._within_limits():
                self._spins[strips] = SpinOdds(machine, spin_ways(parts_of(machine, strips)))
                # The sampler and the list of hits need these, and could not refuse in words.
                terms_of(machine)
        return self._spins[strips]

    def _counts_agree(self, strips: Strips) -> bool:
        if strips not in self._agreed:
            with self._within_limits():
                second = sums_by_pairs(self.spec.machine, strips)
            self._agreed[strips] = second == self._spin_odds(strips).sums
        return self._agreed[strips]

    @contextmanager
    def _within_limits(self) -> Iterator[None]:
        try:
            yield
        except TooLargeError:
            problem = (
                "counting this slot exactly would pass the limit on work. Use shorter strips, or "
                "fewer lines, rows, wilds or patterns."
            )
            raise FileError(self.spec.source, "slot", problem) from None


def _check_free_spins_end(spec: SlotSpec, strips: Strips) -> None:
    won = mean_spins_won(spec.machine, strips)
    largest = max(spec.machine.scatter_spins.values(), default=0)
    if won >= 1:
        fate = "so a round need never end"
    elif largest / (1 - won) > LONGEST_FREE_SPINS:
        fate = f"so {largest} of them would pass the limit of {LONGEST_FREE_SPINS:,} in all"
    else:
        return
    problem = f"a free spin wins {decimal(won)} more on average, {fate}."
    raise FileError(spec.source, "slot.scatter.spins", f"{problem} Give fewer spins or scatters.")
