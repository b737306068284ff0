"""Every real request and stored key, held against the guide's privacy section."""

import re
from contextlib import ExitStack

from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.chromium import serving
from tests.browser.hosts import service


def assert_the_section_tells_all(play, url, *services):
    """Uses everything that the site has. Returns the origins that the section names."""
    player = play(base_url=url, service_workers="allow")
    page, origins = player.page, set()
    page.context.on("request", lambda request: origins.add(re.match(r".*?//[^/]*", request.url)[0]))
    player.store(player.key("wallet"), "damaged")
    player.reload().fill_history(40).win()
    player.press("odds")
    player.export()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    for path in ("", "bn/", "bn/row-ends/guide/"):
        page.goto(path)
    player.until(lambda: all(server.log for server in services))

    named = set(page.locator("#privacy code").all_text_contents())
    keys = page.evaluate("[...Object.keys(localStorage), ...Object.keys(sessionStorage)]")
    stored = {re.sub(r"(?<=[-:])\d+$", "…", key) for key in keys}
    assert stored == {key for key in named if re.match(r"plainodds:v1:(row-ends:|\w+$)", key)}
    assert (page.context.cookies(), page.evaluate("indexedDB.databases()")) == ([], [])
    outside = {origin for origin in origins if url.rstrip("/") not in origin}
    assert outside == {name for name in named if name.startswith("http")}
    return outside


def test_by_default_nobody_else_is_contacted(play, site):
    assert assert_the_section_tells_all(play, site) == set()


def test_the_picks_that_a_game_keeps_for_the_visit_are_named(new_context, shipped_site):
    with serving(shipped_site) as url:
        page = new_context(base_url=url).new_page()
        page.goto("en/keno/")
        page.wait_for_selector("main[data-phase]")
        page.get_by_test_id("pick-7").click()
        (key,) = page.evaluate("Object.keys(sessionStorage)")
        page.goto("en/keno/guide/#privacy")
        assert "session storage" in page.locator(f"dt:has-text('{key}') + dd").text_content()


def site_with(font, counter, font_files=(), beacons=()):
    config = SiteConfig(
        font={"stylesheet": f"{font}/font.css", "family": "Theirs", "origins": list(font_files)},
        counter={
            "script": f"{counter}/count.js",
            "attributes": {"data-site": "mine"},
            "origins": list(beacons),
        },
    )
    return serving(render_site(["row-ends"], config))


def test_configured_services_are_contacted_and_named(play):
    with ExitStack() as stack:
        files, beacon = (stack.enter_context(service({})) for _ in range(2))
        css = f"@font-face {{ font-family: Theirs; src: url({files.origin}/font.woff2) }}"
        script = f"fetch('{beacon.origin}/' + document.currentScript.dataset.site)"
        font = stack.enter_context(service({"/font.css": ("text/css", css)}))
        counter = stack.enter_context(service({"/count.js": ("text/javascript", script)}))
        url = stack.enter_context(
            site_with(font.origin, counter.origin, [files.origin], [beacon.origin])
        )
        assert len(assert_the_section_tells_all(play, url, files, beacon, font, counter)) == 4
        assert beacon.log[0] == ("/mine", 200)


def test_the_game_plays_while_one_host_hangs_and_another_is_down(play):
    with service({}) as gone:
        pass
    with service({}, hang=True) as stuck:
        for font, counter in [(stuck, gone), (gone, stuck)]:
            with site_with(font.origin, counter.origin) as url:
                player = play(base_url=url)
                player.win()
                player.press("history")
                player.shows("total-net", "1.12")


def test_a_counter_that_waits_for_load_counts_and_a_font_that_hangs_hides_nothing(play):
    with service({}, hang=True) as stuck:
        css = f"""@font-face {{ font-family: Theirs; src: url({stuck.origin}) }}
            @font-face {{ font-family: Inline; src: url(data:font/woff2,x) }}
            footer {{ font-family: Inline }}"""
        script = "const { src } = document.currentScript; onload = () => fetch(`${src}/hit`)"
        answers = {"/font.css": ("text/css", css), "/count.js": ("text/javascript", script)}
        with (
            service(answers) as both,
            site_with(both.origin, both.origin, [stuck.origin, "data:"]) as url,
        ):
            player = play(base_url=url)
            page = player.page
            player.until(lambda: ("/count.js/hit", 200) in both.log)
            page.wait_for_function("() => [...document.fonts].some((f) => f.status === 'loading')")
            assert page.evaluate("[...document.fonts].map((face) => face.display)") == ["swap"] * 2
