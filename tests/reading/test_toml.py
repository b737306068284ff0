"""TOML text becomes tables, or gets a message that names the slip."""

from decimal import Decimal

import pytest

from plainodds.errors import FileError
from plainodds.reading.text import MAX_KEY_PARTS, parse_toml


def refusal(text):
    with pytest.raises(FileError) as caught:
        parse_toml(text, "my game")
    assert caught.value.source == "my game"
    return caught.value.problem


def test_text_is_read_as_a_file_is():
    text = "\ufeff```toml\r\ntitle = “Mine”\r\nrtp = ০.৯৬\r\n```\r\n"
    assert parse_toml(text, "my game") == {"title": "Mine", "rtp": Decimal("0.96")}


def test_text_has_the_size_limit_of_a_file():
    assert "limit of 256 KB" in refusal("#" * 300_000)


@pytest.mark.parametrize("part", ["a", '"a.b"', "'#'", " 1 ", "“a”"])
@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "[[{}]]", "a = {{ {} = 1 }}"])
def test_a_dotted_key_is_refused_past_its_limit(part, line):
    assert parse_toml(line.format(".".join([part] * MAX_KEY_PARTS)), "my game")
    too_long = line.format(".".join([part] * (MAX_KEY_PARTS + 1)))
    assert "the key on line 3 has more than" in refusal(f'text = """\\"""\n"""\n{too_long}')


def test_a_key_that_would_take_gigabytes_is_refused():
    assert "limit of 16 dotted parts" in refusal(".".join("a" * 34_000) + " = 1")


def test_dots_in_text_comments_and_numbers_make_no_key():
    dots = "a." * 40
    tables = parse_toml(f'shape = "{dots}" # {dots}\npays = [{"1.5, " * 40}]', "my game")
    assert tables == {"shape": dots, "pays": [Decimal("1.5")] * 40}


@pytest.mark.parametrize("piece", ['\\"', "'''a''", '"""\\', "1,", ","])
def test_a_long_file_of_unclosed_pieces_is_refused(piece):
    assert "not valid TOML" in refusal("a = [" + piece * 30_000 + "\n= =")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_table_from_a_spreadsheet_points_to_audit(separator):
    rows = [["Gems", "20 mines"], ["1", "4.95x"], ["4", '"2,504.70x"']]
    problem = refusal("\n".join(map(separator.join, rows)))
    assert problem.startswith("this is a table")
    assert "plainodds audit" in problem


def test_broken_toml_with_commas_is_not_called_a_table():
    assert "not valid TOML" in refusal("pays = [\n1, 2,\n3, 4x,\n]")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ladder = { 20 = [4.95, 29.70, 227.70, 2,504.70, 52,598.70] }", "2504.70"),
        ("pays = [1,200, 130, 26, 130, 1,200]", "1200"),
        ("pays = [\n  900, # rare\n  1,25,500,\n]", "125500"),
        ("pays = [0, 5, 1,000]", "1000"),
        ("cap = 10,000", "10000"),
    ],
)
def test_a_comma_for_thousands_is_named(line, meant):
    assert f"Write {meant}, with no comma for thousands" in refusal(line)


@pytest.mark.parametrize(
    ("items", "numbers"),
    [
        ("5, 20,100", [5, 20, 100]),
        ("130,26,130", [130, 26, 130]),
        ("130, 26, 130,", [130, 26, 130]),
        ("9, 2,50", [9, 2, 50]),
    ],
)
def test_a_list_that_is_only_short_of_spaces_is_read_as_written(items, numbers):
    assert parse_toml(f"pays = [{items}]", "my game") == {"pays": numbers}
