"""From a formula's text to its tree. Python parses the text, and nothing ever runs it."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from plainodds.families.one_draw.formula import slips
from plainodds.families.one_draw.formula.tree import Formula, FormulaError, Node, Span

MAX_LENGTH = 1000
MAX_DEPTH = 50
MAX_PARTS = 5000
"""The size of a formula, with each term written out wherever it is used."""
MAX_NUMBER = 10**15
"""Under 2^53, so that Python, NumPy and JavaScript all hold every part exactly."""

_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//"}
_SIGNS |= {ast.Mod: "%", ast.USub: "negative", ast.Not: "not", ast.And: "and", ast.Or: "or"}
_SIGNS |= {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!="}
_TOO_DEEP = f"the formula goes more than {MAX_DEPTH} signs deep, which is the limit. Simplify it."


def read_formula(
    text: str,
    length: int,
    top: int,
    terms: Mapping[str, Formula] | None = None,
    *,
    has_suits: bool = False,
) -> Formula:
    """For results of `length` values, none further from 0 than `top`."""
    if len(text) > MAX_LENGTH:
        problem = f"this has {len(text):,} characters, and the limit is {MAX_LENGTH:,}."
        raise FormulaError(f"{problem} Shorten it.")
    if not text.strip():
        raise FormulaError('this is empty. Give a formula, as in: score = "total"')
    # Each character keeps its place. A digit may be of any script, and a line may break anywhere.
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), re.sub(r"\s", " ", text))
    slips.check_signs(plain)
    indent = len(plain) - len(plain.lstrip())
    try:
        parsed = ast.parse(plain[indent:], mode="eval")
    except SyntaxError as error:
        if "nested" in error.msg:
            raise FormulaError(_TOO_DEEP) from None
        error.offset = error.offset and error.offset + indent
        raise slips.of_syntax(error, plain) from None
    except (RecursionError, MemoryError):
        raise FormulaError(_TOO_DEEP) from None
    reader = _Reader(length, top, indent, terms or {}, has_suits)
    reader.check_size(parsed.body)
    tree = reader.node(parsed.body, MAX_DEPTH)
    used = {name: term for name, term in reader.terms.items() if name in reader.used}
    return Formula(text, tree, max(map(reader.reach, tree.walk())), used)


def _depth(node: Node) -> int:
    return max((1 + _depth(arg) for arg in node.args), default=0)


@dataclass(frozen=True)
class _Reader:
    length: int
    top: int
    indent: int
    terms: Mapping[str, Formula]
    has_suits: bool
    used: set[str] = field(default_factory=set)

    def check_size(self, whole: ast.expr) -> None:
        """Each term could double the one before it, so this comes before any tree is made."""
        names = (part.id for part in ast.walk(whole) if isinstance(part, ast.Name))
        if sum(self.terms[name].size for name in names if name in self.terms) > MAX_PARTS:
            raise FormulaError(
                f"written out, its terms have more than {MAX_PARTS:,} parts, which is the limit. "
                "Use a long term in fewer places."
            )

    def _span(self, part: ast.expr) -> Span:
        return self.indent + part.col_offset, self.indent + (part.end_col_offset or 0)

    def node(self, part: ast.expr, room: int) -> Node:
        span = self._span(part)
        if room < 0:
            raise FormulaError(_TOO_DEEP, span)

        def made(op: str, *args: ast.expr, **fields: Any) -> Node:
            node = Node(op, tuple(self.node(arg, room - 1) for arg in args), span=span, **fields)
            if self.reach(node) > MAX_NUMBER:
                raise FormulaError("this could pass the limit of 10^15. Use smaller numbers.", span)
            return node

        match part:
            case ast.Constant(int(number)):
                return made("number", number=int(number))
            case ast.Name(name) if name in slips.NAMES:
                return made(name)
            case ast.Name(name) if name in self.terms:
                return self._term(name, span, room)
            case ast.Name("suits" | "straight" as name) if self.has_suits:
                return made(name)
            case ast.Subscript(ast.Name("x" | "suit" as name), place) if (
                name == "x" or self.has_suits
            ):
                return made(name, number=self._place(name, place, span))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.node(operand, room - 1)
            case ast.UnaryOp(op, operand) if type(op) in _SIGNS:
                return made(_SIGNS[type(op)], operand)
            case ast.BinOp(left, op, right) if type(op) in _SIGNS:
                return made(_SIGNS[type(op)], left, right)
            case ast.BoolOp(op, args):
                return made(_SIGNS[type(op)], *args)
            case ast.Compare(left, ops, args) if all(type(op) in _SIGNS for op in ops):
                return made("compare", left, *args, signs=tuple(_SIGNS[type(op)] for op in ops))
            case ast.Compare(left, [ast.In() | ast.NotIn() as sign], [numbers]):
                inside = isinstance(sign, ast.In)
                return made("in" if inside else "not in", left, listed=self._listed(numbers))
            case ast.IfExp(test, chosen, otherwise):
                return made("if", test, chosen, otherwise)
            case ast.Call(ast.Name("count" | "abs" as name), [_] as args, []):
                return made(name, *args)
            case ast.Call(ast.Name("min" | "max" as name), [_, _, *_] as args, []):
                return made(name, *args)
        raise FormulaError(slips.of_part(part, self.terms, self.has_suits), span)

    def _term(self, name: str, span: Span, room: int) -> Node:
        term = self.terms[name]
        if _depth(term.tree) > room:
            raise FormulaError(f"with this term written out, {_TOO_DEEP}", span)
        self.used.update(term.terms, [name])
        return replace(term.tree, span=span, term=name)

    def _listed(self, numbers: ast.expr) -> tuple[int, ...]:
        if not isinstance(numbers, ast.List | ast.Tuple) or not numbers.elts:
            problem = "in needs a list of whole numbers, as in: total in [7, 11]"
            raise FormulaError(problem, self._span(numbers))
        return tuple(sorted(set(map(self._whole_number, numbers.elts))))

    def _whole_number(self, part: ast.expr) -> int:
        match part:
            case ast.Constant(int(number)) if number <= MAX_NUMBER:
                return int(number)
            case ast.UnaryOp(ast.USub(), ast.Constant() as number):
                return -self._whole_number(number)
        raise FormulaError(
            "a list holds only plain whole numbers, up to 10^15. For anything else use ==, as in: "
            "total == pick or total == 7",
            self._span(part),
        )

    def _place(self, name: str, place: ast.expr, span: Span) -> int:
        match place:
            case ast.Constant(int(number)) if number < self.length:
                return int(number)
        last = self.length - 1
        problem = f"{name} takes a plain number from 0 to {last}. The first value is {name}[0]"
        raise FormulaError(f"{problem}, and the last is {name}[{last}].", span)

    def reach(self, node: Node) -> int:
        """How far from 0 a part could be, at most."""
        match node.op:
            case "number":
                return node.number
            case "x" | "pick" | "highest" | "lowest":
                return self.top
            case "total":
                return self.top * self.length
            case "inversions":
                return self.length * (self.length - 1) // 2
            case "compare" | "not" | "in" | "not in" | "straight":
                return 1
            case "suit":
                return 4
            case "+" | "-":
                return sum(map(self.reach, node.args))
            case "*":
                return self.reach(node.args[0]) * self.reach(node.args[1])
            case "//" | "%":
                return self.reach(node.args[node.op == "%"])
            case "if":
                return max(map(self.reach, node.args[1:]))
            case "and" | "or" | "negative" | "abs" | "min" | "max":
                return max(map(self.reach, node.args))
        return self.length
