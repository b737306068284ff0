"""What a wheel's page is rendered from."""

from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.families.one_draw.tiers import prospects
from plainodds.kinds.wheel.face import face
from plainodds.kinds.wheel.game import WheelGame
from plainodds.kinds.wheel.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=2600, gap_ms=700)


def page(game: WheelGame, show: Language) -> KindPage:
    _ = show.gettext
    has_labels = any(game.spec.labels.values())
    # Under `power` the score is a number to reckon with, so it keeps its digits.
    named = [mode for mode in game.modes if has_labels and not game.power(mode)]
    return draw_page(
        game,
        show,
        own={"weights": game.spec.weights},
        messages=messages(_, has_labels),
        action=_("Spin"),
        pace=PACE,
        score_heading=_("Segment"),
        score_names={mode: dict(enumerate(_names(game, mode, show))) for mode in named},
        winners=prospects(game, show),
        view={mode: face(game, mode, show) for mode in game.modes},
    )


def _names(game: WheelGame, mode: int, show: Language) -> list[str]:
    _ = show.gettext
    numbered = (_("Segment {score}").format(score=show.whole(n)) for n in game.scores(mode))
    return list(map(show.pick, game.spec.labels[mode])) or list(numbered)
