"""`translate`, and a site in a publisher's own translation."""

import re

import pytest
from babel.messages.pofile import read_po, write_po

from plainodds import FileError, load_game
from plainodds.site.languages.entries import entries
from plainodds.site.languages.translations import (
    message_ids,
    read_translation,
    shipped_texts,
    site_language,
)
from plainodds.web.language import DIGITS
from tests.cli.running import refusal_of, text_of
from tests.helpers import word_file
from tests.site import reading
from tests.site.publishing import Site, fill_in, in_arabic_letters, write_catalog

HOME = "{site}: all games"
MODEL = "language model"


def entry(english, text):
    return f'msgid "{english}"\nmsgstr "{text}"\n\n'


def test_translate_writes_every_message_and_an_update_loses_nothing(tmp_path):
    path, total = tmp_path / "ours.po", len(message_ids("pt-br"))
    assert f"{total} messages, {total} to translate" in text_of("translate", "pt_BR", "--out", path)
    text = path.read_text(encoding="utf-8").replace(entry("Language", ""), "")
    text = text.replace(entry("Guide", ""), "# Ask Ana.\n" + entry("Guide", "Guia"))
    text = text.replace('"Language: pt-br\\n"', '"Language: pt_BR\\n"\n"Last-Translator: Zé\\n"')
    path.write_text(text + entry("Dropped since", "Já era"), encoding="utf-16")

    for _ in range(2):
        assert f"{total - 1} to translate" in text_of("translate", "pt-br", "--out", path)
        text = path.read_text(encoding="utf-8")
        for kept in ("# Ask Ana.", "Last-Translator: Zé", '#~ msgstr "Já era"', 'msgid "Language"'):
            assert text.count(kept) == 1
    translation = read_translation(path)
    assert (translation.code, translation.texts) == ("pt-br", {"Guide": "Guia"})


def test_what_translate_writes_for_a_game_is_all_that_its_pages_say(tmp_path):
    path = tmp_path / "ar.po"
    said = text_of("translate", "ar", "row-ends", "--out", path)
    on_screen = int(re.search(r"The first (\d+) make a playable page", said)[1])
    with path.open("rb") as file:
        catalog = read_po(file)
    wanted = entries(catalog)
    assert on_screen < len(wanted) / 2 < len(message_ids("ar")) / 3
    assert "Row Ends" in catalog
    assert "Lyndon Fold" not in catalog

    def site_with(messages, more=""):
        for message in messages:
            fill_in(message, in_arabic_letters, catalog)
        with path.open("wb") as file:
            write_po(file, catalog)
        return Site(tmp_path, f'translations = "ar.po"\ncontact = "a@example.org"\n{more}')

    site = site_with(wanted[:on_screen])
    assert not re.search(rb'bdi lang="en"|"english":\["(?!.*History)', site["ar/row-ends/"])
    assert b'bdi lang="en"' in site["ar/row-ends/guide/"]
    assert site_with(wanted).finish() == []
    assert site_with([], 'counter.script = "https://example.org/c.js"').finish() == []


def test_translating_for_one_game_keeps_what_was_done_for_another(tmp_path):
    path, done = tmp_path / "es.po", {"Plinko": "Pachinko", "Mine": "Mía"}
    path.write_text(f"{entry('Plinko', 'Pachinko')}#: game.toml\n{entry('Mine', 'Mía')}", "utf-8")
    text_of("translate", "es", "lyndon-fold", "--out", path)
    assert read_translation(path).texts == done


@pytest.mark.parametrize(
    ("header", "code"),
    [
        (r'"Language: es\n"\n"PO-Revision-Date: 2024-03-05T10:00:00+00:00\n"', "es"),
        (r'"Language: es\n"\n"POT-Creation-Date: \n"\n"PO-Revision-Date: \n"', "es"),
        (r'"Language: sr@latin\n"', "sr-latn"),
        (r'"Language: sr_RS@latin\n"', "sr-latn-rs"),
        (r'"Language: pt_BR.UTF-8\n"', "pt-br"),
    ],
)
def test_the_headers_that_tools_write_are_accepted(tmp_path, header, code):
    path, header = tmp_path / "ours.po", header.replace(r'"\n"', '"\n"')
    path.write_text(f'msgid ""\nmsgstr ""\n{header}\n\n{entry("Guide", "Vodič")}', "utf-8")
    text_of("translate", code, "--out", path)
    translation = read_translation(path)
    assert (translation.code, translation.texts) == (code, {"Guide": "Vodič"})


def test_a_game_file_may_spell_a_language_in_any_way():
    game = load_game(word_file(2, top='title = { en = "Word", pt_BR = "Palavra" }'))
    assert site_language("pt-br").pick(game.spec.title) == "Palavra"


