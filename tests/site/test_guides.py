"""What the built-in guides say, and that their figures are those of the code that pays."""

import json
import re
import shlex
import subprocess
import sys
from fractions import Fraction
from math import ceil

import pytest

from plainodds import load_game
from plainodds.catalogue import builtin_files, shipped_files
from plainodds.display import decimal
from plainodds.site.pages.evidence import Evidence
from tests.cli.running import json_of
from tests.site.reading import commands, guide_of, tables, tags, text_of

TOPICS = {
    "rules": ["includes your stake, so it is not profit"],
    "try": ["without coins"],
    "about": ["What surprises people", "What does not help"],
    "particular": [],
    "prizes": ["The whole pay table"],
    "mathematics": ["exactly 96%", "not your chance of winning", "a sample, not a promise"],
    "examples": ["Multiplier = 0.96 ×"],
    "controls": ["locked", "Reloading"],
    "wallet": ["carry", "Refill", "no password to recover"],
    "checking": ["cannot show who made it"],
    "privacy": ["Clearing the site data", "7 days", "not make you anonymous", "what its host"],
    "responsible": ["18 and over", "not an age check", "no self-exclusion", "qualified help"],
    "independence": ["this demo only", "licence"],
    "questions": ["log in", "refill", "reload", "balance kept", "drawn?", "Safari 15.4"],
}


def guide(site, name, language="en"):
    return site[f"{language}/{name}/guide/index.html"]


@pytest.mark.parametrize("name", builtin_files())
def test_each_topic_has_its_section(site_files, name):
    html = guide(site_files, name)
    sections = dict(re.findall(rb'<section id="(\w+)"(.*?)</section>', html, re.S))
    assert [topic.encode() for topic in TOPICS] == list(sections)
    for topic, phrases in TOPICS.items():
        assert [words for words in phrases if words not in text_of(sections[topic.encode()])] == []
    assert {tag.get("href") for tag in tags(html)} >= {f"#{topic}" for topic in TOPICS}
    assert all(tag.get("aria-label") for tag in tags(html) if tag.get("role") == "img")


@pytest.mark.parametrize("name", shipped_files())
def test_the_evidence_folds_its_tables_and_every_prize_is_listed(shipped_site, name):
    html, game = guide(shipped_site, name), load_game(name)
    evidence = re.search(rb'<section id="mathematics".*<section id="controls"', html, re.S)[0]
    assert b"<table" not in re.sub(rb"<details>.*?</details>", b"", evidence, flags=re.S)
    assert b"Read on" not in html
    assert "আরও পড়ুন".encode() not in guide(shipped_site, name, "bn")
    # A slot's prize is a sum of wins, and its guide lists those.
    if game.kind != "slot":
        listed = [len(rows) for rows in tables(html, "payouts")]
        assert listed == [len(game.prizes(mode)) for mode in game.modes]


@pytest.mark.parametrize("name", shipped_files())
def test_a_guides_script_gets_just_what_it_says(shipped_site, name):
    html = guide(shipped_site, name)
    data = json.loads(re.search(rb'id="page">(.*?)</script>', html)[1])
    source = next(tag["src"] for tag in tags(html) if tag.get("src", "").endswith("trial.js"))
    script = shipped_site[source.lstrip("./")].decode()
    stems = re.findall(r"`([a-z-]+-)\$\{", script)
    unsaid = [key for key in data["messages"] if f'"{key}"' not in script]
    assert data["messages"]
    assert [key for key in unsaid if not key.startswith(tuple(stems))] == []


def test_the_path_table_is_what_rounds_pay(site_files):
    game = load_game("no-three")
    shown = tables(guide(site_files, "no-three"), "paths")
    assert [len(rows) for rows in shown] == [6, 6, 6]
    for mode, rows in zip(game.modes, shown, strict=True):
        for _, opened, left, multiplier in rows:
            cells = list(map(int, opened.split()))
            play = game.start_on(mode, game.boards(mode).board(0, cells))
            for cell in cells:
                play = play.open(cell)
            assert left == f"{play.position.boards_left:,}"
            assert multiplier == f"×{decimal(play.multiplier)}"


@pytest.fixture
def repeat(site_files, tmp_path, monkeypatch):
    """Runs a guide's commands of one name, beside the file that the guide links to."""
    html = guide(site_files, "row-ends")
    (link,) = (tag["href"] for tag in tags(html) if "download" in tag)
    (tmp_path / "row-ends.toml").write_bytes(site_files[link.removeprefix("../../../")])
    monkeypatch.chdir(tmp_path)
    given = [shlex.split(command)[1:] for command in commands(html)]
    return lambda name: [json_of(*words) for words in given if words[0] == name]


