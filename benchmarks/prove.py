"""`prove` beside the Storm model checker, which solves the same game as a decision process."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import stormpy

from benchmarks.measure import Result, command_cost, require_same, timings
from plainodds import MinesGame, load_game, prove
from tests.helpers import ROOT

GAME, MODE = "no-three", 5
PINNED = ROOT / "tests/release/games"


def run() -> Iterator[Result]:
    answers = {}

    def ours() -> None:
        (proof,) = prove(GAME, MODE)
        answers["ours"] = proof.lowest, proof.highest, proof.positions

    with TemporaryDirectory() as folder:
        model = Path(folder) / "game.drn"
        model.write_text(decision_process(load_game(GAME), MODE))
        (storm,) = timings(lambda: answers.update(storm=solve(model)), repeats=3)
    (seconds,) = timings(ours, repeats=20)
    require_same(answers["ours"], answers["storm"], "Storm")
    yield Result(f"Storm {stormpy.__version__}, exact, one 4x4 mode", storm * 1000, "ms")
    yield Result("plainodds, from the game file", seconds * 1000, "ms")
    yield Result("  against Storm", storm / median(seconds), "x", at_least=100)

    for name, mode in (("classic", 10), ("kings", 5)):
        seconds, peak = command_cost("prove", PINNED / f"{name}.toml", "--mode", mode, repeats=3)
        yield Result(f"5x5 {name}, {mode} mines, start-up included", seconds, "s", at_most=3)
        yield Result("  peak memory", peak, "MB", at_most=1000)


def solve(path: Path) -> tuple[Fraction, Fraction, int]:
    """The lowest and highest return, and the positions: all states but the start and the end."""
    model = stormpy.build_model_from_drn[stormpy.Rational](str(path))
    results = (
        stormpy.model_checking(model, goal, only_initial_states=True)
        for goal in stormpy.parse_properties('Rmin=? [F "end"]; Rmax=? [F "end"]')
    )
    lowest, highest = (Fraction(str(each.get_value(model.initial_states[0]))) for each in results)
    return lowest, highest, model.nr_states - 2


def decision_process(game: MinesGame, mode: int) -> str:
    """The game in Storm's explicit format, from its rule alone. Writing it is not timed."""
    cells, groups = range(game.spec.cells), game.spec.groups.items()
    boards = [
        mines
        for mines in map(set, combinations(cells, mode))
        if all(len(mines.intersection(group)) in allowed for group, allowed in groups)
    ]
    # Sets of boards are the bits of an integer.
    safe_on = [sum(1 << i for i, mines in enumerate(boards) if cell not in mines) for cell in cells]
    prize = game.rtp * len(boards)
    end, positions, numbers = 0, [(0, 2 ** len(boards) - 1)], {0: 1}
    lines = ["state 0 [0] end", "\taction stay [0]", f"\t\t{end} : 1"]
    for opened, left in positions:  # The list grows as positions are found.
        lines.append(f"state {numbers[opened]} [0]{'' if opened else ' init'}")
        if opened:
            lines += [f"\taction bank [{prize / left.bit_count()}]", f"\t\t{end} : 1"]
        for cell in cells:
            after, still = opened | 1 << cell, left & safe_on[cell]
            if after == opened or not still or prize / still.bit_count() > game.spec.payout.cap:
                continue
            if after not in numbers:
                numbers[after] = len(numbers) + 1
                positions.append((after, still))
            safe = Fraction(still.bit_count(), left.bit_count())
            lines.append(f"\taction open{cell} [0]")
            lines += [f"\t\t{end} : {1 - safe}"] * (safe < 1) + [f"\t\t{numbers[after]} : {safe}"]
    choices = sum(line.startswith("\taction") for line in lines)
    header = "@type: MDP\n@parameters\n\n@reward_models\npaid\n"
    header += f"@nr_states\n{len(positions) + 1}\n@nr_choices\n{choices}\n@model\n"
    return header + "\n".join(lines) + "\n"
