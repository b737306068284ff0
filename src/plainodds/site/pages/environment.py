"""Jinja, set up for the templates of the shared page, the site, each family and each kind."""

import hashlib
from base64 import b64encode
from collections.abc import MutableMapping
from typing import Any
from urllib.parse import quote

from jinja2 import (
    BytecodeCache,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.bccache import Bucket

from plainodds.site.assets import PACKAGE
from plainodds.site.pages.compiler import Compiler


class _Compiled(BytecodeCache):
    """Compiling takes longer than rendering, so every language and every rebuild shares it."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class _Environment(Environment):
    code_generator_class = Compiler

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy. Every import and include reads them, and Jinja's chain of maps is slow."""
        return {**self.globals, **(d or {})}


def environment(**names: object) -> Environment:
    """Every template and macro sees `names`."""
    jinja = _Environment(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        bytecode_cache=_COMPILED,
        # Templates do not change during a build, and they have next to no constants to fold.
        auto_reload=False,
        optimized=False,
        # All are kept, which also spares a lock on every import.
        cache_size=-1,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters["url"] = quote
    jinja.filters["csp_hash"] = lambda source: f"'{integrity(source.encode())}'"
    jinja.globals.update(names)
    return jinja


def integrity(content: bytes) -> str:
    """A hash in the form that browsers check."""
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def _loader() -> PrefixLoader:
    """A template goes by the name of the folder that owns it, as in `web/base.html`."""
    folders = PACKAGE.rglob("templates")
    return PrefixLoader({folder.parent.name: FileSystemLoader(folder) for folder in folders})
