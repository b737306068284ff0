"""What the guides say, and that their figures are those of the code that pays."""

import json
import re
import shlex
import subprocess
from fractions import Fraction

import pytest

from plainodds import ProofError, load_game
from plainodds.catalogue import builtin_files
from plainodds.display import decimal
from plainodds.site.build import render_site
from plainodds.site.config import SiteConfig
from tests.helpers import EXAMPLES, cli, mines_file, write_game
from tests.site.reading import tables, tags, text_of

TOPICS = {
    "rules": ["includes your stake, so it is not profit"],
    "mathematics": ["exactly 96%", "not your chance of winning", "a sample, not a promise"],
    "controls": ["locked", "Reloading"],
    "wallet": ["carry", "Refill", "no password to recover"],
    "checking": ["cannot show who made it"],
    "privacy": ["Clearing the site data", "do not make you anonymous", "cannot say what its host"],
    "responsible": ["18 and over", "not an age check", "no self-exclusion", "qualified help"],
    "independence": ["this demo only", "licence"],
    "questions": ["log in", "refill", "reload", "balance kept", "drawn?"],
}


def guide_of(path):
    return render_site(path, SiteConfig(languages="en"))[f"en/{path.stem}/guide/index.html"]


@pytest.mark.parametrize("name", builtin_files())
def test_each_topic_has_its_section(site_files, name):
    html = site_files[f"en/{name}/guide/index.html"]
    sections = dict(re.findall(rb'<section id="(\w+)"(.*?)</section>', html, re.S))
    assert [topic.encode() for topic in TOPICS] == list(sections)
    for topic, phrases in TOPICS.items():
        assert [words for words in phrases if words not in text_of(sections[topic.encode()])] == []
    assert all(tag.get("aria-label") for tag in tags(html) if tag.get("role") == "img")


def test_the_path_table_is_what_rounds_pay(site_files):
    game = load_game("no-three")
    shown = tables(site_files["en/no-three/guide/index.html"], "paths")
    assert [len(rows) for rows in shown] == [6, 6, 6]
    for mode, rows in zip(game.modes, shown, strict=True):
        for _, opened, left, multiplier in rows:
            cells = [int(cell) for cell in opened.split(",")]
            play = game.start_on(mode, game.boards(mode).board(0, cells))
            for cell in cells:
                play = play.open(cell)
            assert left == f"{play.position.boards_left:,}"
            assert multiplier == f"×{decimal(play.multiplier)}"


def test_the_command_beside_the_samples_repeats_them(site_files):
    html = site_files["en/row-ends/guide/index.html"]
    command = re.search(r"<code>plainodds (simulate .*?)</code>", html.decode())[1]
    runs = json.loads(cli(*shlex.split(command), "--json").stdout)["runs"]
    rows = [row for table in tables(html, "samples") for row in table]
    assert len(rows) == 18
    for run, (_, rounds, exact, measured, error) in zip(runs, rows, strict=True):
        assert (rounds, exact) == (f"{run['rounds']:,}", "96%")
        assert float(measured[:-1]) == pytest.approx(100 * run["measured_rtp"], abs=0.00501)
        assert float(error[:-1]) == pytest.approx(100 * run["standard_error"], abs=0.00501)


def test_the_receipt_example_works_in_a_shell(site_files):
    html = site_files["bn/row-ends/guide/index.html"].decode()
    command, receipt = re.findall(r'data-testid="receipt[\w-]*"><code>(.*?)</code>', html)
    assert subprocess.check_output(command, shell=True, text=True).split()[0] == receipt


def test_the_word_guide_gives_the_three_means_in_full(site_files):
    text = text_of(site_files["en/lyndon-fold/guide/index.html"])
    means = map(Fraction, re.findall(r"all words: ([\d.]+)\.", text.replace(",", "")))
    assert list(means) == [load_game("lyndon-fold").mean(mode) for mode in (1, 2, 3)]


@pytest.mark.parametrize("name", ["row-ends", "lyndon-fold"])
def test_another_rtp_leaves_no_96_behind(tmp_path, name):
    text = builtin_files()[name].read_text(encoding="utf-8").replace("0.96", "0.875")
    files = render_site([write_game(tmp_path, text)], SiteConfig())
    for path in (path for path in files if path.endswith(".html")):
        html = re.sub(
            r'<table data-testid="payouts">.*?</table>', "", files[path].decode(), flags=re.S
        )
        assert not re.search(r"(?<![\d.,])(0\.96|96%|০\.৯৬|৯৬%|24/25)(?!\d)", html), path
    assert "exactly 87.5% of the stake" in text_of(files["en/my/guide/index.html"])


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("", "has no rule"),
        ('[[rule]]\nshape = ["XX"]\nforbid = [2]', "the number of mines in it is never 2"),
        ('[[rule]]\nshape = ["XXX"]\nallow = [0, 2]', "the number of mines in it is 0 or 2"),
        (
            "[[rule]]\ngroups = [[0, 8], [0, 2]]\nallow = 1",
            "linked cells, the number of mines is 1",
        ),
    ],
)
def test_a_rule_without_text_is_put_into_words(tmp_path, rules, words):
    assert words in text_of(guide_of(write_game(tmp_path, mines_file(3, 3, 2, rules))))


def test_a_guide_states_the_true_range_of_a_rounded_game(tmp_path):
    # One mine in three cells: ×1.4 two times in three, or ×2.8 one time in three.
    path = write_game(tmp_path, mines_file(1, 3, 1, payout="rtp = 0.96\ndecimals = 1"))
    text = text_of(guide_of(path))
    assert "between 93.3333% and 93.3334%" in text
    assert "exactly 96%" not in text
    assert str(tmp_path) not in text


def test_a_return_is_called_exact_only_if_it_is_shown_exactly(tmp_path):
    text = text_of(guide_of(write_game(tmp_path, mines_file(2, 2, 1, payout='rtp = "2/3"'))))
    assert "exactly 2/3 of the stake" in text
    assert "Multiplier = 2/3 ×" in text


@pytest.mark.parametrize(
    ("length", "extra", "said"),
    [(4, "", True), (2, "", False), (4, "cap = 2", False), (4, "decimals = 0", False)],
)
def test_what_a_higher_power_does_is_said_only_where_it_is_true(tmp_path, length, extra, said):
    game = f'kind = "word"\n[word]\nlength = {length}\npowers = [1, 3]\n[payout]\nrtp = 0.96\n'
    assert ("words pay nothing" in text_of(guide_of(write_game(tmp_path, game + extra)))) == said


def test_a_sample_beyond_the_chart_is_not_drawn_as_a_dot_on_its_edge(tmp_path):
    html = guide_of(write_game(tmp_path, mines_file(8, 8, 32, top=f"paths = {list(range(32))}")))
    assert tables(html, "samples")[0][0][3] == "0.00%"
    assert b'class="arrow"' in html
    assert "An arrow stands for a dot" in text_of(html)


def test_a_game_that_can_be_beaten_is_refused_with_the_path():
    with pytest.raises(ProofError, match=r"opening [\d,]+ and banking returns \d+"):
        guide_of(EXAMPLES / "mispriced-ladder.toml")
