"""What changed between two games."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.wording import game_rules, mode_rules
from plainodds.core.game import AnyGame
from plainodds.core.listing import POLICY_HEADING, Figure, Topic
from plainodds.core.proof import Proof
from plainodds.core.report import Block, Columns, Reported
from plainodds.core.spec import Texts
from plainodds.display import decimal, percent
from plainodds.progress import through

_SHARES = ("stated_rtp", "rtp", "lowest_rtp", "hit_frequency")


@dataclass(frozen=True)
class Change:
    mode: int | None
    """None for the game as a whole."""
    figure: str
    old: Figure
    new: Figure
    """None on the side that does not have it."""
    key: str | None = None
    label: str | None = None
    """Of the policy that the figure belongs to. An end of the proved range has only a label."""


@dataclass(frozen=True)
class Diff(Reported):
    old: str
    new: str
    changes: tuple[Change, ...]

    def report(self) -> Iterator[Block]:
        if not self.changes:
            yield f"Nothing changed from {self.old} to {self.new}."
            return
        yield f"From {self.old} to {self.new}:"
        yield ""
        named = any(change.label for change in self.changes)
        rows = []
        for change in self.changes:
            policy = [change.label or "all"] if named else []
            rows.append([change.mode or "all", *policy, change.figure, *_shown(change)])
        whose = ["Mode", POLICY_HEADING] if named else ["Mode"]
        yield Columns([*whose, "Figure", "Old", "New"], rows)


def diff(old: GameLike, new: GameLike) -> Diff:
    """Modes are matched by their numbers."""
    before, after = as_game(old), as_game(new)
    changes = list(_changes(None, _of_game(before), _of_game(after)))
    for mode in through("Comparing mode", dict.fromkeys([*before.modes, *after.modes])):
        labels = [game.mode_label(mode) if mode in game.modes else None for game in (before, after)]
        if None in labels:
            changes.append(Change(mode, "mode", *labels))
            continue
        proofs = before.prove(mode), after.prove(mode)
        has_range = any(proof.lowest != proof.highest for proof in proofs)
        old_figures = _of_mode(before, proofs[0], has_range)
        changes += _changes(mode, old_figures, _of_mode(after, proofs[1], has_range))
    return Diff(before.spec.source, after.spec.source, tuple(changes))


def _changes(
    mode: int | None, old: Mapping[Topic, Figure], new: Mapping[Topic, Figure]
) -> Iterator[Change]:
    for topic in {**old, **new}:
        if old.get(topic) != new.get(topic):
            yield Change(mode, topic.figure, old.get(topic), new.get(topic), topic.key, topic.label)


def _of_game(game: AnyGame) -> dict[Topic, Figure]:
    spec = game.spec
    figures: dict[str, Figure] = {
        "kind": game.kind,
        # A file with no title has its name for one, and two names may differ for no reason.
        "title": None if spec.title == {"en": spec.name} else _texts(spec.title),
        "text": _texts(spec.text),
        **game_rules(game),
        "stated_rtp": game.rtp,
        "rules_hash": spec.rules_hash,
    }
    return {Topic(name): figure for name, figure in figures.items()}


def _of_mode(game: AnyGame, proof: Proof, has_range: bool) -> dict[Topic, Figure]:
    """`has_range` is whether the return depends on the player, in either of the two games."""
    mode = proof.mode
    figures: dict[Topic, Figure] = {Topic("name"): _texts(game.spec.mode_names.get(mode))}
    figures |= {Topic(topic): words for topic, words in mode_rules(game, mode).items()}
    figures[Topic("verdict")] = proof.verdict
    if has_range:
        figures[Topic("rtp", label="at best")] = proof.highest
        figures[Topic("lowest_rtp", label="at worst")] = proof.lowest
    else:
        figures[Topic("rtp")] = proof.highest
    figures[Topic("top_multiplier")] = proof.top_multiplier
    return figures | game.listing(game.policies(mode, listed=True)).figures()


def _texts(texts: Texts | None) -> str | None:
    return " / ".join(texts.values()) if texts else None


def _shown(change: Change) -> list[str]:
    """With as many places as it takes to see the change."""

    def write(value: Figure, places: int) -> str:
        if value is None or isinstance(value, str):
            return value or "-"
        return (percent if change.figure in _SHARES else decimal)(Fraction(value), places)

    tries = ([write(change.old, places), write(change.new, places)] for places in (4, 8, 20))
    return next((pair for pair in tries if pair[0] != pair[1]), [str(change.old), str(change.new)])
