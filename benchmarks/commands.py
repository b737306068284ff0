"""Whole commands as a user waits for them, start-up included."""

import shutil
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Result, Times, command_cost
from plainodds import load_game
from plainodds.catalogue import shipped_files
from plainodds.site.languages.translations import LOCALES

# It has the most picks and nearly the most results that a mode may have.
SLOW_PROOF = """
kind = "dice"
dice = { count = 3, faces = 100 }
mode = [{ score = "max(x[0], x[1], x[2]) == pick", pays = [0, 30] }]
"""
# With English and Bengali they make six. Each gets the Bengali text, so its pages are full size.
ADDED_LANGUAGES = ("es", "fr", "hi", "sw")


def run() -> Iterator[Result]:
    yield Result("simulate, the whole evidence set", command_cost("simulate")[0], "s", at_most=1)
    yield Result("prove, all three games", command_cost("prove")[0], "s", at_most=1)
    # Only a fresh process shows what allocation costs: this one has a warm heap.
    long_run = "simulate", "lyndon-fold", "--mode=3", "--rounds=1e9", "--workers=1"
    yield Result("simulate, 10^9 words, one thread", command_cost(*long_run, repeats=3)[0], "s")
    yield Result("odds no-three", command_cost("odds", "no-three")[0], "s")
    yield Result("--help", command_cost("--help")[0], "s")

    yield Result("prove --all", command_cost("prove", "--all")[0], "s", at_most=2)
    yield Result("prove, three d100 with a pick", _slow_proof_seconds(), "s", at_most=10)
    yield Result("build --all", _build_seconds("--all"), "s", at_most=10)
    # By its path, so that no file called `classic` in this folder is taken for it.
    classic = shipped_files()["classic"]
    seconds, peak = command_cost("prove", classic)
    yield Result(f"prove classic, {len(load_game(classic).modes)} modes", seconds, "s", at_most=1)
    yield Result("  peak memory", peak, "MB", at_most=100)
    yield Result("build classic", _build_seconds(classic), "s", at_most=5)

    seconds, peak = _large_site_cost(100)
    yield Result("build, 100 games in six languages", seconds, "s", at_most=32)
    yield Result("  peak memory", peak, "MB", at_most=224)
    yield Result("  against 50 games", seconds / _large_site_cost(50)[0], "x", at_most=2.2)


def _slow_proof_seconds() -> Times:
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "slow.toml").write_text(SLOW_PROOF, encoding="utf-8")
        return command_cost("prove", file, repeats=3)[0]


def _build_seconds(games: str | Path) -> Times:
    with TemporaryDirectory() as folder:
        return command_cost("build", games, "--out", Path(folder) / "site", repeats=3)[0]


def _large_site_cost(games: int) -> tuple[Times, float]:
    """Its games are those that ship, in turn, under new names."""
    with TemporaryDirectory() as name:
        folder, bengali = Path(name), (LOCALES / "bn.po").read_text(encoding="utf-8")
        for code in ADDED_LANGUAGES:
            catalogue = bengali.replace('"Language: bn', f'"Language: {code}')
            (folder / f"{code}.po").write_text(catalogue, encoding="utf-8")
        config, catalogues = folder / "site.toml", [f"{code}.po" for code in ADDED_LANGUAGES]
        config.write_text(f"translations = {catalogues}", encoding="utf-8")
        files = [
            shutil.copyfile(source, folder / f"{source.stem}-{number}.toml")
            for number, source in enumerate(islice(cycle(shipped_files().values()), games))
        ]
        options = "--config", config, "--out", folder / "site"
        return command_cost("build", *files, *options, repeats=1)
