"""What a word game's page is rendered from."""

from plainodds.kinds.word.game import WordGame
from plainodds.site.language import Language


def mode_name(game: WordGame, mode: int, show: Language) -> str:
    _ = show.gettext
    return (_("Score"), _("Square"), _("Cube"), _("Fourth power"))[mode - 1]
