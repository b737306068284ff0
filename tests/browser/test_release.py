"""What a browser stored with release 0.1.0 opens whole. tests/release/ has the samples."""

import csv
import json
from fractions import Fraction

import pytest

from tests.helpers import ROOT
from tests.release.test_pins import assert_keeps

STORED = ROOT / "tests/release/stored"


def rows(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("game", "coins"), [("row-ends", "981.62"), ("lyndon-fold", "1109.48571860837025864")]
)
def test_a_stored_wallet_and_history_open_whole(play, game, coins):
    player = play(game)
    for key, text in json.loads((STORED / f"{game}-storage-1.json").read_text()).items():
        player.store(key, text)
    assert player.reload().coins == Fraction(coins)
    kept = STORED / f"{game}-export-1.json"
    assert_keeps(json.loads(player.export().read_text()), json.loads(kept.read_text()))
    assert_keeps(rows(player.export("export-csv")), rows(kept.with_suffix(".csv")))


def test_stored_settings_still_apply(play):
    player = play()
    for key, text in json.loads((STORED / "row-ends-storage-1.json").read_text()).items():
        player.store(key, text)
    assert player.reload()["odds"].get_attribute("aria-pressed") == "true"
