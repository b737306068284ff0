"""What shared code may ask of a game. It never asks which kind it is."""

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from importlib import import_module
from importlib.util import find_spec
from itertools import takewhile
from types import ModuleType
from typing import Any, ClassVar, Generic, Self, TypeVar

from plainodds.core.auditor import Auditor
from plainodds.core.bits import Bits, stream
from plainodds.core.design import Draft, Goals
from plainodds.core.entries import Entry
from plainodds.core.listing import Listing
from plainodds.core.odds import PolicyOdds
from plainodds.core.outcomes import OutcomeListing
from plainodds.core.policy import Policy
from plainodds.core.proof import Findings, Proof
from plainodds.core.report import Reported
from plainodds.core.spec import Origin, Spec, in_language
from plainodds.core.wallet import Wallet, WalletTerms
from plainodds.display import exactly, labelled, ranges, rate
from plainodds.errors import InputError

S = TypeVar("S", bound=Spec, covariant=True)
ModeLike = int | str | None
"""A mode's number or name. None is the first mode, or where that makes sense, every mode."""

NOTABLE_SHORTFALL = Fraction(1, 100)
_NOUNS = {"bets": "bets to lay together", "opened": "cells to open", "path": "cells to open"}
"""What a game lacks if it does not take an argument, where that is not the argument's plural."""


class NotInModeError(InputError):
    """A choice that this mode does not offer, though another may."""


