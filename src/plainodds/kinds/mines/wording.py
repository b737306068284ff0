"""A Mines game's rules in English, for a sheet."""

from plainodds.core.spec import in_language
from plainodds.display import cell_list, ranges
from plainodds.kinds.mines.minefield import Minefield
from plainodds.kinds.mines.spec import MinesSpec, Rule


def mode_in_words(field: Minefield) -> dict[str, str]:
    mines = "1 mine" if field.mode == 1 else f"{field.mode} mines"
    return {"boards": f"{field.prices.boards:,} valid boards have {mines}."}


def game_in_words(spec: MinesSpec) -> dict[str, str]:
    return {
        "board": f"The board is {spec.rows}×{spec.columns} cells, numbered row by row from 0.",
        **{
            f"rule {number}": _rule(rule) + _authors_words(rule)
            for number, rule in enumerate(spec.rules, 1)
        },
        "round": "A round draws one valid board, uniformly. The player opens cells, and may bank "
        "after any safe one. A mine ends the round and returns nothing.",
    }


def _rule(rule: Rule) -> str:
    counts = f"the number of mines is one of {ranges(rule.allowed)}."
    if rule.shape:
        where = "wherever it fits" + (", also turned or mirrored" if rule.turn else "")
        return f"In the X cells of the shape {'/'.join(rule.shape)}, {where}, {counts}"
    return f"In each of the groups {'; '.join(map(cell_list, rule.groups))}, {counts}"


def _authors_words(rule: Rule) -> str:
    return f" The page says: {in_language(rule.text, 'en')}" if rule.text else ""
