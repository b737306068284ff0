"""The usual listing: each policy's scores, with their ways and prizes."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import sqrt

from plainodds.core.listing import (
    POLICY_HEADING,
    Figure,
    GridColumn,
    Listing,
    PrizeGrid,
    Topic,
    names_matter,
    with_exact_columns,
)
from plainodds.core.policy import ANY, Outcome, Policy
from plainodds.core.report import Block, Columns
from plainodds.core.worksheet import (
    PERCENT,
    Formula,
    Rows,
    chance_and_odds,
    deviation_and_index,
    headings,
    long_count,
    long_prize,
    return_style,
    without_empty_end,
)
from plainodds.display import chance, fixed, labelled, rate

MOST_TABLES = 24
"""More policies than this share one table, with fewer figures."""


@dataclass(frozen=True)
class OutcomeListing(Listing):
    @cached_property
    def _by_policy(self) -> list[tuple[Policy, tuple[Outcome, ...]]]:
        return [(policy, policy.outcomes()) for policy in self.policies]

    @cached_property
    def _named(self) -> bool:
        return names_matter([policy.key for policy in self.policies])

    @cached_property
    def rows(self) -> tuple[Outcome, ...]:
        return tuple(row for _, outcomes in self._by_policy for row in outcomes)

    def sections(self) -> dict[str, tuple[Outcome, ...]]:
        return {"outcomes": self.rows}

    def report(self) -> Iterator[Block]:
        yield from self._one_table() if len(self.policies) > MOST_TABLES else self._table_each()

    def _one_table(self) -> Iterator[Block]:
        rows = [
            [
                self.mode_label(row.mode),
                *([row.label] if self._named else []),
                labelled(row.score, row.name),
                f"{row.ways:,}",
                chance(row.chance, 4, padded=True),
                fixed(row.multiplier, 4),
            ]
            for row in self.rows
        ]
        whose = ["Mode", POLICY_HEADING] if self._named else ["Mode"]
        yield Columns([*whose, "Score", "Ways", "Chance", "Multiplier"], rows)

    def _table_each(self) -> Iterator[Block]:
        figures = ["Score", "Ways", "Odds: 1 in", "Chance", "Multiplier", "Return", "Share"]
        for policy, outcomes in self._by_policy:
            whose = "" if policy.key == ANY else f", {policy.label}"
            returns = rate(policy.distribution.rtp)
            yield f"Mode {self.mode_label(policy.mode)}{whose}: it returns {returns}."
            yield Columns(figures, list(map(_shown, outcomes)))
            yield ""
        yield "Return is the chance times the multiplier, and Share its part of the whole return."

    def records(self) -> list[dict[str, object]]:
        records = []
        for row in self.rows:
            record = self.record_of(row) | {"return": row.chance * row.multiplier}
            if not self._named:
                del record["key"], record["label"]
            records.append(with_exact_columns(record))
        return records

    def worksheets(self) -> dict[str, Rows]:
        modes = [headings(*_MODE_HEADINGS, POLICY_HEADING)]
        prizes = [headings(*_PRIZE_HEADINGS, POLICY_HEADING)]
        for policy, outcomes in self._by_policy:
            lines = range(len(prizes) + 1, len(prizes) + 1 + len(outcomes))
            mode, label = self.mode_cell(policy.mode), policy.label if self._named else None
            modes.append([mode, *_mode_row(policy, len(modes) + 1, lines), label])
            for line, outcome in zip(lines, outcomes, strict=True):
                prizes.append([mode, *_prize_row(outcome, line, len(modes)), label])
        return {"Modes": without_empty_end(modes), "Prizes": without_empty_end(prizes)}

    def figures(self) -> dict[Topic, Figure]:
        figures: dict[Topic, Figure] = {}
        for policy in self.policies:
            whose = (None, None) if policy.key == ANY else (policy.key, policy.label)
            paid = policy.table
            if policy.key != ANY:
                figures[Topic("rtp", *whose)] = paid.rtp
            figures[Topic("hit_frequency", *whose)] = paid.chance_above(0)
            figures[Topic("standard_deviation", *whose)] = sqrt(paid.variance)
        # A score's prize is said once, unless it depends on the policy.
        prizes = {(row.score, row.multiplier) for row in self.rows}
        one_table = len(prizes) == len({score for score, _ in prizes})
        for row in self.rows:
            key, label = (None, None) if one_table else (row.key, row.label)
            figures[Topic(f"score {row.score}", key, label, row.name)] = row.multiplier
        return figures

    def grid(self) -> PrizeGrid:
        columns = [
            GridColumn(
                policy.mode,
                None if policy.key == ANY else policy.label,
                {(row.score, row.name): (row.multiplier,) * 2 for row in outcomes if row.ways},
                (policy.distribution.rtp,) * 2,
            )
            for policy, outcomes in self._by_policy
        ]
        return PrizeGrid("Score", columns)

    def for_payer(self) -> list[dict[str, object]]:
        return [
            {
                "mode": policy.mode,
                "name": policy.mode_name,
                **policy.name.as_fields(),
                "rtp": policy.distribution.rtp,
                "total_ways": policy.distribution.tickets,
                "prizes": _running_prizes(outcomes),
            }
            for policy, outcomes in self._by_policy
        ]


def _shown(row: Outcome) -> list[object]:
    return [
        labelled(row.score, row.name),
        f"{row.ways:,}",
        fixed(1 / row.chance, 2) if row.ways else "-",
        chance(row.chance, 4, padded=True),
        fixed(row.multiplier, 4),
        chance(row.chance * row.multiplier, 4, padded=True),
        chance(row.share, 4, padded=True),
    ]


def _running_prizes(outcomes: tuple[Outcome, ...]) -> list[dict[str, object]]:
    """A uniform number below the total wins the first prize whose running ways are above it."""
    return [
        {
            "score": row.score,
            "name": row.name,
            "ways": row.ways,
            "running_ways": running,
            "multiplier": row.multiplier,
        }
        for row, running in zip(outcomes, accumulate(row.ways for row in outcomes), strict=True)
    ]


_MODE_HEADINGS = (
    *("Mode", "Tickets", "Return", "Hit frequency", "Standard deviation"),
    *("Volatility index (90%)", "Edge", "Top prize", "Tickets, in full"),
)
_PRIZE_HEADINGS = (
    *("Mode", "Score", "Ways", "Multiplier", "Chance", "Odds: 1 in", "Return"),
    *("Multiplier, exactly", "Ways, in full"),
)


def _mode_row(policy: Policy, line: int, prize_lines: range) -> list[object]:
    exact, first, last = policy.table, prize_lines[0], prize_lines[-1]
    ways, paid, chances = (f"Prizes!${column}${first}:${column}${last}" for column in "CDE")
    deviation = f"=SQRT(SUMPRODUCT({chances},({paid}-C{line})^2))"
    return [
        Formula(f"=SUM({ways})", exact.tickets),
        Formula(f"=SUMPRODUCT({chances},{paid})", exact.rtp, return_style(exact.rtp)),
        Formula(f'=SUMIF({paid},">0",{chances})', exact.chance_above(0), PERCENT),
        *deviation_and_index(deviation, f"E{line}", sqrt(exact.variance)),
        Formula(f"=1-C{line}", 1 - exact.rtp, return_style(exact.rtp)),
        Formula(f"=SUMPRODUCT(MAX({paid}*({ways}>0)))", exact.top_multiplier),
        long_count(exact.tickets),
    ]


def _prize_row(outcome: Outcome, line: int, mode_line: int) -> list[object]:
    return [
        labelled(outcome.score, outcome.name) if outcome.name else outcome.score,
        outcome.ways,
        outcome.multiplier,
        *chance_and_odds(f"=C{line}/Modes!$B${mode_line}", f"E{line}", outcome.chance),
        Formula(f"=E{line}*D{line}", outcome.chance * outcome.multiplier, PERCENT),
        long_prize(outcome.multiplier),
        long_count(outcome.ways),
    ]
