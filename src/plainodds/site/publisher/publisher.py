"""All that a publisher brings to a site: the config, and the files that it names."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from pathlib import Path

from plainodds.errors import FileError
from plainodds.loading import can_name_folder, folded
from plainodds.reading.keys import shown
from plainodds.reading.languages import language_code
from plainodds.site.languages.noting import NotingLanguage
from plainodds.site.languages.translations import (
    Translation,
    language_codes,
    read_translation,
    site_language,
)
from plainodds.site.publisher.articles import read_articles
from plainodds.site.publisher.config import SiteConfig
from plainodds.site.publisher.files import PublisherFiles, Warn
from plainodds.site.publisher.links import is_dead
from plainodds.site.publisher.logo import read_logo
from plainodds.site.publisher.stylesheet import read_stylesheet
from plainodds.web.language import DIGITS

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9¹²³]|lpt[1-9¹²³]) *(\..*)?", re.I)


class Publisher:
    def __init__(
        self, config: SiteConfig, warn: Warn, use: Callable[[Path], None] = lambda path: None
    ) -> None:
        """`use` is told of each file before it is read."""
        files = PublisherFiles(config, warn, use)
        self.config, self._warn = config, warn
        self._translations = _read_translations(files)
        self.languages = _read_languages(files, self._translations)
        self.logo = read_logo(files)
        self.stylesheet = read_stylesheet(files)
        self.brand_files = list(files.assets)
        """The logo, the style sheet, and the pictures and fonts that it names."""
        self.articles = read_articles(files, [language.code for language in self.languages])
        self.assets = files.assets

    def check_names(self, games: Sequence[str]) -> None:
        """Games and pages become folders side by side, and some systems ignore their case."""
        taken = {folded(name): "a game" for name in games}
        articles = self.articles[self.languages[0].code]
        for file, name in ((article.source, article.name) for article in articles):
            clash = taken.get(folded(name))
            if clash or not can_name_folder(name):
                cause = f"is also that of {clash}" if clash else "cannot be a folder's"
                problem = f"{file}: its name, {shown(name)}, {cause}. Rename the file."
                raise FileError(str(self.config.source), "pages", problem)
            taken[folded(name)] = "another page"
        for name in filter(_WINDOWS_DEVICE.fullmatch, [*games, *(each.name for each in articles)]):
            self._warn(
                f"Windows reserves the name {name!r}, so this site cannot be copied to it. "
                "Rename that file."
            )

    def check_translations(self) -> None:
        """Warns of what the pages that were rendered had to say in English."""
        for language in self.languages:
            translation = self._translations.get(language.code)
            missing = sum(not is_translated for is_translated in language.asked.values())
            if translation and missing:
                self._warn(
                    f"{translation.path}: {missing} of {len(language.asked)} messages are not "
                    f"translated, and show in English. `plainodds translate {language.code} "
                    f"GAME… --out {translation.path}` adds any that the file lacks."
                )

    def check_links(self, paths: Container[str]) -> None:
        """Warns of each link in an article that leads to none of the site's `paths`."""
        dead = {
            (article.source, link): None
            for code, articles in self.articles.items()
            for article in articles
            for link in article.links
            if is_dead(link, f"{code}/{article.name}", paths)
        }
        for source, link in dead:
            is_markdown = link.lower().endswith(".md")
            cure = "List it under pages." if is_markdown else "Link to a game as ../its-name/."
            self._warn(f"{source}: the link to {link[:80]} leads to no page of the site. {cure}")


def _read_languages(
    files: PublisherFiles, translations: Mapping[str, Translation]
) -> list[NotingLanguage]:
    config, unused = files.config, dict(translations)
    known = list(dict.fromkeys([*language_codes(), *translations]))
    _check_codes(config, "languages", config.languages, known)
    _check_codes(config, "name", config.name, known)
    _check_codes(config, "headline", config.headline or {}, known)
    languages = []
    for code in dict.fromkeys(map(language_code, config.languages or known)):
        translation = unused.pop(code, None)
        language = site_language(code, translation.texts if translation else None)
        if translation and language.texts.get(DIGITS, DIGITS) != language.digits:
            problem = f"the translation of {DIGITS} is not ten digits, so it is not used."
            files.warn(f"{translation.path}: {problem}")
        languages.append(language)
    for each in unused.values():
        files.warn(f"{each.path} is not used: add {each.code!r} to languages in {config.source}.")
    return languages


def _read_translations(files: PublisherFiles) -> dict[str, Translation]:
    translations: dict[str, Translation] = {}
    with files.under("translations"):
        for path in map(files.find, files.config.translations):
            translation = read_translation(path)
            if other := translations.get(translation.code):
                problem = (
                    f"{other.path} is the catalogue of {other.code} already. Keep one of them."
                )
                raise FileError(str(path), "", problem)
            translations[translation.code] = translation
    return translations


def _check_codes(config: SiteConfig, key: str, codes: Iterable[str], known: list[str]) -> None:
    for code in codes:
        if language_code(code) not in known:
            raise FileError(
                str(config.source),
                key,
                f"there is no translation for {shown(code)}. Choose from: {', '.join(known)}. To "
                "add one, run `plainodds translate` and name its file under translations.",
            )
