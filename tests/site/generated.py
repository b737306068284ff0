"""Small games of every shape, the same in every run, and the brute force of a Mines game."""

from fractions import Fraction
from math import floor
from random import Random

from plainodds import PlainoddsError, load_game
from tests.helpers import brute_boards, mines_file

SHAPES = [["XX"], ["X", "X"], ["XX", "XX"], ["X.X"], ["X.", ".X"], ["XXX"]]
SCORES = {
    "highest == pick": lambda x, pick: max(x) == pick,
    "x[0] < pick": lambda x, pick: x[0] < pick,
    "x[0] == pick": lambda x, pick: x[0] == pick,
    "x[0] > x[1]": lambda x, _: x[0] > x[1],
    "abs(x[0] - x[1])": lambda x, _: abs(x[0] - x[1]),
    "max(x[0] - pick, 0)": lambda x, pick: max(x[0] - pick, 0),
}
WALLETS = ["", "start = 77\nstakes = [3, 7]\nstake = 7", "start = 5\nstakes = [5]\nstake = 5"]


def generated(make, count):
    """So many games that load and hold, the same in every run."""
    rng, games = Random(make.__name__), []
    while len(games) < count:
        try:
            game = load_game(f"{make(rng)}\n[wallet]\n{rng.choice(WALLETS)}")
        except PlainoddsError:
            continue
        if all(p.holds and p.highest <= 1 for p in map(game.prove, game.modes)):
            games.append(game)
    return games


def some_mines(rng):
    modes = rng.sample(range(1, 6), rng.randint(1, 2))
    rules = "".join(
        f"[[rule]]\nshape = {rng.choice(SHAPES)}\nforbid = [{rng.randint(1, 2)}]\n"
        + rng.choice(["", "turn = true\n"])
        for _ in range(rng.choice([0, 1, 1, 2, 2, 2]))
    )
    ladder = ", ".join(f"{mode} = [1.05, 1.1, 9]" for mode in modes)
    prices = ["rtp = 0.96", 'rtp = "36/37"', "rtp = 1", f"cap = 2\nladder = {{ {ladder} }}"]
    prices += [
        "rtp = 0.9\ndecimals = 1",
        "rtp = 0.95\ncap = 3",
        'rtp = 0.9\ncap = 2\nat_cap = "pay"',
    ]
    top = rng.choice(["", 'text = "Mind the gap."'])
    return mines_file(rng.randint(2, 3), 3, modes, rules, rng.choice(prices), top)


def some_word(rng):
    length, powers = rng.choice([2, 3, 5, 12]), rng.sample(range(1, 5), rng.randint(1, 3))
    more = rng.choice(["", "", "cap = 2", "decimals = 0"])
    word = f"[word]\nlength = {length}\npowers = {powers}"
    return f'kind = "word"\n{word}\n[payout]\nrtp = 0.96\n{more}'


def some_table(rng):
    """A wheel or a keno card with its prizes written out, and perhaps no stated return."""
    kind, modes = rng.choice([("wheel", []), ("keno", ["[keno]\nnumbers = 9\ndrawn = 3"])])
    for name in ["Calm", "Wild"][: rng.randint(1, 2)]:
        pays = [rng.choice([0, 0, 0.5, 1, 1.5, 6]) for _ in range(4)]
        odds = "picks = 3" if kind == "keno" else f"weights = {rng.sample(range(1, 40), 4)}"
        modes.append(f'[[mode]]\nname = "{name}"\n{odds}\npays = {pays}')
    return "\n".join([f'kind = "{kind}"', *modes, rng.choice(["", "[payout]\nrtp = 0.9"])])


def some_formulas(rng):
    """Dice or cards. Each formula has its twin in SCORES."""
    kind = rng.choice(["dice", "shuffle"])
    size = f"count = {rng.randint(2, 3)}\nfaces = {rng.randint(3, 5)}"
    lines = [f'kind = "{kind}"', f"[{kind}]", size if kind == "dice" else "cards = 4"]
    for score in rng.sample(sorted(SCORES), rng.randint(1, 2)):
        price = rng.choice(["power = 1", "power = 2", f"pays = [0, {rng.choice([1.2, 1.5, 2])}]"])
        each = "\neach_pick = true" if "pick" in score and price == "power = 2" else ""
        lines.append(f'[[mode]]\nscore = "{score}"\n{price}{each}')
    return "\n".join([*lines, "[payout]\nrtp = 0.96", rng.choice(["", "decimals = 1"])])


def plans(game, mode):
    """The size, chance and multiplier of every set of cells that may be opened and banked."""
    spec, payout = game.spec, game.spec.payout
    boards, going = brute_boards(spec.rows, spec.columns, spec.groups, mode), {frozenset()}
    for size in range(1, len(payout.ladder[mode]) + 1 if payout.ladder else spec.cells):
        reached = {cells | {c} for cells in going for c in range(spec.cells) if c not in cells}
        going = set()
        for cells in reached:
            if safe := Fraction(sum(board.isdisjoint(cells) for board in boards), len(boards)):
                paid = payout.ladder[mode][size - 1] if payout.ladder else payout.rtp / safe
                if payout.decimals is not None:
                    paid = Fraction(floor(paid * 10**payout.decimals), 10**payout.decimals)
                if payout.at_cap == "pay" and paid >= payout.cap:
                    yield size, safe, payout.cap
                elif paid <= (payout.cap or paid):
                    going.add(cells)
                    yield size, safe, paid
