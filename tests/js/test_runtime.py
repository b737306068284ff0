"""Python is the reference: it makes playthroughs, and the JavaScript must replay them exactly."""

import json
import os
import subprocess
from fractions import Fraction
from random import Random

import pytest
from deno import find_deno_bin

from plainodds import Wallet, load_game
from plainodds.core.wallet import STAKES, gross_return
from plainodds.display import decimal
from plainodds.site.language import Language, language_codes
from plainodds.site.page_data import game_data
from tests.helpers import EXAMPLES, ROOT, write_game


def state(play):
    position = play.position
    return {
        "outcome": play.outcome,
        "multiplier": str(play.multiplier),
        "boardsLeft": str(position.boards_left),
        "cells": " ".join(f"{c.state}:{c.safe_chance}:{c.multiplier or 0}" for c in position.cells),
    }


def playthrough(game, mode, number, rng, longest):
    """Mostly safe moves, so that deep positions are reached. Ends on a mine or by banking."""
    play = game.start_on(mode, game.boards(mode).board(number))
    steps = []
    while play.outcome == "playing":
        available = play.position.available
        safe = [cell for cell in available if cell not in play.board]
        if len(steps) == longest:
            move, play = "bank", play.bank()
        else:
            move = rng.choice(safe if safe and rng.random() < 0.93 else available)
            play = play.open(move)
        steps.append({"move": move, **state(play)})
    return {"mode": mode, "number": str(number), "board": sorted(play.board), "steps": steps}


def mines_cases(folder):
    rng, cases = Random(1), []
    for name in ("row-ends", "no-three"):
        game = load_game(name)
        rounds = [
            playthrough(game, mode, number, rng, rng.choice([1, 1, 1, 2, 2, 3, 16]))
            for mode in game.modes
            for number in range(game.boards(mode).count())
        ]
        cases.append({"game": game_data(game), "rounds": rounds})
    for path in sorted(EXAMPLES.glob("*.toml")):
        game = load_game(path)
        rounds = [
            playthrough(game, mode, number, rng, 64)
            for mode in game.modes
            for count in [game.boards(mode).count()]
            for number in (0, rng.randrange(count), count - 1)
        ]
        cases.append({"game": game_data(game), "rounds": rounds})
    return cases


def words_cases(folder):
    longest = 'kind = "word"\n[word]\nlength = 12\npowers = 4\n[payout]\nrtp = 0.9\ncap = 5'
    return [
        {
            "game": game_data(game),
            "draws": [
                [mode, word, draw.factors, draw.score, str(draw.multiplier)]
                for mode in game.modes
                for word in game.words
                for draw in [game.fold(mode, word)]
            ],
        }
        for game in (load_game("lyndon-fold"), load_game(write_game(folder, longest)))
    ]


def wallet_cases(folder):
    rng, wallet, steps = Random(2), Wallet(), []
    for _ in range(20_000):
        stake = rng.choice([stake for stake in STAKES if stake <= wallet.balance] or [None])
        multiplier = Fraction(rng.choice([0, rng.randrange(2000)]), rng.randrange(500, 900))
        wallet = wallet.take(stake).pay(stake, multiplier) if stake else wallet.refill()
        steps.append([stake, str(multiplier), wallet.balance, decimal(wallet.carry, 18)])
    return steps


def numbers_cases(folder):
    rng = Random(3)
    values = [Fraction(text) for text in ("0", "1/300", "1/100", "1/20000", "0.99995", "1234567")]
    values += [Fraction(rng.randrange(10**size), 7 * size) for size in range(1, 20)]
    return [
        {
            "language": {"code": show.code, "digits": show.digits, "point": show.point},
            "value": str(value),
            "whole": show.whole(int(value)),
            "multiplier": show.multiplier(value),
            "percent": show.percent(value, 2),
            "chance": show.chance(value / (value + 1)),
            "coins": show.coins(paid),
            "net": show.net(paid - 20),
        }
        for show in map(Language, language_codes())
        for value in values
        for paid in [gross_return(1, value)]
    ]


@pytest.mark.parametrize("name", sorted(p.stem for p in (ROOT / "tests/js").glob("*.js")))
def test_javascript(name, tmp_path):
    make = globals().get(f"{name}_cases", lambda _: None)
    (tmp_path / "cases.json").write_text(json.dumps(make(tmp_path)))
    done = subprocess.run(
        [find_deno_bin(), "test", "--no-check", "--allow-read", "--allow-env", f"{name}.js"],
        cwd=ROOT / "tests/js",
        env=os.environ | {"CASES": str(tmp_path / "cases.json"), "NO_COLOR": "1"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert " 0 passed" not in done.stdout
