"""Every sentence of a guide is true of its own game and site. A brute force says what is true."""

import re
from fractions import Fraction
from itertools import permutations, product
from math import floor, hypot
from random import Random
from statistics import fmean, stdev

import pytest

from plainodds import load_game
from plainodds.core.proof import Findings
from plainodds.display import chance, decimal, rate
from plainodds.kinds.mines.pictures import patterns
from tests.helpers import brute_boards, mines_file
from tests.site.generated import (
    SCORES,
    generated,
    plans,
    some_formulas,
    some_mines,
    some_table,
    some_word,
)
from tests.site.reading import guide_of, tables, text_of


def span(multipliers):
    return " to ".join(dict.fromkeys(f"×{decimal(end(multipliers))}" for end in (min, max)))


def assert_true_of_any_game(game, text, returns):
    if len(set(returns)) == 1:
        said = re.search(r"this game returns (exactly |≈)([\d./]+)(%?)", text)
        shown = Fraction(said[2]) / (100 if said[3] else 1)
        assert abs(shown - returns[0]) <= (Fraction(1, 10**6) if said[1] == "≈" else 0)
    else:
        low, high = re.search(r"returns between ([\d.]+)% and ([\d.]+)%", text).groups()
        assert 0 <= min(returns) - Fraction(low) / 100 < 1e-6
        assert 0 <= Fraction(high) / 100 - max(returns) < 1e-6
        brief = re.search(r"Proved return: ([\d.]+)% to ([\d.]+)%", text).groups()
        assert 0 <= Fraction(low) - Fraction(brief[0]) < 0.01
        assert 0 <= Fraction(brief[1]) - Fraction(high) < 0.01
    assert re.search(r"Proved return: ([\d/]+ \(≈|≈)?[\d.]+%", text)
    assert bool(re.search("you lose (at least )?[≈\\d]", text)) or max(returns) == 1

    terms = game.spec.wallet
    if terms.stake < max(terms.stakes):
        assert f"up to the highest stake of {max(terms.stakes)}," in text
    else:
        assert "cannot double" in text
    assert all(int(n.replace(",", "")) <= terms.start for n in re.findall(r"loss: ([\d,]+)", text))
    assert "Mode: Mode" not in text
    assert f"starts with {terms.start:,} free" in text
    assert f"What happens to {terms.start:,} coins" in text
    assert f"wallet stakes {terms.stake}," in text
    assert text.count(f"below {min(terms.stakes)}") == 2
    assert ("The stake is always" in text) == (len(terms.stakes) == 1)
    assert bool(re.search(r"every mode|Mode: |is mode|other modes", text)) == (len(game.modes) > 1)
    assert ("Mind the gap." in text) == bool(game.spec.text)
    assert not re.search(r"Bengali|every language|other game of this|counter stored", text)


def passes_cap(game):
    """The highest prize is the last of a ladder, or else that of the one board left."""
    spec, payout = game.spec, game.spec.payout
    if payout.ladder:
        return max(prizes[-1] for prizes in payout.ladder.values()) > payout.cap
    boards = (brute_boards(spec.rows, spec.columns, spec.groups, mode) for mode in game.modes)
    return payout.rtp * max(map(len, boards)) > payout.cap


@pytest.mark.parametrize("game", generated(some_mines, 20))
def test_a_mines_guide_is_true(game):
    html, first = guide_of(game), game.modes[0]
    text, every = text_of(html), {mode: list(plans(game, mode)) for mode in game.modes}
    returns = [safe * paid for each in every.values() for _, safe, paid in each]
    assert_true_of_any_game(game, text, returns)
    assert not re.search(r"Auto|series|draw starts|higher power", text)
    assert ("is always the same" in text) == (len(set(returns)) == 1)
    assert ("has no rule" in text) == (not game.spec.rules)
    assert text.count("also turned") == sum(rule.turn for rule in game.spec.rules)
    at_cap = game.spec.payout.cap and game.spec.payout.at_cap
    assert ("closed if opening it would take" in text) == (at_cap == "close" and passes_cap(game))
    assert ("would pay more pays just that" in text) == (at_cap == "pay")

    for rows, each in zip(tables(html, "payouts"), every.values(), strict=True):
        steps = sorted({size for size, _, _ in each})
        paid = [[str(n), span([paid for size, _, paid in each if size == n])] for n in steps]
        assert [row[:2] for row in rows] == paid
    assert f"first step pays {span([p for size, _, p in every[first] if size == 1])}." in text
    assert f"top multiplier is ×{decimal(max(p for _, _, p in every[first]))}." in text

    payout = game.spec.payout
    in_full = {
        safe * paid
        for each in every.values()
        for _, safe, paid in each
        if at_cap == "pay" and paid == payout.rtp / safe
    }
    if in_full and len(set(returns)) > 1:
        assert f"stays under the cap returns {rate(*in_full)}." in text
        assert f"; {rate(*in_full)} under the cap" in text
    else:
        assert "under the cap" not in text


