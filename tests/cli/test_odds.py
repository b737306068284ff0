import pytest

from tests.cli.running import json_of, refusal_of, run, text_of
from tests.helpers import EXAMPLES, MINES_EXAMPLES, mines_file, write_game

CAPPED = "0,3,6,9,12,15,2,5,8,11"
CORNERED = "1,2,5,6,9,10,13"


def test_a_position_as_json():
    result = json_of("odds", "row-ends", "--mode", 3, "--open", "0,1,2")
    assert (result["boards"], result["boards_left"], result["multiplier"]) == (88, 38, "1056/475")
    assert len(result["cells"]) == 16
    assert result["cells"][2:5] == [
        {"cell": 2, "state": "safe", "safe_chance": "1", "multiplier": "1056/475"},
        {"cell": 3, "state": "available", "safe_chance": "1", "multiplier": "1056/475"},
        {"cell": 4, "state": "available", "safe_chance": "16/19", "multiplier": "66/25"},
    ]


def test_a_position_is_drawn_as_a_board():
    text = text_of("odds", "row-ends", "--open", "0, 1, 2")
    assert "Row Ends Mode 3: 38 of 88 valid boards are left." in text
    assert "Banking pays 2.2232 (exactly 1056/475)" in text
    assert "│ #4 │ #5 │ #6 │ #7 │ │ 84.21% │ 65.79% │ 65.79% │ 84.21% │ │ 2.64 │ 3.3792 │" in text


@pytest.mark.parametrize(
    ("args", "state", "shown"),
    [
        (["row-ends", "--open", CORNERED], "certain-mine", "│ mine │"),
        (["no-three", "--mode", 5, "--open", CAPPED], "over-cap", "│ over cap │"),
        ([EXAMPLES / "mispriced-ladder.toml", "--open", "0,1,2,3,4,5"], "over-cap", "│ no step │"),
    ],
)
def test_a_closed_cell_says_why(args, state, shown):
    assert json_of("odds", *args)["cells"][14]["state"] == state
    assert shown in text_of("odds", *args)


def test_a_word_as_json():
    result = json_of("odds", "lyndon-fold", "--mode", 1, "--word", "10110010")
    assert (result["factors"], result["score"]) == (["1", "011", "001", "0"], 12)
    assert (result["mean"], result["multiplier"]) == ("3223/128", "36864/80575")
    assert result["outcomes"][0].items() >= {"score": 0, "words": 9, "multiplier": "0"}.items()


def test_a_word_is_shown_with_its_factors_below_the_table():
    text = text_of("odds", "lyndon-fold", "--word", "10110010")
    assert "is 25.1796875." in text
    assert "56 30 11.72% 2.1351 10110010 folds into [1] [011] [001] [0]." in text
    assert "1² + 3² + 3² + 1² - 8 = 12" in text


@pytest.mark.parametrize("file", MINES_EXAMPLES, ids=lambda file: file.stem)
def test_every_example_fits_a_terminal(file):
    code, out, _ = run("odds", file, "--open", 0)
    assert (code, out.count("open")) == (0, 1)
    assert max(map(len, out.splitlines())) <= 80


def test_a_title_is_neither_markup_nor_a_command_to_the_terminal(tmp_path):
    file = write_game(tmp_path, mines_file(top='title = "[red]মাইন\\u001b[2J"'))
    assert text_of("odds", file).startswith("[red]মাইন\ufffd[2J Mode 3")


@pytest.mark.parametrize(
    ("args", "cause", "cure"),
    [
        (["rowends"], "no game called 'rowends'", "Did you mean row-ends?"),
        (["row-ends", "--mode", 6], "no mode 6", "3, 4, 5"),
        (["row-ends", "--open", 16], "off the board", "0 to 15"),
        (["row-ends", "--open", "1,1"], "given twice", "each cell once"),
        (["row-ends", "--open", "a1"], "not 'a1'", "such as 0,1,2"),
        (["row-ends", "--open", f"{CORNERED},14"], "mine on every board left", "Available cells"),
        (["no-three", "--mode", 5, "--open", f"{CAPPED},14"], "above the cap", "Available cells"),
        (["row-ends", "--word", "01"], "has no words", "Leave that out"),
        (["lyndon-fold", "--word", "011"], "has 3 bits", "is 8 bits"),
        (["lyndon-fold", "--word", "0101010x"], "not made of bits", "0 or 1"),
    ],
)
def test_bad_input_names_the_cause_and_the_cure(args, cause, cure):
    message = refusal_of("odds", *args, "--json")
    assert cause in message
    assert cure in message
