"""Judging a pay table. Only the whole has a return, so a prize is held against the others."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import pairwise
from math import inf, log
from statistics import median

from plainodds.analysis.audit.findings import AuditedEntry, AuditedMode, EntryVerdict
from plainodds.analysis.audit.prizes import Prize
from plainodds.display import decimal, percent
from plainodds.families.one_draw.pay_table import PayTable

Pays = Mapping[int, Fraction]


def judge_scores(
    prizes: Mapping[int, Prize], table: PayTable, rarity: Mapping[int, Fraction]
) -> tuple[AuditedMode, list[AuditedEntry]]:
    pays = {s: prizes[s].multiplier if s in prizes else Fraction(0) for s in table.scores}
    by_pick = [
        {score: Fraction(count, sum(ways.values())) for score, count in ways.items()}
        for ways in table.distinct_ways.values()
    ]
    returns = [sum((pays[s] * p for s, p in each.items()), Fraction(0)) for each in by_pick]
    chances = by_pick[returns.index(max(returns))]
    odd = dict(_out_of_order(pays, rarity)) | dict(_unlike_mirror(pays, rarity))

    entries = []
    for score, paid in pays.items():
        chance = chances.get(score, Fraction(0))
        verdict: EntryVerdict = "out-of-line" if score in odd else "in-line"
        reason = f"is out of line: {odd[score]}" if score in odd else None
        if paid * chance > 1:
            verdict, reason = "beats-house", f"alone returns {percent(paid * chance)}."
        entries.append(
            AuditedEntry(
                mode=table.mode,
                score=score,
                cell=prizes[score].cell if score in prizes else None,
                multiplier=paid,
                chance=chance,
                rtp=paid * chance,
                lowest_rtp=paid * chance,
                verdict=verdict,
                reason=reason,
            )
        )
    slack = sum(prize.unit * chances.get(s, 0) for s, prize in prizes.items() if prize.multiplier)
    aim = round(max(returns), 2)
    usual = aim if abs(max(returns) - aim) <= slack / 2 and aim <= 1 else None
    return AuditedMode(
        mode=table.mode, lowest=min(returns), highest=max(returns), usual=usual
    ), entries


def _unlike_mirror(pays: Pays, rarity: Mapping[int, Fraction]) -> Iterator[tuple[int, str]]:
    """In a symmetric game whose table is mostly symmetric too. Either of a pair may be the slip."""
    scores = list(rarity)
    pairs = [(a, b) for a, b in zip(scores, scores[::-1], strict=True) if a != b]
    unlike = [(a, b) for a, b in pairs if pays[a] != pays[b]]
    symmetric = all(rarity[a] == rarity[b] for a, b in pairs) and len(set(rarity.values())) > 1
    if symmetric and 2 * len(unlike) <= len(pairs):
        for score, mirror in unlike:
            yield score, f"its mirror image, score {mirror}, pays {decimal(pays[mirror])}."


def _out_of_order(pays: Pays, rarity: Mapping[int, Fraction]) -> Iterator[tuple[int, str]]:
    """Where the rarer of two neighbours pays less, the one less like the scores around them."""
    paying = [score for score in rarity if pays[score]]
    scores = [score for score in rarity if paying and paying[0] <= score <= paying[-1]]

    # In a smooth table, all scores that pay add parts of much the same size to the return.
    parts = {score: log(pays[score] / rarity[score]) for score in paying}

    for place, pair in enumerate(pairwise(scores)):
        common, rare = sorted(pair, key=rarity.__getitem__)
        if rarity[common] == rarity[rare] or pays[common] <= pays[rare]:
            continue
        around = set(scores[max(0, place - 2) : place + 4]) - set(pair)
        usual = median([parts[score] for score in around if score in parts] or [parts[common]])
        if abs(parts.get(rare, inf) - usual) >= abs(parts[common] - usual):
            yield rare, f"the more common score {common} pays more, {decimal(pays[common])}."
        else:
            yield common, f"the rarer score {rare} pays less, {decimal(pays[rare])}."
