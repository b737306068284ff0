"""Putting a mode's scores in order, from those that pay least to those that pay most."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, groupby, pairwise

from plainodds.core.design import Goals
from plainodds.families.one_draw.formula.spec import FormulaSpec
from plainodds.families.one_draw.formula.tree import Node
from plainodds.families.one_draw.game import OneDrawGame, Ways
from plainodds.families.one_draw.spec import OneDrawSpec

DrawGame = OneDrawGame[OneDrawSpec]
Pays = Mapping[int, Fraction]

MOST_USUAL_HIT = Fraction(7, 10)
"""Where scores have a better end, and no hit frequency is asked for."""


@dataclass(frozen=True, kw_only=True)
class Ranking:
    ranks: Sequence[Sequence[int]]
    """The scores of a rank share a prize, and a later rank never pays less."""
    losing: int = 0
    """How many of the first ranks pay nothing, unless a prize is pinned on them."""
    shape: Sequence[Fraction] | None = None
    """By rank, the prizes whose proportions are to be followed, if there are any."""


@dataclass(frozen=True)
class Scores:
    """What a game file says of the merit of one mode's scores."""

    ways: Ways
    better: str
    told: bool
    """Whether the file, its formula or its kind chose `better`."""
    zero_fails: bool
    """Whether the score 0 means that a test failed."""

    def merit(self, score: int) -> int:
        return {"higher": score, "lower": -score, "rarer": -self.ways[score]}[self.better]

    def mirrors(self) -> dict[int, int]:
        """For each score, the lower of itself and its mirror image, where it has one."""
        scores, counts = list(self.ways), list(self.ways.values())
        symmetric = counts == counts[::-1] and len(set(counts)) > 1
        if self.better == "rarer" and symmetric:
            return dict(zip(scores, map(min, scores, reversed(scores)), strict=True))
        return {score: score for score in scores}

    def disagree_with(self, pays: Pays) -> bool:
        """Whether a score that is known to be better pays less."""
        in_order = sorted(self.ways, key=lambda score: (self.merit(score), pays[score]))
        return self.told and any(pays[low] > pays[high] for low, high in pairwise(in_order))


def scores_of(game: DrawGame, mode: int, ways: Ways) -> Scores:
    spec = game.spec
    usual, zero_fails = game.usually_better, False
    if isinstance(spec, FormulaSpec):
        tree = spec.formulas[mode].tree
        is_test = set(ways) == {0, 1}
        zero_fails = is_test or (0 in ways and _is_guarded(tree))
        if is_test or tree.op == "count":
            usual = "higher"
    better = spec.better.get(mode, usual)
    return Scores(
        ways=ways,
        better=better,
        told=mode in spec.better or better != "rarer",
        zero_fails=zero_fails and better != "lower",
    )


def _is_guarded(tree: Node) -> bool:
    """Whether the formula is 0 unless a test holds, as `total if alike == 3 else 0` is."""
    if tree.op == "if":
        return tree.args[-1] == Node("number", number=0) or _is_guarded(tree.args[-1])
    if tree.op == "*":
        return any(map(_is_guarded, tree.args))
    return tree.op in ("and", "compare", "not")


def rankings(scores: Scores, before: Pays | None, goals: Goals) -> Iterator[Ranking]:
    """The ways to rank the scores, from the most faithful to the one that can meet most goals."""
    if before is not None and not goals.reshapes:
        yield _like(scores, before, goals)
        return
    if before is None or scores.disagree_with(before):
        ranks = _by_merit(scores, dict.fromkeys(scores.ways, Fraction(0)))
        fewest = int(scores.zero_fails and len(ranks) > 1)
        usual = 0 if scores.better == "rarer" or goals.hit else _commonplace(scores, ranks)
    else:
        yield _like(scores, before, goals)
        ranks = _by_merit(scores, before)
        usual = 0 if goals.hit else sum(not before[rank[0]] for rank in ranks)
        # What paid nothing is only paid for the sake of a hit frequency or a low deviation.
        fewest = _failing(scores, ranks) if goals.hit or goals.deviation else usual
    for losing in dict.fromkeys([max(usual, fewest), fewest]):
        yield Ranking(ranks=ranks, losing=losing)


def _by_merit(scores: Scores, before: Pays) -> list[list[int]]:
    mirrors = scores.mirrors()

    def place(score: int) -> tuple[Fraction, bool, int, int]:
        passed = score != 0 or not scores.zero_fails
        return before[score], passed, scores.merit(score), mirrors[score] if passed else 0

    return _grouped(sorted(scores.ways, key=place), place)


def _like(scores: Scores, before: Pays, goals: Goals) -> Ranking:
    """The order of the old prizes. Scores that paid the same still do."""
    shape = dict(before)
    for rank in _by_merit(scores, before):
        for score in set(rank) & set(goals.keep):
            # A pin that gives a score its first prize, or takes its prize away, also moves it.
            if not (before[score] and goals.keep[score]):
                shape |= dict.fromkeys(rank, goals.keep[score])
    by_merit = _by_merit(scores, shape)
    losers = [rank for rank in by_merit if not shape[rank[0]]]
    winners = [score for rank in by_merit for score in rank if shape[score]]
    ranks = losers + _grouped(winners, shape.get)
    return Ranking(
        ranks=ranks,
        losing=_failing(scores, ranks) if goals.hit else len(losers),
        shape=[shape[rank[0]] for rank in ranks],
    )


def _commonplace(scores: Scores, ranks: Sequence[Sequence[int]]) -> int:
    """How many ranks are reached too often to deserve a prize. The last always has one."""
    ways = [sum(scores.ways[score] for score in rank) for rank in ranks]
    _, *reaching = accumulate(reversed(ways))
    return sum(each > MOST_USUAL_HIT * reaching[-1] for each in reaching)


def _failing(scores: Scores, ranks: Sequence[Sequence[int]]) -> int:
    return int(scores.zero_fails and len(ranks) > 1 and 0 in ranks[0])


def _grouped(scores: list[int], key: Callable[[int], object]) -> list[list[int]]:
    return [list(group) for _, group in groupby(scores, key)]
