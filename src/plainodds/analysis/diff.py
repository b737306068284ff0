"""What changed between two games."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, fields, replace
from fractions import Fraction
from pathlib import Path

from plainodds.analysis.documents.cells import as_csv
from plainodds.analysis.documents.pages import as_markdown, as_page
from plainodds.analysis.documents.replacing import MAKER
from plainodds.analysis.documents.saving import save_as
from plainodds.analysis.documents.workbooks import SIGNATURE, as_workbook
from plainodds.analysis.inputs import GameLike, as_game
from plainodds.analysis.wording import game_rules, mode_rules
from plainodds.catalogue import shipped_files
from plainodds.core.game import AnyGame
from plainodds.core.listing import POLICY_HEADING, Figure, Topic
from plainodds.core.proof import Proof
from plainodds.core.report import Block, Columns, Reported
from plainodds.core.spec import Texts
from plainodds.core.worksheet import Bold, Rows, headings
from plainodds.display import decimal, labelled, outwards, percent, rate
from plainodds.progress import through

FORMATS = ("csv", "md", "xlsx", "html", "json")
MAX_SHOWN = 60
_BEST, _WORST = "at best", "at worst"
_HEADINGS = {
    "stated_rtp": "Stated return",
    "rules_hash": "Hash of the rules",
    "mode": "Mode",
    "verdict": "Verdict",
    "rtp": "Return",
    "lowest_rtp": "Return",
    "top_multiplier": "Top prize",
}
"""The figures that sum up a game or a mode."""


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
    mode_name: str | None = None
    name: str | None = None
    """Of the score whose prize this is, if it has one."""
    old_is_bound: bool = False
    new_is_bound: bool = False
    """Whether that side's return is only a bound, which perhaps no way of playing reaches."""


@dataclass(frozen=True)
class Diff(Reported):
    old: str
    new: str
    changes: tuple[Change, ...]

    def report(self) -> Iterator[Block]:
        """Where there are very many changes, only those that sum up a game or a mode."""
        chief = [
            change
            for change in self.changes
            if (not change.mode or change.figure in _HEADINGS) and not change.key
        ]
        shown = self.changes if len(self.changes) <= MAX_SHOWN else chief
        yield from self._blocks(shown)
        if left_out := len(self.changes) - len(shown):
            yield ""
            yield f"{left_out:,} more changes are left out. See them all with --out or --json."

    def save(self, file: str | os.PathLike[str]) -> None:
        """As .csv, .md, .xlsx, .html or .json."""
        title = "What changed"
        writers = {
            "csv": lambda: as_csv(
                [[each.name for each in fields(Change)], *map(astuple, self.changes)]
            ),
            "md": lambda: as_markdown(title, [*self._blocks(self.changes), f"{MAKER}."]),
            "xlsx": lambda: as_workbook({"Changes": self._worksheet()}),
            "html": lambda: as_page(title, [*self._blocks(self.changes), f"{MAKER}."]),
        }
        save_as(file, self, writers)

    @property
    def _opening(self) -> str:
        if not self.changes:
            return f"Nothing changed from {self.old} to {self.new}."
        return f"From {self.old} to {self.new}:"

    def _blocks(self, changes: Sequence[Change]) -> Iterator[Block]:
        yield self._opening
        if changes:
            yield ""
            yield _columns(changes)

    def _worksheet(self) -> Rows:
        table = _columns(self.changes)
        return [[Bold(self._opening)], [], headings(*table.headings), *table.rows, [], *SIGNATURE]


def _columns(changes: Sequence[Change]) -> Columns:
    named = any(change.label for change in changes)
    rows = []
    for change in changes:
        mode = labelled(change.mode, change.mode_name) if change.mode else "all"
        policy = [change.label or "all"] if named else []
        words = change.figure.replace("_rtp", " return").replace("_", " ")
        figure = _HEADINGS.get(change.figure) or words[0].upper() + words[1:]
        name = f" ({change.name})" if change.name else ""
        rows.append([mode, *policy, figure + name, *_shown(change)])
    whose = ["Mode", POLICY_HEADING] if named else ["Mode"]
    return Columns([*whose, "Figure", "Old", "New"], rows)


def diff(old: GameLike, new: GameLike) -> Diff:
    """Modes are matched by their numbers."""
    before, after = as_game(old), as_game(new)
    changes = list(_changes(_of_game(before), _of_game(after)))
    for mode in through("Comparing mode", dict.fromkeys([*before.modes, *after.modes])):
        name = (after if mode in after.modes else before).mode_name(mode)
        labels = [game.mode_label(mode) if mode in game.modes else None for game in (before, after)]
        if None in labels:
            changes.append(Change(mode, "mode", labels[0], labels[1], mode_name=name))
            continue
        proofs = before.prove(mode), after.prove(mode)
        has_range = any(proof.lowest != proof.highest for proof in proofs)
        found = _changes(
            _of_mode(before, proofs[0], has_range), _of_mode(after, proofs[1], has_range)
        )
        changes += (
            replace(_with_bounds(each, *proofs), mode=mode, mode_name=name) for each in found
        )
    return Diff(_called(before), _called(after), tuple(changes))


def _called(game: AnyGame) -> str:
    """A game that ships goes by its name, and not by where it is installed."""
    return game.name if Path(game.spec.source) in shipped_files().values() else game.spec.source


def _with_bounds(change: Change, old: Proof, new: Proof) -> Change:
    if change.label == _WORST:
        return replace(change, old_is_bound=old.lowest_is_bound, new_is_bound=new.lowest_is_bound)
    if change.label == _BEST:
        return replace(change, old_is_bound=old.highest_is_bound, new_is_bound=new.highest_is_bound)
    return change


def _changes(old: Mapping[Topic, Figure], new: Mapping[Topic, Figure]) -> Iterator[Change]:
    old_names, new_names = ({topic: topic.name for topic in each} for each in (old, new))
    for topic, name in (old_names | new_names).items():
        change = Change(None, topic.figure, old.get(topic), new.get(topic), topic.key, topic.label)
        if change.old != change.new:
            yield replace(change, name=name)
        if old_names.get(topic, name) != name:
            yield replace(change, figure=f"name of {topic.figure}", old=old_names[topic], new=name)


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
        figures[Topic("rtp", label=_BEST)] = proof.highest
        figures[Topic("lowest_rtp", label=_WORST)] = proof.lowest
    else:
        figures[Topic("rtp")] = proof.highest
    figures[Topic("top_multiplier")] = proof.top_multiplier
    return figures | game.listing(game.policies(mode, listed=True)).figures()


def _texts(texts: Texts | None) -> str | None:
    return " / ".join(texts.values()) if texts else None


def _shown(change: Change) -> list[str]:
    """With as many places as it takes to see the change."""

    def write(value: Figure, is_bound: bool, places: int) -> str:
        if value is None or isinstance(value, str):
            return value or "-"
        if is_bound:
            at_least, at_most = outwards(Fraction(value), Fraction(value))
            return f"≥{percent(at_least)}" if change.label == _WORST else f"≤{percent(at_most)}"
        # A figure with a space in its name may end in an author's own word.
        ending = "" if " " in change.figure else change.figure.rpartition("_")[2]
        if ending == "rtp":
            return rate(Fraction(value))
        return (percent if ending in ("frequency", "chance") else decimal)(Fraction(value), places)

    sides = (change.old, change.old_is_bound), (change.new, change.new_is_bound)
    tries = ([write(*side, places) for side in sides] for places in (4, 8, 20))
    return next((pair for pair in tries if pair[0] != pair[1]), [str(change.old), str(change.new)])
