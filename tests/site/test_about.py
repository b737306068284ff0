"""The author's own section of a guide, and every figure in those of the games that ship."""

import re
import unicodedata
from fractions import Fraction
from itertools import permutations, product
from math import comb

import pytest

from plainodds import load_game
from plainodds.catalogue import shipped_files
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.helpers import mines_file
from tests.site.reading import guide_of, text_of
from tests.test_docs import blocks


def about_in(html):
    return re.search(rb'(?s)<section id="about".*?</section>', html)[0]


def with_about(about):
    return mines_file(1, 2, 1, top=about)


def test_markdown_is_shown_and_html_stays_text():
    about = about_in(guide_of(with_about('about = """# Why\n**Bold** <script>x</script>"""')))
    assert b"<h3>Why</h3>" in about
    assert b"<strong>Bold</strong> &lt;script&gt;x&lt;/script&gt;" in about
    assert b"<details" not in about


def test_the_manuals_example():
    ((_, file),) = blocks("docs/guides.md")
    assert b"<strong>What does not help:</strong> waiting." in about_in(guide_of(file))


def test_a_game_without_one_has_no_such_section():
    assert not re.search(b'["#]about', guide_of(with_about("")))


def test_a_long_one_folds_before_a_heading_and_loses_nothing():
    parts = [f"## Part {n}\n\n{'word ' * 100}end{n}" for n in range(12)]
    about = about_in(guide_of(with_about('about = """' + "\n\n".join(parts) + '"""')))
    opening, rest = about.split(b"<details>")
    assert text_of(opening).endswith("end1")
    assert text_of(rest).startswith("Read on Part 2 word")
    assert re.findall(r"end(\d+)", text_of(about)) == [str(n) for n in range(12)]


def test_english_that_stands_in_for_a_translation_is_marked():
    game = load_game(with_about('about = { en = "One.\\n\\nTwo.", hi = "एक।" }'), name="a")
    about = about_in(render_site([game], SiteConfig(languages="bn"))["bn/a/guide/index.html"])
    assert b'lang="en"><p>One.</p>\n<p>Two.</p>' in about


def numbers_in(text):
    latin = "".join(str(unicodedata.digit(sign, sign)) for sign in text)
    return set(re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d)", "", latin)))


@pytest.mark.parametrize("name", shipped_files())
def test_a_shipped_game_has_one_in_both_languages_with_the_same_figures(name):
    about = load_game(name).spec.about
    english, bengali = (numbers_in(about[language]) for language in ("en", "bn"))
    # A small number may be a word in one language.
    assert {figure for figure in english ^ bengali if int(figure) > 10} == set()


def mines_on(game, mode, cell):
    return game.boards(mode).count() - game.boards(mode).count([cell])


def row_ends(game):
    middle = [cell for cell in range(16) if cell % 4 in (1, 2)]
    assert [mode for mode in game.modes if not game.boards(mode).count(middle)] == [3, 5]
    assert game.position(3, [0, 3]).multiplier == game.position(3, [0]).multiplier
    yield f"Of the {game.boards(3).count()} boards with 3 mines"
    yield f"on only {mines_on(game, 3, 0)}, and a given middle cell on {mines_on(game, 3, 1)}."
    yield "with 3 or 5 mines"


def no_three(game):
    for mode in game.modes:
        mines = [mines_on(game, mode, cell) for cell in range(16)]
        assert [cell for cell in range(16) if mines[cell] == max(mines)] == [0, 3, 12, 15]
    removed = {mode: comb(16, mode) - game.boards(mode).count() for mode in game.modes}
    yield f"With 3 mines it removes only {removed[3]} of the {comb(16, 3)} ways"
    yield f"With 5 it removes {removed[5]:,} of {comb(16, 5):,}."


def lyndon_fold(game):
    def ring(length):
        sizes = [size for size in range(1, length + 1) if length % size == 0]
        words = ("".join(bits) for size in sizes for bits in product("01", repeat=size))
        lyndon = sorted(w for w in words if all(w < w[n:] + w[:n] for n in range(1, len(w))))
        joined = "".join(lyndon)
        assert len({(joined * 2)[at : at + length] for at in range(len(joined))}) == 2**length
        return sizes, lyndon, joined

    draws = [game.fold(None, word) for word in game.words]
    pieces = [len(draw.factors) for draw in draws]
    assert game.fold(None, "00000001").multiplier == max(draw.multiplier for draw in draws)
    assert game.fold(None, "00000000").multiplier == 0
    yield "00000001 is a single Lyndon word, and wins the top prize. 00000000 crumbles"
    yield f"Of the {len(draws)} words, {pieces.count(1)} stay whole and only {pieces.count(8)}"
    sizes, _, joined = ring(game.spec.length)
    yield "those of {}, {}, {} and {} bits".format(*sizes)
    yield f"exactly {len(joined)} bits long"
    _, lyndon, joined = ring(3)
    yield "{}, {}, {} and {} make the ring {}, which holds every word of 3".format(*lyndon, joined)


