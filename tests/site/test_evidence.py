"""Which games may be published, and what their evidence costs."""

import pytest

from plainodds import ProofError, load_game, simulate
from plainodds.progress import watched_by
from plainodds.site.build import render_site
from plainodds.site.pages import evidence
from plainodds.site.pages.evidence import SAMPLE_BUDGET, Evidence, gather_evidence
from plainodds.site.publisher.config import SiteConfig
from tests.helpers import EXAMPLES, mines_file


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (EXAMPLES / "mispriced-ladder.toml", r"opening [\d,]+ and banking returns .* the stated"),
        (
            'kind = "wheel"\n[[mode]]\nname = "Rich"\npays = [0, 2.1]',
            r"in mode 1 \(Rich\), the game returns 105%, more than its stakes",
        ),
        (
            mines_file(1, 2, 1, payout="rtp = 0.9\nat_least = 0.8\nladder = { 1 = [1.5] }"),
            "returns 75%, less than at_least, 80%",
        ),
    ],
    ids=["exceeded", "over-100", "short"],
)
def test_a_game_is_refused_with_its_cause(game, cause):
    with pytest.raises(ProofError, match=cause):
        gather_evidence(load_game(game))


def test_a_game_with_many_modes_gets_small_samples():
    game = load_game(mines_file(5, 5, list(range(1, 25)), top="paths = [[0], [1, 2]]"))
    runs = Evidence(game, []).samples.runs
    assert len(runs) == 48
    assert 48 * 10_000 <= sum(run.rounds for run in runs) <= SAMPLE_BUDGET / 10


def test_of_many_picks_a_few_are_sampled_and_they_are_runs_of_the_whole_command():
    found = Evidence(load_game("roll-under"), [])
    assert len(found.policies) == 190
    for mode in found.game.modes:
        spreads = [each.distribution.variance for each in found.policies if each.mode == mode]
        shown = [each.distribution.variance for each, _ in found.sampled if each.mode == mode]
        assert len(set(shown)) == 5
        assert (shown[0], shown[-1]) == (min(spreads), max(spreads))
    whole = simulate(found.game, rounds=found.sample_rounds, seed=found.samples.seed)
    assert all(run in whole.runs for run in found.samples.runs)


def test_evidence_is_worked_out_once_for_all_languages_and_tells_its_progress(monkeypatch):
    calls, told, play = [], set(), evidence.sample_policies
    monkeypatch.setattr(
        evidence, "sample_policies", lambda *a, **k: calls.append(a) or play(*a, **k)
    )
    with watched_by(lambda doing, *_: told.add(doing)):
        files = render_site([load_game(mines_file(2, 2, [1, 2]), name="tiny")], SiteConfig())
    assert {"en/tiny/guide/index.html", "bn/tiny/guide/index.html"} <= set(files)
    assert len(calls) == 1
    for doing in ("Proving", "Listing the prizes of", "Playing"):
        assert {f"{doing} tiny, mode 1", f"{doing} tiny, mode 2"} <= told
