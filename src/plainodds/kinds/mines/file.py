"""From a Mines file to its spec: the checks that tie one key to another."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from plainodds.core.spec import Origin
from plainodds.display import ranges
from plainodds.errors import FileError
from plainodds.families.steps.prices import check_ladder
from plainodds.kinds.mines import keys
from plainodds.kinds.mines.shapes import lay_shape, turned
from plainodds.kinds.mines.spec import MinesPayout, MinesSpec, Rule
from plainodds.reading.keys import check


def read_spec(origin: Origin, tables: Mapping[str, object]) -> MinesSpec:
    file = check(keys.MinesFile, tables, origin.source)
    source, board, payout = origin.source, file.board, file.payout
    payout.check_cap(source)
    if payout.ladder is None:
        payout.require_rtp(source)
    rules: list[Rule] = []
    for number, table in enumerate(file.rule, 1):
        rules.append(_rule(table, board, source, f"rule[{number}]"))
        if sum(len(rule.groups) for rule in rules) > keys.MAX_GROUPS:
            problem = f"the rules make more than the limit of {keys.MAX_GROUPS} groups."
            raise FileError(source, "rule", f"{problem} Use fewer rules.")
    _check_on_board(file.paths or [], board, source, "paths")
    return MinesSpec(
        **file.shared(origin),
        modes=tuple(board.mines),
        payout=MinesPayout(
            **vars(payout.payout(at_cap=payout.at_cap)), ladder=_ladder(payout, board, source)
        ),
        rows=board.rows,
        columns=board.columns,
        rules=tuple(rules),
        paths=tuple(map(tuple, file.paths or [])),
    )


def _rule(table: keys.RuleSection, board: keys.BoardSection, source: str, key: str) -> Rule:
    for first, second, example in (
        ("shape", "groups", 'shape = ["X..X"] or groups = [[0, 3]]'),
        ("allow", "forbid", "allow = [0, 2] or forbid = [1]"),
    ):
        given = table.model_fields_set & {first, second}
        if len(given) != 1:
            has = f"both {first} and {second}" if given else f"neither {first} nor {second}"
            raise FileError(source, key, f"this rule has {has}. Give just one: {example}.")

    if table.shape:
        forms = turned(table.shape) if table.turn else [table.shape]
        laid = (group for form in forms for group in lay_shape(form, board.rows, board.columns))
        if not (groups := tuple(dict.fromkeys(laid))):
            raise FileError(
                source,
                f"{key}.shape",
                f"a shape of {len(table.shape)}×{len(table.shape[0])} does not fit on a board of "
                f"{board.rows}×{board.columns} (rows × columns). Shrink it or enlarge the board.",
            )
    elif table.turn:
        problem = "only a shape can be turned. Remove turn, and list each of the groups."
        raise FileError(source, f"{key}.turn", problem)
    else:
        _check_on_board(table.groups or [], board, source, f"{key}.groups")
        groups = tuple(tuple(sorted(group)) for group in table.groups or [])

    possible = frozenset(range(max(map(len, groups)) + 1))
    named = frozenset(table.allow or table.forbid or [])
    counts_key = f"{key}.allow" if table.allow else f"{key}.forbid"
    if named - possible:
        problem = f"a group of {max(possible)} cells cannot hold {max(named)} mines."
        raise FileError(source, counts_key, f"{problem} Use counts from 0 to {max(possible)}.")
    allowed = named if table.allow else possible - named
    if not allowed:
        raise FileError(source, counts_key, "this forbids every count. Leave at least one.")
    shape = tuple(table.shape) if table.shape else None
    return Rule(groups, allowed, shape, table.text, table.turn)


def _check_on_board(
    lists: Iterable[list[int]], board: keys.BoardSection, source: str, key: str
) -> None:
    size = board.rows * board.columns
    if off := [cell for cells in lists for cell in cells if not 0 <= cell < size]:
        raise FileError(
            source,
            key,
            f"cell {off[0]} is off the {board.rows}×{board.columns} board. "
            f"Cells are numbered row by row from 0 to {size - 1}.",
        )


def _ladder(
    payout: keys.LadderSection, board: keys.BoardSection, source: str
) -> dict[int, tuple[Fraction, ...]] | None:
    if payout.ladder is None:
        return None
    if payout.decimals is not None:
        problem = "a ladder is paid as written, so it does not go with decimals. Remove one."
        raise FileError(source, "payout.decimals", problem)
    modes = {str(mode): mode for mode in board.mines}
    for name, steps in payout.ladder.items():
        key = f"payout.ladder.{name[:60]}"
        if name not in modes:
            problem = f"this is not one of the mine counts in board.mines: {ranges(board.mines)}."
            raise FileError(source, key, f"{problem} Add it there or remove it here.")
        safe_cells = board.rows * board.columns - modes[name]
        check_ladder(steps, safe_cells, "safe cells", source, key)
    if missing := [mode for name, mode in modes.items() if name not in payout.ladder]:
        problem = f"there are no steps for {ranges(missing)} mines. A ladder covers every mode:"
        raise FileError(source, "payout.ladder", f"{problem} add {missing[0]} = [1.18, 1.47, …].")
    return {modes[name]: tuple(steps) for name, steps in payout.ladder.items()}
