"""The files that go with a page into the offline copy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kit:
    needs: tuple[str, ...]
    """All that the page loads, at once or later. It is kept with these or not at all."""
    extras: tuple[str, ...] = ()
    """What it offers but works without. A host may refuse to serve such a file."""
    is_fetched_ahead: bool = True
    """Whether a visitor of a nearby page may get it unasked."""
