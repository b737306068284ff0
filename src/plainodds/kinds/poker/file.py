"""The keys of a poker file, and what they say."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator, Field, PlainValidator

from plainodds.core.file import GameFile, Modes, ModeSection, Prize, numbered_modes
from plainodds.core.spec import Origin, Payout, Spec
from plainodds.display import exactly
from plainodds.errors import FileError
from plainodds.families.decisions.cards import RANKS
from plainodds.kinds.poker.hands import FOURS, HANDS, WILD_HANDS, HandRules, PayTable
from plainodds.reading.keys import Section, check, shown, suggestion

MAX_UNITS = 10**9
"""The top prize, in the table's finest steps. It keeps every sum within 64 bits."""
_EXAMPLE = "pays = { royal = 800, four = 25, two_pair = 2 }"


def _rank(value: object) -> int:
    text = str(value).strip().upper() if isinstance(value, str | int) else ""
    if text not in RANKS:
        raise ValueError(f'must be a rank: "2" to "10", "J", "Q", "K" or "A", not {shown(value)}.')
    return RANKS.index(text) + 1


def _known_hands(value: object) -> object:
    if not isinstance(value, Mapping):
        raise ValueError(f"must be a table of hands and prizes, as in: {_EXAMPLE}")
    for key in value:
        if key not in HANDS[1:]:
            plain = ", ".join(hand for hand in HANDS[:0:-1] if hand not in FOURS.values())
            close = [hand for hand in HANDS[1:] if hand.lower() == key.lower()] or HANDS[1:]
            raise ValueError(
                f"{shown(key)} is not a hand.{suggestion(key, close)} The hands are: {plain}, and "
                "four_2 to four_10, four_J, four_Q, four_K and four_A."
            )
    return value


Rank = Annotated[int, PlainValidator(_rank)]


class PokerSection(Section):
    pair: Rank | None = None
    wild: Rank | None = None


class PokerMode(ModeSection):
    pays: Annotated[dict[str, Prize], BeforeValidator(_known_hands)] = Field(description=_EXAMPLE)


class PokerFile(GameFile):
    poker: PokerSection = PokerSection()
    mode: Modes[PokerMode] = Field(description="[[mode]] and, below it, pays")


@dataclass(frozen=True, kw_only=True)
class PokerSpec(Spec):
    hand_rules: HandRules
    tables: Mapping[int, PayTable]

    def deciding(self) -> list[object]:
        prizes = [list(table.prizes.items()) for table in self.tables.values()]
        return ["poker", self.hand_rules.pair, self.hand_rules.wild, prizes]


def read_spec(origin: Origin, tables: Mapping[str, object]) -> PokerSpec:
    file = check(PokerFile, tables, origin.source)
    rules, payout = HandRules(file.poker.pair, file.poker.wild), file.payout.payout()
    return PokerSpec(
        **file.shared(origin),
        **numbered_modes(file.mode, origin.source),
        payout=payout,
        hand_rules=rules,
        tables={
            number: _pay_table(mode.pays, rules, payout, origin.source, f"mode[{number}].pays")
            for number, mode in enumerate(file.mode, 1)
        },
    )


def _pay_table(
    pays: Mapping[str, Fraction], rules: HandRules, payout: Payout, source: str, key: str
) -> PayTable:
    prizes = {0: Fraction(0)}
    for score, hand in enumerate(HANDS):
        if prize := payout.capped(payout.rounded(pays.get(hand, Fraction(0)))):
            if problem := _why_never_made(hand, rules):
                raise FileError(source, f"{key}.{hand}", problem)
            prizes[score] = prize
    if len(prizes) == 1:
        raise FileError(source, key, f"no hand pays anything. Give some a prize, as in: {_EXAMPLE}")
    table = PayTable(rules, prizes)
    if (top := max(*prizes.values(), Fraction(1))) > MAX_UNITS * table.unit:
        raise FileError(
            source,
            key,
            f"these prizes go up to {exactly(top)} in steps of {exactly(table.unit)}, and the "
            f"limit is {MAX_UNITS:,} steps. Use fewer decimals, or a smaller top prize.",
        )
    return table


def _why_never_made(hand: str, rules: HandRules) -> str | None:
    if hand == "pair" and not rules.pair:
        return 'the lowest pair that pays is not given. Add it under [poker], as in: pair = "J"'
    if hand in WILD_HANDS and not rules.wild:
        return 'this hand needs wild cards. Remove it, or add under [poker]: wild = "2"'
    if rules.wild and hand == FOURS[rules.wild]:
        return "these cards are wild. Give this prize to four_wilds."
    if hand == "royal" and RANKS[(rules.wild or 2) - 1] in ("10", "J", "Q", "K", "A"):
        return "every royal flush has a wild card in this game. Give this prize to wild_royal."
    return None
