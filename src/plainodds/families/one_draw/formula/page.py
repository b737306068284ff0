"""The page and the guide of a game with formulas. A kind gives the look of its pieces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from plainodds.core.spec import Translate
from plainodds.families.one_draw import guide
from plainodds.families.one_draw.formula import messages as says
from plainodds.families.one_draw.formula.showing import (
    AnyFormulaGame,
    Shown,
    example,
    marks,
    readings,
    shown,
)
from plainodds.families.one_draw.formula.spec import MAX_PICKS
from plainodds.families.one_draw.formula.tree import Node
from plainodds.families.one_draw.formula.words import Words, is_test
from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language


@dataclass(frozen=True)
class ModeView:
    formula: str
    rule: str
    """In the author's words, or else in generated ones."""
    aim: str
    """The same for the game's page, whose scores may be called hits."""
    glossary: Mapping[str, str]
    example: Shown


@dataclass(frozen=True)
class FormulaView:
    look: object
    """What the kind's macro `piece(value, look)` needs."""
    names: Sequence[str]
    """Of the values from 1. Empty where they are too many to pick from, and so just numbers."""
    modes: Mapping[int, ModeView]


def formula_page(
    game: AnyFormulaGame,
    show: Language,
    *,
    ready: str,
    drawing: str,
    action: str,
    pace: Pace,
    columns: int,
    names: Sequence[str] = (),
    look: object = None,
) -> KindPage:
    """`columns` is how many pieces stand in a row."""
    _, spec, words = show.gettext, game.spec, Words(show, names, game.spec.length == 1)
    trees = {mode: formula.tree for mode, formula in spec.formulas.items()}
    ops = {part.op for tree in trees.values() for part in readings(tree)}
    outcomes = {0: _("A miss"), 1: _("A hit")}
    own = {"length": spec.length, "top": spec.top, "columns": columns, "names": names}
    numerals = map(show.whole, range(1, spec.top + 1)) if spec.top <= MAX_PICKS else ()
    return draw_page(
        game,
        show,
        own={**own, "formulas": {mode: _compiled(game, mode, words) for mode in game.modes}},
        messages={
            "ready": ready,
            "drawing": drawing,
            **says.messages(show),
            **says.readings(show, ops, spec.length),
        },
        action=action,
        pace=pace,
        score_names={mode: outcomes for mode, tree in trees.items() if is_test(tree)},
        score_units={mode: "hit" for mode, tree in trees.items() if tree.op == "count"},
        has_ladder=True,
        view=FormulaView(
            look, names or list(numerals), {mode: _view(game, mode, words) for mode in game.modes}
        ),
    )


def _view(game: AnyFormulaGame, mode: int, words: Words) -> ModeView:
    formula, text = game.spec.formulas[mode], game.spec.mode_texts.get(mode)
    authors = words.show.pick(text) if text else None
    is_named = mode in game.spec.score_names
    rule = authors or words.sentence(formula.tree)
    return ModeView(
        formula=str(formula),
        rule=rule,
        aim=rule if authors or is_named else words.aim(formula.tree),
        glossary=words.glossary(formula.tree),
        example=example(game, mode),
    )


def _compiled(game: AnyFormulaGame, mode: int, words: Words) -> dict[str, object]:
    tree = game.spec.formulas[mode].tree
    return {
        "tree": tree.as_json(),
        "marks": [test.as_json() for test in marks(game.spec, mode)],
        "readings": [part.as_json() for part in readings(tree)],
        "notes": _notes(tree, game.spec.length, words),
    }


def _notes(tree: Node, length: int, words: Words) -> str | None:
    """What is written under each piece, so that the score can be checked by eye."""
    if words.needs_numbers(tree):
        return "numbers"
    names_places = any(node.op in ("x", "in_place") for node in tree.walk())
    return "places" if names_places and length > 1 else None


def formula_guide(game: AnyFormulaGame, pace: Pace) -> guide.OneDrawGuide[Shown]:
    return guide.one_draw_guide(game, pace, lambda drawn: shown(game.spec, game.modes[0], drawn))


def guide_messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    own = {key: of_the_page[key] for key in ("result", "picked")}
    return guide.messages(of_the_page, _) | own
