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
    terms_read,
)
from plainodds.families.one_draw.formula.spec import MAX_PICKS
from plainodds.families.one_draw.formula.words import Words, as_worded, term_name
from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language, Message

MOST_BUTTONS = 20
"""More picks than this, each with a price of its own, are chosen on a slider."""


@dataclass(frozen=True)
class ModeView:
    formula: str
    terms: Mapping[str, str]
    """The formulas of those that it uses."""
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
    """Of the faces from 1. Empty where they are too many to pick from, and so just numbers."""
    pick_names: Mapping[int, str]
    """Of the numbers that can be picked."""
    places: Sequence[str]
    has_slider: bool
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
    places: Sequence[str] = (),
    look: object = None,
    messages: Mapping[str, Message] | None = None,
) -> KindPage:
    """`columns` is how many pieces stand in a row. `names` are those of the faces.

    A kind that speaks of its pieces in its own way gives `messages`.
    """
    _, spec = show.gettext, game.spec
    words = game.words(show)
    trees = {mode: formula.tree for mode, formula in spec.formulas.items()}
    ops = {part.op for tree in trees.values() for part in readings(tree)}
    said = says.messages(show, spec.length) | says.readings(show, ops)
    if not spec.together:
        said |= says.picking(show)
    outcomes = {0: _("A miss"), 1: _("A hit")}
    view = _view(game, words, names, places, look)
    if view.has_slider:
        ready = _("Slide to your pick, and choose a stake. The prize follows the chance.")
    compiled: dict[str, object] = {"length": spec.length, "top": spec.top, "columns": columns}
    compiled["names"] = view.names if spec.numbers else names
    compiled["formulas"] = {
        mode: _compiled(game, mode, words, names, places) for mode in game.modes
    }
    if spec.numbers:
        compiled |= {"numbers": spec.numbers, "numberNames": view.pick_names}
    compiled |= {key: given for key, given in (("suits", spec.suits), ("places", places)) if given}
    return draw_page(
        game,
        show,
        compiled=compiled,
        messages={"ready": ready, "drawing": drawing, **said, **(messages or {})},
        action=action,
        pace=pace,
        score_names={mode: outcomes for mode, tree in trees.items() if tree.is_test},
        score_units={mode: "hit" for mode, tree in trees.items() if tree.op == "count"},
        has_ladder=True,
        view=view,
    )


def _view(
    game: AnyFormulaGame, words: Words, names: Sequence[str], places: Sequence[str], look: object
) -> FormulaView:
    spec = game.spec
    are_few = spec.top <= MAX_PICKS
    numerals = map(words.show.whole, spec.numbers or spec.pickable) if are_few else ()
    shown_names = names or list(numerals)
    if spec.numbers:
        pick_names = {number: words.name(number) for number in spec.pickable}
    else:
        pick_names = dict(enumerate(shown_names, 1))
    is_long = len(pick_names) > MOST_BUTTONS
    return FormulaView(
        look=look,
        names=shown_names,
        pick_names=pick_names,
        places=places,
        has_slider=is_long and any(map(game.prices_each_pick, game.modes)),
        modes={mode: _mode_view(game, mode, words) for mode in game.modes},
    )


def _mode_view(game: AnyFormulaGame, mode: int, words: Words) -> ModeView:
    formula, text = game.spec.formulas[mode], game.spec.mode_texts.get(mode)
    authors = words.show.pick(text) if text else None
    is_named, tree = mode in game.spec.score_names, as_worded(formula)
    rule = authors or words.sentence(tree)
    return ModeView(
        formula=str(formula),
        terms={name: str(term) for name, term in formula.terms.items()},
        rule=rule,
        aim=rule if authors or is_named else words.aim(tree),
        glossary=words.glossary(formula),
        example=example(game, mode),
    )


def _compiled(
    game: AnyFormulaGame, mode: int, words: Words, names: Sequence[str], places: Sequence[str]
) -> dict[str, object]:
    spec, tree = game.spec, game.spec.formulas[mode].tree
    # The note under each piece lets the score be checked by eye.
    hides_numbers = names and spec.numbers and not spec.suits
    names_places = any(node.op in ("x", "suit", "in_place") for node in tree.walk())
    notes: str | None
    if not places and (hides_numbers or words.needs_numbers(tree)):
        notes = "numbers"
    else:
        notes = "places" if places or (names_places and spec.length > 1) else None
    # A poker hand's name says more than a list of what the cards are not.
    is_named_hand = mode in spec.score_names and "straight" in spec.formulas[mode].ops
    compiled = {
        "tree": tree.as_json(),
        "marks": [test.as_json() for test in marks(spec, mode)],
        "readings": [] if is_named_hand else [part.as_json() for part in readings(tree)],
        "notes": notes,
    }
    if terms := terms_read(tree):
        compiled["terms"] = {
            _term_label(game, name, words.show): part.as_json() for name, part in terms.items()
        }
    return compiled


def _term_label(game: AnyFormulaGame, term: str, show: Language) -> str:
    """A term has only an English name, unless a mode is called the same."""
    label = term_name(term).capitalize()
    namesakes = (mode for mode in game.modes if game.mode_name(mode) == label)
    return next((show.pick(game.spec.mode_names[mode]) for mode in namesakes), label)


def formula_guide(game: AnyFormulaGame, pace: Pace) -> guide.OneDrawGuide[Shown]:
    return guide.one_draw_guide(game, pace, lambda drawn: shown(game.spec, game.modes[0], drawn))


def guide_messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    added = {key: of_the_page[key] for key in ("result", "picked")}
    return guide.messages(of_the_page, _) | added
