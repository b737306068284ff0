"""What differs most between browsers: locks, storage, unloading and service workers."""

import pytest

from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig
from tests.contract.rounds import FREE, hook
from tests.contract.shipped import every_kind, game_of, shipped


def keep_offline(tab):
    tab.until(lambda: tab.run("return !!navigator.serviceWorker.controller"), "the worker")
    return tab


@every_kind
def test_a_round_is_paid_and_kept(open_tab, kind):
    tab = open_tab(game_of(kind))
    tab.play_round()
    coins = tab.coins
    assert tab.reload().coins == coins


def test_two_tabs_take_turns_at_one_wallet(open_tab):
    first, second = (open_tab(shipped("row-ends"), language) for language in ("bn", "en"))
    assert first.start()
    second.until(lambda: second.coins == 980, "the first tab's stake")
    second.until(lambda: not second.has(hook("start") + FREE), "Start to lock")
    second.click(hook("start"))
    first.finish()
    coins = first.coins
    second.until(lambda: second.coins == coins, "the first tab's round")
    assert second.has("main[data-phase=idle]")

    second.play_round()
    coins = second.coins
    assert first.reload().coins == coins


def test_a_reload_in_a_round_forfeits_its_stake_and_frees_the_game(open_tab):
    tab = open_tab(shipped("row-ends"))
    assert tab.start()
    assert tab.reload().coins == 980
    assert not tab.has(hook("bank") + FREE)
    tab.play_round()


def test_one_visit_is_enough_to_play_offline(open_tab, host):
    tab = keep_offline(open_tab(shipped("lyndon-fold")))
    host.shutdown()
    host.server_close()
    tab.reload().play_round()


@pytest.fixture(scope="session")
def next_build():
    return render_site(["row-ends"], SiteConfig(name="Next"))


def test_an_update_arrives_and_keeps_the_coins(open_tab, host, next_build):
    tab = keep_offline(open_tab(shipped("row-ends"), "en"))
    tab.play_round()
    coins, host.files = tab.coins, next_build
    # The next visit starts on the kept build, and takes the new one without being asked.
    tab.leave()
    tab.until(lambda: tab.driver.title.endswith("Next"), "the new build")
    assert tab.watch().coins == coins
    tab.play_round()
