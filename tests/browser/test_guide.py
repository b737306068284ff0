"""The home page and the guides in a browser: on a phone, without JavaScript, and in print."""

import pytest
from playwright.sync_api import expect

from plainodds import load_game
from plainodds.catalogue import shipped_files
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_accessible, assert_fits
from tests.browser.chromium import serving
from tests.helpers import mines_file

PHONE = {"width": 360, "height": 560}
LONGEST = 5000
BOTTOM = "element => element.getBoundingClientRect().bottom + scrollY"


@pytest.fixture
def phone(new_context, shipped_site):
    with serving(shipped_site) as url:
        yield new_context(base_url=url, viewport=PHONE).new_page()


@pytest.mark.parametrize("language", ["en", "bn"])
def test_every_guide_is_short_teaches_within_two_screens_and_fits_unfolded(phone, language):
    for name in shipped_files():
        phone.goto(f"{language}/{name}/guide/")
        expect(phone.get_by_test_id("trial")).not_to_be_empty()
        assert phone.get_by_test_id("trial").evaluate(BOTTOM) <= 2 * PHONE["height"], name
        assert phone.locator("footer").evaluate(BOTTOM) <= LONGEST, name
        phone.locator(".modes button").evaluate_all("all => all.forEach(mode => mode.click())")
        assert "undefined" not in phone.get_by_test_id("try").inner_text()
        phone.evaluate("dispatchEvent(new Event('beforeprint'))")
        assert phone.locator("main details:not([open])").count() == 0
        assert_fits(phone, 24)


@pytest.mark.parametrize("language", ["en", "bn"])
def test_the_home_page_shows_three_games_on_a_phones_first_screen(phone, language):
    phone.goto(f"{language}/")
    for card in phone.locator(".cards li").all()[:3]:
        expect(card).to_be_in_viewport(ratio=1)
    assert_accessible(phone)
    cover = phone.locator(".cover").first.bounding_box()
    phone.mouse.click(cover["x"] + 20, cover["y"] + 20)
    phone.wait_for_url("**/row-ends/")


def test_a_guide_stays_short_with_all_that_a_file_may_hold(new_context):
    about = "\n\n".join(["A paragraph of some length, to fill the page. " * 8] * 21)
    modes = [f'[[mode]]\nscore = "x[0] + x[1] + {n % 3} > pick"\npower = 1' for n in range(30)]
    dice = f'kind = "dice"\nabout = """{about}"""\ndice = {{ count = 2, faces = 9 }}\n'
    rules = "".join(f"[[rule]]\ngroups = [[{n}, {63 - n}]]\nallow = [0, 2]\n" for n in range(5))
    rules = f'[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]\n{rules}'
    games = [
        load_game(dice + "payout.rtp = 0.9\n" + "\n".join(modes), name="dice"),
        load_game(mines_file(8, 8, 3, rules, top=f'about = """{about}"""'), name="mines"),
    ]
    with serving(render_site(games, SiteConfig(languages="en"))) as url:
        page = new_context(base_url=url, viewport=PHONE).new_page()
        for game in games:
            page.goto(f"en/{game.name}/guide/")
            expect(page.get_by_test_id("trial")).not_to_be_empty()
            assert page.locator("footer").evaluate(BOTTOM) <= LONGEST, game.name


def test_every_anchor_opens_its_fold(new_context):
    page = new_context(viewport=PHONE).new_page()
    page.goto("en/row-ends/guide/#privacy")
    expect(page.get_by_role("heading", name="Privacy and storage")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="What is stored")).to_be_in_viewport()
    anchors = page.locator("section[id], details > div[id]").evaluate_all("a => a.map(e => e.id)")
    assert {"rules", "examples", "doubling", "responsible", "questions"} <= set(anchors)
    for anchor in anchors:
        page.evaluate("anchor => location.hash = anchor", anchor)
        expect(page.locator(f"#{anchor} > :not(noscript)").first).to_be_in_viewport()

    page.set_viewport_size({"width": 1200, "height": 800})
    page.get_by_role("heading", name="Questions and answers").click()
    expect(page.locator("#questions")).to_be_hidden()
    page.get_by_role("link", name="Questions and answers").click()
    expect(page.locator("#questions")).to_be_visible()


def test_a_guide_reads_and_prints_without_javascript(new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("")
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="Guide Row Ends").click()
    page.get_by_role("heading", name="Privacy and storage").click()
    expect(page.get_by_role("heading", name="What is stored")).to_be_in_viewport()
    expect(page.get_by_test_id("try")).to_be_hidden()

    payouts, proofs = page.get_by_test_id("payouts").first, page.get_by_test_id("proofs")
    expect(payouts).to_be_hidden()
    page.get_by_text("The whole pay table").click()
    expect(payouts).to_be_visible()
    assert not proofs.evaluate("table => table.checkVisibility()")
    page.emulate_media(media="print")
    assert proofs.evaluate("table => table.checkVisibility()")


def test_marking_cells_safe_shows_the_boards_left_and_uses_no_coins(new_context):
    page = new_context().new_page()
    page.goto("en/row-ends/guide/")
    for name, text in [
        ("cell-0", "Boards left: 80. Multiplier: ×1.056."),
        ("cell-1", "Boards left: 56. Multiplier: ×1.5086."),
        ("cell-0", "Boards left: 63. Multiplier: ×1.341."),
        ("reset", "Boards left: 88."),
        ("mode-5", "Boards left: 328."),
    ]:
        page.get_by_test_id(name).click()
        expect(page.get_by_test_id("trial")).to_have_text(text)
    assert page.evaluate("localStorage.length") == 0


def test_many_modes_are_tried_from_a_list(new_context):
    game = load_game(mines_file(3, 3, [3, 1, 2, 4, 5, 6], top="paths = [[0]]"), name="many")
    with serving(render_site([game], SiteConfig(languages="en"))) as url:
        page = new_context(base_url=url).new_page()
        page.goto("en/many/guide/")
        expect(page.get_by_test_id("trial")).to_have_text("Boards left: 84.")
        page.get_by_test_id("modes").select_option(label="2 mines")
        expect(page.get_by_test_id("trial")).to_have_text("Boards left: 36.")


def test_flipping_a_bit_folds_the_word_again(new_context):
    page = new_context().new_page()
    page.goto("en/lyndon-fold/guide/")
    page.get_by_role("button", name="Bit 1").click()
    expect(page.get_by_test_id("word")).to_have_accessible_name("The word in factors: 1 1 001011")
    expect(page.get_by_test_id("trial")).to_contain_text("1 + 1 + 36 − 8 = 30. Multiplier: ×1.1438")
