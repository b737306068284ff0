"""Each fault in a game file is named with its file, its key, its cause and its cure."""

import re

import pytest

from plainodds import FileError, InputError, load_game
from plainodds.loading import check_names, load_games
from tests.helpers import mines_file, write_game

WORD = 'kind = "word"\n[word]\nlength = {}\npowers = {}\n[payout]\nrtp = 0.96\n'


def with_rule(*lines, **board):
    return mines_file(rules="\n".join(["[[rule]]", *lines]), **board)


def with_payout(*lines, **board):
    return mines_file(payout="\n".join(["rtp = 0.96", *lines]), **board)


FAULTS = [
    (mines_file().replace("columns", "colums"), "board.colums", "Did you mean columns?"),
    (mines_file().replace("kind", "knid"), "knid", "Did you mean kind?"),
    (mines_file().replace("[payout]", "[payouts]"), "payouts", "Did you mean payout?"),
    (mines_file().replace('"mines"', '"mine"'), "kind", "Did you mean mines?"),
    (mines_file().replace("rows = 4", ""), "board.rows", "missing. Add it, as in: rows = 4"),
    ("", "kind", 'as in: kind = "'),
    (mines_file(top="rtp = 0.96"), "rtp", "belongs under [payout]"),
    (with_payout("paths = [[0]]"), "payout.paths", "belongs at the top of the file"),
    (mines_file(top="version = 2"), "version", "needs a newer plainodds"),
    (mines_file(top="title = 3"), "title", "text in quotes"),
    (mines_file(payout="rtp = 96"), "payout.rtp", 'Write 0.96 or "96%"'),
    (mines_file(payout="rtp = 0"), "payout.rtp", "above 0"),
    (mines_file(payout="rtp = nan"), "payout.rtp", "not nan"),
    (mines_file(payout="rtp = 1e999999999"), "payout.rtp", "up to 20 digits"),
    (mines_file(payout='rtp = "1/0"'), "payout.rtp", '"24/25"'),
    (mines_file(payout="rtp = true"), "payout.rtp", "not true"),
    (mines_file(rows=9), "board.rows", "from 1 to 8, not 9"),
    (mines_file(rows=4.5), "board.rows", "whole number"),
    (mines_file(mines=[]), "board.mines", "at least one"),
    (mines_file(mines=[3, 3]), "board.mines", "3 is given twice"),
    (mines_file(mines=0), "board.mines", "needs a mine"),
    (mines_file(mines=17), "board.mines", "These counts have one: 1-16."),
    (mines_file(mines=16), "board.mines", "no first move is possible: every cell is a mine"),
    (with_payout("cap = 1"), "payout.cap", "no first move is possible: the safest cell pays 1.18"),
    (
        with_rule('shape = ["XX", "XX"]', "forbid = [3]", mines=14),
        "board.mines",
        "no valid board has 14 mines. These counts have one: 1-12, 16.",
    ),
    (with_rule('shape = ["X...X"]', "allow = 0"), "rule[1].shape", "1×5 does not fit"),
    (with_rule('shape = ["XO"]', "allow = 0"), "rule[1].shape", "'O' has no meaning"),
    (with_rule('shape = ["XX", "X"]', "allow = 0"), "rule[1].shape", "Fill the short ones"),
    (with_rule('shape = [".."]', "allow = 0"), "rule[1].shape", "has no X"),
    (with_rule('shap = ["XX"]', "allow = 0"), "rule[1].shap", "Did you mean shape?"),
    (with_rule("groups = [[0, 16]]", "allow = 0"), "rule[1].groups", "cell 16 is off the 4×4"),
    (with_rule("groups = [[0, 0]]", "allow = 0"), "rule[1].groups[1]", "given twice"),
    (with_rule('shape = "XX"', "allow = 0", "forbid = 1"), "rule[1]", "both allow and forbid"),
    (with_rule('shape = "XX"'), "rule[1]", "neither allow nor forbid"),
    (with_rule("allow = 0"), "rule[1]", "neither shape nor groups"),
    (with_rule('shape = "XX"', "allow = 3"), "rule[1].allow", "Use counts from 0 to 2"),
    (with_rule('shape = "XX"', "forbid = [0, 1, 2]"), "rule[1].forbid", "every count"),
    (with_rule('shape = "X"', "allow = 0"), "rule", "no board with a mine"),
    (mines_file(top="paths = [[0, 99]]"), "paths", "from 0 to 15"),
    (with_rule("groups = [[0]]", "allow = 1", top="paths = [[0]]"), "paths[1]", "is closed"),
    (with_payout("ladder = { 3 = [1.5, 1.2] }"), "payout.ladder.3", "step 2 falls"),
    (with_payout("ladder = { 3 = [1.1] }", mines=[3, 4]), "payout.ladder", "add 4 = "),
    (with_payout("ladder = { 3 = [1.1], 5 = [2] }"), "payout.ladder.5", "not one of the mine"),
    (with_payout("ladder = { 15 = [9, 10] }", mines=15), "payout.ladder.15", "only 1 safe"),
    (with_payout("ladder = { 3 = [1.1] }", "decimals = 2"), "payout.decimals", "Remove one"),
    (WORD.format(8, 1) + "[wallet]\nstake = 15", "wallet.stake", "Choose from 10, 20, 50"),
    (WORD.format(8, 1) + "[wallet]\nstart = 5", "wallet.start", "cannot cover the first stake"),
    (WORD.format(8, 1) + "[wallet]\nstakes = [0]", "wallet.stakes[1]", "from 1 to"),
    (WORD.format(8, 1) + "at_least = 0.97", "payout", "at_least is above rtp"),
    (WORD.format(8, 1) + 'cap = "2,504.70x"', "payout.cap", "has a comma"),
    (WORD.format(8, 1).replace("rtp = 0.96", ""), "payout.rtp", "this is missing"),
    (WORD.format(13, 1), "word.length", "from 2 to 12"),
    (WORD.format(8, [1, 5]), "word.powers[2]", "from 1 to 4"),
    (WORD.format(8, 1) + "ladder = { 1 = [1] }", "payout.ladder", "unknown key"),
    (mines_file(payout="rtp = 96%"), "this is not valid TOML", "The line is 'rtp = 96%'"),
]


