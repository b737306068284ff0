"""A formula in a player's words. Each phrase is one message, with its parts as placeholders."""

from collections.abc import Callable
from dataclasses import dataclass

from plainodds.core.spec import Translate
from plainodds.families.one_draw.formula.plain import MEASURES
from plainodds.families.one_draw.formula.tree import Node
from plainodds.families.one_draw.messages import picking
from plainodds.web.language import Language, Message

_SIGNS = {"-": "−", "*": "×", "<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}


def messages(show: Language) -> dict[str, Message]:
    """What the scripts say. They can handle a pick in any game."""
    _ = show.gettext
    return picking(show) | {
        "no-result": _("No result yet"),
        "result": _("Result: {values}."),
        "picked": _("Pick: {face}."),
        "reading": _("{term}: {value}."),
        "count": _("Count of {face}"),
    }


def terms(_: Translate) -> dict[str, tuple[str, str]]:
    """What each measure is called, and what it means."""
    return {
        "total": (_("Total"), _("the sum of all the numbers")),
        "highest": (_("Highest"), _("the highest number")),
        "lowest": (_("Lowest"), _("the lowest number")),
        "alike": (_("Most alike"), _("the size of the largest set that are all the same")),
        "different": (_("Different values"), _("the number of different values")),
        "runs": (_("Runs"), _("the number of runs, where equal neighbours share a run")),
        "longest_run": (_("Longest run"), _("the length of the longest run of equal neighbours")),
        "rises": (_("Rises"), _("the number of times that a value is above the one before it")),
        "inversions": (_("Pairs out of order"), _("the number of pairs with the higher one first")),
        "in_place": (_("In place"), _("the number of values that equal their place in the row")),
    }


def is_test(node: Node) -> bool:
    """Whether it can only be 1 or 0."""
    if node.op in ("and", "or"):
        return all(map(is_test, node.args[-1:] if node.op == "and" else node.args))
    return node.op in ("compare", "not")


@dataclass(frozen=True)
class Words:
    show: Language
    name: Callable[[int], str]
    """Of a face or a card."""

    def sentence(self, tree: Node) -> str:
        _ = self.show.gettext
        if is_test(tree):
            return _("The score is 1 if {test}, and otherwise 0.").format(test=self.test(tree))
        if tree.op == "count":
            counts = _("The score is how many times {face} comes up.")
            return counts.format(face=self._face(tree.args[0]))
        value = terms(_)[tree.op][1] if tree.op in MEASURES else self.number(tree)
        return _("The score is {value}.").format(value=value)

    def glossary(self, tree: Node) -> dict[str, str]:
        """The terms that the formula uses."""
        known = terms(self.show.gettext)
        return dict(known[node.op] for node in tree.walk() if node.op in known)

    def test(self, node: Node) -> str:
        """A part, where it only matters whether it is 0."""
        _ = self.show.gettext
        match node.op:
            case "compare":
                names = {"x", "pick"} & {arg.op for arg in node.args}
                as_faces = names and set(node.signs) <= {"==", "!="}
                first, *rest = map(self._face if as_faces else self._side, node.args)
                pairs = zip(node.signs, rest, strict=True)
                return first + "".join(f" {_SIGNS.get(sign, sign)} {side}" for sign, side in pairs)
            case "not":
                return _("({test}) is false").format(test=self.test(node.args[0]))
            case "and" | "or":
                both = _("{this} and {that}") if node.op == "and" else _("{this} or {that}")
                said, *more = (
                    f"({self.test(arg)})" if arg.op in ("and", "or") else self.test(arg)
                    for arg in node.args
                )
                for each in more:
                    said = both.format(this=said, that=each)
                return said
        return f"{self._side(node)} ≠ {self.show.whole(0)}"

    def number(self, node: Node) -> str:
        """A part, where its value matters."""
        _, args = self.show.gettext, node.args
        if is_test(node):
            return self._choice(node, Node("number", number=1), Node("number"))
        match node.op:
            case "number":
                return self.show.whole(node.number)
            case "pick":
                return _("your pick")
            case "x":
                return _("Value in place {place}").format(place=self.show.whole(node.number + 1))
            case "count":
                return _("Count of {face}").format(face=self._face(args[0]))
            case "if":
                return self._choice(*args)
            case "and":
                test = Node("and", args[:-1]) if args[2:] else args[0]
                return self._choice(test, args[-1], Node("number"))
            case "or":
                rest = Node("or", args[1:]) if args[2:] else args[1]
                either = _("{this}, or {that} if that is 0")
                return either.format(this=self._side(args[0]), that=self._side(rest))
            case "+" | "-":
                return f"{self._side(args[0])} {_SIGNS.get(node.op, '+')} {self._term(args[1])}"
            case "*":
                return " × ".join(map(self._term, args))
            case "//" | "%":
                down, left = (
                    _("{this} ÷ {that}, rounded down"),
                    _("the remainder of {this} ÷ {that}"),
                )
                this, that = map(self._factor, args)
                return (down if node.op == "//" else left).format(this=this, that=that)
            case "negative":
                return f"−{self._factor(args[0])}"
            case "abs":
                return f"|{self._side(args[0])}|"
            case "min" | "max":
                end = (
                    _("the least of ({all})") if node.op == "min" else _("the greatest of ({all})")
                )
                return end.format(all="; ".join(map(self._side, args)))
        return terms(_)[node.op][0]

    def _choice(self, test: Node, this: Node, that: Node) -> str:
        _ = self.show.gettext
        otherwise = self.number(that) if that.op == "if" else self._side(that)
        choice = _("{this} if {test}, otherwise {that}")
        return choice.format(this=self._side(this), test=self.test(test), that=otherwise)

    def _face(self, node: Node) -> str:
        return self.name(node.number) if node.op == "number" else self._factor(node)

    # Each of these three puts brackets round more than the one before.

    def _side(self, node: Node) -> str:
        return self.number(node) if node.op in ("+", "-", "negative") else self._term(node)

    def _term(self, node: Node) -> str:
        return self.number(node) if node.op == "*" else self._factor(node)

    def _factor(self, node: Node) -> str:
        is_whole = not node.args or node.op in ("count", "abs", "min", "max")
        return self.number(node) if is_whole else f"({self.number(node)})"
