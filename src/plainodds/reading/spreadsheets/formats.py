"""How one of Excel's number formats shows a number, as far as that could mislead a reader."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

_PIECES = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^-\]]*)[^\]]*\]'
    r"|(?P<unseen>\[[^\]]*\]|[_*].)|(?P<digits>[#0?.][#0?,.]*|(?i:general))|(?P<sign>.)"
)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def formatted(number: float, code: str) -> str | None:
    """None where the format is plain, or is one of fractions, exponents or dates.

    Only a format's first part is used, which is the one for positive numbers.
    """
    value, before, after, digits = Decimal(f"{number:.15g}"), "", "", None
    for piece in _PIECES.finditer(code):
        kind, text = piece.lastgroup, piece[piece.lastgroup or 0]
        if piece["sign"] == ";":
            break
        if kind == "sign" and text in "/Ee@ymdhs":
            return None
        if piece["sign"] == "%":
            value *= 100
        if kind == "digits" and digits is None:
            digits = text
        elif kind != "unseen" and digits is None:
            before += text
        elif kind != "unseen":
            after += text
    if number <= 0 or code.casefold() in ("", "general"):
        return None
    return f"{before}{_digits(value, digits) if digits else ''}{after}".strip()


def _digits(value: Decimal, pattern: str) -> str:
    if pattern.casefold() == "general":
        return f"{value:f}"
    # Each comma at the end divides by a thousand.
    bare = pattern.rstrip(",")
    value = value.scaleb(3 * (len(bare) - len(pattern)))
    places = len(bare.partition(".")[2][:30])
    return f"{value.quantize(Decimal(10) ** -places, context=_ROUNDING):f}"
