"""The pictures that a face gets by its name, in any game."""

from dataclasses import dataclass
from unicodedata import normalize

from plainodds.core.spec import Texts


@dataclass(frozen=True)
class Symbol:
    names: str
    """English, Bengali, and those that the symbol has across South Asia."""
    paint: str
    path: str
    """For a face of 100 by 100."""


SYMBOLS = (
    Symbol(
        "heart paan হরতন",
        "danger",
        "M50 80C37 67 19 55 19 38a16.5 16.5 0 0 1 31-8a16.5 16.5 0 0 1 31 8c0 17-18 29-31 42",
    ),
    Symbol(
        "spade hukum ইস্কাপন",
        "text",
        "M50 15C39 30 20 39 20 55a14.5 14.5 0 0 0 27 7q-1 12-10 19h26q-9-7-10-19"
        "a14.5 14.5 0 0 0 27-7C80 39 61 30 50 15",
    ),
    Symbol(
        "diamond itta রুইতন", "danger", "M50 13q12 20 28 35q-16 15-28 35q-12-20-28-35q16-15 28-35"
    ),
    Symbol(
        "club chidi চিড়িতন",
        "text",
        "M40 42a15 15 0 1 1 20 0a15 15 0 1 1-7 20q1 12 10 19H37q9-7 10-19a15 15 0 1 1-7-20",
    ),
    Symbol(
        "crown face munda burja মুকুট মুন্ডা",
        "gold",
        "M25 66l-7-30a5 5 0 1 1 4-2l14 14l12-21a5 5 0 1 1 4 0l12 21l14-14a5 5 0 1 1 4 2l-7 30z"
        "M25 70h50v8H25z",
    ),
    Symbol(
        "flag jhandi jhanda পতাকা ঝান্ডি",
        "accent",
        "M24 19a3 3 0 0 1 6 0v63h-6zM33 22q12-7 24 0t24 0v33q-12 7-24 0t-24 0z",
    ),
    Symbol(
        "anchor নোঙর",
        "text",
        "M46 31a9 9 0 1 1 8 0v5h12v7H54v29q12-2 16-11l-6-2l15-10l3 18l-5-3Q70 80 50 84"
        "Q30 80 23 64l-5 3l3-18l15 10l-6 2q4 9 16 11V43H34v-7h12z"
        "M50 19a4 4 0 0 0 0 8a4 4 0 0 0 0-8",
    ),
)


def symbol_of(name: Texts) -> Symbol | None:
    """By the face's name in any of its languages, whatever its case, and also in the plural."""
    given = {normalize("NFC", text).casefold().removesuffix("s") for text in name.values()}
    matches = (each for each in SYMBOLS if given & set(normalize("NFC", each.names).split()))
    return next(matches, None)
