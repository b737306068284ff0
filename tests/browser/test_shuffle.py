"""A shuffle in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from plainodds import verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.browser.draws import draw


@pytest.fixture(scope="module")
def site():
    with serving(render_site(["shuffle"], SiteConfig())) as url:
        yield url


def test_cards_stay_face_down_until_they_are_paid(play, tmp_path):
    player = play("shuffle", "bn", clock=True, reduced_motion="no-preference")
    tray = player.page.locator(".tray")
    player.press("mode-2")
    face_down = tray.inner_html()
    player.stop_clock()
    player.rig(26)
    player.press("start")
    player.reaches("drawing")
    player.wait(1099)
    assert (tray.inner_html(), player.value("balance")) == (face_down, "980")
    player.wait(1)
    values = [player.value(name) for name in ("result", "score", "multiplier", "balance")]
    assert values == ["1,3,2,5,4,6", "2", "2", "1020"]
    expect(tray.locator("text")).to_have_text(list("১৩২৫৪৬"))
    expect(tray.locator(".marked text")).to_have_text(list("১৬"))
    expect(player["why"]).to_have_text("২টি নিজের জায়গায় পড়েছে। এর গুণক ×২, সম্ভাবনা ১৮.৭৫%।")

    player.page.clock.resume()
    exported = player.export().read_text(encoding="utf-8")
    for field, wrong in [(None, None), ("result", [1, 3, 3, 5, 4, 6]), ("score", 3), ("pick", [1])]:
        changed = json.loads(exported)
        changed["rounds"][0] |= {field: wrong} if field else {}
        (path := tmp_path / "export.json").write_text(json.dumps(changed))
        assert [fault.field for fault in verify(path, "shuffle").faults] == [field] * bool(field)


@pytest.mark.parametrize(("mode", "arcs", "marked"), [(1, 3, "356"), (3, 2, "35")])
def test_an_arc_joins_each_pair_that_scores(play, mode, arcs, marked):
    player = play("shuffle")
    player.press(f"mode-{mode}")
    draw(player, 26)
    assert (player.value("result"), player.value("score")) == ("1,3,2,5,4,6", str(arcs))
    expect(player.page.locator(".arcs path")).to_have_count(arcs)
    expect(player.page.locator(".tray .marked text")).to_have_text(list(marked))
