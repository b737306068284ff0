"""What any game file says, once it is read and checked."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Literal

from plainodds.core.wallet import WalletTerms

Texts = Mapping[str, str]
"""One text in several languages, by their codes."""
Translate = Callable[[str], str]


def in_language(texts: Texts, language: str) -> str:
    """The text for `language`, or else the English one, or else the first."""
    return texts.get(language) or texts.get("en") or next(iter(texts.values()))


@dataclass(frozen=True)
class Origin:
    """Where a game comes from."""

    name: str
    source: str
    """The file's path, or what stands for one in a message."""
    file_text: str


@dataclass(frozen=True, kw_only=True)
class Payout:
    rtp: Fraction | None = None
    """None where every prize is written out and the file states no return."""
    at_least: Fraction | None = None
    cap: Fraction | None = None
    decimals: int | None = None
    at_cap: Literal["close", "pay"] = "close"

    def written_prizes(self) -> object:
        """For the rules' hash: the prizes that a kind lets [payout] write out."""
        return None

    @property
    def last_place(self) -> Fraction:
        """Rounding takes less than this from a prize. It is 0 where prizes are not rounded."""
        return Fraction(0) if self.decimals is None else Fraction(1, 10**self.decimals)

    def rounded(self, multiplier: Fraction) -> Fraction:
        if self.decimals is None:
            return multiplier
        return Fraction(floor(multiplier * 10**self.decimals), 10**self.decimals)

    def capped(self, multiplier: Fraction) -> Fraction:
        return min(multiplier, self.cap or multiplier)

    def offered(self, multiplier: Fraction) -> Fraction | None:
        """What a move that leads to `multiplier` pays. None if the cap closes that move."""
        if self.cap is None or multiplier <= self.cap:
            return multiplier
        return self.cap if self.at_cap == "pay" else None

    def ends(self, multiplier: Fraction) -> bool:
        """Whether a round banks itself on reaching `multiplier`, since it can rise no more."""
        return self.at_cap == "pay" and multiplier == self.cap


@dataclass(frozen=True, kw_only=True)
class Spec:
    name: str
    source: str
    file_text: str = field(repr=False)
    title: Texts
    text: Texts | None
    about: Texts | None = None
    """The author's own section of the guide, in Markdown."""
    wallet: WalletTerms
    payout: Payout
    modes: tuple[int, ...]
    mode_names: Mapping[int, Texts] = field(default_factory=dict)

    def deciding(self) -> list[object]:
        """The kind's name, and all else that decides its rounds. Exported histories hold its hash,
        so it must never change for a game file that has not."""
        raise NotImplementedError

    @cached_property
    def rules_hash(self) -> str:
        """Changes with what decides a round, and not with titles, texts or paths."""
        payout, wallet = self.payout, self.wallet
        facts = [*self.deciding(), sorted(self.modes), payout.rtp, payout.cap, payout.decimals]
        facts.append(payout.written_prizes())
        # These count only where they are used, so that other games keep their hashes.
        if payout.at_cap != Payout.at_cap:
            facts.append(payout.at_cap)
        if (wallet.start, wallet.stakes) != (WalletTerms.start, WalletTerms.stakes):
            facts.append((wallet.start, wallet.stakes))
        return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()[:16]
