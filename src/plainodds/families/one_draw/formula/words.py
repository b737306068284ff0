"""A formula in a player's words. Each phrase is one message, with its parts as placeholders."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from plainodds.core.spec import Translate
from plainodds.families.one_draw.formula.faces import Pair, counts_faces, faces_named, pairs
from plainodds.families.one_draw.formula.plain import MEASURES
from plainodds.families.one_draw.formula.tree import Formula, Node

if TYPE_CHECKING:
    from plainodds.web.language import Language

MOST_SPELLED_OUT = 20
"""A formula with more parts than this calls its terms by their names."""


def measures(_: Translate) -> dict[str, tuple[str, str]]:
    """What each measure is called within a sentence, and what it means."""
    return {
        "total": (_("the total"), _("the sum of all the numbers")),
        "highest": (_("the highest"), _("the highest number")),
        "lowest": (_("the lowest"), _("the lowest number")),
        "alike": (_("the most of a kind"), _("the size of the largest set that are all the same")),
        "different": (_("the number of kinds"), _("the number of different values")),
        "runs": (
            _("the number of runs"),
            _("the number of runs, where equal neighbours share a run"),
        ),
        "longest_run": (
            _("the longest run"),
            _("the length of the longest run of equal neighbours"),
        ),
        "rises": (
            _("the number of rises"),
            _("the number of times that a value is above the one before it"),
        ),
        "inversions": (
            _("the number of pairs out of order"),
            _("the number of pairs with the higher one first"),
        ),
        "in_place": (
            _("the number in place"),
            _("the number of values that equal their place in the row"),
        ),
        "suits": (_("the number of suits"), _("how many different suits the cards have")),
        "straight": (_("a straight"), _("different ranks in a row, with the ace at either end")),
    }


def relations(_: Translate) -> dict[str, str]:
    return {
        "==": _("{this} is {that}"),
        "!=": _("{this} is not {that}"),
        "<": _("{this} is under {that}"),
        "<=": _("{this} is at most {that}"),
        ">": _("{this} is over {that}"),
        ">=": _("{this} is at least {that}"),
    }


def as_worded(formula: Formula) -> Node:
    """Its tree, in which a long formula has only a name for each of its terms."""
    return _with_names(formula.tree) if formula.size > MOST_SPELLED_OUT else formula.tree


def _with_names(node: Node) -> Node:
    if node.term:
        return Node("named test" if node.is_test else "named", term=node.term)
    return replace(node, args=tuple(map(_with_names, node.args)))


def term_name(name: str) -> str:
    return name.replace("_", " ")


@dataclass(frozen=True)
class Words:
    show: "Language"
    names: Sequence[str] = ()
    """Of the faces from 1. Empty where they are just numbers."""
    is_single: bool = False
    """A result is one value, so it has no places."""

    def name(self, face: int) -> str:
        """A name that is a numeral is quoted, so that it is not taken for the face's number."""
        if not 0 < face <= len(self.names):
            return self.show.whole(face)
        name = self.names[face - 1]
        return f"“{name}”" if name.isdecimal() and int(name) != face else name

    def sentence(self, tree: Node) -> str:
        """The rule, as it leads to a score."""
        _ = self.show.gettext
        if tree.is_test:
            rule = _("The score is 1 if {test}, and otherwise 0.").format(test=self.test(tree))
        elif tree.op == "count":
            counts = _("The score is how many times {face} comes up.")
            rule = counts.format(face=self._face(tree.args[0]))
        else:
            value = measures(_)[tree.op][1] if tree.op in MEASURES else self.number(tree)
            rule = _("The score is {value}.").format(value=value)
        return self._with_numbers(rule, tree)

    def aim(self, tree: Node) -> str:
        """The rule, where a test's scores are called a hit and a miss, and a count's hits."""
        _ = self.show.gettext
        if tree.is_test:
            rule = _("It is a hit if {test}.").format(test=self.test(tree))
        elif tree.op == "count":
            each = _("Each time that {face} comes up is a hit.")
            rule = each.format(face=self._face(tree.args[0]))
        else:
            return self.sentence(tree)
        return self._with_numbers(rule, tree)

    def needs_numbers(self, tree: Node) -> bool:
        """Whether it reckons with faces that do not show the numbers which they count as."""
        hidden = (name != self.show.whole(face) for face, name in enumerate(self.names, 1))
        return any(hidden) and counts_faces(tree, len(self.names))

    def glossary(self, formula: Formula) -> dict[str, str]:
        """The terms that its words name, and the measures that it uses."""
        known, meanings = measures(self.show.gettext), {}
        if formula.size > MOST_SPELLED_OUT:
            for name, term in formula.terms.items():
                tree = _with_names(term.tree)
                said = self.test(tree) if tree.is_test else self.number(tree)
                meanings[f"“{term_name(name)}”"] = said
        return meanings | dict(known[node.op] for node in formula.tree.walk() if node.op in known)

    def test(self, node: Node) -> str:
        """A part, where it only matters whether it is 0."""
        _ = self.show.gettext
        match node.op:
            case "compare":
                return self._range(node) or self._joined("and", [*map(self._pair, pairs(node))])
            case "named test":
                return _("“{term}” holds").format(term=term_name(node.term))
            case "in" | "not in":
                return self._among(node)
            case "not":
                return _("({test}) is false").format(test=self.test(node.args[0]))
            case "and" | "or":
                return self._joined(node.op, [self._clause(arg) for arg in node.args])
        return relations(_)["!="].format(this=self._side(node), that=self.show.whole(0))

    def number(self, node: Node) -> str:
        """A part, where its value matters."""
        _, args = self.show.gettext, node.args
        if node.is_test:
            return self._choice(node, Node("number", number=1), Node("number"))
        match node.op:
            case "number":
                return self.show.whole(node.number)
            case "named":
                return f"“{term_name(node.term)}”"
            case "pick":
                return _("your pick")
            case "x" if self.is_single:
                return _("the result")
            case "x":
                return _("the value in place {place}").format(
                    place=self.show.whole(node.number + 1)
                )
            case "count":
                return _("the count of {face}").format(face=self._face(args[0]))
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
                sign = "+" if node.op == "+" else "−"
                this = self._operand(args[0], self._side)
                return f"{this} {sign} {self._operand(args[1], self._term)}"
            case "*":
                return " × ".join(self._operand(arg, self._term) for arg in args)
            case "//" | "%":
                down, left = (
                    _("{this} ÷ {that}, rounded down"),
                    _("the remainder of {this} ÷ {that}"),
                )
                this, that = (self._operand(arg, self._factor) for arg in args)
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
        return measures(_)[node.op][0]

    def _with_numbers(self, rule: str, tree: Node) -> str:
        _, top = self.show.gettext, len(self.names)
        if not self.needs_numbers(tree):
            return rule
        numbers = _("{rule} Faces count from {first} = {one} to {last} = {top}.")
        one, last = self.show.whole(1), self.name(top)
        return numbers.format(
            rule=rule, first=self.name(1), one=one, last=last, top=self.show.whole(top)
        )

    def _pair(self, pair: Pair) -> str:
        _ = self.show.gettext
        this, sign, that = pair
        faces = faces_named(pair, len(self.names))
        if not faces:
            return relations(_)[sign].format(this=self._side(this), that=self._side(that))
        *some, last = map(self.name, faces)
        listed = _("{some} or {last}").format(some=", ".join(some), last=last) if some else last
        relation = relations(_)["!=" if sign == "!=" else "=="]
        return relation.format(this=self._side(this), that=listed)

    def _beside(self, this: Node, number: int) -> str:
        """What a number is called where it is held against this part."""
        return self.name(number) if this.op in ("x", "pick") else self.show.whole(number)

    def _among(self, node: Node) -> str:
        _, (this,) = self.show.gettext, node.args
        *some, last = (self._beside(this, number) for number in node.listed)
        if not some:
            relation = relations(_)["==" if node.op == "in" else "!="]
            return relation.format(this=self._side(this), that=last)
        among = _("{this} is one of {all}") if node.op == "in" else _("{this} is none of {all}")
        return among.format(this=self._side(this), all=", ".join([*some, last]))

    def _range(self, node: Node) -> str | None:
        """For a chain such as `4 <= total <= 10`."""
        _ = self.show.gettext
        if node.signs != ("<=", "<="):
            return None
        low, middle, high = node.args
        is_named = any(faces_named(pair, len(self.names)) for pair in pairs(node))
        if is_named or not low.op == high.op == "number":
            return None
        return _("{this} is from {low} to {high}").format(
            this=self._side(middle), low=self._side(low), high=self._side(high)
        )

    def _clause(self, node: Node) -> str:
        """A test among others. One with a list, an "and" or an "or" of its own gets brackets."""
        is_chain = len(node.signs) > 1 and not self._range(node)
        has_parts = is_chain or len(node.listed) > 1 or node.op in ("and", "or")
        return f"({self.test(node)})" if has_parts else self.test(node)

    def _joined(self, op: str, tests: list[str]) -> str:
        _ = self.show.gettext
        both = _("{this} and {that}") if op == "and" else _("{this} or {that}")
        said, *more = tests
        for each in more:
            said = both.format(this=said, that=each)
        return said

    def _choice(self, test: Node, this: Node, that: Node) -> str:
        _ = self.show.gettext
        otherwise = self.number(that) if that.op == "if" else self._side(that)
        choice = _("{this} if {test}, otherwise {that}")
        return choice.format(this=self._side(this), test=self.test(test), that=otherwise)

    def _face(self, node: Node) -> str:
        return self.name(node.number) if node.op == "number" else self._factor(node)

    def _operand(self, node: Node, words: Callable[[Node], str]) -> str:
        """Without brackets, "the value in place 1 + 1" could be read as that in place 2."""
        ends_in_a_label = node.op == "count" or (node.op == "x" and not self.is_single)
        return f"({self.number(node)})" if ends_in_a_label else words(node)

    # Each of these three puts brackets round more than the one before.

    def _side(self, node: Node) -> str:
        return self.number(node) if node.op in ("+", "-", "negative") else self._term(node)

    def _term(self, node: Node) -> str:
        return self.number(node) if node.op == "*" else self._factor(node)

    def _factor(self, node: Node) -> str:
        is_whole = (not node.args and not node.is_test) or node.op in (
            "count",
            "abs",
            "min",
            "max",
        )
        return self.number(node) if is_whole else f"({self.number(node)})"
