"""What a guide says about a game's odds, worked out once for all languages."""

import re
import shlex
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from importlib import import_module
from itertools import groupby
from math import ceil, floor
from typing import Any, Protocol

from plainodds.analysis.prove import ends_under_cap, prove
from plainodds.analysis.risk import risk
from plainodds.analysis.risk.outlook import Risk
from plainodds.analysis.simulate import default_rounds, sample_policies
from plainodds.analysis.simulate.run import Run
from plainodds.analysis.simulate.samples import Samples
from plainodds.core.game import AnyGame
from plainodds.core.policy import ANY, Policy
from plainodds.core.proof import Proof
from plainodds.core.sampler import MILLION
from plainodds.display import outwards
from plainodds.progress import through
from plainodds.site.pages.charts import Fan, Scatter
from plainodds.site.pages.refusal import check_proof
from plainodds.site.pages.sittings import Outlook, outlook

SEED = 1
"""Fixed, so that two builds are the same byte for byte."""
SITTING_ROUNDS = 200
SITTINGS = 2000
"""Where they are sampled: enough for chances to about one point."""
SAMPLE_BUDGET = 10**8
"""The look-ups that a guide's samples may cost: room for rule E4 in the built-in games."""
MOST_SAMPLES, FEW_SAMPLES = 12, 5
"""A mode with more policies than the first number has only the second number of them sampled."""


class KindGuide(Protocol):
    """What `guide(game)` in a kind's guide.py gives. Its templates get it as `kind_guide`."""

    @property
    def multiplier(self) -> Fraction:
        """What the first worked example pays."""


