"""One language of the site: its messages, and numbers as its readers expect them."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, get_decimal_symbol
from markupsafe import Markup

from plainodds import display
from plainodds.core.spec import Texts, in_language

LOCALES = Path(__file__).parent / "locales"
SOURCE_LANGUAGE = "en"
_EXACT_PLACES = 12


def language_codes() -> list[str]:
    return sorted({SOURCE_LANGUAGE, *(file.stem for file in LOCALES.glob("*.po"))})


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self._locale = Locale.parse(code, sep="-")
        self._translations: dict[str, str] = {}
        if code != SOURCE_LANGUAGE:
            with (LOCALES / f"{code}.po").open("rb") as file:
                done = (each for each in read_po(file) if each.string and not each.fuzzy)
                self._translations = {str(each.id): str(each.string) for each in done}
        self.name = str(self._locale.get_language_name())
        self.direction = self._locale.text_direction
        self.point = get_decimal_symbol(self._locale)
        # Translators: the ten digits of your language, in order.
        self.digits = self.gettext("0123456789")

    def gettext(self, message: str) -> str:
        return self._translations.get(message, message)

    def say(self, message: str, **values: object) -> Markup:
        """A message as HTML. Its values are escaped, and whole numbers get this language's form."""
        shown = {name: self.whole(v) if isinstance(v, int) else v for name, v in values.items()}
        return Markup(self.gettext(message)).format(**shown)

    def pick(self, words: Texts) -> str:
        return in_language(words, self.code)

    def whole(self, value: int) -> str:
        return self._own_digits(format_decimal(value, locale=self._locale))

    def decimal(self, value: Fraction, places: int = 4) -> str:
        return self._localised(display.decimal(value, places))

    def multiplier(self, value: Fraction) -> str:
        return f"×{self.decimal(value)}"

    def percent(self, value: Fraction | float, places: int = 4) -> str:
        return f"{self.decimal(Fraction(value) * 100, places)}%"

    def exact(self, value: Fraction, as_percent: bool = False) -> str:
        """Never rounded: as a fraction, if its decimals do not end soon."""
        if 10**_EXACT_PLACES % value.denominator:
            return self._own_digits(str(value))
        return (self.percent if as_percent else self.decimal)(value, _EXACT_PLACES)

    def measured(self, value: float) -> str:
        """A sampled share. Its zeros are kept, so that it does not pass for an exact one."""
        return f"{self._localised(display.fixed(Fraction(value) * 100, 2))}%"

    def coins(self, value: Fraction) -> str:
        text = display.coins(value)
        return "<" * text.startswith("<") + self._localised(text.removeprefix("<"))

    def net(self, value: Fraction) -> str:
        """Rounded down like a return, so that return − stake gives it."""
        if value < 0:
            return f"−{self.coins(Fraction(-(value * 100 // 1), 100))}"
        return "+" * (value > 0) + self.coins(value)

    def chance(self, value: Fraction) -> str:
        """In whole percent, and never rounded to a false certainty."""
        if 0 < value < 0.01 or 0.99 < value < 1:
            return f"<{self.percent(0.01)}" if value < 0.01 else f">{self.percent(0.99)}"
        return self.percent(value, 0)

    def all_of(self, numbers: Iterable[int]) -> str:
        return format_list([self.whole(number) for number in numbers], locale=self._locale)

    def any_of(self, numbers: Iterable[int]) -> str:
        """As in "0, 2 or 4-8"."""
        *some, last = self._own_digits(display.ranges(numbers)).replace("-", "–").split(", ")
        # Translators: {some} is one number, or several with commas between them.
        either = self.gettext("{some} or {last}")
        return either.format(some=", ".join(some), last=last) if some else last

    def _localised(self, number: str) -> str:
        whole, _, part = number.partition(".")
        return self.whole(int(whole)) + (part and self.point + self._own_digits(part))

    def _own_digits(self, text: str) -> str:
        return text.translate(str.maketrans("0123456789", self.digits))
