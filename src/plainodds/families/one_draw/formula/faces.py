"""Where a formula only tells faces apart, and where it counts them as numbers."""

import operator
from itertools import pairwise

from plainodds.families.one_draw.formula.tree import Node

MOST_LISTED = 6
"""A comparison that more faces meet is not worded as a list of them."""
_FACES = ("x", "pick")
_BY_NUMBER = ("total", "highest", "lowest", "rises", "inversions", "in_place")
_TURNED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

Pair = tuple[Node, str, Node]


def pairs(comparison: Node) -> list[Pair]:
    """Each link of a chain such as `1 < x[0] < 4`, turned so that a plain number comes last."""
    links = zip(pairwise(comparison.args), comparison.signs, strict=True)
    return [
        (that, _TURNED[sign], this) if this.op == "number" else (this, sign, that)
        for (this, that), sign in links
    ]


def faces_named(pair: Pair, top: int) -> list[int]:
    """The faces by which a comparison of a face with a number can be worded, if there are any."""
    this, sign, that = pair
    if this.op not in _FACES or that.op != "number":
        return []
    if sign not in _ORDERS:
        return [that.number] if 1 <= that.number <= top else []
    meeting = [face for face in range(1, top + 1) if _ORDERS[sign](face, that.number)]
    return meeting if len(meeting) <= MOST_LISTED else []


def counts_faces(node: Node, top: int) -> bool:
    """Whether its words can only be understood by knowing each face's number."""
    if node.op == "compare":
        return any(_pair_counts_faces(pair, top) for pair in pairs(node))
    if node.op in ("count", "in", "not in") and node.args[0].op in _FACES:
        return False
    return node.op in _FACES + _BY_NUMBER or any(counts_faces(arg, top) for arg in node.args)


def _pair_counts_faces(pair: Pair, top: int) -> bool:
    this, sign, that = pair
    only_matches = sign not in _ORDERS and this.op in _FACES and that.op in _FACES
    if only_matches or faces_named(pair, top):
        return False
    return counts_faces(this, top) or counts_faces(that, top)
