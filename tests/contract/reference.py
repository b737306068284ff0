"""What a kind tells the contract. One-draw kinds share the folder `one_draw`, and add nothing:
the script/rules.js of the kind `dice` only has to export `diceRules(compiled)`.

A kind with moves has these in tests/kinds/<kind>/:

    reference.py  paid(game, policy, ticket): what a real round of the policy pays on that ticket
                  always_draw_the_first_ticket(game, monkeypatch): breaks the draw of a real round
                  playthroughs(game, rng): pairs of JSON values, (given, expected)
    replay.js     its default export, (compiled, given) => expected, plays on `game.compiled`
"""

import json
import os
import subprocess
from importlib import import_module
from random import Random

from deno import find_deno_bin

from plainodds import kinds
from plainodds.families.one_draw.game import OneDrawGame
from plainodds.site.languages.translations import site_language
from plainodds.site.pages.game import kind_page
from tests.helpers import ROOT


def _folder(game):
    is_one_draw = isinstance(game, OneDrawGame)
    return "tests/contract/one_draw" if is_one_draw else f"tests/kinds/{game.kind}"


def reference(game):
    return import_module(f"{_folder(game)}/reference".replace("/", "."))


def assert_javascript_replays(game, playthroughs=None, replay=None):
    """Python is the reference. A kind's own tests may call this with games of their own."""
    given, expected = zip(
        *(playthroughs or reference(game).playthroughs(game, Random(1))), strict=True
    )
    task = {
        "replay": (replay or ROOT / _folder(game) / "replay.js").as_uri(),
        "rules": (kinds.folder(game.kind) / "script/rules.js").as_uri(),
        "compiled": kind_page(game, site_language("en")).compiled,
        "given": given,
    }
    done = subprocess.run(
        [find_deno_bin(), "run", "--allow-read", "tests/contract/replay.js"],
        cwd=ROOT,
        env=os.environ | {"NO_COLOR": "1"},
        input=json.dumps(task),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    for case, ours, theirs in zip(given, expected, json.loads(done.stdout), strict=True):
        assert theirs == json.loads(json.dumps(ours)), case