def assert_true_of_one_draw(game, html, paid):
    """`paid` has what each ticket earns, by mode."""
    text = text_of(html)
    assert_true_of_any_game(game, text, [sum(each) / len(each) for each in paid.values()])
    assert not re.search(r"Bank|\bmine|receipt", text)

    for rows, each in zip(tables(html, "payouts"), paid.values(), strict=True):
        assert sum(int(row[1].replace(",", "")) for row in rows if row[3] == "×0") == each.count(0)
        assert f"Top: ×{decimal(max(each))} " in text
    wins = sorted(Fraction(sum(p > 1 for p in each), len(each)) for each in paid.values())
    shown = " to ".join(dict.fromkeys(chance(end, 0) for end in (wins[0], wins[-1])))
    assert (f"more than its stake is {shown}" if wins[-1] else "No draw returns more") in text


@pytest.mark.parametrize("game", generated(some_table, 8))
def test_the_guide_of_a_written_table_is_true(game):
    paid = {
        mode: [
            game.settle(mode, game.result(mode, ticket)).multiplier
            for ticket in range(game.tickets(mode))
        ]
        for mode in game.modes
    }
    html = guide_of(game)
    assert_true_of_one_draw(game, html, paid)
    assert not re.search(r"higher power|Multiplier =", text_of(html))
    assert (b"<caption>Wild" in html) == (len(game.modes) == 2)


def formula_prizes(game, mode):
    """By pick, what each result earns. A mode that has nothing to pick has the one pick 0."""
    spec, price, formula = game.spec, game.spec.prices[mode], str(game.spec.formulas[mode])
    faces = range(1, spec.top + 1)
    results = [
        *(product(faces, repeat=spec.length) if game.kind == "dice" else permutations(faces))
    ]
    picks = faces if "pick" in formula else [0]
    scores = {pick: [SCORES[formula](x, pick) for x in results] for pick in picks}
    if not price.power:
        return {p: [game.multiplier(mode, int(s)) for s in each] for p, each in scores.items()}
    raised = {pick: [score**price.power for score in each] for pick, each in scores.items()}
    best, scale = max(map(sum, raised.values())), 10 ** (spec.payout.decimals or 0)
    prizes = {
        pick: [game.rtp * n * len(each) / (sum(each) if price.each_pick else best) for n in each]
        for pick, each in raised.items()
        if any(each) or not price.each_pick
    }
    if scale == 1:
        return prizes
    return {p: [Fraction(floor(n * scale), scale) for n in each] for p, each in prizes.items()}


@pytest.mark.parametrize("game", generated(some_formulas, 14))
def test_the_guide_of_dice_or_a_shuffle_is_true(game):
    html, paid = guide_of(game), {mode: formula_prizes(game, mode) for mode in game.modes}
    text, first = text_of(html), game.modes[0]
    returns = {m: {p: sum(each) / len(each) for p, each in paid[m].items()} for m in paid}
    assert_true_of_any_game(game, text, [rtp for m in paid for rtp in returns[m].values()])

    differ = [m for m in paid if len({tuple(sorted(each)) for each in paid[m].values()}) > 1]
    listed = [
        [
            [
                str(pick),
                chance(Fraction(sum(prize > 1 for prize in each), len(each)), 2),
                f"×{decimal(max(each))}",
                rate(returns[mode][pick]),
            ]
            for pick, each in paid[mode].items()
        ]
        for mode in differ
    ]
    assert tables(html, "picks") == listed

    best = max(returns[first].values())
    followed = re.search(r"You always pick (\d)", text)
    assert bool(followed) == (first in differ)
    if followed:
        assert returns[first][int(followed[1])] == best
        assert f'value="{followed[1]}" selected' in html.decode()
        assert f"--policy pick-{followed[1]}" in text
    assert re.search(rf"you lose (\S+ \()?{rate(1 - best)}\)? of every coin", text)
    gaps = [max(each.values()) - min(each.values()) for each in returns.values()]
    assert ("Your pick matters" in text) == (max(gaps) > 0.01)

    if tail := re.search(r"Only (\S+) of draws pay ×(\S+) or more, but they make up (\S+) ", text):
        each = paid[first][int(followed[1])] if followed else next(iter(paid[first].values()))
        top = [prize for prize in each if Fraction(decimal(prize)) >= Fraction(tail[2])]
        assert tail[1] == chance(Fraction(len(top), len(each)), 1)
        assert tail[3] == chance(sum(top) / sum(each), 0)