def test_translate_refuses_what_it_would_harm(tmp_path):
    notes, spanish = tmp_path / "notes.po", tmp_path / "es.po"
    notes.write_text("My notes")
    text_of("translate", "es", "--out", spanish)
    before = spanish.read_bytes()
    assert "catalogue of es, not of hi" in refusal_of("translate", "hi", "--out", spanish)
    assert "line 1" in refusal_of("translate", "hi", "--out", notes)
    assert "not a language code" in refusal_of("translate", "Spanish", "--out", spanish)
    assert "written in English" in refusal_of("translate", "en", "--out", spanish)
    assert ".po" in refusal_of("translate", "hi", "--out", tmp_path / "site.toml")
    assert "Cannot write" in refusal_of("translate", "hi", "--out", tmp_path / "no/hi.po")
    assert (notes.read_text(), spanish.read_bytes()) == ("My notes", before)


def test_a_whole_translation_leaves_no_english_and_no_warning(tmp_path):
    write_catalog(tmp_path / "ours.po", "ar", in_arabic_letters)
    site = Site(tmp_path, 'translations = "ours.po"\nlanguages = ["ar"]\nname = "نادي"')
    assert site.finish() == []
    for path in ("", "ar/", "ar/row-ends/", "ar/row-ends/guide/", "ar/row-ends/embed/", "404.html"):
        assert reading.tags(site[path])[0]["dir"] == "rtl"
        text = reading.text_of(re.sub(rb"<(code|kbd|style).*?</\1>", b"", site[path], flags=re.S))
        assert re.findall(r"[A-Za-z]{3,}", text.replace("row-ends.toml", "")) == [], path


def test_a_partial_translation_is_counted_and_its_english_is_marked(tmp_path):
    text = entry("Guide", "<b>Guía</b>") + "#, fuzzy\n" + entry("Language", "Lengua")
    site = Site(tmp_path, 'translations = "es.po"', {"es.po": text + entry("Contact", " ")})
    (warning,) = site.finish()
    missing, total = map(
        int, re.search(r"es.po: (\d+) of (\d+) messages are not", warning).groups()
    )
    assert missing + 1 == total < len(message_ids("es"))
    page = site["es/row-ends/"].decode()
    assert "&lt;b&gt;Guía&lt;/b&gt;" in page
    assert '<bdi lang="en">For readers of 18 and over.' in page
    assert '<bdi lang="en">Row Ends</bdi>' in page
    assert '<title lang="en">Row Ends' in page
    assert '<summary lang="en" aria-label="Language">' in page
    assert not re.search("[\ufdd0\ufdd1]|Lengua", page)
    assert b'<bdi lang="en"' not in site["en/row-ends/"] + site["bn/row-ends/"]


def test_digits_that_are_none_are_warned_of_and_not_used(tmp_path):
    site = Site(tmp_path, 'translations = "es.po"', {"es.po": entry(DIGITS, "[0123456789]")})
    assert "is not ten digits" in site.warnings[0]
    assert b'"digits":"0123456789"' in site["es/"]


def test_the_model_written_line_is_said_only_of_the_bengali_that_ships(tmp_path):
    def footer(text, files=None):
        return reading.text_of(Site(tmp_path, text, files)["en/"])

    assert f"The Bengali on this site was written by a {MODEL}" in footer("")
    assert "Bengali" not in footer('languages = ["en"]')
    corrected = {"bn.po": entry("Guide", "সহায়িকা")}
    assert "Part of the Bengali" in footer('translations = "bn.po"', corrected)
    site = Site(tmp_path, 'translations = "bn.po"')
    assert site.warnings == []
    assert "সহায়িকা" in reading.text_of(site["bn/row-ends/"])
    assert shipped_texts("bn")["Start"] in reading.text_of(site["bn/row-ends/"])
    text_of("translate", "bn", "--out", tmp_path / "whole.po")
    assert MODEL not in footer('translations = "whole.po"')


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (entry(HOME, "{sitio}: juegos"), "line 5: this translation has {sitio}, but needs {site}"),
        (entry(HOME, "juegos"), "line 5: this translation has no placeholder"),
        (entry(HOME, "{site} {"), "line 5"),
        (entry(HOME, "{site.__class__}"), "line 5"),
        (f'msgid ""\n"{HOME}"\nmsgstr ""\n"{{site:>9}}"\n', "line 6"),
        ('msgid "Start"\nmsgstr "Empezar\n', "line 5"),
        ('msgid "Start"\nmsgstr “Empezar”\n', "straight quotes"),
        ('msgid "Start"\n', "line 4"),
        (entry("Guide", "Manual"), "line 4: this message is on line 1 already"),
    ],
)
def test_a_broken_entry_is_refused_by_its_line(tmp_path, bad, words):
    with pytest.raises(FileError) as refusal:
        Site(tmp_path, 'translations = "es.po"', {"es.po": entry("Guide", "Guía") + bad})
    assert refusal.value.key == "translations"
    assert words in refusal.value.problem


@pytest.mark.parametrize(
    ("names", "words"), [(["ours.po"], '"Language: hi'), (["es.po", "b/es.po"], "Keep one")]
)
def test_each_catalogue_must_have_a_language_of_its_own(tmp_path, names, words):
    with pytest.raises(FileError, match=words):
        Site(tmp_path, f"translations = {names}", dict.fromkeys(names, entry("Guide", "Guía")))
