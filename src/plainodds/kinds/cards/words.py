"""A formula in a card player's words: ranks, suits and places go by their names."""

from collections.abc import Sequence
from dataclasses import dataclass

from plainodds.families.one_draw.formula.faces import Pair, counts_faces
from plainodds.families.one_draw.formula.tree import Node
from plainodds.families.one_draw.formula.words import Words, relations
from plainodds.kinds.cards.shoe import RANKS

_ARE_RANKS = ("x", "pick", "highest", "lowest")


@dataclass(frozen=True, kw_only=True)
class CardWords(Words):
    ace: int
    places: Sequence[str]

    def name(self, face: int) -> str:
        """The name of a rank."""
        _ = self.show.gettext
        court = {self.ace: _("ace"), 11: _("jack"), 12: _("queen"), 13: _("king")}
        return court.get(face) or self.show.whole(face)

    def card_names(self) -> list[str]:
        """The names of all 52 cards, in the order of their faces."""
        _ = self.show.gettext
        suits = (
            _("{rank} of spades"),
            _("{rank} of hearts"),
            _("{rank} of diamonds"),
            _("{rank} of clubs"),
        )
        ranks = [self.name(rank) for rank in (self.ace, *range(2, RANKS + 1))]
        return [suit.format(rank=rank) for suit in suits for rank in ranks]

    def needs_numbers(self, tree: Node) -> bool:
        return any(node.op == "total" for node in tree.walk())

    def test(self, node: Node) -> str:
        _ = self.show.gettext
        return _("the cards make a straight") if node.op == "straight" else super().test(node)

    def number(self, node: Node) -> str:
        _ = self.show.gettext
        if node.op == "x":
            return _("the rank of {card}").format(card=self._card(node.number))
        if node.op == "suit":
            return _("the suit of {card}").format(card=self._card(node.number))
        return super().number(node)

    def _card(self, at: int) -> str:
        _ = self.show.gettext
        if self.places:
            return self.places[at]
        if self.is_single:
            return _("the card")
        return _("card {place}").format(place=self.show.whole(at + 1))

    def _beside(self, this: Node, number: int) -> str:
        _ = self.show.gettext
        if this.op == "suit" and 1 <= number <= 4:
            return (_("spades"), _("hearts"), _("diamonds"), _("clubs"))[number - 1]
        return self.name(number) if this.op in _ARE_RANKS else self.show.whole(number)

    def _pair(self, pair: Pair) -> str:
        this, sign, that = pair
        if that.op != "number" or (this.op == "suit" and sign not in ("==", "!=")):
            return super()._pair(pair)
        relation = relations(self.show.gettext)[sign]
        return relation.format(this=self._side(this), that=self._beside(this, that.number))

    def _with_numbers(self, rule: str, tree: Node) -> str:
        _ = self.show.gettext
        orders = any(sign not in ("==", "!=") for node in tree.walk() for sign in node.signs)
        if not (orders and "x" in {node.op for node in tree.walk()}) and not counts_faces(tree, 14):
            return rule
        ranks = _("{rule} An ace counts {ace}, and a king {king}.")
        return ranks.format(rule=rule, ace=self.show.whole(self.ace), king=self.show.whole(RANKS))
