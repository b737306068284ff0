"""What keeps the work of a build in step with its games, however many languages it has."""

from plainodds import load_game
from plainodds.families.one_draw.together.covering import coverings
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig

TABLE = """
kind = "dice"
together = true
dice = { count = 1, faces = 2 }
mode = [{ score = "x[0] == 1", pays = [0, 1.9] }, { score = "x[0] == 2", pays = [0, 1.9] }]
"""


def test_a_guides_figures_are_worked_out_once_for_all_languages():
    coverings.cache_clear()
    count = coverings.cache_info().maxsize + 1
    games = [load_game(TABLE, name=f"table-{number}") for number in range(count)]
    render_site(games, SiteConfig(languages=["en", "bn"]))
    assert coverings.cache_info().misses == count
