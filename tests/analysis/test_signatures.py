"""The manual gives every argument of the library's functions."""

import re
from inspect import signature

import pytest

import plainodds
from tests.helpers import ROOT

FUNCTIONS = [name for name in plainodds.__all__ if name.islower()]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_manual_lists_the_arguments_in_their_order(name):
    manual = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    written = re.search(rf"`{name}\(((?:games?|file|old)\b.*?)\)`", manual)[1]
    names = [each.partition("=")[0] for each in written.split(", ") if each != "*"]
    assert names == list(signature(getattr(plainodds, name)).parameters)
