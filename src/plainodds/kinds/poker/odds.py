"""The 32 holds of one hand, for `odds --hand`."""

import re
import reprlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Self

from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, fixed, labelled
from plainodds.errors import InputError
from plainodds.families.decisions.cards import check_one_deck, read_card
from plainodds.kinds.poker.hands import HAND, PayTable
from plainodds.kinds.poker.holds import HoldCounter
from plainodds.kinds.poker.names import hand_name


@dataclass(frozen=True, kw_only=True)
class HoldOdds:
    held: tuple[str, ...]
    """The cards, as they were typed."""
    value: Fraction
    """The mean multiplier."""
    cost: Fraction
    """How much less that is than the best hold's."""
    variance: Fraction
    hit_frequency: Fraction
    draws: int
    ways: dict[str, int]
    """By the name of a hand, the draws that end in it."""


@dataclass(frozen=True, kw_only=True)
class HandOdds(Reported):
    mode: int
    mode_name: str | None
    hand: tuple[str, ...]
    holds: tuple[HoldOdds, ...]
    """The best is first."""

    @classmethod
    def of(cls, hand: object, table: PayTable, mode: int, mode_name: str | None) -> Self:
        typed = _typed_cards(hand)
        ranked = HoldCounter(table).ranked(_read_hand(typed))
        names = {score: hand_name(score, table.rules) for score in table.preferred}
        holds = tuple(
            HoldOdds(
                held=tuple(typed[place] for place in hold.places),
                value=hold.value,
                cost=ranked[0].value - hold.value,
                variance=hold.variance,
                hit_frequency=1 - Fraction(hold.ways[0], hold.ways.total()),
                draws=hold.ways.total(),
                ways={name: hold.ways[score] for score, name in names.items() if hold.ways[score]},
            )
            for hold in ranked
        )
        return cls(mode=mode, mode_name=mode_name, hand=typed, holds=holds)

    def report(self) -> Iterator[Block]:
        best = self.holds[0]
        yield (
            f"Mode {labelled(self.mode, self.mode_name)}, dealt {' '.join(self.hand)}: the best is "
            f"to hold {_held(best)}, which returns {fixed(best.value, 4)} stakes on average."
        )
        yield ""
        yield Columns(
            ["Hold", "Value", "Cost", "Chance of a prize", "Standard deviation"],
            list(map(_row, self.holds)),
        )
        yield ""
        yield "Value is the mean multiplier, and Cost how much less that is than the best."
        yield ""
        yield Columns(
            ["The best hold ends in", "Draws", "Chance"],
            [
                [name, f"{ways:,}", chance(Fraction(ways, best.draws), 4, padded=True)]
                for name, ways in best.ways.items()
            ],
        )


def _held(hold: HoldOdds) -> str:
    return " ".join(hold.held) or "nothing"


def _row(hold: HoldOdds) -> list[object]:
    return [
        _held(hold),
        fixed(hold.value, 4),
        fixed(hold.cost, 4),
        chance(hold.hit_frequency, 2, padded=True),
        f"{sqrt(hold.variance):.4f}",
    ]


def _typed_cards(hand: object) -> tuple[str, ...]:
    """Cards may have spaces or commas between them, or nothing at all."""
    if isinstance(hand, Sequence) and all(isinstance(part, str) for part in hand):
        text = hand if isinstance(hand, str) else " ".join(hand)
        parted = re.sub(r"(?i)(?<=\w[shdc])(?=[\dAJQKT][shdc0])", " ", text[:200])
        return tuple(parted.replace(",", " ").split())
    raise InputError(f'A hand is text, as in "As Kd 10h 7c 2c", not {reprlib.repr(hand)}.')


def _read_hand(typed: Sequence[str]) -> list[int]:
    cards = list(map(read_card, typed))
    if len(cards) != HAND:
        raise InputError(f'A hand has five cards, as in "As Kd 10h 7c 2c", not {len(cards)}.')
    check_one_deck(cards)
    return cards
