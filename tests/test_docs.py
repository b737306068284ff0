"""The commands and code that the docs show are run, in order, as a reader would."""

import re
import shlex
import shutil
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from tests.cli.running import run
from tests.helpers import EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page):
    return BLOCK.findall((ROOT / page).read_text(encoding="utf-8"))


def run_commands(script):
    """Returns what they print. A cluster has a test of its own."""
    printed = ""
    for line in script.splitlines():
        program, *arguments = shlex.split(line, comments=True)
        if program == "make":
            assert f"\n{arguments[0]}:" in (ROOT / "Makefile").read_text()
        elif program == "plainodds" and "--scheduler" not in line:
            status, out, err = run(*arguments)
            assert (status, err) == (int("exits with 1" in line), ""), line
            printed += out
    return " ".join(printed.split())


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


def follow(page, save=None):
    """Runs a page. `save` is handed each TOML block, and shown output must really be printed."""
    assert blocks(page)
    printed = ""
    for language, code in blocks(page):
        if language == "sh":
            printed = run_commands(code)
        elif language == "text":
            assert " ".join(code.split()) in printed
        elif language == "python":
            exec(code, {"__name__": "__main__"})
        elif save:
            save(code)


def test_the_readme(capsys):
    follow("README.md")
    assert capsys.readouterr().out.split() == ["1", "132/125"]


def test_the_tutorial():
    game, *_ = (code for language, code in blocks("docs/tutorial.md") if language == "toml")

    def save(code):
        Path("lonely.toml").write_text(game if code == game else game + code, encoding="utf-8")

    follow("docs/tutorial.md", save)
    assert Path("site/bn/lonely/guide/index.html").exists()


def test_pricing():
    def save(code):
        Path("drop.toml" if "kind" in code else "theirs.csv").write_text(code, encoding="utf-8")

    follow("docs/pricing.md", save)
    assert Path("drop.xlsx").exists()


def test_the_notebook_runs_in_a_real_kernel():
    notebook = nbformat.read(EXAMPLES / "house-edge.ipynb", 4)
    NotebookClient(notebook, startup_timeout=120).execute()
    outputs = [cell.outputs for cell in notebook.cells if cell.cell_type == "code"]
    prizes, _, (doubling,), (picture,), systems, (one_set,), *printed = outputs
    assert "<table>" in prizes[0].data["text/html"]
    assert re.search(r"Chance of the goal: +88\.", doubling.data["text/html"])
    assert picture.data["image/png"]
    assert "".join(each.text for each in systems).count("2.7027%") == 5
    pockets, holds, skill = ("".join(each.text for each in cell) for cell in printed)
    assert "stake of 30 returns ≈97.2973%" in one_set.data["text/html"]
    assert pockets.count("36/37") == 6
    assert re.search(r"35 +94.6%", pockets)
    assert re.match(r"Hold 6s 6d +returns .* costs 0.000\nHold 6s 6d Ah .* costs 0.1", holds)
    assert re.match(r"The best play returns 9\d", skill)


@pytest.mark.parametrize("page", ["architecture", "bets", "commands", "library"])
def test_the_reference(page):
    follow(f"docs/{page}.md")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
