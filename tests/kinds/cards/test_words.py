"""The rules of card games, and of long formulas, in a player's words."""

import pytest

from plainodds import load_game
from plainodds.site.languages.translations import site_language
from plainodds.site.pages.game import kind_page
from tests.helpers import EXAMPLES
from tests.kinds.cards.games import cards

LOW = " An ace counts 1, and a king 13."


def said(score, language="en", **keys):
    return kind_page(cards(score, **keys), site_language(language)).values["view"].modes[1]


@pytest.mark.parametrize(
    ("score", "keys", "aim"),
    [
        ("x[0] == 13", "", "the rank of card 1 is king."),
        ("x[1] in [14, 11]", 'ace = "high"', "the rank of card 2 is one of jack, ace."),
        ("suit[0] not in [2, 3]", "", "the suit of card 1 is none of hearts, diamonds."),
        ("suit[1] == 4", "", "the suit of card 2 is clubs."),
        ("straight and suits == 1", "", "the cards make a straight and the number of suits is 1."),
        ("x[0] > x[1]", 'places = ["A", "B"]', f"the rank of A is over the rank of B.{LOW}"),
    ],
)
def test_ranks_suits_and_places_go_by_their_names(score, keys, aim):
    assert said(score, keys=keys).aim == f"It is a hit if {aim}"


def test_a_short_term_is_spelled_out_and_long_ones_are_named():
    top = '[terms]\nlast_digit = "(min(x[0], 10) + min(x[1], 10)) % 10"\nlow = "last_digit < 3"'
    assert "the remainder of" in said("last_digit == 9", top=top).aim
    long = said("last_digit == 9 or low", top=top)
    assert long.aim == "It is a hit if “last digit” is 9 or “low” holds."
    assert long.glossary["“low”"] == "“last digit” is under 3"
    assert long.glossary["“last digit”"].startswith("the remainder of")


def test_bengali_names_the_cards_too():
    assert "হরতন" in said("suit[0] == 2 and x[0] == 13", "bn").aim


def test_a_term_takes_the_translation_of_a_mode_with_its_name():
    page = kind_page(load_game(EXAMPLES / "baccarat.toml"), site_language("bn"))
    assert list(page.compiled["formulas"][1]["terms"]) == ["প্লেয়ার", "ব্যাংকার"]
