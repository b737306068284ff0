"""What dice show while they roll."""

from itertools import groupby

from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving

# The animations are set to each moment by hand, so the machine's speed plays no part.
FACES_IN_A_ROLL = """async () => {
  const tray = document.querySelector(".tray");
  const running = () => tray.getAnimations({ subtree: true });
  const counts = new Set();
  await new Promise((started) => {
    new MutationObserver(() => {
      counts.add(tray.querySelectorAll(".cube").length);
      if (counts.has(6)) started();
    }).observe(tray, { subtree: true, childList: true });
    document.querySelector("[data-testid=start]").click();
  });
  const animations = running();
  const end = Math.max(...animations.map((each) => each.effect.getComputedTiming().endTime));
  const dice = tray.querySelectorAll(".cube");
  const turn = (element) => new DOMMatrix(getComputedStyle(element).transform);
  const facing = (side) => turn(side.parentElement).multiply(turn(side)).m33;
  const onTop = (die) => [...die.children].sort((a, b) => facing(b) - facing(a))[0].innerHTML;
  const faces = Array.from({ length: 50 }, (_, step) => {
    for (const animation of animations) animation.currentTime = end * step / 50;
    return [...dice].map(onTop);
  });
  return [[...counts], faces];
}"""


def test_dice_get_their_sides_one_by_one_and_the_faces_of_each_take_turns(play):
    with serving(render_site(["jhandi-munda"], SiteConfig())) as url:
        player = play("jhandi-munda", base_url=url, reduced_motion="no-preference")
        counts, moments = player.page.evaluate(FACES_IN_A_ROLL)
    assert counts == list(range(7))
    dice = list(zip(*moments, strict=True))
    assert len(dice) == 6
    for faces in dice:
        assert len(list(groupby(faces))) >= 4


def test_the_slider_lights_the_faces_that_would_pay(play):
    def lit(player, lowest):
        track = player["slider"].evaluate("range => range.style.getPropertyValue('--track')")
        return [face for face, paint in enumerate(track.split(","), lowest) if "accent" in paint]

    with serving(render_site(["roll-under"], SiteConfig())) as url:
        player = play("roll-under", base_url=url)
        player["slider"].fill("11")
        assert lit(player, lowest=2) == list(range(2, 11))
        player.press("mode-2")
        assert lit(player, lowest=5) == list(range(12, 100))


def test_the_sliders_figures_fit_a_phone_that_lies_sideways(play):
    with serving(render_site(["roll-under"], SiteConfig())) as url:
        player = play("roll-under", base_url=url, viewport={"width": 568, "height": 320})
        player.press("higher-pick")
        figures = player.page.locator(".slider span")
        spill = figures.evaluate_all(
            "all => all.map((each) => each.scrollWidth - each.clientWidth)"
        )
    assert spill == [0, 0, 0]
