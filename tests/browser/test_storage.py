"""Storage that is blocked, full, damaged or newer, and a connection without https."""

import json
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import verify

AFTER_A_WIN = Fraction("1001.12")
BLOCKED = """
for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException(); } });"""
NO_ROOM = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };'
PLAIN_HTTP = """
delete Crypto.prototype.subtle;
delete Navigator.prototype.locks;
delete Navigator.prototype.serviceWorker;"""
FILL_UP = """() => {
  let filler = "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.setItem("filler", filler + "x".repeat(size)); } catch { continue; }
    filler += "x".repeat(size);
  }
}"""


@pytest.mark.parametrize(
    ("script", "notice"), [(BLOCKED, "nothing is saved"), (NO_ROOM, "not being saved")]
)
def test_without_storage_the_game_plays_from_memory_and_says_so(play, script, notice):
    player = play(script=script)
    player.win()
    player.lose()
    expect(player["notices"]).to_contain_text(notice)
    assert player.coins == AFTER_A_WIN - 20
    result = verify(player.export())
    assert (result.rounds, result.faults) == (2, ())


def test_when_storage_is_really_full_the_history_gives_way_to_the_wallet(play):
    player = play()
    player.hurry(6)
    player.page.evaluate(FILL_UP)
    before = player.coins
    player.win()
    expect(player["notices"]).to_contain_text("Your coins are saved, but some history is not")
    assert player.reload().coins == before + Fraction("0.56")
    result = verify(player.export())
    assert (result.faults, result.gaps[0][0]) == ((), 1)


def test_a_damaged_wallet_is_set_aside_and_the_player_is_told(play):
    player = play()
    damaged = ["{", "null", "", '{"balance":-1,"carry":"0"}', '{"balance":5,"carry":"1.5"}']
    damaged += ['{"balance":1.5,"carry":"0"}', '{"balance":5,"carry":"NaN"}']
    for copy, text in enumerate(damaged, 1):
        player.store(player.key("wallet"), text)
        player.reload()
        expect(player["notices"]).to_contain_text("damaged")
        assert (player.coins, player.storage()[player.key(f"damaged-{copy}")]) == (1000, text)
    player.win()
    assert player.reload().coins == AFTER_A_WIN
    assert player["notices"].inner_text() == ""


def test_damaged_totals_are_set_aside_and_the_coins_are_kept(play):
    player = play()
    player.win()
    damaged = json.dumps(player.saved() | {"totals": {"staked": "x"}})
    player.store(player.key("wallet"), damaged)
    expect(player.reload()["notices"]).to_contain_text("Your coins are safe")
    assert (player.coins, player.storage()[player.key("damaged-1")]) == (AFTER_A_WIN, damaged)


def test_with_room_for_the_coins_alone_they_are_saved_and_the_player_is_told(play):
    player = play().give(1000, "0.125")
    player.page.evaluate(FILL_UP)
    player.lose()
    expect(player["notices"].locator("p:visible")).to_contain_text("Only your coins are saved")
    assert player.reload().coins == Fraction("980.125")


def test_a_damaged_history_or_settings_never_cost_the_wallet(play):
    player = play()
    player.win()
    player.win()
    player.store(player.key("history"), player.storage()[player.key("history")][:150])
    player.store("plainodds:v1:settings", '{"dailyLoss": "x", "breakUntil": [')
    player.reload().lose()
    assert player.coins == Fraction("982.24")
    result = verify(player.export())
    assert (result.faults, result.gaps) == ((), ((1, 1),))


@pytest.mark.parametrize("ending", ["wallet", "history"])
def test_data_of_a_newer_version_is_left_untouched(play, ending):
    player = play()
    player.store(player.key(ending), json.dumps({"version": 2, "coins": 5}))
    player.store("plainodds:v1:settings", json.dumps({"version": 2}))
    before = player.reload().storage()
    expect(player["notices"]).to_contain_text("newer version")
    player.press("odds")
    player.win()
    assert (player.coins, player.storage()) == (AFTER_A_WIN, before)


def test_on_plain_http_a_round_plays_and_what_is_missing_is_said(play):
    player = play(script=PLAIN_HTTP)
    player.win()
    expect(player["notices"]).to_contain_text("one tab only")
    expect(player["notices"]).to_contain_text("Receipts need")
    assert player.reload().coins == AFTER_A_WIN
    result = verify(player.export())
    assert (result.faults, result.without_receipt) == ((), 1)
