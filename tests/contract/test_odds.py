"""The stated odds, real rounds, the sampler and the page's script all tell one story."""

from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pytest
from scipy.stats import binomtest

from plainodds import load_game, prove, simulate
from plainodds.families.one_draw.game import OneDrawGame
from tests.contract.reference import assert_javascript_replays, reference
from tests.contract.shipped import every_game, every_kind, game_of, shipped

ROUNDS = 1000
UNLIKELY = 1e-5


def end_policies(game):
    policies = game.policies()
    return policies[0], policies[-1]


def assert_drawn_from(distribution, multipliers):
    counts = Counter(multipliers)
    assert counts.keys() <= distribution.ways.keys()
    for multiplier in distribution.ways:
        chance = float(distribution.chance_of(multiplier))
        assert binomtest(counts[multiplier], counts.total(), chance).pvalue > UNLIKELY, multiplier


@every_game
def test_the_ways_add_up_and_every_policy_is_within_the_proof(name):
    game = shipped(name)
    for proof in prove(game):
        assert proof.holds
        assert 0 < proof.lowest <= proof.highest <= 1
        policies = game.policies(proof.mode)
        assert policies
        for each in (policy.distribution for policy in policies):
            # Free spins that retrigger have no table.
            ways = each.table.ways if each.table else {}
            assert all(type(count) is int and count > 0 for count in ways.values())
            assert all(type(multiplier) is Fraction for multiplier in ways)
            assert proof.lowest <= each.rtp <= proof.highest
            if isinstance(game, OneDrawGame):
                assert sum(each.ways.values()) == game.tickets(proof.mode)


@every_game
def test_every_policy_is_found_again_by_its_key(name):
    game = shipped(name)
    policies = game.policies(game.modes[-1], listed=True)
    assert len({each.key for each in policies}) == len({each.label for each in policies})
    assert len({each.key for each in policies}) == len(policies)
    for policy in policies:
        assert game.policy(policy.mode, policy=policy.key).distribution == policy.distribution


@every_kind
def test_a_proof_fails_if_a_real_round_ignores_its_ticket(kind, monkeypatch):
    text = game_of(kind).file_text
    reference(game_of(kind)).always_draw_the_first_ticket(game_of(kind), monkeypatch)
    assert not load_game(text).prove().holds


@every_kind
def test_real_rounds_pay_the_stated_distribution(kind):
    game, rng = game_of(kind), Random(1)
    for policy in end_policies(game):
        stated, paid = policy.distribution, reference(game).paid
        if stated.tickets <= ROUNDS:
            assert (
                Counter(paid(game, policy, ticket) for ticket in range(stated.tickets))
                == stated.ways
            )
        else:
            tickets = (rng.randrange(stated.tickets) for _ in range(ROUNDS))
            assert_drawn_from(stated, (paid(game, policy, ticket) for ticket in tickets))


@every_kind
def test_the_sampler_pays_what_a_round_pays(kind):
    """One round at a time, so that each payment can be seen."""
    game, bits = game_of(kind), np.random.SFC64(1)
    for policy in end_policies(game):
        sampler, stated = policy.sampler, policy.distribution
        player = sampler.make_player()
        by_units = {round(multiplier / sampler.unit): multiplier for multiplier in stated.ways}
        assert_drawn_from(stated, (by_units.get(player.play(bits, 1)) for _ in range(ROUNDS)))


@every_game
def test_a_large_sample_is_near_the_exact_return(name):
    game = shipped(name)
    runs = simulate(game, mode=game.modes[0], rounds=300_001, seed=1).runs
    assert max(abs(run.distance) for run in runs) < 4


@every_game
def test_javascript_replays_python(name):
    assert_javascript_replays(shipped(name))


@every_game
def test_a_game_reads_back_from_its_own_text(name, tmp_path):
    game = shipped(name)
    (tmp_path / "copy.toml").write_text(game.file_text, encoding="utf-8")
    assert load_game(tmp_path / "copy.toml").spec.rules_hash == game.spec.rules_hash


@pytest.fixture(scope="module")
def scheduler():
    """Its worker is another process, so all that a round needs must travel to it."""
    from distributed import LocalCluster

    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, **here) as cluster:
        yield cluster.scheduler_address


@every_kind
def test_a_seed_gives_the_same_on_dask_as_on_threads(kind, scheduler, monkeypatch):
    monkeypatch.setattr("plainodds.analysis.simulate.pools.CONNECT_SECONDS", 120)
    game = game_of(kind)
    policy = game.policy()
    job = {"mode": policy.mode, "policy": policy.key, "rounds": policy.sampler.chunk + 1}
    on_threads = simulate(game, seed=3, workers=2, **job)
    assert simulate(game, seed=3, scheduler=scheduler, **job) == on_threads
