"""Why a game cannot be published."""

from plainodds.core.game import AnyGame
from plainodds.core.proof import Proof
from plainodds.display import percent
from plainodds.errors import ProofError


def check_proof(game: AnyGame, proof: Proof) -> None:
    """Refuses a proof that does not hold, and a mode that returns more than it takes."""
    if not proof.holds or proof.highest > 1:
        raise ProofError(
            f"{game.spec.source}: payout: in mode {game.mode_label(proof.mode)}, "
            f"{_cause_and_cure(proof)} Nothing was built; `plainodds prove` says more."
        )


def _cause_and_cure(proof: Proof) -> str:
    best, worst = proof.best_way or "the game", proof.worst_way or "the game"
    stated = f"the stated {percent(proof.stated)}"
    if proof.miscounted:
        return "two independent counts disagree. Please report this."
    if proof.verdict == "exceeded":
        return f"{best} returns {percent(proof.highest)}, more than {stated}. Lower the prizes."
    if proof.holds:
        return f"{best} returns {percent(proof.highest)}, more than its stakes. Lower the prizes."
    if proof.verdict == "short" and proof.at_least:
        return (
            f"{worst} returns {percent(proof.lowest)}, less than at_least, "
            f"{percent(proof.at_least)}. Raise the prizes, or lower at_least."
        )
    if proof.at_least and proof.lowest < proof.at_least:
        return f"a return of at least {percent(proof.at_least)} is not proved. Lower at_least."
    return f"it is not proved that no strategy beats {stated}. Lower the prizes."
