"""Dice in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from plainodds import load_game, verify
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_accessible
from tests.browser.chromium import serving
from tests.browser.stillness import resize
from tests.kinds.dice.games import dice

HOSTILE = "<img src=x>{face}"
OWN = [
    dice("4 <= total <= 10 and alike < 3", "x[0] == pick", name="pips", price="pays = [0, 2]"),
    dice("count(pick)", name="named", faces=f'["{HOSTILE}", "Anchor"]', price="pays = [0, 1]"),
    dice("x[0] > 5000", name="large", count=1, faces=10_000, price="pays = [0, 1.9]"),
    dice("highest == pick", name="thirty", count=2, faces=30, price="pays = [0, 9]"),
    dice("total", name="totals", price='pays = { 3 = 30, 18 = 30 }\nnames = { 18 = "Sixes" }'),
]
THREE_FLAGS = int("500525", 6)


@pytest.fixture(scope="module")
def site():
    with serving(render_site(["jhandi-munda", *OWN], SiteConfig())) as url:
        yield url


def drawings(player, selector):
    return player.page.locator(f"{selector} .piece").evaluate_all("l => l.map(a => a.innerHTML)")


def roll(player, ticket):
    player.rig(ticket)
    player.press("start")
    expect(player["result"]).not_to_have_attribute("data-value", "")


def test_the_page_shows_what_was_rolled_and_pays_the_pick(play, tmp_path):
    player = play("jhandi-munda", "bn")
    player.press("mode-2", "pick-6")
    roll(player, THREE_FLAGS)
    values = [player.value(name) for name in ("result", "score", "multiplier", "balance")]
    assert values == ["6,1,1,6,3,6", "3", "5", "1080"]
    faces = drawings(player, ".picks")
    assert len(set(faces)) == 6
    assert drawings(player, ".tray") == [faces[face - 1] for face in (6, 1, 1, 6, 3, 6)]
    assert drawings(player, ".tray .marked") == [faces[5]] * 3
    expect(player["why"]).to_have_text("পতাকা উঠেছে ৩ বার। এর গুণক ×৫, সম্ভাবনা ৫.৩৬%।")
    assert_accessible(player.page)

    player.press("history")
    player.page.locator(".rounds summary").click()
    expect(player.page.locator(".rounds")).to_contain_text("আপনি বেছেছেন পতাকা।")
    assert drawings(player, ".rounds") == drawings(player, ".tray")
    player.page.keyboard.press("Escape")

    exported, game = player.export().read_text(encoding="utf-8"), load_game("jhandi-munda")
    for field, wrong in [(None, None), ("result", [7] * 6), ("score", 4), ("pick", [9])]:
        changed = json.loads(exported)
        changed["rounds"][0] |= {field: wrong} if field else {}
        (path := tmp_path / "export.json").write_text(json.dumps(changed))
        assert [fault.field for fault in verify(path, game).faults] == [field] * bool(field)


def test_a_roll_looks_the_same_whatever_was_drawn_until_it_lands(play):
    player = play("jhandi-munda", clock=True, reduced_motion="no-preference")
    player.stop_clock()
    films = []
    for ticket, result in [(0, "1,1,1,1,1,1"), (THREE_FLAGS, "6,1,1,6,3,6")]:
        player.rig(ticket)
        player.press("start")
        player.reaches("drawing")
        player.wait(995)
        films.append((player["result"].inner_html(), player.value("result")))
        expect(player.page.locator(".tray .piece:not(.blank)")).to_have_count(36)
        player.wait(500)
        player.shows("result", result)
        assert player.page.evaluate("document.querySelector('.place').getAnimations().length") == 0
    assert films[0] == films[1]


def test_pips_and_a_pick_that_only_one_mode_needs(play):
    player = play("pips")
    rule = player["rule"].locator("[aria-hidden=false]")
    expect(rule).to_contain_text("a hit if the total is from 4 to 10")
    expect(player["pick-1"]).to_be_hidden()
    assert "Pick" not in player["status"].inner_text()
    roll(player, int("005", 6))
    assert [each.count("<circle") for each in drawings(player, ".tray")] == [1, 1, 6]
    expect(player["why"]).to_have_text(
        "The total is 8. There are 2 of a kind. A hit pays ×2. Its chance is 48.61%."
    )
    player.press("mode-2", "pick-4")
    expect(rule).to_contain_text("the value in place 1 is your pick")
    roll(player, int("300", 6))
    assert [each.get("pick") for each in player.history()] == [None, [4]]


def test_a_name_stays_text_and_a_large_face_is_a_numeral(play):
    player = play("named")
    roll(player, 0b001)
    expect(player["why"]).to_have_text(
        f"{HOSTILE} came up 2 times. That pays nothing, like 62.5% of draws."
    )
    assert player["stage"].locator("img").count() == 0
    assert ["<path" in each for each in drawings(player, ".tray")] == [False, False, True]
    player.page.goto("en/named/guide/")
    expect(player["trial"]).to_contain_text(f"You picked {HOSTILE}. {HOSTILE} ")
    assert player.page.locator("main img").count() == 0

    player = play("large", "bn", beside=player)
    roll(player, 9999)
    expect(player.page.locator(".tray")).to_have_text("১০০০০")


def test_the_chance_of_a_prize_follows_the_pick_and_a_miss_rings_no_die(play):
    player = play("thirty")
    for size in [(360, 560), (568, 320)]:
        resize(player, *size)
        expect(player["pick-30"]).to_be_in_viewport(ratio=1)
    player.press("pick-30")
    roll(player, 0)
    player.says("A miss pays nothing. Its chance is 93.44%.")
    expect(player.page.locator(".tray .marked")).to_have_count(0)
    player.press("pick-1")
    roll(player, 0)
    player.says("A hit pays ×9. Its chance is 0.11%.")
    expect(player.page.locator(".tray .marked")).to_have_count(2)


def test_scores_that_pay_the_same_are_one_prize_unless_one_has_a_name(play):
    player = play("totals", viewport={"width": 1280, "height": 720})
    rows = player["prizes"].locator("tbody tr")
    assert [row.split("\t") for row in rows.all_inner_texts()] == [
        ["3 points", "0.46%", "×30"],
        ["Sixes", "0.46%", "×30"],
        ["4–17 points", "99.07%", "×0"],
    ]
    roll(player, 1)
    expect(player["why"]).to_have_text("The total is 4. That pays nothing, like 99.07% of draws.")
    expect(rows.last).to_have_attribute("aria-current", "true")
    roll(player, int("555", 6))
    expect(player["score"]).to_have_text("Sixes")
    player.press("history")
    expect(player.page.locator(".rounds summary")).to_contain_text(["Sixes", "4 points"])
