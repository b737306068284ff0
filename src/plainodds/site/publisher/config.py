"""A publisher's choices, from `site.toml`."""

import re
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr

from plainodds.core.file import WalletSection
from plainodds.errors import FileError
from plainodds.reading.keys import Listed, Section, Texts, check, format_version, shown
from plainodds.reading.text import read_toml
from plainodds.site.publisher.accent import hex_colour
from plainodds.site.publisher.addresses import Address, BaseUrl, Contact, Origins, origin_of

FORMAT_VERSION = 1
_LOOPBACK = ("localhost", "127.0.0.1")


def _attributes(attributes: dict[str, str]) -> dict[str, str]:
    for name in attributes:
        if not re.fullmatch(r"data-[a-z0-9_-]+", name):
            raise ValueError(f'{shown(name)} is not a data attribute, such as data-site = "…".')
    return attributes


def _file_name(name: str) -> str:
    if "://" in name or not name.strip() or any(sign < " " for sign in name):
        raise ValueError(
            f"{shown(name)} is not the path of a file. Save the file beside this one, and give "
            "its name. A path has forward slashes."
        )
    return name.strip().replace("\\", "/")


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


FileName = Annotated[str, AfterValidator(_file_name)]


class Font(Section):
    stylesheet: Address = Field(description='stylesheet = "https://fonts.example/font.css"')
    family: str | None = None
    origins: Origins = Field(default_factory=list)

    @property
    def contacts(self) -> list[str]:
        return list(dict.fromkeys([origin_of(self.stylesheet), *self.origins]))


class Counter(Section):
    script: Address = Field(description='script = "https://counter.example/count.js"')
    attributes: Annotated[dict[str, str], AfterValidator(_attributes)] = Field(default_factory=dict)
    origins: Origins = Field(default_factory=list)

    @property
    def contacts(self) -> list[str]:
        return list(dict.fromkeys([origin_of(self.script), *self.origins]))


class SiteConfig(Section):
    version: Annotated[int, format_version(FORMAT_VERSION)] = FORMAT_VERSION
    name: Texts = Field(default={"en": "plainodds"})
    headline: Texts | None = None
    base_url: BaseUrl | None = None
    languages: Annotated[list[str], Field(min_length=1), Listed] = Field(default_factory=list)
    translations: Annotated[tuple[FileName, ...], Field(max_length=30), Listed] = ()
    logo: Annotated[tuple[FileName, ...], Field(max_length=2), Listed] = ()
    accent: Annotated[str, AfterValidator(hex_colour)] | None = None
    stylesheet: FileName | None = None
    pages: Annotated[tuple[FileName, ...], Field(max_length=12), Listed] = ()
    contact: Contact | None = None
    links: Annotated[Literal["folders", "files"], BeforeValidator(_lowered)] = "folders"
    wallet: WalletSection | None = None
    font: Font | None = None
    counter: Counter | None = None

    _source: Path = PrivateAttr(Path("site.toml"))

    @property
    def source(self) -> Path:
        """The file that this was read from. Its paths start at that file's folder."""
        return self._source

    @property
    def index(self) -> str:
        """What follows the slash in a link to a folder."""
        return "index.html" if self.links == "files" else ""

    def content_security_policy(self, script_hash: str) -> str:
        """Nothing from outside, but for what the publisher named."""
        font = self.font.contacts if self.font else []
        counter = self.counter.contacts if self.counter else []
        inline = ["data:"] if self.font or self.stylesheet or self.pages else []
        sources = {
            "script-src": [*counter, script_hash],
            "style-src": font,
            "font-src": [*font, *inline],
            "img-src": [*counter, *inline],
            "connect-src": counter,
            "manifest-src": [],
            "worker-src": [],
            "child-src": [],  # Safari 15.4 does not know worker-src.
        }
        allowed = [" ".join([kind, "'self'", *origins]) for kind, origins in sources.items()]
        return "; ".join(["default-src 'none'", *allowed, "base-uri 'none'", "form-action 'none'"])


def read_config(path: Path | None) -> SiteConfig:
    if path is None:
        return SiteConfig()
    config = check(SiteConfig, read_toml(path), str(path))
    config._source = path
    if config.wallet:
        config.wallet.terms(str(path))
    is_secure = (config.base_url or "").startswith("https:")
    for key, service in (("font", config.font), ("counter", config.counter)):
        for origin in service.contacts if service and is_secure else []:
            if origin.startswith("http:") and urlsplit(origin).hostname not in _LOOPBACK:
                problem = f"browsers block {origin} on an https site. Use its https address."
                raise FileError(str(path), key, problem)
    return config
