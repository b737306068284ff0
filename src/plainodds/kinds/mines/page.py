"""What a Mines page is rendered from."""

from plainodds.kinds.mines.game import MinesGame
from plainodds.site.language import Language


def mode_name(game: MinesGame, mode: int, show: Language) -> str:
    _ = show.gettext
    return (_("{mines} mine") if mode == 1 else _("{mines} mines")).format(mines=show.whole(mode))
