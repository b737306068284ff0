import pytest

from plainodds.site.serving.server import SiteServer
from tests.browser.chromium import running
from tests.browsers import drivers


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def driver(request):
    with getattr(drivers, request.param)() as driver:
        yield driver


@pytest.fixture
def host(shipped_site):
    """A new port is a new origin, so each test starts with empty storage and no worker."""
    server = SiteServer("127.0.0.1", 0)
    server.files = shipped_site
    with running(server):
        yield server


@pytest.fixture
def open_tab(driver, host):
    """Opens a game in a new tab. Any script error in it fails the test."""
    first, tabs = driver.current_window_handle, []

    def open_game(game, language="bn"):
        tabs.append(drivers.DrivenTab(driver, host.url, game, language))
        return tabs[-1]

    yield open_game
    for tab in tabs:
        tab.close()
        driver.switch_to.window(first)
