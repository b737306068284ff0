"""The one spelling of a language's code, whichever file or tool it came from."""

_SCRIPTS = {"latin": "latn", "cyrillic": "cyrl", "devanagari": "deva"}
"""gettext names a script after an @."""


def language_code(text: str) -> str:
    """`pt_BR`, `pt-BR` and `pt_BR.UTF-8` are all `pt-br`, and `sr@latin` is `sr-latn`."""
    code, _, modifier = text.strip().lower().partition("@")
    language, *rest = code.removesuffix(".utf-8").replace("_", "-").split("-")
    if modifier in _SCRIPTS:
        rest.insert(0, _SCRIPTS[modifier])
    elif modifier:
        rest.append(modifier)
    return "-".join([language, *rest])
