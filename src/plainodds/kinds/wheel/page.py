"""What a wheel's page is rendered from."""

from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.families.one_draw.tiers import prospects
from plainodds.kinds.wheel.face import face, goes_by_labels
from plainodds.kinds.wheel.game import WheelGame
from plainodds.kinds.wheel.messages import messages
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language

PACE = Pace(draw_ms=2600, gap_ms=700)


def page(game: WheelGame, show: Language) -> KindPage:
    _ = show.gettext
    names = {
        mode: dict(enumerate(map(show.pick, game.spec.labels[mode])))
        for mode in game.modes
        if goes_by_labels(game, mode)
    }
    return draw_page(
        game,
        show,
        compiled={"weights": game.spec.weights},
        messages=messages(show),
        action=_("Spin"),
        pace=PACE,
        score_heading=_("Segment"),
        score_names=names,
        winners=prospects(game, show),
        view={mode: face(game, mode, show) for mode in game.modes},
    )
