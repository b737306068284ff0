"""Dropping many balls at once."""

import numpy as np
from numpy.typing import NDArray

from plainodds.core.bits import Bits, lanes


def drop(bits: Bits, balls: int, rows: int) -> NDArray[np.uint8]:
    """Each ball's slot. A bit of its lane is a bounce, and the ones go right."""
    bounces = lanes(bits, balls) if rows <= 16 else lanes(bits, 2 * balls).view("<u4")
    slots: NDArray[np.uint8] = np.bitwise_count(bounces & (2**rows - 1))
    return slots
