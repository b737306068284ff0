"""A game whose modes may be bets on one draw. A set of them is one round, with one stake."""

import reprlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import sqrt
from typing import Any, TypeVar

import numpy as np

from plainodds.core.distribution import Distribution
from plainodds.core.entries import Entry
from plainodds.core.file import MAX_COINS
from plainodds.core.game import ModeLike, NotInModeError
from plainodds.core.policy import Policy, PolicyName
from plainodds.core.proof import Proof
from plainodds.core.report import Reported
from plainodds.core.sampler import Player, Sampler
from plainodds.core.spec import in_language
from plainodds.core.wallet import WalletTerms
from plainodds.display import cell_list
from plainodds.errors import FileError, InputError
from plainodds.families.one_draw.game import OneDrawGame, Pick
from plainodds.families.one_draw.sampler import UNITS, earnings_player, ticket_earnings
from plainodds.families.one_draw.spec import OneDrawSpec
from plainodds.families.one_draw.together.bets import (
    MAX_SPOTS,
    Bet,
    Bets,
    Spot,
    bets_key,
    typed_bets,
)
from plainodds.families.one_draw.together.joint import Returns, Scored, ways_by_total
from plainodds.families.one_draw.together.odds import BetsOdds
from plainodds.families.one_draw.together.replay import replay_bets

S = TypeVar("S", bound=OneDrawSpec, covariant=True)

_ANY_SET = (
    "A set of bets returns the mean of their returns, weighted by their coins, so every set lies "
    "between the worst bet and the best."
)


