"""The keys that only say how a game is shown or designed."""

import pytest

from plainodds import FileError, load_game

DIE = """
kind = "dice"
{top}
[dice]
count = 1
faces = 6
[[mode]]
score = "total > 3"
pays = [0, 1.9]
"""


def die(mode="", top=""):
    return load_game(DIE.format(top=top) + mode)


def test_names_better_and_about_are_read_and_leave_the_hash_alone():
    game = die(
        'names = { 0 = "Low", 1 = { en = "High", bn = "বড়" } }\nbetter = "higher"',
        top='about.en = """\n    One *die*.\n\n    Two paragraphs.\n"""',
    )
    assert game.spec.score_names == {1: {0: {"en": "Low"}, 1: {"en": "High", "bn": "বড়"}}}
    assert game.spec.better == {1: "higher"}
    assert game.spec.about == {"en": "One *die*.\n\nTwo paragraphs."}
    assert game.spec.rules_hash == die().spec.rules_hash


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"mode": 'names = ["Low"]'}, "names: must be a table of scores"),
        ({"mode": 'names = { low = "Low" }'}, "'low' is not a score"),
        ({"mode": 'names = { 1 = "A", 01 = "B" }'}, "the score 1 is given twice"),
        ({"mode": "names = { 1 = 5 }"}, r"names\.1: must be text"),
        ({"mode": 'names = { 2 = "Two" }'}, "the score 2 never comes up"),
        ({"mode": 'better = "up"'}, "better: .*higher"),
        ({"top": f'about = "{"a" * 8001}"'}, "about: is longer than the limit of 8,000"),
    ],
)
def test_a_slip_is_refused_by_its_key(keys, said):
    with pytest.raises(FileError, match=said):
        die(**keys)
