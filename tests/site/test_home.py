"""The home page, with few games and with many."""

import re

from plainodds import kinds, load_game
from plainodds.site.pages.environment import environment
from plainodds.site.pages.evidence import gather_evidence
from plainodds.site.pages.rendering import Pages
from plainodds.site.publisher.config import SiteConfig
from plainodds.site.publisher.publisher import Publisher
from tests.helpers import ROOT, mines_file, word_file
from tests.site.publishing import Site
from tests.site.reading import tags, text_of


def home_of(games):
    publisher = Publisher(SiteConfig(languages="en"), print)
    pages = Pages([gather_evidence(game) for game in games], publisher)
    return dict(pages.each())["en/index.html"]()


def games_in(html):
    return re.findall(r'href="([\w-]+)/"', html.decode())


def words(count):
    return [load_game(word_file(2), name=f"word-{number}") for number in range(count)]


def test_a_few_games_are_one_list_with_the_built_in_ones_first():
    html = home_of([*words(2), load_game("lyndon-fold")])
    assert games_in(html) == ["lyndon-fold", "word-0", "word-1"]
    assert b"<section" not in html


def test_many_games_stand_in_their_kinds_groups_and_a_large_group_folds():
    many = words(20)
    html = home_of(
        [many[0], load_game(mines_file(), name="m"), *many[1:], load_game("lyndon-fold")]
    )
    first, draws, steps = html.split(b"<section")
    cards, folded = draws.split(b"<details")
    assert (games_in(first), games_in(steps)) == (["lyndon-fold"], ["m"])
    assert games_in(cards) + games_in(folded) == [game.name for game in many]
    assert "Words 16 more games" in text_of(folded)
    assert html.count(b'/guide/"') == 22
    ids = [tag["id"] for tag in tags(html) if "id" in tag]
    assert len(ids) == len(set(ids))


def test_the_headline_is_the_publishers_in_each_language(tmp_path):
    site = Site(tmp_path, 'headline = { en = "Odds <for> all", bn = "সবার জন্য" }')
    assert b"<h1>Odds &lt;for&gt; all</h1>" in site["en/"]
    assert "<title>plainodds · সবার জন্য</title>" in site["bn/"].decode()
    assert re.search("সবার জন্য.*Odds <for> all", text_of(site[""]))


def test_the_manual_names_the_group_of_each_kind():
    manual = (ROOT / "docs/publishing.md").read_text(encoding="utf-8")
    jinja = environment(_=str)
    for kind in kinds.NAMES:
        source = jinja.loader.get_source(jinja, f"{kind}/cover.html")[0]
        (macro,) = re.findall(r"{% macro group\(\).*?endmacro %}", source, re.S)
        heading = jinja.from_string(macro).module.group()
        assert re.search(rf"^\| {heading} \|.*`{kind}`", manual, re.M), kind
