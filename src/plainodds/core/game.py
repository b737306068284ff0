"""What shared code may ask of a game. It never asks which kind it is."""

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Generic, Self, TypeVar

from plainodds.core.auditor import Auditor
from plainodds.core.entries import Entry
from plainodds.core.policy import Policy
from plainodds.core.prizes import Prizes
from plainodds.core.proof import Findings, Proof
from plainodds.core.report import Reported
from plainodds.core.sampler import Sampler
from plainodds.core.spec import Cells, Origin, Spec, in_language
from plainodds.core.wallet import Wallet
from plainodds.display import percent, ranges
from plainodds.errors import InputError

S = TypeVar("S", bound=Spec, covariant=True)
ModeLike = int | str | None
"""A mode's number or name. None is the first mode, or where that makes sense, every mode."""

NOTABLE_SHORTFALL = Fraction(1, 100)


@dataclass(frozen=True, eq=False, repr=False)
class Game(ABC, Generic[S]):
    kind: ClassVar[str]
    methods: ClassVar[Mapping[str, str]]
    """The kind's methods of proof, each in words."""
    spec: S

    # What each kind answers for itself.

    @classmethod
    @abstractmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        """The game of a file's tables. One that cannot be played is refused."""

    @abstractmethod
    def rules(self, mode: int | None = None) -> dict[str, str]:
        """In English sentences, by topic: those of the whole game, or those of one mode."""

    @abstractmethod
    def mode_policies(self, mode: int, path: Cells | None) -> Iterable[Policy]:
        """The mode's policies for the evidence tables, or the one that follows `path`."""

    @abstractmethod
    def findings(self, mode: int) -> Findings:
        """The lowest and highest return, by the strongest method that fits."""

    @abstractmethod
    def prizes(self, mode: ModeLike = None) -> Prizes:
        """The mode's pay table."""

    @abstractmethod
    def sampler(self, policy: Policy) -> Sampler: ...

    @abstractmethod
    def replay(self, mode: int, entry: Entry) -> Fraction:
        """The multiplier of a past round. Raises at the first field that is wrong."""

    @abstractmethod
    def odds(self, mode: int, **given: Any) -> Reported:
        """What the mode is worth, or a position or result in it, if one is given."""

    @property
    def paths(self) -> tuple[Cells, ...]:
        """The policies of the evidence tables (E2). Empty where a round has no moves."""
        return ()

    def auditor(self) -> Auditor:
        """What judges someone else's table of prizes by this game's chances."""
        raise InputError(
            f"{self.name} is a {self.kind} game, so it has no table of steps or scores to audit."
        )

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
        """A new one, with this game's coins and stakes."""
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

    def mode_label(self, mode: int) -> str:
        """As in `2 (Wild)`."""
        name = self.spec.mode_names.get(mode)
        return f"{mode} ({in_language(name, 'en')})" if name else str(mode)

    def policies(self, mode: ModeLike = None, path: Iterable[int] | None = None) -> list[Policy]:
        """The policies of the evidence tables, narrowed to a mode or a path if one is given."""
        cells = None if path is None else cells_of(path)
        if cells is not None and not self.paths:
            self.refuse(path=cells)
        return [one for each in self.check_modes(mode) for one in self.mode_policies(each, cells)]

    def policy(self, mode: ModeLike = None, path: Iterable[int] | None = None) -> Policy:
        """One policy. The default is the first of the first mode."""
        mode = self.check_mode(mode)
        if path is None:
            return next(iter(self.mode_policies(mode, None)))
        return self.policies(mode, path)[0]

    def prove(self, mode: ModeLike = None) -> Proof:
        mode = self.check_mode(mode)
        found, at_least = self.findings(mode), self.spec.payout.at_least
        stated = self.rtp or found.highest
        return Proof(
            **vars(found),
            game=self.name,
            rules_hash=self.spec.rules_hash,
            mode=mode,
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

    def refuse(self, **given: object) -> None:
        """For arguments that mean nothing in this kind of game."""
        for name in given:
            what = "cells to open" if name in ("opened", "path") else f"{name}s"
            raise InputError(
                f"{self.name} is a {self.kind} game, so it has no {what}. Leave that out."
            )

    def _warnings(self, found: Findings) -> Iterator[str]:
        if self.rtp and not found.lowest_is_bound and found.lowest < self.rtp - NOTABLE_SHORTFALL:
            yield (
                f"it can return as little as {percent(found.lowest)}, more than a point under "
                f"the stated {percent(self.rtp)}."
            )
        if found.highest > 1 and not self.rtp:
            yield "it returns more than its stakes, so it cannot be built."


AnyGame = Game[Spec]


def cells_of(cells: Iterable[int]) -> Cells:
    if isinstance(cells, str) or not isinstance(cells, Iterable):
        raise InputError(f"Give cells as a list, such as [0, 1, 2], not {reprlib.repr(cells)}.")
    return tuple(cells)
