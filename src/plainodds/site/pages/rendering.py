"""Rendering every page of the site, in every language."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

from jinja2 import Environment
from markupsafe import Markup

from plainodds.core.spec import in_language
from plainodds.site.assets import WEB, Assets, Files, inline_scripts
from plainodds.site.languages.translations import untranslated
from plainodds.site.pages.charts import bar_pieces
from plainodds.site.pages.environment import environment
from plainodds.site.pages.evidence import Evidence
from plainodds.site.pages.game import game_values
from plainodds.site.pages.guide import guide_values
from plainodds.site.pages.home import home_values
from plainodds.site.pages.kit import Kit
from plainodds.site.pages.panels import panels_file
from plainodds.site.publisher.accent import themes
from plainodds.site.publisher.files import hashed_path
from plainodds.site.publisher.logo import Icons
from plainodds.site.publisher.publisher import Publisher
from plainodds.web.english import english_in, mark_english
from plainodds.web.language import Language
from plainodds.web.messages.panels import messages as panel_messages

Render = Callable[[], bytes]
Values = dict[str, Any]
_SERVICES = {"font": {"stylesheet", "family"}, "counter": {"script", "attributes"}}


@dataclass(frozen=True)
class _Page:
    folder: str
    language: Language
    template: str
    values: Callable[[], Values]
    kit: Kit

    @property
    def file(self) -> str:
        return f"{self.folder}index.html"


def _game_by_game(page: _Page) -> tuple[list[str], str]:
    """One game's pages come together, so that a small cache serves all its languages."""
    return page.folder.split("/")[1:2], page.folder


def _game_file(evidence: Evidence) -> str:
    return f"games/{evidence.game.name}.toml"


def _manifest_file(language: Language) -> str:
    return f"{language.code}/manifest.webmanifest"


