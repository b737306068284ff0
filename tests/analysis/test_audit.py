from fractions import Fraction
from math import comb, floor

import openpyxl
import pytest

from plainodds import FileError, InputError, audit, load_game, prove, table
from tests.cli.running import json_of, text_of
from tests.helpers import brute_boards, mines_file

CLASSIC = load_game(mines_file(5, 5, list(range(1, 25)), payout="rtp = 0.5\ncap = 13"))
CALM, WILD = [5.6, 2.1, 1.1, 1, 0.5, 1, 1.1, 2.1, 5.6], [29, 4, 1.5, 0.3, 0.2, 0.3, 1.5, 4, 29]
PLINKO = load_game(
    {"kind": "plinko", "mode": [{"name": name, "rows": 8} for name in ("Low", "High")]}
)
RIGHT = {(20, 1): "4.95", (20, 2): "29.7", (20, 4): "2504.7", (3, 1): "1.12", (3, 2): "1.29"}


def chance(mines, step):
    return Fraction(comb(25 - step, mines), comb(25, mines))


def ladder(mines, changes=()):
    """At 99%, rounded down to hundredths."""
    steps = {step: floor(99 / chance(mines, step)) / 100 for step in range(1, 26 - mines)}
    return f"Gems,{mines} mines\n" + "\n".join(
        f"{s},{m}" for s, m in (steps | dict(changes)).items()
    )


@pytest.fixture
def audited(tmp_path):
    def run(text, game=CLASSIC, *arguments, **options):
        (tmp_path / "t.csv").write_text(text, encoding="utf-8")
        return audit(tmp_path / "t.csv", game, *arguments, **options)

    return run


def prizes(result):
    return {(each.mode, each.step): each.multiplier for each in result.entries}


