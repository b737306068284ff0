"""Files as people save and type them, and files that nobody would write."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainodds import FileError, load_game
from plainodds.catalogue import builtin_files
from plainodds.kinds.mines.shapes import lay_shape, parse_shape
from tests.helpers import EXAMPLES, mines_file, write_game

CLEAN = builtin_files()["row-ends"].read_text(encoding="utf-8")
GAME = load_game("row-ends")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    (tmp_path / "my.toml").write_bytes(CLEAN.replace("\n", line_end).encode(encoding))
    spec = load_game(tmp_path / "my.toml").spec
    assert (spec.rules_hash, spec.title) == (GAME.spec.rules_hash, GAME.spec.title)


def test_a_windows_code_page(tmp_path):
    (tmp_path / "my.toml").write_bytes(mines_file(top='title = "Café"').encode("cp1252"))
    assert load_game(tmp_path / "my.toml").title() == "Café"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('["X..X"]', '["x..x"]'),
        ('["X..X"]', '"X..X"'),
        ('["X..X"]', "[“X..X”]"),
        ('shape = ["X..X"]', "groups = [[3, 0], [4, 7], [8, 11], [12, 15]]"),
        ("allow = [0, 2]", "forbid = 1"),
        ("[[rule]]", "[rule]"),
        ("0.96", '"96%"'),
        ("0.96", '"96 %"'),
        ("0.96", '"24/25"'),
        ("0.96", "9.6e-1"),
        ("cap = 1000", "cap = 1e3"),
        ("rows = 4", "rows\u00a0= ৪"),
        ("rows = 4", 'rows = "4"'),
        ("rows = 4", "rows = 4.0"),
        ('"mines"', '"Mines"'),
        ("version = 1", ""),
        ("version = 1", 'version = "1"'),
        (CLEAN, f"```toml\n{CLEAN}```\n"),
        ("Row Ends", "Another “title” ৪"),
    ],
    ids=lambda text: text[:20],
)
def test_other_ways_to_type_the_same_game(tmp_path, clean, typed):
    assert clean in CLEAN
    game = load_game(write_game(tmp_path, CLEAN.replace(clean, typed)))
    assert game.spec.rules_hash == GAME.spec.rules_hash


@pytest.mark.parametrize(
    ("clean", "edited"),
    [("0.96", "0.95"), ("[0, 2]", "[0, 1]"), ("1000", "999"), ("[3, 4, 5]", "[3, 4]")],
)
def test_an_edit_to_the_rules_changes_their_hash(tmp_path, clean, edited):
    game = load_game(write_game(tmp_path, CLEAN.replace(clean, edited)))
    assert game.spec.rules_hash != GAME.spec.rules_hash


def test_the_hashes_that_saved_histories_hold_never_change():
    hashes = {name: load_game(name).spec.rules_hash for name in builtin_files()}
    assert hashes == {
        "row-ends": "0d12396c94043552",
        "no-three": "b443daa444c285f4",
        "lyndon-fold": "ec3d70a666715b6c",
    }


def test_text_is_kept_as_typed(tmp_path):
    game = load_game(write_game(tmp_path, mines_file(top='title = "“২” <b>" # “'), "আমার খেলা"))
    assert (game.name, game.title("bn"), game.modes) == ("আমার খেলা", "“২” <b>", (3,))


def test_decimals_are_read_exactly(tmp_path):
    text = mines_file(payout="rtp = 0.96000000000000000001")
    assert load_game(write_game(tmp_path, text)).rtp == Fraction("0.96000000000000000001")


@given(st.lists(st.text("Xx. \nO", max_size=5), max_size=3), st.integers(1, 5), st.integers(1, 5))
def test_a_shape_is_refused_or_lies_whole_on_the_board(lines, rows, columns):
    with suppress(ValueError):
        shape = parse_shape(lines)
        places = max(0, rows - len(shape) + 1) * max(0, columns - len(shape[0]) + 1)
        marks = [(r, c) for r, row in enumerate(shape) for c, s in enumerate(row) if s == "X"]
        groups = lay_shape(shape, rows, columns)
        assert len(set(groups)) == places
        for group in groups:
            cells = [divmod(cell, columns) for cell in group]
            shifts = {(r - mr, c - mc) for (r, c), (mr, mc) in zip(cells, marks, strict=True)}
            assert len(shifts) == 1
            assert max(group) < rows * columns


SAMPLES = [*builtin_files().values(), EXAMPLES / "mirror.toml", EXAMPLES / "mispriced-ladder.toml"]
NUMBERS = ["0", "-1", "1", "7", "64", "1e400", "inf", "0x" + "f" * 5000]
LISTS = ["[]", "[[]]", "[0]", "[[0, 1], 2]", "[{}]", "{}", "{ 3 = [] }", "{ en = 1 }"]
VALUES = st.sampled_from([*NUMBERS, *LISTS, "true", '""', '"X"', "2020-01-01"])


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.data())
def test_a_mangled_file_loads_or_gets_one_short_message(tmp_path_factory, sample, data):
    lines = sample.read_text(encoding="utf-8").splitlines()
    for index in data.draw(st.lists(st.integers(0, len(lines) - 1), min_size=1, max_size=2)):
        key = lines[index].partition("=")[0]
        new_value = VALUES.map(f"{key}= ".__add__)
        lines[index] = data.draw(
            new_value | new_value | st.sampled_from(lines) | st.text(max_size=9)
        )
    path = write_game(tmp_path_factory.getbasetemp(), "\n".join(lines), "mangled")
    try:
        outcome = load_game(path).title()
    except FileError as error:
        outcome = str(error).removeprefix(str(path))
    assert 0 < len(outcome) < 500
    assert "\n" not in outcome
