"""A card game: a few cards are dealt from a full shoe, and none is put back during the round."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Self

from plainodds.core.sampler import Player
from plainodds.core.spec import Origin, Texts, in_language
from plainodds.errors import InputError
from plainodds.families.one_draw.formula.counting import count_blocks
from plainodds.families.one_draw.formula.game import FormulaGame
from plainodds.families.one_draw.formula.playing import Played
from plainodds.families.one_draw.formula.tree import Formula
from plainodds.families.one_draw.game import Pick, Result, Ways
from plainodds.families.one_draw.together.bets import Spot
from plainodds.families.one_draw.together.game import TogetherGame
from plainodds.families.one_draw.together.joint import Scored
from plainodds.kinds.cards.file import CardsSpec, read_spec
from plainodds.kinds.cards.hands import Sight, weighed_hands
from plainodds.kinds.cards.limits import check_limits
from plainodds.kinds.cards.playing import played
from plainodds.kinds.cards.sampler import Earning, cards_player
from plainodds.kinds.cards.shoe import DECK
from plainodds.kinds.cards.words import CardWords

if TYPE_CHECKING:
    from plainodds.web.language import Language

_COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king", 14: "ace"}


class CardsGame(TogetherGame[CardsSpec], FormulaGame[CardsSpec]):
    kind = "cards"

    @classmethod
    def read(cls, origin: Origin, tables: Mapping[str, object]) -> Self:
        spec = read_spec(origin, tables)
        check_limits(spec)
        return cls(spec)

    def draw_rule(self) -> str:
        shoe = self.spec.shoe
        cards = "one card" if shoe.deal == 1 else f"{shoe.deal} cards"
        places = ", ".join(in_language(name, "en") for name in self.spec.places)
        decks = "one deck" if shoe.decks == 1 else f"{shoe.decks} decks"
        return (
            f"A draw deals {cards}{f' ({places})' if places else ''} from {decks} of {DECK}, "
            f"shuffled anew. An ace counts as {shoe.ace}, and a king as 13."
        )

    def words(self, show: "Language") -> CardWords:
        spec = self.spec
        places = [show.pick(name) for name in spec.places]
        return CardWords(show, is_single=spec.length == 1, ace=spec.shoe.ace, places=places)

    def pick_names(self, pick: Pick) -> Texts | None:
        return {"en": _COURT[pick[0]]} if pick[0] in _COURT else None

    def tickets(self, mode: int) -> int:
        return self.spec.shoe.tickets

    def result(self, mode: int, ticket: int) -> Result:
        return self.spec.shoe.dealt(ticket)

    def check_result(self, mode: int, result: Result) -> None:
        deal, decks = self.spec.length, self.spec.shoe.decks
        fits = (1 <= face <= DECK and result.count(face) <= decks for face in result)
        if len(result) != deal or not all(fits):
            raise InputError(
                f"A result has {deal} of the cards 1 to {DECK}, and the shoe holds {decks} of "
                f"each. That cannot give {list(result[:30])}."
            )

    def count_picks(self, formula: Formula, picks: Sequence[Pick]) -> Mapping[Pick, Ways]:
        blocks = weighed_hands(self.spec.shoe, Sight.of([formula]))
        return count_blocks(((hands.scored_by(formula), ways) for hands, ways in blocks), picks)

    def play_picks(self, mode: int, counted: Mapping[Pick, Ways]) -> Played:
        def play(ticket: int, pick: Pick) -> int:
            return self.score(mode, self.result(mode, ticket), pick)

        return played(self.spec, mode, counted, play)

    def player(self, mode: int, pick: Pick, units: Mapping[int, int]) -> Player:
        return self.bets_player({Spot(mode, pick): units})

    def bets_player(self, units: Mapping[Spot, Mapping[int, int]]) -> Player:
        formulas = self.spec.formulas
        bets = [Earning(formulas[mode], pick, earned) for (mode, pick), earned in units.items()]
        return cards_player(self.spec.shoe, bets)

    def scored_draws(self, spots: Sequence[Spot]) -> Iterator[Scored]:
        formulas = {mode: self.spec.formulas[mode] for mode, _ in spots}
        sight = Sight.of(formulas.values())
        if excess := sight.too_much(self.spec.length):
            raise InputError(f"Between them, these bets tell {excess}")
        for hands, ways in weighed_hands(self.spec.shoe, sight):
            scorers = {mode: hands.scored_by(formula) for mode, formula in formulas.items()}
            yield Scored([scorers[mode].scores(*pick) for mode, pick in spots], ways)
