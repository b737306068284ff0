"""What a slot's guide says is true, of the shipped games and of others."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from plainodds import load_game
from plainodds.display import rate
from plainodds.kinds.slot.faces import faces
from plainodds.kinds.slot.guide import guide
from plainodds.kinds.slot.pictures import PICTURES
from plainodds.kinds.slot.prizes import pay_table
from plainodds.site.languages.translations import site_language
from plainodds.site.pages.environment import environment
from tests.helpers import ROOT
from tests.kinds.slot.games import published, slot_game, small_slot
from tests.site import reading
from tests.site.reading import text_of


@cache
def guide_of(game):
    return reading.guide_of(game).decode()


def rows_of(html, name):
    table = re.search(rf'(?s)data-testid="?{name}"?>(.*?)</table>', html)[1]
    rows = (re.split("<t[dh][^>]*>", row)[1:] for row in table.split("<tr")[1:])
    return [[text_of(cell.encode()).strip() for cell in row] for row in rows]


def test_atkins_diet_pays_far_more_often_than_it_gains():
    text = text_of(guide_of(published("atkins-diet")).encode())
    assert re.search(r"How often it pays\s*46%\s*How often you gain\s*18%", text)
    assert "26% of spins pay less than the stake." in text


def test_the_return_is_split_into_its_parts():
    assert rows_of(guide_of(published("atkins-diet")), "parts") == [
        ["Prizes on lines", "63.46%"],
        ["Scatter prizes", "6.98%"],
        ["Free spins", "26.61%"],
        ["The whole return", "≈97.0458%"],
    ]


def test_each_prize_is_listed_with_what_it_adds():
    _, *rows = rows_of(guide_of(load_game("three-reels")), "payouts")
    # 8 of 15,625 sets of stops pay 200.
    assert rows[0] == ["Tiger, 3 in a row", "×200", "10.24%"]
    assert sum(float(adds[:-1]) for *_, adds in rows) == pytest.approx(96, abs=0.005 * len(rows))


def test_the_strips_are_printed_stop_by_stop():
    game = published("atkins-diet")
    _, *rows = rows_of(guide_of(game), "strips")
    places, *strips = zip(*rows, strict=True)
    assert (places, tuple(strips)) == (tuple(map(str, range(32))), game.spec.strips[1])
    _, *counts, _ = rows_of(guide_of(game), "symbol-counts")
    assert {name: int(first) for name, first, *_ in counts} == Counter(strips[0])


@pytest.mark.parametrize("seed", range(12))
def test_an_examples_prizes_add_up_and_are_marked_on_their_symbols(seed):
    game = slot_game(small_slot(seed))
    machine, own = game.spec.machine, guide(game)
    assert min(own.endings[1]) >= 0
    for example in own.examples:
        assert machine.multiplier(sum(p.win.units for p in example.prizes)) == example.multiplier
        for prize in (each for each in example.prizes if each.win.length):
            shown = {example.window[reel][row] for reel, row in prize.cells}
            assert shown
            assert shown <= {prize.win.name, *machine.wilds}


def test_each_picture_has_a_drawing_of_its_own():
    templates = environment(show=site_language("en"))
    drawing = templates.get_template("slot/pictures.html").module.drawing
    assert len({drawing(name) for name in [*PICTURES, "unknown"]}) == len(PICTURES) + 1


def test_three_reels_is_as_its_file_says():
    game = load_game("three-reels")
    paid = game.policy().distribution
    assert (paid.tickets, paid.rtp * paid.tickets) == (15_625, 15_000)
    assert min(filter(None, paid.ways)) > 1
    # Two tigers on each strip of 25.
    assert pay_table(game).runs["tiger"][3].spins_apart == {1: Fraction(25, 2) ** 3}


def test_five_reels_is_as_its_file_says():
    game = load_game("five-reels")
    machine, figures = game.spec.machine, game.figures(1)
    assert Fraction("0.9599") < figures.distribution.rtp <= Fraction("0.96")
    assert (len(machine.lines), machine.wilds, machine.scatter) == (10, {"sun": 1}, "kite")
    assert (machine.scatter_spins, machine.free_times) == ({3: 8}, 2)
    chances = [1 / prize.spins_apart[1] for _, prize, _ in pay_table(game).scatters]
    assert sum(chances) == figures.paid.free_spin_chance


@pytest.mark.parametrize("name", ["three-reels", "five-reels"])
def test_no_shipped_game_thins_its_best_symbol_on_a_later_reel(name):
    assert {strip.count("tiger") for strip in load_game(name).spec.strips[1]} == {2}


def test_the_manual_gives_the_shipped_games_figures_and_a_game_that_shows_its_names():
    manual = (ROOT / "docs/kinds/slot-page.md").read_text(encoding="utf-8")
    for name in ("three-reels", "five-reels"):
        figures = load_game(name).figures(1)
        paid, row = figures.distribution, re.search(rf"\| `{name}` .*", manual)[0]
        below = figures.paid.below_stake_chance
        chances = [f"{float(each):.1%}" for each in (paid.hit_frequency, paid.profit_chance, below)]
        assert " | ".join([rate(paid.rtp), *chances]).replace(" 0.0%", " never") in row
    game = load_game(re.search(r"(?s)```toml\n(.*?)```", manual)[1])
    looks = faces(game.spec, site_language("bn")).values()
    assert game.prove().highest < 1
    assert [(each.name, each.picture) for each in looks] == [
        ("৭", None),
        ("ইলিশ", "hilsa"),
        ("আম", "mango"),
    ]


def test_symbols_that_share_a_picture_are_told_apart():
    game = slot_game(pictures={"A": "mango", "B": "mango", "S": "kite"})
    looks = faces(game.spec, site_language("en")).values()
    assert [(each.name, each.tag) for each in looks] == [
        ("A", "A"),
        ("B", "B"),
        ("Kite", "Scatter"),
    ]


def test_the_page_advertises_no_prize_that_cannot_be_won():
    pays = {"A": {2: 1, 3: 500}, "B": {3: 2}}
    game = slot_game(reels=["A B S", "A B S", "B S"], pays=pays)
    assert pay_table(game).headlines == [("B", 3, 2), ("A", 2, 1)]


def test_a_cap_cuts_the_advertised_prize_and_says_so_in_an_example():
    game = slot_game(scatter=None, free=None, pays={"A": {3: 10}}, top={"payout": {"cap": 7}})
    assert pay_table(game).headlines == [("A", 3, 7)]
    text = text_of(guide_of(game).encode())
    assert re.search(r"that pays ×10\.\s*The prize is cut to this game’s limit of ×7\.", text)


def test_an_example_gives_a_runs_whole_length_as_the_page_does():
    game = slot_game(reels=["A", "A", "A"], scatter=None, free=None, pays={"A": {2: "0.5"}})
    (prize,) = guide(game).examples[0].prizes
    assert (prize.win.length, prize.cells) == (3, [(0, 0), (1, 0), (2, 0)])
