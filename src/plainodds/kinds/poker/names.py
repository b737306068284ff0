"""What players call the hands."""

from plainodds.core.spec import Translate
from plainodds.kinds.poker.hands import FOURS, HANDS, RISING, HandRules


def rank_plural(rank: int, _: Translate = str) -> str:
    return (
        *(_("aces"), _("twos"), _("threes"), _("fours"), _("fives"), _("sixes"), _("sevens")),
        *(_("eights"), _("nines"), _("tens"), _("jacks"), _("queens"), _("kings")),
    )[rank - 1]


def hand_name(score: int, rules: HandRules, _: Translate = str) -> str:
    names = {
        "nothing": _("No paying hand"),
        "pair": _pair_name(rules, _),
        "two_pair": _("Two pair"),
        "three": _("Three of a kind"),
        "straight": _("Straight"),
        "flush": _("Flush"),
        "full_house": _("Full house"),
        "four": _("Four of a kind"),
        "straight_flush": _("Straight flush"),
        "five": _("Five of a kind"),
        "wild_royal": _("Wild royal flush"),
        "four_wilds": _("Four wild cards"),
        "royal": _("Royal flush"),
    }
    for rank, hand in FOURS.items():
        names[hand] = _("Four {cards}").format(cards=rank_plural(rank, _))
    return names[HANDS[score]]


def _pair_name(rules: HandRules, _: Translate) -> str:
    if rules.pair is None or rules.pair == RISING[0]:
        return _("One pair")
    if rules.pair == RISING[-1]:
        return _("Pair of aces")
    return _("{cards} or better").format(cards=rank_plural(rules.pair, _)).capitalize()