class Pages:
    def __init__(self, games: Sequence[Evidence], publisher: Publisher) -> None:
        self._games, self._publisher, self._config = games, publisher, publisher.config
        self._assets = Assets(
            [each.game.kind for each in games], [each.game.bundle for each in games]
        )
        self._icons = publisher.logo or Icons.standard(self._assets.folder)
        self._themes = themes(self._config.accent)
        self._languages = publisher.languages
        self._jinja: dict[Language, Environment] = {
            language: self._environment(language) for language in self._languages
        }

        marker = (WEB / "script" / "english.js").read_bytes()
        self._marker = hashed_path("english.js", marker)
        self.assets: Files = self._assets.files | publisher.assets
        self._unfinished = set(filter(untranslated, self._languages))
        if self._unfinished:
            self.assets[self._marker] = marker
        self._panels: dict[Language, str] = {}
        for language in self._languages:
            panels = panels_file(self._render("web/game/panel-dialogs.html", language), language)
            self._panels[language] = hashed_path("panels.json", panels)
            self.assets[self._panels[language]] = panels
        # Git must not change the line ends of files whose hashes a browser checks.
        self.assets[f"{self._assets.folder}.gitattributes"] = b"* -text\n"
        self._pages = [page for language in self._languages for page in self._within(language)]
        self._pages.append(self._start_page())
        publisher.check_links({*self.assets, *dict(self.each())})

    def each(self) -> Iterator[tuple[str, Render]]:
        """Every file but the assets, and how to render it: `play` waits until it is asked for."""
        for evidence in self._games:
            yield _game_file(evidence), evidence.game.file_text.encode
        for language in self._languages:
            yield _manifest_file(language), partial(self._manifest, language)
        for page in sorted(self._pages, key=_game_by_game):
            yield page.file, partial(self._page, page)
        yield "404.html", partial(self._render, "site/404.html", self._languages[0])

    def kits(self) -> dict[str, Kit]:
        """By the files of the pages. Those that a visitor is likelier to want come first."""
        return {page.file: page.kit for page in self._pages}

    @property
    def spare_files(self) -> list[str]:
        """Icons, and what the publisher's style sheet names. No page fails without them."""
        return [*(icon.src for icon in self._icons.each), *self._publisher.brand_files]

    def sitemap(self, paths: Sequence[str]) -> bytes:
        return self._render("site/sitemap.xml", self._languages[0], paths=paths)

    def _within(self, language: Language) -> Iterator[_Page]:
        top, needs = f"{language.code}/", partial(self._needs, language)
        home = Kit(needs("home"), extras=(_manifest_file(language),))
        yield _Page(top, language, "site/home.html", partial(self._home, language), home)
        for evidence in self._games:
            yield self._game_page(evidence, language, embed=False)
        for article in self._publisher.articles[language.code]:
            values: Callable[[], Values] = partial(dict, article=article)
            kit = Kit(needs("article") + article.pictures)
            yield _Page(f"{top}{article.name}/", language, "site/article.html", values, kit)
        for evidence in self._games:
            kind, name = evidence.game.kind, evidence.game.name
            guide = partial(guide_values, evidence, language)
            kit = Kit(needs("guide", kind), extras=(_game_file(evidence),))
            yield _Page(f"{top}{name}/guide/", language, f"{kind}/guide.html", guide, kit)
            yield self._game_page(evidence, language, embed=True)

    def _start_page(self) -> _Page:
        first = self._languages[0]
        return _Page("", first, "site/start.html", dict, Kit(self._needs(first, "home")))

    def _game_page(self, evidence: Evidence, language: Language, embed: bool) -> _Page:
        kind, folder = evidence.game.kind, f"{language.code}/{evidence.game.name}/"
        needs = (*self._needs(language, "game", evidence.game.bundle), self._panels[language])
        return _Page(
            f"{folder}embed/" if embed else folder,
            language,
            f"{kind}/game.html",
            partial(self._game, evidence, language, embed),
            Kit(needs, is_fetched_ahead=not embed),
        )

    def _needs(self, language: Language, sort: str, kind: str = "") -> tuple[str, ...]:
        """A page's bundles, and what base.html adds to any page."""
        needs = list(self._assets.loaded_by(sort, kind))
        if self._publisher.logo:
            needs.append(self._icons.small)
        if self._publisher.stylesheet:
            needs.append(self._publisher.stylesheet)
        if language in self._unfinished:
            needs.append(self._marker)
        return tuple(needs)

    def _home(self, language: Language) -> Values:
        def group_of(kind: str) -> Markup:
            cover: Any = self._jinja[language].get_template(f"{kind}/cover.html").module
            return Markup(cover.group())

        return home_values(self._games, group_of)

    def _game(self, evidence: Evidence, language: Language, embed: bool) -> Values:
        guide = f"{'../' * embed}guide/{self._config.index}"
        return game_values(evidence, language) | {
            "is_game": True,
            "embed": embed,
            "guide": guide,
            "panels": self._panels[language],
        }

    def _page(self, page: _Page) -> bytes:
        config, language, path = self._config, page.language, page.folder
        root, values = "../" * path.count("/") or "./", page.values()
        data = {
            "language": language.for_script(),
            "root": root,
            "games": [evidence.game.name for evidence in self._games],
            **config.model_dump(include=_SERVICES, exclude_none=True),
            **values.pop("data", {}),
        }
        english = english_in([data, "panels" in values and panel_messages(language)])
        return self._render(
            page.template,
            language,
            root=root,
            path=quote(path),
            within_language=quote(path.partition("/")[2]),
            data=data | {"english": english} if english else data,
            marker=self._marker if english and language in self._unfinished else None,
            **values,
        )

    def _manifest(self, language: Language) -> bytes:
        _, dark = self._themes
        manifest = {
            "name": in_language(self._config.name, language.code),
            "lang": language.code,
            "dir": language.direction,
            "start_url": f"./{self._config.index}",
            "scope": "../",
            "display": "standalone",
            "background_color": dark["page"],
            "theme_color": dark["page"],
            "icons": [asdict(icon) | {"src": f"../{icon.src}"} for icon in self._icons.each],
        }
        return json.dumps(manifest, ensure_ascii=False, separators=(",", ":")).encode()

    def _render(self, template: str, language: Language, **values: object) -> bytes:
        html = mark_english(self._jinja[language].get_template(template).render(values))
        return "\n".join([*filter(None, map(str.strip, html.split("\n"))), ""]).encode()

    def _environment(self, language: Language) -> Environment:
        """One for each language, so that imported macros speak it too."""
        return environment(
            _=language.say,
            ngettext=language.say_counted,
            show=language,
            languages=self._languages,
            config=self._config,
            publisher=self._publisher,
            icons=self._icons,
            themes=self._themes,
            index=self._config.index,
            is_game=False,
            embed=False,
            site_name=in_language(self._config.name, language.code),
            assets=self._assets,
            inline=inline_scripts(),
            all_games=self._games,
            bar_pieces=bar_pieces,
        )
