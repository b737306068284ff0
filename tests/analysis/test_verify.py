"""Files that `verify` must refuse or accept. tests/browser/test_history.py alters each field."""

import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plainodds import FileError, verify
from plainodds.analysis.verify.export import MAX_BYTES
from tests.helpers import ROOT, cli

TEXT = (ROOT / "tests/release/stored/row-ends-export-1.json").read_text(encoding="utf-8")
EXPORT = json.loads(TEXT)


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("export") / "history.json"


def faults(file, export):
    file.write_text(json.dumps(export))
    return [(fault.round, fault.field) for fault in verify(file).faults]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_export_verifies_however_it_was_saved(file, encoding):
    file.write_text(TEXT, encoding=encoding, newline="\r\n")
    result = verify(file)
    assert (result.game, result.rounds, result.faults, result.gaps) == ("row-ends", 4, (), ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a history"),
        ("game,number\nrow-ends,1", "Export JSON"),
        ("[" * 100_000, "not a history"),
        (TEXT[:-200], "cut short"),
        (TEXT + " " * MAX_BYTES, "limit of 8 MB"),
        (json.dumps(EXPORT | {"version": 2}), "newer plainodds"),
        (json.dumps(EXPORT | {"game": "../mine.toml"}), "Give its game file"),
        (json.dumps(EXPORT | {"rounds": EXPORT["rounds"] * 2000}), "limit of 5000"),
        (TEXT.replace('"21.12"', '"1e999999999"'), "must be an exact number"),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_export_is_refused(file, text, words):
    file.write_text(text)
    with pytest.raises(FileError, match=words):
        verify(file)


def test_a_refusal_is_one_message_and_exit_2(file):
    file.write_text(TEXT[:-200])
    done = cli("verify", file, "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_the_wrong_game_is_refused(file):
    file.write_text(TEXT)
    with pytest.raises(FileError, match="none of the games given"):
        verify(file, "no-three")


@pytest.mark.parametrize("index", range(4))
def test_a_dropped_round_is_a_fault_unless_it_is_marked_as_a_gap(file, index):
    export = deepcopy(EXPORT)
    number = export["rounds"].pop(index)["number"]
    assert faults(file, export) == [(None, "gaps")]
    assert faults(file, export | {"gaps": [{"first": number, "last": number}]}) == []


def test_a_repeated_round_and_a_stripped_receipt_are_faults(file):
    rounds = deepcopy(EXPORT["rounds"])
    assert (3, "number") in faults(file, EXPORT | {"rounds": [*rounds[:3], *rounds[2:]]})
    del rounds[0]["receipt"]
    assert faults(file, EXPORT | {"rounds": rounds}) == [(1, "receipt")]


ANY = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters())


@given(st.data(), ANY | st.lists(ANY, max_size=3) | st.integers(-2, 20).map(str))
def test_any_value_in_any_field_gets_a_verdict_or_one_clear_error(file, data, value):
    export = deepcopy(EXPORT)
    part = data.draw(
        st.sampled_from([export, export["totals"], export["wallet"], *export["rounds"]])
    )
    name = data.draw(st.sampled_from(sorted(part)))
    before, part[name] = part[name], value
    try:
        said = [field for _, field in faults(file, export)]
    except FileError as error:
        said = [error.problem]
    # Nothing vouches for a time, nor for a forfeited round's mode, receipt and safe moves.
    unchecked = {"time", "game"} | (
        {"mode", "receipt", "moves"} if part.get("outcome") == "forfeited" else set()
    )
    assert said or name in unchecked or str(value) == str(before)
