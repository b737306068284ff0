"""A walk through strips, toward a return and a hit frequency.

It goes round the reels. On each it prices many changes of one stop. Two that no column shares add
up exactly, so every such pair is priced too. Of those that come about as near as the best, it takes
the one that leaves the strip most like the author's.
"""

from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from plainodds.kinds.slot.counts.diagrams import Numbers
from plainodds.kinds.slot.design.estimates import Columns, Floats, HitEstimate, ReturnEstimate
from plainodds.kinds.slot.design.freedom import Freedom
from plainodds.kinds.slot.figures import Figures
from plainodds.kinds.slot.spec import Strips

RETURN_TOLERANCE = Fraction(1, 10_000)
HIT_TOLERANCE = Fraction(1, 1000)
HIT_AIM = 0.0009
"""Inside the tolerance, to leave room for an estimate that is a little off."""
HIT_WEIGHT = 3
"""The hit frequency is harder to move than the return, so it counts for more."""
CHANGES_AT_ONCE = 160
MOST_STEPS = 300
PATIENCE = 60
"""Steps with no headway, after which a walk ends."""
MOST_WORK = 2 * 10**7
"""For the hit frequency, in one walk. It is not a time, so that a design can be repeated."""
NEAR_ENOUGH = 0.6
"""The part of the best headway that a change must make."""
_PLACES = 12
"""Estimates are rounded, so that the last bits of a machine's arithmetic decide nothing."""

Pairs = NDArray[np.bool_]


class Off(NamedTuple):
    """How far above its target each figure is."""

    rtp: float
    hit: float


@dataclass(frozen=True)
class Target:
    rtp: Fraction
    hit: Fraction | None

    def off(self, figures: Figures) -> Off:
        found = figures.distribution
        hit = found.hit_frequency - self.hit if self.hit else 0
        return Off(float(found.rtp - self.rtp), float(hit))

    def is_met(self, figures: Figures) -> bool:
        return not any(self.rank(figures))

    def rank(self, figures: Figures) -> tuple[Fraction, ...]:
        """The lower the better. It is all zeros where the target is met."""
        found, zero = figures.distribution, Fraction(0)
        hit = abs(found.hit_frequency - self.hit) - HIT_TOLERANCE if self.hit else zero
        over = found.rtp - self.rtp
        return max(over, zero), max(-over - RETURN_TOLERANCE, zero), max(hit, zero)


class Found(NamedTuple):
    strips: Strips
    distance: float
    """0 where the estimates meet the target."""


class _Changes(NamedTuple):
    """Each puts a new symbol at one stop. The first changes nothing."""

    stop: Numbers
    old: Numbers
    new: Numbers


class Search:
    def __init__(self, start: Figures) -> None:
        self.machine = start.machine
        self.returns, self.hits = ReturnEstimate(start), HitEstimate(start.machine)
        self.rng = Random(0)

    def run(self, freedom: Freedom, start: Strips, off: Off, target: Target) -> Found:
        strips, authors = self._numbered(start), self._numbered(freedom.strips)
        bounds = [np.array(freedom.bounds(reel)).T for reel in range(len(strips))]
        best, last_headway = Found(start, float(_distance(*off))), 0
        self.hits.work = 0
        for step in range(MOST_STEPS):
            if not best.distance or step > last_headway + PATIENCE or self.hits.work > MOST_WORK:
                break
            reel = step % len(strips)
            is_stuck = step > last_headway + len(strips)
            off = self._step(strips, reel, authors[reel], bounds[reel], off, target, is_stuck)
            if (distance := float(_distance(*off))) < best.distance:
                named = (tuple(self.machine.symbols[n] for n in each) for each in strips)
                best, last_headway = Found(tuple(named), distance), step
        return best

    def _step(
        self,
        strips: list[Numbers],
        reel: int,
        authors: Numbers,
        bounds: Numbers,
        off: Off,
        target: Target,
        is_stuck: bool,
    ) -> Off:
        """Makes up to two changes to the reel. A walk that is stuck must change some count."""
        strip = strips[reel]
        changes = self._changes(strip, bounds)
        moved = self._effects(strips, reel, changes, target)
        rtp, hit = (now + each[:, None] + each for now, each in zip(off, moved, strict=True))
        distance, now = _distance(rtp, hit), _distance(*off)
        allowed = _allowed(strip, changes, bounds, self.machine.rows)
        if is_stuck:
            allowed &= abs(rtp - off.rtp) > 10**-_PLACES
        if not allowed.any():
            return off
        least = distance[allowed].min()
        enough = least + (1 - NEAR_ENOUGH) * abs(now - least) if least else 0
        unlikeness = _unlikeness(strip, authors, changes, self.machine.rows)
        chosen = np.where(allowed & (distance <= enough), unlikeness, np.inf).argmin()
        first, second = divmod(int(chosen), len(distance))
        for each in {first, second} - {0}:
            strip[changes.stop[each]] = changes.new[each]
        return Off(rtp[first, second], hit[first, second])

    def _changes(self, strip: Numbers, bounds: Numbers) -> _Changes:
        """A sample of those that could be allowed, alone or in a pair."""
        is_free = bounds[0] < bounds[1]
        stop, new = (is_free[strip][:, None] & is_free).nonzero()
        possible = (strip[stop] != new).nonzero()[0]
        # Python promises the same numbers for a seed only from `random` itself.
        lots = np.array([self.rng.random() for _ in range(len(possible))])
        taken = possible[lots.argsort()[:CHANGES_AT_ONCE]]
        stop, new = np.append(0, stop[taken]), np.append(strip[0], new[taken])
        return _Changes(stop, strip[stop], new)

    def _effects(
        self, strips: list[Numbers], reel: int, changes: _Changes, target: Target
    ) -> tuple[Floats, Floats]:
        """What each change adds to the return and to the hit frequency."""
        rows, length = self.machine.rows, len(strips[reel])
        reels = [_columns(strip, rows) for strip in strips]
        showing = (changes.stop[:, None] - np.arange(min(rows, length))) % length
        is_changed = (showing[:, :, None] + np.arange(rows)) % length == changes.stop[:, None, None]
        changed = np.where(is_changed, changes.new[:, None, None], reels[reel][showing])
        columns = np.vstack([reels[reel], changed.reshape(-1, rows)])

        def effect(estimate: ReturnEstimate | HitEstimate) -> Floats:
            before, after = np.split(estimate.worth(reels, reel, columns), [length])
            gained: Floats = (after.reshape(showing.shape) - before[showing]).sum(axis=1) / length
            return gained

        return effect(self.returns), effect(self.hits) if target.hit else np.zeros(len(showing))

    def _numbered(self, strips: Strips) -> list[Numbers]:
        return [np.array([self.machine.symbols.index(each) for each in strip]) for strip in strips]


