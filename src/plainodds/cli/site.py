"""The commands that make the site."""

from contextlib import AbstractContextManager, suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from plainodds.cli.options import GameNames
from plainodds.cli.output import say

DEFAULT_PORT = 8420
"""Always the same, because a browser keeps a wallet for each origin."""


def play(
    names: GameNames = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = DEFAULT_PORT,
    host: Annotated[
        str, typer.Option(metavar="H", help="0.0.0.0 lets a phone on your network play.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the URL.")] = False,
) -> None:
    """Play the games in your browser."""
    import webbrowser

    from plainodds.site.build import render_site
    from plainodds.site.config import SiteConfig
    from plainodds.site.serve import SiteServer

    with suppress(KeyboardInterrupt), SiteServer(host, port) as server:
        with _working():
            server.files = render_site(names or (), SiteConfig())
        say(f"Playing at {server.url}", "Press Ctrl-C to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    names: GameNames = None,
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The site's name, address and services.")
    ] = None,
) -> None:
    """Write the static site, ready to upload."""
    from plainodds.site import build as site

    with _working():
        files = site.build(names or (), out=out, config=config)
    say(f"Wrote {len(files)} files to {out}. Upload that folder to any static host.")


def _working() -> AbstractContextManager[object]:
    """A large game takes a while to prove. This shows only on a terminal."""
    from rich.console import Console

    return Console(stderr=True).status("Proving and sampling the odds")


COMMANDS = (play, build)
