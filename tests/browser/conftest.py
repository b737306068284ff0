from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import serving
from tests.browser.player import RIGGED_DRAWS, Player

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(site_files):
    with serving(site_files) as url:
        yield url


@pytest.fixture
def new_context(browser, site):
    """A new phone with empty storage. Any script error or CSP refusal fails the test."""
    contexts, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def make(script="", **options):
        defaults = {
            "base_url": site,
            "viewport": {"width": 360, "height": 640},
            "service_workers": "block",
            "reduced_motion": "reduce",
        }
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(RIGGED_DRAWS + script)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        context.on("console", note)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def play(new_context):
    """Opens a game on a new phone, or in another tab `beside` a player."""

    def open_game(game="row-ends", language="en", beside=None, clock=False, **options):
        context = beside.page.context if beside else new_context(**options)
        if clock:
            context.clock.install()
        page = context.new_page()
        page.goto(f"{language}/{quote(game)}/")
        return Player(page, game).ready()

    return open_game