@dataclass(frozen=True, eq=False, repr=False)
class Game(ABC, Generic[S]):
    kind: ClassVar[str]
    methods: ClassVar[Mapping[str, str]]
    """The kind's methods of proof, each in words."""
    takes: ClassVar[frozenset[str]] = frozenset()
    """The arguments, beside a policy's key, with which a user may say how it is played."""
    takes_skill: ClassVar[bool] = False
    """Whether bad play is meant to return little. Its stated return is then that of best play."""
    spec: S

    # What each kind answers for itself.

    @classmethod
    @abstractmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        """The game of a file's tables. One that cannot be played is refused."""

    @abstractmethod
    def rules(self, mode: int | None = None) -> dict[str, str]:
        """The rules of the whole game, or of one mode, as English sentences by topic."""

    @abstractmethod
    def mode_policies(self, mode: int) -> Iterable[Policy]:
        """The policies that samples and guides show. The first is the default."""

    @abstractmethod
    def findings(self, mode: int) -> Findings:
        """The lowest and highest return, by the strongest method that fits."""

    @abstractmethod
    def replay(self, mode: int, entry: Entry) -> Fraction:
        """The multiplier of a past round. Raises at the first field that is wrong."""

    # What a family may answer in its own way.

    def listed_policies(self, mode: int) -> Iterable[Policy]:
        """The policies that tables and sheets list, which may be more than are worth sampling."""
        return self.mode_policies(mode)

    def keyed_policy(self, mode: int, key: str) -> Policy:
        listed = {policy.key: policy for policy in self.listed_policies(mode)}
        if key not in listed:
            keys = list(listed)
            offered = ", ".join(keys) if len(keys) < 12 else f"{keys[0]} to {keys[-1]}"
            raise NotInModeError(
                f"In mode {self.mode_label(mode)}, {self.name} has no policy {reprlib.repr(key)}. "
                f"It has: {offered}."
            )
        return listed[key]

    def chosen_policy(self, mode: int, **choice: Any) -> Policy:
        """The policy that one of the arguments in `takes` describes."""
        raise NotImplementedError

    def typical_policy(self) -> Policy:
        """The policy whose sittings a guide follows: by default, the best of the first mode."""
        return max(self.policies(self.modes[0]), key=lambda policy: policy.distribution.rtp)

    @property
    def paths(self) -> tuple[tuple[int, ...], ...]:
        """The paths that its policies follow, if it has any. This is for the library's users."""
        return ()

    @property
    def default_runs(self) -> int:
        """About how many samples `simulate` takes unasked. They share one budget of time."""
        return len(self.modes)

    def listing(self, policies: Sequence[Policy]) -> Listing:
        return OutcomeListing(policies)

    def prizes(self, mode: ModeLike = None) -> tuple[Any, ...]:
        """The rows of the mode's pay table, under its default policy."""
        return self.listing([self.policy(self.check_mode(mode))]).rows

    def odds(self, mode: ModeLike, **choice: Any) -> Reported:
        """What a policy is worth. A family may also answer for a position or a result."""
        return PolicyOdds.of(self.policy(mode, **choice))

    def price_rules(self, mode: int | None = None) -> dict[str, str]:
        """Like `rules`, for how the prizes are found."""
        payout, words = self.spec.payout, dict[str, str]()
        if mode is not None:
            return words
        if payout.decimals is not None:
            places = "place" if payout.decimals == 1 else "places"
            words["decimals"] = (
                f"Multipliers are rounded down to {payout.decimals} decimal {places}."
            )
        if payout.cap:
            words["cap"] = f"The highest multiplier paid is {exactly(payout.cap)}. {self.past_cap}"
        if payout.at_least:
            words["at_least"] = f"Every strategy is to return at least {rate(payout.at_least)}."
        return words

    def wallet_terms(self, stake: int) -> WalletTerms:
        """The terms that a past round of this stake is held to."""
        return self.spec.wallet

    @property
    def bundle(self) -> str:
        """The folder in `bundles/kinds` from which its page loads its scripts and styles."""
        return self.kind

    @property
    def past_cap(self) -> str:
        return "A higher prize is cut down to it."

    # What a kind or its family may answer in a module of that name, which loads only when asked.

    def auditor(self) -> Auditor:
        """From `audit.py`: what judges someone else's table of prizes by this game's chances."""
        refusal = (
            f"The prizes of {self.name} do not go by step or score, so audit cannot judge a table "
            "of them. Put the prizes in a copy of the game's file, and use prove."
        )
        auditor: Auditor = self._module("audit", refusal).auditor(self)
        return auditor

    def drafts(self, modes: tuple[int, ...], goals: Goals) -> Iterator[Draft]:
        """From `design.py`: each mode's edits to the game file that meet the goals."""
        refusal = f"design cannot price {self.name}. Change its prizes in its file, and use prove."
        yield from self._module("design", refusal).drafts(self, modes, goals)

    def _module(self, name: str, refusal: str) -> ModuleType:
        """The module in the kind's folder, or else in that of the nearest class it builds on."""
        for ancestor in takewhile(lambda each: each is not Game, type(self).__mro__):
            folder = ancestor.__module__.rpartition(".")[0]
            if find_spec(f"{folder}.{name}"):
                return import_module(f"{folder}.{name}")
        raise InputError(refusal)

    # The same for every kind.

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def modes(self) -> tuple[int, ...]:
        return self.spec.modes

    @property
    def rtp(self) -> Fraction | None:
        """The stated return to player, if the file states one."""
        return self.spec.payout.rtp

    @property
    def file_text(self) -> str:
        """The game as TOML."""
        return self.spec.file_text

    def title(self, language: str = "en") -> str:
        return in_language(self.spec.title, language)

    def wallet(self) -> Wallet:
        """A new wallet, with this game's coins and stakes."""
        return Wallet(self.spec.wallet.start, terms=self.spec.wallet)

    def find_mode(self, mode: ModeLike) -> int | None:
        """The mode of that number or name, in any language, if there is one."""
        if not isinstance(mode, str):
            offered = mode in self.modes and not isinstance(mode, bool)
            return self.modes[self.modes.index(mode)] if offered else None
        names = self.spec.mode_names.items()
        known = {name.casefold(): each for each, texts in names for name in texts.values()}
        known |= {str(each): each for each in self.modes}
        typed = " ".join(mode.casefold().split())
        return known.get(str(int(typed)) if typed.isdecimal() and len(typed) < 9 else typed)

    def check_mode(self, mode: ModeLike) -> int:
        """`mode` as its number. None is the first."""
        found = self.modes[0] if mode is None else self.find_mode(mode)
        if found is None:
            named = self.spec.mode_names
            offered = ", ".join(map(self.mode_label, self.modes)) if named else ranges(self.modes)
            given = mode[:40] if isinstance(mode, str) else reprlib.repr(mode)
            raise InputError(f"{self.name} has no mode {given}. Its modes are {offered}.")
        return found

    def check_modes(self, mode: ModeLike) -> tuple[int, ...]:
        """The one mode, or all of them for None."""
        return self.modes if mode is None else (self.check_mode(mode),)

    def mode_name(self, mode: int) -> str | None:
        """The mode's name in English, if it has one."""
        name = self.spec.mode_names.get(mode)
        return in_language(name, "en") if name else None

    def mode_label(self, mode: int) -> str:
        """The mode's number and name, as in `2 (Wild)`."""
        return labelled(mode, self.mode_name(mode))

    def mode_heading(self, mode: int) -> str:
        """What stands above its prizes in a client's grid."""
        return self.mode_name(mode) or f"Mode {mode}"

    def offers(self, argument: str) -> bool:
        return argument == "policy" or argument in self.takes

    def check_choice(self, **arguments: object) -> dict[str, Any]:
        """The one argument that says how to play, if any is given. It must be one it offers."""
        choice = {
            # A choice is read once for each mode.
            name: tuple(value) if isinstance(value, Iterator) else value
            for name, value in arguments.items()
            if value is not None
        }
        for name in choice:
            if not self.offers(name):
                noun = _NOUNS.get(name, f"{name}s")
                raise InputError(f"{self.name} has no {noun}. Leave that out.")
        if len(choice) > 1:
            first, second, *_ = choice
            raise InputError(f"Both {first} and {second} say how to play. Give just one.")
        return choice

    def policies(
        self,
        mode: ModeLike = None,
        path: Iterable[int] | None = None,
        *,
        listed: bool = False,
        **choice: Any,
    ) -> list[Policy]:
        """The policies of the mode, or of every mode. A choice narrows each mode to one.

        The choice `policy` is a key. Modes that do not offer the choice are left out.
        """
        return list(self._policies(mode, listed, self.check_choice(path=path, **choice)))

    def policy(
        self, mode: ModeLike = None, path: Iterable[int] | None = None, **choice: Any
    ) -> Policy:
        """The first of `policies`."""
        return next(self._policies(mode, False, self.check_choice(path=path, **choice)))

    def _policies(
        self, mode: ModeLike, listed: bool, choice: Mapping[str, Any]
    ) -> Iterator[Policy]:
        modes, refusals = self.check_modes(mode), []
        found: Iterable[Policy]
        for each in modes:
            try:
                if "policy" in choice:
                    found = [self.keyed_policy(each, str(choice["policy"]).strip().lower())]
                elif choice:
                    found = [self.chosen_policy(each, **choice)]
                else:
                    found = self.listed_policies(each) if listed else self.mode_policies(each)
                yield from (replace(policy, mode_name=self.mode_name(each)) for policy in found)
            except NotInModeError as refusal:
                refusals.append(refusal)
        if len(refusals) == len(modes):
            raise refusals[0]

    def stream(self, policy: Policy, seed: int, chunk: int = 0) -> Bits:
        return stream(seed, repr((self.spec.rules_hash, policy.mode, policy.identity)), chunk)

    def prove(self, mode: ModeLike = None) -> Proof:
        mode = self.check_mode(mode)
        found, at_least = self.findings(mode), self.spec.payout.at_least
        stated = self.rtp or found.highest
        return Proof(
            **vars(found),
            game=self.name,
            rules_hash=self.spec.rules_hash,
            mode=mode,
            mode_name=self.mode_name(mode),
            stated=stated,
            stated_in_file=self.rtp is not None,
            at_least=at_least,
            verdict=found.verdict_on(stated, at_least),
            explanation=self.methods[found.method],
            warnings=tuple(self._warnings(found)),
        )

    def with_payout(
        self, *, pays: Mapping[int | str, object] | None = None, **payout: object
    ) -> Self:
        """A checked copy with other keys under [payout]. None removes a key.

        `pays` gives new prizes by mode, where the modes have their own.
        """
        from plainodds.core.editing import repriced

        by_mode = {self.check_mode(mode): prizes for mode, prizes in (pays or {}).items()}
        return self.read(*repriced(self.spec, payout, by_mode))

    def doubts(self) -> Iterator[str]:
        """What the file may say, but probably does not mean. `prove` and `build` warn of it."""
        return iter(())

    def _warnings(self, found: Findings) -> Iterator[str]:
        yield from self.doubts()
        least = found.highest if self.takes_skill else found.lowest
        if self.rtp and not found.lowest_is_bound and least < self.rtp - NOTABLE_SHORTFALL:
            returns = "best play returns only" if self.takes_skill else "it can return as little as"
            yield f"{returns} {rate(least)}, more than a point under the stated {rate(self.rtp)}."
        if found.highest > 1 and not self.rtp:
            yield "it returns more than its stakes, so it cannot be built."


AnyGame = Game[Spec]
