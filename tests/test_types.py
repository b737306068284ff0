"""A user's type checker sees real types."""

import ast

from mypy import api

import plainodds
from plainodds.catalogue import shipped_files
from plainodds.site.assets import PACKAGE
from tests.helpers import ROOT


def test_the_stub_has_every_public_name():
    stub = list(ast.walk(ast.parse((PACKAGE / "__init__.pyi").read_text(encoding="utf-8"))))
    exported = {node.asname for node in stub if isinstance(node, ast.alias) and node.asname}
    defined = {node.name for node in stub if isinstance(node, ast.FunctionDef)}
    assert exported | defined == set(plainodds.__all__)


def test_a_type_checker_knows_each_shipped_game_and_finds_a_slip(tmp_path):
    lines = [f"from plainodds import {', '.join(plainodds.__all__)}"]
    for number, name in enumerate(shipped_files()):
        public = (each.__name__ for each in type(plainodds.load_game(name)).__mro__)
        if (known := next(filter(plainodds.__all__.__contains__, public))) != "Game":
            lines.append(f"game_{number}: {known} = load_game({name!r})")
    lines.append('left: int = odds("row-ends", 3, opened=[0]).boards_left')
    lines.append('odds("row-ends", 3, opened=[0]).bords_left')
    lines.append('load_game("lyndon-fold").flod(1, "0")')
    (script := tmp_path / "mine.py").write_text("\n".join(lines), encoding="utf-8")
    report, *_ = api.run(
        [str(script), "--cache-dir", str(ROOT / ".mypy_cache"), "--allow-any-generics"]
    )
    errors = [line for line in report.splitlines() if ": error: " in line]
    assert len(errors) == 2, report
    assert "bords_left" in errors[0]
    assert "flod" in errors[1]
