"""Judging someone else's pay table. Only the whole has a return, so prizes are compared."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby, pairwise
from math import inf, log
from statistics import median

from plainodds.core.auditor import (
    AuditedEntry,
    AuditedMode,
    Auditor,
    EntryVerdict,
    Judgement,
    Offer,
    Offers,
    Prize,
    numbered,
)
from plainodds.core.spec import Texts, in_language
from plainodds.display import decimal, rate
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.families.one_draw.spec import OneDrawSpec

ByScore = Mapping[int, Fraction]


@dataclass(frozen=True)
class _Play:
    """One pick, played against the table's prizes."""

    pick: tuple[int, ...] | None
    chances: ByScore
    prizes: Mapping[int, Prize]

    def pays(self, score: int) -> Fraction:
        return self.prizes[score].multiplier if score in self.prizes else Fraction(0)

    @cached_property
    def rtp(self) -> Fraction:
        return sum((self.pays(score) * p for score, p in self.chances.items()), Fraction(0))

    @property
    def aim(self) -> Fraction | None:
        """The nearest whole percent, if the rounding of the prizes could explain the distance."""
        paying = [score for score in self.chances if self.pays(score)]
        slack = sum(self.prizes[score].unit * self.chances[score] for score in paying) / 2
        aim = round(self.rtp, 2)
        return aim if abs(self.rtp - aim) <= slack and aim <= 1 else None


@dataclass(frozen=True)
class ScoreAuditor(Auditor):
    noun = "score"
    game: OneDrawGame[OneDrawSpec]

    def keys(self, mode: int) -> tuple[int, ...]:
        return self.game.pay_table(mode).scores

    def is_padding(self, mode: int, key: int, multiplier: Fraction) -> bool:
        return not multiplier and key not in self.keys(mode)

    def key_names(self, mode: int) -> Mapping[int, Texts]:
        return self.game.score_names(mode)

    def picks(self, mode: int) -> list[int]:
        ways = self.game.pay_table(mode).ways
        return [pick[0] for pick in ways] if len(ways) > 1 else []

    def judge(self, offers: Offers) -> Judgement:
        modes, entries, notes = [], list[AuditedEntry](), list[str]()
        for mode, of_mode in groupby(offers, lambda offer: offer.mode):
            plays = []
            for offer in of_mode:
                of_offer = self._plays(offer, offers[offer])
                # Prizes that all picks share are listed once, for the pick that gains the most.
                entries += self._entries(offer, max(of_offer, key=lambda play: play.rtp))
                plays += of_offer
            worst = min(plays, key=lambda play: play.rtp)
            best = max(plays, key=lambda play: play.rtp)
            modes.append(
                AuditedMode(
                    mode=mode,
                    lowest=worst.rtp,
                    highest=best.rtp,
                    lowest_pick=worst.pick,
                    highest_pick=best.pick,
                    usual=best.aim,
                )
            )
            notes += self._gaps(mode, plays)
        return Judgement(modes, entries, notes)

    def _plays(self, offer: Offer, prizes: Mapping[int, Prize]) -> list[_Play]:
        table = self.game.pay_table(offer.mode)
        if offer.pick is not None:
            return [_Play((offer.pick,), _chances(table.ways[(offer.pick,)]), prizes)]
        distinct = table.distinct_ways
        return [
            _Play(pick if len(distinct) > 1 else None, _chances(ways), prizes)
            for pick, ways in distinct.items()
        ]

    def _gaps(self, mode: int, plays: Sequence[_Play]) -> Iterator[str]:
        label = self.game.mode_label(mode)
        if unpaid := {score for play in plays for score in play.chances.keys() - play.prizes}:
            yield f"Mode {label} has no prize for {numbered('score', unpaid)}, so 0 was taken."
        ways, covered = self.game.pay_table(mode).ways, [play.chances for play in plays]
        if unpriced := [pick[0] for pick in ways if _chances(ways[pick]) not in covered]:
            yield f"Mode {label} has no prizes to audit for {numbered('pick', unpriced)}."

    def _prizes_in_file(self, mode: int, pick: tuple[int, ...] = ()) -> ByScore:
        """Empty where the game's file has none yet."""
        table = self.game.pay_table(mode)
        if table.price.pays is None and not table.price.power:
            return {}
        return {score: table.multiplier(score, pick) for score in table.scores}

    def _entries(self, offer: Offer, play: _Play) -> Iterator[AuditedEntry]:
        mode, names = offer.mode, self.key_names(offer.mode)
        # The game's own order of rarity holds only where all picks have the same odds.
        rarity = (
            {s: 1 / p for s, p in play.chances.items()} if play.pick else self.game.rarity(mode)
        )
        in_file = self._prizes_in_file(mode, play.pick or ())
        faults = dict(_out_of_order(play, rarity, in_file)) | dict(_unlike_mirror(play, rarity))
        for score in self.keys(mode) if offer.pick is None else play.chances:
            chance = play.chances.get(score, Fraction(0))
            rtp = play.pays(score) * chance
            verdict: EntryVerdict = "in-line"
            reason = None
            if rtp > 1:
                verdict, reason = "beats-house", f"alone returns {rate(rtp)}."
            elif score in faults:
                verdict, reason = "out-of-line", f"is out of line: {faults[score]}"
            yield AuditedEntry(
                mode=mode,
                pick=play.pick,
                score=score,
                name=in_language(names[score], "en") if score in names else None,
                cell=play.prizes[score].cell if score in play.prizes else None,
                multiplier=play.pays(score),
                chance=chance,
                rtp=rtp,
                lowest_rtp=rtp,
                verdict=verdict,
                reason=reason,
            )


