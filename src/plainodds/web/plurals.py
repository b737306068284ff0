"""Where a language's texts keep the forms of a message that depends on a count.

Each form goes by its CLDR category, since Babel and a browser both know a number's category.
"""

from collections.abc import Mapping

CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def form_key(singular: str, category: str) -> str:
    """The key of one form among the texts. `singular` is the message's English for one."""
    return f"{singular}\0{category}"


def forms_of(texts: Mapping[str, str], singular: str) -> dict[str, str]:
    """A message's forms by category. If it is translated, "other" is among them."""
    keys = {category: form_key(singular, category) for category in CATEGORIES}
    return {category: texts[key] for category, key in keys.items() if key in texts}