@pytest.mark.parametrize(
    "text",
    [
        'Gems,3 mines,20 mines\n1,1.12x,4.95x\n2,1.29x,29.70x\n3,,\n4,-,"2,504.70x"',
        "Payouts 2024\n\nGems;3;20\n0;1;1\n1;1,12;4,95\n2;1,29;29,7\n4;;2.504,70\n\nSource;the web",
        "Mines,1,2,4\n3 mines,1.12,1.29\n5 mines\n20 mines,4.95,29.7,2504.7\nTable 2",
        "Mines,1,2,4\n3,×1.12,×1.29\n20,×4.95,×29.7,×2504.7",
        "Mines \\ Gems\t1\t2\t4\n3\t1.12\t1.29\t0\n20\t4.95\t29.7\t2 504.7",
        ",1 gem,2 gems,4 gems,Notes\n3,1.12,1.29,,calm\n20,4.95,29.7,2504.7,wild",
        "mines,step,chance,multiplier\n3,1,88%,1.12\n,2,77%,1.29\n20,1,,4.95\n,2,,29.7\n,4,,2504.7",
        "sep=;\n;;\n;Step;৩;২০\n;১;১.১২;৪.৯৫\n;২;১.২৯;২৯.৭\n;৪;;২৫০৪.৭",
        "20 mines,3 mines,Gems\n(x),(x),\n4.95,1.12,1\n29.7,1.29,2\n2504.7,,4",
        "RTP 97%,0.97\n\nGems,Mines: 3,Mines: 20\n1,1.12,4.95\n2,1.29,29.7\n4,,2504.7\nRTP,1,1",
        "Gems,3 mines,,Gems,20 mines\n1,1.12,,1,4.95\n2,1.29,,2,29.7\n4,,,4,2504.7",
        "Mode,Step,Profit,Multiplier\n3,1,0.12,1.12\n,2,,1.29\n20,1,,4.95\n,2,,29.7\n,4,,2504.7",
        ",Gems,3 mines,20 mines\n0,1,1.12,4.95\n1,2,1.29,29.7\n2,4,,2504.7",
        "Mines,Gems,Win chance,Pays\n3,1,0.88,1.12\n,2,,1.29\n20,1,,4.95\n,2,,29.7\n,4,,2504.7",
    ],
)
def test_a_table_is_read_as_people_have_it(audited, text):
    result = audited(text)
    assert prizes(result) == {place: Fraction(paid) for place, paid in RIGHT.items()}
    for entry in result.entries:
        assert entry.rtp == entry.multiplier * chance(entry.mode, entry.step)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('Gems,20\n4,"2,504"', "cell B2: '2,504' could have a decimal comma or a comma between"),
        ("Gems;20\n4;2.504", "Write 2504 or 2.5040"),
        ("Gems;20\n1;4,95\n2;29.7", "has a decimal comma, but '29.7' in B3 has a decimal point"),
        ("Gems,20\n1,4.95\n4,2,504.70x", "If a number in this row has a comma"),
        (",1,2\n3,1.12,1.29\n4,1.17,1.41", "--modes across or --modes down"),
        ("Gems,25 mines\n1,2", "is not a mode of game"),
        ("Gems,20\n6,2", "has no step 6. Its steps are 1-5"),
        ("Gems,20\n1,4.95\n1,4.96", "B2 gives this prize too"),
        ("Gems,20\n1,4.95\n2,29 to 1", "add 1"),
        ("Gems,20\n1,4.95\n2,29.7o", "is not a multiplier"),
        ("Gems,20\n1,4.95\ntwo,29.7\n3,227.7", "cell A3: 'two' does not name a step"),
        ("Step,Multiplier\n1,4.95", "does not say which mode"),
        ("Gems\t20\n1\t5\n4\t2.500", "cell B3: '2.500' could have a decimal point or a point"),
        ("Gems,20\n4,2.500\n5,52.000", "cell B2: '2.500' could have a decimal point or a point"),
        ("Gems,20\n1,$4\n2,29.7", "cell B2: '$4' is not a multiplier. It is money"),
        ("Gems,20\n1,#REF!\n2,29.7", "cell B2: '#REF!' is not a multiplier"),
        ("Gems,20\n1,four\n2,29.7", "cell B2: 'four' is not a multiplier"),
        ("Gems,20\n1,4.95\n2+,29.7", "cell A3: '2+' is not one step"),
        ("Gems,20\n1,4.95\n2-3,29.7", "cell A3: '2-3' does not name a step"),
        ("Gems,20\n1,4.95\nJackpot,60000", "cell A3: 'Jackpot' does not name a step"),
        ("Result,Prize\nFirst,1\n2,29.7", "cell A2: 'First' does not name a step"),
        ("Gems,Pays (to 1)\n1,4", "cell B1: 'Pays (to 1)' heads odds"),
        ("Gems,3 mines net win\n1,0.12", "cell B1: '3 mines net win' heads profits"),
        ("Gems,3 mines\n1,1.12\n\nGems,1 mine\n3,1.48", "cell B4: '1 mine' heads another table"),
        ("Gems,3 mines,,Gems,5 mines\n1,1.12,,2,1.56", "cell D2: '2' differs from A2"),
        ("Gems,Old prize,New prize\n1,4,5", "cell B1: it is not clear which columns"),
        ("Just words", "no table of prizes"),
        ("", "is empty"),
    ],
)
def test_what_is_ambiguous_or_wrong_names_its_cause(audited, text, words):
    with pytest.raises(FileError) as refusal:
        audited(text)
    assert words in str(refusal.value)


def test_odds_are_seen_beside_a_modes_name_but_not_within_it(audited):
    with pytest.raises(FileError, match=r"cell B1: 'Red \(to 1\)' heads odds"):
        audited("Score,Red (to 1)\n1,1", "roulette")
    for name in ("Pays 2 to 1", "Profit"):
        game = {"kind": "wheel", "mode": {"name": name, "pays": [0, 0, 3]}}
        assert audited(f"Score,{name}\n2,3", game).modes[0].highest == 1


def test_a_title_that_speaks_of_odds_is_pointed_out(audited):
    said = " ".join(audited("All prizes are paid to 1\nScore,Straight\n1,37", "roulette").notes)
    assert "Cell A1 speaks of odds or profits, but each prize was taken to include" in said


