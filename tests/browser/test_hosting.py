"""The built folder on static hosts that behave as real ones do."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from plainodds import load_game
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.hosts import hosting
from tests.browser.player import Player
from tests.browser.visiting import SAVE_DATA, caches, install, kept, next_build
from tests.helpers import word_file


def play_and_see_history(player):
    player.win()
    player.press("history")
    player.shows("total-net", "1.12")


def test_what_was_opened_plays_offline_at_once_and_no_more_is_fetched(play, site_files):
    with hosting(site_files) as host:
        player = install(play, host.url, clock=True)
        devtools = player.page.context.new_cdp_session(player.page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        assert all(path.startswith(host.folder) and code == 200 for path, code in host.log)
        host.is_down = True
        play_and_see_history(player.reload())
        player.page.keyboard.press("Escape")
        player.press("settings")
        expect(player.page.locator("dialog[open]")).to_be_visible()

        host.is_down = False
        player.wait(10_000)
        player.page.wait_for_timeout(300)
        assert {path for path, _ in host.log if path.endswith("/")} == {"/games/x/en/row-ends/"}
        assert not any(re.search("trial|word|guide", path) for path, _ in host.log)
        host.is_down = True
        assert player.page.goto("en/no-three/").status == 503
        expect(player.page.get_by_text("not on your device yet")).to_be_visible()
        assert player.page.goto("en/no/such/page").status == 404
        expect(player.page.get_by_text("There is no page at this address.")).to_be_visible()
        expect(player.page.get_by_text("not on your device yet")).to_be_hidden()


def test_the_pages_language_follows_when_idle_without_what_the_host_refuses(play, site_files):
    pages = json.loads(site_files["offline.json"])["pages"]
    wanted = {path for path in pages if not re.search("^bn/|embed", path)}
    with hosting(site_files, refuses=(".webmanifest",)) as host:
        player = install(play, host.url, script="")
        player.until(lambda: any(path.endswith("512.png") for path in kept(player)))
        assert kept(player) & pages.keys() == wanted
        host.is_down = True
        for path in ("", "en/index.html", "en/no-three", "en/no-three/guide/?from=friend"):
            assert player.page.goto(path).ok
        with player.page.expect_download() as download:
            player.page.get_by_test_id("game-file").dispatch_event("click")
        assert download.value.suggested_filename == "no-three.toml"
        assert download.value.path().read_bytes() == site_files["games/no-three.toml"]
        player.page.goto("en/row-ends/")
        play_and_see_history(player.ready())


def test_a_visit_fetches_the_nearest_pages_first_and_stops_at_its_allowance(play, monkeypatch):
    monkeypatch.setattr("plainodds.site.output.offline.UNASKED_BYTES", 140_000)
    small = [load_game(word_file(2), name=f"word-{number}") for number in range(3)]
    files = render_site([*small, "row-ends"], SiteConfig(languages=["en"]))
    with hosting(files) as host:
        player = install(play, host.url, script="")
        player.until(lambda: "en/" in kept(player))
        asked = 0
        while asked < len(host.log):
            asked = len(host.log)
            player.page.wait_for_timeout(500)
        names = [host.answer(path)[1] for path, _ in host.log]
        ahead = names[names.index("worker.js") :]
        assert sum(len(gzip.compress(files[name])) for name in ahead) < 140_000
        assert ahead.index("en/row-ends/guide/index.html") < ahead.index("en/index.html")
        assert "en/word-2/guide/" not in kept(player)


def test_the_hosts_headers_stay_and_a_deleted_cache_is_refilled(play, site_files):
    headers = {"X-Frame-Options": "DENY", "Referrer-Policy": "no-referrer", "Vary": "*"}
    with hosting(site_files, headers=headers) as host:
        player = install(play, host.url)
        (name,) = caches(player)
        player.page.evaluate("name => caches.delete(name)", name)
        player.reload()
        host.is_down = True
        again = player.page.reload()
        assert again.from_service_worker
        assert again.headers["x-frame-options"] == "DENY"
        assert again.headers["referrer-policy"] == "no-referrer"
        play_and_see_history(player.ready())


@pytest.mark.parametrize("slash", ["ignores", "drops"])
def test_a_host_that_does_not_add_a_folders_slash(new_context, site_files, slash):
    with hosting(site_files, slash=slash) as host:
        page = new_context(SAVE_DATA, service_workers="allow").new_page()
        page.goto(f"{host.url}en/row-ends?from=friend")
        Player(page, "row-ends").ready()
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert [path for path, code in host.log if code >= 400] == []
        page.get_by_role("link", name="Guide").click()
        expect(page.get_by_test_id("try")).to_be_attached()
        host.is_down = True
        page.goto(f"{host.url}en/row-ends")
        Player(page, "row-ends").ready().win()


def test_a_host_that_serves_no_folders(new_context):
    files = render_site(["row-ends"], SiteConfig(links="files", languages=["en"]))
    with hosting(files, serves_folders=False) as host:
        page = new_context(SAVE_DATA, service_workers="allow").new_page()
        page.goto(f"{host.url}index.html")
        page.wait_for_url(f"{host.url}en/index.html")
        page.locator("a[href='row-ends/index.html']").first.click()
        player = Player(page, "row-ends").ready()
        player.until(lambda: "en/row-ends/" in kept(player))
        page.wait_for_function("() => navigator.serviceWorker.controller")
        assert [path for path, code in host.log if code >= 400] == []
        host.is_down = True
        play_and_see_history(player.reload())


@pytest.mark.parametrize(("fault", "requests"), [("missing", 2), ("half", 3)])
def test_after_a_first_visit_during_an_upload_one_reload_is_enough(
    browser, site_files, fault, requests
):
    (script,) = (name for name in site_files if name.endswith("mines/play.js"))
    with hosting(site_files) as host, browser.new_context() as context:
        host.files[script] = site_files[script][:9000]
        if fault == "missing":
            del host.files[script]
        page = context.new_page()
        page.goto(f"{host.url}en/row-ends/", wait_until="commit")
        # The page asks again, and after a 200 it reloads once and asks a last time.
        player = Player(page, "row-ends")
        player.until(lambda: sum(path.endswith(script) for path, _ in host.log) == requests)
        page.wait_for_load_state()
        host.files = site_files
        page.reload(wait_until="commit")
        player.ready()


def test_two_sites_on_one_origin_keep_their_own_caches(play, site_files):
    inner = {f"x/{name}": content for name, content in site_files.items()}
    with hosting(next_build() | inner, folder="/games/") as host:
        player = install(play, f"{host.url}x/")
        (own,) = caches(player)
        player.page.goto(f"{host.url}en/row-ends/")
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        player.reload()
        assert own in caches(player)
        assert len(caches(player)) == 2
        player.page.goto("en/row-ends/")
        expect(player.page).to_have_title("Row Ends · plainodds")


def test_the_404_page_needs_no_other_file_and_finds_its_way_home(new_context, site_files):
    with hosting(site_files, refuses=(".webmanifest",)) as host:
        page = new_context().new_page()
        assert page.goto(f"{host.url}en/no/such/page").status == 404
        assert len(host.log) == 1
        page.get_by_role("link", name="See all games").click()
        page.wait_for_url(f"{host.url}en/")
