"""One sample of one policy."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Run:
    game: str
    mode: int
    rounds: int
    bounded: bool
    """Whether the default sample is smaller than its usual size, to keep it quick."""
    exact_rtp: Fraction
    measured_rtp: float
    standard_error: float
    """From the exact variance, so it is right even for a sample with no win."""
    distance: float
    """Measured less exact, in standard errors."""
    policy: int | None = None
    """The path's number among the game's own. None for another path, and where there is none."""
    opened: tuple[int, ...] | None = None
    wins: int | None = None
    pick: tuple[int, ...] | None = None
    """None where no pick was chosen, and every pick has the same odds."""
    key: str = ""
    label: str = ""
    mode_name: str | None = None
    has_bets: bool = False
    """Whether the policy lays bets, which may be on other modes too."""
