"""What a poker page is rendered from."""

from dataclasses import dataclass

from plainodds.families.decisions.page import decisions_page
from plainodds.kinds.poker.game import PokerGame
from plainodds.kinds.poker.hands import FOURS, HANDS, PayTable
from plainodds.kinds.poker.messages import messages
from plainodds.kinds.poker.names import hand_name, rank_plural
from plainodds.kinds.poker.rows import Row, pay_rows
from plainodds.kinds.poker.thumb import in_words
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

HOLD_KEYS = "ZXCVB"
_RANK_OF_FOUR = {hand: rank for rank, hand in FOURS.items()}


@dataclass(frozen=True)
class View:
    """The words in it are in the page's language."""

    rows: dict[int, list[Row]]
    """By mode."""
    names: dict[int, str]
    """By score."""
    wild_cards: str | None
    lowest_pair: str | None
    rule_of_thumb: str
    hold_keys: str = HOLD_KEYS


def page(game: PokerGame, show: Language) -> KindPage:
    _, rules, tables = show.gettext, game.spec.hand_rules, game.spec.tables
    scores = sorted({score for table in tables.values() for score in table.prizes})
    names = {score: hand_name(score, rules, _) for score in scores}
    by_mode = {
        mode: {"hands": _paying_hands(table), "bestReturn": str(game.best_return(mode))}
        for mode, table in tables.items()
    }
    return decisions_page(
        game,
        show,
        compiled={
            "pairs": rules.paired_ranks,
            "wild": rules.wild,
            "names": names,
            "tables": by_mode,
        },
        messages=messages(show),
        hotkeys={"S": _("Deal"), " ".join(HOLD_KEYS): _("Hold a card"), "D": _("Draw cards")},
        view=View(
            rows={mode: pay_rows(game, mode, _) for mode in game.modes},
            names=names,
            wild_cards=rank_plural(rules.wild, _) if rules.wild else None,
            lowest_pair=rank_plural(rules.pair, _) if rules.pair else None,
            rule_of_thumb=in_words(rules, _),
        ),
    )


def _paying_hands(table: PayTable) -> list[dict[str, object]]:
    """In the order in which a hand is tried against them."""
    hands: list[dict[str, object]] = []
    for score in filter(None, table.preferred):
        rank = _RANK_OF_FOUR.get(HANDS[score])
        needs = {"needs": "four", "rank": rank} if rank else {"needs": HANDS[score]}
        hands.append({"score": score, "prize": str(table.prizes[score]), **needs})
    return hands
