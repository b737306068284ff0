"""What a game file says, once it is read and checked."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

Cells = tuple[int, ...]
Texts = Mapping[str, str]
Translate = Callable[[str], str]


def in_language(words: Texts, language: str) -> str:
    """The text for `language`, or else the English one, or else the first."""
    return words.get(language) or words.get("en") or next(iter(words.values()))


@dataclass(frozen=True)
class Rule:
    """Each of `groups` holds one of the `allowed` numbers of mines."""

    groups: tuple[Cells, ...]
    allowed: frozenset[int]
    shape: tuple[str, ...] | None = None
    text: Texts | None = None


@dataclass(frozen=True)
class Payout:
    rtp: Fraction
    cap: Fraction | None = None
    decimals: int | None = None
    ladder: Mapping[int, tuple[Fraction, ...]] | None = None


@dataclass(frozen=True)
class Spec:
    name: str
    source: str
    title: Texts
    modes: tuple[int, ...]
    payout: Payout

    def _hash(self, *rules: object) -> str:
        payout = self.payout
        ladder = sorted(payout.ladder.items()) if payout.ladder else None
        facts = [*rules, sorted(self.modes), payout.rtp, payout.cap, payout.decimals, ladder]
        return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class MinesSpec(Spec):
    rows: int
    columns: int
    rules: tuple[Rule, ...]
    paths: tuple[Cells, ...]

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @cached_property
    def groups(self) -> Mapping[Cells, frozenset[int]]:
        """Each group once, with the mine counts that all rules allow in it."""
        groups: dict[Cells, frozenset[int]] = {}
        for rule in self.rules:
            for group in rule.groups:
                groups[group] = groups.get(group, frozenset(range(len(group) + 1))) & rule.allowed
        return groups

    @cached_property
    def rules_hash(self) -> str:
        """Changes with what decides a round, and not with titles, texts or paths."""
        groups = sorted((group, sorted(allowed)) for group, allowed in self.groups.items())
        return self._hash("mines", self.rows, self.columns, groups)


@dataclass(frozen=True)
class WordSpec(Spec):
    length: int

    @cached_property
    def rules_hash(self) -> str:
        return self._hash("word", self.length)
