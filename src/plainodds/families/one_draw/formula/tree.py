"""A formula, once it is read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

Span = tuple[int, int]
"""Where a part starts and ends in the formula's text."""


class FormulaError(ValueError):
    """A mistake, and the part of the formula that holds it."""

    def __init__(self, problem: str, span: Span | None = None) -> None:
        super().__init__(problem, span)
        self.problem, self.span = problem, span

    def within(self, text: str) -> str:
        """The message, led by the place."""
        if self.span is None:
            return self.problem
        part = " ".join(text[slice(*self.span)].split())
        quoted = repr(part if len(part) <= 40 else f"{part[:40]}…")
        place = f"at character {self.span[0] + 1} ({quoted})" if part else "at the end"
        return f"{place}, {self.problem}"


@dataclass(frozen=True)
class Node:
    op: str
    """`number`, `compare`, `if`, `negative`, or a sign or name as the formula writes it. In a
    worded rule, a term may be just `named`, or a `named test`."""
    args: tuple["Node", ...] = ()
    """For `if`: the test, then the two branches."""
    number: int = 0
    """A number's value, or the place that `x` or `suit` names."""
    signs: tuple[str, ...] = ()
    """What `compare` puts between each argument and the next."""
    listed: tuple[int, ...] = ()
    """The numbers after `in` or `not in`, rising, each once."""
    span: Span = field(default=(0, 0), compare=False)
    term: str = field(default="", compare=False)
    """The name of the term that this part was written as. It means the same as if written out."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def walk_terms_once(self, seen: set[str] | None = None) -> Iterator["Node"]:
        """The parts that a round works out, since it remembers the value of each term."""
        seen = set() if seen is None else seen
        if self.term in seen:
            return
        if self.term:
            seen.add(self.term)
        yield self
        for arg in self.args:
            yield from arg.walk_terms_once(seen)

    @cached_property
    def has_pick(self) -> bool:
        return self.op == "pick" or any(arg.has_pick for arg in self.args)

    @cached_property
    def is_safe(self) -> bool:
        """Whether it cannot divide by 0, so that it does not matter which results come to it."""
        if self.op in ("//", "%") and not (self.args[1].op == "number" and self.args[1].number):
            return False
        return all(arg.is_safe for arg in self.args)

    @cached_property
    def is_test(self) -> bool:
        """Whether it can only be 1 or 0."""
        if self.op == "and":
            return self.args[-1].is_test
        if self.op == "or":
            return all(arg.is_test for arg in self.args)
        return self.op in ("compare", "not", "in", "not in", "straight", "named test")

    def outermost_terms(self) -> Iterator["Node"]:
        """The terms among its arguments, but not those that are inside another."""
        for arg in self.args:
            if arg.term:
                yield arg
            else:
                yield from arg.outermost_terms()

    def as_json(self) -> object:
        """What the browser runs. The rules' hash holds it too, so its form must not change."""
        args = [arg.as_json() for arg in self.args]
        match self.op:
            case "number":
                return self.number
            case "x" | "suit":
                return [self.op, self.number]
            case "compare":
                return ["compare", list(self.signs), *args]
            case "in" | "not in":
                return [self.op, list(self.listed), *args]
        return [self.op, *args]


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node
    reach: int
    """No part of the formula is ever further from 0 than this."""
    terms: Mapping[str, "Formula"] = field(default_factory=dict)
    """The terms that it uses, also by way of another, in the file's order."""

    @cached_property
    def ops(self) -> frozenset[str]:
        return frozenset(node.op for node in self.tree.walk())

    @cached_property
    def size(self) -> int:
        return sum(1 for _ in self.tree.walk())

    @property
    def has_pick(self) -> bool:
        return self.tree.has_pick

    def term_holding(self, span: Span | None) -> str | None:
        """The term in whose text this very span lies. None for the formula's own text."""
        for name, term in self.terms.items():
            if any(node.span is span for node in term.tree.walk()):
                return name
        return None

    def __str__(self) -> str:
        return " ".join(self.text.split())
