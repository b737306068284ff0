"""Plurals, and numbers in scripts that run from the right."""

from fractions import Fraction

from plainodds.web.english import unmarked
from plainodds.web.language import Language
from plainodds.web.plurals import form_key

ONE, MANY = "{count} mine", "{count} mines"


def counted(language, *counts):
    return [unmarked(language.ngettext(ONE, MANY, count)) for count in counts]


def test_a_plural_follows_the_rule_of_the_language_that_it_is_in():
    assert counted(Language("en", {}, {}), 0, 1, 1000) == ["0 mines", "1 mine", "1,000 mines"]
    forms = {"one": "{count} мина", "few": "{count} мины", "other": "{count} мин"}
    russian = Language("ru", {}, {form_key(ONE, name): text for name, text in forms.items()})
    assert counted(russian, 1, 3, 5, 21) == ["1 мина", "3 мины", "5 мин", "21 мина"]
    assert counted(Language("ru", {}, {}), 1, 21) == ["1 mine", "21 mines"]


def test_a_sign_keeps_its_side_of_a_number_in_hebrew():
    show = Language("he", {}, {})
    shown = [show.net(Fraction(-20)), show.multiplier(Fraction("1.9")), show.coins(Fraction(2))]
    assert shown == ["\u2066−20.00\u2069", "\u2066×1.9\u2069", "2.00"]


def test_arabic_digits_have_their_own_separators():
    show = Language("ar", {}, {"0123456789": "٠١٢٣٤٥٦٧٨٩"})
    assert show.coins(Fraction(1000)) == "١٬٠٠٠٫٠٠"
