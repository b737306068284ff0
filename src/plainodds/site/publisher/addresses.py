"""The web addresses of `site.toml`, checked and tidied."""

import re
from typing import Annotated
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, BeforeValidator

from plainodds.reading.keys import Listed, shown

# Strict, because an origin goes into the Content-Security-Policy as it stands.
_ORIGIN = re.compile(r"(https?://[a-z0-9]+(?:[.-]+[a-z0-9]+)*(?::\d{1,5})?)([/?#].*)?", re.I | re.A)
_EMAIL = re.compile(r"(?:mailto: ?)?([^\s@:/]+@[^\s@/?]+(?:\?.*)?)", re.I)
_PHONE = re.compile(r"tel: ?(\+?\d[\d ()-]*)", re.I | re.A)
_SAFE = "%/:=&?~#+!$,;@()*[]|"


def origin_of(address: str) -> str:
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}"


def _split(address: str) -> tuple[str, str]:
    """An address's origin, and the rest."""
    found = _ORIGIN.fullmatch(address.strip())
    if not found:
        raise ValueError(
            f"{shown(address)} is not a full web address. Start it with https:// and a host name "
            "in Latin letters, as in https://example.org"
        )
    return found[1].lower(), quote(found[2] or "", safe=_SAFE)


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


def _outside(origins: list[object]) -> list[object]:
    """`data:` contacts nobody, and a site with a font allows it anyway."""
    return [origin for origin in origins if origin != "data:"]


def _contact(address: str) -> str:
    address = address.strip()
    if email := _EMAIL.fullmatch(address):
        return f"mailto:{quote(email[1], safe=_SAFE)}"
    if phone := _PHONE.fullmatch(address):
        return f"tel:{phone[1].replace(' ', '')}"
    if _ORIGIN.fullmatch(address):
        return "".join(_split(address))
    raise ValueError(
        f"{shown(address)} is not an address to write to. Start it with mailto:, tel: or https://, "
        "as in mailto:club@example.org"
    )


Address = Annotated[str, AfterValidator(lambda address: "".join(_split(address)))]
BaseUrl = Annotated[str, AfterValidator(_base_url)]
Contact = Annotated[str, AfterValidator(_contact)]
Origins = Annotated[
    list[Annotated[str, AfterValidator(_origin)]], BeforeValidator(_outside), Listed
]
