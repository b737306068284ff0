"""The commands that make the site."""

import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from plainodds.cli.options import All, GameNames
from plainodds.cli.output import say
from plainodds.cli.progress import progress_bar
from plainodds.display import printable

DEFAULT_PORT = 8420
"""Always the same, because a browser keeps a wallet for each origin."""

Config = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A site.toml: the name, logo, pages, languages and more."),
]


def play(
    names: GameNames = None,
    everything: All = False,
    config: Config = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = DEFAULT_PORT,
    host: Annotated[
        str, typer.Option(metavar="H", help="0.0.0.0 lets a phone on your network play.")
    ] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the URL.")] = False,
) -> None:
    """Play the games in your browser. The page follows each file as you save it."""
    import webbrowser

    from plainodds.loading import load_games
    from plainodds.site.serving.live import LiveSite
    from plainodds.site.serving.server import SiteServer

    with suppress(KeyboardInterrupt), SiteServer(host, port) as server:
        with progress_bar():
            files = [Path(game.spec.source) for game in load_games(names or (), everything)]
            site = LiveSite(server, files, config, _warn)
        Thread(target=server.serve_forever, daemon=True).start()
        say(f"Playing at {server.url}", "Press Ctrl-C to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        site.follow(say)


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")],
    names: GameNames = None,
    everything: All = False,
    config: Config = None,
) -> None:
    """Write the static site, ready to upload."""
    from plainodds.loading import load_games
    from plainodds.site import build as site
    from plainodds.site.output.folder import shown_folder

    # Held back, so that a build that fails says one thing.
    warnings: list[str] = []
    with progress_bar():
        games = load_games(names or (), everything)
        files = site.build(games, out=out, config=config, warn=warnings.append)
    for warning in warnings:
        _warn(warning)
    say(f"Wrote {len(files)} files to {shown_folder(out)}. Upload that folder to any static host.")


def translate(
    language: Annotated[str, typer.Argument(metavar="LANGUAGE", help="A code, as es or pt-br.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The .po file to write or update.")],
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Write only what these games' pages say."),
    ] = None,
) -> None:
    """Write the site's messages for a translator, keeping what is translated already."""
    from plainodds.loading import check_names, load_games
    from plainodds.site.languages.translate import update_catalog
    from plainodds.site.languages.translations import known_code, messages_for
    from plainodds.site.pages.messages import used_messages

    code = known_code(language)
    if names:
        with progress_bar():
            games = load_games(names)
            check_names(games)
            used = used_messages(games, code)
        messages = used.catalog
        advice = f"The first {used.on_screen} make a playable page. The guides come last."
    else:
        messages = messages_for(code)
        advice = "Name your games after the language to get only what their pages say."
    done = update_catalog(out, code, messages)
    say(
        f"Wrote {out}: {done.messages} messages, {done.waiting} to translate.",
        advice,
        f'To use it, add this to site.toml: translations = ["{out.name}"]',
    )


def _warn(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


COMMANDS = (play, build, translate)
