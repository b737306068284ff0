"""The history panel, its exports, and `verify` on what a real browser exported."""

import csv
import json
import re
from copy import deepcopy
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from plainodds import verify
from tests.helpers import cli

COUNT_WRITES = """() => {
  const { setItem } = Storage.prototype;
  window.written = 0;
  Storage.prototype.setItem = function (key, text) {
    written += text.length;
    setItem.call(this, key, text);
  };
}"""


@pytest.fixture
def veteran(play):
    """Has lost to a mine, refilled, banked and forfeited."""
    player = play().give(25, "0.5")
    player.lose()
    player.press("refill")
    player.win()
    player.start([12, 14, 15])
    player.open(1, 2)
    return player.reload()


def test_the_panel_shows_totals_and_each_kind_of_round(veteran):
    veteran.press("history")
    rows = veteran["rounds"].locator("> li")
    expect(rows.locator(".outcome")).to_have_text(["Forfeited", "Banked", "Refill", "Hit a mine"])
    expect(rows.nth(1).locator("summary")).to_have_text("3Banked+1.123 mines · stake 20×1.056")
    names = ("total-rounds", "total-staked", "total-returned", "total-net", "visit-net")
    assert [veteran.value(name) for name in names] == ["3", "60", "21.12", "-38.88", "-38.88"]
    assert veteran["measured-return"].inner_text() == "35.2%"
    assert int(veteran.value("visit-time")) > 0
    expect(veteran["chart"]).to_contain_text("from 25 to 981. Lowest: 5. Highest: 1,001")
    for row, label, mines in [(0, "opened: 1, 2. Mines: –", 0), (1, "0. Mines: 12, 14, 15", 3)]:
        rows.nth(row).locator("summary").click()
        board = rows.nth(row).get_by_role("img", name=label)
        expect(board).to_be_visible()
        assert board.locator("[data-face=mine]").count() == mines


def test_the_last_1000_rounds_are_kept_and_the_totals_outlast_them(play):
    player = play().fill_history(1000)
    player.page.evaluate(COUNT_WRITES)
    player.win()
    assert 0 < player.page.evaluate("written") < 10_000
    export = json.loads(player.export().read_text())
    assert [entry["number"] for entry in export["rounds"]] == list(range(2, 1002))
    assert (export["gaps"], export["totals"]["staked"]) == ([{"first": 1, "last": 1}], "40")
    player.press("history", "more")
    expect(player["rounds"].locator("> li")).to_have_count(50)


def test_a_chart_that_does_not_reach_back_to_the_start_says_so(play):
    player = play().fill_history(1001)
    player.press("history")
    expect(player["chart"]).to_contain_text("Only the last 1,000 rounds are kept")


def test_a_panel_that_slept_through_many_rounds_lists_them_all(play):
    player = play().fill_history(30)
    player.press("history")
    rows = player["rounds"].locator("> li")
    expect(rows).to_have_count(25)
    record = player.saved()
    entries = [record["last"] | {"number": number} for number in range(1, 101)]
    for key in player.storage():
        if key.startswith(player.key("history:")):
            player.page.evaluate("key => localStorage.removeItem(key)", key)
    player.store(player.key("history"), "\n".join(['{"version":1}', *map(json.dumps, entries)]))
    player.store(player.key("wallet"), json.dumps(record | {"last": entries[-1], "revision": 99}))
    expect(rows).to_have_count(95)
    player.press("more")
    numbers = rows.evaluate_all("rows => rows.map((row) => Number(row.dataset.number))")
    assert numbers == list(range(100, 0, -1))
    expect(player["more"]).to_be_hidden()


def test_one_panel_loads_at_a_time_and_success_takes_back_a_failure(play):
    player, held = play(), []
    player.page.route("**/panels.json", lambda route: held.append(route))
    player.press("history", "settings")
    expect(player["history"]).to_have_attribute("aria-busy", "true")
    player.until(lambda: held)
    held.pop().abort()
    expect(player["notices"]).to_contain_text("could not be loaded")
    player.press("history")
    player.until(lambda: held)
    held.pop().continue_()
    expect(player["history-panel"]).to_be_visible()
    expect(player["settings-panel"]).to_be_hidden()
    expect(player["notices"]).not_to_contain_text("could not be loaded")