def test_options_settle_what_the_file_leaves_open(audited):
    grid = ",1,2\n3,1.12,1.29\n4,1.17,1.41"
    assert set(prizes(audited(grid, modes="down"))) == {(3, 1), (3, 2), (4, 1), (4, 2)}
    assert set(prizes(audited(grid, CLASSIC, 2, modes="across"))) == {(2, 3), (2, 4)}
    assert "no prize for steps 1, 2." in audited(grid, CLASSIC, 2, modes="across").notes[0]
    assert prizes(audited("1,4.95\n2,29.7", CLASSIC, 20))[20, 2] == Fraction("29.7")


def test_rounding_a_slip_and_a_gift_are_told_apart(audited):
    assert {each.verdict for each in audited(ladder(3)).entries} == {"in-line", "rounding"}
    result = audited(ladder(3, {4: 1.61, 9: 1.4, 15: 28.97, 22: 2177}))
    odd = {each.step: each.verdict for each in result.entries if each.reason}
    assert odd == {4: "out-of-line", 9: "out-of-line", 15: "beats-house", 22: "out-of-line"}
    (mode,) = result.modes
    assert (mode.usual, mode.highest) == (Fraction("0.99"), Fraction("28.97") * chance(3, 15))
    assert not result.holds


def test_an_edge_that_grows_step_by_step_is_a_drift_and_no_slip(audited):
    steps = {step: round(float(0.98**step / chance(3, step)), 2) for step in range(1, 23)}
    assert not [each.step for each in audited(ladder(3, steps)).entries if each.reason]


def test_under_a_rule_a_step_returns_what_its_safest_cells_do(audited):
    game = load_game("row-ends")
    boards = brute_boards(4, 4, game.spec.groups, 3)
    pairs = [sum(not {a, b} & board for board in boards) for a in range(16) for b in range(a)]
    entry = audited("Step,3\n1,1.05\n2,1.2", game).entries[1]
    ends = [Fraction("1.2") * end(pairs) / len(boards) for end in (min, max)]
    assert [entry.lowest_rtp, entry.rtp] == ends


def test_planted_errors_in_a_pay_table_are_found(audited):
    def text(low, high):
        rows = (f"{slot},{a},{b}" for slot, (a, b) in enumerate(zip(low, high, strict=True)))
        return "Slot,Low risk,High risk\n" + "\n".join(rows)

    clean = audited(text(CALM, WILD), PLINKO)
    assert [each.highest for each in clean.modes] == [Fraction(1267, 1280), Fraction(317, 320)]
    assert {each.verdict for each in clean.entries} == {"in-line"}
    result = audited(text([*CALM[:8], 6.5], [*WILD[:4], 20, *WILD[5:]]), PLINKO)
    odd = {(each.mode, each.score): each.verdict for each in result.entries if each.reason}
    assert odd == {(1, 0): "out-of-line", (1, 8): "out-of-line", (2, 4): "beats-house"}


def test_of_two_neighbours_out_of_order_the_stray_one_is_blamed(audited):
    game = {"kind": "dice", "dice": {"count": 4, "faces": 8}, "mode": {"score": "total // 3"}}
    pays = [40, 6.77, 0.38, 1.16, 0, 0, 0.9, 1.65, 24.05, 16.81]
    result = audited("\n".join(f"{score},{paid}" for score, paid in enumerate(pays, 1)), game)
    assert [each.score for each in result.entries if each.reason] == [3, 9]


def test_a_mode_may_go_by_its_keys(audited):
    modes = [{"picks": 3}, {"picks": 1}]
    game = {"kind": "keno", "keno": {"numbers": 40, "drawn": 10}, "mode": modes}
    (mode,) = audited("Picks,0,1\n1,0,3.96", game).modes
    assert (mode.mode, mode.highest) == (2, Fraction("0.99"))


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
@pytest.mark.parametrize(
    "game", ["row-ends", "lyndon-fold", "wheel", mines_file(5, 5, [3, 10])], ids=range(4)
)
def test_what_table_writes_reads_back_exactly(tmp_path, game, ending):
    table(game).save(file := tmp_path / f"t.{ending}")
    result = audit(file, game)
    assert [(m.lowest, m.highest) for m in result.modes] == [
        (p.lowest, p.highest) for p in prove(game)
    ]
    assert {each.verdict for each in result.entries} == {"in-line"}


