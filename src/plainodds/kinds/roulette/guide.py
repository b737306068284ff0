"""What a roulette's guide and cover are rendered from."""

from collections.abc import Mapping

from plainodds.core.spec import Translate
from plainodds.families.one_draw import guide as family
from plainodds.kinds.roulette.game import RouletteGame
from plainodds.kinds.roulette.page import PACE, Face, face


def guide(game: RouletteGame) -> family.OneDrawGuide[Face]:
    return family.one_draw_guide(game, PACE, lambda _: face(game.spec.wheel))


def messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    added = ("pocket-r", "pocket-b", "pocket-g", "no-result", "spot")
    said = family.messages(of_the_page, _) | {key: of_the_page[key] for key in added}
    return said | {"tried": _("The bet was {bet}. The ball stopped at {result}.")}
