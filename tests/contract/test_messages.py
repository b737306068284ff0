"""Whatever a page may say, it can say in both languages."""

import json
import re

import pytest

from plainodds import kinds
from plainodds.site.assets import BUNDLES
from tests.contract.shipped import every_game, every_kind, game_of, shipped
from tests.helpers import ROOT
from tests.site.reading import text_of

ALIASES = json.loads((ROOT / "deno.json").read_text(encoding="utf-8"))["imports"]
PANELS = ROOT / ALIASES["web/"] / "script/panels"
IMPORT = re.compile(r'^(?:import|export)\b[^;(=]*"([^"]+\.js)";', re.MULTILINE)
# The first argument of `say`, and the keys in it, which may be the two sides of a choice.
SAY = re.compile(r"\bsay\(((?:[^(),]|\([^()]*\))*)")
KEY = re.compile(r'(?<!== )(?<!\()"([\w-]+)"|`([\w-]+)\$\{')
EITHER_WAY = [
    {"why", "why-nothing", "why-named", "why-named-nothing"},
    {"why-", "why-sum", "why-cut"},
]
"""A one-draw page explains a prize from a pay table or from a formula, and may lack the other."""


def messages_of(site, path, with_panels=True):
    """A page has its own at once, and fetches those of History and Settings when one opens."""
    html = site[f"{path}index.html"].decode()
    data = re.search(r'(?s)<script[^>]* id="?page"?>(.*?)</script>', html)
    messages = json.loads(data[1]).get("messages", {})
    if with_panels and (panels := re.search(r"assets/\w+/panels.json", html)):
        messages |= json.loads(site[panels[0]])["messages"]
    return messages


def all_forms(message):
    return message if isinstance(message, str) else " ".join(message.values())


def sources(entries):
    """The texts of these scripts, and of all that they import."""
    waiting, found = list(entries), {}
    while waiting:
        if (path := waiting.pop().resolve()) not in found:
            found[path] = path.read_text(encoding="utf-8")
            for name in IMPORT.findall(found[path]):
                alias, rest = name.split("/", 1)
                is_alias = f"{alias}/" in ALIASES
                waiting.append(
                    ROOT / ALIASES[f"{alias}/"] / rest if is_alias else path.parent / name
                )
    return found.values()


def keys_said(script):
    """Whole keys, and the starts of those that are put together, which end in a dash."""
    return {whole or start for first in SAY.findall(script) for whole, start in KEY.findall(first)}


def test_keys_are_found_however_a_script_says_them():
    script = """say("a", { n: f("x") }); language.say(g("y") === "z" ? "b" : `c-${face}`, values)"""
    assert keys_said(script) == {"a", "b", "c-"}


def scripts_of(game):
    """Those of its page. A game with several bets may have its own, within its kind's folder."""
    return kinds.folder(game.bundle.replace("-", "/")) / "script"


def said_by(*entries):
    return {key for script in sources(entries) for key in keys_said(script)}


def assert_known(said, messages):
    starts = {key[: at + 1] for key in messages for at, sign in enumerate(key) if sign == "-"}
    missing = said - messages.keys() - starts
    assert any(missing <= unused for unused in EITHER_WAY), missing


@every_kind
def test_every_key_that_a_game_says_is_in_its_page(shipped_site, kind):
    script, path = scripts_of(game_of(kind)), f"en/{game_of(kind).name}/"
    in_play = said_by(script / "play.js")
    in_panels = said_by(script / "history.js", PANELS / "settings.js")
    assert min(len(in_play), len(in_panels)) > 5
    assert_known(in_play, messages_of(shipped_site, path, with_panels=False))
    assert_known(in_panels, messages_of(shipped_site, path))


@every_kind
def test_keys_that_reach_say_through_a_variable_match_too(shipped_site, kind):
    script, path = scripts_of(game_of(kind)), f"en/{game_of(kind).name}/"
    # A guide takes its messages from those of the page.
    entries = [script / "play.js", script / "history.js", kinds.folder(kind) / "script/trial.js"]
    code = "".join(sources([*entries, PANELS / "settings.js"]))
    strings = set(re.findall(r'"([\w-]+)"', code))
    starts = tuple(re.findall(r"`([\w-]+-)\$\{", code))
    own = messages_of(shipped_site, path, with_panels=False)
    # A key that was renamed on one side leaves a message that nothing names.
    assert [key for key in own.keys() - strings if not key.startswith(starts)] == []

    # One whose message has gone is known by its siblings, as `banked-itself` is by `banked`.
    known, html = messages_of(shipped_site, path), shipped_site[f"{path}index.html"].decode()
    not_keys = html + shipped_site["worker.js"].decode()
    families = tuple(f"{key.split('-')[0]}-" for key in own)
    assert_known(
        {text for text in strings if text.startswith(families) and text not in not_keys}, known
    )


@every_kind
def test_every_key_that_a_trial_says_is_in_its_guide(shipped_site, kind):
    # A trial takes only a part of what it imports, and the bundle has just that part.
    bundle = (BUNDLES / "kinds" / kind / "trial.js").read_text(encoding="utf-8")
    said = said_by(kinds.folder(kind) / "script/trial.js")
    kept = {key for key in said if re.search(f'["`]{key}["$]', bundle)}
    assert_known(kept, messages_of(shipped_site, f"en/{game_of(kind).name}/guide/"))


@every_game
@pytest.mark.parametrize("ending", ["", "guide/"], ids=["game", "guide"])
def test_a_bengali_page_has_every_message_and_no_english(shipped_site, name, ending):
    english, bengali = (messages_of(shipped_site, f"{to}/{name}/{ending}") for to in ("en", "bn"))
    assert english.keys() == bengali.keys()
    for key in english:
        text, translation = all_forms(english[key]), all_forms(bengali[key])
        assert set(re.findall(r"\{\w+\}", text)) == set(re.findall(r"\{\w+\}", translation)), key
        if re.search("[a-z]{2}", re.sub(r"\{\w+\}", "", text)):
            assert re.search("[অ-হ]", translation), key
    html = re.sub(rb"(?s)<code.*?</code>", b"", shipped_site[f"bn/{name}/{ending}index.html"])
    assert re.findall("[A-Za-z]+ [a-z]+ [a-z]+", text_of(html)) == []


@every_game
def test_a_shipped_game_is_named_in_both_languages(name):
    spec = shipped(name).spec
    for texts in filter(None, [spec.title, spec.text, *spec.mode_names.values()]):
        assert {"en", "bn"} <= texts.keys()
