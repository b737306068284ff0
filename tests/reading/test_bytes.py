"""Bytes become the text that was saved, or are refused. They never become other text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plainodds.errors import FileError
from plainodds.reading.text import read_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
COMMENTS = "# A long comment in plain English, as a starter file has.\n" * 60


def read(folder, data):
    (folder / "my.toml").write_bytes(data)
    return read_text(folder / "my.toml", 10**6)


def titled(title):
    return f'kind = "word"\ntitle = "{title}"\n[word]\nlength = 8\n'


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("title", ["A", "Café", "ক", "আমার খেলা", "🎲 ★ ×", "日本語", "Привет"])
def test_a_title_survives_every_unicode_encoding(tmp_path, title, encoding):
    for text in (titled(title), COMMENTS + titled(title)):
        assert read(tmp_path, text.encode(encoding)) == text


@pytest.mark.parametrize("title", ["Café", "Ñandú", "€5 – “x”", "“café…”"])
def test_a_title_survives_the_windows_code_page(tmp_path, title):
    assert read(tmp_path, titled(title).encode("cp1252")) == titled(title)


def test_a_comment_that_names_another_encoding_is_only_a_comment(tmp_path):
    text = "# coding: cp1252\n" + titled("আম")
    assert read(tmp_path, text.encode()) == text


PIECES = ["X..X", "[[0,1],[2,3]]", '"X.",', "0.96,", "=", "\n", " ", "#-=-=-", "x[0]*", "খেলা", "×"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_text_that_is_mostly_signs_is_not_taken_for_another_encoding(tmp_path_factory, text):
    text = f'kind = "mines"\n{text}'
    assert read(tmp_path_factory.getbasetemp(), text.encode()) == text


@pytest.mark.parametrize("stray", [0x92, 0xA0, 0xE9, 0xFF])
@pytest.mark.parametrize("title", ["ক", "আমার খেলা"])
@pytest.mark.parametrize("tail", ["", COMMENTS], ids=["short", "long"])
def test_a_stray_byte_beside_bengali_is_refused_with_its_line(tmp_path, stray, title, tail):
    data = titled(title).encode() + b"# caf" + bytes([stray]) + b"\n" + tail.encode()
    with pytest.raises(FileError, match=f"line 5 has a byte, 0x{stray:X}, that is not UTF-8"):
        read(tmp_path, data)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\0", bytes(range(256)) * 9])
def test_a_binary_file_is_refused(tmp_path, data):
    with pytest.raises(FileError, match="not a text file"):
        read(tmp_path, data)


def test_an_empty_file_is_empty_text(tmp_path):
    assert read(tmp_path, b"") == ""