PICKS_DIFFER = """kind = "dice"
dice = { count = 2, faces = 6 }
[[mode]]
score = "highest == pick"
pays = [0, 3]"""


def test_a_guide_follows_the_best_pick_and_names_it():
    """The highest of two dice is a 6 in 11 rolls of 36, and a 1 in one."""
    text = text_of(guide_of(PICKS_DIFFER))
    assert "The best is 6: it returns 11/12 (≈91.6667%)" in text
    assert "The worst is 1, which returns 1/12 (≈8.3333%)" in text
    assert "That way, you lose 1/12 (≈8.3333%) of every coin" in text
    assert "You picked 6." in text
    assert "You picked 1." not in text.partition("Worked examples")[2]


TRIPLES = """kind = "dice"
dice = { count = 3, faces = 6 }
[[mode]]
score = "alike == 3"
pays = [0, 31]
"""


def test_doubling_stops_at_the_highest_stake_and_its_mean_loss_has_an_error():
    ((_, _, _, _, (_, flat, doubled)),) = tables(guide_of(TRIPLES), "systems")
    mean, error = map(int, doubled.split(" ± "))
    # Played out with plain integers: 1 round in 36 pays ×31, so the edge is 5/36.
    rng, staked = Random(1), []
    for _ in range(3000):
        balance, stake, total = 1000, 20, 0
        for _ in range(200):
            if balance < 20:
                break
            laid, won = min(stake, balance), rng.randrange(36) == 0
            balance, total = balance + laid * (31 * won - 1), total + laid
            stake = 20 if won else min(2 * stake, 200)
        staked.append(total * 5 / 36)
    assert abs(mean - fmean(staked)) < 4 * hypot(error, stdev(staked) / len(staked) ** 0.5)
    assert int(flat) < mean < 1000


def test_a_mean_that_rare_sittings_decide_is_left_out():
    html = guide_of(f"{TRIPLES}[wallet]\nstakes = [20, 1_000_000_000]")
    ((_, _, _, staked, lost),) = tables(html, "systems")
    assert (staked[2], lost[2]) == ("Too unsure", "Too unsure")
    assert text_of(html).count("Mean loss") == 1


def test_a_rounded_return_never_passes_for_a_round_one():
    html = guide_of('kind = "wheel"\n[[mode]]\nweights = [1, 2]\npays = [0, 1.42499998]')
    assert "≈94.999999%" in text_of(html)
    assert not re.search(
        rb"(?<![\d.])95%",
        re.sub(rb"<figure data-testid=.spread.*?</figure>", b"", html, flags=re.S),
    )


def test_a_large_wallet_has_room_for_its_digits():
    html = guide_of(mines_file(1, 2, 1) + "\n[wallet]\nstart = 1_000_000_000")
    end, label = re.findall(r'<text x="(\d+)"[^>]*"end">([\d,]+)<', html.decode())[-1]
    assert len(label) >= 13
    assert int(end) >= 7 * len(label)


@pytest.mark.parametrize("start", [1000, 5000, 1_000_000, 1_000_000_000])
def test_a_sitting_fills_its_chart_whatever_the_wallet(start):
    html = guide_of(mines_file(1, 2, 1) + f"\n[wallet]\nstart = {start}").decode()
    outer = re.search(r'<polygon class="band" points="(.*?)"', html)[1]
    heights = [float(point.split(",")[1]) for point in outer.split()]
    assert 8 <= min(heights) < max(heights) - 50 <= 168 - 50
    labels = re.findall(r'"end">([\d,]+)<', html)
    assert ("does not start at zero" in html) == (labels[0] != "0") == (start > 1000)


@pytest.mark.parametrize("game", generated(some_word, 10))
def test_a_word_guide_is_true(game):
    html = guide_of(game)
    paid = {mode: [game.fold(mode, word).multiplier for word in game.words] for mode in game.modes}
    assert_true_of_one_draw(game, html, paid)

    by_power = [paid[mode] for mode in sorted(paid)]
    zeros = {tuple(not p for p in each) for each in by_power}
    tops = [max(each) for each in by_power]
    if b"A higher power" in html:
        assert len(zeros) == 1 < len(tops)
        assert tops == sorted(set(tops))
    else:
        payout = game.spec.payout
        assert len(tops) == 1 or game.spec.length == 2 or payout.cap or payout.decimals == 0


TWO_RULES = '[[rule]]\nshape = ["XX", "XX"]\nforbid = [3]\n[[rule]]\nshape = ["XX"]\nforbid = [2]'


