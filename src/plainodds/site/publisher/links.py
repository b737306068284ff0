"""Making the links and pictures of an article lead into the site."""

import posixpath
import re
from collections.abc import Container, Mapping
from pathlib import Path, PurePosixPath
from unicodedata import normalize
from urllib.parse import quote, unquote

from plainodds.errors import FileError
from plainodds.site.publisher.files import DOCUMENT_TYPES, PublisherFiles, is_outside

_ROOT = "../../"
"""The way from an article to the top of the site."""


class Links:
    def __init__(self, files: PublisherFiles, source: Path, articles: Mapping[str, str]) -> None:
        """`articles` has each article's name, by the names of its files."""
        self._files, self._source = files, source
        self._articles = {normalize("NFC", file): name for file, name in articles.items()}
        self.pictures: list[str] = []
        self.unchecked: list[str] = []
        """Links that can only be judged once all the site's pages are known."""

    def link(self, address: str) -> str:
        if is_outside(address) or address.startswith(("#", "?")):
            return address
        target = re.split(r"[?#]", address)[0]
        rest, file = address.removeprefix(target), PurePosixPath(unquote(target))
        if name := self._articles.get(normalize("NFC", file.name)):
            target = f"../{quote(name)}/"
        elif target.startswith("/") or not target:
            pass  # What else the host has is not known here.
        elif file.suffix.lower() in DOCUMENT_TYPES:
            return self._document(address)
        else:
            self.unchecked.append(target)
        if target.endswith("/"):
            target += self._files.config.index
        return target + rest

    def picture(self, address: str) -> str:
        if address.startswith("data:"):
            return address
        if is_outside(address):
            self._files.warn(
                f"{self._source}: the picture {address[:80]} is outside the site, so browsers "
                "will block it. Save it beside the page."
            )
            return address
        published = self._files.publish_linked(address, self._source)
        self.pictures.append(published.partition("#")[0])
        return _ROOT + published

    def _document(self, address: str) -> str:
        """The publisher may mean to upload the file by hand, so a missing one stops nothing."""
        try:
            return _ROOT + self._files.publish_document(address, self._source)
        except FileError as error:
            self._files.warn(f"{self._source}: a linked file is not published. {error}")
            return address


def is_dead(link: str, folder: str, paths: Container[str]) -> bool:
    """Whether a link from `folder` stays in the site, and leads to none of its `paths`."""
    target = posixpath.normpath(posixpath.join(folder, normalize("NFC", unquote(link))))
    if target.split("/")[0] == "..":
        return False
    return target not in paths and posixpath.normpath(f"{target}/index.html") not in paths
