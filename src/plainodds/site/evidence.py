"""What a guide says about a game's odds, worked out from the game itself."""

import shlex
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from plainodds.analysis.outlook import Risk
from plainodds.analysis.prove import prove
from plainodds.analysis.risk import risk
from plainodds.analysis.samples import Samples
from plainodds.analysis.simulate import simulate
from plainodds.catalogue import builtin_files
from plainodds.core.game import AnyGame as Game
from plainodds.core.policy import Policy
from plainodds.core.proof import Proof
from plainodds.core.wallet import DEFAULT_STAKE, FULL_BALANCE
from plainodds.display import cell_list, outwards, percent
from plainodds.errors import ProofError
from plainodds.kinds.mines.game import MinesGame

SEED = 1
"""Fixed, so that two builds are the same byte for byte."""
SITTING_ROUNDS = 500


@dataclass(frozen=True)
class Evidence:
    game: Game
    proofs: list[Proof]
    policies: list[Policy]
    samples: Samples
    sitting: Risk

    @property
    def exact(self) -> bool:
        return all(proof.verdict == "exact" for proof in self.proofs)

    @property
    def return_range(self) -> tuple[Fraction, Fraction]:
        """Over all modes."""
        lowest = min(proof.lowest for proof in self.proofs)
        return outwards(lowest, max(proof.highest for proof in self.proofs))

    def command(self, name: str, *files: str, **options: object) -> str:
        """What a reader types to repeat a figure. It never shows the publisher's folders."""
        source = Path(self.game.spec.source)
        game = self.game.name if source in builtin_files().values() else source.name
        words = ["plainodds", name, *("./" * w.startswith("-") + w for w in (*files, game))]
        for option, value in options.items():
            text = cell_list(value) if isinstance(value, tuple) else str(value)
            words += [] if value is None else [f"--{option}", text]
        return shlex.join(words)


def gather_evidence(game: Game) -> Evidence:
    """Refuses a game whose stated return is not proved."""
    proofs = prove(game)
    for proof in proofs:
        if not proof.holds:
            raise ProofError(_refusal(game, proof))
    # The second path opens a few cells, as a player would.
    path = game.paths[:2][-1] if isinstance(game, MinesGame) else None
    sitting = risk(
        game, path=path, stake=DEFAULT_STAKE, balance=FULL_BALANCE, rounds=SITTING_ROUNDS, seed=SEED
    )
    return Evidence(game, proofs, game.policies(), simulate(game, seed=SEED), sitting)


def _refusal(game: Game, proof: Proof) -> str:
    where = f"{game.spec.source}: payout: in mode {proof.mode},"
    stated = f"the stated {percent(proof.stated)}"
    if proof.verdict == "exceeded" and proof.highest_path:
        path = cell_list(proof.highest_path)
        cause = f"opening {path} and banking returns {percent(proof.highest)}, more than {stated}"
    else:
        cause = f"it is not proved that no strategy beats {stated}"
    return (
        f"{where} {cause}. Nothing was built. Lower the multipliers; `plainodds prove` says more."
    )