def test_a_ticked_layout_occurs_on_a_valid_board_and_a_crossed_one_never():
    for game in [load_game(mines_file(4, 4, [4, 5], TWO_RULES)), *generated(some_mines, 60)]:
        spec = game.spec
        boards = [
            b for m in game.modes for b in brute_boards(spec.rows, spec.columns, spec.groups, m)
        ]
        for rule in spec.rules:
            shown = patterns(game, rule)
            for each in shown:
                occurs = any(board & set(each.group) == set(each.layout) for board in boards)
                assert occurs == each.allowed
                assert each.picture.faces.count("mine") == len(each.layout)
            counts = {len(board & set(group)) for board in boards for group in rule.groups}
            assert {each.mines for each in shown if each.allowed} == counts


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ('[[rule]]\nshape = ["XX"]\nforbid = [2]', "the number of mines in it is never 2"),
        ('[[rule]]\nshape = ["XXX"]\nallow = [0, 2]', "the number of mines in it is 0 or 2"),
        ("[[rule]]\ngroups = [[0, 8], [0, 2]]\nallow = 1", "cells, the number of mines is 1"),
    ],
)
def test_a_rule_without_text_is_put_into_words(rules, words):
    assert words in text_of(guide_of(mines_file(3, 3, 2, rules)))


def test_a_game_with_no_risk_is_not_said_to_have_any():
    text = text_of(guide_of(mines_file(1, 3, 1, "[[rule]]\ngroups = [[0], [1]]\nallow = 0")))
    assert "nine sittings in ten end with exactly 840 coins" in text
    assert not re.search(r"inner band|a bad run|too short", text)


def test_a_sample_that_met_no_win_is_said_to_measure_nothing():
    html = guide_of(mines_file(8, 8, 32, top=f"paths = {list(range(32))}"))
    assert tables(html, "samples")[0][0][3] == "0.00%"
    assert "so it measures nothing" in text_of(html)


def test_a_proved_bound_is_rounded_outwards(monkeypatch):
    game = load_game(mines_file(1, 2, 1))
    bounds = {"lowest": Fraction(2, 3), "highest": Fraction(5, 6), "top_multiplier": Fraction(2)}
    found = Findings(method="bounds", range_is="bounds", **bounds)
    monkeypatch.setattr(type(game), "findings", lambda *_: found)
    assert tables(guide_of(game), "proofs") == [[["1 mine", "≥66.6666%", "≤83.3334%", "×2"]]]


def test_erasing_is_not_said_to_remove_what_a_counter_stored():
    counter = {"script": "https://counter.example/count.js"}
    text = text_of(guide_of(mines_file(1, 2, 1), counter=counter))
    assert "whatever the visitor counter stored" in text
    assert "leaves only the offline copy" not in text


def test_a_return_whose_decimals_do_not_end_gets_its_percentage():
    text = text_of(guide_of(mines_file(1, 2, 1, payout='rtp = "36/37"')))
    assert "Proved return: 36/37 (≈97.2973%)" in text
    assert "Multiplier = 36/37 ×" in text


def test_a_range_of_returns_names_the_modes_at_its_ends():
    modes = {"Fair": "[0, 1.9]", "Middling": "[0, 1.5]", "Mean": "[0, 1]"}
    listed = (f'[[mode]]\nname = "{name}"\npays = {pays}' for name, pays in modes.items())
    text = text_of(guide_of("\n".join(['kind = "wheel"', *listed])))
    assert "between 50% and 95% of the stake" in text
    assert "The highest return is in “Fair”, and the lowest in “Mean”." in text


def test_a_very_rare_prize_is_told_as_one_draw_in_so_many():
    keno = 'kind = "keno"\nkeno = { numbers = 30, drawn = 6 }'
    html = guide_of(f"{keno}\n[[mode]]\npicks = 4\npays = [0, 0, 2, 15, 300]")
    # Of the 27,405 sets of four numbers, 15 lie within the six that are drawn.
    assert "About 1 draw in 1,827 pays ×300 or more" in text_of(html)


def test_every_sampled_share_of_the_sittings_has_its_error():
    ((*endings, _, _),) = tables(guide_of(TRIPLES), "systems")
    assert len(endings) == 3
    for _, _, doubled in endings:
        share, error = (float(each) / 100 for each in re.findall(r"[\d.]+", doubled))
        assert error == pytest.approx((share * (1 - share) / 2000) ** 0.5, abs=0.0007)


@pytest.mark.parametrize(("cap", "is_told"), [("3.84", False), ("3.83", True)])
def test_a_cap_is_told_only_if_it_can_close_a_cell(cap, is_told):
    text = text_of(guide_of(mines_file(2, 2, 1, "", f"rtp = 0.96\ncap = {cap}")))
    assert ("closed if opening it would take" in text) == is_told
