import socket
import subprocess
import sys
from contextlib import ExitStack
from fractions import Fraction
from math import sqrt
from random import Random

import numpy as np
import pytest
from scipy.stats import chisquare, kstest

from plainodds import InputError, load_game, simulate
from plainodds.analysis.simulate import default_rounds, pools
from plainodds.core.bits import below, lanes
from plainodds.core.sampler import QUICK_CHUNK, SLOW_CHUNK, ListPlayer
from plainodds.families.one_draw.sampler import PairPlayer
from plainodds.kinds.mines.sampler import StretchPlayer
from tests.helpers import (
    EXAMPLES,
    FIGURES,
    MINES_EXAMPLES,
    MINES_MODES,
    mines_file,
    word_file,
    write_game,
)
from tests.kinds.mines.small_games import PAYOUTS, random_games

BUILT_IN = ["row-ends", "no-three", "lyndon-fold"]
NO_THREE = load_game("no-three")
BIG = load_game(EXAMPLES / "big-no-three.toml")


class Scripted:
    """Stands in for the generator: it yields the given numbers in order, then zeros."""

    def __init__(self, numbers, dtype="<u2"):
        self.data = np.asarray(numbers, dtype).tobytes()

    def random_raw(self, words):
        taken, self.data = self.data[: 8 * words], self.data[8 * words :]
        return np.frombuffer(taken.ljust(8 * words, b"\0"), "<u8").copy()


def really_played(game, mode, path, board):
    """Rule E2, by the moves of a real round."""
    play = game.start_on(mode, board)
    for cell in path:
        if play.outcome == "playing" and cell in play.position.available:
            play = play.open(cell)
    return (play.bank() if play.outcome == "playing" else play).multiplier


def fast_path(played):
    """What the sampler pays when it draws each listed board, in order."""
    player = played.sampler.make_player()
    step = 2**16 // played.distribution.tickets if isinstance(player, StretchPlayer) else 1
    unit, tickets = played.sampler.unit, played.distribution.tickets
    return [player.play(Scripted([n * step]), 1) * unit for n in range(tickets)]


def test_the_evidence_set():
    runs = simulate(BUILT_IN, seed=1).runs
    assert (len(runs), sum(run.rounds for run in runs)) == (39, 126_000_000)
    expected = [
        (name, mode, number, tuple(row["opened"]), row["rounds"])
        for name, mode in MINES_MODES
        for number, row in enumerate(FIGURES[name]["modes"][str(mode)]["paths"])
    ] + [("lyndon-fold", mode, None, None, 10**6) for mode in (1, 2, 3)]
    assert [(run.game, run.mode, run.policy, run.opened, run.rounds) for run in runs] == expected
    assert {(run.exact_rtp, run.bounded) for run in runs} == {(Fraction(24, 25), False)}
    assert max(abs(run.distance) for run in runs) < 4
    assert kstest([run.distance for run in runs], "norm").pvalue > 0.01


def test_the_figures_of_a_run_follow_from_its_wins():
    (run,) = simulate("row-ends", mode=3, path=[0, 1, 2], rounds=1000, seed=1).runs
    prize, hit = 1056 / 475, 38 / 88
    assert run.measured_rtp == pytest.approx(run.wins * prize / 1000)
    assert run.standard_error == pytest.approx(prize * sqrt(hit * (1 - hit) / 1000))
    assert run.distance == pytest.approx((run.measured_rtp - 0.96) / run.standard_error)


def test_a_round_that_cannot_lose_has_no_error(tmp_path):
    file = write_game(tmp_path, mines_file(2, 2, 1, "[[rule]]\ngroups = [[0]]\nallow = [0]"))
    (run,) = simulate(file, path=[0], rounds=100_001).runs
    assert (run.wins, run.measured_rtp, run.standard_error, run.distance) == (100_001, 0.96, 0, 0)


@pytest.mark.parametrize(("name", "mode"), MINES_MODES)
def test_the_fast_path_pays_what_a_round_pays_on_every_board(name, mode, monkeypatch):
    game = load_game(name)
    boards = game.boards(mode)
    every_board = [boards.board(number) for number in range(boards.count())]
    # A position does not depend on the board, so thousands of rounds can share each one.
    known, position = {}, type(game).position_after
    monkeypatch.setattr(
        type(game),
        "position_after",
        lambda *key: known[key] if key in known else known.setdefault(key, position(*key)),
    )
    for played in game.policies(mode):
        really = [really_played(game, mode, played.path, board) for board in every_board]
        assert fast_path(played) == really


