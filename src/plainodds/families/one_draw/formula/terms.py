"""A file's [terms]: named formulas, which its modes and its later terms may use."""

from collections.abc import Mapping

from plainodds.errors import FileError
from plainodds.families.one_draw.formula import slips
from plainodds.families.one_draw.formula.reader import read_formula
from plainodds.families.one_draw.formula.tree import Formula, FormulaError

MAX_TERMS = 64


def read_terms(
    texts: Mapping[str, str],
    source: str,
    length: int,
    top: int,
    given: Mapping[str, Formula] | None = None,
    *,
    has_suits: bool = False,
) -> dict[str, Formula]:
    """`given` are terms that the kind defines. They come before those of the file."""
    if len(texts) > MAX_TERMS:
        problem = f"there are {len(texts):,} terms, and the limit is {MAX_TERMS}. Use fewer."
        raise FileError(source, "terms", problem)
    terms = dict(given or {})
    built_in = slips.OF_CARDS if has_suits else ()
    for name, text in texts.items():
        key = f"terms.{name[:40]}"
        if slip := slips.of_term_name(name, [*terms, *built_in]):
            raise FileError(source, key, slip)
        try:
            terms[name] = read_formula(text, length, top, terms, has_suits=has_suits)
        except FormulaError as error:
            blamed = text[slice(*error.span)] if error.span else None
            if blamed in texts.keys() - terms.keys():
                error.problem = _too_soon(name, is_itself=blamed == name)
            raise FileError(source, key, error.within(text)) from None
    return terms


def _too_soon(name: str, is_itself: bool) -> str:
    if is_itself:
        return "a term cannot use itself."
    return f"a term can only use those above it. Move this one above {name}."