def test_an_edit_to_a_written_table_beats_the_exact_column_beside_it(tmp_path):
    table("lyndon-fold", 1).save(file := tmp_path / "t.xlsx")
    book = openpyxl.load_workbook(file)
    column = [cell.value for cell in book.active[1]].index("multiplier") + 1
    book.active.cell(book.active.max_row, column, 9)
    book.save(file)
    assert json_of("audit", file, "lyndon-fold", status=1)["entries"][-1]["multiplier"] == "9"
    assert "FAILED: mode 1 can return" in text_of("audit", file, "lyndon-fold", status=1)


def keno(*picks):
    modes = [{"picks": count} for count in picks]
    return {"kind": "keno", "keno": {"numbers": 80, "drawn": 20}, "mode": modes}


def test_a_bare_number_that_may_be_a_mode_or_its_picks_is_refused(audited):
    game, rows = keno(2, 3, 4, 5), ",0,1,2,3,4\n2,,,14,,\n3,,,2,45,\n4,,,1,7,130"
    for mode in (None, 2):
        with pytest.raises(FileError, match=r"cell A2: '2' fits the modes 1, 2\. Say what the"):
            audited(rows, game, mode, modes="down")
    first = audited(f"Spots{rows}", game).modes[0]
    assert (first.mode, first.heading, first.cells) == (1, "2", "D2")
    assert first.highest == Fraction(14 * 20 * 19, 80 * 79)
    assert audited(f"Mode{rows}", game).modes[0].mode == 2


def test_a_prize_for_no_hits_is_in_line_where_that_is_rarer_than_one_hit(audited):
    result = audited("Hits,Prize\n0,2\n5,10\n6,80\n7,1000\n8,20000", keno(8))
    assert {each.verdict for each in result.entries} == {"in-line"}


def test_three_decimals_throughout_are_read_as_decimals_and_said_to_be(audited):
    result = audited("Gems,3\n1,1.125\n2,1.286")
    assert prizes(result)[3, 2] == Fraction("1.286")
    assert "They were read as decimals." in " ".join(result.notes)


def test_a_times_sign_from_windows_is_read(tmp_path):
    (tmp_path / "t.txt").write_bytes("Gems\t3 mines\r\n1\t1.12×\r\n2\t1.29×\r\n".encode("cp1252"))
    assert prizes(audit(tmp_path / "t.txt", CLASSIC))[3, 2] == Fraction("1.29")


@pytest.mark.parametrize("cap", ["cap = 100", ""], ids=["the game's", "the table's own"])
def test_prizes_at_the_cap_are_no_slips(audited, cap):
    game = mines_file(5, 5, [3], payout=f"rtp = 0.99\n{cap}")
    result = audited(ladder(3, {7: 2.37, **dict.fromkeys(range(19, 23), 100)}), game)
    assert [each.step for each in result.entries if each.reason] == [7]
    assert [each.step for each in result.entries if each.verdict == "capped"] == [19, 20, 21, 22]


def test_the_answer_comes_first_and_a_limit_decides_the_exit_status(tmp_path):
    (file := tmp_path / "t.csv").write_text(ladder(3, {4: 1.61}))
    said = text_of("audit", file, "classic")
    assert said.startswith("Warning: mode 3 can return 99%, more than the stated 96%.")
    assert said.index("step 4 (B5) is out of line") < said.index("Verdict")
    assert json_of("audit", file, "classic", "--rtp", "99%")["limit"] == "99/100"
    said = text_of("audit", file, "classic", "--rtp", "98.99%", "--problems", status=1)
    assert said.startswith("FAILED: mode 3 can return 99%, more than the limit of 98.99%")
    assert "step 22 (B23) returns 99%, above the limit" in said
    assert "Verdict" not in said
    assert [e["cell"] for e in json_of("audit", file, "classic", "--problems")["entries"]] == ["B5"]


def test_a_return_a_hair_over_the_limit_is_not_shown_as_the_limit(audited):
    result = audited("Gems,20\n1,4.80000001", rtp="96%")
    assert not result.holds
    assert "can return 96.0000002%, more than" in next(result.report())


