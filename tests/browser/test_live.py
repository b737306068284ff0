"""`play`: the open page follows each file as it is saved."""

from contextlib import contextmanager
from fractions import Fraction
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from plainodds.catalogue import builtin_files
from plainodds.site.serving.live import LiveSite
from plainodds.site.serving.server import SiteServer
from tests.browser.chromium import running
from tests.browser.earlier import earlier_site
from tests.browser.player import Player
from tests.helpers import EXAMPLES
from tests.site.publishing import OWL

GAME = builtin_files()["row-ends"].read_text(encoding="utf-8")


@pytest.fixture
def server():
    with running(SiteServer("127.0.0.1", 0)) as server:
        yield server


@contextmanager
def editing(server, folder):
    """Returns a function that saves as careful editors do: a new file takes the old one's place."""

    def save(name, text):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / "saving").write_text(text, encoding="utf-8")
        (folder / "saving").replace(folder / name)

    save("row-ends.toml", GAME)
    save("site.toml", "")
    site, stop = LiveSite(server, [folder / "row-ends.toml"], folder / "site.toml", print), Event()
    watcher = Thread(target=site.follow, args=[print, stop])
    watcher.start()
    try:
        yield save
    finally:
        stop.set()
        watcher.join()


def test_a_save_waits_only_for_a_round_and_a_mistake_is_shown(play, server, tmp_path):
    with editing(server, tmp_path) as save:
        player = play(base_url=server.url)
        page, problem = player.page, player["build-error"]
        player.start([12, 14, 15])
        beside = play(beside=player)
        save("row-ends.toml", GAME.replace("Row Ends", "Edited"))
        expect(beside.page).to_have_title("Edited · plainodds")
        beside.page.close()
        assert (page.title(), player.phase) == ("Row Ends · plainodds", "playing")
        player.press("cell-0", "bank")
        expect(page).to_have_title("Edited · plainodds")
        assert player.ready().coins == Fraction("1001.12")

        save("row-ends.toml", GAME.replace("rows = 4", 'rows = "<b>"'))
        expect(problem).to_contain_text("board.rows: must be a whole number")
        expect(problem).to_contain_text("<b>")
        expect(player.reload()["build-error"]).to_be_in_viewport()
        save("row-ends.toml", (EXAMPLES / "mispriced-ladder.toml").read_text(encoding="utf-8"))
        expect(problem).to_contain_text("more than the stated")
        save("row-ends.toml", GAME)
        expect(page).to_have_title("Row Ends · plainodds")
        expect(problem).to_have_count(0)


def test_every_file_is_watched_even_before_it_exists(new_context, server, tmp_path):
    with editing(server, tmp_path) as save:
        page = new_context().new_page()
        assert page.goto(f"{server.url}bn/about/").status == 404
        save("site.toml", 'pages = "text/about.md"\nlogo = "owl.svg"\nstylesheet = "a.css"')
        for name, text in [("owl.svg", OWL), ("a.css", ""), ("text/about.md", "# About")]:
            expect(page.get_by_role("alert")).to_contain_text(f"{name}: cannot read")
            save(name, text)
        expect(page.locator("h1")).to_have_text("About")
        save("text/about.bn.md", "# পরিচয়")
        expect(page.locator("h1")).to_have_text("পরিচয়")
        save("a.css", "h1 { color: rgb(1, 2, 3) }")
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")


def test_play_replaces_the_offline_copy_that_release_0_1_left(new_context, server, tmp_path):
    server.files = earlier_site() | {"404.html": b""}
    page = new_context(service_workers="allow").new_page()
    page.goto(f"{server.url}en/row-ends/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    player = Player(page, "row-ends")
    player.store(player.key("wallet"), '{"balance": 777, "carry": "0.5"}')
    with editing(server, tmp_path) as save:
        page.reload()
        assert player.ready().coins == Fraction("777.5")
        assert page.evaluate("caches.keys()") == []
        save("site.toml", 'name = "Edited"')
        expect(page).to_have_title("Row Ends · Edited")


def test_none_of_this_reaches_a_built_site(site_files):
    for name, content in site_files.items():
        assert not any(word in content for word in (b".live", b"EventSource", b"data-version")), (
            name
        )
