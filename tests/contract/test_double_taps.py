"""The second tap of a pair changes nothing, on any control of any kind."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

from collections import deque
from pathlib import Path

from tests.browser.conftest import new_context  # noqa: F401
from tests.contract.shipped import every_kind, game_of
from tests.contract.test_pages import site  # noqa: F401

TAPPING = Path(__file__).with_name("tapping.js").read_text(encoding="utf-8")
SIZES = [(360, 560), (568, 320), (1280, 720)]
SITUATIONS = ["ordinary", "broke", "reminded"]
STRAY = 6
"""How many pixels lie between the two taps."""
SHARED = {
    *("start", "refill", "resume", "odds", "history", "sound", "settings", "stake-10"),
    *("export in history-panel", "row in history-panel", "hotkeys in settings-panel"),
    *("break-confirm in break-panel", "erase-confirm in erase-panel", "Stay in leave-panel"),
}


def tap(devtools, x, y):
    """It counts as a first click, as every tap does on iOS. No move comes before it."""
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        devtools.send("Input.dispatchMouseEvent", event)


def double_tap_everything(page):
    """Follows each control to those that it brings up. Says of each if its second tap did more."""
    routes, found, did_more = deque(), set(), {}
    devtools = page.context.new_cdp_session(page)

    def follow(route, names):
        routes.extend([*route, name] for name in names if name not in found)
        found.update(names)

    for situation in SITUATIONS:
        follow([situation], page.evaluate("one => tapping.firstControls(one)", situation))
    while routes:
        route = routes.popleft()
        place = page.evaluate("route => tapping.reach(route)", route)
        if not place:
            found.remove(route[-1])
            continue
        x, y = place
        tap(devtools, x, y)
        after_first = page.evaluate("tapping.afterFirstTap()")
        tap(devtools, x + STRAY, y)
        after_second, names = page.evaluate("tapping.afterSecondTap()")
        did_more[route[-1]] = after_second != after_first
        follow(route, names)
    return did_more


@every_kind
def test_a_double_tap_has_one_effect_at_most(new_context, kind):
    # Nobody looks at the picture, and a coarse one is painted sooner.
    page = new_context(script=f"{{{TAPPING}}}", device_scale_factor=0.25).new_page()
    page.goto(f"en/{game_of(kind).name}/")
    page.wait_for_selector("main[data-phase]")
    # With no series and no motion, such a round is over before anyone could leave it.
    is_brief = kind == "slot"
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        did_more = double_tap_everything(page)
        assert [name for name in did_more if did_more[name]] == [], (width, height)
        assert did_more.keys() >= (SHARED - {"Stay in leave-panel"} if is_brief else SHARED)
