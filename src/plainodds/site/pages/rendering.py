"""Rendering every page of the site, in every language."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any
from urllib.parse import quote

from jinja2 import Environment

from plainodds.core.spec import in_language
from plainodds.site.assets import WEB, Assets, Files
from plainodds.site.languages.translations import untranslated
from plainodds.site.pages.environment import environment
from plainodds.site.pages.evidence import Evidence
from plainodds.site.pages.game import game_values
from plainodds.site.pages.guide import guide_values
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


class Pages:
    def __init__(self, games: Sequence[Evidence], publisher: Publisher) -> None:
        self._games, self._publisher, self._config = games, publisher, publisher.config
        self._assets = Assets(evidence.game.kind for evidence in games)
        self._icons = publisher.logo or Icons.standard(self._assets.folder)
        self._themes = themes(self._config.accent)
        self._languages = publisher.languages
        self._jinja = {language: self._environment(language) for language in self._languages}

        marker = (WEB / "script" / "english.js").read_bytes()
        self._marker = hashed_path("english.js", marker)
        self.assets: Files = self._assets.files | publisher.assets
        if any(untranslated(language) for language in self._languages):
            self.assets[self._marker] = marker
        self._panels: dict[Language, str] = {}
        for language in self._languages:
            panels = panels_file(self._render("web/game/panel-dialogs.html", language), language)
            self._panels[language] = hashed_path("panels.json", panels)
            self.assets[self._panels[language]] = panels
        # Git must not change the line ends of files whose hashes a browser checks.
        self.assets[f"{self._assets.folder}.gitattributes"] = b"* -text\n"
        publisher.check_links({*self.assets, *dict(self.each())})

    def each(self) -> Iterator[tuple[str, Render]]:
        """Every file but the assets, and how to render it: `play` waits until it is asked for."""
        for evidence in self._games:
            yield f"games/{evidence.game.name}.toml", evidence.game.file_text.encode
        for language in self._languages:
            yield f"{language.code}/manifest.webmanifest", partial(self._manifest, language)
            for path, template, values in self._within(language):
                folder = f"{language.code}/{path}"
                yield f"{folder}index.html", partial(self._page, template, language, folder, values)
        first = self._languages[0]
        yield "index.html", partial(self._page, "site/start.html", first, "", dict)
        yield "404.html", partial(self._render, "site/404.html", first)

    def sitemap(self, paths: Sequence[str]) -> bytes:
        return self._render("site/sitemap.xml", self._languages[0], paths=paths)

    def _within(self, language: Language) -> Iterator[tuple[str, str, Callable[[], Values]]]:
        yield "", "site/home.html", dict
        for evidence in self._games:
            kind, name = evidence.game.kind, evidence.game.name
            yield f"{name}/", f"{kind}/game.html", partial(self._game, evidence, language, False)
            yield f"{name}/guide/", f"{kind}/guide.html", partial(guide_values, evidence, language)
            yield (
                f"{name}/embed/",
                f"{kind}/game.html",
                partial(self._game, evidence, language, True),
            )
        for article in self._publisher.articles[language.code]:
            yield f"{article.name}/", "site/article.html", partial(dict, article=article)

    def _game(self, evidence: Evidence, language: Language, embed: bool) -> Values:
        guide = f"{'../' * embed}guide/{self._config.index}"
        return game_values(evidence, language) | {
            "is_game": True,
            "embed": embed,
            "guide": guide,
            "panels": self._panels[language],
        }

    def _page(
        self, template: str, language: Language, path: str, get_values: Callable[[], Values]
    ) -> bytes:
        config, root, values = self._config, "../" * path.count("/") or "./", get_values()
        data = {
            "language": language.for_script(),
            "root": root,
            "games": [evidence.game.name for evidence in self._games],
            **config.model_dump(include=_SERVICES, exclude_none=True),
            **values.pop("data", {}),
        }
        english = english_in([data, "panels" in values and panel_messages(language)])
        return self._render(
            template,
            language,
            root=root,
            path=quote(path),
            within_language=quote(path.partition("/")[2]),
            data=data | {"english": english} if english else data,
            marker=self._marker if english and untranslated(language) else None,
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
        return "".join(f"{line.strip()}\n" for line in html.split("\n") if line.strip()).encode()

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
            all_games=self._games,
        )
