"""The toy family's one kind: stop for half the stake, or toss a coin for the file's prize."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from plainodds.families.dares.game import DareGame

from plainodds.core.file import Exact, GameFile
from plainodds.core.spec import Spec
from plainodds.reading.keys import check


class TossFile(GameFile):
    prize: Exact


@dataclass(frozen=True, kw_only=True)
class TossSpec(Spec):
    prize: Fraction

    def deciding(self):
        return ["coin_dare", self.prize]


class Toss(DareGame):
    kind = "coin_dare"
    methods: ClassVar = {"both": "Both choices were played on both sides of the coin."}

    @classmethod
    def read(cls, origin, tables):
        file = check(TossFile, tables, origin.source)
        shared = file.shared(origin)
        return cls(TossSpec(**shared, modes=(1,), payout=file.payout.payout(), prize=file.prize))

    def rules(self, mode=None):
        return {"toss": f"Heads pays {self.spec.prize}."} if mode is None else {}

    def prizes_by_ticket(self, key):
        return [Fraction(0), self.spec.prize] if key == "dare" else [Fraction(1, 2)] * 2
