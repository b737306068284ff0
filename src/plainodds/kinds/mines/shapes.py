"""A shape such as ["XX", "X."], and the groups that it makes on a board."""

from collections.abc import Sequence

from plainodds.families.steps.field import Cells


def parse_shape(lines: Sequence[str]) -> tuple[str, ...]:
    """The shape as rows of X and dots. Rows may also be split by line ends."""
    rows = [row.strip() for line in lines for row in line.splitlines() if row.strip()]
    rows = [row.replace("x", "X").replace("×", "X").replace("…", "...") for row in rows]
    if stray := sorted({sign for row in rows for sign in row} - {"X", "."}):
        raise ValueError(
            f"{stray[0]!r} has no meaning here. Use X for a cell of the group and . for any other."
        )
    if not any("X" in row for row in rows):
        raise ValueError('the shape has no X. Mark the cells of the group, as in ["X..X"].')
    if len({len(row) for row in rows}) > 1:
        raise ValueError("the rows differ in length. Fill the short ones with dots.")
    return tuple(rows)


def turned(shape: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """The shape, then its rotations and mirror images, each once."""
    forms = [tuple(shape)]
    for _ in range(3):
        forms.append(tuple("".join(column) for column in zip(*forms[-1][::-1], strict=True)))
    return tuple(dict.fromkeys([*forms, *(form[::-1] for form in forms)]))


def lay_shape(shape: Sequence[str], rows: int, columns: int) -> tuple[Cells, ...]:
    """The X cells of `shape`, for each place where it fits on the board."""
    marks = [
        row * columns + column
        for row, line in enumerate(shape)
        for column, sign in enumerate(line)
        if sign == "X"
    ]
    return tuple(
        tuple(top * columns + left + mark for mark in marks)
        for top in range(rows - len(shape) + 1)
        for left in range(columns - len(shape[0]) + 1)
    )
