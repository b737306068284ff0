"""What adorns a Mines game: the rule on the board, the prizes and the motion."""

# ruff: noqa: F811 (tests ask for the imported fixtures by their names)

from fractions import Fraction

from playwright.sync_api import expect

from plainodds import load_game
from plainodds.display import decimal
from tests.browser.conftest import new_context, play, site  # noqa: F401

BOARD = [12, 14, 15]
GROUPS = "groups => groups.map((group) => [group.dataset.cells, group.textContent])"
MOVING_TILES = """document.getAnimations().filter(({ effect }) =>
  effect.target.matches("[data-face=available]") && effect.getKeyframes()[0].transform
).length"""
# Taps, and then holds every animation at its first frame.
TAP_AND_HOLD = """async (name) => {
  document.querySelector(`[data-testid="${name}"]`).click();
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) animation.pause();
  const { dataset, textContent } = document.querySelector("[data-testid=multiplier]");
  const lids = document.querySelectorAll(".lid").length;
  return { counting: dataset.counting, figure: textContent, lids };
}"""


def decorated(player):
    expect(player["rule"]).to_have_attribute("data-lit", "false")
    return player


def outlined(player):
    """The groups on show, each with its tally."""
    player.page.evaluate("new Promise(requestAnimationFrame)")
    shown = player["groups"].locator("[data-cells]").evaluate_all(GROUPS)
    return {tuple(map(int, cells.split(","))): tally for cells, tally in shown}


def test_the_rules_picture_lights_every_group_and_tells_nothing_of_the_board(play):
    player, seen = decorated(play("no-three")), []
    player.start([1, 5, 14])
    for _ in range(4):
        player["rule"].press("Enter")
        layer = outlined(player)
        assert set(layer.values()) == {""}
        assert len({cell for group in layer for cell in group}) == 4 * len(layer)
        seen += layer
    player.says("The rule binds 9 groups of cells.")
    assert sorted(seen) == sorted(load_game("no-three").spec.groups)
    player.open(0)
    assert outlined(player) == {}
    player.press("bank")
    assert outlined(player) == {(0, 1, 4, 5): "2"}


def test_a_finished_board_shows_how_it_obeyed_the_rule_and_keeps_still_if_asked(play):
    player = decorated(play())
    player.start(BOARD)
    player.open(0)
    assert player.page.evaluate(TAP_AND_HOLD, "cell-14") == {
        "counting": None,
        "figure": "×0",
        "lids": 0,
    }
    assert player.page.evaluate("document.getAnimations().length") == 0
    assert outlined(player) == {(0, 3): "0", (4, 7): "0", (8, 11): "0", (12, 15): "2"}
    player.press("mode-4")
    assert outlined(player) == {}


def test_a_wide_screen_lists_the_prizes_of_the_players_cells_and_then_the_safest(play):
    game, player = load_game("row-ends"), play(viewport={"width": 1280, "height": 720})
    player.start(BOARD)
    player.open(5)
    expect(player["ladder"].locator("[aria-current=true] td")).to_have_text(
        ["1", "×1.341", "71.6%"]
    )
    way = [game.position(3, [5])]
    while (last := way[-1]).available:
        safest = max(last.available, key=lambda cell: last.cells[cell].safe_chance)
        way.append(game.position(3, [*last.opened, safest]))
    prizes = [f"×{decimal(position.multiplier)}" for position in way]
    chances = [f"{decimal(Fraction(100 * position.boards_left, 88), 1)}%" for position in way]
    expect(player["ladder"].locator("td:nth-child(2)")).to_have_text(prizes)
    expect(player["ladder"].locator("td:nth-child(3)")).to_have_text(chances)


def test_motion_holds_up_no_tap_and_leaves_nothing_over_the_next_round(play):
    player = decorated(play(reduced_motion="no-preference"))
    pieces = player.page.locator(".lid, .gleam, .cell-sparks > *")
    player.start(BOARD)
    first = player.page.evaluate(TAP_AND_HOLD, "cell-1")
    assert 1 <= float(first["counting"][1:]) < 1.341
    assert (first["figure"], first["lids"]) == ("×1.341", 1)
    assert player.page.evaluate(MOVING_TILES) == 0
    player.open(2)
    assert player.states()[1:3] == ["safe", "safe"]

    assert player.page.evaluate(TAP_AND_HOLD, "cell-14")["lids"] >= 14
    assert (player.phase, player.coins) == ("idle", 980)
    player.start(BOARD)
    expect(pieces).to_have_count(0)
