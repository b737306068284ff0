"""What a card shows under its number: as many pips, on a card of 70 by 100."""

_LEFT, _MIDDLE, _RIGHT = 17, 35, 53
_TOP, _CENTRE, _BOTTOM = 44, 63, 82
_CORNERS = [(_LEFT, _TOP), (_RIGHT, _TOP), (_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)]
_SIDES = [(_LEFT, _CENTRE), (_RIGHT, _CENTRE)]
_ENDS = [(_MIDDLE, _TOP), (_MIDDLE, _BOTTOM)]
_PAIRS = [[], _ENDS, _CORNERS, _CORNERS + _SIDES, _CORNERS + _SIDES + _ENDS]
"""The places of an even number of pips, by half that number."""


def pips(card: int) -> list[tuple[int, int]]:
    """The middle of each pip. An odd one goes in the centre."""
    return _PAIRS[card // 2] + [(_MIDDLE, _CENTRE)] * (card % 2)
