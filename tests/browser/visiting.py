"""A phone that lets the site keep its offline copy."""

from functools import cache

import pytest

from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig

SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } });"
_KEPT = """async () => {
  const paths = {};
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys();
    paths[name] = requests.map(({ url }) => new URL(url).pathname.slice(name.split(":")[1].length));
  }
  return paths;
}"""


@cache
def next_build():
    """A build in which the pages and the folder of scripts and styles differ."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("plainodds.site.assets.fingerprint", lambda files: "next")
        return render_site(["row-ends"], SiteConfig(name="Next"))


def install(play, url, **options):
    """Unless told otherwise it saves data, so that nothing happens behind a test's back."""
    player = play(base_url=url, service_workers="allow", **{"script": SAVE_DATA} | options)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player


def caches(player):
    """The paths in each."""
    return {name: set(paths) for name, paths in player.page.evaluate(_KEPT).items()}


def kept(player):
    return set().union(*caches(player).values())


def try_update(player):
    """Returns how the new worker ends: "activated" or "redundant"."""
    return player.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      let next = registration.installing;
      registration.onupdatefound = () => next = registration.installing;
      for (let tries = 0; !next && tries < 20; tries++) await registration.update();
      while (!["activated", "redundant"].includes(next.state)) {
        await new Promise((changed) => next.onstatechange = changed);
      }
      return next.state;
    }""")
