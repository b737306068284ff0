"""The library that release 0.2.0 documented. That release wrote library.json."""

import inspect
import json
from dataclasses import asdict, fields
from fractions import Fraction
from operator import attrgetter
from pathlib import Path
from random import Random

import pytest

import plainodds

PINS = json.loads(Path(__file__).with_name("library.json").read_text(encoding="utf-8"))


def test_every_public_name_stays():
    assert set(PINS["names"]) <= set(plainodds.__all__)
    assert all(callable(getattr(plainodds, name)) for name in PINS["names"])


@pytest.mark.parametrize("name", PINS["calls"])
def test_a_call_keeps_its_arguments(name):
    pin, signature = PINS["calls"][name], inspect.signature(attrgetter(name)(plainodds))
    receiver = ["self"] if "." in name else []
    by_position = [*receiver, *pin["by_position"]]
    bound = signature.bind(*by_position, **{each: each for each in pin["by_name"]})
    assert bound.args[: len(by_position)] == tuple(by_position)
    assert all(bound.arguments[each] == each for each in by_position)
    # This raises if an argument has become required.
    signature.bind(*receiver, **{each: each for each in pin["required"]})


@pytest.mark.parametrize("name", PINS["fields"])
def test_a_result_keeps_its_fields(name):
    result = getattr(plainodds, name)
    assert set(PINS["fields"][name]) <= {*dir(result), *(field.name for field in fields(result))}


@pytest.mark.parametrize("name", PINS["draws"])
def test_a_seed_keeps_its_draw(name):
    game, pin = plainodds.load_game(name), PINS["draws"][name]
    drawn = game.play(3, Random(5))
    assert isinstance(game, plainodds.OneDrawGame)
    assert (list(drawn.result), list(drawn.pick)) == (pin["result"], pin["pick"])
    assert (drawn.score, drawn.multiplier) == (pin["score"], Fraction(pin["multiplier"]))
    assert game.settle(3, pin["result"], pin["pick"]) == drawn


def test_a_seed_keeps_its_tower():
    game = plainodds.load_game("tower")
    play = game.start(3, Random(1))
    assert isinstance(game, plainodds.TowerGame)
    assert sorted(play.board) == [0, 2, 5, 6, 8, 10, 13, 14]
    assert play.open(1).bank().multiplier == Fraction(48, 25)


def test_a_game_can_still_be_made_repriced_and_written_out():
    coin = plainodds.load_game({"kind": "wheel", "mode": [{"pays": [0, 1.9]}]}, name="coin")
    assert (coin.name, coin.kind, coin.modes, coin.rtp) == ("coin", "wheel", (1,), None)
    assert coin.wallet() == plainodds.Wallet(1000, 0)
    fair = plainodds.load_game(coin.with_payout(pays={1: [0, 2]}, rtp=1).file_text)
    assert [prize.multiplier for prize in fair.prizes(1)] == [0, 2]
    assert (fair.rtp, fair.prove(1).holds) == (1, True)


def test_a_policy_still_takes_its_path_by_position():
    mines, wheel = map(plainodds.load_game, ["row-ends", "wheel"])
    assert mines.policy(3, [0, 1, 2]).boards_left == 38
    assert [each.opened for each in mines.policies(None, iter([0, 1]))] == [(0, 1)] * 3
    assert mines.policy(3, path=None).key == "path-0"
    assert (wheel.paths, wheel.policy(1, None).mode) == ((), 1)
    with pytest.raises(plainodds.InputError, match="wheel has no cells to open"):
        wheel.policy(1, [0])


@pytest.mark.parametrize("name", ["row-ends", "lyndon-fold"])
def test_asdict_still_gives_a_results_figures_and_nothing_else(name):
    """The first release documented this way to a dictionary."""
    sheet, table = plainodds.sheet(name, 3), plainodds.table(name, 3)
    plain = json.loads(json.dumps([asdict(sheet), asdict(table)], default=str))
    assert plain[0]["steps"] + plain[0]["outcomes"] == plain[1]["rows"] != []
    assert plain[0].keys() <= sheet.as_json().keys()
    (proof,) = sheet.proofs
    for field in ("lowest_path", "highest_path", "lowest_pick", "highest_pick"):
        assert asdict(proof)[field] == proof.as_json()[field]
