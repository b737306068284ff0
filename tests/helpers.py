"""What tests of every part share."""

import json
import subprocess
import sys
from itertools import combinations
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
MINES_EXAMPLES = [
    file for file in sorted(EXAMPLES.glob("*.toml")) if b'kind = "mines"' in file.read_bytes()
]
FIGURES = json.loads((ROOT / "tests" / "figures.json").read_text(encoding="utf-8"))
MINES_MODES = [(name, mode) for name in ("row-ends", "no-three") for mode in (3, 4, 5)]


def cli(*args, cwd=None):
    command = [sys.executable, "-m", "plainodds", *map(str, args)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd, timeout=120)


def write_game(folder, text, name="my"):
    path = folder / f"{name}.toml"
    path.write_text(text, encoding="utf-8")
    return path


def mines_file(rows=4, columns=4, mines=3, rules="", payout="rtp = 0.96", top=""):
    return (
        f'kind = "mines"\n{top}\n[board]\nrows = {rows}\ncolumns = {columns}\nmines = {mines}\n'
        f"{rules}\n[payout]\n{payout}\n"
    )


def word_file(length, powers=1, payout="rtp = 0.96", top=""):
    word = f"[word]\nlength = {length}\npowers = {powers}"
    return f'kind = "word"\n{top}\n{word}\n[payout]\n{payout}\n'


def brute_boards(rows, columns, groups, mines):
    """The valid boards, by trying every placing of the mines."""
    boards = map(frozenset, combinations(range(rows * columns), mines))
    return [
        board
        for board in boards
        if all(len(board & set(group)) in allowed for group, allowed in groups.items())
    ]
