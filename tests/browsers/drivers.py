"""Firefox and WebKit, through Selenium."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from tests.contract.rounds import Tab

# Selenium must not fetch a driver or a browser of its own.
os.environ["SE_OFFLINE"] = "true"

NOTE_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is missing. Run these tests with: make browsers"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=options, service=service)


class DrivenTab(Tab):
    """A new tab, on a game's page."""

    def __init__(self, driver, site, game, language):
        super().__init__(game)
        self.driver = driver
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle
        driver.get(f"{site}{language}/{game.name}/")
        self.watch()

    def run(self, body):
        return self._in_front().execute_script(body)

    def click(self, selector):
        # Unlike Playwright, Selenium does not wait for the guard against double taps.
        self.until(lambda: not self.has(".shield"), "the last tap's shield to go")
        self._in_front().find_element(By.CSS_SELECTOR, selector).click()

    def until(self, holds, what):
        def holds_once_loaded():
            with suppress(WebDriverException):  # The page was being replaced.
                return holds()

        super().until(holds_once_loaded, what)

    def watch(self):
        self.ready().run(NOTE_ERRORS)
        return self

    def leave(self):
        """Reloads as a player does. Firefox's driver would go round the service worker."""
        self.assert_no_error()
        self.run("window.left = true; setTimeout(() => location.reload())")
        self.until(lambda: self.run("return !window.left"), "the reload")

    def reload(self):
        self.leave()
        return self.watch()

    def close(self):
        self.assert_no_error()
        self._in_front().close()

    def assert_no_error(self):
        assert self.run("return window.errors ?? []") == []

    def _in_front(self):
        if self.driver.current_window_handle != self.handle:
            self.driver.switch_to.window(self.handle)
        return self.driver
