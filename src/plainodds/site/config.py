"""A publisher's choices, from `site.toml`."""

import re
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, Field

from plainodds.errors import FileError
from plainodds.reading.keys import Listed, Section, Texts, check, format_version, shown
from plainodds.reading.text import read_toml
from plainodds.site.language import language_codes

FORMAT_VERSION = 1
_LOOPBACK = ("localhost", "127.0.0.1")

# Strict, because an origin goes into the Content-Security-Policy as it stands.
_ORIGIN = re.compile(r"(https?://[a-z0-9]+(?:[.-]+[a-z0-9]+)*(?::\d{1,5})?)([/?#].*)?", re.I | re.A)


def _split(address: str) -> tuple[str, str]:
    """An address's origin, and the rest."""
    found = _ORIGIN.fullmatch(address.strip())
    if not found:
        raise ValueError(
            f"{shown(address)} is not a full web address. Start it with https:// and a host name "
            "in Latin letters, as in https://example.org"
        )
    return found[1].lower(), quote(found[2] or "", safe="%/:=&?~#+!$,;@()*[]|")


def _base_url(address: str) -> str:
    origin, path = _split(address)
    if "?" in path or "#" in path:
        raise ValueError("must end with the site's folder. Remove the part from ? or # on.")
    return f"{origin}{path.removesuffix('/index.html').rstrip('/')}/"


def _origin(address: str) -> str:
    origin, path = _split(address)
    if path.strip("/"):
        raise ValueError(f"an origin has no path. Write {origin}")
    return origin


def _languages(codes: list[str]) -> list[str]:
    codes = list(dict.fromkeys(code.strip().lower() for code in codes))
    for code in codes:
        if code not in language_codes():
            known = ", ".join(language_codes())
            raise ValueError(f"there is no translation for {shown(code)}. Choose from: {known}.")
    return codes


def _translated(words: dict[str, str]) -> dict[str, str]:
    _languages(list(words))
    return words


def _attributes(attributes: dict[str, str]) -> dict[str, str]:
    for name in attributes:
        if not re.fullmatch(r"data-[a-z0-9_-]+", name):
            raise ValueError(f'{shown(name)} is not a data attribute, such as data-site = "…".')
    return attributes


Address = Annotated[str, AfterValidator(lambda address: "".join(_split(address)))]
Origins = Annotated[list[Annotated[str, AfterValidator(_origin)]], Listed]


def _all_origins(address: str, others: list[str]) -> list[str]:
    parts = urlsplit(address)
    return list(dict.fromkeys([f"{parts.scheme}://{parts.netloc}", *others]))


class Font(Section):
    stylesheet: Address = Field(description='stylesheet = "https://fonts.example/font.css"')
    family: str | None = None
    origins: Origins = Field(default_factory=list)

    @property
    def contacts(self) -> list[str]:
        return _all_origins(self.stylesheet, self.origins)


class Counter(Section):
    script: Address = Field(description='script = "https://counter.example/count.js"')
    attributes: Annotated[dict[str, str], AfterValidator(_attributes)] = Field(default_factory=dict)
    origins: Origins = Field(default_factory=list)

    @property
    def contacts(self) -> list[str]:
        return _all_origins(self.script, self.origins)


class SiteConfig(Section):
    version: Annotated[int, format_version(FORMAT_VERSION)] = FORMAT_VERSION
    name: Annotated[Texts, AfterValidator(_translated)] = Field(default={"en": "plainodds"})
    base_url: Annotated[str, AfterValidator(_base_url)] | None = None
    languages: Annotated[list[str], Field(min_length=1), Listed, AfterValidator(_languages)] = (
        Field(default_factory=language_codes)
    )
    font: Font | None = None
    counter: Counter | None = None

    @property
    def content_security_policy(self) -> str:
        """Nothing from outside, but for what the publisher named."""
        font = self.font.contacts if self.font else []
        counter = self.counter.contacts if self.counter else []
        sources = {
            "script-src": counter,
            "style-src": font,
            "font-src": font,
            "img-src": counter,
            "connect-src": counter,
            "manifest-src": [],
            "worker-src": [],
        }
        allowed = [" ".join([kind, "'self'", *origins]) for kind, origins in sources.items()]
        return "; ".join(["default-src 'none'", *allowed, "base-uri 'none'", "form-action 'none'"])


def read_config(path: Path | None) -> SiteConfig:
    if path is None:
        return SiteConfig()
    config = check(SiteConfig, read_toml(path), str(path))
    is_secure = (config.base_url or "").startswith("https:")
    for key, service in (("font", config.font), ("counter", config.counter)):
        for origin in service.contacts if service and is_secure else []:
            if origin.startswith("http:") and urlsplit(origin).hostname not in _LOOPBACK:
                problem = f"browsers block {origin} on an https site. Use its https address."
                raise FileError(str(path), key, problem)
    return config
