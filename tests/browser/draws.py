"""What the browser tests of wheels, Plinko and keno share."""

import json
from contextlib import contextmanager

from plainodds import verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.helpers import write_game

PHONES = [(360, 560), (640, 320)]
RUNNING = "document.querySelector('.scene').getAnimations({ subtree: true })"


@contextmanager
def site_of(text, folder):
    """Serves one game, called `my`."""
    with serving(render_site([write_game(folder, text)], SiteConfig())) as url:
        yield url


def draw(player, ticket):
    """The last result stays on show while Start takes the turn, so this goes by the history."""
    rounds = len(player.history())
    player.rig(ticket)
    player.press("start")
    player.until(lambda: len(player.history()) > rounds)
    player.ready()


def blamed(export, game, **changes):
    """The fields that `verify` names when the first round of an export is changed."""
    history = json.loads(export.read_text(encoding="utf-8"))
    min(history["rounds"], key=lambda entry: entry["number"]).update(changes)
    changed = export.with_suffix(".json")
    changed.write_text(json.dumps(history), encoding="utf-8")
    return [fault.field for fault in verify(changed, game).faults]
