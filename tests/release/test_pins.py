"""What releases 0.1.0 and 0.2.0 gave. Later code may add fields, and must give the same values.

The files here were written by those releases. Change one only to make a result more exact or to
name a quicker method, and then in a commit of its own. The pins of 0.2.0 leave out wording, the
prizes that `design` chooses, and the results that were wrong.
"""

import inspect
import json
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import plainodds
from tests.cli.running import json_of

HERE = Path(__file__).parent
COMMANDS = [
    json.loads(line)
    for file in sorted((HERE / "commands").iterdir())
    for line in file.read_text(encoding="utf-8").splitlines()
]
HASHES = json.loads((HERE / "hashes.json").read_text(encoding="utf-8"))
# Those that may be given by position, and those that are given by name.
ARGUMENTS = {
    "load_game": ("game", ""),
    "odds": ("game mode", "opened word"),
    "prove": ("game mode", ""),
    "simulate": ("games", "mode path rounds seed workers scheduler progress"),
    "risk": ("game mode", "path stake balance rounds seed"),
    "sheet": ("game", ""),
    "verify": ("file games", ""),
    "build": ("games", "out config"),
    "Wallet": ("balance carry", ""),
}


@pytest.fixture(autouse=True)
def beside_the_pins(monkeypatch):
    monkeypatch.chdir(HERE)


def assert_keeps(found, pinned, where="result"):
    if isinstance(pinned, dict):
        for name, value in pinned.items():
            assert name in found, f"{where}.{name} has gone"
            assert_keeps(found[name], value, f"{where}.{name}")
    elif isinstance(pinned, list):
        assert len(found) == len(pinned), where
        for index, pair in enumerate(zip(found, pinned, strict=True)):
            assert_keeps(*pair, f"{where}[{index}]")
    elif isinstance(pinned, float):
        # The order of a sum moves a float's last places.
        assert found == pytest.approx(pinned, rel=1e-9, abs=1e-12), where
    else:
        assert (found, type(found)) == (pinned, type(pinned)), where


@pytest.mark.parametrize("pin", COMMANDS, ids=lambda pin: pin["command"])
def test_a_command_gives_the_same_json(pin, tmp_path):
    words = [tmp_path / "out.toml" if word == "OUT" else word for word in pin["command"].split()]
    found = json_of(*words, status=pin["status"])
    if words == ["games", "--all"]:
        # Later games ship after those of the release.
        del found["games"][len(pin["json"]["games"]) :]
    assert_keeps(found, pin["json"])


@pytest.mark.parametrize("game", HASHES)
def test_a_game_keeps_the_hash_of_its_rules(game):
    assert plainodds.load_game(game).spec.rules_hash == HASHES[game]


@pytest.mark.parametrize("name", ARGUMENTS)
def test_a_function_keeps_its_arguments(name):
    by_position, by_name = map(str.split, ARGUMENTS[name])
    signature = inspect.signature(getattr(plainodds, name))
    bound = signature.bind(*by_position, **{each: each for each in by_name})
    assert bound.arguments == {each: each for each in by_position + by_name}
    assert name in plainodds.__all__


def test_the_errors_keep_their_family():
    assert issubclass(plainodds.PlainoddsError, ValueError)
    for name in ("FileError", "InputError", "MoveError", "WalletError", "ProofError"):
        assert issubclass(getattr(plainodds, name), plainodds.PlainoddsError)
    with pytest.raises(plainodds.FileError) as refusal:
        plainodds.load_game("hashes.json")
    assert (refusal.value.source, refusal.value.key) == ("hashes.json", "")
    assert refusal.value.problem


def test_a_mines_game_keeps_its_names():
    game = plainodds.load_game("no-three")
    assert isinstance(game, plainodds.MinesGame)
    assert (game.name, game.kind, game.modes) == ("no-three", "mines", (3, 4, 5))
    assert (game.rtp, game.title(language="bn")) == (Fraction(24, 25), "তিনে মানা")
    assert game.paths[1] == (0, 1, 2)
    assert game.boards(mode=4).count(safe=[0, 1, 2]) == 519
    assert game.boards(5).board(number=1000) == {2, 3, 4, 5, 12}
    assert game.follow(mode=4, path=[0, 1, 2]) == game.position(mode=4, opened=[0, 1, 2])

    play = game.start(mode=5, rng=Random(1))
    assert (play.board, play.outcome) == ({3, 4, 7, 9, 12}, "playing")
    assert game.start_on(5, play.board).open(cell=3).outcome == "mine"
    banked = play.open(0).bank()
    assert (banked.outcome, banked.multiplier) == ("banked", Fraction(60192, 40175))
    position = asdict(banked.position)
    assert_keeps(position, {"mode": 5, "opened": (0,), "boards": 2508, "boards_left": 1607})
    assert position["cells"][0].keys() >= {"cell", "state", "safe_chance", "multiplier"}
    assert banked.position.available == tuple(range(1, 16))


def test_a_word_game_keeps_its_names():
    game = plainodds.load_game("lyndon-fold")
    assert isinstance(game, plainodds.WordGame)
    assert (game.kind, game.words[5]) == ("word", "00000101")
    assert game.mean(mode=2) == Fraction(57541, 64)
    draw = game.draw(mode=2, rng=Random(1))
    assert draw == game.fold(mode=2, word="01000100")
    paid = Fraction(301056, 1438525)
    factors = ("01", "0001", "0", "0")
    pinned = {"word": "01000100", "factors": factors, "score": 14, "multiplier": paid}
    assert_keeps(asdict(draw), pinned)
    assert_keeps(asdict(game.outcomes(mode=2)[7]), {"score": 14, "words": 12, "multiplier": paid})
    table = asdict(plainodds.odds(game, 2, word="01000100"))
    assert_keeps(table, {"mode": 2, "words": 256, "mean": game.mean(2), "draw": pinned})


def test_a_wallet_keeps_its_names():
    wallet = plainodds.Wallet(balance=25, carry=0).take(stake=20)
    wallet = wallet.pay(stake=20, multiplier=Fraction(1, 8))
    assert (wallet.balance, wallet.carry, wallet.can_refill) == (7, Fraction(1, 2), True)
    assert wallet.refill() == plainodds.Wallet(1000, Fraction(1, 2))


def test_the_analyses_keep_their_names():
    assert [proof.holds for proof in plainodds.prove("lyndon-fold")] == [True] * 3
    told = []
    plainodds.simulate("row-ends", mode=3, path=[0], rounds=9, progress=lambda *at: told.append(at))
    assert told[-1] == (9, 9)


def test_the_site_keeps_its_addresses(site_files):
    games = ("row-ends", "no-three", "lyndon-fold")
    folders = ["", *(f"{game}/{page}" for game in games for page in ("", "guide/"))]
    inside = ["manifest.webmanifest", *(f"{folder}index.html" for folder in folders)]
    addresses = {f"{language}/{path}" for language in ("bn", "en") for path in inside}
    assert addresses | {"index.html", "404.html", "worker.js"} <= site_files.keys()