@pytest.mark.parametrize("payout", PAYOUTS)
def test_the_fast_path_pays_what_a_round_pays_in_random_games(tmp_path, payout):
    rng = Random(1)
    for game in random_games(tmp_path, payout, 4):
        (mode,), path = game.modes, rng.sample(range(game.spec.cells), game.spec.cells)
        played = game.policy(mode, path=path)
        boards = map(game.boards(mode).board, range(played.distribution.tickets))
        assert fast_path(played) == [really_played(game, mode, path, board) for board in boards]


def test_the_walk_of_a_large_diagram_pays_what_a_round_pays():
    played, rng = BIG.policy(10, path=[63, 0, 27]), Random(1)
    numbers = [
        0,
        played.distribution.tickets - 1,
        *(rng.randrange(played.distribution.tickets) for _ in range(12)),
    ]
    really = [really_played(BIG, 10, played.path, BIG.boards(10).board(each)) for each in numbers]
    survivors = played.sampler.make_player().survivors(np.array(numbers, np.uint64)).tolist()
    assert [played.sampler.unit if number in survivors else 0 for number in numbers] == really
    assert len(set(really)) == 2


@pytest.mark.parametrize("length", [2, 8, 9])
def test_the_fast_path_pays_what_a_draw_pays_on_every_word(tmp_path, length):
    game = load_game(write_game(tmp_path, word_file(length, 3)))
    played = game.policy()
    player = played.sampler.make_player()
    for number, word in enumerate(game.words):
        paid = player.play(Scripted([number]), 1) * played.sampler.unit
        assert abs(paid - game.fold(3, word).multiplier) < 1e-11


def test_one_lane_plays_two_words():
    player = PairPlayer.of(np.arange(256) ** 2)
    assert player.play(Scripted([7 * 256 + 3]), 2) == 7**2 + 3**2
    assert player.play(Scripted([7 * 256 + 3, 0, 0, 0, 5]), 3) == 7**2 + 3**2 + 5**2


