"""The game files in the manual load, prove, and return what the words beside them say."""

import re
from fractions import Fraction

import pytest

from plainodds import FileError, load_game, prove
from tests.helpers import ROOT
from tests.test_docs import blocks, empty_folder, follow  # noqa: F401 (a fixture)

SAID = {
    "game-files": "35/36",
    "kinds/cards": "372/415",
    "kinds/dice": "199/216",
    "kinds/hilo": "96%",
    "kinds/keno": "14/15",
    "kinds/mines": "96%",
    "kinds/plinko": "95%",
    "kinds/shuffle": "15/16",
    "kinds/wheel": "93.75%",
    "kinds/word": "96%",
}
# These run in their kinds' own tests.
ELSEWHERE = {f"kinds/{name}" for name in ("poker", "roulette", "slot", "slot-page", "tower")}


def text_of(page):
    return (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")


def dice(count, faces, modes):
    top = f'kind = "dice"\npayout.rtp = 0.96\ndice = {{ count = {count}, faces = {faces} }}\n'
    return load_game(top + modes, name="my")


def test_no_kind_has_a_page_that_is_not_run():
    pages = {f"kinds/{page.stem}" for page in (ROOT / "docs/kinds").glob("*.md")}
    assert pages <= SAID.keys() | ELSEWHERE


@pytest.mark.parametrize(("page", "said"), SAID.items())
def test_a_page_runs_and_its_game_returns_what_it_says(page, said):
    games = []
    follow(f"docs/{page}.md", lambda code: games.append(load_game(code)))
    assert re.search(rf"returns .*{re.escape(said)}", text_of(page))
    rtp = Fraction(said[:-1]) / 100 if said.endswith("%") else Fraction(said)
    (game,) = games
    assert {(each.holds, each.lowest, each.highest) for each in prove(game)} == {(True, rtp, rtp)}


def test_the_word_page_has_the_rules_of_lyndon_fold():
    ((_, code),) = blocks("docs/kinds/word.md")
    assert load_game(code).spec.rules_hash == load_game("lyndon-fold").spec.rules_hash


def test_the_modes_on_the_page_of_formulas():
    small, terms, under = (code for kind, code in blocks("docs/formulas.md") if kind == "toml")
    assert dice(3, 6, small).ways() == {0: 111, 1: 105}
    assert dice(2, 6, terms).ways() == {0: 27, 1: 8, 2: 1}
    prizes = [dice(1, 100, under).multiplier(1, 1, (pick,)) for pick in (11, 51)]
    assert prizes == [Fraction("9.6"), Fraction("1.92")]


def test_the_table_of_names_is_true_of_its_roll():
    rows = re.findall(
        r"^\| `(.+?)`.*\| (?:`(.+)` is )?(\d+) \|$", text_of("formulas"), re.MULTILINE
    )
    assert len(rows) == 12
    for name, example, value in rows:
        game = dice(5, 5, f'[[mode]]\nscore = "{example or name}"\npays = [0]')
        assert game.settle(1, [2, 2, 5, 4, 2]).score == int(value), name


def test_the_refusal_that_is_shown_is_the_real_one():
    with pytest.raises(FileError) as refusal:
        dice(3, 6, '[[mode]]\nscore = "9 // (x[1] - 4) + 9"\npays = [0]')
    assert f"\n{refusal.value}\n" in text_of("formulas")


@pytest.mark.parametrize(
    ("draw", "row"),
    [
        ('kind = "dice"\ndice = { count = 2, faces = 13 }', "Two dice of 13 faces"),
        ('kind = "cards"\ncards = { deal = 2, decks = 8 }', "Two cards of eight decks"),
        ('kind = "cards"\ncards.deal = 2', "Two cards of one deck"),
    ],
)
def test_dice_are_not_a_deck(draw, row):
    tie = load_game(f'{draw}\n[[mode]]\nscore = "x[0] == x[1]"\npays = [0, 12]').policy().table
    chance, returns = re.search(rf"\| {row} \| (\S+) \| (\S+) \|", text_of("game-files")).groups()
    assert (Fraction(chance), returns) == (tie.hit_frequency, f"{float(tie.rtp):.2%}")
