"""What to say of the things that people write in a formula, and that it cannot hold."""

import ast
import keyword
import re
from collections.abc import Collection

from plainodds.families.one_draw.formula.plain import MEASURES
from plainodds.families.one_draw.formula.tree import FormulaError
from plainodds.reading.keys import suggestion

NAMES = (*MEASURES, "pick")
OF_CARDS = ("suit", "suits", "straight")
FUNCTIONS = {
    "count": "count(6)",
    "abs": "abs(x[0] - 3)",
    "min": "min(total, 9)",
    "max": "max(total, 9)",
}
"""The functions that a formula may call, each with an example."""

_MEANT = {
    "total": "sum score",
    "highest": "high maximum largest biggest",
    "lowest": "low minimum smallest",
    "alike": "same equal kind",
    "different": "distinct unique",
    "longest_run": "streak longest",
    "count(pick)": "hits matches",
    "in_place": "fixed placed",
    "pick": "choice chosen face guess",
    "x[0]": "x x0 x1 dice die card cards roll first",
    "True": "true",
    "False": "false",
}
_SIGNS = {
    r"\*\*|\^|²": "there are no powers. Multiply instead, as in total * total.",
    r"(?<!/)/(?!/)|÷": "a formula has only whole numbers. Use // to divide and round down.",
    r"\d*\.\d+": "a formula has only whole numbers. Put fractions in pays.",
    r"=<|≤": "write <= for at most.",
    r"=>|≥": "write >= for at least.",
    r"<>|≠": "write != for not equal.",
    r"===|(?<![<>=!])=(?!=)": "write == to compare.",
    r"&&?|\bAND\b": "write the word and.",
    r"\|\|?|\bOR\b": "write the word or.",
    r"!(?!=)|\bNOT\b": "write the word not.",
    r"\?|\bthen\b|^ *if\b": "write a choice as: 2 if total > 9 else 0",
    r"×": "write * to multiply.",
    r"[−–]": "write a plain - to subtract.",
    r"""["'].*["']""": "a formula holds no text. Name a face or card by its number, from 1.",
    r"\b\d[\d_]*[A-Za-z]\w*": "this is no number. Use plain digits, and * to multiply.",
    r"\b0\d+": "a number cannot start with 0. Leave that out.",
    r"[{}]": "a list has square brackets, as in: total in [7, 11]",
    r"[^\w +\-*/%<>=!(),\[\]]": "a formula cannot hold this sign. Remove it.",
}
_SIGN = re.compile("|".join(f"({sign})" for sign in _SIGNS), re.ASCII)
_ALLOWED = "Use + - * // %, comparisons, in, and, or, not, a if test else b, abs, min and max."


def check_signs(text: str) -> None:
    """Python would take some of these, and blame something else for others."""
    if found := _SIGN.search(text):
        raise FormulaError(list(_SIGNS.values())[(found.lastindex or 1) - 1], found.span())


def of_syntax(error: SyntaxError, text: str) -> FormulaError:
    start = error.offset - 1 if error.offset else len(text)
    if "never closed" in error.msg:
        return FormulaError("this bracket is never closed. Close it.", (start, start + 1))
    if "match" in error.msg:
        return FormulaError("this bracket has no partner. Remove it.", (start, start + 1))
    if "'else'" in error.msg:
        problem = "an if needs its else, as in: 2 if total > 9 else 0"
    elif text[start:].strip():
        problem = "this cannot be read. Look for a sign that is missing, or one too many."
    else:
        problem = "something is missing. Finish the formula, or remove its last sign."
    return FormulaError(problem, (start, len(text)))


def of_term_name(name: str, taken: Collection[str]) -> str | None:
    """Why a term cannot have this name, if it cannot."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,39}", name):
        return (
            "a term's name has up to 40 English letters, digits and _, and starts with a letter, "
            "as in first_two."
        )
    is_word = keyword.iskeyword(name) or _SIGN.search(name)
    if is_word or name in ("x", *NAMES, *FUNCTIONS, *taken):
        return f"{name} already has a meaning in a formula. Give this term another name."
    return None


def of_name(name: str, others: Collection[str]) -> str:
    """`others` are the names that this file has besides those of every formula."""
    if name in OF_CARDS and "suits" not in others:
        return f'only a game of kind = "cards" has {name}.'
    if name == "suit":
        return "suit needs a place, as in suit[0]. The number of different suits is suits."
    if name.lower() == "flush" and "suits" in others:
        return "there is no such name. A flush is: suits == 1"
    if name.lower() == "green" and {"red", "black"} <= set(others):
        return "there is no such name. A green pocket is: not (red or black)"
    if name in FUNCTIONS:
        return f"{name} needs brackets, as in {FUNCTIONS[name]}."
    meant = [right for right, wrong in _MEANT.items() if name.lower() in wrong.split()]
    names = [*NAMES, *others]
    hint = f" Did you mean {meant[0]}?" if meant else suggestion(name, [*names, *FUNCTIONS])
    return f"there is no such name.{hint} The names are: x[0], count(v), {', '.join(names)}."


def of_part(part: ast.expr, terms: Collection[str], has_suits: bool) -> str:
    """Why a part that Python can read is refused."""
    others = ["suit[0]", "suits", "straight", *terms] if has_suits else terms
    match part:
        case ast.Name(name):
            return of_name(name, others)
        case ast.Call(ast.Name("min" | "max" as name), [ast.Name("x")]):
            return f"write {'lowest' if name == 'min' else 'highest'} for this."
        case ast.Call(ast.Name(name)) if name in FUNCTIONS:
            takes = "two numbers or more" if name in ("min", "max") else "one number"
            return f"{name} takes {takes}, as in {FUNCTIONS[name]}."
        case ast.Call(ast.Name(name)) | ast.Subscript(ast.Name(name)):
            plain = f"{name} takes no brackets. Write just {name}."
            return plain if name in (*NAMES, *others) else of_name(name, others)
        case ast.Compare(ops=ops) if any(isinstance(op, ast.Is | ast.IsNot) for op in ops):
            return "is cannot be used. Write == or != to compare."
        case ast.Compare():
            return "in cannot be part of a chain. Write, say: total > 3 and total in [4, 7]"
        case ast.List():
            return "a list can only follow in, as in: total in [7, 11]"
    return f"a formula cannot hold this. {_ALLOWED}"