def classic(game):
    def survives(mines, cells):
        return Fraction(game.boards(mines).count(range(cells)), game.boards(mines).count())

    assert survives(3, 4) > 0.5 > survives(3, 5) == survives(5, 3)
    yield f"With 3 mines the first cell is safe {survives(3, 1) * 100}% of the time"
    yield "fewer than half of all rounds survive 5 cells"


def kings(game):
    columns = [cell for cell in range(20) if cell % 5 in (1, 3)]
    assert game.boards(6).count(columns) == game.boards(6).count()
    assert game.position(6, columns).multiplier < 1
    corner, middle = ({c for g in game.spec.groups if at in g for c in g} - {at} for at in (0, 6))
    yield f"keeps {len(corner)} cells empty, and one in the middle {len(middle)},"
    yield f"With 6 mines only {game.boards(6).count()} boards"


def tower(game):
    easy, hard = (game.tower(mode) for mode in ("Easy", "Hard"))
    assert easy.safe_chance**2 > 0.5 > easy.safe_chance**3
    yield f"On Easy, {easy.doors - easy.traps} doors in {easy.doors} are safe"
    yield f"by floor 3, and only about 1 in {round(1 / easy.safe_chance**easy.floors)} reaches"
    yield f"On Hard it is 1 in {1 / hard.safe_chance**hard.floors}."


def chances(game, mode):
    return {outcome.score: outcome.chance for outcome in game.outcomes(mode)}


def plinko(game):
    slots = chances(game, "Wild")
    assert slots[7] + slots[8] + slots[9] > 0.5
    yield f"the same way {max(slots)} times running"
    yield f"1 ball in {int(1 / (slots[0] + slots[16])):,}, while"
    yield "more than half land in the middle 3 slots"


def wheel(game):
    calm = [outcome.multiplier for outcome in game.outcomes("Calm")]
    top = max(game.outcomes("Wild"), key=lambda outcome: outcome.multiplier)
    yield f"{sum(prize > 1 for prize in calm)} of the {len(calm)} segments pay more than the stake"
    yield f"1 part in {1 / top.chance} of the rim"


def keno(game):
    hits = chances(game, "Pick 10")
    yield f"with 10 picks, the likeliest result is just {max(hits, key=hits.get)} hits"
    yield f"about once in {round(1 / hits[0])} draws"
    yield f"Hitting all 10 happens once in {int(1 / hits[10]):,}."
    yield "The picks 1, 2 and 3"


def jhandi_munda(game):
    dice = chances(game, None)
    assert sum(count * chance for count, chance in dice.items()) == 1
    yield f"about 1 roll in {round(1 / dice[0])} does not show it"
    yield f"once in {int(1 / dice[6]):,} rolls"


def shuffle(game):
    home = {outcome.score: outcome.ways for outcome in game.outcomes("Home")}
    assert sum(score * ways for score, ways in home.items()) == sum(home.values())
    assert 5 not in home
    for cards in range(1, 6):
        rows = list(permutations(range(cards)))
        assert sum(card == at for row in rows for at, card in enumerate(row)) == len(rows)
    yield f"the same {sum(home.values())} orders"
    yield f"In {home[0]} orders, none does. And in Home you can never score 5"
    yield "exactly 1 card"


@pytest.mark.parametrize(
    "facts",
    [
        row_ends,
        no_three,
        lyndon_fold,
        classic,
        kings,
        tower,
        plinko,
        wheel,
        keno,
        jhandi_munda,
        shuffle,
    ],
)
def test_every_figure_is_the_games_own(facts):
    game = load_game(facts.__name__.replace("_", "-"))
    about, phrases = " ".join(game.spec.about["en"].split()), list(facts(game))
    assert [phrase for phrase in phrases if phrase not in about] == []
    assert numbers_in(about) == numbers_in(" ".join(phrases))
