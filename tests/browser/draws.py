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
    player.rig(ticket)
    player.page.evaluate("document.querySelector('[data-testid=result]').dataset.value = ''")
    player.press("start")
    player.page.wait_for_selector("[data-testid=result]:not([data-value=''])")


def blamed(export, game, **changes):
    """The fields that `verify` names when the first round of an export is changed."""
    history = json.loads(export.read_text(encoding="utf-8"))
    min(history["rounds"], key=lambda entry: entry["number"]).update(changes)
    changed = export.with_suffix(".json")
    changed.write_text(json.dumps(history), encoding="utf-8")
    return [fault.field for fault in verify(changed, game).faults]
