"""`verify` on long histories, as a user waits for it."""

import json
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.measure import EXAMPLES, Result, command_cost
from plainodds import MinesGame, Wallet, load_game
from plainodds.core.receipts import receipt
from plainodds.core.wallet import gross_return
from plainodds.display import decimal

STAKE = 10
MOST_MOVES = 8


def run() -> Iterator[Result]:
    for name, size, rounds, limit in (
        ("no-three", "4x4", 5000, 2),
        (EXAMPLES / "big-no-three.toml", "8x8", 1000, 5),
    ):
        with TemporaryDirectory() as folder:
            path = Path(folder) / "history.json"
            path.write_text(json.dumps(export(load_game(name), rounds)), encoding="utf-8")
            seconds, _ = command_cost("verify", path, name)
        yield Result(f"verify, {rounds:,} rounds of {size}", seconds, "s", at_most=limit)


def export(game: MinesGame, rounds: int) -> dict[str, object]:
    """The history of a player who is rich enough to need no refill."""
    rng, wallet = Random(1), Wallet(STAKE * rounds)
    entries, returned = [], Fraction(0)
    for number in range(1, rounds + 1):
        fields, multiplier = _round(game, rng)
        before, wallet = wallet, wallet.take(STAKE).pay(STAKE, multiplier)
        paid = gross_return(STAKE, multiplier)
        returned += paid
        coins = {"before": _coins(before), "return": decimal(paid, 18), "after": _coins(wallet)}
        entries.append({"number": number, "time": "2026-01-01T00:00:00.000Z", **fields, **coins})
    totals = {
        "since": 1,
        "opening": str(STAKE * rounds),
        "rounds": rounds,
        "staked": str(STAKE * rounds),
        "returned": decimal(returned, 18),
        "refilled": "0",
    }
    head = {"format": "plainodds-history", "version": 1, "game": game.name, "count": rounds}
    return head | {"wallet": _coins(wallet), "totals": totals, "gaps": [], "rounds": entries}


def _round(game: MinesGame, rng: Random) -> tuple[dict[str, object], Fraction]:
    """Random cells, so that few rounds share a position."""
    mode, wanted = rng.choice(game.modes), rng.randint(1, MOST_MOVES)
    play, moves = game.start(mode, rng), []
    while play.outcome == "playing" and len(moves) < wanted:
        moves.append(rng.choice(play.position.available))
        play = play.open(moves[-1])
    play = play.bank() if play.outcome == "playing" else play
    salt = rng.randbytes(16).hex()
    fields = {
        "rules": game.spec.rules_hash,
        "mode": mode,
        "stake": STAKE,
        "rows": game.spec.rows,
        "columns": game.spec.columns,
        "moves": moves,
        "receipt": receipt(salt, play.board),
        "outcome": play.outcome,
        "multiplier": str(play.multiplier),
        "board": sorted(play.board),
        "salt": salt,
    }
    return fields, play.multiplier


def _coins(wallet: Wallet) -> dict[str, object]:
    return {"balance": wallet.balance, "carry": decimal(wallet.carry, 18)}
