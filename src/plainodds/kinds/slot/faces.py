"""How a slot's symbols look, and what they are called, in one language."""

from collections import Counter
from dataclasses import dataclass

from plainodds.kinds.slot.pictures import picture_names
from plainodds.kinds.slot.spec import SlotSpec
from plainodds.web.language import Language

TINTS = 8
"""pieces.css has this many colours for symbols that show their names."""
_SIZES = {2: "huge", 4: "large", 7: "medium"}
"""By the most characters that fit a reel at that size."""


@dataclass(frozen=True, kw_only=True)
class Face:
    symbol: str
    name: str
    picture: str | None
    tag: str
    """It stands under a wild, a scatter, and a picture that another symbol has too."""
    tint: int

    @property
    def size(self) -> str:
        return next((size for most, size in _SIZES.items() if len(self.name) <= most), "small")


def faces(spec: SlotSpec, show: Language) -> dict[str, Face]:
    """By symbol, in the order in which the page's script numbers them."""
    uses, called = Counter(spec.pictures.values()), picture_names(show.gettext)
    found = {}
    for number, symbol in enumerate(spec.machine.symbols):
        picture, tag = spec.pictures.get(symbol), _role(spec, symbol, show)
        is_shared = picture is not None and uses[picture] > 1
        if symbol in spec.names:
            name = show.pick(spec.names[symbol])
        else:
            name = called[picture] if picture and not is_shared else symbol
        if is_shared and not tag:
            tag = name
        found[symbol] = Face(
            symbol=symbol, name=name, picture=picture, tag=tag, tint=number % TINTS
        )
    return found


def _role(spec: SlotSpec, symbol: str, show: Language) -> str:
    _, machine = show.gettext, spec.machine
    if symbol == machine.scatter:
        return _("Scatter")
    if symbol not in machine.wilds:
        return ""
    times = machine.wilds[symbol]
    if times == 1:
        # Translators: a symbol that stands in for others.
        return _("Wild")
    return _("Wild ×{times}").format(times=show.whole(times))
