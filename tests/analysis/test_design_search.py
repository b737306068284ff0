"""The search that meets in the middle, against trying every table."""

from itertools import pairwise, product
from math import inf
from random import Random

import pytest

from plainodds.families.one_draw.design.search import Choice, Terms, tables


def cost_of(table, choices, terms):
    pairs = list(zip(table, choices, strict=True))
    unspent = terms.budget - sum(prize * choice.ways for prize, choice in pairs)
    falls = any(low > high or (terms.strict and low == high > 0) for low, high in pairwise(table))
    if falls or unspent < 0:
        return inf
    waste = terms.inexact_cost + terms.unspent_cost * unspent if unspent else 0
    return waste + sum(choice.costs[prize] for prize, choice in pairs)


def test_the_first_table_is_the_cheapest_of_all():
    rng, solved = Random(1), 0
    for _ in range(150):
        choices = []
        for rank in range(rng.randint(1, 5)):
            prizes = sorted(rng.sample(range(rank, rank + 7), rng.randint(1, 4)))
            costs = {prize: rng.uniform(-2, 10) for prize in prizes}
            choices.append(Choice(ways=rng.randint(1, 9), costs=costs, aim=rank + 3, give=1))
        terms = Terms(
            budget=sum(choice.ways * choice.aim for choice in choices),
            unspent_cost=rng.choice([0.1, 3]),
            inexact_cost=rng.choice([0, 5, inf]),
            strict=rng.random() < 0.5,
        )
        every = product(*(choice.costs for choice in choices))
        cheapest = min(cost_of(table, choices, terms) for table in every)
        found = next(tables(choices, terms), None)
        assert (cost_of(found, choices, terms) if found else inf) == pytest.approx(cheapest)
        assert bool(found) == (cheapest < inf)
        solved += bool(found)
    assert solved > 50
