"""The built folder on a plain static host: sub-paths, offline play and updates."""

import gzip
import os
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds.site.build import render_site
from plainodds.site.config import SiteConfig
from plainodds.site.output import write_site
from tests.browser.chromium import first_load, serving
from tests.browser.hosts import static_host
from tests.browser.player import Player


@pytest.fixture
def host(tmp_path, site_files):
    write_site(site_files, tmp_path / "games/x")
    # This server tells a changed file by its time, in whole seconds.
    os.utime(tmp_path / "games/x/worker.js", (0, 10**9))
    with static_host(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def next_build(site_files):
    """A build in which the pages and the folder of scripts and styles differ."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("plainodds.site.assets.cssmin", bytes)
        return render_site(["row-ends"], SiteConfig(name="Next"))


def install(play, url, **options):
    player = play(base_url=url, service_workers="allow", **options)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def caches(player):
    return player.page.evaluate("caches.keys()")


def test_under_a_sub_path_nothing_is_missing_and_one_visit_is_enough_to_play_offline(play, host):
    player = install(play, f"{host.origin}/games/x/")
    devtools = player.page.context.new_cdp_session(player.page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert all(path.startswith("/games/x/") and code < 400 for path, code in host.log)

    host.shutdown()
    host.server_close()
    for path in ("", "bn/index.html", "en/no-three", "en/no-three/guide/?from=friend"):
        assert player.page.goto(path).ok
    player.page.goto("bn/row-ends/")
    player.ready().win()
    player.press("history")
    player.shows("total-net", "1.12")


def test_an_update_arrives_whole_and_never_interrupts_a_round(play, host, tmp_path, next_build):
    player = install(play, f"{host.origin}/games/x/")
    player.start([12, 14, 15])
    write_site(next_build, tmp_path / "games/x")
    other = Player(player.page.context.new_page(), "row-ends")
    other.page.goto("en/row-ends/")
    expect(other.page).to_have_title("Row Ends · Next")
    expect(player["notices"]).to_contain_text("A new version is ready", use_inner_text=True)

    # The old page still gets its own panel, though the host no longer has it.
    player.press("cell-0", "bank", "history")
    player.shows("total-net", "1.12")
    other.page.close()
    assert player.reload().coins == Fraction("1001.12")
    loaded = player.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert loaded
    assert {url.partition("/games/x/")[2] for url in loaded} <= next_build.keys()
    player.until(lambda: len(caches(player)) == 1)


def test_a_half_uploaded_build_does_not_replace_a_whole_one(play, host, tmp_path, next_build):
    player = install(play, f"{host.origin}/games/x/")
    player.page.evaluate("""async () => {
      window.registration = await navigator.serviceWorker.ready;
      registration.onupdatefound = () => { window.next = registration.installing; };
    }""")
    (tmp_path / "games/x/worker.js").write_bytes(next_build["worker.js"])
    state = "async () => (window.next || await registration.update(), window.next?.state)"
    player.until(lambda: player.page.evaluate(state) not in (None, "installing"))
    assert player.page.evaluate(state) == "redundant"
    player.reload().win()
    assert len(caches(player)) == 1


def test_two_sites_on_one_origin_keep_their_own_caches(play, host, tmp_path, next_build):
    write_site(next_build, tmp_path / "games")
    player = install(play, f"{host.origin}/games/x/")
    (own,) = caches(player)
    player.page.goto(f"{host.origin}/games/en/row-ends/")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.reload()
    assert own in caches(player)
    assert len(caches(player)) == 2
    player.page.goto("en/row-ends/")
    expect(player.page).to_have_title("Row Ends · plainodds")


def test_the_404_page_needs_no_other_file_and_finds_its_way_home(new_context, site_files):
    nested = {f"games/x/{name}": content for name, content in site_files.items()}
    with serving(nested | {"404.html": site_files["404.html"]}) as url:
        page, requests = new_context().new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        assert page.goto(f"{url}games/x/en/no/such/page").status == 404
        assert len(requests) == 1
        page.get_by_role("link", name="See all games").click()
        page.wait_for_url(f"{url}games/x/en/")


@pytest.mark.parametrize(("ending", "limit"), [("", 40_000), ("guide/", 60_000)])
def test_a_first_load_is_small_and_from_one_origin(new_context, site, site_files, ending, limit):
    page = new_context().new_page()
    for game in ("row-ends", "no-three", "lyndon-fold"):
        names = first_load(page, site, f"bn/{game}/{ending}")
        assert sum(len(gzip.compress(site_files[name], 6)) for name in names) <= limit
