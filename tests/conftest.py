import gc
from pathlib import Path

import pytest
from hypothesis import settings

from plainodds.analysis import forecast
from plainodds.catalogue import shipped_files
from plainodds.site.build import render_site
from plainodds.site.publisher.config import SiteConfig

pytest.register_assert_rewrite(
    "tests.browser.access", "tests.browser.stillness", "tests.contract", "tests.browsers"
)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # As the command does.

SLOW_FIXTURES = {"browser", "scheduler", "shipped_site"}
"""`--quick` leaves out a test that uses one of these, itself or through another fixture."""
SLOW_TESTS = set(Path(__file__).with_name("slow.txt").read_text(encoding="utf-8").splitlines())


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the slow tests.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if is_slow(item)])
        items[:] = [item for item in items if not is_slow(item)]


def is_slow(item):
    return item.originalname in SLOW_TESTS or not SLOW_FIXTURES.isdisjoint(item.fixturenames)


@pytest.fixture(autouse=True)
def no_job_seems_long(monkeypatch):
    """On a busy machine a command would otherwise add a forecast to what it says."""
    monkeypatch.setattr(forecast, "monotonic", lambda: 0)


@pytest.fixture(scope="session")
def site_files():
    """The built-in site, by path. Tests must not change it."""
    return render_site((), SiteConfig())


@pytest.fixture(scope="session")
def shipped_site():
    """The site of every game that ships, by path. Tests must not change it."""
    return render_site(shipped_files().values(), SiteConfig())


@pytest.fixture(scope="session")
def browser():
    """One for all folders, because a process can start Playwright only once."""
    from tests.browser.chromium import SHELL, WHOLE, chromium

    with chromium([SHELL, *WHOLE]) as browser:
        yield browser