def _columns(strip: Numbers, rows: int) -> Columns:
    return strip[(np.arange(len(strip))[:, None] + np.arange(rows)) % len(strip)]


def _distance(rtp: Floats | float, hit: Floats | float) -> Floats:
    """From the box within which both figures are near enough."""
    half = float(RETURN_TOLERANCE / 2)
    rtp_past = np.maximum(np.abs(rtp + half) - half, 0)
    hit_past = np.maximum(np.abs(hit) - HIT_AIM, 0) * HIT_WEIGHT
    distance: Floats = np.sqrt(rtp_past**2 + hit_past**2).round(_PLACES)
    return distance


def _allowed(strip: Numbers, changes: _Changes, bounds: Numbers, rows: int) -> Pairs:
    """The pairs of changes that share no column, and keep every count within its bounds."""
    apart = abs(changes.stop[:, None] - changes.stop)
    allowed: Pairs = np.minimum(apart, len(strip) - apart) >= rows
    allowed[0, :] = allowed[:, 0] = True
    counts = np.bincount(strip, minlength=bounds.shape[1])
    gained = _gained(changes, len(counts))
    for symbols in (changes.old, changes.new):
        own = counts[symbols] + gained[np.arange(len(symbols)), symbols]
        after = own[:, None] + gained[:, symbols].T
        fits = (bounds[0][symbols, None] <= after) & (after <= bounds[1][symbols, None])
        allowed &= fits & fits.T
    return allowed


def _unlikeness(strip: Numbers, authors: Numbers, changes: _Changes, rows: int) -> Floats:
    """How much less like the author's each pair of changes makes the strip. Counts that stray add
    to it, and so do stops that differ, the more if a column would show their symbol twice."""
    wanted = np.bincount(authors)
    strayed = np.bincount(strip, minlength=len(wanted)) - wanted
    gained = _gained(changes, len(wanted))
    weighted = gained / np.sqrt(np.maximum(wanted, 1))
    near = strip[(changes.stop[:, None] + np.r_[1 - rows : 0, 1:rows]) % len(strip)]

    def cost(symbols: Numbers) -> Floats:
        found: Floats = (symbols != authors[changes.stop]) * (1 + (near == symbols[:, None]).sum(1))
        return found

    alone = (weighted * (2 * strayed + gained)).sum(1) + cost(changes.new) - cost(changes.old)
    overlap = weighted[:, changes.new] - weighted[:, changes.old]
    both: Floats = alone[:, None] + alone + 2 * overlap
    return both.round(_PLACES // 2)


def _gained(changes: _Changes, symbols: int) -> Numbers:
    """By change and symbol: 1, -1 or 0."""
    ones = np.eye(symbols, dtype=np.int64)
    gained: Numbers = ones[changes.new] - ones[changes.old]
    return gained
