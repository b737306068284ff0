"""A phone-sized page with nothing cached or stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Page

SLOWDOWN = 4


@contextmanager
def phone(browser: Browser, url: str, slowed: bool = False) -> Iterator[tuple[Page, CDPSession]]:
    size = {"width": 360, "height": 560}
    with browser.new_context(base_url=url, viewport=size, service_workers="block") as context:
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN if slowed else 1})
        yield page, devtools
