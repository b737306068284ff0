"""A result that is laid out from a game and its listing."""

from typing import Self

from plainodds.core.game import AnyGame
from plainodds.core.listing import Listing
from plainodds.core.report import Reported


class Listed(Reported):
    """The two are not fields, so that `dataclasses.asdict` gives only the result's figures."""

    source: AnyGame
    listing: Listing

    def laid_out_from(self, source: AnyGame, listing: Listing) -> Self:
        """The last step of making the result, which is frozen otherwise."""
        vars(self).update(source=source, listing=listing)
        return self
