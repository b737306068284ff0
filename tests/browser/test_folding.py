"""The picture of a word game: it tells the score truly, and fits whatever the word's length."""

import pytest
from playwright.sync_api import expect

from plainodds import load_game
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.browser.decoration import await_decoration
from tests.browser.draws import RUNNING, draw
from tests.browser.stillness import resize

GAME = 'kind = "word"\nword = {{ length = {}, powers = [4] }}\npayout.rtp = 0.96'
LENGTHS = (2, 8, 12)
SIZES = [(360, 560), (533, 320), (1280, 720)]
# What is in view and sticks out of the scene, or lies over something else.
MISPLACED = """() => {
  const scene = document.querySelector(".scene").getBoundingClientRect();
  const shown = [...document.querySelectorAll(".fold :is(.square, .bit, .sum > *)")]
    .filter((each) => each.offsetWidth)
    .map((each) => [each.className, each.getBoundingClientRect()]);
  const overlap = (a, b) => Math.min(
    a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
  const beyond = (box) => Math.max(
    scene.left - box.left, box.right - scene.right, scene.top - box.top, box.bottom - scene.bottom);
  return shown
    .filter(([, box]) => beyond(box) > 1 || shown.some(([, b]) => b !== box && overlap(box, b)))
    .map(([name]) => name);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    for length in LENGTHS:
        (folder / f"bits-{length}.toml").write_text(GAME.format(length))
    with serving(render_site(list(map(load_game, folder.iterdir())), SiteConfig())) as url:
        yield url


def test_the_filled_tiles_are_as_many_as_the_score_and_have_one_size(play):
    player, sizes = play("bits-8"), set()
    for word, score in [("10110011", 18), ("00000001", 56), ("11110000", 0)]:
        draw(player, word)
        tiles = player.page.locator(".word i").evaluate_all("""tiles => tiles.map((tile) => [
          getComputedStyle(tile).borderStyle, tile.offsetWidth, tile.offsetHeight])""")
        borders = [border for border, *_ in tiles]
        assert (borders.count("none"), borders.count("dashed")) == (score, 8)
        sizes |= {side for _, *sides in tiles for side in sides}
    assert max(sizes) - min(sizes) <= 1
    assert player.page.evaluate(f"{RUNNING}.length") == 0


def test_bits_fall_face_down_and_the_last_turns_with_the_result(play):
    player = play("bits-8", clock=True, reduced_motion="no-preference")
    await_decoration(player)
    player.stop_clock()
    player.rig("10110011")
    player.press("start")
    player.reaches("drawing")
    for wait, seen in [(169, ""), (100, "101"), (210, "1011001")]:
        player.wait(wait)
        assert player.page.locator(".unfolded").text_content() == seen
        assert player.page.locator(".word .square").count() == 0
    player.wait(1)
    expect(player.page.locator(".sum .total")).to_have_text("= 18")
    assert player.phase == "idle"
    player.wait(60)
    expect(player.page.locator(".word .square").last).to_be_visible()
    expect(player.page.locator(".word .row").last).to_have_css("animation-name", "unfold")


def test_in_a_series_a_word_has_unfolded_before_the_next_one_lands(play):
    player = play("bits-8", clock=True, reduced_motion="no-preference")
    await_decoration(player)
    player.stop_clock()
    player.rig("00000001")
    player.press("auto")
    player.reaches("drawing")
    player.wait(480)
    # Animations do not follow the stopped clock, so they are noted as the squares start.
    player.page.evaluate(f"""() => new MutationObserver(() => {{
      window.ends ??= {RUNNING}.map((each) =>
        each.effect.getComputedTiming().endTime / each.playbackRate);
    }}).observe(document.querySelector(".fold"), {{ attributes: true }})""")
    player.wait(60)
    assert player.phase == "gap"
    assert 180 < 60 + max(player.page.evaluate("ends")) < 180 + 480


@pytest.mark.parametrize("length", LENGTHS)
def test_the_smallest_and_the_largest_squares_fit_every_screen(play, length):
    player = play(f"bits-{length}", "bn" if length == 12 else "en")
    halves = "1".zfill(length // 2) * 2
    for word in (None, "1" * length, "1".zfill(length), halves):
        if word:
            draw(player, word)
        for size in SIZES:
            resize(player, *size)
            assert player.page.evaluate(MISPLACED) == [], (word, size)
