import pytest

from tests.browser.chromium import serving
from tests.browser.conftest import new_context  # noqa: F401


@pytest.fixture(scope="session")
def site(shipped_site):
    with serving(shipped_site) as url:
        yield url
