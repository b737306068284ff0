"""Every kind's pages, in Chromium."""

# ruff: noqa: F811 (tests ask for the imported fixture by its name)

import gzip

import pytest

from plainodds import kinds, verify
from plainodds.catalogue import builtin_files
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.site.assets import BUNDLES
from tests.browser.access import assert_fits, assert_no_violation
from tests.browser.chromium import first_load, serving
from tests.browser.conftest import new_context  # noqa: F401
from tests.browser.player import Player
from tests.browser.stillness import assert_holds_still, resize
from tests.contract.rounds import Tab
from tests.contract.shipped import every_game, every_kind, game_of, shipped


@pytest.fixture(scope="session")
def site(shipped_site):
    with serving(shipped_site) as url:
        yield url


class ChromiumTab(Tab):
    def __init__(self, context, game, language="bn"):
        super().__init__(game)
        self.page = context.new_page()
        self.page.goto(f"{language}/{game.name}/")
        self.player = Player(self.page, game.name)
        self.ready()

    def run(self, body):
        return self.page.evaluate(f"() => {{ {body} }}")

    def click(self, selector):
        self.page.locator(selector).first.click()


def assert_axe_finds_nothing(page, unfold=False):
    page.emulate_media(color_scheme="dark")
    assert_no_violation(page, only=["color-contrast"])
    if unfold:
        page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    page.emulate_media(color_scheme="light")
    assert_no_violation(page)


@every_kind
def test_the_page_plays_and_its_export_verifies(new_context, kind):
    game = game_of(kind)
    tab = ChromiumTab(new_context(), game)
    for _ in range(3):
        multiplier = tab.play_round()
        if isinstance(game, OneDrawGame):
            assert multiplier == game.multiplier(game.modes[0], int(tab.value("score")))
    assert_axe_finds_nothing(tab.page)

    checked = verify(tab.player.export(), game)
    assert (checked.rounds, list(checked.faults)) == (3, [])


@every_kind
def test_the_page_is_one_screen_that_holds_still_and_takes_large_text(new_context, kind):
    player = ChromiumTab(new_context(), game_of(kind)).player
    assert_holds_still(player)
    player.page.evaluate("document.documentElement.style.fontSize = '200%'")
    resize(player, 360, 560)
    assert_fits(player.page, smallest_cell=24)


@every_kind
def test_axe_finds_nothing_in_the_guide(new_context, kind):
    page = new_context().new_page()
    page.goto(f"bn/{game_of(kind).name}/guide/")
    assert_axe_finds_nothing(page, unfold=True)


@every_kind
def test_one_visit_is_enough_to_play_offline(new_context, shipped_site, kind):
    with serving(shipped_site) as url:
        tab = ChromiumTab(new_context(base_url=url, service_workers="allow"), game_of(kind))
        tab.page.wait_for_function("() => navigator.serviceWorker.controller")
    tab.page.reload()
    tab.ready().play_round()


@every_game
def test_a_first_load_is_small_and_has_only_its_own_kind(new_context, site, shipped_site, name):
    paths = first_load(new_context().new_page(), site, f"bn/{name}/")
    # It is asked for once the game is playable.
    paths = [path for path in paths if "decoration." not in path]
    contents = [shipped_site[path] for path in paths]
    size = sum(len(gzip.compress(content, 6)) for content in contents)
    assert len(paths) <= 8
    assert size <= (32_000 if name in builtin_files() else 40_000)

    bundles = {
        kind: {path.read_bytes() for path in BUNDLES.glob(f"kinds/{kind}*/*")}
        for kind in kinds.NAMES
    }
    own = shipped(name).kind
    assert bundles[own].intersection(contents)
    assert [kind for kind in bundles if (bundles[kind] - bundles[own]) & set(contents)] == []
