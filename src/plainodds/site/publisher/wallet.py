"""The site's `[wallet]`, for the games that have none."""

from plainodds.core.game import AnyGame
from plainodds.core.spec import Origin
from plainodds.reading.text import parse_toml
from plainodds.site.publisher.config import SiteConfig


def with_site_wallet(game: AnyGame, config: SiteConfig) -> AnyGame:
    """The table goes into the game's text, so that the published file is the game as played."""
    source = game.spec.source
    if config.wallet is None or "wallet" in parse_toml(game.file_text, source):
        return game
    terms = config.wallet.terms(str(config.source))
    text = (
        f"{game.file_text.rstrip()}\n\n[wallet]\n"
        f"start = {terms.start}\nstakes = {list(terms.stakes)}\nstake = {terms.stake}\n"
    )
    return type(game).read(Origin(game.name, source, text), parse_toml(text, source))