def _chances(ways: Mapping[int, int]) -> ByScore:
    tickets = sum(ways.values())
    return {score: Fraction(count, tickets) for score, count in ways.items()}


def _unlike_mirror(play: _Play, rarity: ByScore) -> Iterator[tuple[int, str]]:
    """The scores that break the symmetry of a game whose table is otherwise mostly symmetric.

    Either of a pair may be the slip, so both are named.
    """
    scores = list(rarity)
    pairs = [(a, b) for a, b in zip(scores, scores[::-1], strict=True) if a != b]
    unlike = [(a, b) for a, b in pairs if play.pays(a) != play.pays(b)]
    symmetric = all(rarity[a] == rarity[b] for a, b in pairs) and len(set(rarity.values())) > 1
    if symmetric and 2 * len(unlike) <= len(pairs):
        for score, mirror in unlike:
            yield score, f"its mirror image, score {mirror}, pays {decimal(play.pays(mirror))}."


def _out_of_order(play: _Play, rarity: ByScore, in_file: ByScore) -> Iterator[tuple[int, str]]:
    """Where the rarer of two neighbours pays less, the one less like the scores around them.

    It is no slip where the prizes in the game's file have that order too.
    """
    pays = {score: play.pays(score) for score in rarity}
    paying = [score for score in rarity if pays[score]]
    scores = [score for score in rarity if paying and paying[0] <= score <= paying[-1]]

    # In a smooth table, all scores that pay add parts of much the same size to the return.
    parts = {score: log(pays[score] / rarity[score]) for score in paying}

    for place, pair in enumerate(pairwise(scores)):
        common, rare = sorted(pair, key=rarity.__getitem__)
        # Keno ranks no hits below one hit, yet no hits may be the rarer, and so be paid for.
        is_rarer = rarity[common] < rarity[rare] and play.chances[rare] < play.chances[common]
        is_meant = bool(in_file) and in_file[common] > in_file[rare]
        if not is_rarer or is_meant or pays[common] <= pays[rare]:
            continue
        around = set(scores[max(0, place - 2) : place + 4]) - set(pair)
        usual = median([parts[score] for score in around if score in parts] or [parts[common]])
        if abs(parts.get(rare, inf) - usual) >= abs(parts[common] - usual):
            yield rare, f"the more common score {common} pays more, {decimal(pays[common])}."
        else:
            yield common, f"the rarer score {rare} pays less, {decimal(pays[rare])}."


def auditor(game: OneDrawGame[OneDrawSpec]) -> Auditor:
    return ScoreAuditor(game)
