"""Seeded random games, small enough for a brute force."""

from itertools import accumulate, count
from random import Random

from plainodds import FileError, load_game
from tests.helpers import mines_file, write_game

PAYOUTS = ("formula", "cap", "decimals", "ladder", "pay", "paid ladder")


def random_games(folder, payout, number, rules=(1, 3)):
    """The same `number` playable games on every run."""
    for seed in count():
        try:
            game = load_game(write_game(folder, _game_file(Random(seed), payout, rules)))
        except FileError:
            assert seed < 1000, "hardly any random game is playable"
            continue
        yield game
        number -= 1
        if not number:
            return


def _game_file(rng, payout, rules):
    rows, columns = rng.choice([(1, 5), (2, 3), (1, 7), (2, 4), (3, 3)])
    cells, mines = rows * columns, rng.randint(1, 4)
    text = ""
    for _ in range(rng.randint(*rules)):
        group = rng.sample(range(cells), rng.randint(1, 4))
        allowed = rng.sample(range(len(group) + 1), rng.randint(1, len(group)))
        text += f"[[rule]]\ngroups = [{group}]\nallow = {allowed}\n"
    rises = [rng.uniform(0, 0.4) for _ in range(rng.randint(1, cells - mines))]
    ladder = [round(step, 2) for step in accumulate(rises, initial=rng.uniform(0.5, 1.1))][1:]
    cap = f"cap = {rng.choice([2, 3, 6])}"
    extra = {
        "formula": "",
        "cap": cap,
        "decimals": f"decimals = {rng.randint(0, 2)}\n{rng.choice(['', cap])}",
        "ladder": f"ladder = {{ {mines} = {ladder} }}\n{rng.choice(['', cap])}",
        "pay": f'{cap}\nat_cap = "pay"\n{rng.choice(["", "decimals = 1"])}',
        "paid ladder": f'ladder = {{ {mines} = {ladder} }}\ncap = 1.2\nat_cap = "pay"',
    }
    return mines_file(rows, columns, mines, text, f"rtp = 0.96\n{extra[payout]}")
