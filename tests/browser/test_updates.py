"""A new build on the host: it arrives whole, or the old one stays."""

import json
import os
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds.site.output.folder import write_site
from plainodds.site.publisher.accent import hex_colour
from plainodds.web.contrast import contrast
from tests.browser.earlier import BUILD, earlier_site
from tests.browser.hosts import hosting, static_host
from tests.browser.player import Player
from tests.browser.test_release import STORED
from tests.browser.visiting import SAVE_DATA, caches, install, kept, next_build, try_update
from tests.release.test_pins import assert_keeps

SCRIPT, PAGE = "assets/next/mines/play.js", "en/row-ends/index.html"


@pytest.fixture
def host(site_files):
    with hosting(site_files) as host:
        yield host


def test_an_update_arrives_whole_and_never_interrupts_a_round(play, host):
    player = install(play, host.url)
    player.start([12, 14, 15])
    host.files = next_build()
    other = Player(player.page.context.new_page(), "row-ends")
    other.page.goto("en/row-ends/")
    expect(other.page).to_have_title("Row Ends · Next")
    expect(player.page.locator("#update")).to_contain_text("A new version is ready")
    expect(player.page.locator("#update")).not_to_have_attribute("hidden", "")

    # The old page still gets its own panel, though the host no longer has it.
    player.press("cell-0", "bank", "history")
    player.shows("total-net", "1.12")
    other.page.close()
    assert player.reload().coins == Fraction("1001.12")
    loaded = player.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert loaded
    assert {url.removeprefix(host.url) for url in loaded} <= next_build().keys()
    player.until(lambda: len(caches(player)) == 1)


def test_a_guide_and_a_home_page_that_were_touched_say_that_there_is_an_update(play, host):
    player = install(play, host.url)
    pages = [player.page.context.new_page() for _ in range(2)]
    for page, path in zip(pages, ("en/", "en/row-ends/guide/"), strict=True):
        page.goto(path)
        page.keyboard.press("Tab")
        expect(page.locator("#update")).to_be_hidden()
    host.files = next_build()
    player.page.reload()
    for page in pages:
        expect(page.get_by_text("A new version is ready")).to_be_in_viewport()
        close = page.locator("#update").get_by_role("button", name="Close")
        colours = close.evaluate(
            "button => ['color', 'backgroundColor'].map(name => getComputedStyle(button)[name])"
        )
        assert contrast(*map(hex_colour, colours)) >= 4.5
        close.click()
        expect(page.locator("#update")).to_be_hidden()
    # What could be opened offline still can be.
    host.is_down = True
    for page in pages:
        assert page.reload().ok
        assert "Next" in page.title()


def without(files, name):
    return {other: content for other, content in files.items() if other != name}


def test_no_half_done_upload_replaces_a_whole_build(play, host, site_files):
    player, whole = install(play, host.url), next_build()
    player.page.keyboard.press("Shift")
    before = caches(player)
    host.missing = (200, "index.html")
    for files in (
        site_files | {"worker.js": whole["worker.js"]},
        whole | {PAGE: site_files[PAGE]},
        whole | {PAGE: whole[PAGE][:-100]},
        without(whole, PAGE),
    ):
        host.files = files
        assert try_update(player) == "redundant"
    assert caches(player) == before
    host.files = whole
    assert try_update(player) == "activated"


@pytest.mark.parametrize("fault", ["missing", "half"])
def test_a_broken_script_that_is_cached_for_ever_does_not_block_the_repair(play, host, fault):
    player, whole = install(play, host.url), next_build()
    player.page.keyboard.press("Shift")
    host.files = whole | {SCRIPT: whole[SCRIPT][:-9]} if fault == "half" else without(whole, SCRIPT)
    assert try_update(player) == "redundant"
    host.files = whole
    assert try_update(player) == "activated"
    host.is_down = True
    player.reload().win()
    assert player.page.title() == "Row Ends · Next"


def test_a_page_that_the_old_copy_lacks_comes_whole_from_the_host_and_is_not_kept(
    play, host, site_files
):
    player = install(play, host.url)
    host.files = next_build() | {name: site_files[name] for name in ("worker.js", "offline.json")}
    player.page.goto("bn/row-ends/")
    player.ready().win()
    assert player.page.title().endswith("Next")
    assert not any("next" in path or path.startswith("bn/") for path in kept(player))


def test_a_site_of_release_0_1_is_replaced_with_every_coin_and_row(new_context, tmp_path):
    for name, content in earlier_site().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
        # This server tells a changed file by its time, in whole seconds.
        os.utime(tmp_path / name, (0, 10**9))
    with static_host(tmp_path) as server:
        page = new_context(SAVE_DATA, service_workers="allow").new_page()
        page.goto(f"{server.origin}/en/row-ends/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        player = Player(page, "row-ends")
        for key, text in json.loads((STORED / "row-ends-storage-1.json").read_text()).items():
            player.store(key, text)

        write_site(next_build(), tmp_path)
        assert not (tmp_path / "assets" / BUILD).exists()
        page.reload()
        assert player.ready().coins == Fraction("981.62")
        earlier = json.loads((STORED / "row-ends-export-1.json").read_text())
        assert_keeps(json.loads(player.export().read_text()), earlier)
        player.until(lambda: len(caches(player)) == 1)
        assert {"en/row-ends/", "bn/row-ends/"} <= kept(player)
