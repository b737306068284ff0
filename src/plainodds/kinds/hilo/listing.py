"""Hi-Lo's prizes for `odds`, `table`, `sheet` and `diff`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from plainodds.core.listing import (
    Ends,
    Figure,
    GridColumn,
    Listing,
    PrizeGrid,
    Topic,
    with_exact_columns,
)
from plainodds.core.odds import PolicyOdds
from plainodds.core.outcomes import OutcomeListing
from plainodds.core.report import Block, Columns
from plainodds.core.worksheet import CHANCE, PERCENT, Formula, Rows, headings
from plainodds.display import chance, decimal, fixed, span
from plainodds.families.decisions.cards import RANKS as RANK_NAMES
from plainodds.kinds.hilo.guesses import RANKS, is_right
from plainodds.kinds.hilo.prices import Prices
from plainodds.kinds.hilo.rows import GuessRow, StepRow
from plainodds.kinds.hilo.spec import MODE

_STEP = (
    "A step is so many right guesses, then banking. A range runs from the safest to the boldest."
)
_BOUND = "In the later steps the highest prize is a bound: the cap, which perhaps no guesses reach."


@dataclass(frozen=True, kw_only=True)
class HiLoOdds(PolicyOdds):
    guesses: tuple[GuessRow, ...]

    def report(self) -> Iterator[Block]:
        yield from self.summary()
        yield ""
        rows = [
            [fixed(row.multiplier, 4), f"{row.ways:,}", chance(row.chance, 2, padded=True)]
            for row in self.outcomes
        ]
        yield Columns(["Multiplier", "Ways", "Chance"], rows)
        yield ""
        yield from _guess_blocks(self.guesses)


@dataclass(frozen=True)
class HiLoListing(Listing):
    prices: Prices
    guesses: tuple[GuessRow, ...]
    steps: tuple[StepRow, ...]
    returns: Ends
    """The lowest and the highest, over all strategies."""

    @cached_property
    def _by_policy(self) -> OutcomeListing:
        return OutcomeListing(self.policies)

    @property
    def _notes(self) -> list[str]:
        return [_STEP, _BOUND] if self.steps[-1].bounded else [_STEP]

    @property
    def rows(self) -> tuple[StepRow, ...]:
        return self.steps

    def sections(self) -> dict[str, tuple[Any, ...]]:
        return {"steps": self.steps, "offers": self.guesses, **self._by_policy.sections()}

    def report(self) -> Iterator[Block]:
        yield from _guess_blocks(self.guesses)
        yield ""
        yield " ".join(self._notes)
        yield ""
        yield Columns(["Step", "Multiplier"], [[row.step, _prizes(row)] for row in self.steps])

    def records(self) -> list[dict[str, object]]:
        records = []
        for row in self.steps:
            known = {name: each for name, each in self.record_of(row).items() if each is not None}
            records.append(with_exact_columns(known))
        return records

    def worksheets(self) -> dict[str, Rows]:
        guesses = [headings("Card", "Guess", "Ways", "First multiplier", "Chance", "Return")]
        for line, row in enumerate(self.guesses, 2):
            hit = Formula(f"=C{line}/{len(RANKS)}", row.chance, CHANCE)
            prize = row.multiplier
            paid = (
                None if prize is None else Formula(f"=D{line}*E{line}", prize * row.chance, PERCENT)
            )
            guesses.append([row.card, row.name, row.ways, prize, hit, paid])
        steps = [headings("Step", "Lowest multiplier", "Highest multiplier", "Highest is")]
        for step in self.steps:
            reach = "a bound" if step.bounded else "reached"
            steps.append([step.step, step.lowest_multiplier, step.highest_multiplier, reach])
        return {**self._by_policy.worksheets(), "Guesses": guesses, "Steps": steps}

    def figures(self) -> dict[Topic, Figure]:
        of_policies = self._by_policy.figures().items()
        # A policy's prizes have no lasting numbers to compare them by, so the steps stand for them.
        return {
            **{topic: each for topic, each in of_policies if not topic.figure.startswith("score")},
            **{Topic(f"step {row.step}"): _prizes(row) for row in self.steps},
        }

    def grid(self) -> PrizeGrid:
        ends: dict[tuple[int, str | None], Ends] = {
            (s.step, None): (s.lowest_multiplier, s.highest_multiplier) for s in self.steps
        }
        return PrizeGrid("Step", [GridColumn(MODE, None, ends, self.returns)], self._notes)

    def for_payer(self) -> list[dict[str, object]]:
        payout = self.prices.payout
        terms: dict[str, object] = {
            "mode": MODE,
            "name": None,
            "total_ways": len(RANKS),
            "most_guesses": self.prices.guesses,
            "rtp": payout.rtp,
            "decimals": payout.decimals,
            "cap": payout.cap,
            "at_cap": payout.at_cap if payout.cap else None,
            "guesses": [vars(row) | {"wins_on": _winning_cards(row)} for row in self.guesses],
        }
        return [terms]


def _winning_cards(row: GuessRow) -> list[str]:
    rank = RANK_NAMES.index(row.card) + 1
    return [RANK_NAMES[turned - 1] for turned in RANKS if is_right(rank, row.guess, turned)]


def _prizes(row: StepRow) -> str:
    return span(decimal(row.lowest_multiplier), decimal(row.highest_multiplier))


def _guess_blocks(guesses: Sequence[GuessRow]) -> Iterator[Block]:
    yield (
        "Ways are the winning ranks, of 13. First is what a round's first guess pays. A later "
        "one multiplies the prize by Factor, before any rounding."
    )
    yield ""
    rows = [
        [
            row.card,
            row.name,
            row.ways,
            chance(row.chance, 2, padded=True),
            "closed" if row.multiplier is None else fixed(row.multiplier, 4),
            fixed(1 / row.chance, 4),
        ]
        for row in guesses
    ]
    yield Columns(["Card", "Guess", "Ways", "Chance", "First", "Factor"], rows)
