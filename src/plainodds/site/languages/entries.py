"""The entries of a gettext catalogue, plain or plural, as the texts that a `Language` takes."""

import gettext
import re

from babel import Locale
from babel.messages import Catalog, Message

from plainodds.web.plurals import form_key

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
# Every plural category of whole numbers has one of these. Rules differ on 0, so it comes late.
_COUNTS = (*range(1, 200), 0, 1_000_000)


def entries(catalog: Catalog) -> list[Message]:
    """All but the header."""
    return [message for message in catalog if message.id]


def english_of(message: Message) -> tuple[str, ...]:
    """Its one text, or its singular and its plural."""
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def translations_of(message: Message) -> tuple[str, ...]:
    string = message.string or ""
    return (string,) if isinstance(string, str) else tuple(string)


def is_done(message: Message) -> bool:
    return all(text.strip() for text in translations_of(message)) and not message.fuzzy


def key_of(message: Message) -> str:
    """The key that a language's texts have if this message is translated."""
    english = english_of(message)[0]
    return form_key(english, "other") if message.pluralizable else english


def done_texts(catalog: Catalog, locale: Locale) -> dict[str, str]:
    done = list(filter(is_done, entries(catalog)))
    has_plurals = any(message.pluralizable for message in done)
    places = _places_of_forms(catalog, locale) if has_plurals else {}
    texts = {}
    for message in done:
        english, forms = english_of(message)[0], translations_of(message)
        texts[english] = forms[0]
        if message.pluralizable:
            texts |= {form_key(english, name): forms[place] for name, place in places.items()}
    return texts


def placeholder_problem(message: Message, text: str) -> str | None:
    """What is wrong with `text` as a translation. A plural's form may spell its count out."""
    english = [set(_PLACEHOLDER.findall(each)) for each in english_of(message)]
    allowed, needed = set.union(*english), set.intersection(*english)
    if message.pluralizable:
        needed.discard("{count}")
    found = set(_PLACEHOLDER.findall(text))
    if needed <= found <= allowed:
        return None
    has, needs = (" ".join(sorted(each))[:200] or "no placeholder" for each in (found, allowed))
    return f"this translation has {has}, but needs {needs}. Copy each {{placeholder}} as it is."


def _places_of_forms(catalog: Catalog, locale: Locale) -> dict[str, int]:
    """Which `msgstr[n]` serves each plural category, by the catalogue's own Plural-Forms."""
    place_of = gettext.c2py(catalog.plural_expr)
    places: dict[str, int] = {}
    for count in _COUNTS:
        places.setdefault(locale.plural_form(count), place_of(count))
    # In some languages only fractions are "other".
    return {"other": catalog.num_plurals - 1} | places
