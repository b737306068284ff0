"""From a game file to its spec: the checks that tie one key to another."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from plainodds.core import file as schema
from plainodds.core.spec import MinesSpec, Payout, Rule, WordSpec
from plainodds.display import decimal, ranges
from plainodds.errors import FileError
from plainodds.kinds.mines.shapes import lay_shape
from plainodds.reading.keys import check, shown, suggestion
from plainodds.reading.text import read_toml


def read_spec(path: Path) -> MinesSpec | WordSpec:
    data = read_toml(path)
    source = str(path)
    check_name(path)
    kind = data.get("kind")
    match str(kind).strip().lower() if isinstance(kind, str) else kind:
        case "mines":
            return _mines_spec(check(schema.MinesFile, data, source), path)
        case "word":
            return _word_spec(check(schema.WordFile, data, source), path)
        case None:
            # The schema tells a missing key from a misspelt or misplaced one.
            check(schema.WordFile if "word" in data else schema.MinesFile, data, source)
    hint = suggestion(shown(kind), ["mines", "word"])
    raise FileError(source, "kind", f'must be "mines" or "word", not {shown(kind)}.{hint}')


def check_name(path: Path) -> None:
    """A game's name becomes a folder of the site, on whatever system hosts it."""
    name = path.stem
    unsafe = any(sign in '\\:*?"<>|' or sign < " " or "\ud800" <= sign <= "\udfff" for sign in name)
    if (
        unsafe
        or name != name.strip(". ")
        or name.lower() in ("", "index.html", "manifest.webmanifest")
    ):
        raise FileError(
            str(path),
            "",
            f"{name!r} cannot name a folder of the site. Rename the file: leave out "
            '\\ : * ? " < > | and any dot or space at either end of the name.',
        )


def _word_spec(file: schema.WordFile, path: Path) -> WordSpec:
    if file.payout.ladder is not None:
        raise FileError(str(path), "payout.ladder", "only a Mines game has a ladder. Remove it.")
    return WordSpec(
        name=path.stem,
        source=str(path),
        title=file.title or {"en": path.stem},
        modes=tuple(file.word.powers),
        payout=Payout(file.payout.rtp, file.payout.cap, file.payout.decimals),
        length=file.word.length,
    )


def _mines_spec(file: schema.MinesFile, path: Path) -> MinesSpec:
    source, board, payout = str(path), file.board, file.payout
    rules: list[Rule] = []
    for number, table in enumerate(file.rule, 1):
        rules.append(_rule(table, board, source, f"rule[{number}]"))
        if sum(len(rule.groups) for rule in rules) > schema.MAX_GROUPS:
            problem = f"the rules make more than the limit of {schema.MAX_GROUPS} groups."
            raise FileError(source, "rule", f"{problem} Use fewer rules.")
    _check_on_board(file.paths or [], board, source, "paths")
    return MinesSpec(
        name=path.stem,
        source=source,
        title=file.title or {"en": path.stem},
        modes=tuple(board.mines),
        payout=Payout(payout.rtp, payout.cap, payout.decimals, _ladder(payout, board, source)),
        rows=board.rows,
        columns=board.columns,
        rules=tuple(rules),
        paths=tuple(map(tuple, file.paths or [])),
    )


def _rule(table: schema.RuleSection, board: schema.BoardSection, source: str, key: str) -> Rule:
    for first, second, example in (
        ("shape", "groups", 'shape = ["X..X"] or groups = [[0, 3]]'),
        ("allow", "forbid", "allow = [0, 2] or forbid = [1]"),
    ):
        given = table.model_fields_set & {first, second}
        if len(given) != 1:
            has = f"both {first} and {second}" if given else f"neither {first} nor {second}"
            raise FileError(source, key, f"this rule has {has}. Give just one: {example}.")

    if table.shape:
        groups = lay_shape(table.shape, board.rows, board.columns)
        if not groups:
            raise FileError(
                source,
                f"{key}.shape",
                f"a shape of {len(table.shape)}×{len(table.shape[0])} does not fit on a board of "
                f"{board.rows}×{board.columns} (rows × columns). Shrink it or enlarge the board.",
            )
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
    return Rule(groups, allowed, tuple(table.shape) if table.shape else None, table.text)


def _check_on_board(
    lists: Iterable[list[int]], board: schema.BoardSection, source: str, key: str
) -> None:
    size = board.rows * board.columns
    for cell in (cell for cells in lists for cell in cells if not 0 <= cell < size):
        raise FileError(
            source,
            key,
            f"cell {cell} is off the {board.rows}×{board.columns} board. "
            f"Cells are numbered row by row from 0 to {size - 1}.",
        )


def _ladder(
    payout: schema.PayoutSection, board: schema.BoardSection, source: str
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
        if len(steps) > safe_cells > 0:
            problem = f"there are {len(steps)} steps but only {safe_cells} safe cells."
            raise FileError(source, key, f"{problem} Remove the extra steps.")
        for step, (lower, upper) in enumerate(pairwise(steps), 2):
            if upper < lower:
                problem = f"step {step} falls from {decimal(lower)} to {decimal(upper)}."
                raise FileError(source, key, f"{problem} Make each at least the one before.")
    if missing := [mode for name, mode in modes.items() if name not in payout.ladder]:
        problem = f"there are no steps for {ranges(missing)} mines. A ladder covers every mode:"
        raise FileError(source, "payout.ladder", f"{problem} add {missing[0]} = [1.18, 1.47, …].")
    return {modes[name]: tuple(steps) for name, steps in payout.ladder.items()}
