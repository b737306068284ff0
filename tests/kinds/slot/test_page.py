"""A slot's page, in Chromium."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

import csv
import json
from fractions import Fraction
from random import Random

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.catalogue import shipped_files
from plainodds.kinds.slot import spin
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_accessible, assert_fits
from tests.browser.chromium import serving
from tests.browser.conftest import new_context, play  # noqa: F401
from tests.browser.draws import blamed
from tests.browser.stillness import WATCH, assert_one_screen, resize
from tests.helpers import write_game

TINY = """
kind = "slot"
[slot]
rows = 1
reels = ["A B S", "A B S", "A B S"]
scatter = { symbol = "S", spins = { 3 = 2 } }
free = { times = 3 }
pays = { A = { 2 = 0.5, 3 = 10 }, B = { 3 = 1 } }
[[mode]]
[[mode]]
reels = ["B A", "B A", "B B B A"]
"""
AAA, AAB, BBB, SSS, BAA = 0, 9, 13, 26, 1
"""Its tickets."""
WIDEST = f"""
kind = "slot"
[slot]
rows = 4
reels = {json.dumps(["<b>&amp Abcdefghijklmnopqrstuvwx কাঁঠাল S"] * 6)}
lines = "ways"
cost = 7
scatter = {{ symbol = "S", pays = {{ 6 = 0.25 }} }}
[slot.pays]
"<b>&amp" = {{ 1 = 1, 2 = 2, 3 = 3, 4 = 4, 5 = 5, 6 = 1 }}
Abcdefghijklmnopqrstuvwx = {{ 2 = 1000, 6 = 1 }}
"""
MOVING = {"clock": True, "reduced_motion": "no-preference"}
WINDOW = """(window) => [...window.querySelectorAll(".reel")].map((reel) => {
  return [...reel.querySelectorAll(".face")].map((face) => face.dataset.symbol);
})"""
MOTION = """() => [...document.querySelectorAll(".cabinet .tape")].map((tape) => {
  const [{ effect }] = tape.getAnimations();
  return [effect.getTiming().duration, effect.getKeyframes(), tape.children.length];
})"""
FIVE = load_game("five-reels")


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slots")
    own = {
        name: write_game(folder, text, name) for name, text in [("tiny", TINY), ("wide", WIDEST)]
    }
    return own | {"five-reels": shipped_files()["five-reels"]}


@pytest.fixture(scope="module")
def site(games):
    with pytest.warns(UserWarning, match="never paid"):
        files = render_site(games.values(), SiteConfig())
    with serving(files) as url:
        yield url


def find(holds):
    """A ticket of Five Reels, and its spin."""
    rng, strips = Random(1), FIVE.spec.strips[1]
    while True:
        ticket = rng.randrange(spin.tickets(strips))
        if holds(spun := spin.spin(FIVE.spec.machine, strips, spin.stops_of(strips, ticket))):
            return ticket, spun


def start(player, *tickets):
    """With the clock stopped, it returns while the reels turn."""
    player.rig(*tickets)
    player.force("start")
    player.reaches("drawing")


def finish(player, *tickets):
    player.rig(*tickets)
    rounds = len(player.history())
    player.press("start")
    player.until(lambda: len(player.history()) > rounds)


def window(player, within=".cabinet"):
    return tuple(map(tuple, player.page.locator(f"{within} .window").first.evaluate(WINDOW)))


def lit_lines(player):
    lines = player.page.locator(".cabinet .lines g")
    return lines.evaluate_all("all => all.flatMap((g, at) => g.matches('.lit') ? [at + 1] : [])")


def test_the_window_is_the_true_one_also_across_the_end_of_a_strip(play):
    player, strips = play("five-reels"), FIVE.spec.strips[1]
    assert player["auto"].count() == player["stop"].count() == 0
    finish(player, spin.tickets(strips) - 1)
    assert window(player) == tuple((strip[-1], strip[0], strip[1]) for strip in strips)
    player.shows("result", ",".join(str(len(strip) - 1) for strip in strips))


def test_reels_turn_alike_and_tell_nothing_whatever_the_result(play):
    player, motions = play("five-reels", **MOVING), []
    player.stop_clock()
    for holds in (lambda s: not s.wins, lambda s: s.units > 200 and not s.spins, lambda s: s.spins):
        ticket, spun = find(holds)
        start(player, ticket)
        player.wait(300)
        motions.append(player.page.evaluate(MOTION))
        # What comes to rest is a true stretch of each strip.
        tapes = window(player)
        assert tuple(tape[1:4] for tape in tapes) == spun.window
        player.wait(1799)
        assert (player.value("result"), player.value("multiplier")) == ("", "")
        assert player.main.get_attribute("data-free") == "false"
        assert player.locked("skip", "review") == {"skip", "review"}
        player.wait(1)
        player.shows("result", ",".join(map(str, spun.stops)))
    assert motions[0] == motions[1] == motions[2]
    ends = [60 * reel + duration for reel, (duration, *_) in enumerate(motions[0], 1)]
    assert ends == [900, 1200, 1500, 1800, 2100]


def test_each_winning_line_is_shown_in_turn_with_its_prize(play):
    machine = FIVE.spec.machine
    ticket, spun = find(lambda s: len({win.units for win in s.wins}) == len(s.wins) == 3)
    prizes = {
        number: win.units / machine.stake
        for number, line in enumerate(machine.lines, 1)
        if (win := spin.line_win(machine, [spun.window[r][row] for r, row in enumerate(line)]))
    }
    player = play("five-reels", **MOVING)
    player.stop_clock()
    start(player, ticket)
    player.wait(2100)
    assert (player.phase, lit_lines(player)) == ("idle", list(prizes))
    for line, prize in prizes.items():
        player.wait(1100)
        assert lit_lines(player) == [line]
        expect(player["win"]).to_contain_text(f"Line {line} · ")
        expect(player["win-pays"]).to_have_text(f"×{prize:g}")
    player.wait(1100)
    assert lit_lines(player) == list(prizes)


def test_only_a_return_above_the_stake_is_marked_as_a_gain(play):
    player = play("tiny")
    for ticket, words, is_gain in [
        (AAA, "A, 3 in a row: that pays ×10. You get back 200.00 (net +180.00).", True),
        (AAB, "×0.5. That is a loss: you get back only 10.00 (net −10.00).", False),
        (BBB, "You get your stake back, and no more.", False),
        (BAA, "Nothing here pays. You lose your stake of 20.", False),
    ]:
        finish(player, ticket)
        player.says(words)
        assert player.main.get_attribute("data-verdict") == ("win" if is_gain else "loss")
        assert player["result"].get_attribute("data-ahead") == str(is_gain).lower()


def test_free_spins_are_counted_and_paid_once_with_their_round(play):
    player = play("tiny", **MOVING)
    player.stop_clock()
    player.page.evaluate(WATCH)
    start(player, SSS, AAB, SSS, AAA, BAA)
    player.wait(1500)
    player.says("S, 3 anywhere: 2 free spins.")
    player.wait(1100)
    for turning, place, so_far in [
        ("1 of 2", "1 of 2", "3/2"),
        ("2 of 2", "2 of 4", "3/2"),
        ("3 of 4", "3 of 4", "63/2"),
    ]:
        # More spins are counted only once the reels have shown them.
        expect(player["spin-count"]).to_have_text(f"Free spin {turning}")
        player.wait(900)
        expect(player["spin-count"]).to_have_text(f"Free spin {place}")
        assert (player.value("multiplier"), player.coins) == (so_far, 980)
        player.wait(750)
    player.wait(900)
    assert (player.phase, player.coins) == ("idle", 980 + 630)
    player.says("With 4 free spins, the round pays ×31.5.")
    assert [len(entry["stops"]) for entry in player.history()] == [5]
    assert player.page.evaluate("[...moved]") == []


@pytest.mark.parametrize("way", ["skip", "hide"])
def test_free_spins_that_are_not_watched_pay_the_same_once(play, way):
    player = play("tiny", **MOVING)
    player.stop_clock()
    start(player, SSS, AAB, AAA)
    player.force("skip")
    player.says("Only free spins can be skipped.")
    player.wait(3000)
    assert player.phase == "drawing"
    if way == "skip":
        player.force("skip", "skip")
    else:
        player.set_hidden(True)
        player.wait(500)
    assert (player.phase, player.coins, window(player)) == ("idle", 1610, (("A",),) * 3)
    player.wait(20_000)
    assert (player.coins, len(player.history())) == (1610, 1)


def test_leaving_in_free_spins_is_asked_about_and_forfeits(play, games):
    player = play("tiny", **MOVING)
    player.stop_clock()
    start(player, SSS, AAA, AAA)
    player.wait(3600)
    player.page.get_by_role("link", name="Guide").click()
    expect(player["leave-panel"]).to_be_visible()
    player.page.clock.resume()
    player.reload()
    (entry,) = player.history()
    assert (player.coins, entry["outcome"], "stops" in entry) == (980, "forfeited", False)
    assert list(verify(player.export(), games["tiny"]).faults) == []


def test_review_steps_through_a_round_without_motion(play):
    player = play("tiny")
    finish(player, SSS, BAA, AAB)
    assert player.page.evaluate("document.getAnimations().length") == 0
    for words, shown in [
        ("The paid spin · S, 3 anywhere: 2 free spins.", "SSS"),
        ("Free spin 1 of 2 · Nothing here pays.", "BAA"),
        ("Free spin 2 of 2 · A, 2 in a row: that pays ×1.5.", "AAB"),
        ("The paid spin", "SSS"),
    ]:
        player.press("review")
        player.says(words)
        assert window(player) == tuple(map(tuple, shown))
    assert (player.value("multiplier"), player.coins) == ("3/2", 1010)


def test_history_keeps_every_spin_of_a_long_round_and_verify_replays_them(play, games):
    player = play("tiny")
    finish(player, *[SSS] * 1500, *[BAA] * 1500, AAA)
    finish(player, AAB)
    player.reload()
    assert [len(entry["stops"]) for entry in player.history()] == [3001, 1]
    export, game = player.export(), load_game(games["tiny"])
    checked = verify(export, game)
    assert (checked.rounds, list(checked.faults)) == (2, [])
    stops = player.history()[0]["stops"]
    assert blamed(export, game, stops=stops[:-1]) == ["stops"]
    assert "multiplier" in blamed(export, game, stops=[*stops[:-1], [1, 0, 0]])

    with player.export("export-csv").open(encoding="utf-8-sig") as file:
        long, short = csv.DictReader(file)
    assert (long["free_spins"], long["stops"].count("/"), short["stops"]) == ("3000", 3000, "0 0 1")

    player.press("history")
    player.page.get_by_text("With 3,000 free spins").click()
    player.page.get_by_role("button", name="2,989 more spins").click()
    expect(player.page.locator(".spins li")).to_have_count(24)
    assert window(player, ".spins") == (("S",),) * 3
    assert_accessible(player.page)


@pytest.mark.parametrize(
    "change", [{"rules": "0" * 16}, {"stops": [[0, 0, 7]]}, {"stops": [[2, 2, 2]]}], ids=str
)
def test_stops_that_do_not_fit_todays_strips_are_listed_without_a_window(play, change):
    player = play("tiny")
    finish(player, AAA)
    saved = player.saved()
    player.store(player.key("wallet"), json.dumps(saved | {"last": saved["last"] | change}))
    player.reload().press("history")
    player.page.locator(".rounds summary").click()
    expect(player.page.locator(".spins li")).to_contain_text("Stops: ")
    assert player.page.locator(".spins .window").count() == 0


def test_a_mode_has_its_own_strips_and_chances(play):
    player = play("tiny")
    player.press("odds")
    # Of 27 tickets, 3 start with two A, 1 has three B and 1 wins free spins.
    expect(player["chances"]).to_contain_text("18.5% of rounds win", use_inner_text=True)
    player.press("mode-2")
    words = "43.8% of rounds win something, and 6.3% more than the stake."
    expect(player["chances"]).to_have_text(words, use_inner_text=True)
    finish(player, 0)
    assert (window(player), Fraction(player.value("multiplier"))) == ((("B",),) * 3, 1)
    player.press("all-prizes")
    row = player["prizes-panel"].locator("tr", has_text="×10")
    assert row.inner_text().split() == ["A", "×0.5", "1", "in", "5.33", "×10", "1", "in", "16"]


def test_the_largest_window_shows_an_authors_names_as_text_and_fits(play):
    player = play("wide", "bn")
    finish(player, 0)
    assert player.page.locator(".cabinet .face").first.inner_text() == "<b>&amp"
    for size in [(568, 320), (360, 560)]:
        resize(player, *size)
        assert_one_screen(player)
        assert_fits(player.page)
    player.press("all-prizes")
    assert_accessible(player.page)
    player.page.goto("en/wide/guide/")
    player.page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 360
