"""The page and the guide of a game with formulas. A kind gives the look of its pieces."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from plainodds.core.spec import Translate
from plainodds.families.one_draw import guide
from plainodds.families.one_draw.formula.messages import Words, messages
from plainodds.families.one_draw.formula.showing import (
    AnyFormulaGame,
    Shown,
    example,
    marks,
    readings,
    shown,
)
from plainodds.families.one_draw.formula.spec import MAX_PICKS
from plainodds.families.one_draw.page import Pace, draw_page
from plainodds.web.kind_page import KindPage
from plainodds.web.language import Language


@dataclass(frozen=True)
class ModeView:
    formula: str
    rule: str
    """In the author's words, or else in generated ones."""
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
    spec = game.spec

    def name(value: int) -> str:
        return names[value - 1] if 0 < value <= len(names) else show.whole(value)

    words = Words(show, name)
    modes = {
        mode: ModeView(
            formula=str(formula),
            rule=show.pick(text) if text else words.sentence(formula.tree),
            glossary=words.glossary(formula.tree),
            example=example(game, mode),
        )
        for mode, formula in spec.formulas.items()
        for text in [spec.mode_texts.get(mode)]
    }
    formulas = {
        mode: {
            "tree": formula.tree.as_json(),
            "marks": [test.as_json() for test in marks(spec, mode)],
            "readings": [(part.as_json(), words.number(part)) for part in readings(formula.tree)],
        }
        for mode, formula in spec.formulas.items()
    }
    own = {"length": spec.length, "top": spec.top, "columns": columns, "names": names}
    listed = list(map(name, range(1, spec.top + 1))) if spec.top <= MAX_PICKS else []
    return draw_page(
        game,
        show,
        own={**own, "formulas": formulas},
        messages={"ready": ready, "drawing": drawing, **messages(show)},
        action=action,
        pace=pace,
        has_ladder=True,
        view=FormulaView(look, listed, modes),
    )


def formula_guide(game: AnyFormulaGame, pace: Pace) -> guide.OneDrawGuide[Shown]:
    return guide.one_draw_guide(game, pace, lambda drawn: shown(game.spec, game.modes[0], drawn))


def guide_messages(of_the_page: Mapping[str, str], _: Translate) -> dict[str, str]:
    own = {key: of_the_page[key] for key in ("result", "reading", "count", "picked")}
    return guide.messages(of_the_page, _) | own
