"""Messages that depend on a count, from the sources to a language's texts."""

import pytest
from babel import Locale
from babel.messages import Catalog

from plainodds import FileError
from plainodds.site.languages.translate import update_catalog
from plainodds.site.languages.translations import read_translation
from plainodds.web.plurals import form_key
from scripts import messages

ONE, MANY = "{count} mine in {row}", "{count} mines in {row}"


def catalog_of(tmp_path, code, forms, rule=None):
    header = f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"\n\n' if rule else ""
    lines = [f'msgstr[{place}] "{form}"\n' for place, form in enumerate(forms)]
    path = tmp_path / f"{code}.po"
    path.write_text(f'{header}msgid "{ONE}"\nmsgid_plural "{MANY}"\n{"".join(lines)}')
    return path


def test_plurals_are_found_in_python_and_in_templates(tmp_path, monkeypatch):
    (tmp_path / "a.py").write_text('show.ngettext("a", "as", 2)\nshow.plural("b", "bs")\n')
    (tmp_path / "a.html").write_text(
        '{{ ngettext("c", "cs", n, row=1) }} {{ show.plural("d", "ds") }}'
    )
    monkeypatch.setattr(messages, "PACKAGE", tmp_path)
    found = [message.id for message in messages.site_messages() if message.id]
    assert found == [("a", "as"), ("b", "bs"), ("c", "cs"), ("d", "ds")]


@pytest.mark.parametrize(
    ("code", "rule", "forms", "places"),
    [
        ("ru", None, 3, {1: 0, 21: 0, 2: 1, 24: 1, 0: 2, 5: 2, 11: 2, 112: 2}),
        ("ar", None, 6, {0: 0, 1: 1, 2: 2, 3: 3, 11: 4, 100: 5}),
        ("ja", None, 1, {1: 0, 2: 0}),
        ("de", "nplurals=2; plural=(n == 1);", 2, {1: 1, 2: 0}),
    ],
)
def test_each_count_gets_the_form_that_the_catalogue_means(tmp_path, code, rule, forms, places):
    path = catalog_of(tmp_path, code, [f"{place} {{row}}" for place in range(forms)], rule)
    texts = read_translation(path).texts
    assert form_key(ONE, "other") in texts
    keys = {count: form_key(ONE, Locale(code).plural_form(count)) for count in places}
    assert {count: int(texts[key][0]) for count, key in keys.items()} == places


def test_a_plural_with_an_empty_form_is_not_translated(tmp_path):
    assert read_translation(catalog_of(tmp_path, "ru", ["{row}", "{row}"])).texts == {}


@pytest.mark.parametrize(
    ("forms", "rule", "words"),
    [
        (["{row}", "{count}"], None, "line 4: this translation has {count}, but"),
        (["{row}"] * 3, None, "allows 2 forms"),
        (["{row}"] * 2, "nplurals=2; plural=n;", "Plural-Forms"),
        (["{row}"] * 2, "nplurals=2; plural=n / 0;", "Plural-Forms"),
        (["{row}"] * 2, "nplurals=2; plural=EXPRESSION;", "Plural-Forms"),
    ],
)
def test_a_broken_plural_is_refused(tmp_path, forms, rule, words):
    with pytest.raises(FileError) as refusal:
        read_translation(catalog_of(tmp_path, "de", forms, rule))
    assert words in str(refusal.value)


def test_translate_asks_for_every_form_of_the_language_and_keeps_them(tmp_path):
    path, wanted = tmp_path / "ru.po", Catalog()
    wanted.add((ONE, MANY))
    assert update_catalog(path, "ru", wanted).waiting == 1
    text = path.read_text()
    assert "nplurals=3" in text
    assert text.count('] ""') == 3
    path.write_text(text.replace('] ""', '] "{row}"'))
    update_catalog(path, "ru", Catalog())
    assert update_catalog(path, "ru", wanted).waiting == 0
