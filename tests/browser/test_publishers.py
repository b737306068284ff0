"""A branded site in a made-up right-to-left language, and a game in someone else's page."""

import re

import pytest
from playwright.sync_api import expect

from plainodds.site.build import render_site
from tests.browser.access import assert_accessible, assert_no_violation
from tests.browser.chromium import serving
from tests.browser.hosts import hosting, service
from tests.browser.player import Player
from tests.browser.visiting import kept
from tests.helpers import ROOT
from tests.site.publishing import OWL, config_in, in_arabic_letters, write_catalog

CONFIG = """
logo = "owl.svg"
accent = "#ffee00"
stylesheet = "brand.css"
pages = ["about.md"]
contact = "club@example.org"
translations = ["ar.po", "fa.po"]
"""
FILES = {
    "owl.svg": OWL,
    "brand.css": "footer, footer p { display: none } h1 { letter-spacing: 1px }",
    "about.md": "# About\n\nWe meet on *Fridays*.\n\n| Day | Hour |\n|---|--:|\n| Friday | 5 |",
}
# What a browser does to a frame when it blocks third parties' storage.
BLOCKED = """if (self !== top) for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture(scope="session")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    write_catalog(folder / "ar.po", "ar", in_arabic_letters)
    write_catalog(folder / "fa.po", "fa", {"Start": "شروع"}.get)
    files = render_site(["row-ends"], config_in(folder, CONFIG, FILES), warn=print)
    with serving(files) as url:
        yield url


@pytest.mark.parametrize("path", ["", "ar/", "ar/row-ends/", "ar/row-ends/guide/", "ar/about/"])
def test_each_page_is_branded_fits_and_keeps_its_small_print(new_context, club, path):
    page = new_context().new_page()
    page.goto(club + path)
    assert_accessible(page)
    expect(page.locator("h1")).to_have_css("letter-spacing", "1px")
    expect(page.locator("#no-value")).to_be_visible()
    assert page.locator("img.logo").evaluate("logo => logo.naturalWidth") > 0
    red, green, blue = page.locator("a[href^=mailto]").evaluate(
        "link => getComputedStyle(link).color.match(/\\d+/g).map(Number)"
    )
    assert (red, green, blue) == (0xFF, 0xEE, 0)


def test_right_to_left_mirrors_the_frame_but_not_the_board(play, club):
    player = play(language="ar", base_url=club)
    page = player.page

    def left(locator):
        return locator.bounding_box()["x"]

    assert left(page.locator(".home")) > left(page.locator(".languages"))
    assert left(player["cell-0"]) < left(player["cell-1"])
    player.win()
    assert re.fullmatch("[٠-٩]٬[٠-٩]{3}", player["balance"].inner_text())
    page.locator(".languages summary").click()
    english = page.get_by_role("link", name="English")
    expect(english).to_be_in_viewport(ratio=1)
    english.click()
    page.wait_for_url(f"{club}en/row-ends/")


def test_what_a_script_says_in_english_is_marked_as_english(play, club):
    player = play(language="fa", base_url=club)
    player.win()
    unmarked = player.page.evaluate("""() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
      for (let text; text = walker.nextNode();) {
        const { parentElement: parent, data } = text;
        const isEnglish = /[a-z]{2} [a-z]/i.test(data) && !parent.matches("script, noscript");
        if (isEnglish && parent.closest("[lang]").lang !== "en") found.push(data);
      }
      return found;
    }""")
    assert unmarked == []
    player.says("Bank")
    assert player["start"].evaluate("button => button.closest('[lang]').lang") == "fa"


def test_english_sentences_keep_their_order_on_a_page_that_runs_from_right_to_left(play, club):
    page = play(language="fa", base_url=club, viewport={"width": 1280, "height": 800}).page
    page.goto(f"{club}fa/row-ends/guide/")
    steps = page.locator("bdi[lang=en] + bdi[lang=en]").evaluate_all("""seconds => {
      document.querySelectorAll("details").forEach((fold) => fold.open = true);
      return seconds.flatMap((second) => {
        const end = [...second.previousElementSibling.getClientRects()].pop();
        const [start] = second.getClientRects();
        const isNext = second.previousSibling.data === " " && end && start?.top === end.top;
        return isNext ? [start.left - end.left] : [];
      });
    }""")
    assert steps
    assert min(steps) > 0


def test_so_do_the_sentences_that_tell_of_a_round(play, tmp_path):
    write_catalog(tmp_path / "fa.po", "fa", {"Start": "شروع"}.get)
    config = config_in(tmp_path, 'translations = ["fa.po"]\nlanguages = ["fa"]')
    with serving(render_site(["wheel"], config, warn=print)) as url:
        player = play("wheel", "fa", base_url=url)
        player.rig(0)
        player.press("start")
        expect(player["why"]).to_have_attribute("lang", "en")
        # So small that both stand on one line.
        player["status"].locator("p").evaluate_all("all => all.map(p => p.style.fontSize = '5px')")
        why, news = (player.page.locator(part) for part in ("[data-testid=why]", "#news"))
        expect(news).to_contain_text("You get back")
        first, second = why.bounding_box(), news.bounding_box()
        assert first["x"] + first["width"] <= second["x"]


@pytest.mark.parametrize("storage", ["", BLOCKED], ids=["stored", "blocked"])
def test_the_docs_frame_plays_on_another_origin(new_context, site_files, storage):
    docs = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    (snippet,) = re.findall(r"```html\n(.*?)```", docs, re.S)
    with hosting(site_files, folder="/games/") as host:
        html = snippet.replace("https://example.org", host.origin)
        with service({"/": ("text/html", f"<!doctype html>{html}")}) as blog:
            page = new_context(storage, service_workers="allow").new_page()
            # Another host name makes it another site, whose frames have storage apart.
            page.goto(blog.origin.replace("127.0.0.1", "localhost"))
            frame = page.frames[1]
            player = Player(frame, "row-ends").ready()
            size = "() => ['scrollWidth', 'scrollHeight'].map(s => document.documentElement[s])"
            assert frame.evaluate(size) == frame.evaluate("[innerWidth, innerHeight]")
            player.win()
            player.shows("balance", 1001)
            assert bool(player["notices"].inner_text().strip()) == bool(storage)
            expect(frame.locator("#no-value")).to_be_in_viewport()
            assert_no_violation(frame)

            (guide,) = frame.get_by_role("link").all()
            if not storage:
                player.until(lambda: "en/row-ends/embed/" in kept(player))
            with page.expect_popup() as opened:
                guide.click()
            assert opened.value.url == f"{host.url}en/row-ends/guide/"