@pytest.mark.parametrize("boards", [1, 15, 88, 2508, 40_000, 2**16])
@pytest.mark.parametrize("kind", [ListPlayer, StretchPlayer])
def test_every_board_has_as_many_lanes_and_the_excess_is_rejected(boards, kind):
    copies = 2**16 // boards
    for board in (0, boards // 2, boards - 1):
        player = kind.of(np.arange(boards) == board)
        assert player.play(Scripted(range(2**16)), copies * boards) == copies
    # A rejected lane is not a lost round: another is drawn in its place.
    always = kind.of(np.ones(boards, np.bool_))
    assert always.play(Scripted(range(2**16)[::-1]), 2**16) == 2**16


def test_numbers_past_the_last_board_are_dropped_and_not_folded_in():
    assert below(Scripted(range(32), "<u8"), 32, 11).tolist() == [*range(11), *range(11)]


def test_listed_boards_are_drawn_uniformly_and_independently():
    game = load_game("row-ends")
    player = ListPlayer.of(np.arange(88))
    drawn = lanes(game.stream(game.policy(3), 1), 10**6)
    boards = player.earnings[drawn[drawn < player.accepted]]
    assert chisquare(np.bincount(boards, minlength=88)).pvalue > 0.001
    # Neighbouring lanes are cut from one word of the generator.
    pairs = boards[:900_000:2] * 88 + boards[1:900_000:2]
    assert chisquare(np.bincount(pairs, minlength=88**2)).pvalue > 0.001


def test_the_boards_of_a_large_diagram_are_drawn_uniformly():
    played = BIG.policy(10)
    numbers = below(BIG.stream(played, 1), 10**6, played.distribution.tickets).astype(np.int64)
    assert (
        chisquare(np.bincount(numbers * 1000 // played.distribution.tickets, minlength=1000)).pvalue
        > 0.001
    )
    assert chisquare(np.bincount(numbers % 1000, minlength=1000)).pvalue > 0.001


@pytest.mark.parametrize("file", MINES_EXAMPLES, ids=lambda file: file.stem)
def test_a_sample_of_every_example_is_near_its_exact_return(file):
    game = load_game(file)
    runs = simulate(game, mode=game.modes[0], rounds=100_000, seed=1).runs
    assert [run.policy for run in runs] == list(range(len(game.paths)))
    assert max(abs(run.distance) for run in runs) < 4


@pytest.mark.parametrize(
    ("game", "path", "rounds"),
    [
        (NO_THREE, [0, 1], 2 * QUICK_CHUNK + 1),
        ("lyndon-fold", None, 2 * QUICK_CHUNK + 1),
        (BIG, [0, 9], 3 * SLOW_CHUNK + 1),
    ],
    ids=["listed", "words", "diagram"],
)
def test_a_seed_gives_one_result_whatever_the_workers(game, path, rounds):
    mode = 10 if game is BIG else 3
    one, three, other_seed = (
        simulate(game, mode=mode, path=path, rounds=rounds, seed=seed, workers=workers).runs
        for seed, workers in ((7, 1), (7, 3), (8, 3))
    )
    assert one == three != other_seed


def test_a_run_does_not_depend_on_what_is_sampled_beside_it():
    (alone,) = simulate(NO_THREE, mode=4, path=[15, 14], rounds=10_000, seed=5).runs
    assert alone in simulate(BUILT_IN, rounds=10_000, seed=5).runs


def test_each_chunk_of_each_policy_has_its_own_stream():
    streams = [
        NO_THREE.stream(played, 1, chunk) for played in NO_THREE.policies() for chunk in range(3)
    ]
    assert len({each.random_raw() for each in streams}) == 18 * 3


def test_published_seeds_keep_their_results():
    """A guide prints its seed. If this fails, the samples on every built site have changed."""
    (listed,) = simulate(NO_THREE, mode=3, path=[0], seed=1).runs
    (walked,) = simulate(BIG, mode=10, path=[0], seed=1).runs
    (words,) = simulate("lyndon-fold", mode=1, seed=1).runs
    assert (listed.wins, walked.wins, round(words.measured_rtp, 9)) == (805195, 831125, 0.959271203)


def test_a_chosen_seed_is_reported_and_repeats_the_sample():
    first, second = (simulate("lyndon-fold", rounds=1000) for _ in range(2))
    assert first.seed != second.seed
    assert simulate("lyndon-fold", rounds=1000, seed=first.seed) == first


def test_progress_rises_to_the_total():
    told = []
    simulate("lyndon-fold", rounds=10, progress=lambda *counts: told.append(counts))
    assert told == [(10, 30), (20, 30), (30, 30)]


def test_an_absurd_default_sample_is_bounded_and_says_so():
    whole_board = BIG.policy(10, path=range(64))
    assert whole_board.sampler.wanted_rounds == 38_000_000
    (run,) = simulate(BIG, mode=10, path=range(64), seed=1).runs
    assert (run.rounds, run.bounded) == (2_000_000, True)
    assert not simulate(BIG, mode=10, path=range(64), rounds=10).runs[0].bounded


def test_the_default_is_bounded_however_rare_a_win_is(tmp_path):
    game = load_game(mines_file(8, 8, 32))
    played = game.policy(32, path=range(32))
    assert played.sampler.wanted_rounds > 10**22
    assert 10**6 <= default_rounds(game, played) <= 10**7


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"rounds": 2.5}, "Rounds must be a whole number"),
        ({"rounds": True}, "not True"),
        ({"seed": 2**64}, "The seed must be"),
        ({"path": []}, "opens no cell"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        simulate(NO_THREE, **arguments)


def test_a_real_cluster_gives_the_result_of_one_thread(tmp_path, monkeypatch):
    from distributed import LocalCluster

    jobs = [
        ([NO_THREE], {"mode": 5, "path": [0, 1], "rounds": 3 * QUICK_CHUNK}),
        (["lyndon-fold", "row-ends"], {"mode": 3, "rounds": 1001}),
        ([BIG], {"mode": 6, "path": [0, 9], "rounds": 2 * SLOW_CHUNK + 1}),
    ]
    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, **here) as cluster, ExitStack() as stack:
        address = cluster.scheduler_address
        monkeypatch.setattr(pools, "CONNECT_SECONDS", 120)
        monkeypatch.setattr(pools, "FIRST_WORKER_SECONDS", 0.01)
        with pytest.raises(InputError, match=f"no workers. Start one: dask worker {address}"):
            simulate(NO_THREE, scheduler=address)

        options = [f"--{name.replace('_', '-')}={value}" for name, value in here.items()]
        command = [sys.executable, "-m", "dask", "worker", address, *options, "--no-nanny"]
        worker = subprocess.Popen([*command, "--nthreads=2", f"--local-directory={tmp_path}"])
        stack.enter_context(worker)
        stack.callback(worker.kill)
        monkeypatch.setattr(pools, "FIRST_WORKER_SECONDS", 120)
        expected = [simulate(games, seed=3, workers=1, **job) for games, job in jobs]
        # From here on, only another process can play a round.
        monkeypatch.setattr(pools, "ThreadPoolExecutor", None)
        assert [
            simulate(games, seed=3, scheduler=address, **job) for games, job in jobs
        ] == expected

        with pytest.raises(InputError, match=f"^The cluster at {address} failed: .* worker.$"):
            simulate(
                NO_THREE, rounds=10**12, scheduler=address, progress=lambda *_: cluster.close()
            )


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(pools, "CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(InputError, match=f"No Dask scheduler answers at '{address}'"):
            simulate(NO_THREE, scheduler=address)
