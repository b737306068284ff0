"""One language of the site: its messages, and numbers as its readers expect them."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from math import ceil

from babel import Locale
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol
from markupsafe import Markup

from plainodds import display
from plainodds.core.spec import Texts, in_language
from plainodds.web.english import as_english
from plainodds.web.escaping import as_html
from plainodds.web.plurals import forms_of

SOURCE_LANGUAGE = "en"
DIGITS = "0123456789"
_ARABIC_ZEROS = "\u0660\u06f0"
_ARABIC_POINT, _ARABIC_COMMA = "\u066b", "\u066c"
_NUMBER = re.compile(r"\d+(\.\d+)?")

Message = str | Mapping[str, str]
"""What a script can say: one text, or the forms of a plural."""


# Fractions are slow, and a game's pages show the same ones in each language.
_chance = lru_cache(maxsize=2**9)(display.chance)
_rate = lru_cache(maxsize=2**9)(display.rate)


@lru_cache(maxsize=2**13)
def _escaped(text: str) -> Markup:
    return Markup.escape(text)


class Language:
    def __init__(
        self, code: str, shipped: Mapping[str, str], publishers: Mapping[str, str]
    ) -> None:
        """`publishers` is a publisher's translation, which comes before the one that ships."""
        self.code, self.publishers = code, publishers
        self.texts = {**shipped, **publishers}
        self.is_model_written = not shipped.keys() <= publishers.keys()
        self._locale = Locale.parse(code, sep="-")
        self.name = str(self._locale.get_display_name())
        self.direction = self._locale.text_direction
        self.point = get_decimal_symbol(self._locale)
        self._comma = get_group_symbol(self._locale)
        self._groups = last, others = self._locale.decimal_formats[None].grouping
        # Babel's own grouping is slow, and loses a sign that is an apostrophe.
        self._gaps = re.compile(rf"\B(?=(\d{{{others}}})*\d{{{last}}}$)")
        # Translators: the ten digits of your language, in order.
        digits = self.gettext("0123456789")
        self.digits = digits if digits.isdecimal() and len(digits) == len(DIGITS) else DIGITS
        self._from_latin = str.maketrans(DIGITS, self.digits)
        # These zeros are dots, which a Latin point would be taken for.
        if self.digits[0] in _ARABIC_ZEROS:
            self.point, self._comma = _ARABIC_POINT, _ARABIC_COMMA
        # A site shows the same few thousand figures again and again.
        self._localised = lru_cache(maxsize=2**11)(self._localise)

    def for_script(self) -> dict[str, object]:
        """What a page's script needs to write numbers as these methods do."""
        return {
            "code": self.code,
            "digits": self.digits,
            "point": self.point,
            "comma": self._comma,
            "groups": self._groups,
            "direction": self.direction,
        }

    def gettext(self, message: str) -> str:
        if self.code == SOURCE_LANGUAGE:
            return message
        return self.texts.get(message) or as_english(message)

    def say(self, message: str, **values: object) -> Markup:
        """A message as HTML. All is escaped, and whole numbers get this language's form."""
        return self._as_html(self.gettext(message), values)

    def plural(self, one: str, many: str) -> Message:
        """The forms of a message, by plural category, for a script that knows the {count}.

        English has the key "1" instead, so that it keeps its own rule within another language.
        """
        if self.code == SOURCE_LANGUAGE:
            return {"1": one, "other": many}
        forms = forms_of(self.texts, one) or {"1": as_english(one), "other": as_english(many)}
        return forms if len(set(forms.values())) > 1 else forms["other"]

    def ngettext(self, one: str, many: str, count: int, **values: object) -> str:
        """The form for `count` as plain text, with {count} and the other values filled in."""
        return self._form(one, many, count).format(**self._shown({"count": count, **values}))

    def say_counted(self, one: str, many: str, count: int, **values: object) -> Markup:
        """The same as HTML, which a template calls `ngettext`."""
        return self._as_html(self._form(one, many, count), {"count": count, **values})

    def pick(self, words: Texts) -> str:
        """A game file's text. A publisher's catalogue may have what the file lacks."""
        text = in_language(words, self.code)
        if self.code in words or SOURCE_LANGUAGE not in words:
            return text
        # One text alone stands for every language, and need not be English.
        return self.publishers.get(text) or (as_english(text) if len(words) > 1 else text)

    def whole(self, value: int) -> str:
        return self._own_digits(self._gaps.sub(self._comma, str(value)))

    def decimal(self, value: Fraction, places: int = 4) -> str:
        return self._localised(display.decimal(value, places))

    def multiplier(self, value: Fraction) -> str:
        shown = display.decimal(value)
        return self._localised("<×0.0001" if shown == "0" and value else f"×{shown}")

    def percent(self, value: Fraction | float, places: int = 4) -> str:
        return f"{self.decimal(Fraction(value) * 100, places)}%"

    def exact(self, value: Fraction) -> str:
        """Never rounded: as a fraction, if its decimals do not end soon."""
        if display.ends_soon(value):
            return self.decimal(value, display.EXACT_PLACES)
        return self._own_digits(str(value))

    def rate(self, value: Fraction) -> str:
        """A return, as `display.rate` gives it. A rounded one comes with its fraction, if short."""
        shown = self.short_rate(value)
        if display.ends_soon(value) or value.denominator >= 100:
            return shown
        return f"{self.exact(value)} ({shown})"

    def short_rate(self, value: Fraction) -> str:
        """The same without the fraction, for a table or a chart."""
        return self._localised(_rate(value))

    def brief_rate(self, value: Fraction) -> str:
        """To the nearest hundredth of a percent, so that it fits a card. Rounding is marked."""
        if (value * 10**4).denominator == 1:
            return self.percent(value)
        return self._localised(f"≈{display.fixed(value * 100, 2)}%")

    def measured(self, value: float) -> str:
        """A sampled share. Its zeros are kept, so that it does not pass for an exact one."""
        return f"{self._localised(display.fixed(Fraction(value) * 100, 2))}%"

    def coins(self, value: Fraction) -> str:
        return self._localised(display.coins(value))

    def net(self, value: Fraction) -> str:
        """Rounded down like a return, so that return − stake gives it."""
        if value < 0:
            return self._localised(f"−{display.fixed(Fraction(ceil(-value * 100), 100), 2)}")
        sign = "+" if value else ""
        return self._localised(sign + display.coins(value))

    def chance(self, value: Fraction, places: int = 0) -> str:
        """Never rounded to a false certainty."""
        return self._localised(_chance(value, places))

    def all_of(self, numbers: Iterable[int]) -> str:
        return format_list([self.whole(number) for number in numbers], locale=self._locale)

    def any_of(self, numbers: Iterable[int]) -> str:
        """As in "0, 2 or 4-8"."""
        *some, last = self._own_digits(display.ranges(numbers)).replace("-", "–").split(", ")
        # Translators: {some} is one number, or several with commas between them.
        either = self.gettext("{some} or {last}")
        return either.format(some=", ".join(some), last=last) if some else last

    def _form(self, one: str, many: str, count: int) -> str:
        forms = self.plural(one, many)
        if isinstance(forms, str):
            return forms
        category = str(count) if "1" in forms else self._locale.plural_form(count)
        return forms.get(category, forms["other"])

    def _as_html(self, text: str, values: Mapping[str, object]) -> Markup:
        """As `Markup.format` would, which is several times slower."""
        if not values and "{" not in text and "}" not in text:
            return _escaped(text)
        escaped = {name: as_html(value) for name, value in self._shown(values).items()}
        return Markup(str.format_map(_escaped(text), escaped))

    def _shown(self, values: Mapping[str, object]) -> dict[str, object]:
        return {name: self.whole(v) if isinstance(v, int) else v for name, v in values.items()}

    def _localise(self, text: str) -> str:
        """A number with its signs. Right-to-left text would move a leading one to the other end."""
        shown = _NUMBER.sub(lambda found: self._number(found[0]), text)
        if self.direction == "rtl" and not text[0].isdigit():
            return f"\u2066{shown}\u2069"
        return shown

    def _number(self, number: str) -> str:
        whole, _, part = number.partition(".")
        return self.whole(int(whole)) + (part and self.point + self._own_digits(part))

    def _own_digits(self, text: str) -> str:
        return text.translate(self._from_latin)
