"""Poker's three ways of playing, and their prizes side by side."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from plainodds.core.distribution import Distribution
from plainodds.core.listing import PrizeGrid
from plainodds.core.outcomes import OutcomeListing
from plainodds.core.policy import Outcome, Policy, PolicyName
from plainodds.core.sampler import SLOW_CHUNK, Sampler
from plainodds.families.decisions.cards import RANKS as RANK_NAMES
from plainodds.kinds.poker.hands import HANDS, PayTable
from plainodds.kinds.poker.names import hand_name
from plainodds.kinds.poker.proof import Solution
from plainodds.kinds.poker.sampler import PokerPlayer

BEST = PolicyName("best", "best play", "making the best hold of every hand")
SIMPLE = PolicyName("simple", "rule of thumb", "holding by a rule of thumb")
WORST = PolicyName("worst", "worst play", "making the worst hold of every hand")


@dataclass(frozen=True, kw_only=True)
class PokerPolicy(Policy):
    pay_table: PayTable = field(hash=False)
    ways: Mapping[int, int] = field(hash=False)
    """By score."""

    def outcomes(self) -> tuple[Outcome, ...]:
        rules = self.pay_table.rules
        return tuple(
            self.outcome(score, self.ways[score], prize, hand_name(score, rules))
            for score, prize in self.pay_table.prizes.items()
        )


def policies_of(mode: int, table: PayTable, solution: Solution) -> Iterator[PokerPolicy]:
    for name in (BEST, SIMPLE, WORST):
        ways = solution.ways[name.key]
        yield PokerPolicy(
            name=name,
            mode=mode,
            distribution=Distribution.of((table.prizes[score], ways[score]) for score in ways),
            sampler=Sampler(
                make_player=partial(PokerPlayer.of, table, solution.holds[name.key]),
                unit=table.unit,
                chunk=SLOW_CHUNK,
                lookups=30,
                plays_sittings=True,
            ),
            pay_table=table,
            ways=ways,
        )


class PokerListing(OutcomeListing):
    def for_payer(self) -> list[dict[str, object]]:
        """With no ways: a server deals real cards, and the chances follow from the holds."""
        one_each = {each.mode: each for each in self.policies if isinstance(each, PokerPolicy)}
        return [
            {"mode": mode, "name": each.mode_name, **_terms_to_pay(each.pay_table)}
            for mode, each in one_each.items()
        ]

    def grid(self) -> PrizeGrid:
        """Every policy is paid by the same table, so a mode needs only one column."""
        grid, columns = super().grid(), []
        for mode in dict.fromkeys(column.mode for column in grid.columns):
            alike = [column for column in grid.columns if column.mode == mode]
            returns = [column.returns[0] for column in alike]
            merged = alike[0]._replace(label=None, returns=(min(returns), max(returns)))
            columns.append(merged if len(alike) > 1 else alike[0])
        return grid._replace(columns=columns, notes=["The return depends on the cards held."])


def _terms_to_pay(table: PayTable) -> dict[str, object]:
    rules = table.rules
    return {
        "pair": RANK_NAMES[rules.pair - 1] if rules.pair else None,
        "wild": RANK_NAMES[rules.wild - 1] if rules.wild else None,
        "prizes": [
            {
                "score": score,
                "hand": HANDS[score],
                "name": hand_name(score, rules),
                "multiplier": table.prizes[score],
            }
            for score in table.preferred
        ],
    }
