"""Which messages the pages of some games use. They are found by rendering those pages."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from babel.messages import Catalog

from plainodds.core.game import AnyGame
from plainodds.site.languages.entries import entries
from plainodds.site.languages.noting import MessageId
from plainodds.site.languages.translations import messages_for
from plainodds.site.pages.evidence import Evidence, gather_evidence
from plainodds.site.pages.rendering import Pages
from plainodds.site.publisher.config import Counter, Font, SiteConfig
from plainodds.site.publisher.publisher import Publisher
from plainodds.web.language import DIGITS, SOURCE_LANGUAGE

_FRAME = {"web/templates/base.html", "web/templates/parts/frame.html"}
"""What these say depends on the site's languages and pages, so all of it is wanted."""
_UNUSUAL_SITE = SiteConfig(
    languages=[SOURCE_LANGUAGE],
    font=Font(stylesheet="https://example.org/"),
    counter=Counter(script="https://example.org/"),
)
"""A guide words some things differently with outside services, or with one language."""


@dataclass(frozen=True)
class UsedMessages:
    catalog: Catalog
    on_screen: int
    """How many of them, from the first, the games' screens need."""


def used_messages(games: Sequence[AnyGame], code: str) -> UsedMessages:
    """Those of the games' screens, then of History and Settings, the home page and the guides."""
    evidence, known = [gather_evidence(game) for game in games], messages_for(code)
    folders = [f"{SOURCE_LANGUAGE}/{game.name}/" for game in games]
    site = _Rehearsal(evidence, code, SiteConfig())
    in_panels = site.asked_by([])
    frame = [each.id for each in entries(known) if _FRAME & {file for file, _ in each.locations}]
    on_screen = [DIGITS, *site.asked_by(f + end for f in folders for end in ("", "embed/")), *frame]
    later = [*in_panels, *site.asked_by([f"{SOURCE_LANGUAGE}/", "", "404.html"])]
    guides = [f"{folder}guide/" for folder in folders]
    later += site.asked_by(guides)
    later += _Rehearsal(evidence, code, _UNUSUAL_SITE).asked_by(guides)

    catalog = Catalog()
    for english in dict.fromkeys([*on_screen, *later]):
        if message := known.get(english):
            catalog.add(english, locations=message.locations, auto_comments=message.auto_comments)
        else:
            catalog.add(english, locations=[("game.toml", 0)])
    return UsedMessages(catalog, len(set(on_screen)))


class _Rehearsal:
    """A site whose English pages are rendered only to see what they ask for."""

    def __init__(self, games: Sequence[Evidence], code: str, config: SiteConfig) -> None:
        publisher = Publisher(config, warn=lambda _: None)
        self._code = code
        self._language = next(each for each in publisher.languages if each.code == SOURCE_LANGUAGE)
        self._renders = dict(Pages(games, publisher).each())

    def asked_by(self, paths: Iterable[str]) -> list[MessageId]:
        """With whatever was asked since the last call. At first that is the panels' messages."""
        for path in paths:
            self._renders[path if path.endswith(".html") else f"{path}index.html"]()
        language = self._language
        lacking = [text for text, each in language.game_texts.items() if self._code not in each]
        asked = [*language.asked, *lacking]
        language.asked.clear()
        language.game_texts.clear()
        return asked
