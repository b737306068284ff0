"""Every message is translated, whole, in every language."""

import re
from fractions import Fraction

import pytest
from babel.messages.pofile import read_po

from plainodds.site.languages.entries import english_of, entries, is_done, translations_of
from plainodds.site.languages.translations import LOCALES, read_translation, site_language
from plainodds.web.language import Language
from scripts.messages import site_messages
from tests.site.reading import text_of


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}?|[}<>&\"]", text))


@pytest.mark.parametrize("path", sorted(LOCALES.glob("*.po")), ids=lambda path: path.stem)
def test_no_translation_is_missing_stale_or_broken(path):
    with path.open("rb") as file:
        done = list(filter(is_done, entries(read_po(file))))
    wanted = {message.id for message in entries(site_messages())}
    assert wanted == {message.id for message in done}, "Run `make messages`."
    for message in done:
        english, text = english_of(message)[-1], translations_of(message)[-1]
        assert placeholders(english) == placeholders(text), english
    assert read_translation(path).code == path.stem
    assert len(site_language(path.stem).digits) == 10


def test_bengali_pages_have_no_english_sentence_and_keep_to_the_terms(site_files):
    for path in (path for path in site_files if re.fullmatch(r"bn/.*html", path)):
        text = text_of(re.sub(rb"<code.*?</code>", b"", site_files[path]))
        assert not re.search(r"[A-Za-z]+ [a-z]+ [a-z]+", text), path
        assert not re.search(r"[অ-ৌ]\.(\s|$)|আঁকা|তুমি", text), path
        assert not re.search(r"\d%|×\d", text, re.ASCII), path


@pytest.mark.parametrize(
    ("code", "value", "text"),
    [
        ("en", 999, "999"),
        ("en", -123456, "-123,456"),
        ("es", 1000, "1.000"),
        ("fr", 1234567, "1\u202f234\u202f567"),
        ("hi", 123456789, "12,34,56,789"),
    ],
)
def test_digits_are_grouped_as_the_language_groups_them(code, value, text):
    assert Language(code, {}, {}).whole(value) == text


def test_bengali_numbers_have_bengali_digits_and_indian_grouping():
    show = site_language("bn")
    assert show.whole(1234567) == "১২,৩৪,৫৬৭"
    assert show.multiplier(Fraction(132, 125)) == "×১.০৫৬"
    assert show.net(Fraction(-6281, 1000)) == "−৬.২৯"
