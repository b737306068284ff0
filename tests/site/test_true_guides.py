"""Every sentence of a guide is true of its own game and site. A brute force says what is true."""

import re
from fractions import Fraction
from math import floor
from random import Random

import pytest

from plainodds import PlainoddsError, load_game
from plainodds.core.proof import Findings
from plainodds.display import chance, decimal
from plainodds.kinds.mines.pictures import patterns
from tests.helpers import brute_boards, mines_file
from tests.site.reading import guide_of, tables, text_of

SHAPES = [["XX"], ["X", "X"], ["XX", "XX"], ["X.X"], ["X.", ".X"], ["XXX"]]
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
    assert ("On average you lose" in text) or max(returns) == 1

    terms = game.spec.wallet
    assert f"starts with {terms.start:,} free" in text
    assert f"What happens to {terms.start:,} coins" in text
    assert f"wallet stakes {terms.stake}," in text
    assert text.count(f"below {min(terms.stakes)}") == 2
    assert ("The stake is always" in text) == (len(terms.stakes) == 1)
    assert bool(re.search(r"every mode|Mode: |other modes", text)) == (len(game.modes) > 1)
    assert ("Mind the gap." in text) == bool(game.spec.text)
    assert not re.search(r"Bengali|every language|other game of this|counter stored", text)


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
    assert ("closed if opening it would take" in text) == (at_cap == "close")
    assert ("would pay more pays just that" in text) == (at_cap == "pay")

    for rows, each in zip(tables(html, "payouts"), every.values(), strict=True):
        steps = sorted({size for size, _, _ in each})
        paid = [[str(n), span([paid for size, _, paid in each if size == n])] for n in steps]
        assert [row[:2] for row in rows] == paid
    assert f"first step pays {span([p for size, _, p in every[first] if size == 1])}." in text
    assert f"top multiplier is ×{decimal(max(p for _, _, p in every[first]))}." in text

    for heat_map in re.findall(rb"Chances, row by row.*?</figure>", html, re.S):
        cells = set(re.findall(rb'"shade-(\d)"><b>(.*?)</b>', heat_map))
        assert 0 < len(cells) == len({figure for _, figure in cells})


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
