"""Rendering every page of the site, in every language."""

import hashlib
import json
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined

from plainodds import kinds, one_draw
from plainodds.core import receipts, wallet
from plainodds.site import charts, page_data, pictures
from plainodds.site.assets import Assets, Files
from plainodds.site.config import SiteConfig
from plainodds.site.evidence import Evidence
from plainodds.site.game_page import game_values
from plainodds.site.guide_page import guide_values
from plainodds.site.language import Language

TEMPLATES = Path(__file__).parent / "templates"


class Pages:
    def __init__(self, games: Sequence[Evidence], config: SiteConfig, assets: Assets) -> None:
        self._games, self._config, self._assets = games, config, assets
        self._languages = [Language(code) for code in config.languages]
        self._jinja = {language: self._environment(language) for language in self._languages}

    def render(self) -> Files:
        first = self._languages[0]
        files = {"index.html": self._page("start.html", first, "", {})}
        for language in self._languages:
            home = f"{language.code}/"
            files[f"{home}index.html"] = self._page("home.html", language, home, {})
            files[f"{home}manifest.webmanifest"] = self._manifest(language)
            for evidence in self._games:
                kind, folder = evidence.game.kind, f"{home}{evidence.game.name}/"
                for template, path, values in (
                    ("game", folder, game_values),
                    ("guide", f"{folder}guide/", guide_values),
                ):
                    files[f"{path}index.html"] = self._page(
                        f"{kind}/{template}.html", language, path, values(evidence, language)
                    )
        return files

    def not_found(self) -> bytes:
        return self._render("404.html", self._languages[0])

    def sitemap(self, paths: Sequence[str]) -> bytes:
        return self._render("sitemap.xml", self._languages[0], paths=paths)

    def _page(self, template: str, language: Language, path: str, values: dict[str, Any]) -> bytes:
        config, root = self._config, "../" * path.count("/") or "./"
        data: dict[str, object] = {
            "language": {"code": language.code, "digits": language.digits, "point": language.point},
            "root": root,
            "games": [evidence.game.name for evidence in self._games],
            "font": config.font and config.font.model_dump(exclude={"origins"}),
            "counter": config.counter and config.counter.model_dump(exclude={"origins"}),
        }
        within_language = quote(path.partition("/")[2])
        return self._render(
            template,
            language,
            root=root,
            path=quote(path),
            within_language=within_language,
            **values | {"data": data | values.get("data", {})},
        )

    def _manifest(self, language: Language) -> bytes:
        icons = [
            {"src": f"../{self._assets.folder}icons/{size}.png", "sizes": f"{size}x{size}"}
            for size in (192, 512)
        ]
        manifest = {
            "name": language.pick(self._config.name),
            "lang": language.code,
            "start_url": "./",
            "scope": "../",
            "display": "standalone",
            "background_color": "#0e1a21",
            "theme_color": "#0e1a21",
            "icons": [{**icon, "type": "image/png"} for icon in icons],
        }
        return json.dumps(manifest, ensure_ascii=False).encode()

    def _render(self, template: str, language: Language, **values: object) -> bytes:
        html = self._jinja[language].get_template(template).render(values)
        return "".join(f"{line.strip()}\n" for line in html.split("\n") if line.strip()).encode()

    def _environment(self, language: Language) -> Environment:
        """One for each language, so that imported macros speak it too."""
        jinja = Environment(loader=_loader(), autoescape=True, undefined=StrictUndefined)
        jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
        jinja.filters["url"] = quote
        jinja.filters["csp_hash"] = _csp_hash
        jinja.globals.update(
            _=language.say,
            show=language,
            languages=self._languages,
            config=self._config,
            index="",
            embed=False,
            site_name=language.pick(self._config.name),
            assets=self._assets,
            all_games=self._games,
            wallet=wallet,
            receipts=receipts,
            pace=page_data,
            pictures=pictures,
            charts=charts,
        )
        return jinja


def _loader() -> ChoiceLoader:
    """A kind's templates go by its name, as in `mines/game.html`."""
    folders = [Path(one_draw.__file__).parent, *map(kinds.folder, kinds.NAMES)]
    own = {folder.name: FileSystemLoader(folder / "templates") for folder in folders}
    return ChoiceLoader([FileSystemLoader(TEMPLATES), PrefixLoader(own)])


def _csp_hash(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
