"""A named way of playing one mode, and the exact chance of each thing that it can earn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from plainodds.core.distribution import Distribution, Table
from plainodds.core.sampler import Sampler

ANY = "any"
"""The key of a mode's only policy, where nothing that a player does changes the odds."""


@dataclass(frozen=True)
class PolicyName:
    key: str
    """What `--policy` takes."""
    label: str
    """Short enough to stand beside a figure in a table."""
    moves: str = ""
    """What the player does, as in "picking 6"."""
    facts: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The family's own JSON fields for this policy. Shared code hands them on unread."""

    def as_fields(self) -> dict[str, Any]:
        return {"key": self.key, "label": self.label, **self.facts}


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """A score, how many tickets have it under one policy, and what it pays."""

    mode: int
    score: int
    ways: int
    chance: Fraction
    multiplier: Fraction
    share: Fraction
    """The part of the policy's return that this score pays."""
    name: str | None = None
    """The score's name in English, if it has one."""
    key: str
    label: str
    pick: tuple[int, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class Policy:
    name: PolicyName
    mode: int
    mode_name: str | None = None
    """In English, if the mode has one. `Game.policies` fills it in."""
    distribution: Distribution
    sampler: Sampler
    stake: int | None = None
    """In coins, where the policy itself says how much is laid."""
    chances: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The family's own JSON fields for this policy's line of a sheet."""

    @property
    def key(self) -> str:
        return self.name.key

    @property
    def label(self) -> str:
        return self.name.label

    @property
    def identity(self) -> object:
        """What sets its random stream apart. To change it would change what a seed gives."""
        return self.key

    @property
    def table(self) -> Table:
        """For the code of a family whose distributions all have one."""
        assert self.distribution.table is not None
        return self.distribution.table

    @property
    def top_multiplier(self) -> Fraction:
        return self.table.top_multiplier

    def outcomes(self) -> tuple[Outcome, ...]:
        """By default each different prize is a score of its own, from 0 for the lowest."""
        prizes = sorted(self.table.ways.items())
        return tuple(self.outcome(score, ways, paid) for score, (paid, ways) in enumerate(prizes))

    def outcome(
        self, score: int, ways: int, multiplier: Fraction, name: str | None = None
    ) -> Outcome:
        chance = Fraction(ways, self.distribution.tickets)
        return Outcome(
            mode=self.mode,
            score=score,
            ways=ways,
            chance=chance,
            multiplier=multiplier,
            share=multiplier * chance / (self.distribution.rtp or 1),
            name=name,
            key=self.key,
            label=self.label,
        )
