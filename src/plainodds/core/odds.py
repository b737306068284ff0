"""What one policy is worth. A family may say more, or answer for a position instead."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from plainodds.core.policy import ANY, Outcome, Policy
from plainodds.core.report import Block, Columns, Reported
from plainodds.display import chance, fixed, labelled, rate


@dataclass(frozen=True, kw_only=True)
class PolicyOdds(Reported):
    mode: int
    mode_name: str | None = None
    key: str
    label: str
    rtp: Fraction
    outcomes: tuple[Outcome, ...]

    @classmethod
    def of(cls, policy: Policy, **more: Any) -> Self:
        """`more` holds the fields that a subclass adds."""
        return cls(
            mode=policy.mode,
            mode_name=policy.mode_name,
            key=policy.key,
            label=policy.label,
            rtp=policy.distribution.rtp,
            outcomes=policy.outcomes(),
            **more,
        )

    @property
    def whose(self) -> str:
        mode = f"Mode {labelled(self.mode, self.mode_name)}"
        return mode if self.key == ANY else f"{mode}, {self.label}"

    def summary(self) -> Iterator[str]:
        yield f"{self.whose}: it returns {rate(self.rtp)}."

    def report(self) -> Iterator[Block]:
        yield from self.summary()
        yield ""
        yield Columns(["Score", "Ways", "Chance", "Multiplier"], list(map(_row, self.outcomes)))


def _row(outcome: Outcome) -> list[object]:
    return [
        labelled(outcome.score, outcome.name),
        f"{outcome.ways:,}",
        chance(outcome.chance, 2, padded=True),
        fixed(outcome.multiplier, 4),
    ]