def test_the_command_beside_the_samples_repeats_them(site_files, repeat):
    (samples,) = repeat("simulate")
    rows = [row for table in tables(guide(site_files, "row-ends"), "samples") for row in table]
    assert len(rows) == 18
    for run, (_, rounds, exact, measured, error) in zip(samples["runs"], rows, strict=True):
        assert (rounds, exact) == (f"{run['rounds']:,}", "96%")
        assert float(measured[:-1]) == pytest.approx(100 * run["measured_rtp"], abs=0.00501)
        assert float(error[:-1]) == pytest.approx(100 * run["standard_error"], abs=0.00501)


def test_doubling_loses_the_same_share_of_larger_stakes(site_files, repeat):
    html = guide(site_files, "row-ends")
    ((ruin, _, _, staked, lost),) = tables(html, "systems")
    flat, doubled = repeat("risk")
    assert (flat["system"], doubled["system"]) == ("flat", "martingale")
    assert (flat["limit"], doubled["limit"]) == (None, 200)
    mean, error = doubled["mean_staked"], doubled["mean_staked_standard_error"]
    assert staked[1:] == [f"{flat['mean_staked']:,.0f}", f"{mean:,.0f} ± {ceil(error)}"]
    assert lost[1:] == [
        f"{0.04 * flat['mean_staked']:.0f}",
        f"{0.04 * mean:.0f} ± {ceil(0.04 * error)}",
    ]
    assert ruin[2].endswith(f"% ± {doubled['ruin_standard_error']:.2%}")
    assert float(ruin[2].partition("%")[0]) == pytest.approx(
        100 * doubled["ruin_chance"], abs=0.051
    )
    assert "No. On average you lose 4% of every coin" in text_of(html)
    # 20 + 40 + 80 + 160 and three stakes of 200 leave 100, and the eighth stake takes that.
    assert "your first 8 rounds return nothing" in text_of(html)


@pytest.mark.parametrize("name", builtin_files())
def test_the_built_in_games_keep_their_full_samples(name):
    assert Evidence(load_game(name), []).sample_rounds is None


def test_a_poker_s_best_and_worst_play_are_rounded_to_the_nearest_and_marked(shipped_site):
    text = text_of(guide(shipped_site, "draw-poker"))
    said = re.search(r"up to ≈([\d.]+)% of the stake.*?worst play returns ≈([\d.]+)%", text)
    badge = re.search(r"up to ≈([\d.]+)% \(worst play: ≈([\d.]+)%\)", text)
    proof = load_game("draw-poker").prove()
    for found, places in ((said, 4), (badge, 2)):
        nearest = [round(100 * end, places) for end in (proof.highest, proof.lowest)]
        assert list(map(Fraction, found.groups())) == nearest


def test_a_single_unnamed_mode_is_not_called_mode_1(shipped_site):
    html = guide(shipped_site, "hi-lo")
    assert "Mode 1" not in text_of(html)
    assert [len(row) for row in tables(html, "proofs")[0]] == [3]


def test_the_receipt_examples_work_in_a_shell(site_files):
    html = guide(site_files, "row-ends", "bn").decode()
    unix, python, receipt = re.findall(r'data-testid="receipt[\w-]*"><code>(.*?)</code>', html)
    for command in (unix, python.replace("python", shlex.quote(sys.executable), 1)):
        assert subprocess.check_output(command, shell=True, text=True).split()[0] == receipt


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("plain", "plain.toml"),
        ("Tom's game & co", '"Tom\'s game & co.toml"'),
        ("-x", "./-x.toml"),
        ("$HOME", "'$HOME.toml'"),
    ],
)
def test_a_command_quotes_a_name_for_every_shell_that_it_can(name, typed):
    game = load_game(builtin_files()["lyndon-fold"], name=name)
    assert Evidence(game, []).command("prove") == ["plainodds prove", typed]


def test_the_word_guide_gives_the_three_means_in_full(site_files):
    text = text_of(guide(site_files, "lyndon-fold")).replace(",", "")
    means = map(Fraction, re.findall(r"× score (?:\d )?÷ ([\d.]+)", text))
    assert list(means) == [load_game("lyndon-fold").mean(mode) for mode in (1, 2, 3)]
    assert "the same 9 of 256 do so in every mode" in text


@pytest.mark.parametrize("name", ["row-ends", "lyndon-fold"])
def test_another_rtp_leaves_no_96_behind(name):
    html = guide_of(builtin_files()[name].read_text(encoding="utf-8").replace("0.96", "0.875"))
    text = text_of(re.sub(rb"<table.*?</table>", b"", html, flags=re.S))
    assert not re.search(r"(?<![\d.,])(0\.96|96%|24/25)(?!\d)", text)
    assert "exactly 87.5% of the stake" in text
    assert "you lose 12.5% of every coin" in text


def test_the_home_page_loads_no_kinds_files(shipped_site):
    page = tags(shipped_site["en/index.html"])
    loaded = [tag.get("src") or tag["href"] for tag in page if tag.get("rel") == "stylesheet"]
    assert [path.rpartition("/")[2] for path in loaded] == ["home.css"]
    assert sum(tag.get("class") == "cover" for tag in page) == len(shipped_files())
