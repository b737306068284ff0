"""The home page of a site whose groups are small."""

import pytest

from plainodds import load_game
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.browser.access import assert_fits
from tests.browser.chromium import serving
from tests.helpers import mines_file, word_file


@pytest.fixture(scope="module")
def groups_of_two_one_and_four():
    mines = [load_game(mines_file(2, 2, [1]), name=f"mines-{number}") for number in range(2)]
    words = [load_game(word_file(3), name=f"word-{number}") for number in range(4)]
    with serving(render_site([*mines, "wheel", *words], SiteConfig(languages="en"))) as url:
        yield url


@pytest.mark.parametrize(("width", "rows"), [(360, 3), (1140, 2), (1600, 2)])
def test_small_groups_share_a_row_on_a_desktop(
    new_context, groups_of_two_one_and_four, width, rows
):
    page = new_context(viewport={"width": width, "height": 800}).new_page()
    page.goto(f"{groups_of_two_one_and_four}en/")
    assert_fits(page)
    assert len({group.bounding_box()["y"] for group in page.get_by_test_id("group").all()}) == rows
    if width > 360:
        cards = [card.bounding_box() for card in page.locator(".cards li").all()]
        assert len({round(card["width"]) for card in cards}) == 1
        assert len({card["y"] for card in cards}) == 2
