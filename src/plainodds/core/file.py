"""The keys that a game file of any kind may have."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, PlainValidator, model_validator

from plainodds.core.spec import Origin, Payout
from plainodds.core.wallet import WalletTerms
from plainodds.display import decimal, ranges
from plainodds.errors import FileError
from plainodds.reading.keys import Listed, LongTexts, Section, Texts, format_version, shown, whole

FORMAT_VERSION = 1
MAX_COINS = 10**9
MAX_STAKES = 8
MAX_MODES = 64

_NUMBER = re.compile(r"(\d{1,20}(?:\.\d{0,20})?|\.\d{1,20}|\d{1,20} */ *\d{1,20}) *([%x×]?)")
T = TypeVar("T")


def exact_number(value: object, least: Literal["0", "above 0"] = "above 0") -> Fraction:
    """A number written as 0.96, "96%", "24/25" or "1.18x"."""
    plain = isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 40
    text = f"{value:f}" if plain else shown(value).strip("' ")
    if found := _NUMBER.fullmatch(text):
        top, _, bottom = found[1].partition("/")
        if (Fraction(top) or least == "0") and int(bottom or 1):
            return Fraction(top) / int(bottom or 1) / (100 if found[2] == "%" else 1)
    if re.fullmatch(r"[\d.]+,[\d.,]+ *[%x×]?", text):
        raise ValueError(
            f"{shown(value)} has a comma. Write a point before decimals, and nothing between "
            "thousands, as in 2504.7."
        )
    lowest = "0 or more," if least == "0" else "above 0"
    raise ValueError(
        f'must be a number {lowest} of up to 20 digits, such as 0.96, "96%" or "24/25", '
        f"not {shown(value)}."
    )


def share_of_stake(rtp: Fraction) -> Fraction:
    if rtp > 1:
        meant = rtp / 100 if 10 <= rtp <= 100 else Fraction(24, 25)
        raise ValueError(
            f"{decimal(rtp)} would return {decimal(rtp * 100)}% of every stake, and the most is 1. "
            f'Write {decimal(meant, 8)} or "{decimal(meant * 100, 6)}%".'
        )
    return rtp


def distinct(values: list[T]) -> list[T]:
    for index, value in enumerate(values):
        if value in values[:index]:
            raise ValueError(f"{value} is given twice. Give each once.")
    return values


Exact = Annotated[Fraction, PlainValidator(lambda value: exact_number(value))]
Prize = Annotated[Fraction, PlainValidator(lambda value: exact_number(value, "0"))]
Return = Annotated[Exact, AfterValidator(share_of_stake)]
Coins = Annotated[int, whole(1, MAX_COINS)]


class WalletSection(Section):
    start: Coins = WalletTerms.start
    stakes: Annotated[
        list[Coins], Field(min_length=1, max_length=MAX_STAKES), Listed, AfterValidator(distinct)
    ] = Field(default=list(WalletTerms.stakes))
    stake: Coins | None = None

    def terms(self, source: str) -> WalletTerms:
        stakes = tuple(sorted(self.stakes))
        # As with the usual stakes, a page opens on the second.
        stake = self.stake or (stakes[:2][-1] if stakes[:2][-1] <= self.start else stakes[0])
        if stake not in stakes:
            problem = f"{stake} is not one of the stakes. Choose from {ranges(stakes)}."
            raise FileError(source, "wallet.stake", problem)
        if self.start < stake:
            problem = f"{self.start} coins cannot cover the first stake, {stake}."
            raise FileError(source, "wallet.start", f"{problem} Raise it, or lower the stakes.")
        return WalletTerms(self.start, stakes, stake)


class PayoutSection(Section):
    rtp: Return | None = None
    at_least: Return | None = None
    cap: Exact | None = None
    decimals: Annotated[int, whole(0, 12)] | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.rtp and self.at_least and self.at_least > self.rtp:
            raise ValueError("at_least is above rtp, so no game could meet both. Lower it.")
        return self

    def payout(self, **more: Any) -> Payout:
        """`more` holds the keys that only some kinds have."""
        return Payout(
            rtp=self.rtp, at_least=self.at_least, cap=self.cap, decimals=self.decimals, **more
        )

    def require_rtp(self, source: str) -> None:
        """For a game with a prize that comes from a formula."""
        if self.rtp is None:
            problem = "this is missing. Add it under [payout], as in: rtp = 0.96"
            raise FileError(source, "payout.rtp", problem)


class CapSection(PayoutSection):
    """For a game whose multiplier climbs, move by move."""

    at_cap: Literal["close", "pay"] = "close"

    def check_cap(self, source: str) -> None:
        if self.at_cap == "pay" and self.cap is None:
            problem = "there is no cap to pay. Add one, as in cap = 1000, or remove at_cap."
            raise FileError(source, "payout.at_cap", problem)


class GameFile(Section):
    version: Annotated[int, format_version(FORMAT_VERSION)] = FORMAT_VERSION
    kind: str
    title: Texts | None = None
    text: Texts | None = None
    about: LongTexts | None = None
    wallet: WalletSection = WalletSection()
    payout: PayoutSection = PayoutSection()

    def shared(self, origin: Origin) -> dict[str, Any]:
        """The fields of a `Spec` that no kind has a say in."""
        return {
            **vars(origin),
            "title": self.title or {"en": origin.name},
            "text": self.text,
            "about": self.about,
            "wallet": self.wallet.terms(origin.source),
        }


class ModeSection(Section):
    """A [[mode]]. Modes are numbered from 1, in the file's order."""

    name: Texts | None = None


Modes = Annotated[list[T], Field(min_length=1, max_length=MAX_MODES), Listed]


def numbered_modes(sections: list[Any], source: str) -> dict[str, Any]:
    """The `modes` and `mode_names` of a `Spec`."""
    names = {mode: each.name for mode, each in enumerate(sections, 1) if each.name}
    seen: dict[str, int] = {}
    for mode, texts in names.items():
        for name in texts.values():
            if (first := seen.setdefault(name.casefold(), mode)) != mode:
                problem = f"mode {first} is called {shown(name)} too. Give each its own name."
                raise FileError(source, f"mode[{mode}].name", problem)
    return {"modes": tuple(range(1, len(sections) + 1)), "mode_names": names}
