"""What a browser stored with each release opens whole. tests/release/ has the samples."""

import csv
import json
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import serving
from tests.browser.player import Player
from tests.helpers import ROOT
from tests.release.test_pins import assert_keeps

STORED = ROOT / "tests/release/stored"
GAMES = [file.name.split("-storage")[0] for file in sorted(STORED.glob("*-storage-0.2.0.json"))]


@pytest.fixture(scope="module")
def every_game(shipped_site):
    with serving(shipped_site) as url:
        yield url


def read(name):
    return json.loads((STORED / name).read_text(encoding="utf-8"))


def rows(file):
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


def restore(player, storage):
    player.page.evaluate("storage => Object.assign(localStorage, storage)", storage)
    return player.reload()


def assert_exports_as_before(player, name):
    assert_keeps(json.loads(player.export().read_text(encoding="utf-8")), read(f"{name}.json"))
    assert_keeps(rows(player.export("export-csv")), rows(STORED / f"{name}.csv"))


@pytest.mark.parametrize(
    ("game", "coins"), [("row-ends", "981.62"), ("lyndon-fold", "1109.48571860837025864")]
)
def test_a_wallet_and_a_history_in_one_piece_open_whole(play, game, coins):
    player = restore(play(game), read(f"{game}-storage-1.json"))
    assert player.coins == Fraction(coins)
    assert_exports_as_before(player, f"{game}-export-1")


def test_the_first_settings_still_apply(play):
    player = restore(play(), read("row-ends-storage-1.json"))
    assert player["odds"].get_attribute("aria-pressed") == "true"


@pytest.mark.parametrize("game", GAMES)
def test_a_wallet_a_paged_history_a_visit_and_settings_open_whole(new_context, every_game, game):
    storage = read(f"{game}-storage-0.2.0.json")
    wallet, visit, settings = (
        json.loads(storage[f"plainodds:v1:{key}"])
        for key in (f"{game}:wallet", "visit", "settings")
    )
    origin = {
        "origin": every_game.rstrip("/"),
        "localStorage": [{"name": key, "value": text} for key, text in storage.items()],
    }
    context = new_context(base_url=every_game, storage_state={"origins": [origin]})
    # A visit ends after half an hour away, so the player comes back a minute later.
    context.clock.set_system_time(visit["seen"] / 1000 + 60)
    page = context.new_page()
    page.goto(f"en/{game}/")
    player = Player(page, game).ready()

    assert player.coins == wallet["balance"] + Fraction(wallet["carry"])
    player.press("history")
    player.shows("visit-net", visit["net"])
    page.keyboard.press("Escape")
    assert_exports_as_before(player, f"{game}-export-0.2.0")
    for switch in ("odds", "sound"):
        expect(player[switch]).to_have_attribute("aria-pressed", json.dumps(settings[switch]))
    player.press("settings")
    expect(player["reminder"]).to_have_value(str(settings["reminderMinutes"]))
    expect(player["loss-limit"]).to_have_value(str(settings["dailyLoss"]))
    expect(player["hotkeys"]).to_be_checked(checked=settings["hotkeys"])