class TogetherGame(OneDrawGame[S]):
    """For a kind whose modes all draw the same result from the same ticket. Where the file does
    not say `together`, it only refuses bets."""

    takes = frozenset({"pick", "bets"})

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.spec.together and (count := len(self.spots())) > MAX_SPOTS:
            problem = f"these modes and their picks need {count:,} spots, and a table has room for"
            raise FileError(self.spec.source, "together", f"{problem} {MAX_SPOTS}. Offer fewer.")

    # What a kind with too many tickets to list does in its own way.

    def scored_draws(self, spots: Sequence[Spot]) -> Iterable[Scored]:
        """Every ticket is counted in just one of the blocks."""
        ways = np.ones(self.tickets(self.modes[0]), np.int64)
        return [Scored((self.ticket_scores(*spot) for spot in spots), ways)]

    def bets_player(self, units: Mapping[Spot, Mapping[int, int]]) -> Player:
        """Draws once for each round. `units` is what each score earns on each spot."""
        earnings = np.zeros(self.tickets(self.modes[0]), np.int64)
        for spot, by_score in units.items():
            earnings += ticket_earnings(self.ticket_scores(*spot), by_score)
        return earnings_player(earnings)

    # The table.

    def spots(self) -> list[Spot]:
        return [Spot(mode, pick) for mode in self.modes for pick in self.picks(mode)]

    def pick_label(self, pick: Pick) -> str:
        names = self.pick_names(pick)
        return in_language(names, "en") if names else cell_list(pick)

    def spot_label(self, spot: Spot) -> str:
        """As it is typed, such as `Straight:17`."""
        name = self.mode_name(spot.mode) or str(spot.mode)
        return f"{name}:{self.pick_label(spot.pick)}" if spot.pick else name

    def read_bets(self, bets: object) -> Bets:
        """A spot that is given twice gets both lots of coins, as it would on the table."""
        if not self.spec.together:
            raise InputError(
                f"{self.name} plays one mode at a time. To lay bets together, add "
                "together = true at the top of its file."
            )
        laid: Counter[Spot] = Counter()
        for spot, coins in typed_bets(bets):
            laid[self._read_spot(spot)] += coins
        if laid.total() > MAX_COINS:
            raise InputError(f"These bets stake {laid.total():,}, and the limit is {MAX_COINS:,}.")
        return dict(sorted(laid.items()))

    def _read_spot(self, text: str) -> Spot:
        # A mode's own name may have a colon in it.
        name, colon, picked = text.rpartition(":")
        if self.find_mode(text) or not colon:
            name, picked = text, ""
        mode = self.check_mode(name)
        if not picked.strip() and (usual := self.default_pick(mode)):
            example = self.spot_label(Spot(mode, usual))
            raise InputError(f"The bet {reprlib.repr(name)} needs a pick, as in {example}=10.")
        try:
            pick = self.read_pick(mode, picked) if picked.strip() else ()
            self.check_pick(mode, pick)
        except InputError:
            problem = f"The bet {reprlib.repr(name)} has no pick {reprlib.repr(picked)}."
            raise InputError(f"{problem} {self.picks_in_words(mode)}") from None
        return Spot(mode, pick)

    def bets_policy(self, bets: Bets) -> Policy:
        """The policy of laying these bets, which is listed under the mode of the first."""
        stake = sum(bets.values())
        returns = {spot: self._returns(spot, coins) for spot, coins in bets.items()}
        ways = ways_by_total(self.scored_draws(list(bets)), list(returns.values()))
        paid = Distribution.of((total / stake, count) for total, count in ways.items())
        label = " + ".join(f"{self.spot_label(spot)}={coins}" for spot, coins in bets.items())
        unit = paid.top_multiplier / UNITS
        units = {
            spot: {score: round(coins / stake / (unit or 1)) for score, coins in by_score.items()}
            for spot, by_score in returns.items()
        }
        return Policy(
            name=PolicyName(bets_key(bets), label),
            mode=min(bets).mode,
            distribution=paid,
            sampler=Sampler(make_player=partial(self.bets_player, units), unit=unit),
            stake=stake,
        )

    def _returns(self, spot: Spot, coins: int) -> Returns:
        outcomes = self.pick_policy(*spot).outcomes()
        return {each.score: coins * each.multiplier for each in outcomes if each.ways}

    # What shared code asks.

    @property
    def bundle(self) -> str:
        return f"{self.kind}-together" if self.spec.together else self.kind

    def chosen_policy(self, mode: int, **choice: Any) -> Policy:
        if "bets" not in choice:
            return super().chosen_policy(mode, **choice)
        bets = self.read_bets(choice["bets"])
        if mode != min(bets).mode:
            raise NotInModeError("Each bet names its own mode. Leave the mode out.")
        return self.bets_policy(bets)

    def keyed_policy(self, mode: int, key: str) -> Policy:
        if "=" in key:
            return self.chosen_policy(mode, bets=key.split(","))
        return super().keyed_policy(mode, key)

    def odds(self, mode: ModeLike, **choice: Any) -> Reported:
        if "bets" not in choice and "=" not in str(choice.get("policy")):
            return super().odds(mode, **choice)
        policy = self.policy(mode, **choice)
        return BetsOdds.of(
            policy,
            tickets=policy.table.tickets,
            stake=policy.stake,
            bets=tuple(self._alone(*bet) for bet in self.read_bets(policy.key.split(",")).items()),
            profit_chance=policy.table.profit_chance,
            standard_deviation=sqrt(policy.table.variance),
        )

    def _alone(self, spot: Spot, coins: int) -> Bet:
        rtp = self.pick_policy(*spot).distribution.rtp
        return Bet(spot.mode, spot.pick or None, self.spot_label(spot), coins, rtp)

    def price_rules(self, mode: int | None = None) -> dict[str, str]:
        rules = super().price_rules(mode)
        if self.spec.together and mode is None:
            rules["together"] = f"The modes are bets on one draw, laid at once. {_ANY_SET}"
        return rules

    def prove(self, mode: ModeLike = None) -> Proof:
        proof = super().prove(mode)
        if not self.spec.together:
            return proof
        return replace(proof, explanation=f"{proof.explanation} {_ANY_SET}")

    def wallet_terms(self, stake: int) -> WalletTerms:
        """`replay` holds the stake to its bets."""
        terms = super().wallet_terms(stake)
        return replace(terms, stakes=(stake,)) if self.spec.together else terms

    def replay(self, mode: int, entry: Entry) -> Fraction:
        if not self.spec.together:
            return super().replay(mode, entry)
        return replay_bets(self, mode, entry)
