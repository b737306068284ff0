"""Scripts, styles and templates import one way, in the order that pyproject.toml gives Python."""

import re
import tomllib
from graphlib import TopologicalSorter

import grimp
import pytest

from plainodds.site.assets import BUNDLES, PACKAGE
from tests.helpers import ROOT

SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LAYERS = SETTINGS["tool"]["importlinter"]["contracts"][0]["layers"]
TEMPLATES = {folder.parent.name: folder for folder in PACKAGE.rglob("templates")}
# Types that JSDoc imports count too.
SCRIPT_OR_STYLE = re.compile(r'\b(?:from|import) ?\(?"([^"]+\.(?:js|css))"')
TEMPLATE = re.compile(r'\{%-? (?:extends|include|import|from) "(\w+)/([^"]+)"')


def imported(path, text):
    if path.suffix == ".html":
        return [TEMPLATES[owner] / name for owner, name in TEMPLATE.findall(text)]
    names = SCRIPT_OR_STYLE.findall(text)
    return [
        PACKAGE / name if name.startswith(("web/", "families/")) else (path.parent / name).resolve()
        for name in names
    ]


def may_import(path, target):
    (layer, folder), (target_layer, target_folder) = (
        each.relative_to(PACKAGE).parts[:2] for each in (path, target)
    )
    if layer == target_layer and layer in ("kinds", "families"):
        return folder == target_folder
    return LAYERS.index(layer) <= LAYERS.index(target_layer)


@pytest.mark.parametrize("ending", [".js", ".css", ".html"])
def test_imports_go_one_way(ending):
    imports = [
        (path, target)
        for path in PACKAGE.rglob(f"*{ending}")
        if not path.is_relative_to(BUNDLES)
        for target in imported(path, path.read_text(encoding="utf-8"))
    ]
    assert len(imports) > 40
    assert [pair for pair in imports if not pair[1].exists() or not may_import(*pair)] == []


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("web/script/dom.js", 'import { bank } from "families/steps/script/round.js";'),
        ("web/script/dom.js", '/** @typedef {import("../../site/script/home.js").Home} Home */'),
        ("families/steps/style.css", '@import "../one_draw/style.css";'),
        ("kinds/tower/style.css", '@import "../mines/pieces.css";'),
        ("web/templates/base.html", '{% from "mines/pieces.html" import board %}'),
    ],
)
def test_an_import_the_wrong_way_is_seen(name, line):
    [target] = imported(PACKAGE / name, line)
    assert not may_import(PACKAGE / name, target)


def test_python_modules_import_in_no_circle():
    """Imports inside a function, or only for types, count too."""
    graph = grimp.build_graph("plainodds", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200