def test_the_csv_has_a_row_for_each_entry(veteran):
    with veteran.export("export-csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    fields = ("outcome", "return", "balance", "carry", "moves", "board")
    assert [[row[field] for field in fields] for row in rows] == [
        ["mine", "0", "5", "0.5", "15", "12 14 15"],
        ["refill", "", "1000", "0.5", "", ""],
        ["banked", "21.12", "1001", "0.62", "0", "12 14 15"],
        ["forfeited", "0", "981", "0.62", "1 2", ""],
    ]


def test_an_export_can_be_copied_with_or_without_a_clipboard(play):
    player = play(permissions=["clipboard-read", "clipboard-write"])
    player.win()
    saved = player.export().read_text()
    player.press("history", "export-copy")
    expect(player["copied"]).to_contain_text("is copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == saved
    player.page.evaluate("delete Navigator.prototype.clipboard")
    player.press("export-copy")
    expect(player["export-text"]).to_be_focused()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert player["export-text"].evaluate(selected) == saved


def test_a_panel_that_cannot_be_fetched_is_said_and_opens_on_a_later_press(play):
    player = play()
    player.page.route("**/panels.json", lambda route: route.abort(), times=1)
    player.press("history")
    expect(player["notices"]).to_contain_text("could not be loaded")
    player["history"].dispatch_event("click")
    expect(player["export"]).to_be_visible()


def test_a_round_that_its_kind_cannot_read_is_listed_and_exported_whole(play):
    player = play()
    player.win()
    strange = player.saved()["last"] | {"outcome": "won", "rows": 10**6, "rules": "other"}
    player.store(player.key("wallet"), json.dumps(player.saved() | {"last": strange}))
    assert json.loads(player.reload().export().read_text())["rounds"] == [strange]
    player.press("history")
    row = player["rounds"].locator("> li")
    row.locator("summary").click()
    expect(row).to_contain_text("Round+1.12Mode 3 · stake 20")
    expect(row).to_contain_text("other rules")
    assert row.get_by_role("img").count() == 0


def alterations(value):
    """Other values of the same type."""
    if isinstance(value, int):
        return [value + 1, {20: 50}.get(value, value + 2)]
    if isinstance(value, list):
        return [[*value, value[-1]], [*value[:-1], 99]]
    if value in (outcomes := ["banked", "mine", "drawn", "forfeited", "refill"]):
        return [other for other in outcomes if other != value]
    if len(value) in (16, 32, 64) and value.isalnum():
        return [("1" if value[0] == "0" else "0") + value[1:]]
    if len(value) == 8 and value.isdecimal():
        return ["00000000", value + "0"]
    return [str(Fraction(value) + Fraction(1, 10**18))]


def fields(data, path=()):
    """The path of every value, but those that bear on no receipt, move or coin."""
    for key, value in enumerate(data) if isinstance(data, list) else data.items():
        if isinstance(value, dict) or (key == "rounds" and isinstance(value, list)):
            yield from fields(value, (*path, key))
        elif key not in ("format", "version", "game", "time", "gaps"):
            yield (*path, key)


def assert_every_alteration_is_caught(export, file):
    for *parents, key in fields(export):
        altered = part = deepcopy(export)
        for parent in parents:
            part = part[parent]
        if key in ("receipt", "mode") and part["outcome"] == "forfeited":
            continue  # Only its board could bear these out, and that was never shown.
        number = part.get("number") if key != "number" else None
        for value in alterations(part[key]):
            part[key] = value
            file.write_text(json.dumps(altered))
            faults = verify(file).faults
            assert faults, (parents, key, part[key])
            assert number is None or number in [fault.round for fault in faults]


def test_a_mines_export_verifies_and_no_alteration_does(veteran, tmp_path):
    file = veteran.export()
    done = cli("verify", file)
    assert (done.returncode, done.stderr) == (0, "")
    assert "checked: 4. Faults: none" in done.stdout
    assert "cannot show who made it" in done.stdout

    export = json.loads(file.read_text())
    assert_every_alteration_is_caught(export, tmp_path / "altered.json")
    export["rounds"][2]["board"] = [12, 13, 15]
    file.write_text(json.dumps(export))
    done = cli("verify", file, "--json")
    (fault,) = json.loads(done.stdout)["faults"]
    assert (done.returncode, fault["round"], fault["field"]) == (1, 3, "receipt")


def test_a_word_export_verifies_and_its_round_opens(play, tmp_path):
    player = play("lyndon-fold")
    player.rig("10110011")
    player.press("mode-3", "start")
    player.shows("score", 18)
    file = player.export()
    assert verify(file).faults == ()
    assert_every_alteration_is_caught(json.loads(file.read_text()), tmp_path / "altered.json")
    player.press("history")
    expect(player["rounds"].locator("summary")).to_contain_text(
        re.compile("18 points.*Cube · stake 20")
    )
    player["rounds"].locator("summary").click()
    expect(player["rounds"].get_by_role("img", name="1 011 0011")).to_be_visible()


def test_an_export_during_a_round_verifies_and_tells_nothing_of_it(play):
    player = play()
    player.win()
    player.start()
    result = verify(player.export())
    assert (result.rounds, result.faults, player.phase) == (1, (), "playing")


def test_a_visit_s_first_minute_is_told_in_seconds(play):
    player = play(clock=True)
    player.stop_clock()
    player.press("history")
    expect(player["visit-time"]).to_have_text(re.compile(r"^\d+ s$"))
    player.wait(61_000)
    expect(player["visit-time"]).to_have_text(re.compile(r"^1 min \d+ s$"))
