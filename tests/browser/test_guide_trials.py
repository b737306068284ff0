"""What a class can try in a guide: a thousand rounds at once, a pick, and prizes of its own."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import load_game
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_fits, assert_no_violation
from tests.browser.chromium import serving
from tests.contract.shipped import every_kind, game_of

PICKS_DIFFER = """kind = "dice"
dice = { count = 2, faces = 6 }
[[mode]]
score = "highest == pick"
pays = [0, 3]"""
ALL_ZEROS = "crypto.getRandomValues = (bytes) => bytes"


@pytest.fixture(scope="module")
def own_site():
    with serving(render_site([load_game(PICKS_DIFFER, name="picks")], SiteConfig())) as url:
        yield url


@pytest.fixture
def picks(new_context, own_site):
    return new_context(base_url=own_site).new_page()


@pytest.fixture
def shipped(new_context, shipped_site):
    with serving(shipped_site) as url:
        yield new_context(base_url=url, reduced_motion="reduce").new_page()


def run(page):
    """The words of a finished run, and its return."""
    page.get_by_test_id("run").click()
    result = page.get_by_test_id("run-result")
    expect(result).to_be_visible()
    return result.inner_text(), float(result.get_attribute("data-value"))


@every_kind
def test_a_thousand_rounds_settle_near_the_proved_return_and_use_no_coins(shipped, kind):
    game, page = game_of(kind), shipped
    page.goto(f"en/{game.name}/guide/")
    text, measured = run(page)
    error, proved = (float(n) / 100 for n in re.search(r"of ([\d.]+)%.*?([\d.]+)%", text).groups())
    proof = game.prove()
    assert proof.lowest - 1e-6 <= proved <= proof.highest + 1e-6
    assert f"1,000 rounds returned {measured:.2%}" in text or f"{measured:.3%}".endswith("5%")
    # One rare prize can lift a run far above its mean, but nothing can sink it as far.
    assert proved - 6 * error < measured
    assert page.locator(".run .line").get_attribute("points").count(",") == 2 * 1000 - 1
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_run_really_plays_the_marked_cells(new_context):
    """With no randomness, every round is on board 0."""
    game, page = load_game("row-ends"), new_context().new_page()
    page.add_init_script(ALL_ZEROS)
    page.goto("en/row-ends/guide/")
    board = game.boards().board(0)
    safe, mine = min(set(range(16)) - board), min(board)
    page.get_by_test_id(f"cell-{safe}").click()
    assert run(page)[1] == pytest.approx(game.position(3, [safe]).multiplier)
    page.get_by_test_id(f"cell-{mine}").click()
    expect(page.get_by_test_id("run-chart")).to_be_hidden()
    text, measured = run(page)
    assert measured == 0
    assert text.endswith("The proved return is 96%.")


def test_a_second_tap_starts_no_second_run_and_earlier_runs_stay(new_context):
    page = new_context(reduced_motion="no-preference").new_page()
    page.goto("en/lyndon-fold/guide/")
    page.get_by_test_id("run").evaluate("run => { run.click(); run.click() }")
    expect(page.get_by_test_id("run-result")).to_be_visible()
    assert page.locator(".earlier").get_attribute("d") == ""
    run(page)
    assert page.locator(".earlier").get_attribute("d").count("M") == 1


def test_the_trial_starts_from_the_best_pick_and_follows_another(picks):
    picks.add_init_script(ALL_ZEROS)
    picks.goto("en/picks/guide/")
    expect(picks.get_by_test_id("trial")).to_contain_text("You picked 6.")
    text, measured = run(picks)
    assert (measured, "pick: 6." in text, "11/12 (≈91.6667%)" in text) == (0, True, True)
    picks.get_by_label("Your pick").select_option("1")
    expect(picks.get_by_test_id("trial")).to_contain_text("You picked 1.")
    text, measured = run(picks)
    assert (measured, "pick: 1." in text, "1/12 (≈8.3333%)" in text) == (3, True, True)


def test_the_return_follows_the_prizes_that_are_typed(picks):
    """With the pick 6, 11 rolls of 36 score 1, and the others 0."""
    picks.goto("en/picks/guide/")
    picks.get_by_text("Change the prizes").click()
    status = picks.get_by_test_id("edited-return")
    for miss, hit, words in [
        ("0", "3.6", "return 110%. The house loses 10%."),
        ("1", " 1. ", "return 100%. The game is fair"),
        (".5", "1,5", "return 29/36 (≈80.5556%). The house keeps 7/36 (≈19.4444%)."),
        ("0", "3.10909087", "return ≈94.999999%."),
        *(("0", bad, "must be a number") for bad in ["", "-1", "1,000", "1e3", "9" * 13, "1.2.3"]),
    ]:
        picks.get_by_test_id("prize-0").fill(miss)
        picks.get_by_test_id("prize-1").fill(hit)
        expect(status).to_contain_text(words)
    assert_no_violation(picks)
    assert_fits(picks)
    picks.get_by_test_id("real-prizes").click()
    expect(status).to_have_attribute("data-value", "11/12")
    picks.get_by_label("Your pick").select_option("2")
    expect(status).to_have_attribute("data-value", "1/4")


def test_prizes_stay_exact_until_they_are_typed_over_in_any_digits(new_context):
    game, page = load_game("lyndon-fold"), new_context().new_page()
    page.goto("bn/lyndon-fold/guide/")
    page.get_by_test_id("editor").locator("summary").click()
    status = page.get_by_test_id("edited-return")
    expect(status).to_have_attribute("data-value", "24/25")
    page.get_by_test_id("prize-0").fill("২.৫")
    rtp = game.rtp + Fraction(5, 2) * Fraction(game.ways()[0], 256)
    expect(status).to_have_attribute("data-value", str(rtp))
