"""What a word game's guide and cover are rendered from."""

from collections.abc import Mapping

from plainodds.core.spec import Translate
from plainodds.families.one_draw.game import Drawn
from plainodds.families.one_draw.guide import OneDrawGuide, one_draw_guide, trying
from plainodds.kinds.word.game import Draw, WordGame
from plainodds.kinds.word.page import PACE


def guide(game: WordGame) -> OneDrawGuide[Draw]:
    """Its examples are a word with mixed factors, the best word, and one that pays nothing."""
    length = game.spec.length
    words = ["010010110011", "1".zfill(length), "1" * (length // 2) + "0" * length]
    results = dict.fromkeys(tuple(map(int, word[:length])) for word in words)

    def folded(drawn: Drawn) -> Draw:
        return game.fold(None, "".join(map(str, drawn.result)))

    return one_draw_guide(game, PACE, folded, [game.settle(None, each) for each in results])


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    return trying(_) | {
        "word": of_the_page["word"],
        "trial": _("Score: {sum} {score}. Multiplier: {multiplier}."),
    }
