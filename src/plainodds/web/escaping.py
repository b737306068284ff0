"""Escaping a value that goes straight into a page."""

import re

from markupsafe import Markup, escape

_SPECIAL = re.compile("[&<>'\"]")


def as_html(value: object) -> str:
    """The text that `escape` gives, but not always as Markup, which is slow to make.

    A large site writes millions of values, and few of them have anything to escape.
    """
    if type(value) is Markup or (type(value) is str and not _SPECIAL.search(value)):
        return value
    if type(value) in (int, float):
        return str(value)
    return escape(value)
