"""The page's rules pay every spin as Python does, in any slot."""

from random import Random

from plainodds.kinds.slot.page import page
from plainodds.site.languages.translations import site_language
from tests.contract.reference import assert_javascript_replays
from tests.kinds.slot.games import PUBLISHED, published, slot_game, small_slot
from tests.kinds.slot.reference import playthroughs


def rounds_of(games, rounds):
    """Each carries its game, so that one process plays them all."""
    english, rng = site_language("en"), Random(1)
    return [
        (given | {"game": compiled}, expected)
        for game in games
        for compiled in [page(game, english).compiled]
        for given, expected in playthroughs(game, rng, rounds)
    ]


def test_generated_games_pay_the_same():
    games = [slot_game(small_slot(seed)) for seed in range(60)]
    rounds = rounds_of(games, 30)
    # Only a round that retriggers is longer than the largest award.
    assert any(len(expected["spins"]) > 8 for _, expected in rounds)
    assert_javascript_replays(games[0], rounds)


def test_published_games_pay_the_same():
    games = [published(path.stem) for path in sorted(PUBLISHED.glob("*.toml"))]
    assert_javascript_replays(games[0], rounds_of(games, 200))


def test_a_cap_modes_odd_names_and_the_longest_strips_pay_the_same():
    modes = [{}, {"reels": ["A A B S", "A B", "S A B"]}]
    odd = {"reels": ["__proto__ constructor 7"] * 3, "pays": {"__proto__": {2: 1}, "7": {1: 2}}}
    longest = " ".join(Random(1).choices("ABS", k=1000))
    games = [
        slot_game(scatter=None, free=None, top={"payout": {"cap": "2.25"}, "mode": modes}),
        slot_game(odd),
        slot_game(reels=[longest] * 6, lines=None),
    ]
    rounds = rounds_of(games, 60)
    assert any(expected["multiplier"] == "9/4" for _, expected in rounds)
    assert any(int(given["tickets"][0]) > 2**53 for given, _ in rounds)
    assert_javascript_replays(games[0], rounds)