def test_a_range_reads_only_its_cells_and_keeps_their_names(audited):
    text = "Old,,,New\nGems,20,,Gems,20\n1,9,,1,4.95\n2,9,,2,29.7\n,,,Jackpot,7"
    result = audited(text, range="$d$2:E4")
    assert {each.cell: float(each.multiplier) for each in result.entries} == {
        "E3": 4.95,
        "E4": 29.7,
    }
    with pytest.raises(FileError, match="the range H1:J9 is empty"):
        audited(text, range="H1:J9")
    with pytest.raises(InputError, match="two corners, such as B3:H20"):
        audited(text, range="D:E")


HIGHEST_DIE = {
    "kind": "dice",
    "dice": {"count": 2, "faces": 6},
    "mode": {"name": "Top", "score": "highest == pick", "names": {"0": "Miss", "1": "Hit"}},
}


def test_where_picks_differ_every_figure_names_its_pick(audited):
    result = audited("Result,Top\nMiss,0\nHit,3.6", HIGHEST_DIE)
    (mode,) = result.modes
    assert (mode.lowest, mode.lowest_pick) == (Fraction(1, 10), (1,))
    assert (mode.highest, mode.highest_pick) == (Fraction(11, 10), (6,))
    said = [block for block in result.report() if isinstance(block, str)]
    assert "FAILED: mode 1 (Top) can return 110% with pick 6, more than its stakes." in said
    assert "Mode 1 (Top), pick 6, score 1 (Hit) (B3) alone returns 110%." in said


@pytest.mark.parametrize(
    "text",
    [
        "mode,pick,score,name,ways,multiplier\n1,1,1,Hit,1,36\n1,6,0,Miss,25,0\n1,6,1,Hit,11,3",
        'Score,"Top, pick 1","Mode 1, pick 6"\n0 (Miss),0,0\n1 (Hit),36,3',
        "Score,Pick 1,Pick 6\n1,36,3",
    ],
)
def test_each_pick_may_have_prizes_of_its_own(audited, text):
    result = audited(text, HIGHEST_DIE)
    returns = {each.pick: each.rtp for each in result.entries if each.score}
    assert returns == {(1,): 1, (6,): Fraction(33, 36)}
    assert "Mode 1 (Top) has no prizes to audit for picks 2-5." in result.notes


def test_a_score_goes_only_by_its_whole_name(audited):
    with pytest.raises(FileError, match="cell A3: 'No hit' does not name a step, score or mode"):
        audited("Result,Top\nMiss,0\nNo hit,2", HIGHEST_DIE)


@pytest.mark.parametrize("heading", ["Top", "Prize"])
def test_a_first_prize_is_not_taken_for_a_heading(audited, heading):
    with pytest.raises(FileError, match=f"cell B2: '1' under '{heading}' could be a prize or a"):
        audited(f"Result,{heading}\nNo hits,1\n1,3", HIGHEST_DIE)


def test_only_a_step_may_pay_a_range(audited):
    (entry,) = audited("Step,3\n2,1.05 to 1.2", "row-ends").entries
    listed = "mode,step,lowest multiplier,highest multiplier\n3,2,1.05,1.2"
    (same,) = audited(listed, "row-ends").entries
    assert (entry.lowest_rtp, entry.rtp) == (same.lowest_rtp, same.rtp)
    with pytest.raises(FileError, match=r"cell B2: .* this is a range"):
        audited("Slot,Low\n0,5 to 6", PLINKO)


def test_a_family_that_cannot_be_audited_says_so_before_the_file_is_read(monkeypatch):
    monkeypatch.setattr("plainodds.core.game.find_spec", lambda module: None)
    with pytest.raises(InputError, match="do not go by step or score, so audit cannot judge"):
        audit("no such file.csv", PLINKO)


@pytest.mark.parametrize("typed", ["3 x9.5", "3 9.5", "3: 9.5"])
def test_a_step_and_its_prize_in_one_cell_are_not_passed_over_in_silence(tmp_path, typed):
    file = tmp_path / "table.csv"
    file.write_text(f"Step,3 mines\n1,1.09\n2,1.24\n{typed}\n", encoding="utf-8")
    assert f"Row 4, '{typed}', was passed over." in audit(file, CLASSIC).notes