@dataclass(frozen=True, eq=False)
class Evidence:
    """The proofs, and on demand all that only the guide and the cover need."""

    game: AnyGame
    proofs: list[Proof]

    @cached_property
    def exact(self) -> bool:
        """Whether every mode and every strategy has one and the same return."""
        return len({end for proof in self.proofs for end in (proof.lowest, proof.highest)}) == 1

    @cached_property
    def ends(self) -> tuple[Fraction, Fraction]:
        """The lowest and the highest return of all modes, unrounded."""
        lowest = min(proof.lowest for proof in self.proofs)
        return lowest, max(proof.highest for proof in self.proofs)

    @property
    def end_modes(self) -> tuple[int, int]:
        """The modes that have those two returns."""
        lowest = min(self.proofs, key=lambda proof: proof.lowest)
        return lowest.mode, max(self.proofs, key=lambda proof: proof.highest).mode

    @cached_property
    def return_range(self) -> tuple[Fraction, Fraction]:
        """The same, widened to the places that a page shows."""
        return outwards(*self.ends)

    @cached_property
    def brief_range(self) -> tuple[Fraction, Fraction]:
        """The same, widened to hundredths of a percent, so that it fits a card."""
        return _in_hundredths(*self.return_range)

    @cached_property
    def under_cap(self) -> tuple[Fraction, Fraction] | None:
        """The range of the strategies whose prizes the cap does not cut, if it lowers any mode's.

        It is as brief, unless it is a single return.
        """
        ends = ends_under_cap(self.proofs)
        if ends is None or ends[0] == ends[1]:
            return ends
        return _in_hundredths(*ends)

    @cached_property
    def kind_guide(self) -> KindGuide:
        kind_guide: KindGuide = import_module(f"plainodds.kinds.{self.game.kind}.guide").guide(
            self.game
        )
        return kind_guide

    @cached_property
    def prizes(self) -> dict[int, tuple[Any, ...]]:
        modes = through(f"Listing the prizes of {self.game.name}, mode", self.game.modes)
        return {mode: self.game.prizes(mode) for mode in modes}

    @cached_property
    def policies(self) -> list[Policy]:
        return self.game.policies()

    @cached_property
    def sample_rounds(self) -> int | None:
        """None for the default samples. If they cost too much, each gets this many rounds."""
        costs = [(each.sampler.lookups, default_rounds(self.game, each)) for each in self.policies]
        if sum(lookups * rounds for lookups, rounds in costs) <= SAMPLE_BUDGET:
            return None
        affordable = SAMPLE_BUDGET // sum(lookups for lookups, _ in costs)
        power_of_ten: int = 10 ** (len(str(affordable)) - 1)
        return min(power_of_ten, MILLION)

    @cached_property
    def sampled_policies(self) -> list[Policy]:
        by_mode = groupby(self.policies, lambda policy: policy.mode)
        return [policy for _, policies in by_mode for policy in _worth_sampling(list(policies))]

    @cached_property
    def samples(self) -> Samples:
        return sample_policies(
            self.game, self.sampled_policies, rounds=self.sample_rounds, seed=SEED
        )

    @property
    def sampled(self) -> list[tuple[Policy, Run]]:
        return list(zip(self.sampled_policies, self.samples.runs, strict=True))

    @cached_property
    def scatter(self) -> Scatter:
        return Scatter(self.samples.runs)

    @cached_property
    def best(self) -> dict[int, Policy]:
        """By mode, the policy that returns most."""
        return {
            mode: max(policies, key=lambda policy: policy.distribution.rtp)
            for mode, policies in groupby(self.policies, lambda policy: policy.mode)
        }

    @cached_property
    def played(self) -> Policy:
        """The sittings' policy."""
        return self.game.typical_policy()

    @cached_property
    def sitting(self) -> Risk:
        """With only a loss and one prize, the exact outlook is quicker than a sample."""
        table = self.played.distribution.table
        return self._sit("flat", None if table and len(table.ways) <= 2 else SITTINGS)

    @cached_property
    def doubling(self) -> Risk:
        """It stops at the page's highest stake, as a player must."""
        return self._sit("martingale", SITTINGS, limit=max(self.game.spec.wallet.stakes))

    @cached_property
    def fan(self) -> Fan:
        return Fan(self.sitting)

    @cached_property
    def outlooks(self) -> list[Outlook]:
        return [outlook(self.sitting), outlook(self.doubling)]

    def _sit(self, system: str, sittings: int | None, limit: int | None = None) -> Risk:
        return risk(
            self.game,
            self.played.mode,
            policy=self.played.key,
            rounds=SITTING_ROUNDS,
            system=system,
            limit=limit,
            sittings=sittings,
            seed=SEED,
        )

    def command(self, name: str, *files: str, **options: object) -> list[str]:
        """What a reader types to repeat a figure, in the pieces between which a line may break."""
        words = [f"plainodds {name}", *map(_quoted, (*files, f"{self.game.name}.toml"))]
        return words + [f"--{name} {value}" for name, value in options.items() if value is not None]

    def risk_command(self, sitting: Risk) -> list[str]:
        named = ("mode", "stake", "balance", "rounds", "system", "limit", "sittings", "seed")
        key = None if sitting.key == ANY else sitting.key
        return self.command("risk", policy=key, **{n: getattr(sitting, n) for n in named})


def gather_evidence(game: AnyGame) -> Evidence:
    proofs = prove(game)
    for proof in proofs:
        check_proof(game, proof)
    return Evidence(game, proofs)


def _worth_sampling(policies: list[Policy]) -> list[Policy]:
    """All of a mode's policies, or of very many a few, spread from the safest to the boldest."""
    if len(policies) <= MOST_SAMPLES:
        return policies
    rising = sorted(policies, key=lambda policy: policy.distribution.variance)
    last = len(rising) - 1
    return [rising[last * step // (FEW_SAMPLES - 1)] for step in range(FEW_SAMPLES)]


def _in_hundredths(lowest: Fraction, highest: Fraction) -> tuple[Fraction, Fraction]:
    return Fraction(floor(lowest * 10**4), 10**4), Fraction(ceil(highest * 10**4), 10**4)


def _quoted(file: str) -> str:
    """In double quotes where they will do, because cmd.exe knows no others."""
    if file.startswith("-"):
        # It would be taken for an option.
        file = f"./{file}"
    if re.search(r'["$`\\!]', file):
        return shlex.quote(file)
    return file if shlex.quote(file) == file else f'"{file}"'