@pytest.mark.parametrize(("text", "key", "words"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_named(tmp_path, text, key, words):
    path = write_game(tmp_path, text)
    with pytest.raises(FileError) as caught:
        load_game(path)
    assert str(caught.value).startswith(f"{path}: {key}: ")
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\0", "not a text file"),
        (b"#" * 300_000, "limit of 256 KB"),
        (b"a = " + b"[" * 9000, "too deeply nested"),
        (b"a = " + b"9" * 9000, "too long"),
    ],
    ids=["binary", "large", "deep", "long"],
)
def test_a_file_that_is_no_game_file(tmp_path, content, words):
    (tmp_path / "my.toml").write_bytes(content)
    with pytest.raises(FileError, match=words):
        load_game(tmp_path / "my.toml")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(FileError, match="no such file"):
        load_game(tmp_path / "nothing.toml")
    with pytest.raises(FileError, match="it is a folder"):
        load_game(tmp_path)


def test_an_unknown_game_suggests_a_known_one():
    with pytest.raises(InputError, match=re.escape("Did you mean row-ends?")):
        load_game("rowends")


@pytest.mark.parametrize("name", ["..", "index.html", "a:b", "end "])
def test_a_name_that_cannot_be_a_folder(tmp_path, name):
    with pytest.raises(FileError, match="Rename the file"):
        load_game(write_game(tmp_path, mines_file(), name))


def test_two_games_of_one_name(tmp_path):
    with pytest.raises(FileError, match="two games have the name 'Row-Ends'"):
        check_names(load_games(["row-ends", write_game(tmp_path, mines_file(), "Row-Ends")]))
