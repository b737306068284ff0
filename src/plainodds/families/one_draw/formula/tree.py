"""A formula, once it is read."""

from collections.abc import Iterator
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
    """`number`, `compare`, `if`, `negative`, or a sign or name as the formula writes it."""
    args: tuple["Node", ...] = ()
    """For `if`: the test, then the two branches."""
    number: int = 0
    """A number's value, or the place that `x` names."""
    signs: tuple[str, ...] = ()
    """What `compare` puts between each argument and the next."""
    span: Span = field(default=(0, 0), compare=False)

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def as_json(self) -> object:
        """What the browser runs. The rules' hash holds it too, so its form must not change."""
        args = [arg.as_json() for arg in self.args]
        match self.op:
            case "number":
                return self.number
            case "x":
                return ["x", self.number]
            case "compare":
                return ["compare", list(self.signs), *args]
        return [self.op, *args]


@dataclass(frozen=True)
class Formula:
    text: str
    tree: Node
    reach: int
    """No part of the formula is ever further from 0 than this."""

    @cached_property
    def ops(self) -> frozenset[str]:
        return frozenset(node.op for node in self.tree.walk())

    @property
    def has_pick(self) -> bool:
        return "pick" in self.ops

    def __str__(self) -> str:
        return " ".join(self.text.split())
